package dev.isozoo.ui

import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.key
import dev.isozoo.ui.design.LocalAtlas
import dev.isozoo.ui.design.LocalReducedMotion
import dev.isozoo.ui.design.ZooTheme
import dev.isozoo.ui.game.AppPhase
import dev.isozoo.ui.game.GameHost
import dev.isozoo.ui.game.GameLoop
import dev.isozoo.ui.game.HostRequestHandler
import dev.isozoo.ui.launch.ErrorScreen
import dev.isozoo.ui.launch.WelcomeScreen
import dev.isozoo.ui.scene.MapRenderMode

/**
 * The whole game: shows the screen for the current phase of [host], and runs the game while it is visible.
 *
 * @param mapRenderMode how the map is drawn.
 */
@Composable
fun ZooApp(host: GameHost, mapRenderMode: MapRenderMode = MapRenderMode.DIRECT) {
    val atlas = host.atlas ?: return
    val language = host.settings.language
    CompositionLocalProvider(
        LocalAtlas provides atlas,
        LocalLanguage provides language,
        LocalReducedMotion provides host.isMotionReduced,
    ) {
        ZooTheme {
            when (val phase = host.phase) {
                AppPhase.Loading -> Unit

                is AppPhase.Welcome -> WelcomeScreen(
                    nameError = phase.nameError?.text(language),
                    onNameEdit = host::clearNameError,
                    onSubmit = host::createGame,
                )

                is AppPhase.Failed -> ErrorScreen(
                    message = phase.error.text(language),
                    onRetry = host::loadGame,
                    onReset = host::resetSave.takeIf { phase.canReset },
                )

                is AppPhase.Playing -> key(phase.session) {
                    GameLoop(host, phase.session)
                    HostRequestHandler(host, phase.session)
                    PlayScreen(phase.session, mapRenderMode)
                    host.store.Overlay()
                }
            }
        }
    }
}
