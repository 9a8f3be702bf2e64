package dev.isozoo.ui.hud

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.widthIn
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import dev.isozoo.Control
import dev.isozoo.Emphasis
import dev.isozoo.SheetItem
import dev.isozoo.ui.design.AutoSizeText
import dev.isozoo.ui.design.ButtonCornerRadius
import dev.isozoo.ui.design.ButtonIcon
import dev.isozoo.ui.design.ItemThumbnail
import dev.isozoo.ui.design.PaletteProvider
import dev.isozoo.ui.design.PriceLabel
import dev.isozoo.ui.design.clickableSurface
import dev.isozoo.ui.design.palette
import dev.isozoo.ui.design.raisedSurface
import dev.isozoo.ui.design.setAccessibilityLabel
import dev.isozoo.ui.design.typography
import dev.isozoo.ui.input.blockPointerInput
import dev.isozoo.ui.input.rememberGuardedClickHandler

/**
 * The active tool's strip. Its height does not depend on [item], and its buttons are aligned to the end with fixed
 * widths, so neither the strip nor its last button moves while the ghost is dragged.
 */
@Composable
internal fun ToolStrip(item: SheetItem, modifier: Modifier = Modifier) {
    val fontScale = LocalDensity.current.fontScale
    PaletteProvider(palette.applyTone(item.tone)) {
        Column(
            modifier
                .widthIn(max = MaxStripWidth)
                .fillMaxWidth()
                .testTag("tool-strip")
                .blockPointerInput()
                .semantics(mergeDescendants = true) {}
                .raisedSurface(palette.card, palette.edge)
                .padding(10.dp, 8.dp),
            Arrangement.spacedBy(6.dp),
        ) {
            ToolSummary(item, Modifier.height(SummaryHeight * fontScale))
            Row(
                Modifier.fillMaxWidth().height(ButtonHeight * fontScale),
                Arrangement.spacedBy(6.dp, Alignment.End),
            ) {
                for (control in item.buttons) {
                    val isCompact = control.emphasis == Emphasis.ORDINARY && control.price == null
                    val width = if (isCompact) Modifier.width(CompactButtonWidth) else Modifier.weight(1f)
                    key(control.action.javaClass) { ToolButton(control, width.fillMaxHeight()) }
                }
            }
        }
    }
}

@Composable
private fun ToolSummary(item: SheetItem, modifier: Modifier) {
    Row(modifier.setAccessibilityLabel(item.spoken), Arrangement.spacedBy(10.dp), Alignment.CenterVertically) {
        ItemThumbnail(item, 46.dp)
        Column(Modifier.weight(1f)) {
            AutoSizeText(item.title, palette.text, typography.titleSmall)
            item.detail?.let { AutoSizeText(it, palette.secondaryText, typography.bodySmall, maxLines = 3) }
        }
    }
}

/** Shows the icon and the price of [control] above its label, which keeps three buttons on one row. */
@Composable
private fun ToolButton(control: Control, modifier: Modifier) {
    val colors = if (control.refusal != null) palette.dimmedButtonColors else palette.getButtonColors(control.emphasis)
    val onClick = rememberGuardedClickHandler(control.action, control.price)
    Column(
        modifier
            .clickableSurface(onClick, colors.face, colors.edge, ButtonCornerRadius)
            .setAccessibilityLabel(control.spoken)
            .padding(horizontal = 4.dp),
        Arrangement.Center,
        Alignment.CenterHorizontally,
    ) {
        Row(horizontalArrangement = Arrangement.spacedBy(6.dp), verticalAlignment = Alignment.CenterVertically) {
            control.art?.let { ButtonIcon(it, colors) }
            control.price?.let { PriceLabel(it, colors.text) }
        }
        AutoSizeText(control.label, colors.text, typography.labelMedium)
    }
}

private val SummaryHeight: Dp = 56.dp
private val ButtonHeight: Dp = 54.dp
private val CompactButtonWidth: Dp = 84.dp
