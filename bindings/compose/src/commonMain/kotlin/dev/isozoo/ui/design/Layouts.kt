package dev.isozoo.ui.design

import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.ui.Modifier
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.layout.Measurable
import androidx.compose.ui.layout.MeasureResult
import androidx.compose.ui.layout.MeasureScope
import androidx.compose.ui.layout.Placeable
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import kotlinx.coroutines.flow.first
import kotlin.math.sqrt

/**
 * Lays out equal cells in as many columns as fit. No cell is narrower than [minCellWidth] or than its longest word, so
 * large text reduces the column count instead of breaking words. With [fillsRows], every row spans the full width.
 */
@Composable
internal fun UniformGrid(
    minCellWidth: Dp,
    modifier: Modifier = Modifier,
    fillsRows: Boolean = false,
    content: @Composable () -> Unit,
) {
    Layout(content, modifier.fillMaxWidth()) { cells, constraints ->
        val gap = CellGap.roundToPx()
        val longestWordWidth = cells.maxOfOrNull { it.minIntrinsicWidth(Constraints.Infinity) } ?: 0
        val scaledMinWidth = (minCellWidth * sqrt(fontScale)).roundToPx()
        val minStride = maxOf(scaledMinWidth, longestWordWidth) + gap
        val availableWidth = constraints.maxWidth + gap
        val maxColumnCount = maxOf(1, availableWidth / minStride)
        val rowCount = maxOf(1, cells.size.divideRoundingUp(maxColumnCount))
        val columnCount = if (fillsRows) maxOf(1, cells.size.divideRoundingUp(rowCount)) else maxColumnCount
        val rows = cells.chunked(columnCount).map { row ->
            val slotCount = if (fillsRows) row.size else columnCount
            val cellWidth = maxOf(0, availableWidth / slotCount - gap)
            val rowHeight = row.maxOf { it.maxIntrinsicHeight(cellWidth) }
            row.map { it.measure(Constraints(cellWidth, cellWidth, minHeight = rowHeight)) }
        }
        layOutRows(rows, constraints.maxWidth, gap)
    }
}

/** Wraps cells into rows of equal width. Each row's spare width is divided equally among its cells. */
@Composable
internal fun JustifiedRows(modifier: Modifier = Modifier, content: @Composable () -> Unit) {
    Layout(content, modifier) { cells, constraints ->
        val gap = CellGap.roundToPx()
        val cellWidths = cells.associateWith { minOf(it.maxIntrinsicWidth(Constraints.Infinity), constraints.maxWidth) }

        fun computeRowWidth(row: List<Measurable>): Int = row.sumOf { cellWidths.getValue(it) + gap } - gap

        val rows = mutableListOf<List<Measurable>>()
        for (cell in cells) {
            val extendedRow = rows.lastOrNull()?.plus(cell)
            if (extendedRow != null && computeRowWidth(extendedRow) <= constraints.maxWidth) {
                rows[rows.lastIndex] = extendedRow
            } else {
                rows += listOf(cell)
            }
        }
        val width = maxOf(constraints.minWidth, rows.maxOfOrNull(::computeRowWidth) ?: 0)
        val measuredRows = rows.map { row ->
            val extraCellWidth = (width - computeRowWidth(row)) / row.size
            row.map { it.measure(Constraints.fixedWidth(cellWidths.getValue(it) + extraCellWidth)) }
        }
        layOutRows(measuredRows, width, gap)
    }
}

/**
 * Places [trailing] at the end of the row of [content] if that leaves [content] at least [minContentWidth], and below
 * it otherwise. With [fillsWidthBelow], it then spans the full width.
 */
@Composable
internal fun AdaptiveRow(
    minContentWidth: Dp,
    modifier: Modifier = Modifier,
    fillsWidthBelow: Boolean = false,
    trailing: @Composable () -> Unit,
    content: @Composable () -> Unit,
) {
    Layout(listOf(content, trailing), modifier.fillMaxWidth()) { slots, constraints ->
        val width = constraints.maxWidth
        val contentCell = slots.first().single()
        val trailingCell = slots.last().firstOrNull()
        if (trailingCell == null) {
            val placeable = contentCell.measure(Constraints.fixedWidth(width))
            return@Layout layOutRows(listOf(listOf(placeable)), width, gap = 0)
        }
        val gap = CellGap.roundToPx()
        val readableWidth = (minContentWidth * fontScale).roundToPx()
        val preferredWidth = minOf(contentCell.maxIntrinsicWidth(Constraints.Infinity), readableWidth)
        val requiredWidth = maxOf(preferredWidth, contentCell.minIntrinsicWidth(Constraints.Infinity))
        val fitsInRow = requiredWidth + gap + trailingCell.maxIntrinsicWidth(Constraints.Infinity) <= width
        if (fitsInRow) {
            val end = trailingCell.measure(Constraints(maxWidth = width))
            val start = contentCell.measure(Constraints.fixedWidth(width - gap - end.width))
            val height = maxOf(start.height, end.height)
            layout(width, height) {
                start.placeRelative(0, (height - start.height) / 2)
                end.placeRelative(width - end.width, (height - end.height) / 2)
            }
        } else {
            val bottom = trailingCell.measure(Constraints(if (fillsWidthBelow) width else 0, width))
            val top = contentCell.measure(Constraints.fixedWidth(width))
            layOutRows(listOf(listOf(top), listOf(bottom)), width, if (fillsWidthBelow) gap else 0)
        }
    }
}

/** Limits the system's font scale to [maxFontScale] within [content]. */
@Composable
internal fun FontScaleLimit(maxFontScale: Float, content: @Composable () -> Unit) {
    val density = LocalDensity.current
    val limitedDensity = if (density.fontScale > maxFontScale) Density(density.density, maxFontScale) else density
    CompositionLocalProvider(LocalDensity provides limitedDensity, content = content)
}

private fun MeasureScope.layOutRows(rows: List<List<Placeable>>, width: Int, gap: Int): MeasureResult {
    val rowTops = rows.runningFold(0) { top, row -> top + row.maxOf { it.height } + gap }
    val height = maxOf(0, rowTops.last() - gap)
    return layout(width, height) {
        for ((rowIndex, row) in rows.withIndex()) {
            var x = 0
            for (cell in row) {
                cell.placeRelative(x, rowTops[rowIndex])
                x += cell.width + gap
            }
        }
    }
}

private fun Int.divideRoundingUp(divisor: Int): Int = (this + divisor - 1) / divisor

private val CellGap: Dp = 8.dp
