package dev.isozoo.ui.input

import androidx.compose.foundation.ScrollState
import androidx.compose.foundation.clickable
import androidx.compose.foundation.gestures.awaitEachGesture
import androidx.compose.foundation.gestures.awaitFirstDown
import androidx.compose.foundation.interaction.MutableInteractionSource
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.focusProperties
import androidx.compose.ui.input.InputMode
import androidx.compose.ui.input.pointer.PointerIcon
import androidx.compose.ui.input.pointer.PointerType
import androidx.compose.ui.input.pointer.pointerHoverIcon
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.platform.LocalInputModeManager
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import kotlinx.coroutines.flow.first
import kotlin.math.abs

/** Prevents pointer events on this element from reaching the map underneath. */
internal fun Modifier.blockPointerInput(): Modifier = pointerInput(Unit) {}

/** Lets the next focus target take focus only during keyboard navigation, so that a click leaves no focus ring. */
@Composable
internal fun Modifier.focusByKeyboardOnly(): Modifier {
    val inputModeManager = LocalInputModeManager.current
    return focusProperties { canFocus = inputModeManager.inputMode == InputMode.Keyboard }
}

/** Makes this element a control that calls [onClick]. The caller draws the states of [interactionSource]. */
@Composable
internal fun Modifier.clickableControl(
    interactionSource: MutableInteractionSource,
    role: Role = Role.Button,
    onClick: () -> Unit,
): Modifier = focusByKeyboardOnly()
    .pointerHoverIcon(PointerIcon.Hand)
    .clickable(interactionSource, indication = null, role = role, onClick = onClick)

/** Scrolls [state] on a vertical mouse drag, which `verticalScroll` ignores, and cancels the click under it. */
internal fun Modifier.scrollOnMouseDrag(state: ScrollState): Modifier = pointerInput(state) {
    awaitEachGesture {
        val down = awaitFirstDown(requireUnconsumed = false)
        if (down.type != PointerType.Mouse) return@awaitEachGesture
        var isDragging = false
        var previousY = down.position.y
        while (true) {
            val change = awaitPointerEvent().changes.first()
            // A slider or a text selection consumes its own drag.
            if (!change.pressed || change.isConsumed) break
            val deltaY = change.position.y - previousY
            if (abs(deltaY) > MouseDragThreshold.toPx()) isDragging = true
            if (isDragging) {
                change.consume()
                val _ = state.dispatchRawDelta(-deltaY)
                previousY = change.position.y
            }
        }
    }
}

/** The distance that a pressed mouse moves before a click becomes a drag. */
internal val MouseDragThreshold: Dp = 6.dp
