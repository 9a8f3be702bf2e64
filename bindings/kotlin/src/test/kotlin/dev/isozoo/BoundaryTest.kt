package dev.isozoo

import org.junit.jupiter.api.io.TempDir
import java.io.File
import java.nio.ByteBuffer
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertTrue

class BoundaryTest {
    @TempDir
    lateinit var directory: File

    @Test
    fun `a name keeps emoji and quotes, replaces a lone surrogate and rejects NUL`(): Unit =
        createStarterGame().use { game ->
            for ((input, expected) in listOf("Zoë 🦒 \"';" to "Zoë 🦒 \"';", "Bo 🦒".dropLast(1) to "Bo ?")) {
                game.perform(Command.RenameProfile(input))
                assertEquals(expected, game.status().name)
            }
            assertFailsWith<GameException.InvalidName> { game.perform(Command.RenameProfile("a\u0000b")) }
        }

    @Test
    fun `extreme numbers and undersized buffers throw typed errors`() = runStageTest { game, stage ->
        assertFailsWith<GameException.OutOfRange> { game.perform(Command.Invest(Long.MIN_VALUE)) }
        assertFailsWith<GameException.OutOfBounds> { game.perform(Command.Demolish(Int.MAX_VALUE, Int.MIN_VALUE)) }
        assertFailsWith<GameException.NotFound> { game.animal(-1) }
        assertFailsWith<GameException.OutOfRange> { game.advance(Moment(Long.MAX_VALUE)) }
        for (size in listOf(0, 95)) {
            assertFailsWith<GameException.OutOfRange> { drawStill(stage, ByteBuffer.allocateDirect(size)) }
        }
        val center = stage.center()
        stage.pinch(Float.NaN, 0f, Float.POSITIVE_INFINITY)
        stage.pan(Float.NaN, Float.MAX_VALUE)
        assertEquals(center, stage.center())
    }

    @Test
    fun `an imported save is recovered from its backup after corruption`() {
        val saveFile = directory.resolve("zoo.sqlite")
        val exportFile = directory.resolve("export")
        val checksum = createStarterGame().use { source ->
            source.perform(BUILD_GIFT_SHOP)
            source.exportSave(exportFile.path)
            source.checksum()
        }
        createStarterGame(saveFile.path).use { destination ->
            destination.importSave(exportFile.path)
            destination.shutDown()
        }
        saveFile.writeText("not a database")
        Game.load(saveFile.path).use { recovered ->
            assertTrue(Event.SaveRecovered in recovered.finishCatchUp().events)
            assertEquals(checksum, recovered.checksum())
        }
    }
}
