package dev.isozoo.desktop

import androidx.compose.ui.window.application
import com.github.ajalt.clikt.core.CliktError
import com.github.ajalt.clikt.core.parse
import dev.isozoo.GameException
import dev.isozoo.Language
import dev.isozoo.getAppConstants
import dev.isozoo.ui.game.AppPhase
import dev.isozoo.ui.game.GameHost
import dev.isozoo.ui.platform.Clock
import dev.isozoo.ui.store.FakeStore
import dev.isozoo.ui.store.Store
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.runBlocking
import java.awt.AWTError
import java.awt.GraphicsEnvironment
import java.io.File
import java.io.IOException
import kotlin.system.exitProcess

/** Opens the game in a window. Exits with 1 and a message on standard error if it cannot start or cannot save. */
fun main(arguments: Array<String>) {
    val options = PlayOptions()
    try {
        options.parse(arguments)
        runGame(options)
    } catch (error: CliktError) {
        val output = if (error.printError) System.err else System.out
        output.println(options.getFormattedHelp(error))
        exitProcess(error.statusCode)
    } catch (error: IOException) {
        System.err.println("error: ${error.message}")
        exitProcess(1)
    }
    exitProcess(0)
}

private fun runGame(options: PlayOptions) {
    // On macOS, Quit then closes the window like its close button does, which saves.
    System.setProperty("apple.eawt.quitStrategy", "CLOSE_ALL_WINDOWS")
    System.setProperty("apple.awt.application.name", WINDOW_TITLE)
    checkDisplay()
    val saveFile = options.saveFile?.absoluteFile ?: createDataDirectory().resolve(getAppConstants().saveFileName)
    val files = SaveFiles(saveFile)
    files.checkDirectory()
    val clock = AdjustableClock(files.clock, options.skipDuration.inWholeMilliseconds, options.speed)
    val platform = DesktopPlatform(files, File(System.getProperty("isozoo.assets")))
    val host = runBlocking(Dispatchers.Main) { openGame(platform, clock, FakeStore(files.fakeStore)) }

    application(exitProcessOnExit = false) { GameWindow(host, platform, options, ::exitApplication) }

    try {
        runBlocking { host.session?.shutDown() }
    } catch (error: GameException) {
        throw IOException("cannot write ${files.save}: ${error.text(Language.ENGLISH)}", error)
    } finally {
        clock.close()
    }
}

/** Throws [IOException] if no window can be opened. */
private fun checkDisplay() {
    if (GraphicsEnvironment.isHeadless()) {
        throw IOException("there is no display: set DISPLAY, and use a JDK that is not headless")
    }
    try {
        GraphicsEnvironment.getLocalGraphicsEnvironment()
    } catch (error: AWTError) {
        throw IOException("cannot open the display: ${error.message}", error)
    } catch (error: UnsatisfiedLinkError) {
        throw IOException("cannot open the display: ${error.message}", error)
    }
}

/** Returns a host that has loaded the save or found none. Throws [IOException] if the save cannot be opened. */
internal suspend fun openGame(platform: DesktopPlatform, clock: Clock, store: Store): GameHost {
    val host = GameHost(platform, clock, Dispatchers.IO, store)
    host.awaitPhaseChange()
    val phase = host.phase
    if (phase is AppPhase.Failed) {
        throw IOException("cannot open ${platform.savePath}: ${phase.error.text(Language.ENGLISH)}", phase.error)
    }
    return host
}
