package dev.isozoo.ui.support

import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.semantics.getOrNull
import androidx.compose.ui.text.TextLayoutResult
import androidx.compose.ui.unit.IntSize

/** 48 dp, less a tolerance for rounding to pixels. */
private const val MIN_CONTROL_SIZE_DP = 47.5f
private const val TOLERANCE_PX = 1

/**
 * Returns a message for each descendant of this root whose text is truncated, is wrapped inside a word or overflows
 * the screen, and for each control that is too small or has no label.
 */
fun SemanticsNode.findLayoutViolations(): List<String> = descendants.flatMap { node ->
    node.findOwnViolations(screenWidth = size.width).map { violation -> "${node.labels.firstOrNull()} $violation" }
}

private fun SemanticsNode.findOwnViolations(screenWidth: Int): List<String> {
    val textLayouts = if (text == null) emptyList() else getTextLayouts()
    val isControl = isClickable || SemanticsActions.SetProgress in config
    val isOverflowing = positionInRoot.x < -TOLERANCE_PX || positionInRoot.x + size.width > screenWidth + TOLERANCE_PX
    val minSideDp = minOf(size.width, size.height) / layoutInfo.density.density
    return listOfNotNull(
        "is truncated".takeIf { textLayouts.any { it.isTruncated(size) } },
        "wraps inside a word".takeIf { textLayouts.any { it.wrapsInsideWord() } },
        "overflows the screen".takeIf { (isControl || text != null) && isOverflowing },
        "is smaller than 48 dp".takeIf { isControl && minSideDp < MIN_CONTROL_SIZE_DP },
        "has no label".takeIf { isControl && labels.isEmpty() },
    )
}

private fun SemanticsNode.getTextLayouts(): List<TextLayoutResult> {
    val appendLayouts = config.getOrNull(SemanticsActions.GetTextLayoutResult)?.action ?: return emptyList()
    val layouts = mutableListOf<TextLayoutResult>()
    return if (appendLayouts(layouts)) layouts else emptyList()
}

private fun TextLayoutResult.isTruncated(nodeSize: IntSize): Boolean {
    if (multiParagraph.didExceedMaxLines || multiParagraph.height > nodeSize.height + TOLERANCE_PX) return true
    return (0..<lineCount).any { lineIndex ->
        val lineWidth = getLineRight(lineIndex) - getLineLeft(lineIndex)
        isLineEllipsized(lineIndex) || lineWidth > nodeSize.width + TOLERANCE_PX
    }
}

private fun TextLayoutResult.wrapsInsideWord() = (0..<lineCount - 1).any { lineIndex ->
    val endOffset = getLineEnd(lineIndex)
    layoutInput.text[endOffset - 1].isLetterOrDigit() && layoutInput.text[endOffset].isLetterOrDigit()
}
