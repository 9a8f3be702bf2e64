package dev.isozoo.app

import android.content.Intent
import android.media.AudioManager
import android.provider.Settings
import androidx.core.content.IntentCompat
import androidx.core.view.HapticFeedbackConstantsCompat
import dev.isozoo.Action
import dev.isozoo.Cue
import dev.isozoo.HostRequest
import dev.isozoo.Language
import dev.isozoo.Picked
import dev.isozoo.PlayerSettings
import dev.isozoo.app.platform.SettingsPreferences
import dev.isozoo.app.support.AndroidAppDriver
import dev.isozoo.ui.support.ASSET_DIRECTORY
import dev.isozoo.ui.support.SECOND_MS
import dev.isozoo.ui.support.buildGiftShop
import org.junit.Test
import org.robolectric.Shadows.shadowOf
import org.robolectric.shadows.ShadowAudioTrack
import java.util.concurrent.CopyOnWriteArrayList
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNotEquals
import kotlin.test.assertNotNull
import kotlin.test.assertNull

private const val WAV_HEADER_BYTES = 44

/** Settings, haptics, audio and sharing, through Android's services. */
class PlatformTest : AndroidAppDriver() {
    @Test
    fun `settings persist across processes, and the selected language resets when the system's changes`() {
        launchWithSave()
        pressControls("Menu", "Settings", "Vibration", "Français")
        terminateApp()
        launchApp()
        assertContains(screenTexts, "Construire")
        assertNotNull(findControl("Plan du zoo"))
        assertFalse(session.screen.settings().haptics)

        val preferences = SettingsPreferences(application)
        preferences.writeSettings(PlayerSettings(Language.ENGLISH), systemLanguage = Language.ENGLISH)
        assertEquals(Language.FRENCH, preferences.readSettings(systemLanguage = Language.FRENCH).language)
    }

    @Test
    fun `a press performs haptic feedback unless vibration is off`() {
        launchWithSave()
        val decorView = shadowOf(activity.window.decorView)
        pressControls("Menu", "Settings")
        assertEquals(HapticFeedbackConstantsCompat.CLOCK_TICK, decorView.lastHapticFeedbackPerformed())
        pressControls("Vibration", "Close")
        buildGiftShop()
        assertEquals(HapticFeedbackConstantsCompat.CLOCK_TICK, decorView.lastHapticFeedbackPerformed())
        advanceTime(SECOND_MS)
        pressControls("Menu", "Settings", "Vibration", "Close", "Build", "Drinks stand", "Build")
        assertNotEquals(HapticFeedbackConstantsCompat.CLOCK_TICK, decorView.lastHapticFeedbackPerformed())
    }

    @Test
    fun `the day music plays, and turning music off abandons the audio focus`() {
        val writtenByteCounts = CopyOnWriteArrayList<Int>()
        ShadowAudioTrack.addAudioDataListener { _, samples, _ -> writtenByteCounts += samples.size }
        launchWithSave()
        waitUntil { writtenByteCounts.isNotEmpty() }
        val expectedByteCount = ASSET_DIRECTORY.resolve("sounds/music_day.wav").length() - WAV_HEADER_BYTES
        assertEquals(expectedByteCount, writtenByteCounts.first().toLong())

        val audioManager = shadowOf(application.getSystemService(AudioManager::class.java))
        pressControls("Menu", "Settings")
        assertNull(audioManager.lastAbandonedAudioFocusRequest)
        pressControls("Music")
        assertNotNull(audioManager.lastAbandonedAudioFocusRequest)
    }

    @Test
    fun `no coin flies when the system's animations are off`() {
        Settings.Global.putFloat(application.contentResolver, Settings.Global.ANIMATOR_DURATION_SCALE, 0f)
        launchWithSave()
        panIntoView(Picked.Shop(game.shops().first().id))
        waitUntil(100) { session.frame.plays(Cue.SALE) }
        assertEquals(0, session.frame.flyingCoins)
        assertFalse(session.screen.settings().reducedMotion)
    }

    @Test
    fun `a share request starts a chooser with its text`() {
        launchWithSave()
        dispatchAction(Action.Ask(HostRequest.Share("ZOO-1234")))
        val chooserIntent = shadowOf(activity).nextStartedActivity
        val sendIntent = IntentCompat.getParcelableExtra(chooserIntent, Intent.EXTRA_INTENT, Intent::class.java)!!
        assertEquals("ZOO-1234", sendIntent.getStringExtra(Intent.EXTRA_TEXT))
    }
}
