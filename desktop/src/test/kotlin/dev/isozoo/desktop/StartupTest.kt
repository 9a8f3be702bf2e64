package dev.isozoo.desktop

import dev.isozoo.desktop.support.assetDirectory
import dev.isozoo.desktop.support.withTemporaryDirectory
import dev.isozoo.ui.store.FakeStore
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.runBlocking
import java.io.IOException
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith

class StartupTest {
    /** Runs the app in a new process that has no display, and returns it after it has exited. */
    private fun runWithoutDisplay(vararg arguments: String): Process {
        val java = ProcessHandle.current().info().command().get()
        val javaOptions = listOf("-Djava.awt.headless=true", "-cp", System.getProperty("java.class.path"))
        val process = ProcessBuilder(listOf(java) + javaOptions + "dev.isozoo.desktop.MainKt" + arguments).start()
        return process.onExit().get()
    }

    @Test
    fun `with no display the app prints an error and creates no file`() = withTemporaryDirectory { directory ->
        val process = runWithoutDisplay("--save", directory.resolve("zoo.sqlite").path, "--skip", "8h")
        assertEquals(1, process.exitValue())
        assertContains(process.errorReader().readText(), "error: there is no display")
        assertEquals(emptyList(), directory.list()!!.toList())
    }

    @Test
    fun `a negative skip is an error that names the option`() {
        val process = runWithoutDisplay("--skip=-8h")
        assertEquals(1, process.exitValue())
        assertContains(process.errorReader().readText(), "--skip: -8h is not a duration")
    }

    @Test
    fun `a file that is not a save is an error and is left unchanged`() = withTemporaryDirectory { directory ->
        val files = SaveFiles(directory.resolve("notes.txt"))
        files.save.writeText("Buy more hay")
        val clock = AdjustableClock(files.clock, skipMs = 1_000, speed = 1)
        val error = assertFailsWith<IOException> {
            runBlocking(Dispatchers.Main) {
                openGame(DesktopPlatform(files, assetDirectory), clock, FakeStore(files.fakeStore))
            }
        }
        assertContains(error.message!!, "cannot open ${files.save}")
        assertEquals(listOf("notes.txt"), directory.list()!!.toList())
        assertEquals("Buy more hay", files.save.readText())
    }
}
