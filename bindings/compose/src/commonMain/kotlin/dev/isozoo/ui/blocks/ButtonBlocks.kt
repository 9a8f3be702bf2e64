package dev.isozoo.ui.blocks

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.selection.selectableGroup
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.selected
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import dev.isozoo.Block
import dev.isozoo.Control
import dev.isozoo.ui.design.ArtworkImage
import dev.isozoo.ui.design.BadgedBox
import dev.isozoo.ui.design.ButtonRow
import dev.isozoo.ui.design.RefusalList
import dev.isozoo.ui.design.UniformGrid
import dev.isozoo.ui.design.clickableSurface
import dev.isozoo.ui.design.palette
import dev.isozoo.ui.design.setAccessibilityLabel
import dev.isozoo.ui.design.typography
import dev.isozoo.ui.hud.getCardButtonColors
import dev.isozoo.ui.input.createClickHandler

@Composable
internal fun ButtonsBlock(controls: List<Control>): Unit = Column(verticalArrangement = Arrangement.spacedBy(4.dp)) {
    ButtonRow(controls, Modifier.fillMaxWidth())
    RefusalList(controls)
}

@Composable
internal fun TabsBlock(block: Block.Tabs) {
    UniformGrid(minCellWidth = 72.dp, Modifier.selectableGroup(), fillsRows = true) {
        for (control in block.controls) BadgedBox(control.badge) { TabButton(control) }
    }
}

@Composable
private fun TabButton(control: Control) {
    val colors = getCardButtonColors(isHighlighted = control.selected)
    Column(
        Modifier
            .semantics { selected = control.selected }
            .clickableSurface(createClickHandler(control.action), colors.face, colors.edge, role = Role.Tab)
            .setAccessibilityLabel(control.spoken)
            .padding(6.dp),
        Arrangement.Center,
        Alignment.CenterHorizontally,
    ) {
        control.art?.let { ArtworkImage(it, 26.dp) }
        val textColor = if (control.selected) colors.text else palette.secondaryText
        Text(control.label, color = textColor, textAlign = TextAlign.Center, style = typography.labelMedium)
    }
}

@Composable
internal fun PagerBlock(block: Block.Pager): Unit = Column(verticalArrangement = Arrangement.spacedBy(6.dp)) {
    val fullWidth = Modifier.fillMaxWidth()
    Text(block.text, fullWidth, palette.secondaryText, textAlign = TextAlign.Center, style = typography.labelMedium)
    ButtonRow(listOf(block.previous, block.next), fullWidth)
}
