package dev.isozoo.desktop

import dev.isozoo.Cue
import dev.isozoo.Frame
import dev.isozoo.PlayerSettings
import dev.isozoo.ui.platform.AudioMixCache
import dev.isozoo.ui.platform.AudioPlayer
import java.io.File
import java.util.concurrent.Executor
import java.util.concurrent.Executors
import java.util.concurrent.Semaphore
import javax.sound.sampled.AudioSystem
import javax.sound.sampled.Clip
import javax.sound.sampled.LineEvent
import javax.sound.sampled.LineUnavailableException

/**
 * Plays the WAV files of [soundDirectory] through Java Sound. Without an audio device it plays nothing.
 *
 * @param executor runs all calls to Java Sound, which can block, one at a time.
 * @param createClip returns an unopened clip, or throws like [AudioSystem.getClip].
 */
internal class ClipAudioPlayer(
    private val soundDirectory: File,
    private val executor: Executor = Executors.newSingleThreadExecutor(Thread.ofPlatform().daemon().factory()),
    private val createClip: () -> Clip = AudioSystem::getClip,
) : AudioPlayer {
    private val cuePermits: Semaphore = Semaphore(MAX_SIMULTANEOUS_CUES)
    private val musicChannel: LoopChannel = LoopChannel()
    private val rainChannel: LoopChannel = LoopChannel()
    private var mixCache: AudioMixCache? = null

    override fun applySettings(settings: PlayerSettings) {
        mixCache = AudioMixCache(settings)
    }

    override fun start(): Unit = Unit

    override fun stop() {
        musicChannel.selectSound(null)
        rainChannel.selectSound(null)
    }

    override fun playFrame(frame: Frame) {
        val mix = mixCache?.getMix(frame) ?: return
        if (mix.playsCues) frame.forEachCue { cue -> executor.execute { playCue(cue) } }
        musicChannel.selectSound(mix.music)
        rainChannel.selectSound(mix.ambience)
    }

    private fun playCue(cue: Cue) {
        if (!cuePermits.tryAcquire()) return
        val clip = openClip(cue.sound()) ?: return cuePermits.release()
        clip.addLineListener { event ->
            if (event.type == LineEvent.Type.STOP) {
                cuePermits.release()
                executor.execute(clip::close)
            }
        }
        clip.start()
    }

    /** Returns null if there is no audio device, or if it has no free line. */
    private fun openClip(soundName: String): Clip? = try {
        val clip = createClip()
        AudioSystem.getAudioInputStream(soundDirectory.resolve("$soundName.wav")).use(clip::open)
        clip
    } catch (_: LineUnavailableException) {
        null
    } catch (_: IllegalArgumentException) {
        null
    }

    /** Loops at most one sound. */
    private inner class LoopChannel {
        private var selectedName: String? = null

        /** Accessed only on [executor]. */
        private var clip: Clip? = null

        /** Switches to [soundName], or to silence if it is null. */
        fun selectSound(soundName: String?) {
            if (soundName == selectedName) return
            selectedName = soundName
            executor.execute {
                clip?.close()
                clip = soundName?.let(::openClip)
                clip?.loop(Clip.LOOP_CONTINUOUSLY)
            }
        }
    }
}

private const val MAX_SIMULTANEOUS_CUES: Int = 6
