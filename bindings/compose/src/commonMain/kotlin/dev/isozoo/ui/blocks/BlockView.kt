package dev.isozoo.ui.blocks

import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.unit.dp
import dev.isozoo.Block
import dev.isozoo.ui.design.palette
import dev.isozoo.ui.design.raisedSurface

/** Shows [block] with the composable for its type. */
@Composable
internal fun BlockView(block: Block): Unit = when (block) {
    is Block.Heading -> HeadingBlock(block)
    is Block.Paragraph -> ParagraphBlock(block)
    is Block.Banner -> BannerBlock(block.item)
    is Block.Figures -> FiguresBlock(block)
    is Block.Meter -> MeterBlock(block)
    is Block.Chart -> ChartBlock(block)
    is Block.Causes -> CausesBlock(block)
    is Block.Cards -> CardsBlock(block)
    is Block.Line -> LineBlock(block.item)
    is Block.Buttons -> ButtonsBlock(block.controls)
    is Block.Tabs -> TabsBlock(block)
    is Block.Dial -> SliderBlock(block)
    is Block.Field -> FieldBlock(block)
    is Block.Switch -> SwitchBlock(block)
    is Block.Pager -> PagerBlock(block)
}

/** Draws the full-width card behind a block. */
@Composable
internal fun Modifier.blockSurface(outlineColor: Color? = null): Modifier =
    fillMaxWidth().raisedSurface(palette.card, palette.edge, outlineColor = outlineColor).padding(12.dp, 10.dp)
