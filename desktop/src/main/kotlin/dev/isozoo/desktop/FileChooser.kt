package dev.isozoo.desktop

import java.awt.EventQueue
import java.awt.FileDialog
import java.io.File
import java.awt.Frame as AwtFrame

/** Asks the player for a file. Each function blocks a background thread, and returns null if the player cancels. */
internal interface FileChooser {
    fun chooseDestination(title: String, suggestedName: String): File?

    fun chooseSource(title: String): File?
}

/** Uses the system's file dialog, which is modal to the result of [getOwnerWindow]. */
internal class SystemFileChooser(private val getOwnerWindow: () -> AwtFrame?) : FileChooser {
    override fun chooseDestination(title: String, suggestedName: String): File? =
        showDialog(title, FileDialog.SAVE, suggestedName)

    override fun chooseSource(title: String): File? = showDialog(title, FileDialog.LOAD, initialName = null)

    private fun showDialog(title: String, mode: Int, initialName: String?): File? {
        var selectedFile: File? = null
        EventQueue.invokeAndWait {
            val dialog = FileDialog(getOwnerWindow(), title, mode)
            dialog.file = initialName
            dialog.isVisible = true
            // `dialog.files` omits a typed name in the X11 dialog that is used without GTK.
            selectedFile = dialog.file?.let { name -> File(dialog.directory, name) }
            dialog.dispose()
        }
        return selectedFile
    }
}
