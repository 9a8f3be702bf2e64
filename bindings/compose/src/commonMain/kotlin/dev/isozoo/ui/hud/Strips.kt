package dev.isozoo.ui.hud

import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.Spring
import androidx.compose.animation.core.spring
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.key
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import dev.isozoo.Notice
import dev.isozoo.SheetItem
import dev.isozoo.ui.blocks.LineBlock
import dev.isozoo.ui.design.ArtworkImage
import dev.isozoo.ui.design.Chevron
import dev.isozoo.ui.design.MinTouchTarget
import dev.isozoo.ui.design.PaletteProvider
import dev.isozoo.ui.design.clickableSurface
import dev.isozoo.ui.design.palette
import dev.isozoo.ui.design.selectMotion
import dev.isozoo.ui.design.setAccessibilityLabel
import dev.isozoo.ui.design.typography
import dev.isozoo.ui.input.blockPointerInput
import dev.isozoo.ui.input.createClickHandler

/** Shows [item], unless it is null, as a row that floats over the map in the colors of its tone. */
@Composable
internal fun Strip(item: SheetItem?, modifier: Modifier = Modifier) {
    if (item == null) return
    PaletteProvider(palette.applyTone(item.tone)) {
        LineBlock(item, modifier.widthIn(max = MaxStripWidth).blockPointerInput(), showsRefusals = false)
    }
}

/** Shows [notices] as toasts. Each one slides in, and a screen reader announces it. */
@Composable
internal fun Toasts(notices: List<Notice>, modifier: Modifier = Modifier) {
    Column(modifier, Arrangement.spacedBy(4.dp)) {
        for (notice in notices) {
            key(notice.id) {
                PaletteProvider(palette.applyTone(notice.item.tone)) { Toast(notice.item) }
            }
        }
    }
}

@Composable
private fun Toast(item: SheetItem) {
    val entrySpec = selectMotion(spring<Float>(Spring.DampingRatioMediumBouncy, Spring.StiffnessMediumLow))
    val entryProgress = remember { Animatable(0f) }
    LaunchedEffect(Unit) { entryProgress.animateTo(1f, entrySpec) }
    Row(
        Modifier
            .graphicsLayer {
                alpha = entryProgress.value.coerceIn(0f, 1f)
                translationX = (entryProgress.value - 1) * MinTouchTarget.toPx()
            }
            .widthIn(max = MaxStripWidth)
            .fillMaxWidth()
            .semantics { liveRegion = LiveRegionMode.Polite }
            .testTag("toast")
            .clickableSurface(createClickHandler(item.action), outlineColor = palette.getBarColor(item.tone))
            .setAccessibilityLabel(item.spoken)
            .padding(12.dp, 9.dp),
        Arrangement.spacedBy(10.dp),
        Alignment.CenterVertically,
    ) {
        item.art?.let { ArtworkImage(it, 32.dp) }
        Text(item.title, Modifier.weight(1f), style = typography.titleSmall)
        if (item.action != null) Chevron()
    }
}

internal val MaxStripWidth: Dp = 420.dp
