package dev.isozoo.app.reminders

import android.app.NotificationManager
import android.app.PendingIntent
import android.content.Context
import androidx.core.app.NotificationCompat
import androidx.work.Data
import androidx.work.Worker
import androidx.work.WorkerParameters
import androidx.work.workDataOf
import dev.isozoo.Reminder
import dev.isozoo.app.R

/** Posts one reminder. Its text is in the input data, so the save is not opened. */
class ReminderWorker(context: Context, parameters: WorkerParameters) : Worker(context, parameters) {
    override fun doWork(): Result {
        val context = applicationContext
        val launchIntent = context.packageManager.getLaunchIntentForPackage(context.packageName)
        val notification = NotificationCompat.Builder(context, ReminderScheduler.CHANNEL_ID)
            .setSmallIcon(R.drawable.paw)
            .setColor(context.getColor(R.color.meadow))
            .setContentTitle(inputData.getString(KEY_TITLE))
            .setContentText(inputData.getString(KEY_TEXT))
            .setStyle(NotificationCompat.BigTextStyle().bigText(inputData.getString(KEY_TEXT)))
            .setContentIntent(PendingIntent.getActivity(context, 0, launchIntent, PendingIntent.FLAG_IMMUTABLE))
            .setAutoCancel(true)
        // Android discards the notification if the permission was revoked after scheduling.
        context.getSystemService(NotificationManager::class.java)
            ?.notify(inputData.getInt(KEY_KIND, 0), notification.build())
        return Result.success()
    }

    companion object {
        private const val KEY_KIND: String = "kind"
        private const val KEY_TITLE: String = "title"
        private const val KEY_TEXT: String = "text"

        /** Returns the input data of a worker that posts [reminder]. */
        fun createInputData(reminder: Reminder): Data =
            workDataOf(KEY_KIND to reminder.kind.ordinal, KEY_TITLE to reminder.title, KEY_TEXT to reminder.text)
    }
}
