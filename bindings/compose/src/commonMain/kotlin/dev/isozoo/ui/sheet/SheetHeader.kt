package dev.isozoo.ui.sheet

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.interaction.MutableInteractionSource
import androidx.compose.foundation.interaction.collectIsFocusedAsState
import androidx.compose.foundation.interaction.collectIsPressedAsState
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import dev.isozoo.Control
import dev.isozoo.Sheet
import dev.isozoo.ui.design.ArtworkImage
import dev.isozoo.ui.design.BrandColors
import dev.isozoo.ui.design.Chevron
import dev.isozoo.ui.design.GlyphStrokeWidth
import dev.isozoo.ui.design.MinTouchTarget
import dev.isozoo.ui.design.createOpaqueColor
import dev.isozoo.ui.design.drawAwning
import dev.isozoo.ui.design.drawGlyphLine
import dev.isozoo.ui.design.setAccessibilityLabel
import dev.isozoo.ui.design.typography
import dev.isozoo.ui.input.LocalActionDispatcher
import dev.isozoo.ui.input.clickableControl

/** The header of [sheet]: the drag handle, the back button or the icon, the title and the close button. */
@Composable
internal fun SheetHeader(sheet: Sheet, modifier: Modifier = Modifier) {
    Box(modifier.fillMaxWidth().drawAwning(createOpaqueColor(sheet.style.headerColor))) {
        if (sheet.dismiss != null) {
            val handle = Modifier.align(Alignment.TopCenter).padding(top = 6.dp).size(36.dp, 4.dp)
            Spacer(handle.background(Color.White.copy(alpha = 0.55f), CircleShape))
        }
        Row(
            Modifier.padding(start = 12.dp, top = 12.dp, end = 6.dp, bottom = 2.dp),
            verticalAlignment = Alignment.CenterVertically,
        ) {
            val backControl = sheet.back
            if (backControl != null) {
                HeaderButton(backControl) { Chevron(Modifier.graphicsLayer(scaleX = -1f), Color.White) }
            } else {
                val iconBackground = Modifier.background(BrandColors.Cream, RoundedCornerShape(percent = 30))
                ArtworkImage(sheet.art, 38.dp, iconBackground.padding(5.dp))
            }
            Column(Modifier.weight(1f).padding(horizontal = 10.dp).semantics(mergeDescendants = true) { heading() }) {
                Text(sheet.title, color = Color.White, style = typography.titleLarge)
                sheet.subtitle?.let { Text(it, color = Color.White, style = typography.labelMedium) }
            }
            sheet.dismiss?.let { HeaderButton(it) { CloseIcon() } }
        }
    }
}

@Composable
private fun HeaderButton(control: Control, icon: @Composable () -> Unit) {
    val dispatcher = LocalActionDispatcher.current
    val interactionSource = remember { MutableInteractionSource() }
    val isPressed by interactionSource.collectIsPressedAsState()
    val isFocused by interactionSource.collectIsFocusedAsState()
    Box(
        Modifier
            .size(MinTouchTarget)
            .clickableControl(interactionSource) { dispatcher.dispatch(control.action, null) }
            .setAccessibilityLabel(control.spoken)
            .padding(6.dp)
            .background(Color.Black.copy(alpha = if (isPressed) 0.4f else 0.24f), CircleShape)
            .border(GlyphStrokeWidth, if (isFocused) Color.White else Color.Transparent, CircleShape),
        Alignment.Center,
    ) { icon() }
}

@Composable
private fun CloseIcon(): Unit = Canvas(Modifier.size(12.dp)) {
    drawGlyphLine(Color.White, Offset.Zero, Offset(size.width, size.height))
    drawGlyphLine(Color.White, Offset(size.width, 0f), Offset(0f, size.height))
}
