package dev.isozoo.desktop

import dev.isozoo.AppText
import dev.isozoo.Language
import dev.isozoo.ui.game.GameHost
import dev.isozoo.ui.game.GameSession
import dev.isozoo.ui.platform.SystemActions
import dev.isozoo.ui.platform.logWarning
import dev.isozoo.ui.selectText
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.withContext
import java.awt.Toolkit
import java.awt.datatransfer.StringSelection
import java.io.File
import java.io.IOException
import java.nio.file.Files
import java.nio.file.StandardCopyOption
import java.time.LocalDateTime
import java.time.format.DateTimeFormatter

/** Executes the requests of [session] with the clipboard and with [fileChooser]. [onMessage] shows a text. */
internal class DesktopSystemActions(
    private val host: GameHost,
    private val session: GameSession,
    private val files: SaveFiles,
    private val fileChooser: FileChooser,
    private val onMessage: (String) -> Unit,
) : SystemActions {
    private val language: Language get() = host.settings.language

    override fun shareText(text: String) {
        Toolkit.getDefaultToolkit().systemClipboard.setContents(StringSelection(text), null)
        showMessage("Copied to the clipboard.", "Copié dans le presse-papiers.")
    }

    override suspend fun exportSave() {
        val title = language.selectText("Export the game", "Exporter la partie")
        val timestamp = LocalDateTime.now().format(DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss"))
        val destination = withContext(Dispatchers.IO) { fileChooser.chooseDestination(title, "zoo-$timestamp.sqlite") }
        if (destination == null) return
        try {
            val isWritten = withContext(Dispatchers.IO) { writeExport(destination) }
            if (isWritten) showMessage("Exported to $destination", "Partie exportée vers $destination")
        } catch (error: IOException) {
            logWarning("The export to $destination failed", error)
            host.showMessage(AppText.EXPORT_FAILED)
        }
    }

    override suspend fun importSave() {
        val title = language.selectText("Import a game", "Importer une partie")
        withContext(Dispatchers.IO) {
            val source = fileChooser.chooseSource(title)
            if (source != null) session.callCore { screen.importSave(source.path) }
        }
    }

    override fun requestNotificationPermission() {
        host.applySettings(session, host.settings.copy(notifications = false))
        showMessage("Reminders are only available on phones.", "Les rappels n’existent que sur téléphone.")
    }

    /** Replaces [destination] atomically. Returns false if the core failed, which it then shows to the player. */
    private fun writeExport(destination: File): Boolean {
        if (files.isOpenDatabaseFile(destination)) throw IOException("$destination is the open save")
        val temporaryDirectory = Files.createTempDirectory(destination.absoluteFile.parentFile.toPath(), ".isozoo")
        try {
            val temporaryPath = temporaryDirectory.resolve("export.sqlite")
            var isWritten = false
            session.callCore { isWritten = screen.exportSave(temporaryPath.toString()) }
            if (isWritten) Files.move(temporaryPath, destination.toPath(), StandardCopyOption.ATOMIC_MOVE)
            return isWritten
        } finally {
            temporaryDirectory.toFile().deleteRecursively()
        }
    }

    private fun showMessage(english: String, french: String): Unit = onMessage(language.selectText(english, french))
}
