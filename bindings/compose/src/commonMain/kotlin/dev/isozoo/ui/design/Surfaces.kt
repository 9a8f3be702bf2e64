package dev.isozoo.ui.design

import androidx.compose.foundation.interaction.InteractionSource
import androidx.compose.foundation.interaction.MutableInteractionSource
import androidx.compose.foundation.interaction.collectIsFocusedAsState
import androidx.compose.foundation.interaction.collectIsPressedAsState
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.sizeIn
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawWithCache
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.translate
import androidx.compose.ui.graphics.lerp
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import dev.isozoo.ui.input.clickableControl

internal val MinTouchTarget: Dp = 48.dp
private val SurfaceElevation: Dp = 3.dp
private val OutlineWidth: Dp = 2.5.dp

/** Draws a rounded face above a bottom edge as the background. While [isPressed], the face covers the edge. */
internal fun Modifier.raisedSurface(
    faceColor: Color,
    edgeColor: Color,
    cornerRadius: Dp = 16.dp,
    outlineColor: Color? = null,
    isPressed: () -> Boolean = { false },
): Modifier = drawWithCache {
    val corners = CornerRadius(minOf(cornerRadius.toPx(), size.minDimension / 2))
    val elevation = SurfaceElevation.toPx()
    val faceSize = Size(size.width, size.height - elevation)
    val highlightColor = lerp(faceColor, Color.White, 0.07f)
    val faceBrush = Brush.verticalGradient(listOf(highlightColor, faceColor), endY = faceSize.height)
    val stroke = Stroke(OutlineWidth.toPx())
    val outlineTopLeft = Offset(stroke.width / 2, stroke.width / 2)
    val outlineSize = Size(faceSize.width - stroke.width, faceSize.height - stroke.width)
    onDrawWithContent {
        drawRoundRect(edgeColor, Offset(0f, elevation), faceSize, corners)
        translate(top = if (isPressed()) elevation else 0f) {
            drawRoundRect(faceBrush, size = faceSize, cornerRadius = corners)
            if (outlineColor != null) drawRoundRect(outlineColor, outlineTopLeft, outlineSize, corners, stroke)
            this@onDrawWithContent.drawContent()
        }
    }
}.padding(bottom = SurfaceElevation)

/** A [raisedSurface] that calls [onClick] and shows its pressed and focused states. Inert if [onClick] is null. */
@Composable
internal fun Modifier.clickableSurface(
    onClick: (() -> Unit)?,
    faceColor: Color = palette.card,
    edgeColor: Color = palette.edge,
    cornerRadius: Dp = 16.dp,
    outlineColor: Color? = null,
    role: Role = Role.Button,
): Modifier {
    if (onClick == null) return raisedSurface(faceColor, edgeColor, cornerRadius, outlineColor)
    val interactionSource = remember { MutableInteractionSource() }
    val isPressed by interactionSource.collectIsPressedAsState()
    val focusRingColor = getFocusRingColor(interactionSource)
    return clickableControl(interactionSource, role, onClick)
        .sizeIn(minWidth = MinTouchTarget, minHeight = MinTouchTarget)
        .raisedSurface(faceColor, edgeColor, cornerRadius, focusRingColor ?: outlineColor) { isPressed }
}

/** Returns the color of the focus ring while [interactionSource] is focused, and null otherwise. */
@Composable
internal fun getFocusRingColor(interactionSource: InteractionSource): Color? {
    val isFocused by interactionSource.collectIsFocusedAsState()
    return BrandColors.Lagoon.takeIf { isFocused }
}

/** Makes a screen reader announce [label] instead of this element's contents. */
internal fun Modifier.setAccessibilityLabel(label: String): Modifier =
    clearAndSetSemantics { contentDescription = label }
