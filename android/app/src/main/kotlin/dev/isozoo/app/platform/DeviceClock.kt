package dev.isozoo.app.platform

import android.content.Context
import android.os.SystemClock
import android.provider.Settings
import dev.isozoo.ui.platform.Clock

/** The device's wall clock, uptime and boot count. */
class DeviceClock(context: Context) : Clock {
    override val bootId: String? = Settings.Global.getString(context.contentResolver, Settings.Global.BOOT_COUNT)
    override val wallMs: Long get() = System.currentTimeMillis()

    // Without `bootId` the core cannot detect a reboot, and would shorten an absence that spans one.
    override val uptimeMs: Long get() = if (bootId == null) UNKNOWN_UPTIME_MS else SystemClock.elapsedRealtime()
}

private const val UNKNOWN_UPTIME_MS: Long = -1
