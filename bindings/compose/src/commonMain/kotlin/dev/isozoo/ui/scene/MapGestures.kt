package dev.isozoo.ui.scene

import androidx.compose.foundation.gestures.awaitEachGesture
import androidx.compose.foundation.gestures.calculateCentroid
import androidx.compose.foundation.gestures.calculatePan
import androidx.compose.foundation.gestures.calculateZoom
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.input.pointer.AwaitPointerEventScope
import androidx.compose.ui.input.pointer.PointerEvent
import androidx.compose.ui.input.pointer.PointerEventType
import androidx.compose.ui.input.pointer.PointerInputChange
import androidx.compose.ui.input.pointer.PointerInputScope
import androidx.compose.ui.input.pointer.PointerType
import androidx.compose.ui.input.pointer.isSecondaryPressed
import androidx.compose.ui.input.pointer.isTertiaryPressed
import androidx.compose.ui.input.pointer.util.VelocityTracker
import androidx.compose.ui.input.pointer.util.addPointerInputChange
import androidx.compose.ui.unit.Velocity
import dev.isozoo.Stage
import dev.isozoo.ui.game.GameSession
import dev.isozoo.ui.input.MouseDragThreshold
import kotlinx.coroutines.flow.first
import kotlin.math.pow

/** Classifies pointer input as a tap, a drag or a camera gesture, and forwards it to [session]. */
internal suspend fun PointerInputScope.detectMapGestures(session: GameSession): Unit = awaitEachGesture {
    val downEvent = awaitPressEvent()
    val down = downEvent.changes.first()
    val isMouse = down.type == PointerType.Mouse
    val dragThreshold = if (isMouse) MouseDragThreshold.toPx() else viewConfiguration.touchSlop
    val isCameraButton = downEvent.buttons.isSecondaryPressed || downEvent.buttons.isTertiaryPressed
    val initialKind = if (isCameraButton) GestureKind.CAMERA else GestureKind.TAP
    val gesture = MapGesture(session, down, dragThreshold, initialKind)
    try {
        do {
            val event = awaitPointerEvent()
            session.callCore { gesture.handleEvent(event) }
        } while (event.changes.any { it.pressed })
    } finally {
        session.callCore { gesture.finish() }
    }
}

/** Zooms the camera of [session] around the pointer when the mouse wheel turns. */
internal suspend fun PointerInputScope.detectWheelZoom(session: GameSession) {
    awaitPointerEventScope {
        while (true) {
            val event = awaitPointerEvent()
            if (event.type != PointerEventType.Scroll) continue
            val change = event.changes.first()
            val factor = ZOOM_STEP_FACTOR.pow(-change.scrollDelta.y)
            session.callCore { stage.pinch(change.position.x, change.position.y, factor) }
        }
    }
}

/** The zoom of one wheel notch or one key press. */
internal const val ZOOM_STEP_FACTOR: Float = 1.15f

/** Waits for a finger or any mouse button. `awaitFirstDown` ignores all buttons but the primary one. */
private suspend fun AwaitPointerEventScope.awaitPressEvent(): PointerEvent {
    while (true) {
        val event = awaitPointerEvent()
        if (event.type == PointerEventType.Press) return event
    }
}

/** A [DRAG] goes to the active tool, if there is one. A [CAMERA] gesture always pans and zooms. */
private enum class GestureKind { TAP, DRAG, CAMERA }

/** The state of one gesture, from [down] until all pointers are released. [dragThreshold] is in pixels. */
private class MapGesture(
    private val session: GameSession,
    private val down: PointerInputChange,
    private val dragThreshold: Float,
    private var kind: GestureKind,
) {
    private val stage: Stage = session.stage
    private val velocityTracker: VelocityTracker = VelocityTracker().apply { addPointerInputChange(down) }
    private var flingVelocity: Velocity = Velocity.Zero

    fun handleEvent(event: PointerEvent) {
        val pressedCount = event.changes.count { it.pressed }
        val change = event.changes.first()
        if (pressedCount > 1 || kind == GestureKind.CAMERA) moveCamera(event) else movePointer(change)
        // A touch that the system takes over, as its back gesture does, ends in a release that is already consumed.
        if (pressedCount == 0 && !change.isConsumed) {
            if (kind == GestureKind.TAP) session.tap(down.position.x, down.position.y)
            flingVelocity = velocityTracker.calculateVelocity()
        }
    }

    fun finish() {
        if (kind == GestureKind.DRAG) stage.endDrag(flingVelocity.x, flingVelocity.y)
    }

    private fun moveCamera(event: PointerEvent) {
        if (kind == GestureKind.DRAG) stage.endDrag(0f, 0f)
        kind = GestureKind.CAMERA
        val displacement = event.calculatePan()
        val centroid = event.calculateCentroid()
        stage.pan(displacement.x, displacement.y)
        if (centroid != Offset.Unspecified) stage.pinch(centroid.x, centroid.y, event.calculateZoom())
    }

    private fun movePointer(change: PointerInputChange) {
        velocityTracker.addPointerInputChange(change)
        val distance = (change.position - down.position).getDistance()
        if (kind == GestureKind.TAP && distance > dragThreshold) {
            kind = GestureKind.DRAG
            stage.beginDrag(down.position.x, down.position.y)
        }
        if (kind == GestureKind.DRAG) stage.dragTo(change.position.x, change.position.y)
    }
}
