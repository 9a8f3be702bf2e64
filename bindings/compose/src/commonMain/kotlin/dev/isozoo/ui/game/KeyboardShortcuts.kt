package dev.isozoo.ui.game

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.input.key.KeyEvent
import androidx.compose.ui.input.key.KeyEventType
import androidx.compose.ui.input.key.isCtrlPressed
import androidx.compose.ui.input.key.isMetaPressed
import androidx.compose.ui.input.key.isShiftPressed
import androidx.compose.ui.input.key.key
import androidx.compose.ui.input.key.type
import androidx.compose.ui.input.key.utf16CodePoint
import dev.isozoo.Action
import dev.isozoo.Command
import dev.isozoo.ui.scene.ZOOM_STEP_FACTOR

/**
 * Executes the keyboard shortcut of [event], and returns whether it has one. Pass the key events that no focused
 * control has consumed. Escape is not handled here: Compose delivers it as a back event.
 */
fun GameSession.handleKeyEvent(event: KeyEvent): Boolean {
    val shortcut = findShortcut(event) ?: return false
    when (shortcut) {
        Shortcut.UNDO -> press(Action.Perform(Command.Undo))
        Shortcut.REDO -> press(Action.Perform(Command.Redo))
        Shortcut.RECENTER -> press(hud.recenter.action)
        Shortcut.PAN_LEFT -> panCamera(Offset(1f, 0f))
        Shortcut.PAN_RIGHT -> panCamera(Offset(-1f, 0f))
        Shortcut.PAN_UP -> panCamera(Offset(0f, 1f))
        Shortcut.PAN_DOWN -> panCamera(Offset(0f, -1f))
        Shortcut.ZOOM_IN -> zoomCamera(ZOOM_STEP_FACTOR)
        Shortcut.ZOOM_OUT -> zoomCamera(1 / ZOOM_STEP_FACTOR)
    }
    return true
}

internal enum class Shortcut { UNDO, REDO, RECENTER, PAN_LEFT, PAN_RIGHT, PAN_UP, PAN_DOWN, ZOOM_IN, ZOOM_OUT }

/** Returns the shortcut that [event] triggers, or null. */
internal fun findShortcut(event: KeyEvent): Shortcut? {
    if (event.type != KeyEventType.KeyDown) return null
    if (event.isCtrlPressed || event.isMetaPressed) {
        return when (event.key) {
            Key.Z -> if (event.isShiftPressed) Shortcut.REDO else Shortcut.UNDO
            Key.Y -> Shortcut.REDO
            else -> null
        }
    }
    // Zoom is matched by character, because the keys of plus and minus differ between keyboard layouts.
    return SHORTCUTS_BY_CODE_POINT[event.utf16CodePoint] ?: SHORTCUTS_BY_KEY[event.key]
}

/** Moves the map one step in [direction], which is a unit vector in screen coordinates. */
private fun GameSession.panCamera(direction: Offset) {
    val displacement = direction * viewportSize.minDimension * PAN_STEP_FRACTION
    callCore { stage.pan(displacement.x, displacement.y) }
}

private fun GameSession.zoomCamera(factor: Float): Unit =
    callCore { stage.pinch(viewportSize.width / 2, viewportSize.height / 2, factor) }

/** The distance of one key press, as a fraction of the viewport's shorter side. */
private const val PAN_STEP_FRACTION: Float = 0.06f

private val SHORTCUTS_BY_CODE_POINT: Map<Int, Shortcut> = mapOf(
    '+'.code to Shortcut.ZOOM_IN,
    '='.code to Shortcut.ZOOM_IN,
    '-'.code to Shortcut.ZOOM_OUT,
)

private val SHORTCUTS_BY_KEY: Map<Key, Shortcut> = mapOf(
    Key.DirectionLeft to Shortcut.PAN_LEFT,
    Key.DirectionRight to Shortcut.PAN_RIGHT,
    Key.DirectionUp to Shortcut.PAN_UP,
    Key.DirectionDown to Shortcut.PAN_DOWN,
    Key.A to Shortcut.PAN_LEFT,
    Key.D to Shortcut.PAN_RIGHT,
    Key.W to Shortcut.PAN_UP,
    Key.S to Shortcut.PAN_DOWN,
    Key.C to Shortcut.RECENTER,
)
