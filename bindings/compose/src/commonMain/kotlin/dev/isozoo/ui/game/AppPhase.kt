package dev.isozoo.ui.game

import dev.isozoo.GameException
import dev.isozoo.LaunchOutcome
import dev.isozoo.getLaunchOutcome

/** The state that selects the app's screen. */
sealed interface AppPhase {
    /** The save is being opened. */
    data object Loading : AppPhase

    /** No save exists. [nameError] is why the last submitted name was rejected, if it was. */
    data class Welcome(val nameError: GameException? = null) : AppPhase

    /** The save did not open, or the game stopped, because of [error]. */
    data class Failed(val error: GameException) : AppPhase {
        /** Whether the file can never open, and so may be set aside. */
        val canReset: Boolean = getLaunchOutcome(error) == LaunchOutcome.RETRY_OR_RESET
    }

    /** The game is open in [session]. */
    data class Playing(val session: GameSession) : AppPhase
}
