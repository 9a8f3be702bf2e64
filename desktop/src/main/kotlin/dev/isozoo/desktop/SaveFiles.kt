package dev.isozoo.desktop

import java.io.File
import java.io.IOException

/** The [save], and the files that the desktop app keeps beside it. */
internal class SaveFiles(val save: File) {
    val settings: File = File("$save.settings")
    val fakeStore: File = File("$save.fake-store")
    val clock: File = File("$save.clock")

    /** Throws [IOException] unless the directory of [save] exists and is writable. */
    fun checkDirectory() {
        val directory: File? = save.absoluteFile.parentFile
        if (save.isDirectory) throw IOException("cannot open $save: it is a directory")
        if (directory == null || !directory.isDirectory) throw IOException("cannot open $save: no directory $directory")
        if (!directory.canWrite()) throw IOException("cannot open $save: the directory $directory is not writable")
    }

    /** Returns whether [file] is the open save or one of its SQLite sidecar files. */
    fun isOpenDatabaseFile(file: File): Boolean =
        listOf("", "-wal", "-shm").any { suffix -> File("$save$suffix").canonicalFile == file.canonicalFile }
}

/** Returns the user's data directory for the game, after creating it. Throws [IOException] if that fails. */
internal fun createDataDirectory(): File {
    val homeDirectory = File(System.getenv("HOME") ?: System.getProperty("user.home"))
    val directory = getDataDirectory(System.getProperty("os.name"), homeDirectory, System.getenv("XDG_DATA_HOME"))
    if (!directory.isDirectory && !directory.mkdirs()) throw IOException("cannot create the directory $directory")
    return directory
}

/** Returns the game's data directory by the convention of [osName]. A relative [xdgDataHome] is ignored. */
internal fun getDataDirectory(osName: String, homeDirectory: File, xdgDataHome: String?): File {
    val baseDirectory = when {
        osName.startsWith("Mac") -> homeDirectory.resolve("Library/Application Support")
        xdgDataHome != null && File(xdgDataHome).isAbsolute -> File(xdgDataHome)
        else -> homeDirectory.resolve(".local/share")
    }
    return baseDirectory.resolve("isozoo")
}
