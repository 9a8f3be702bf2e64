package dev.isozoo.ui.game

import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.withFrameNanos
import androidx.lifecycle.Lifecycle
import androidx.lifecycle.compose.LifecycleResumeEffect
import androidx.lifecycle.compose.LifecycleStartEffect
import androidx.lifecycle.compose.LocalLifecycleOwner
import androidx.lifecycle.repeatOnLifecycle

/** Advances [session] once per frame for as long as the app is visible. */
@Composable
internal fun GameLoop(host: GameHost, session: GameSession) {
    val lifecycle = LocalLifecycleOwner.current.lifecycle
    LifecycleStartEffect(session) {
        host.enterForeground(session)
        onStopOrDispose { host.leaveForeground(session) }
    }
    // The store's own screens pause the app without stopping it.
    LifecycleResumeEffect(session) {
        host.purchaseCoordinator.refreshPurchases()
        onPauseOrDispose {}
    }
    LaunchedEffect(session) {
        val advanceFrame: (Long) -> Boolean = { session.advanceFrame() }
        lifecycle.repeatOnLifecycle(Lifecycle.State.STARTED) {
            while (withFrameNanos(advanceFrame)) {
                host.platform.audioPlayer.playFrame(session.frame)
                if (host.settings.haptics) host.platform.performHaptic(session.frame.haptic)
            }
        }
    }
}
