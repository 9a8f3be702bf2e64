package dev.isozoo.desktop

import dev.isozoo.ui.platform.Clock
import dev.isozoo.ui.platform.logWarning
import dev.isozoo.ui.platform.readProperties
import dev.isozoo.ui.platform.writeProperties
import java.io.File
import java.io.IOException

/**
 * The system's wall clock plus an offset that only grows. The offset persists in [offsetFile], so the game's time
 * does not go backward after a restart or a kill. Nothing is written until the time is first read.
 *
 * @param skipMs is added to the stored offset.
 * @param speed the game's milliseconds per real millisecond while this instance is in use.
 * @throws IOException if [offsetFile] exists and is invalid.
 */
internal class AdjustableClock(
    private val offsetFile: File,
    skipMs: Long,
    private val speed: Int,
    private val readSystemMs: () -> Long = System::currentTimeMillis,
) : Clock,
    AutoCloseable {
    private var storedOffsetMs: Long = readOffset()
    private var offsetMs: Long = storedOffsetMs + skipMs
    private var previousSystemMs: Long? = null

    // The JVM has no clock that is known to count sleep on every system, so the core uses the wall clock alone.
    override val uptimeMs: Long = -1
    override val bootId: String? = null

    override val wallMs: Long
        @Synchronized get() {
            val systemMs = readSystemMs()
            val elapsedMs = systemMs - (previousSystemMs ?: systemMs)
            previousSystemMs = systemMs
            val extraMsPerMs = speed - 1
            offsetMs += (elapsedMs * extraMsPerMs).coerceIn(0, MAX_EXTRA_MS_PER_READ)
            // The stored offset stays ahead of every returned time, with one write per reservation.
            if (offsetMs > storedOffsetMs) writeOffset(offsetMs + RESERVATION_REAL_MS * extraMsPerMs)
            return systemMs + offsetMs
        }

    /** Stores the exact offset, without the unused part of the reservation. */
    @Synchronized
    override fun close() {
        if (storedOffsetMs > offsetMs) writeOffset(offsetMs)
    }

    private fun readOffset(): Long {
        val text = offsetFile.readProperties().getProperty(OFFSET_KEY) ?: return 0
        return text.toLongOrNull()?.takeIf { it >= 0 }
            ?: throw IOException("$offsetFile: $OFFSET_KEY is `$text`, which is not a non-negative integer")
    }

    private fun writeOffset(newOffsetMs: Long) {
        storedOffsetMs = newOffsetMs
        try {
            offsetFile.writeProperties(mapOf(OFFSET_KEY to newOffsetMs.toString()))
        } catch (error: IOException) {
            logWarning("The clock offset was not written to $offsetFile", error)
        }
    }
}

private const val OFFSET_KEY: String = "offset_ms"
private const val RESERVATION_REAL_MS: Long = 2_000

/** Less than the minute that counts as an absence, so a slow frame opens no away report and sleep is not sped up. */
private const val MAX_EXTRA_MS_PER_READ: Long = 45_000
