package dev.isozoo.ui.scene

import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.text.TextLayoutResult
import androidx.compose.ui.text.TextMeasurer
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.drawText
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.dp
import dev.isozoo.Frame
import dev.isozoo.SceneLabel
import dev.isozoo.ui.design.BrandColors
import dev.isozoo.ui.game.GameSession

/** Draws a frame's labels in bubbles. It caches each text layout until the frame's ghost revision changes. */
internal class LabelRenderer(
    private val session: GameSession,
    private val textMeasurer: TextMeasurer,
    private val style: TextStyle,
) {
    /** Indexed by the ordinal of [SceneLabel]. */
    private val cachedLayouts: Array<TextLayoutResult?> = arrayOfNulls(SceneLabel.entries.size)
    private var ghostRevision: Int = 0

    fun DrawScope.drawLabels(frame: Frame) {
        if (ghostRevision != frame.ghostRevision || frame.labelCount == 0) cachedLayouts.fill(null)
        ghostRevision = frame.ghostRevision
        for (labelIndex in 0..<frame.labelCount) {
            val textLayout = getTextLayout(frame.label(labelIndex)) ?: continue
            drawBubble(textLayout, Offset(frame.labelX(labelIndex), frame.labelY(labelIndex)))
        }
    }

    /** Draws [textLayout] in a bubble with the middle of its bottom edge at [anchor]. */
    private fun DrawScope.drawBubble(textLayout: TextLayoutResult, anchor: Offset) {
        val padding = Offset(10.dp.toPx(), 5.dp.toPx())
        val bubbleSize = Size(textLayout.size.width + 2 * padding.x, textLayout.size.height + 2 * padding.y)
        // The bubble shifts to stay on the screen, but never so far that it leaves its anchor.
        val onScreenLeft = computeCenteredLeft(anchor.x, bubbleSize.width)
        val left = onScreenLeft.coerceIn(anchor.x - bubbleSize.width, anchor.x)
        val topLeft = Offset(left, anchor.y - bubbleSize.height)
        drawRoundRect(BrandColors.Night.copy(alpha = 0.82f), topLeft, bubbleSize, CornerRadius(12.dp.toPx()))
        drawText(textLayout, Color.White, topLeft + padding)
    }

    /** Returns null if [label] has no text. */
    private fun DrawScope.getTextLayout(label: SceneLabel): TextLayoutResult? {
        if (cachedLayouts[label.ordinal] == null) {
            session.callCore {
                val text = stage.labelText(label, screen.settings().language)
                val constraints = Constraints(maxWidth = 240.dp.roundToPx())
                cachedLayouts[label.ordinal] = textMeasurer.measure(text, style, constraints = constraints)
            }
        }
        return cachedLayouts[label.ordinal]?.takeIf { it.layoutInput.text.isNotEmpty() }
    }
}

/** Returns the left edge that centers [contentWidth] on [centerX], clamped so that the content stays in bounds. */
internal fun DrawScope.computeCenteredLeft(centerX: Float, contentWidth: Float): Float {
    val maxLeft = maxOf(0f, size.width - contentWidth)
    return (centerX - contentWidth / 2).coerceIn(0f, maxLeft)
}
