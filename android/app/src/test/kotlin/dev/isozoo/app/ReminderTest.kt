package dev.isozoo.app

import android.Manifest
import android.app.NotificationManager
import android.content.pm.PackageManager
import androidx.work.WorkInfo
import androidx.work.WorkManager
import androidx.work.testing.WorkManagerTestInitHelper
import dev.isozoo.app.reminders.ReminderScheduler
import dev.isozoo.app.support.AndroidAppDriver
import dev.isozoo.ui.support.SECOND_MS
import org.junit.Test
import org.robolectric.Shadows.shadowOf
import kotlin.test.assertContentEquals
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNull

class ReminderTest : AndroidAppDriver() {
    private val notificationManager get() = shadowOf(application.getSystemService(NotificationManager::class.java))
    private val enqueuedWork
        get() = WorkManager.getInstance(application).getWorkInfosByTag(ReminderScheduler.WORK_TAG).get()
            .filter { it.state == WorkInfo.State.ENQUEUED }

    /** Turns reminders on in the settings, and answers the permission request with [permissionResult]. */
    @Suppress("DEPRECATION")
    private fun enableReminders(permissionResult: Int) {
        notificationManager.setNotificationsEnabled(false)
        launchWithSave()
        assertNull(shadowOf(activity).lastRequestedPermission)
        pressControls("Menu", "Settings", "Reminders")
        val request = shadowOf(activity).lastRequestedPermission
        assertContentEquals(arrayOf(Manifest.permission.POST_NOTIFICATIONS), request.requestedPermissions)
        notificationManager.setNotificationsEnabled(permissionResult == PackageManager.PERMISSION_GRANTED)
        val grantResults = intArrayOf(permissionResult)
        activity.onRequestPermissionsResult(request.requestCode, request.requestedPermissions, grantResults)
        waitForIdle()
    }

    @Test
    fun `reminders are turned off again if the permission is denied`() {
        enableReminders(PackageManager.PERMISSION_DENIED)
        assertFalse(session.screen.settings().notifications)
    }

    @Test
    fun `reminders are posted in the background and canceled on resume`() {
        enableReminders(PackageManager.PERMISSION_GRANTED)
        val reminders = session.screen.reminders()
        moveToBackground()
        val expectedDelaysMs = reminders.map { it.wallMs - gameClock.wallMs }
        assertEquals(expectedDelaysMs, enqueuedWork.map { it.initialDelayMillis }.sorted())
        val earliestWork = enqueuedWork.minBy { it.initialDelayMillis }
        WorkManagerTestInitHelper.getTestDriver(application)!!.setInitialDelayMet(earliestWork.id)
        waitUntil { notificationManager.size() > 0 }
        assertEquals(reminders.first().text, shadowOf(notificationManager.allNotifications.single()).contentText)

        simulateAbsence(SECOND_MS)
        assertEquals(emptyList(), enqueuedWork)
        assertEquals(0, notificationManager.size())
    }
}
