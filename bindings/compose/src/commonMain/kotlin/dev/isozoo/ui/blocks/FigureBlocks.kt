package dev.isozoo.ui.blocks

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.ProgressBarRangeInfo
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.progressBarRangeInfo
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import dev.isozoo.Block
import dev.isozoo.Figure
import dev.isozoo.Tone
import dev.isozoo.ui.design.AdaptiveRow
import dev.isozoo.ui.design.ArtworkImage
import dev.isozoo.ui.design.PERMILLE_MAX
import dev.isozoo.ui.design.ProgressBar
import dev.isozoo.ui.design.UniformGrid
import dev.isozoo.ui.design.palette
import dev.isozoo.ui.design.raisedSurface
import dev.isozoo.ui.design.setAccessibilityLabel
import dev.isozoo.ui.design.typography

@Composable
internal fun FiguresBlock(block: Block.Figures): Unit = UniformGrid(minCellWidth = 84.dp, fillsRows = true) {
    for (figure in block.figures) {
        Column(
            Modifier.setAccessibilityLabel(figure.spoken).raisedSurface(palette.card, palette.edge).padding(6.dp, 8.dp),
            horizontalAlignment = Alignment.CenterHorizontally,
        ) {
            val valueColor = palette.getTextColor(figure.tone)
            val labelColor = palette.secondaryText
            figure.art?.let { ArtworkImage(it, 28.dp) }
            Text(figure.value, color = valueColor, textAlign = TextAlign.Center, style = typography.titleMedium)
            Text(figure.label, color = labelColor, textAlign = TextAlign.Center, style = typography.bodySmall)
        }
    }
}

@Composable
internal fun MeterBlock(block: Block.Meter) {
    val meterSemantics = Modifier.clearAndSetSemantics {
        contentDescription = block.figure.spoken
        progressBarRangeInfo = ProgressBarRangeInfo(block.permille.toFloat(), 0f..PERMILLE_MAX)
    }
    FigureRow(block.figure, meterSemantics.blockSurface()) {
        ProgressBar(block.permille, block.figure.tone, thickness = 10.dp)
    }
}

@Composable
internal fun CausesBlock(block: Block.Causes): Unit = Column(Modifier.blockSurface(), Arrangement.spacedBy(8.dp)) {
    for (bar in block.bars) {
        Column(Modifier.semantics(mergeDescendants = true) {}, Arrangement.spacedBy(3.dp)) {
            LabeledValue(bar.label, bar.value, bar.tone)
            ProgressBar(bar.permille, bar.tone)
        }
    }
}

/** The icon of [figure], beside its label and value, which are above [footer]. */
@Composable
internal fun FigureRow(figure: Figure, modifier: Modifier, footer: @Composable () -> Unit = {}) {
    Row(modifier, Arrangement.spacedBy(10.dp), Alignment.CenterVertically) {
        figure.art?.let { ArtworkImage(it, 30.dp) }
        Column(Modifier.weight(1f), Arrangement.spacedBy(4.dp)) {
            LabeledValue(figure.label, figure.value, figure.tone)
            footer()
        }
    }
}

@Composable
private fun LabeledValue(label: String, value: String, tone: Tone): Unit = AdaptiveRow(
    minContentWidth = 120.dp,
    trailing = { Text(value, color = palette.getTextColor(tone), style = typography.labelLarge) },
    content = { Text(label, style = typography.bodyMedium) },
)
