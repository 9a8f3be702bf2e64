package dev.isozoo.ui.hud

import androidx.compose.animation.AnimatedVisibility
import androidx.compose.animation.core.snap
import androidx.compose.animation.core.tween
import androidx.compose.animation.fadeIn
import androidx.compose.animation.fadeOut
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.displayCutout
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.systemBars
import androidx.compose.foundation.layout.union
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.layout.windowInsetsPadding
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.layout.boundsInRoot
import androidx.compose.ui.layout.onGloballyPositioned
import androidx.compose.ui.layout.onSizeChanged
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import dev.isozoo.ui.design.HudHorizontalMargin
import dev.isozoo.ui.design.HudVerticalMargin
import dev.isozoo.ui.design.WindowLayout
import dev.isozoo.ui.design.selectMotion
import dev.isozoo.ui.game.GameSession
import dev.isozoo.ui.scene.MapInsets

/**
 * The HUD over the map. It reports the area that it covers to [mapInsets].
 *
 * @param onPinnedHeightChange receives the height of the rows that no sheet may cover: the balances and, during a
 * tournament, the timer and the score.
 */
@Composable
internal fun HudLayer(
    session: GameSession,
    layout: WindowLayout,
    mapInsets: MapInsets,
    onPinnedHeightChange: (Dp) -> Unit,
) {
    val hud = session.hud
    val density = LocalDensity.current
    val isSheetOpen = session.sheet != null
    val systemInsets = WindowInsets.systemBars.union(WindowInsets.displayCutout)
    val sideSheetWidth = if (isSheetOpen && layout.hasSideSheet) layout.maxSheetWidth + HudHorizontalMargin else 0.dp
    val besideSheet = Modifier.padding(end = sideSheetWidth)
    Box(Modifier.fillMaxSize().windowInsetsPadding(systemInsets).padding(HudHorizontalMargin, HudVerticalMargin)) {
        Column(verticalArrangement = Arrangement.spacedBy(4.dp)) {
            Column(Modifier.onGloballyPositioned { mapInsets.hudBottomPx = it.boundsInRoot().bottom }, TopRowSpacing) {
                val pinnedRows = Modifier.onSizeChanged { onPinnedHeightChange(with(density) { it.height.toDp() }) }
                Column(pinnedRows, TopRowSpacing) {
                    TopBar(session, layout)
                    Strip(hud.tournament, besideSheet)
                }
                val readouts = if (layout.screen.isNarrow) hud.readouts + hud.wallet else hud.readouts
                if (!layout.screen.isWide) ReadoutRow(readouts)
                Strip(hud.overlay, besideSheet)
            }
            val notices = hud.notices.takeLast(layout.screen.maxToasts)
            if (!isSheetOpen || layout.hasSideSheet) Toasts(notices, besideSheet)
        }
        AnimatedVisibility(
            visible = !isSheetOpen,
            modifier = Modifier.align(Alignment.BottomCenter),
            enter = fadeIn(selectMotion(tween())),
            exit = fadeOut(snap()),
        ) {
            BottomHud(session, layout, Modifier.onSizeChanged { mapInsets.dockHeightPx = it.height.toFloat() })
        }
    }
}

@Composable
private fun BottomHud(session: GameSession, layout: WindowLayout, modifier: Modifier) {
    val hud = session.hud
    val spacing = Arrangement.spacedBy(8.dp)
    Row(modifier.fillMaxWidth(), spacing, Alignment.Bottom) {
        if (layout.screen.isWide) Box(Modifier.weight(1f)) { Strip(hud.guide) }
        Column(Modifier.weight(1f), spacing, Alignment.End) {
            val alignment = Modifier.align(if (layout.screen.isWide) Alignment.End else Alignment.CenterHorizontally)
            MapButtons(hud)
            if (!layout.screen.isWide) Strip(hud.guide, alignment)
            hud.tool?.let { ToolStrip(it, alignment) }
            if (hud.dock.isNotEmpty()) Dock(hud.dock, alignment.widthIn(max = MaxStripWidth))
        }
    }
}

private val TopRowSpacing: Arrangement.Vertical = Arrangement.spacedBy(2.dp)
