package dev.isozoo.app.platform

import android.content.Context
import android.content.SharedPreferences
import androidx.core.content.edit
import dev.isozoo.Language
import dev.isozoo.PlayerSettings
import dev.isozoo.chooseLanguage

/** Persists the player's settings. The backup rules in res/xml depend on the preferences' name. */
internal class SettingsPreferences(context: Context) {
    private val preferences: SharedPreferences by lazy {
        context.getSharedPreferences("settings", Context.MODE_PRIVATE)
    }

    /** Returns the stored settings. The stored language applies only if [systemLanguage] has not changed since. */
    fun readSettings(systemLanguage: Language): PlayerSettings = with(preferences) {
        val defaults = PlayerSettings(systemLanguage)
        PlayerSettings(
            language = chooseLanguage(systemLanguage, readLanguage(KEY_LANGUAGE), readLanguage(KEY_SYSTEM_LANGUAGE)),
            muted = getBoolean(KEY_MUTED, defaults.muted),
            music = getBoolean(KEY_MUSIC, defaults.music),
            haptics = getBoolean(KEY_HAPTICS, defaults.haptics),
            reducedMotion = getBoolean(KEY_REDUCED_MOTION, defaults.reducedMotion),
            notifications = getBoolean(KEY_NOTIFICATIONS, defaults.notifications),
        )
    }

    /** Stores [settings] asynchronously, with the [systemLanguage] at the time of writing. */
    fun writeSettings(settings: PlayerSettings, systemLanguage: Language): Unit = preferences.edit {
        putString(KEY_LANGUAGE, settings.language.name)
        putString(KEY_SYSTEM_LANGUAGE, systemLanguage.name)
        putBoolean(KEY_MUTED, settings.muted)
        putBoolean(KEY_MUSIC, settings.music)
        putBoolean(KEY_HAPTICS, settings.haptics)
        putBoolean(KEY_REDUCED_MOTION, settings.reducedMotion)
        putBoolean(KEY_NOTIFICATIONS, settings.notifications)
    }

    private fun readLanguage(key: String): Language? =
        Language.entries.find { it.name == preferences.getString(key, null) }
}

private const val KEY_LANGUAGE: String = "language"
private const val KEY_SYSTEM_LANGUAGE: String = "system_language"
private const val KEY_MUTED: String = "muted"
private const val KEY_MUSIC: String = "music"
private const val KEY_HAPTICS: String = "haptics"
private const val KEY_REDUCED_MOTION: String = "reduced_motion"
private const val KEY_NOTIFICATIONS: String = "notifications"
