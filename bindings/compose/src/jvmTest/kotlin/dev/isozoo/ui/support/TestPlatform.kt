package dev.isozoo.ui.support

import androidx.compose.runtime.Composable
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.toComposeImageBitmap
import dev.isozoo.Frame
import dev.isozoo.Language
import dev.isozoo.PlayerSettings
import dev.isozoo.ui.game.GameHost
import dev.isozoo.ui.game.GameSession
import dev.isozoo.ui.platform.AudioPlayer
import dev.isozoo.ui.platform.Platform
import dev.isozoo.ui.platform.SystemActions
import org.jetbrains.skia.Image
import java.util.concurrent.CopyOnWriteArrayList
import kotlin.test.fail

/** Decoded once for all tests. */
private val atlasImage: ImageBitmap by lazy {
    Image.makeFromEncoded(ASSET_DIRECTORY.resolve("atlas/atlas@2x.png").readBytes()).toComposeImageBitmap()
}

/** A silent platform that keeps its settings in memory, and records shared texts. */
class TestPlatform(override val savePath: String) : Platform {
    private var storedSettings = PlayerSettings(Language.ENGLISH)

    val sharedTexts = CopyOnWriteArrayList<String>()

    override val audioPlayer = object : AudioPlayer {
        override fun applySettings(settings: PlayerSettings) = Unit

        override fun start() = Unit

        override fun stop() = Unit

        override fun playFrame(frame: Frame) = Unit
    }

    private val systemActions = object : SystemActions {
        override fun shareText(text: String) {
            sharedTexts += text
        }

        override suspend fun exportSave() = fail("unexpected call to exportSave")

        override suspend fun importSave() = fail("unexpected call to importSave")

        override fun requestNotificationPermission() = fail("unexpected call to requestNotificationPermission")
    }

    override fun loadAtlasImage() = atlasImage

    override fun readSettings() = storedSettings

    override fun writeSettings(settings: PlayerSettings) {
        storedSettings = settings
    }

    @Composable
    override fun rememberSystemActions(host: GameHost, session: GameSession): SystemActions = systemActions
}
