package dev.isozoo.ui.input

import androidx.compose.runtime.Composable
import androidx.compose.runtime.SideEffect
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberCoroutineScope
import dev.isozoo.getAppConstants
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Job
import kotlinx.coroutines.cancel
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch

/** A lock that releases itself after [INPUT_GUARD_MS]. A control ignores input while its guard is locked. */
internal class InputGuard(private val scope: CoroutineScope, private var key: Any?) {
    private var timerJob: Job? = null

    val isLocked: Boolean get() = timerJob?.isActive == true

    fun lock() {
        timerJob?.cancel()
        timerJob = scope.launch { delay(INPUT_GUARD_MS) }
    }

    /** Locks the guard if [newKey] differs from the previous key. */
    fun updateKey(newKey: Any) {
        if (newKey != key) lock()
        key = newKey
    }
}

/** Returns a guard that locks whenever [key] changes, and on the first composition if [isLockedInitially]. */
@Composable
internal fun rememberInputGuard(key: Any, isLockedInitially: Boolean): InputGuard {
    val scope = rememberCoroutineScope()
    val guard = remember { InputGuard(scope, key.takeUnless { isLockedInitially }) }
    SideEffect { guard.updateKey(key) }
    return guard
}

/** Longer than the interval between the taps of a double tap. */
internal val INPUT_GUARD_MS: Long = getAppConstants().inputGuardMs
