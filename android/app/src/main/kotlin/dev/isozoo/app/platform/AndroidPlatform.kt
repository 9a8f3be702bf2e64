package dev.isozoo.app.platform

import android.app.ActivityManager
import android.content.Context
import android.graphics.ImageDecoder
import android.provider.Settings
import androidx.activity.compose.ReportDrawnWhen
import androidx.compose.runtime.Composable
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.asImageBitmap
import androidx.core.view.HapticFeedbackConstantsCompat
import androidx.core.view.ViewCompat
import dev.isozoo.Haptic
import dev.isozoo.Language
import dev.isozoo.PlayerSettings
import dev.isozoo.Reminder
import dev.isozoo.app.audio.AndroidAudioPlayer
import dev.isozoo.app.reminders.ReminderScheduler
import dev.isozoo.findSystemLanguage
import dev.isozoo.getAppConstants
import dev.isozoo.ui.game.GameHost
import dev.isozoo.ui.game.GameSession
import dev.isozoo.ui.platform.AudioPlayer
import dev.isozoo.ui.platform.Platform
import dev.isozoo.ui.platform.SystemActions
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.CoroutineScope

/** Android's implementation of what the shared UI requires from its operating system. */
class AndroidPlatform(
    private val context: Context,
    private val activityTracker: ActivityTracker,
    scope: CoroutineScope,
    private val ioDispatcher: CoroutineDispatcher,
) : Platform {
    private val settingsPreferences: SettingsPreferences = SettingsPreferences(context)
    private val reminderScheduler: ReminderScheduler = ReminderScheduler(context)

    override val audioPlayer: AudioPlayer = AndroidAudioPlayer(context, scope, ioDispatcher)

    // The backup rules in res/xml depend on this path.
    override val savePath: String get() = context.filesDir.resolve(getAppConstants().saveFileName).path
    override val areNotificationsAllowed: Boolean get() = reminderScheduler.areNotificationsAllowed

    private val systemLanguage: Language
        get() = findSystemLanguage(context.resources.configuration.locales.toLanguageTags().split(","))

    override val areAnimationsDisabled: Boolean
        get() = Settings.Global.getFloat(context.contentResolver, Settings.Global.ANIMATOR_DURATION_SCALE, 1f) == 0f

    override fun loadAtlasImage(): ImageBitmap {
        val isLowRamDevice = context.getSystemService(ActivityManager::class.java)?.isLowRamDevice == true
        val isLowDensity = context.resources.displayMetrics.density < MIN_DENSITY_FOR_2X_ATLAS
        val path = if (isLowRamDevice || isLowDensity) "atlas/atlas@1x.png" else "atlas/atlas@2x.png"
        // ImageDecoder prefers a hardware bitmap, which has no copy on the heap and is uploaded once.
        return ImageDecoder.decodeBitmap(ImageDecoder.createSource(context.assets, path)).asImageBitmap()
    }

    override fun readSettings(): PlayerSettings = settingsPreferences.readSettings(systemLanguage)

    override fun writeSettings(settings: PlayerSettings): Unit =
        settingsPreferences.writeSettings(settings, systemLanguage)

    // Feedback through a view respects the system's touch feedback setting, and needs no permission.
    override fun performHaptic(haptic: Haptic) {
        val feedbackConstant = when (haptic) {
            Haptic.STILL -> return
            Haptic.TICK -> HapticFeedbackConstantsCompat.CLOCK_TICK
            Haptic.THUD -> HapticFeedbackConstantsCompat.LONG_PRESS
            Haptic.SUCCESS -> HapticFeedbackConstantsCompat.CONFIRM
            Haptic.FAILURE -> HapticFeedbackConstantsCompat.REJECT
        }
        val activity = activityTracker.currentActivity ?: return
        ViewCompat.performHapticFeedback(activity.window.decorView, feedbackConstant)
    }

    override fun scheduleReminders(reminders: List<Reminder>, nowMs: Long, language: Language): Unit =
        reminderScheduler.scheduleReminders(reminders, nowMs, language)

    override fun cancelReminders(): Unit = reminderScheduler.cancelReminders()

    @Composable
    override fun rememberSystemActions(host: GameHost, session: GameSession): SystemActions {
        ReportDrawnWhen { session.frameCount > 0 }
        TimeZoneChangeEffect(session)
        return rememberAndroidSystemActions(host, session, ioDispatcher)
    }
}

private const val MIN_DENSITY_FOR_2X_ATLAS: Float = 1.5f
