package dev.isozoo.ui

import androidx.compose.animation.core.animateFloatAsState
import androidx.compose.animation.core.tween
import androidx.compose.foundation.Canvas
import androidx.compose.foundation.background
import androidx.compose.foundation.gestures.detectTapGestures
import androidx.compose.foundation.layout.BoxScope
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.safeDrawingPadding
import androidx.compose.foundation.layout.statusBars
import androidx.compose.foundation.layout.windowInsetsTopHeight
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import androidx.navigationevent.NavigationEventInfo
import androidx.navigationevent.NavigationEventTransitionState
import androidx.navigationevent.compose.NavigationBackHandler
import androidx.navigationevent.compose.rememberNavigationEventState
import dev.isozoo.Notice
import dev.isozoo.Sheet
import dev.isozoo.ui.design.BrandColors
import dev.isozoo.ui.design.FontScaleLimit
import dev.isozoo.ui.design.MAX_HUD_FONT_SCALE
import dev.isozoo.ui.design.MinTouchTarget
import dev.isozoo.ui.design.WindowLayout
import dev.isozoo.ui.design.selectMotion
import dev.isozoo.ui.game.GameSession
import dev.isozoo.ui.hud.HudLayer
import dev.isozoo.ui.hud.Toasts
import dev.isozoo.ui.input.ActionDispatcher
import dev.isozoo.ui.input.LocalActionDispatcher
import dev.isozoo.ui.input.createClickHandler
import dev.isozoo.ui.input.rememberInputGuard
import dev.isozoo.ui.scene.MapInsets
import dev.isozoo.ui.scene.MapRenderMode
import dev.isozoo.ui.scene.ZooMap
import dev.isozoo.ui.sheet.RewardBurst
import dev.isozoo.ui.sheet.SheetLayer

/** The map of [session], with the HUD, the open sheet and the toasts over it. */
@Composable
internal fun PlayScreen(session: GameSession, mapRenderMode: MapRenderMode) {
    val dispatcher = remember(session) { ActionDispatcher(session::press) }
    val mapInsets = remember(session) { MapInsets(session) }
    val backState = rememberNavigationEventState(NavigationEventInfo.None)
    NavigationBackHandler(backState, isBackEnabled = session.canGoBack, onBackCompleted = session::goBack)
    val getBackProgress = {
        val gesture = backState.transitionState as? NavigationEventTransitionState.InProgress
        gesture?.latestEvent?.progress ?: 0f
    }
    CompositionLocalProvider(LocalActionDispatcher provides dispatcher) {
        BoxWithConstraints(Modifier.fillMaxSize().semantics { isTraversalGroup = true }) {
            val fontScale = LocalDensity.current.fontScale
            val layout = remember(maxWidth, maxHeight, fontScale) { WindowLayout(maxWidth, maxHeight, fontScale) }
            var pinnedHudHeight by remember { mutableStateOf(0.dp) }
            FontScaleLimit(MAX_HUD_FONT_SCALE) { ZooMap(session, mapRenderMode) }
            Scrim(session.sheet)
            Spacer(Modifier.fillMaxWidth().windowInsetsTopHeight(WindowInsets.statusBars).background(StatusBarGradient))
            FontScaleLimit(MAX_HUD_FONT_SCALE) { HudLayer(session, layout, mapInsets) { pinnedHudHeight = it } }
            val sheetTopMargin = layout.getSheetTopMargin(pinnedHudHeight)
            SheetLayer(session, layout, sheetTopMargin, mapInsets, getBackProgress)
            RewardBurst(session)
            if (session.sheet != null && !layout.hasSideSheet) {
                SheetToast(session.hud.notices.takeLast(layout.screen.maxToastsOverSheet), sheetTopMargin)
            }
        }
    }
}

/** Dims the map behind a [sheet] that has no subject on the map, and dismisses that sheet on a tap. */
@Composable
private fun Scrim(sheet: Sheet?) {
    val isVisible = sheet != null && sheet.style.subject == null
    val opacity by animateFloatAsState(if (isVisible) SCRIM_OPACITY else 0f, selectMotion(tween()))
    val onDismiss by rememberUpdatedState(createClickHandler(sheet?.dismiss?.action))
    // The second tap of a double tap on the dock must not dismiss the sheet that the first one opened.
    val guard = rememberInputGuard(key = isVisible, isLockedInitially = false)
    val tapModifier = Modifier.pointerInput(Unit) {
        detectTapGestures { if (!guard.isLocked) onDismiss?.invoke() }
    }
    val inputModifier = if (isVisible) tapModifier else Modifier
    Canvas(inputModifier.fillMaxSize().graphicsLayer()) {
        if (opacity > 0) drawRect(BrandColors.Night, alpha = opacity)
    }
}

/** Shows [notices] below the balances and the turn timer, between a tall sheet's header buttons. */
@Composable
private fun BoxScope.SheetToast(notices: List<Notice>, topMargin: Dp) {
    val sideMargin = MinTouchTarget + 12.dp
    val position = Modifier
        .align(Alignment.TopCenter)
        .safeDrawingPadding()
        .padding(start = sideMargin, top = topMargin, end = sideMargin)
    FontScaleLimit(MAX_HUD_FONT_SCALE) { Toasts(notices, position) }
}

private const val SCRIM_OPACITY: Float = 0.35f
private val StatusBarGradient: Brush =
    Brush.verticalGradient(listOf(BrandColors.Night.copy(alpha = 0.5f), Color.Transparent))
