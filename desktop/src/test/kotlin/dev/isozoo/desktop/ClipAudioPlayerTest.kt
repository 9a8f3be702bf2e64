package dev.isozoo.desktop

import dev.isozoo.Cue
import dev.isozoo.Frame
import dev.isozoo.Language
import dev.isozoo.PlayerSettings
import dev.isozoo.Stage
import dev.isozoo.desktop.support.assetDirectory
import dev.isozoo.desktop.support.createGame
import dev.isozoo.ui.support.TestClock
import java.lang.reflect.Proxy
import javax.sound.sampled.AudioInputStream
import javax.sound.sampled.Clip
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue

class ClipAudioPlayerTest {
    private val methodCalls = mutableListOf<String>()

    /** Returns a clip that records the names of its calls, and checks that each opened stream has samples. */
    private fun createRecordingClip() =
        Proxy.newProxyInstance(javaClass.classLoader, arrayOf(Clip::class.java)) { _, method, arguments ->
            if (method.name == "open") assertTrue((arguments.single() as AudioInputStream).frameLength > 0)
            if (method.name != "addLineListener") methodCalls += method.name
            null
        } as Clip

    private fun playCueAndStop(settings: PlayerSettings, createClip: () -> Clip = ::createRecordingClip) {
        val player = ClipAudioPlayer(assetDirectory.resolve("sounds"), Runnable::run, createClip)
        val stage = Stage(createGame(save = null))
        val frame = Frame()
        frame.drawStill(stage)
        stage.play(Cue.TAP)
        frame.draw(stage, TestClock().wallMs)
        player.applySettings(settings)
        player.playFrame(frame)
        player.stop()
    }

    @Test
    fun `a frame starts its cue and loops the music until the player stops`() {
        playCueAndStop(PlayerSettings(Language.ENGLISH))
        assertEquals(listOf("open", "start", "open", "loop", "close"), methodCalls)
    }

    @Test
    fun `with music off only the cue plays`() {
        playCueAndStop(PlayerSettings(Language.ENGLISH, music = false))
        assertEquals(listOf("open", "start"), methodCalls)
    }

    @Test
    fun `a muted player opens no clip`() {
        playCueAndStop(PlayerSettings(Language.ENGLISH, muted = true))
        assertEquals(emptyList(), methodCalls)
    }

    @Test
    fun `with no audio device a frame plays without an error`() {
        var attemptCount = 0
        playCueAndStop(PlayerSettings(Language.ENGLISH)) {
            attemptCount++
            throw IllegalArgumentException("No line matching interface Clip is supported")
        }
        assertEquals(2, attemptCount)
    }
}
