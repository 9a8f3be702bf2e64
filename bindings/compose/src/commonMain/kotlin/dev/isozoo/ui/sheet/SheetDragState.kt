package dev.isozoo.ui.sheet

import androidx.compose.animation.core.animate
import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableFloatStateOf
import androidx.compose.runtime.setValue
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.input.nestedscroll.NestedScrollConnection
import androidx.compose.ui.input.nestedscroll.NestedScrollSource
import androidx.compose.ui.input.pointer.PointerEventPass
import androidx.compose.ui.input.pointer.PointerInputScope
import androidx.compose.ui.input.pointer.PointerType
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.Velocity
import androidx.compose.ui.unit.dp
import kotlinx.coroutines.flow.first

/** The drag that dismisses a sheet: on its header, or by a finger that scrolls past the top of its content. */
@Stable
internal class SheetDragState(private val density: Density) : NestedScrollConnection {
    /** The distance by which the sheet is dragged down. */
    var offsetPx: Float by mutableFloatStateOf(0f)

    /** Null if the sheet cannot be dismissed. */
    var onDismiss: (() -> Unit)? = null

    /** Whether the last pointer was not a mouse. A wheel scroll ends in no fling that would release the sheet. */
    private var isTouchInput: Boolean = false

    /** Observes the pointer events of [inputScope], without consuming them, until it is canceled. */
    suspend fun trackTouches(inputScope: PointerInputScope): Unit = inputScope.awaitPointerEventScope {
        while (true) {
            val event = awaitPointerEvent(PointerEventPass.Initial)
            val change = event.changes.first()
            isTouchInput = change.type != PointerType.Mouse
        }
    }

    /** Moves the sheet down by [deltaPx], and returns the part of it that was consumed. */
    fun dragBy(deltaPx: Float): Float {
        if (onDismiss == null) return 0f
        val previousOffsetPx = offsetPx
        offsetPx = maxOf(0f, previousOffsetPx + deltaPx)
        return offsetPx - previousOffsetPx
    }

    /** Dismisses the sheet or animates it back. [velocity] is in pixels per second, and positive downward. */
    suspend fun finishDrag(velocity: Float) {
        val isFlung = velocity > with(density) { DismissDistancePerSecond.toPx() }
        val isDraggedFar = velocity >= 0 && offsetPx > with(density) { DismissDistance.toPx() }
        val dismissSheet = onDismiss
        if (dismissSheet != null && (isFlung || isDraggedFar)) {
            dismissSheet()
        } else {
            animate(offsetPx, 0f) { value, _ -> offsetPx = value }
        }
    }

    override fun onPreScroll(available: Offset, source: NestedScrollSource): Offset =
        if (available.y < 0) consumeScroll(available, source) else Offset.Zero

    override fun onPostScroll(consumed: Offset, available: Offset, source: NestedScrollSource): Offset =
        consumeScroll(available, source)

    override suspend fun onPreFling(available: Velocity): Velocity {
        if (offsetPx == 0f) return Velocity.Zero
        finishDrag(available.y)
        return available
    }

    private fun consumeScroll(available: Offset, source: NestedScrollSource): Offset {
        if (!isTouchInput || source != NestedScrollSource.UserInput) return Offset.Zero
        return Offset(0f, dragBy(available.y))
    }
}

private val DismissDistance: Dp = 120.dp
private val DismissDistancePerSecond: Dp = 700.dp
