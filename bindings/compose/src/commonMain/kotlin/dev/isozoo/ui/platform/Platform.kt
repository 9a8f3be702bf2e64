package dev.isozoo.ui.platform

import androidx.compose.runtime.Composable
import androidx.compose.ui.graphics.ImageBitmap
import dev.isozoo.Haptic
import dev.isozoo.Language
import dev.isozoo.PlayerSettings
import dev.isozoo.Reminder
import dev.isozoo.ui.game.GameHost
import dev.isozoo.ui.game.GameSession

/** The services that the UI needs from the operating system. Members are called on the main thread unless noted. */
interface Platform {
    /** The path of the save file, which need not exist yet. */
    val savePath: String

    /** Plays the cues, the music and the rain. */
    val audioPlayer: AudioPlayer

    /** Whether the system's accessibility settings disable animations. */
    val areAnimationsDisabled: Boolean get() = false

    /** Whether the app may post notifications. */
    val areNotificationsAllowed: Boolean get() = false

    /** Decodes `atlas@1x.png` or `atlas@2x.png`. Called on a background thread. */
    fun loadAtlasImage(): ImageBitmap

    /** Returns the stored settings, or the defaults. Called on any thread. */
    fun readSettings(): PlayerSettings

    /** Stores [settings] for the next launch. */
    fun writeSettings(settings: PlayerSettings)

    /** Plays [haptic]. Called after each frame while haptics are enabled. */
    fun performHaptic(haptic: Haptic) {}

    /** Schedules [reminders] as notifications. [nowMs] is the current Unix time in milliseconds. */
    fun scheduleReminders(reminders: List<Reminder>, nowMs: Long, language: Language) {}

    /** Cancels the scheduled reminders and removes the posted ones. */
    fun cancelReminders() {}

    /** Returns the system dialogs for [session]. It stays in the composition for as long as [session] is shown. */
    @Composable
    fun rememberSystemActions(host: GameHost, session: GameSession): SystemActions
}

/** The core's requests that need a system dialog. An implementation reports its own failures to the player. */
interface SystemActions {
    /** Lets the player send [text] to another app. */
    fun shareText(text: String)

    /** Asks for a destination and writes a copy of the save there. */
    suspend fun exportSave()

    /** Asks for a file and replaces the game with it. */
    suspend fun importSave()

    /** Asks for permission to post notifications, and calls [GameSession.disableReminders] if it is denied. */
    fun requestNotificationPermission()
}
