package dev.isozoo

import org.junit.jupiter.api.io.TempDir
import java.io.File
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue

class ExampleTest {
    @Test
    fun `the documented example creates a game and then reloads it`(@TempDir directory: File) {
        val path = directory.resolve("zoo.sqlite").path

        fun runExample(elapsedMs: Long) = buildList { play(path, { createMoment(elapsedMs) }, ::add) }

        assertEquals(listOf("Built for 100 coins"), runExample(0))
        val (awayMessage, errorMessage) = runExample(8 * HOUR_MS).takeLast(2)
        assertTrue(awayMessage.startsWith("You earned "), awayMessage)
        assertTrue(errorMessage.startsWith("TILE_OCCUPIED: "), errorMessage)
    }
}
