package dev.isozoo.app.reminders

import android.content.Context
import androidx.core.app.NotificationChannelCompat
import androidx.core.app.NotificationManagerCompat
import androidx.work.OneTimeWorkRequestBuilder
import androidx.work.WorkManager
import dev.isozoo.AppText
import dev.isozoo.Language
import dev.isozoo.Reminder
import java.util.concurrent.TimeUnit

/** Schedules local notifications with WorkManager, which survives a reboot and needs no exact alarm. */
internal class ReminderScheduler(private val context: Context) {
    private val notificationManager: NotificationManagerCompat = NotificationManagerCompat.from(context)

    val areNotificationsAllowed: Boolean get() = notificationManager.areNotificationsEnabled()

    /** Posts each of [reminders] after the delay from [nowMs] to its `wallMs`. [language] names the channel. */
    fun scheduleReminders(reminders: List<Reminder>, nowMs: Long, language: Language) {
        if (reminders.isEmpty()) return
        val channel = NotificationChannelCompat.Builder(CHANNEL_ID, NotificationManagerCompat.IMPORTANCE_DEFAULT)
            .setName(AppText.REMINDERS_CHANNEL.text(language))
        notificationManager.createNotificationChannel(channel.build())
        val workRequests = reminders.map { reminder ->
            OneTimeWorkRequestBuilder<ReminderWorker>()
                .setInitialDelay(reminder.wallMs - nowMs, TimeUnit.MILLISECONDS)
                .setInputData(ReminderWorker.createInputData(reminder))
                .addTag(WORK_TAG)
                .build()
        }
        WorkManager.getInstance(context).enqueue(workRequests)
    }

    /** Cancels the scheduled reminders, and removes those already posted. */
    fun cancelReminders() {
        WorkManager.getInstance(context).cancelAllWorkByTag(WORK_TAG)
        notificationManager.cancelAll()
    }

    companion object {
        const val CHANNEL_ID: String = "reminders"
        const val WORK_TAG: String = "reminder"
    }
}
