package dev.isozoo

import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue

class LogTest {
    @Test
    fun `a purchase logs one line`(): Unit = createStarterGame().use { game ->
        val line = captureLog(LogLevel.INFO) { game.perform(BUILD_GIFT_SHOP) }.single()
        assertTrue(line.startsWith("building 100 from zoo_funds to builders"), line)
        assertEquals(emptyList(), takeLog())
    }

    @Test
    fun `each sale logs one line at the debug level only`(): Unit = createStarterGame().use { game ->
        val infoLines = captureLog(LogLevel.INFO) { game.advance(createMoment(5 * MINUTE_MS)) }
        val initialSaleCount = game.stat(Stat.SALES)
        val debugLines = captureLog(LogLevel.DEBUG) { game.advance(createMoment(10 * MINUTE_MS)) }
        assertTrue(initialSaleCount > 0)
        assertEquals(0, infoLines.count { it.startsWith("sales ") })
        assertEquals(game.stat(Stat.SALES) - initialSaleCount, debugLines.count { it.startsWith("sales ") }.toLong())
    }
}
