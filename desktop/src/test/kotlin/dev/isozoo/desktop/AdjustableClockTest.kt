package dev.isozoo.desktop

import dev.isozoo.desktop.support.withTemporaryDirectory
import java.io.File
import java.io.IOException
import kotlin.random.Random
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertTrue

class AdjustableClockTest {
    private var systemMs = 1_000_000L

    private fun createClock(directory: File, skipMs: Long = 0, speed: Int = 1) =
        AdjustableClock(directory.resolve("clock"), skipMs, speed) { systemMs }

    @Test
    fun `an unadjusted or unread clock writes no file`() = withTemporaryDirectory { directory ->
        createClock(directory).use { assertEquals(systemMs, it.wallMs) }
        createClock(directory, skipMs = 5_000).close()
        assertEquals(emptyList(), directory.list()!!.toList())
    }

    @Test
    fun `skips add up across restarts`() = withTemporaryDirectory { directory ->
        assertEquals(systemMs + 5_000, createClock(directory, skipMs = 5_000).wallMs)
        assertEquals(systemMs + 7_000, createClock(directory, skipMs = 2_000).wallMs)
        assertEquals(systemMs + 7_000, createClock(directory).wallMs)
    }

    @Test
    fun `speed applies while the clock is open and not after it is closed`() = withTemporaryDirectory { directory ->
        val startMs = systemMs
        createClock(directory, speed = 10).use { clock ->
            assertEquals(startMs, clock.wallMs)
            systemMs += 100
            assertEquals(startMs + 1_000, clock.wallMs)
        }
        systemMs += 500
        assertEquals(startMs + 1_500, createClock(directory).wallMs)
    }

    @Test
    fun `a restart without closing never returns an earlier time`() = withTemporaryDirectory { directory ->
        val clock = createClock(directory, speed = 168)
        val random = Random(1)
        repeat(100) {
            systemMs += random.nextLong(300)
            assertTrue(clock.wallMs <= createClock(directory).wallMs)
        }
    }

    @Test
    fun `a long pause at speed adds less than a minute`() = withTemporaryDirectory { directory ->
        val clock = createClock(directory, speed = 168)
        assertEquals(systemMs, clock.wallMs)
        systemMs += 3_600_000
        assertTrue(clock.wallMs - systemMs < 60_000)
    }

    @Test
    fun `an invalid offset file is an error that names the value`() = withTemporaryDirectory { directory ->
        directory.resolve("clock").writeText("offset_ms=soon")
        assertContains(assertFailsWith<IOException> { createClock(directory) }.message!!, "`soon`")
    }
}
