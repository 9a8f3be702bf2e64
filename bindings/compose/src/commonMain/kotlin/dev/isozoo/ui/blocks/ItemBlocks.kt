package dev.isozoo.ui.blocks

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.selected
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import dev.isozoo.Artwork
import dev.isozoo.Block
import dev.isozoo.SheetItem
import dev.isozoo.Tone
import dev.isozoo.ui.design.AdaptiveRow
import dev.isozoo.ui.design.ArtworkImage
import dev.isozoo.ui.design.BadgedBox
import dev.isozoo.ui.design.BrandColors
import dev.isozoo.ui.design.ButtonRow
import dev.isozoo.ui.design.Chevron
import dev.isozoo.ui.design.ControlButton
import dev.isozoo.ui.design.ItemThumbnail
import dev.isozoo.ui.design.ItemTitle
import dev.isozoo.ui.design.PaletteProvider
import dev.isozoo.ui.design.PriceLabel
import dev.isozoo.ui.design.ProgressBar
import dev.isozoo.ui.design.RefusalList
import dev.isozoo.ui.design.RefusalText
import dev.isozoo.ui.design.UniformGrid
import dev.isozoo.ui.design.clickableSurface
import dev.isozoo.ui.design.palette
import dev.isozoo.ui.design.setAccessibilityLabel
import dev.isozoo.ui.design.typography
import dev.isozoo.ui.input.rememberGuardedClickHandler

/** Shows [item] as a list row. With [showsRefusals], the reasons of its refused buttons are listed below it. */
@Composable
internal fun LineBlock(item: SheetItem, modifier: Modifier = Modifier, showsRefusals: Boolean = true) {
    BadgedBox(item.badge, modifier) {
        val spacing = Arrangement.spacedBy(6.dp, Alignment.CenterVertically)
        Column(Modifier.itemSurface(item).padding(10.dp, 8.dp), spacing) {
            AdaptiveRow(
                minContentWidth = 180.dp,
                fillsWidthBelow = true,
                trailing = { if (item.buttons.isNotEmpty()) ButtonRow(item.buttons) },
            ) {
                ItemSummary(item, thumbnailSize = 46.dp, titleStyle = typography.titleSmall)
            }
            if (showsRefusals) RefusalList(item.buttons, item.detail)
        }
    }
}

@Composable
internal fun BannerBlock(item: SheetItem): Unit = PaletteProvider(palette.applyTone(item.tone)) {
    val decoration = if (item.tone == Tone.PLAIN) Modifier else Modifier.drawSunburst()
    BadgedBox(item.badge) {
        Column(Modifier.itemSurface(item).then(decoration).padding(14.dp), Arrangement.spacedBy(10.dp)) {
            ItemSummary(item, thumbnailSize = 72.dp, titleStyle = typography.titleMedium)
            if (item.buttons.isNotEmpty()) ButtonsBlock(item.buttons)
        }
    }
}

@Composable
internal fun CardsBlock(block: Block.Cards) {
    val hasDetails = block.items.any { it.detail != null || it.price != null }
    val thumbnailSize = if (hasDetails) 72.dp else 56.dp
    UniformGrid(minCellWidth = if (hasDetails) 104.dp else 84.dp) {
        for (item in block.items) {
            val cardPalette = if (item.tone == Tone.ROYAL) palette.applyTone(item.tone) else palette
            PaletteProvider(cardPalette) { BadgedBox(item.badge) { ItemCard(item, thumbnailSize) } }
        }
    }
}

@Composable
private fun ItemCard(item: SheetItem, thumbnailSize: Dp) {
    Column(Modifier.itemSurface(item).padding(5.dp, 8.dp), Arrangement.SpaceBetween, Alignment.CenterHorizontally) {
        Column(Modifier.setAccessibilityLabel(item.spoken), Arrangement.spacedBy(4.dp), Alignment.CenterHorizontally) {
            ItemThumbnail(item, thumbnailSize)
            ItemTitle(item, typography.labelMedium, TextAlign.Center)
            item.detail?.let { DetailText(it, TextAlign.Center) }
            item.value?.let { ValueText(it, item.tone, TextAlign.Center) }
            item.permille?.let { ProgressBar(it, item.tone) }
            item.refusal?.let { RefusalText(it, TextAlign.Center) }
        }
        item.price?.let { Box(Modifier.padding(top = 6.dp).clearAndSetSemantics {}) { PriceLabel(it) } }
        for (control in item.buttons) ControlButton(control, Modifier.padding(top = 6.dp).fillMaxWidth())
    }
}

@Composable
private fun ItemSummary(item: SheetItem, thumbnailSize: Dp, titleStyle: TextStyle) {
    Row(Modifier.setAccessibilityLabel(item.spoken), Arrangement.spacedBy(10.dp), Alignment.CenterVertically) {
        ItemThumbnail(item, thumbnailSize)
        Column(Modifier.weight(1f), Arrangement.spacedBy(2.dp)) {
            FlowRow(
                Modifier.fillMaxWidth(),
                Arrangement.SpaceBetween,
                itemVerticalAlignment = Alignment.CenterVertically,
            ) {
                Box(Modifier.padding(end = 8.dp)) { ItemTitle(item, titleStyle) }
                item.value?.let { ValueText(it, item.tone) }
                item.price?.let { PriceLabel(it) }
            }
            item.detail?.let { DetailText(it) }
            item.permille?.let { ProgressBar(it, item.tone, Modifier.padding(top = 3.dp)) }
            item.refusal?.let { RefusalText(it) }
        }
        when {
            item.selected -> ArtworkImage(CheckIcon, 22.dp)
            item.action != null && item.buttons.isEmpty() -> Chevron()
        }
    }
}

@Composable
internal fun DetailText(text: String, textAlign: TextAlign = TextAlign.Start): Unit =
    Text(text, color = palette.secondaryText, textAlign = textAlign, style = typography.bodySmall)

@Composable
private fun ValueText(text: String, tone: Tone, textAlign: TextAlign = TextAlign.Start): Unit =
    Text(text, color = palette.getTextColor(tone), textAlign = textAlign, style = typography.labelMedium)

/** Draws the card behind [item], and dispatches its action on a click. */
@Composable
private fun Modifier.itemSurface(item: SheetItem): Modifier {
    val outlineColor = if (item.selected) BrandColors.Sprout else palette.outline
    return semantics(mergeDescendants = true) { if (item.selected) selected = true }
        .clickableSurface(rememberGuardedClickHandler(item.action, item.price), outlineColor = outlineColor)
}

/** Draws rays from the center of a banner's thumbnail. */
@Composable
private fun Modifier.drawSunburst(): Modifier {
    val rayColor = Color.White.copy(alpha = if (palette.isDark) 0.06f else 0.4f)
    return clip(RoundedCornerShape(16.dp)).drawBehind {
        val thumbnailCenter = Offset(50.dp.toPx(), 50.dp.toPx())
        val bounds = Rect(thumbnailCenter, radius = size.maxDimension)
        for (startDegrees in 0..<360 step 2 * RAY_DEGREES) {
            drawArc(rayColor, startDegrees.toFloat(), RAY_DEGREES.toFloat(), true, bounds.topLeft, bounds.size)
        }
    }
}

private const val RAY_DEGREES: Int = 12
private val CheckIcon: Artwork = Artwork(listOf("icon/check"), tint = null)
