package dev.isozoo.ui.sheet

import androidx.compose.animation.animateContentSize
import androidx.compose.animation.core.tween
import androidx.compose.foundation.background
import androidx.compose.foundation.gestures.Orientation
import androidx.compose.foundation.gestures.draggable
import androidx.compose.foundation.gestures.rememberDraggableState
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.WindowInsetsSides
import androidx.compose.foundation.layout.imePadding
import androidx.compose.foundation.layout.only
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.safeDrawing
import androidx.compose.foundation.layout.windowInsetsPadding
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.SideEffect
import androidx.compose.runtime.key
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.rememberSaveableStateHolder
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.shadow
import androidx.compose.ui.graphics.TransformOrigin
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.input.nestedscroll.nestedScroll
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.dismiss
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.traversalIndex
import androidx.compose.ui.unit.dp
import androidx.compose.ui.zIndex
import dev.isozoo.Block
import dev.isozoo.Sheet
import dev.isozoo.ui.blocks.BlockView
import dev.isozoo.ui.design.AwningOverhang
import dev.isozoo.ui.design.FontScaleLimit
import dev.isozoo.ui.design.ScrollableColumn
import dev.isozoo.ui.design.palette
import dev.isozoo.ui.design.selectMotion
import dev.isozoo.ui.input.createClickHandler

/** The header and the scrolling blocks of [sheet]. [isOpen] is false during the exit animation. */
@Composable
internal fun SheetPanel(sheet: Sheet, isOpen: Boolean, getBackProgress: () -> Float) {
    val density = LocalDensity.current
    val dragState = remember(density) { SheetDragState(density) }
    val onDismiss = createClickHandler(sheet.dismiss?.action)
    SideEffect { dragState.onDismiss = onDismiss }
    LaunchedEffect(isOpen, sheet.id) { if (isOpen) dragState.offsetPx = 0f }
    val scrollStateHolder = rememberSaveableStateHolder()
    Column(
        Modifier
            .graphicsLayer {
                translationY = dragState.offsetPx
                scaleX = 1 - BACK_GESTURE_SHRINK * getBackProgress()
                scaleY = scaleX
                transformOrigin = TransformOrigin(0.5f, 1f)
            }
            .shadow(12.dp, RoundedCornerShape(topStart = 26.dp, topEnd = 26.dp))
            .background(palette.sheet)
            .pointerInput(dragState) { dragState.trackTouches(this) }
            .nestedScroll(dragState)
            .setPaneSemantics(sheet.title, onDismiss)
            .animateContentSize(selectMotion(tween(durationMillis = 200))),
    ) {
        val headerModifier = Modifier.zIndex(1f).draggable(
            state = rememberDraggableState { deltaPx -> val _ = dragState.dragBy(deltaPx) },
            orientation = Orientation.Vertical,
            onDragStopped = { velocity -> dragState.finishDrag(velocity) },
        )
        FontScaleLimit(MAX_HEADER_FONT_SCALE) { SheetHeader(sheet, headerModifier) }
        // Going back to a sheet restores its scroll offset.
        val scrollKey = "${sheet.id} ${sheet.page} ${sheet.phase}"
        scrollStateHolder.SaveableStateProvider(scrollKey) { BlockList(sheet.blocks) }
    }
}

private fun Modifier.setPaneSemantics(title: String, onDismiss: (() -> Unit)?): Modifier = semantics {
    paneTitle = title
    isTraversalGroup = true
    traversalIndex = -1f
    if (onDismiss != null) {
        dismiss {
            onDismiss()
            true
        }
    }
}

@Composable
private fun BlockList(blocks: List<Block>) {
    ScrollableColumn(
        modifier = Modifier.imePadding(),
        viewportModifier = Modifier.testTag("blocks"),
        contentModifier = Modifier
            .windowInsetsPadding(WindowInsets.safeDrawing.only(WindowInsetsSides.Bottom))
            .padding(start = 12.dp, top = AwningOverhang + 12.dp, end = 12.dp, bottom = 14.dp),
        verticalArrangement = Arrangement.spacedBy(8.dp),
    ) {
        // The key is the index among blocks of one type, so a field keeps its text when a row above it is added.
        val countsByType = mutableMapOf<Class<Block>, Int>()
        for (block in blocks) {
            val indexInType = countsByType.getOrDefault(block.javaClass, 0)
            countsByType[block.javaClass] = indexInType + 1
            key(block.javaClass, indexInType) { BlockView(block) }
        }
    }
}

private const val BACK_GESTURE_SHRINK: Float = 0.08f
private const val MAX_HEADER_FONT_SCALE: Float = 1.4f
