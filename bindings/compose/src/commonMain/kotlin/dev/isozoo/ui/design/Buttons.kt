package dev.isozoo.ui.design

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import dev.isozoo.Artwork
import dev.isozoo.Control
import dev.isozoo.Emphasis
import dev.isozoo.PriceTag
import dev.isozoo.listRefusals
import dev.isozoo.ui.input.rememberGuardedClickHandler

/** A button for [control]. A refused control is dimmed but clickable, because the core then shows the reason. */
@Composable
internal fun ControlButton(
    control: Control,
    modifier: Modifier = Modifier,
    onClick: (() -> Unit)? = rememberGuardedClickHandler(control.action, control.price),
) {
    BadgedBox(control.badge, modifier) {
        ZooButton(
            label = control.label,
            onClick = onClick,
            emphasis = control.emphasis,
            artwork = control.art,
            price = control.price,
            isDimmed = control.refusal != null,
            accessibilityLabel = control.spoken,
        )
    }
}

/** A raised button that shows [artwork], [label] and [price] in a row, in the colors of [emphasis]. */
@Composable
internal fun ZooButton(
    label: String,
    onClick: (() -> Unit)?,
    modifier: Modifier = Modifier,
    emphasis: Emphasis = Emphasis.ORDINARY,
    artwork: Artwork? = null,
    price: PriceTag? = null,
    isDimmed: Boolean = false,
    accessibilityLabel: String = label,
    style: TextStyle = typography.labelLarge,
) {
    val colors = if (isDimmed) palette.dimmedButtonColors else palette.getButtonColors(emphasis)
    Row(
        modifier
            .clickableSurface(onClick, colors.face, colors.edge, ButtonCornerRadius)
            .setAccessibilityLabel(accessibilityLabel)
            .padding(horizontal = 12.dp, vertical = 7.dp),
        Arrangement.spacedBy(6.dp, Alignment.CenterHorizontally),
        Alignment.CenterVertically,
    ) {
        if (artwork != null) ButtonIcon(artwork, colors)
        Text(label, Modifier.weight(1f, fill = false), colors.text, textAlign = TextAlign.Center, style = style)
        if (price != null) PriceLabel(price, colors.text)
    }
}

/** A button's icon. On a saturated face it has a light disc behind it, or a green icon would be invisible. */
@Composable
internal fun ButtonIcon(artwork: Artwork, colors: ButtonColors) {
    when (colors.face) {
        palette.getButtonColors(Emphasis.ORDINARY).face -> ArtworkImage(artwork, 24.dp)
        palette.inset -> ArtworkImage(artwork, 24.dp, Modifier.alpha(0.5f))
        else -> ArtworkImage(artwork, 20.dp, Modifier.background(BrandColors.Cream, CircleShape).padding(3.dp))
    }
}

/** Buttons for [controls] that wrap as needed and share the width of each row. */
@Composable
internal fun ButtonRow(controls: List<Control>, modifier: Modifier = Modifier): Unit = JustifiedRows(modifier) {
    for (control in controls) ControlButton(control)
}

/** The refusals of [controls], except one that equals the [visibleDetail] of their row. */
@Composable
internal fun RefusalList(controls: List<Control>, visibleDetail: String? = null) {
    val lines = remember(controls, visibleDetail) { listRefusals(controls, visibleDetail) }
    for (line in lines) RefusalText(line)
}

internal val ButtonCornerRadius: Dp = 14.dp
