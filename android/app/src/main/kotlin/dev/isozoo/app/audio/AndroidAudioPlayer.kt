package dev.isozoo.app.audio

import android.content.Context
import android.media.AudioAttributes
import android.media.SoundPool
import dev.isozoo.Cue
import dev.isozoo.Frame
import dev.isozoo.PlayerSettings
import dev.isozoo.ui.platform.AudioMixCache
import dev.isozoo.ui.platform.AudioPlayer
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext

/** Plays each frame's cues, music and rain from the app's assets. It is silent until they have loaded. */
class AndroidAudioPlayer(private val context: Context, scope: CoroutineScope, ioDispatcher: CoroutineDispatcher) :
    AudioPlayer {
    private val soundPool: SoundPool =
        SoundPool.Builder().setMaxStreams(MAX_CUE_STREAMS).setAudioAttributes(GAME_AUDIO_ATTRIBUTES).build()
    private val musicPlayer: LoopPlayer = LoopPlayer(context.assets, scope, ioDispatcher)
    private val rainPlayer: LoopPlayer = LoopPlayer(context.assets, scope, ioDispatcher)
    private val audioFocus: AudioFocus = AudioFocus(context)

    /** The [soundPool] ID of each [Cue] by ordinal, or null while loading. */
    private var cueSoundIds: IntArray? = null

    /** Null until the settings are applied. */
    private var mixCache: AudioMixCache? = null
    private val isMusicEnabled: Boolean get() = mixCache?.playsMusic == true

    init {
        scope.launch {
            cueSoundIds = withContext(ioDispatcher) { Cue.entries.map(::loadCue).toIntArray() }
        }
    }

    override fun applySettings(settings: PlayerSettings) {
        val wasMusicEnabled = isMusicEnabled
        mixCache = AudioMixCache(settings)
        if (isMusicEnabled != wasMusicEnabled) updateAudioFocus()
    }

    override fun start(): Unit = updateAudioFocus()

    override fun stop() {
        musicPlayer.selectSound(null)
        rainPlayer.selectSound(null)
        audioFocus.abandonFocus()
    }

    override fun playFrame(frame: Frame) {
        val soundIds = cueSoundIds ?: return
        val mix = mixCache?.getMix(frame) ?: return
        if (mix.playsCues) frame.forEachCue { playCue(soundIds[it.ordinal]) }
        musicPlayer.selectSound(mix.music.takeIf { audioFocus.isHeld })
        rainPlayer.selectSound(mix.ambience)
    }

    private fun updateAudioFocus(): Unit = if (isMusicEnabled) audioFocus.requestFocus() else audioFocus.abandonFocus()

    private fun loadCue(cue: Cue): Int =
        context.assets.openFd(getSoundPath(cue.sound())).use { soundPool.load(it, CUE_PRIORITY) }

    private fun playCue(soundId: Int) {
        soundPool.play(soundId, FULL_VOLUME, FULL_VOLUME, CUE_PRIORITY, NO_REPEAT, NORMAL_RATE)
    }
}

internal val GAME_AUDIO_ATTRIBUTES: AudioAttributes =
    AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_GAME).build()

/** Returns the asset path of the sound [name]. */
internal fun getSoundPath(name: String): String = "sounds/$name.wav"

private const val MAX_CUE_STREAMS: Int = 6
private const val CUE_PRIORITY: Int = 1
private const val FULL_VOLUME: Float = 1f
private const val NO_REPEAT: Int = 0
private const val NORMAL_RATE: Float = 1f
