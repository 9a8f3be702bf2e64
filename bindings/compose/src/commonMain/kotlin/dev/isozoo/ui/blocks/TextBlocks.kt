package dev.isozoo.ui.blocks

import androidx.compose.foundation.layout.padding
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import dev.isozoo.Block
import dev.isozoo.Tone
import dev.isozoo.ui.design.PaletteProvider
import dev.isozoo.ui.design.palette
import dev.isozoo.ui.design.typography

@Composable
internal fun HeadingBlock(block: Block.Heading) {
    val margins = Modifier.padding(start = 4.dp, top = 10.dp, end = 4.dp)
    Text(block.text, margins.semantics { heading() }, style = typography.titleMedium)
}

@Composable
internal fun ParagraphBlock(block: Block.Paragraph) {
    if (block.tone == Tone.PLAIN) {
        Text(block.text, Modifier.padding(4.dp, 2.dp), palette.secondaryText, style = typography.bodyMedium)
    } else {
        PaletteProvider(palette.applyTone(block.tone)) {
            Text(block.text, Modifier.blockSurface(), style = typography.bodyMedium)
        }
    }
}
