package dev.isozoo.desktop

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.Snackbar
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import androidx.compose.ui.window.Window
import androidx.compose.ui.window.rememberWindowState
import dev.isozoo.ui.ZooApp
import dev.isozoo.ui.design.ZooTheme
import dev.isozoo.ui.game.GameHost
import dev.isozoo.ui.game.handleKeyEvent
import dev.isozoo.ui.scene.MapRenderMode
import kotlinx.coroutines.delay
import org.jetbrains.skiko.GraphicsApi
import java.awt.Dimension

/** The resizable window that shows [host]. Its close button calls [onClose]. */
@Composable
internal fun GameWindow(host: GameHost, platform: DesktopPlatform, options: PlayOptions, onClose: () -> Unit) {
    Window(
        onCloseRequest = onClose,
        state = rememberWindowState(size = options.windowSize),
        title = WINDOW_TITLE,
        onKeyEvent = { event -> host.session?.handleKeyEvent(event) ?: false },
    ) {
        var graphicsApi by remember { mutableStateOf(window.renderApi) }
        LaunchedEffect(Unit) {
            window.minimumSize = Dimension(MIN_WINDOW_SIDE, MIN_WINDOW_SIDE)
            platform.ownerWindow = window
            // Skiko falls back to software rendering only when its first frame fails on the GPU.
            window.onRenderApiChanged { graphicsApi = window.renderApi }
            graphicsApi = window.renderApi
        }
        val renderMode = options.renderMode ?: selectRenderMode(graphicsApi)
        DesktopApp(host, platform, renderMode)
        val session = host.session
        if (options.printsFrameStats && session != null) {
            LaunchedEffect(session, graphicsApi) { printFrameStats(session, "$graphicsApi $renderMode") }
        }
    }
}

/** The window's content: the game, and the latest message of [platform] over it. */
@Composable
internal fun DesktopApp(host: GameHost, platform: DesktopPlatform, renderMode: MapRenderMode) {
    Box(Modifier.fillMaxSize()) {
        ZooApp(host, renderMode)
        val message = platform.message
        if (message != null) {
            LaunchedEffect(message) {
                delay(MESSAGE_DURATION_MS)
                platform.message = null
            }
            ZooTheme { Snackbar(Modifier.align(Alignment.BottomStart).padding(12.dp)) { Text(message) } }
        }
    }
}

private fun selectRenderMode(graphicsApi: GraphicsApi): MapRenderMode = when (graphicsApi) {
    GraphicsApi.SOFTWARE_FAST, GraphicsApi.SOFTWARE_COMPAT -> MapRenderMode.CACHED
    else -> MapRenderMode.DIRECT
}

internal const val WINDOW_TITLE: String = "isozoo"

/** In density-independent pixels. */
internal const val MIN_WINDOW_SIDE: Int = 320
private const val MESSAGE_DURATION_MS: Long = 4_000
