package dev.isozoo.app.audio

import android.content.Context
import android.media.AudioFocusRequest
import android.media.AudioManager
import android.os.SystemClock

/** The audio focus for the game's music. It is lost during a call, and not requested while another app plays music. */
internal class AudioFocus(context: Context) {
    private val audioManager: AudioManager = checkNotNull(context.getSystemService(AudioManager::class.java))
    private val focusRequest: AudioFocusRequest = AudioFocusRequest.Builder(AudioManager.AUDIOFOCUS_GAIN)
        .setAudioAttributes(GAME_AUDIO_ATTRIBUTES)
        .setOnAudioFocusChangeListener { change -> isHeld = change == AudioManager.AUDIOFOCUS_GAIN }
        .build()
    private var abandonedAtMs: Long? = null

    var isHeld: Boolean = false
        private set

    fun requestFocus() {
        if (isHeld) return
        val isOwnMusicFadingOut = abandonedAtMs?.let { SystemClock.elapsedRealtime() - it < FADE_OUT_GRACE_MS } == true
        if (audioManager.isMusicActive && !isOwnMusicFadingOut) return
        isHeld = audioManager.requestAudioFocus(focusRequest) == AudioManager.AUDIOFOCUS_REQUEST_GRANTED
    }

    fun abandonFocus() {
        if (isHeld) abandonedAtMs = SystemClock.elapsedRealtime()
        isHeld = false
        audioManager.abandonAudioFocusRequest(focusRequest)
    }
}

/** How long after [AudioFocus.abandonFocus] the game's own music may still make `isMusicActive` true. */
private const val FADE_OUT_GRACE_MS: Long = 2_000
