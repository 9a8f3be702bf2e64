package dev.isozoo.ui.blocks

import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.tween
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawWithCache
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.text.TextLayoutResult
import androidx.compose.ui.text.drawText
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.unit.dp
import dev.isozoo.Block
import dev.isozoo.ChartBar
import dev.isozoo.ui.design.PERMILLE_MAX
import dev.isozoo.ui.design.palette
import dev.isozoo.ui.design.selectMotion
import dev.isozoo.ui.design.setAccessibilityLabel
import dev.isozoo.ui.design.typography
import dev.isozoo.ui.scene.computeCenteredLeft
import kotlinx.coroutines.flow.first
import kotlin.math.abs
import kotlin.math.ceil

/** A bar chart whose bars grow from left to right when it appears. */
@Composable
internal fun ChartBlock(block: Block.Chart) {
    val growthSpec = selectMotion(tween<Float>(durationMillis = 900))
    val growth = remember { Animatable(0f) }
    LaunchedEffect(Unit) { growth.animateTo(1f, growthSpec) }
    Column(Modifier.setAccessibilityLabel(block.spoken).blockSurface(), Arrangement.spacedBy(6.dp)) {
        Text(block.title, style = typography.titleSmall)
        if (block.bars.isNotEmpty()) BarPlot(block.bars) { growth.value }
    }
}

@Composable
private fun BarPlot(bars: List<ChartBar>, getProgress: () -> Float) {
    val colors = palette
    val textMeasurer = rememberTextMeasurer()
    val style = typography.labelSmall
    Spacer(
        Modifier.fillMaxWidth().height(92.dp + 28.dp * LocalDensity.current.fontScale).drawWithCache {
            val labels = bars.map { textMeasurer.measure(it.label, style) }
            val values = bars.map { textMeasurer.measure(it.value, style) }
            val textGap = 2.dp.toPx()
            val slotWidth = size.width / bars.size
            val barWidth = minOf(slotWidth * 0.7f, 40.dp.toPx())
            val lineHeight = labels.first().size.height + textGap
            val baselineY = size.height - lineHeight
            val maxBarHeight = baselineY - lineHeight
            // If the texts do not all fit, only every nth label and the tallest bar's value are drawn.
            val labelWidth = labels.maxOf { it.size.width } + 8.dp.toPx()
            val labelInterval = ceil(labelWidth / slotWidth).toInt()
            val doValuesFit = values.all { it.size.width < slotWidth - textGap }
            val tallestIndex = bars.indices.maxBy { abs(bars[it].permille) }
            onDrawBehind {
                for ((index, bar) in bars.withIndex()) {
                    val centerX = slotWidth * (index + 0.5f)
                    val fullHeight = maxBarHeight * abs(bar.permille) / PERMILLE_MAX
                    val growth = computeBarGrowth(getProgress(), index.toFloat() / bars.size)
                    val barSize = Size(barWidth, maxOf(fullHeight * growth, 4.dp.toPx()))
                    val topLeft = Offset(centerX - barWidth / 2, baselineY - barSize.height)
                    val color = if (bar.permille == 0) colors.inset else colors.getBarColor(bar.tone)
                    drawRoundRect(color, topLeft, barSize, CornerRadius(5.dp.toPx()))
                    if (index % labelInterval == 0) {
                        drawCenteredText(labels[index], colors.secondaryText, centerX, baselineY + textGap)
                    }
                    if (bar.permille != 0 && (doValuesFit || index == tallestIndex)) {
                        drawCenteredText(values[index], colors.text, centerX, topLeft.y - lineHeight)
                    }
                }
            }
        },
    )
}

/** Returns the height fraction at [progress] of the bar at [horizontalFraction]. All three range from 0 to 1. */
private fun computeBarGrowth(progress: Float, horizontalFraction: Float): Float {
    val elapsed = progress * (1 + MAX_START_DELAY)
    val startDelay = horizontalFraction * MAX_START_DELAY
    return (elapsed - startDelay).coerceIn(0f, 1f)
}

private fun DrawScope.drawCenteredText(textLayout: TextLayoutResult, color: Color, centerX: Float, top: Float) {
    val left = computeCenteredLeft(centerX, textLayout.size.width.toFloat())
    drawText(textLayout, color, Offset(left, top))
}

/** The delay of the last bar, relative to the duration of one bar's growth. */
private const val MAX_START_DELAY: Float = 0.5f
