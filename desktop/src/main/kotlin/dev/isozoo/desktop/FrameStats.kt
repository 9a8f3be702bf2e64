package dev.isozoo.desktop

import dev.isozoo.ui.game.GameSession
import kotlinx.coroutines.delay
import java.lang.management.ManagementFactory
import java.util.Locale
import kotlin.time.Duration
import kotlin.time.Duration.Companion.nanoseconds
import kotlin.time.Duration.Companion.seconds
import kotlin.time.DurationUnit
import kotlin.time.TimeSource

/**
 * Prints the frame rate of [session] and the CPU time per frame every 5 seconds, until it is canceled. Call it on the
 * UI thread, which also rasterizes under software rendering. Each line starts with [label].
 */
internal suspend fun printFrameStats(session: GameSession, label: String): Nothing {
    while (true) {
        val start = FrameCounters(session.frameCount)
        delay(5.seconds)
        val end = FrameCounters(session.frameCount)
        val frameCount = end.frameCount - start.frameCount
        if (frameCount == 0) continue
        val framesPerSecond = frameCount / (end.time - start.time).toDouble(DurationUnit.SECONDS)
        val threadMs = (end.threadCpuTime - start.threadCpuTime).toDouble(DurationUnit.MILLISECONDS) / frameCount
        val processMs = (end.processCpuTime - start.processCpuTime).toDouble(DurationUnit.MILLISECONDS) / frameCount
        val format = "%s: %.1f frames/s, CPU per frame %.1f ms on the UI thread and %.1f ms in all, %d sprites"
        println(format.format(Locale.ROOT, label, framesPerSecond, threadMs, processMs, session.frame.sprites.count))
    }
}

/** [frameCount], and the clocks at the time of construction. */
private class FrameCounters(val frameCount: Int) {
    val time: TimeSource.Monotonic.ValueTimeMark = TimeSource.Monotonic.markNow()
    val threadCpuTime: Duration = ManagementFactory.getThreadMXBean().currentThreadCpuTime.nanoseconds
    val processCpuTime: Duration = ProcessHandle.current().info().totalCpuDuration().get().toNanos().nanoseconds
}
