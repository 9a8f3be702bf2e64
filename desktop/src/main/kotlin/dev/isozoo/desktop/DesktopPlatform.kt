package dev.isozoo.desktop

import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.toComposeImageBitmap
import dev.isozoo.Language
import dev.isozoo.PlayerSettings
import dev.isozoo.chooseLanguage
import dev.isozoo.findSystemLanguage
import dev.isozoo.ui.game.GameHost
import dev.isozoo.ui.game.GameSession
import dev.isozoo.ui.platform.AudioPlayer
import dev.isozoo.ui.platform.Platform
import dev.isozoo.ui.platform.SystemActions
import dev.isozoo.ui.platform.logWarning
import dev.isozoo.ui.platform.readProperties
import dev.isozoo.ui.platform.writeProperties
import org.jetbrains.skia.Image
import java.io.File
import java.io.IOException
import java.util.Locale
import java.awt.Frame as AwtFrame

/**
 * The desktop's services for the game in [files].
 *
 * @param assetDirectory contains `atlas/` and `sounds/`.
 * @param fileChooser replaces the system's file dialog, if it is not null.
 */
internal class DesktopPlatform(
    private val files: SaveFiles,
    private val assetDirectory: File,
    override val audioPlayer: AudioPlayer = ClipAudioPlayer(assetDirectory.resolve("sounds")),
    private val systemLanguage: Language = findSystemLanguage(listOf(Locale.getDefault().toLanguageTag())),
    private val fileChooser: FileChooser? = null,
) : Platform {
    /** The message on screen that only the desktop has, or null. */
    var message: String? by mutableStateOf(null)

    /** The window that file dialogs are modal to. */
    var ownerWindow: AwtFrame? = null

    override val savePath: String = files.save.path

    override fun loadAtlasImage(): ImageBitmap {
        val pngBytes = assetDirectory.resolve("atlas/atlas@2x.png").readBytes()
        return Image.makeFromEncoded(pngBytes).use { it.toComposeImageBitmap() }
    }

    override fun readSettings(): PlayerSettings {
        val defaults = PlayerSettings(systemLanguage)
        val properties = try {
            files.settings.readProperties()
        } catch (error: IOException) {
            logWarning("The settings were not read from ${files.settings}", error)
            return defaults
        }

        fun readFlag(key: String): Boolean? = properties.getProperty(key)?.toBooleanStrictOrNull()

        fun readLanguage(key: String): Language? = Language.entries.find { it.name == properties.getProperty(key) }

        return defaults.copy(
            language = chooseLanguage(systemLanguage, readLanguage(LANGUAGE_KEY), readLanguage(SYSTEM_LANGUAGE_KEY)),
            muted = readFlag(MUTED_KEY) ?: defaults.muted,
            music = readFlag(MUSIC_KEY) ?: defaults.music,
            haptics = readFlag(HAPTICS_KEY) ?: defaults.haptics,
            reducedMotion = readFlag(REDUCED_MOTION_KEY) ?: defaults.reducedMotion,
        )
    }

    override fun writeSettings(settings: PlayerSettings) {
        if (settings == readSettings()) return
        val entries = mapOf(
            LANGUAGE_KEY to settings.language.name,
            SYSTEM_LANGUAGE_KEY to systemLanguage.name,
            MUTED_KEY to settings.muted.toString(),
            MUSIC_KEY to settings.music.toString(),
            HAPTICS_KEY to settings.haptics.toString(),
            REDUCED_MOTION_KEY to settings.reducedMotion.toString(),
        )
        try {
            files.settings.writeProperties(entries)
        } catch (error: IOException) {
            logWarning("The settings were not written to ${files.settings}", error)
        }
    }

    @Composable
    override fun rememberSystemActions(host: GameHost, session: GameSession): SystemActions = remember(session) {
        DesktopSystemActions(host, session, files, fileChooser ?: SystemFileChooser { ownerWindow }) { message = it }
    }
}

private const val LANGUAGE_KEY: String = "language"
private const val SYSTEM_LANGUAGE_KEY: String = "system_language"
private const val MUTED_KEY: String = "muted"
private const val MUSIC_KEY: String = "music"
private const val HAPTICS_KEY: String = "haptics"
private const val REDUCED_MOTION_KEY: String = "reduced_motion"
