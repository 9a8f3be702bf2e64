package dev.isozoo.ui.sheet

import androidx.compose.animation.AnimatedVisibility
import androidx.compose.animation.core.MutableTransitionState
import androidx.compose.animation.core.tween
import androidx.compose.animation.slideInVertically
import androidx.compose.animation.slideOutVertically
import androidx.compose.foundation.layout.BoxScope
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.WindowInsetsSides
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.ime
import androidx.compose.foundation.layout.only
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.safeDrawing
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.layout.windowInsetsPadding
import androidx.compose.runtime.Composable
import androidx.compose.runtime.SideEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.layout.onSizeChanged
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import dev.isozoo.Sheet
import dev.isozoo.SheetHeight
import dev.isozoo.ui.design.HudHorizontalMargin
import dev.isozoo.ui.design.WindowLayout
import dev.isozoo.ui.design.selectMotion
import dev.isozoo.ui.game.GameSession
import dev.isozoo.ui.scene.MapInsets

/**
 * Positions the open sheet of [session] at least [topMargin] below the system bars, and animates it in and out.
 * Material's modal sheet is not used: it is a separate window, which would cover the HUD and block the map.
 *
 * @param getBackProgress returns the progress of a predictive back gesture, from 0 to 1.
 */
@Composable
internal fun BoxScope.SheetLayer(
    session: GameSession,
    layout: WindowLayout,
    topMargin: Dp,
    mapInsets: MapInsets,
    getBackProgress: () -> Float,
) {
    val openSheet = session.sheet
    // The last sheet stays visible during the exit animation.
    var lastSheet: Sheet? by remember { mutableStateOf(null) }
    if (openSheet != null) lastSheet = openSheet
    val sheet = lastSheet ?: return

    val isKeyboardVisible = WindowInsets.ime.getBottom(LocalDensity.current) > 0
    val needsFullHeight = isKeyboardVisible || sheet.style.height == SheetHeight.CONTENT
    val partialHeight = layout.screen.partialSheetHeight?.dp.takeUnless { needsFullHeight }
    val maxHeight = partialHeight ?: layout.height
    val minHeight = if (sheet.style.height == SheetHeight.FIXED) maxHeight else 0.dp
    val visibility = remember { MutableTransitionState(false) }
    visibility.targetState = openSheet != null
    AnimatedVisibility(
        visibleState = visibility,
        modifier = Modifier
            .align(if (layout.hasSideSheet) Alignment.BottomEnd else Alignment.BottomCenter)
            .windowInsetsPadding(WindowInsets.safeDrawing.only(WindowInsetsSides.Top + WindowInsetsSides.Horizontal))
            .padding(top = topMargin, end = if (layout.hasSideSheet) HudHorizontalMargin else 0.dp)
            .widthIn(max = layout.maxSheetWidth)
            .heightIn(minHeight, maxHeight)
            .onSizeChanged { if (!layout.hasSideSheet) mapInsets.sheetHeightPx = it.height.toFloat() },
        enter = slideInVertically(selectMotion(tween(durationMillis = 280))) { height -> height },
        exit = slideOutVertically(selectMotion(tween(durationMillis = 200))) { height -> height },
    ) {
        SheetPanel(sheet, isOpen = openSheet != null, getBackProgress)
    }

    SideEffect { mapInsets.isSheetInset = openSheet?.style?.subject != null && partialHeight != null }
}
