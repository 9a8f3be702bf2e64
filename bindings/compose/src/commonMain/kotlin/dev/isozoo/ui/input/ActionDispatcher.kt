package dev.isozoo.ui.input

import androidx.compose.runtime.Composable
import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.runtime.remember
import androidx.compose.runtime.staticCompositionLocalOf
import dev.isozoo.Action
import dev.isozoo.InputValue
import dev.isozoo.PriceTag
import dev.isozoo.needsInputGuard

/** Sends a control's action to the core. */
internal fun interface ActionDispatcher {
    /** [value] is that of a slider, a text field or a switch, and null for any other control. */
    fun dispatch(action: Action, value: InputValue?)
}

internal val LocalActionDispatcher: ProvidableCompositionLocal<ActionDispatcher> =
    staticCompositionLocalOf { error("LocalActionDispatcher is read outside PlayScreen") }

/** Returns a handler that dispatches [action] with no input guard, or null if [action] is null. */
@Composable
internal fun createClickHandler(action: Action?): (() -> Unit)? {
    val dispatcher = LocalActionDispatcher.current
    if (action == null) return null
    return { dispatcher.dispatch(action, null) }
}

/**
 * Returns a handler that dispatches [action], or null if [action] is null. The handler ignores clicks for
 * [INPUT_GUARD_MS] after [action] or [price] changes. If [action] commits to a change, it also ignores them after the
 * control appears, and after a click, whose result reaches the screen only in a later frame.
 */
@Composable
internal fun rememberGuardedClickHandler(action: Action?, price: PriceTag?): (() -> Unit)? {
    val dispatcher = LocalActionDispatcher.current
    if (action == null) return null
    val isCommitting = remember(action) { needsInputGuard(action) }
    val guard = rememberInputGuard(key = listOf(action, price), isLockedInitially = isCommitting)
    return {
        if (!guard.isLocked) {
            if (isCommitting) guard.lock()
            dispatcher.dispatch(action, null)
        }
    }
}
