package dev.isozoo.ui.platform

import dev.isozoo.Moment
import java.util.TimeZone
import kotlin.time.Duration.Companion.milliseconds

/** The device's clocks. Each frame reads [wallMs] and [uptimeMs]. */
interface Clock {
    /** Unix time in milliseconds. */
    val wallMs: Long

    /** Milliseconds since the device booted, including sleep. Negative if unknown. */
    val uptimeMs: Long

    /** A value that changes on each boot, or null if unknown. */
    val bootId: String?

    /** Samples all the clocks and the time zone. */
    fun readMoment(): Moment {
        val nowMs = wallMs
        val timeZone = TimeZone.getDefault()
        val utcOffset = timeZone.getOffset(nowMs).milliseconds
        return Moment(nowMs, timeZone.id, uptimeMs.takeIf { it >= 0 }, bootId, utcOffset.inWholeSeconds.toInt())
    }
}
