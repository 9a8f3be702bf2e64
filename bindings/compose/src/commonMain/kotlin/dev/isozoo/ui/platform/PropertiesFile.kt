package dev.isozoo.ui.platform

import java.io.File
import java.io.IOException
import java.nio.file.Files
import java.nio.file.StandardCopyOption
import java.util.Properties

/** Reads this file as Java properties, which are empty if it does not exist. Throws [IOException] if unreadable. */
fun File.readProperties(): Properties {
    val properties = Properties()
    if (!exists()) return properties
    try {
        reader().use(properties::load)
    } catch (error: IllegalArgumentException) {
        throw IOException("$path is not a properties file", error)
    }
    return properties
}

/** Atomically replaces this file with [entries] as Java properties. Throws [IOException] on failure. */
fun File.writeProperties(entries: Map<String, String>) {
    val properties = Properties()
    properties.putAll(entries)
    val temporaryFile = File("$path.tmp")
    temporaryFile.writer().use { properties.store(it, null) }
    Files.move(temporaryFile.toPath(), toPath(), StandardCopyOption.ATOMIC_MOVE)
}
