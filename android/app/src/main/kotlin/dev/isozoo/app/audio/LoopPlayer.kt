package dev.isozoo.app.audio

import android.content.res.AssetManager
import android.media.AudioFormat
import android.media.AudioTrack
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.collectLatest
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import java.nio.ByteBuffer
import java.nio.ByteOrder

/** Loops one sound at a time, and fades between sounds. `MediaPlayer` would leave a gap at each repetition. */
internal class LoopPlayer(private val assets: AssetManager, scope: CoroutineScope, ioDispatcher: CoroutineDispatcher) {
    private val selectedName: MutableStateFlow<String?> = MutableStateFlow(null)

    init {
        scope.launch(ioDispatcher) {
            selectedName.collectLatest { name -> if (name != null) playUntilCanceled(name) }
        }
    }

    /** Switches to the sound [name], or to silence if it is null. Selecting the current sound has no effect. */
    fun selectSound(name: String?) {
        selectedName.value = name
    }

    private suspend fun playUntilCanceled(name: String) {
        val track = loadTrack(name) ?: return
        var volumeStep = 0
        try {
            track.setVolume(0f)
            track.play()
            while (volumeStep < FADE_STEP_COUNT) {
                volumeStep++
                track.applyVolumeStep(volumeStep)
            }
            awaitCancellation()
        } finally {
            withContext(NonCancellable) {
                for (step in volumeStep - 1 downTo 0) track.applyVolumeStep(step)
            }
            track.release()
        }
    }

    /** Sets the volume to [step] out of [FADE_STEP_COUNT], and suspends for the duration of one step. */
    private suspend fun AudioTrack.applyVolumeStep(step: Int) {
        setVolume(step.toFloat() / FADE_STEP_COUNT)
        delay(FADE_STEP_MS)
    }

    /** Returns a looping track of the sound [name], or null if the device cannot allocate one. */
    private fun loadTrack(name: String): AudioTrack? {
        val wavBytes = assets.open(getSoundPath(name)).use { it.readBytes() }
        val pcmByteCount = wavBytes.size - HEADER_BYTES
        val format = AudioFormat.Builder()
            .setSampleRate(ByteBuffer.wrap(wavBytes).order(ByteOrder.LITTLE_ENDIAN).getInt(SAMPLE_RATE_OFFSET))
            .setEncoding(AudioFormat.ENCODING_PCM_16BIT)
            .setChannelMask(AudioFormat.CHANNEL_OUT_MONO)
        val track = try {
            AudioTrack.Builder()
                .setAudioAttributes(GAME_AUDIO_ATTRIBUTES)
                .setAudioFormat(format.build())
                .setTransferMode(AudioTrack.MODE_STATIC)
                .setBufferSizeInBytes(pcmByteCount)
                .build()
        } catch (_: UnsupportedOperationException) {
            return null
        }
        track.write(wavBytes, HEADER_BYTES, pcmByteCount)
        if (track.state != AudioTrack.STATE_INITIALIZED) {
            track.release()
            return null
        }
        track.setLoopPoints(0, pcmByteCount / Short.SIZE_BYTES, INFINITE_LOOP_COUNT)
        return track
    }
}

// Every sound is a mono 16-bit PCM WAV file with the canonical header.
private const val HEADER_BYTES: Int = 44
private const val SAMPLE_RATE_OFFSET: Int = 24
private const val INFINITE_LOOP_COUNT: Int = -1
private const val FADE_STEP_COUNT: Int = 12
private const val FADE_STEP_MS: Long = 30
