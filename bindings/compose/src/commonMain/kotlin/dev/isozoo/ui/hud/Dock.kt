package dev.isozoo.ui.hud

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.IntrinsicSize
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.unit.dp
import dev.isozoo.Control
import dev.isozoo.Emphasis
import dev.isozoo.Hud
import dev.isozoo.ui.design.ArtworkImage
import dev.isozoo.ui.design.AutoSizeText
import dev.isozoo.ui.design.BadgedBox
import dev.isozoo.ui.design.ButtonColors
import dev.isozoo.ui.design.GlyphStrokeWidth
import dev.isozoo.ui.design.MinTouchTarget
import dev.isozoo.ui.design.clickableSurface
import dev.isozoo.ui.design.drawGlyphLine
import dev.isozoo.ui.design.palette
import dev.isozoo.ui.design.setAccessibilityLabel
import dev.isozoo.ui.design.typography
import dev.isozoo.ui.input.createClickHandler
import dev.isozoo.ui.input.rememberGuardedClickHandler

/** The main navigation buttons. */
@Composable
internal fun Dock(controls: List<Control>, modifier: Modifier = Modifier) {
    Row(modifier.height(IntrinsicSize.Min), Arrangement.spacedBy(6.dp)) {
        for (control in controls) {
            BadgedBox(control.badge, Modifier.weight(1f).fillMaxHeight()) { DockButton(control) }
        }
    }
}

@Composable
private fun DockButton(control: Control) {
    val colors = getCardButtonColors(isHighlighted = control.emphasis == Emphasis.PRIMARY)
    val onClick = rememberGuardedClickHandler(control.action, control.price)
    Column(
        Modifier
            .clickableSurface(onClick, colors.face, colors.edge, cornerRadius = 18.dp)
            .setAccessibilityLabel(control.spoken)
            .padding(3.dp, 7.dp),
        Arrangement.spacedBy(1.dp, Alignment.CenterVertically),
        Alignment.CenterHorizontally,
    ) {
        control.art?.let { ArtworkImage(it, 36.dp) }
        AutoSizeText(control.label, colors.text, typography.labelSmall)
    }
}

/** Returns the colors of a dock button or a tab. */
@Composable
internal fun getCardButtonColors(isHighlighted: Boolean): ButtonColors = if (isHighlighted) {
    palette.highlightedButtonColors
} else {
    ButtonColors(palette.card, palette.text, palette.edge)
}

/** The round buttons over the map: undo, redo and recenter. */
@Composable
internal fun MapButtons(hud: Hud) {
    Row(horizontalArrangement = Arrangement.spacedBy(6.dp)) {
        for (control in hud.history) {
            RoundButton(control.spoken, rememberGuardedClickHandler(control.action, price = null)) {
                val opacity = if (control.refusal == null) 1f else 0.4f
                control.art?.let { ArtworkImage(it, 26.dp, Modifier.alpha(opacity)) }
            }
        }
        RoundButton(hud.recenter.spoken, createClickHandler(hud.recenter.action)) { CrosshairIcon() }
    }
}

@Composable
private fun RoundButton(accessibilityLabel: String, onClick: (() -> Unit)?, icon: @Composable () -> Unit) {
    val surface = Modifier.clickableSurface(onClick, cornerRadius = MinTouchTarget / 2)
    Box(surface.setAccessibilityLabel(accessibilityLabel), Alignment.Center) { icon() }
}

@Composable
private fun CrosshairIcon() {
    val color = palette.text
    Canvas(Modifier.size(24.dp)) {
        val outerRadius = size.minDimension / 2
        val ringRadius = outerRadius * 0.66f
        drawCircle(color, ringRadius, style = Stroke(GlyphStrokeWidth.toPx()))
        drawCircle(color, GlyphStrokeWidth.toPx())
        for (direction in listOf(Offset(1f, 0f), Offset(-1f, 0f), Offset(0f, 1f), Offset(0f, -1f))) {
            drawGlyphLine(color, center + direction * ringRadius, center + direction * outerRadius)
        }
    }
}
