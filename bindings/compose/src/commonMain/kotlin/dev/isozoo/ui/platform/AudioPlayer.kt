package dev.isozoo.ui.platform

import dev.isozoo.Frame
import dev.isozoo.PlayerSettings

/** Plays the sounds that frames request. Its functions are called on the main thread and must not block. */
interface AudioPlayer {
    /** Applies `muted` and `music` of [settings]. */
    fun applySettings(settings: PlayerSettings)

    /** Called when the game becomes visible. */
    fun start()

    /** Stops the looping sounds. Called when the game is no longer visible. */
    fun stop()

    /** Starts the cues of [frame], and switches to its music and rain. */
    fun playFrame(frame: Frame)
}
