package dev.isozoo.ui.platform

import dev.isozoo.AudioMix
import dev.isozoo.Frame
import dev.isozoo.Music
import dev.isozoo.PlayerSettings
import dev.isozoo.selectAudio

/** The core's [AudioMix] under [settings], cached so that a frame makes no call to the core. */
class AudioMixCache(settings: PlayerSettings) {
    private val dryMixes: List<AudioMix> = Music.entries.map { selectAudio(settings, it, isRaining = false) }
    private val rainMixes: List<AudioMix> = Music.entries.map { selectAudio(settings, it, isRaining = true) }

    /** Whether any frame plays music. */
    val playsMusic: Boolean = dryMixes.any { it.music != null }

    /** Returns what to play for [frame]. */
    fun getMix(frame: Frame): AudioMix {
        val mixes = if (frame.isRaining) rainMixes else dryMixes
        return mixes[frame.music.ordinal]
    }
}
