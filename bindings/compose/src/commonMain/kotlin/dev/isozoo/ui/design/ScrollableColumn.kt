package dev.isozoo.ui.design

import androidx.compose.foundation.ScrollState
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import dev.isozoo.ui.input.scrollOnMouseDrag

/**
 * A column that scrolls vertically by touch, by mouse wheel, by mouse drag and, on the desktop, by a scrollbar.
 *
 * @param viewportModifier applies to the element that scrolls.
 * @param contentModifier applies to the scrolled content.
 */
@Composable
internal fun ScrollableColumn(
    modifier: Modifier = Modifier,
    viewportModifier: Modifier = Modifier,
    contentModifier: Modifier = Modifier,
    verticalArrangement: Arrangement.Vertical = Arrangement.Top,
    content: @Composable ColumnScope.() -> Unit,
) {
    val scrollState = rememberScrollState()
    Box(modifier) {
        val viewport = viewportModifier.fillMaxWidth().scrollOnMouseDrag(scrollState).verticalScroll(scrollState)
        Column(viewport.then(contentModifier), verticalArrangement, content = content)
        Box(Modifier.matchParentSize(), Alignment.CenterEnd) { Scrollbar(scrollState) }
    }
}

/** A vertical scrollbar for [state], on the platforms that have one. */
@Composable
internal expect fun Scrollbar(state: ScrollState)
