package dev.isozoo

import org.junit.jupiter.api.io.TempDir
import java.io.File
import java.util.concurrent.CompletableFuture
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertNotNull
import kotlin.test.assertTrue

class SaveTest {
    @TempDir
    lateinit var directory: File

    private val path get() = directory.resolve("zoo d'été.sqlite").path

    /** Returns the checksum after [elapsedMs] of a game that is never saved or reloaded. */
    private fun computeReferenceChecksum(elapsedMs: Long) = createStarterGame().use { game ->
        game.perform(BUILD_GIFT_SHOP)
        game.advance(createMoment(elapsedMs))
        game.checksum()
    }

    @Test
    fun `an 8-hour absence is caught up in slices to the reference checksum`() {
        val savedCoins = createStarterGame(path).use { game ->
            game.perform(BUILD_GIFT_SHOP)
            game.advance(createMoment(5 * MINUTE_MS))
            game.status().coins.also { game.shutDown() }
        }
        val returnMs = 5 * MINUTE_MS + 8 * HOUR_MS
        Game.load(path).use { game ->
            val slices = mutableListOf(game.advanceSlice(createMoment(returnMs)))
            assertFailsWith<GameException.CatchingUp> { game.perform(Command.SetTicketPrice(1)) }
            while (!slices.last().caughtUp) slices += game.advanceSlice(createMoment(returnMs))

            val progress = slices.map { it.permille }
            assertEquals(progress.sorted(), progress)
            assertTrue(progress.first() < 1000)
            assertEquals(1000, progress.last())
            val away = assertNotNull(slices.last().away)
            assertEquals(8 * HOUR_MS, away.awayMs)
            assertTrue(away.earned > 0)
            assertEquals(savedCoins + away.earned, game.status().coins)
            assertEquals(computeReferenceChecksum(returnMs), game.checksum())
        }
    }

    @Test
    fun `a command persists without shutDown`() {
        val id = createStarterGame(path).use { assertNotNull(it.perform(BUILD_GIFT_SHOP).id) }
        Game.load(path).use { assertEquals(ShopKind.GIFTS, it.shop(id).kind) }
    }

    @Test
    fun `after shutDown a query throws Closed and create throws SaveExists`(): Unit =
        createStarterGame(path).use { game ->
            game.shutDown()
            assertFailsWith<GameException.Closed> { game.status() }
            assertEquals(path, assertFailsWith<GameException.SaveExists> { createStarterGame(path) }.path)
        }

    @Test
    fun `audits during a catch-up on another thread do not change its result`(): Unit =
        createStarterGame(path).use { game ->
            game.perform(BUILD_GIFT_SHOP)
            val catchUp = CompletableFuture.supplyAsync { game.advance(createMoment(8 * HOUR_MS)) }
            do game.audit() while (!catchUp.isDone)
            assertTrue(catchUp.get().caughtUp)
            assertEquals(computeReferenceChecksum(8 * HOUR_MS), game.checksum())
        }

    @Test
    fun `setting the wall clock forward earns nothing when uptime is given`() {
        fun createClockSample(wallOffsetMs: Long, uptimeMs: Long) =
            Moment(START_MS + wallOffsetMs, "Europe/Paris", uptimeMs, boot = "12")
        Game.create(null, NewGame(seed = 7, name = "Ada"), createClockSample(0, 0)).use { game ->
            assertEquals(2 * MINUTE_MS, game.advance(createClockSample(8 * HOUR_MS, 2 * MINUTE_MS)).away?.awayMs)
        }
    }
}
