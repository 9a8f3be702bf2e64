package dev.isozoo.app.platform

import android.content.Context
import android.net.Uri
import dev.isozoo.AppText
import dev.isozoo.maxSaveBytes
import dev.isozoo.ui.game.GameHost
import dev.isozoo.ui.game.GameSession
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import java.io.File
import java.io.IOException
import java.io.InputStream
import java.io.OutputStream

/** Copies a save to or from a document URI, through a file in the cache directory because the core needs a path. */
internal class SaveTransfer(
    private val context: Context,
    private val host: GameHost,
    private val session: GameSession,
    private val ioDispatcher: CoroutineDispatcher,
) {
    // The path is fixed, so that an export completes if the process is killed while the picker is open.
    private val exportFile: File get() = context.cacheDir.resolve("export.sqlite")
    private val importFile: File get() = context.cacheDir.resolve("import.sqlite")

    /** Exports the game to the cache directory. Returns false on failure, which the core reports to the player. */
    suspend fun beginExport(): Boolean = withContext(ioDispatcher) {
        var isWritten = false
        exportFile.delete()
        session.callCore { isWritten = screen.exportSave(exportFile.path) }
        isWritten
    }

    /** Moves the file of [beginExport] to [destinationUri], which is null if the player canceled the picker. */
    fun finishExport(destinationUri: Uri?): Unit = launchTransfer(::exportFile, AppText.EXPORT_FAILED) { file ->
        if (destinationUri == null) return@launchTransfer
        val output = context.contentResolver.openOutputStream(destinationUri, WRITE_TRUNCATE_MODE)
            ?: throw IOException("cannot open $destinationUri for writing")
        output.use { file.inputStream().use { input -> input.copyTo(output) } }
    }

    /** Replaces the game with the save at [sourceUri], if the core accepts it. */
    fun importSave(sourceUri: Uri): Unit = launchTransfer(::importFile, AppText.IMPORT_FAILED) { file ->
        val input = context.contentResolver.openInputStream(sourceUri)
            ?: throw IOException("cannot open $sourceUri for reading")
        // One byte more than the maximum is enough for the core to reject an oversized document.
        input.use { file.outputStream().use { output -> input.copyAtMost(maxSaveBytes() + 1, output) } }
        session.callCore { screen.importSave(file.path) }
    }

    /** Runs [transfer] on [ioDispatcher] and then deletes its file. Shows [failureMessage] on an I/O error. */
    private fun launchTransfer(getCacheFile: () -> File, failureMessage: AppText, transfer: (File) -> Unit) {
        host.scope.launch {
            try {
                withContext(ioDispatcher) { getCacheFile().useAndDelete(transfer) }
            } catch (_: IOException) {
                host.showMessage(failureMessage)
            } catch (_: SecurityException) {
                host.showMessage(failureMessage)
            }
        }
    }
}

private fun File.useAndDelete(action: (File) -> Unit) {
    try {
        action(this)
    } finally {
        delete()
    }
}

/** Copies this stream to [output], stopping at its end or after [maxBytes] bytes. */
internal fun InputStream.copyAtMost(maxBytes: Long, output: OutputStream) {
    val buffer = ByteArray(DEFAULT_BUFFER_SIZE)
    var remainingBytes = maxBytes
    while (remainingBytes > 0) {
        val byteCount = read(buffer, 0, minOf(remainingBytes, buffer.size.toLong()).toInt())
        if (byteCount < 0) return
        output.write(buffer, 0, byteCount)
        remainingBytes -= byteCount
    }
}

private const val WRITE_TRUNCATE_MODE: String = "wt"
