package dev.isozoo.ui.design

import androidx.compose.foundation.ScrollState
import androidx.compose.foundation.ScrollbarStyle
import androidx.compose.foundation.VerticalScrollbar
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.rememberScrollbarAdapter
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.unit.dp

@Composable
internal actual fun Scrollbar(state: ScrollState) {
    if (!state.canScrollForward && !state.canScrollBackward) return
    val style = ScrollbarStyle(
        minimalHeight = 32.dp,
        thickness = 8.dp,
        shape = CircleShape,
        hoverDurationMillis = 200,
        unhoverColor = palette.secondaryText.copy(alpha = 0.4f),
        hoverColor = palette.secondaryText,
    )
    val track = Modifier.fillMaxHeight().padding(start = 2.dp, top = AwningOverhang + 4.dp, end = 2.dp, bottom = 4.dp)
    VerticalScrollbar(rememberScrollbarAdapter(state), track.testTag("scrollbar"), style = style)
}
