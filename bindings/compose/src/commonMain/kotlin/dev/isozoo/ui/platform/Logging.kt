package dev.isozoo.ui.platform

import java.util.logging.Level
import java.util.logging.Logger

/** Logs [message] and [error] at the warning level, to the `java.util.logging` logger named `isozoo`. */
fun logWarning(message: String, error: Throwable): Unit = Logger.getLogger("isozoo").log(Level.WARNING, message, error)
