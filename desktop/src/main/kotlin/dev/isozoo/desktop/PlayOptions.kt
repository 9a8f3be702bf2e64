package dev.isozoo.desktop

import androidx.compose.runtime.getValue
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.dp
import com.github.ajalt.clikt.core.Context
import com.github.ajalt.clikt.core.CoreCliktCommand
import com.github.ajalt.clikt.parameters.options.convert
import com.github.ajalt.clikt.parameters.options.default
import com.github.ajalt.clikt.parameters.options.flag
import com.github.ajalt.clikt.parameters.options.option
import com.github.ajalt.clikt.parameters.types.enum
import com.github.ajalt.clikt.parameters.types.int
import com.github.ajalt.clikt.parameters.types.restrictTo
import dev.isozoo.ui.scene.MapRenderMode
import java.io.File
import kotlin.time.Duration
import kotlin.time.Duration.Companion.days

/** The command line of `scripts/play`. The properties are valid after parsing. */
internal class PlayOptions : CoreCliktCommand(name = "scripts/play") {
    val saveFile: File? by option(
        "--save",
        metavar = "FILE",
        help = "The save, instead of the one in the data directory",
    )
        .convert { File(it) }

    val windowSize: DpSize by option("--size", metavar = "WIDTHxHEIGHT", help = "The window's size, such as 412x892")
        .convert { parseWindowSize(it) ?: fail("$it is not a size from 320x320 to 9999x9999") }
        .default(DpSize(1100.dp, 760.dp))

    val skipDuration: Duration by option("--skip", metavar = "DURATION", help = "Move the clock forward, such as by 8h")
        .convert { parseSkipDuration(it) ?: fail("$it is not a duration from 0s to $MaxSkipDuration, such as 8h") }
        .default(Duration.ZERO)

    val speed: Int by option("--speed", metavar = "FACTOR", help = "Run the clock up to $MAX_SPEED times as fast")
        .int()
        .restrictTo(1..MAX_SPEED)
        .default(1)

    val renderMode: MapRenderMode? by option("--render", help = "How the map is drawn, instead of the fastest way")
        .enum<MapRenderMode> { it.name.lowercase() }

    val printsFrameStats: Boolean by option("--frame-stats", help = "Print the frame rate and CPU time every 5 seconds")
        .flag()

    override fun help(context: Context): String = "Opens isozoo in a window."

    override fun run(): Unit = Unit
}

private fun parseWindowSize(text: String): DpSize? {
    val match = Regex("""(\d{1,4})x(\d{1,4})""").matchEntire(text) ?: return null
    val width = match.groupValues[1].toInt()
    val height = match.groupValues[2].toInt()
    if (minOf(width, height) < MIN_WINDOW_SIDE) return null
    return DpSize(width.dp, height.dp)
}

private fun parseSkipDuration(text: String): Duration? =
    Duration.parseOrNull(text)?.takeIf { it in Duration.ZERO..MaxSkipDuration }

private val MaxSkipDuration: Duration = 3650.days
private const val MAX_SPEED: Int = 1000
