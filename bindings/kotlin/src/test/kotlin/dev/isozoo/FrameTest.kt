package dev.isozoo

import com.sun.management.ThreadMXBean
import java.lang.management.ManagementFactory
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse
import kotlin.test.assertNotEquals
import kotlin.test.assertNotNull
import kotlin.test.assertTrue

class FrameTest {
    private val frame = Frame()
    private val atlas = atlasSprites()

    private val Sprites.indices get() = 0..<count

    private val Sprites.names get() = indices.map { atlas[atlasIndex(it)].name }

    private val Sprites.edges get() = indices.map { listOf(left(it), top(it), right(it), bottom(it)) }

    private val Frame.cues get() = buildList { forEachCue(::add) }

    @Test
    fun `a shop's sprite has the shop's screen and atlas bounds`() = runStageTest { game, stage ->
        val shop = Picked.Shop(game.shops().single { it.kind == ShopKind.FOOD }.id)
        frame.drawStill(stage)
        val index = frame.sprites.names.indexOf("shop/food/1")
        val source = assertNotNull(atlasSprite("shop/food/1"))
        val center = assertNotNull(stage.screenPoint(shop))
        with(frame.sprites) {
            assertEquals(center.x, (left(index) + right(index)) / 2, 0.01f)
            assertEquals(center.y, (top(index) + bottom(index)) / 2, 0.01f)
            assertEquals(
                listOf(source.x, source.y, source.x + source.width, source.y + source.height),
                listOf(sourceLeft(index), sourceTop(index), sourceRight(index), sourceBottom(index)),
            )
            assertEquals(frame.groundTint, tint(index))
            assertFailsWith<IndexOutOfBoundsException> { left(count) }
        }
        assertEquals(shop, stage.tap(center.x, center.y))
    }

    @Test
    fun `the header reflects the camera, the tool and the time of day`() = runStageTest { _, stage ->
        stage.resize(1170f, 2532f, density = 3f)
        stage.lookAt(Position(64, 110), zoom = 0.5f)
        frame.drawStill(stage)
        assertEquals(0.5f, frame.zoom)
        assertEquals(1.5f, frame.scale)
        assertEquals(Music.DAY, frame.music)
        val initialOffsetX = frame.offsetX
        val initialOffsetY = frame.offsetY
        val initialTint = frame.groundTint
        val initialBackground = frame.background
        val initialRevision = frame.ghostRevision

        stage.pan(30f, -20f)
        stage.setTool(Tool.Path)
        frame.draw(stage, START_MS + 12 * MINUTE_MS + 30 * SECOND_MS)
        assertEquals(initialOffsetX + 30, frame.offsetX, 0.1f)
        assertEquals(initialOffsetY - 20, frame.offsetY, 0.1f)
        assertNotEquals(initialRevision, frame.ghostRevision)
        assertEquals(Music.NIGHT, frame.music)
        assertNotEquals(initialTint, frame.groundTint)
        assertNotEquals(initialBackground, frame.background)
        val backgroundAlpha = frame.background ushr 24
        assertEquals(0xff, backgroundAlpha)
    }

    @Test
    fun `building a shop shows an effect and a label, and plays its cue once`() = runStageTest { game, stage ->
        frame.drawStill(stage)
        val initialNames = frame.sprites.names.toSet()
        val shop = Picked.Shop(assertNotNull(game.perform(BUILD_GIFT_SHOP).id))
        frame.draw(stage, START_MS + 16)
        assertContains(frame.cues, Cue.HAMMER)
        assertEquals(Haptic.THUD, frame.haptic)

        frame.draw(stage, START_MS + 200)
        assertFalse(frame.plays(Cue.HAMMER))
        assertTrue((frame.sprites.names - initialNames).any { it.startsWith("effect/") })
        assertEquals(1, frame.labelCount)
        assertEquals(SceneLabel.CONSTRUCTION, frame.label(0))
        val shopCenter = assertNotNull(stage.screenPoint(shop))
        assertEquals(shopCenter.x, frame.labelX(0), 16f)
        assertTrue(shopCenter.y - frame.labelY(0) in 0f..128f)
    }

    @Test
    fun `flyingCoins and shownFunds sum to the funds`() = runStageTest(coins = 5_000_000_000) { game, stage ->
        var hasCoinFlown = false
        var hasCoinLanded = false
        for (elapsedMs in 0..2 * MINUTE_MS step 100) {
            frame.draw(stage, START_MS + elapsedMs, uptimeMs = elapsedMs)
            assertEquals(game.status().coins, frame.shownFunds + frame.flyingCoins)
            if (frame.flyingCoins > 0) hasCoinFlown = true
            if (frame.plays(Cue.COIN_LAND) && frame.counterPulse > 0.5f) hasCoinLanded = true
        }
        assertTrue(hasCoinFlown)
        assertTrue(hasCoinLanded)
    }

    @Test
    fun `frames catch up after an absence, and report events and weather`() = runStageTest { game, stage ->
        frame.draw(stage, START_MS + 12 * HOUR_MS)
        assertTrue(frame.permille < 1000)
        while (frame.permille < 1000) frame.draw(stage, START_MS + 12 * HOUR_MS)
        assertEquals(stage.takeEvents().count { it !is Event.SaleMade } + 1, frame.news)
        assertEquals(12 * HOUR_MS, stage.takeAwayReport()?.awayMs)

        val rainFlags = (1..60).map { day ->
            frame.draw(stage, START_MS + 12 * HOUR_MS + day * 13 * MINUTE_MS)
            assertEquals(game.status().weather == Weather.RAIN, frame.isRaining)
            frame.isRaining
        }
        assertEquals(setOf(false, true), rainFlags.toSet())
    }

    @Test
    fun `laying a path changes one chunk's revision`() = runStageTest { game, stage ->
        fun drawChunkRevisions(): Map<Int, Int> {
            frame.drawStill(stage)
            return (0..<frame.chunkCount).associate { frame.chunkId(it) to frame.chunkRevision(it) }
        }
        val initialRevisions = drawChunkRevisions()
        game.perform(Command.LayPath(listOf(Position(66, 121), Position(66, 122))))
        val chunkId = drawChunkRevisions().filter { (id, revision) -> initialRevisions[id] != revision }.keys.single()

        val undersizedGround = Ground(capacity = 0).apply { draw(stage, chunkId) }
        val oversizedGround = Ground(capacity = 1024 * 1024).apply { draw(stage, chunkId) }
        assertTrue(undersizedGround.sprites.names.any { it.startsWith("path/") })
        assertEquals(oversizedGround.sprites.edges, undersizedGround.sprites.edges)
    }

    @Test
    fun `an undersized buffer grows without losing cues or sprites`() = runStageTest { _, stage ->
        val undersizedFrame = Frame(capacity = 0)
        stage.play(Cue.WIN)
        undersizedFrame.draw(stage, START_MS + 16)
        frame.drawStill(stage)
        assertEquals(listOf(Cue.WIN), undersizedFrame.cues)
        assertTrue(undersizedFrame.sprites.count > 0)
        assertEquals(frame.sprites.edges, undersizedFrame.sprites.edges)
    }

    @Test
    fun `a negative wallMs throws instead of growing the buffer`() = runStageTest { _, stage ->
        assertEquals("wall_ms", assertFailsWith<GameException.OutOfRange> { frame.draw(stage, -5) }.argument)
    }

    @Test
    fun `a frame allocates less than one byte per sprite`() = runStageTest { _, stage ->
        stage.resize(4000f, 4000f, density = 1f)
        stage.lookAt(Position(64, 100), zoom = 0.5f)
        val threadBean = ManagementFactory.getThreadMXBean() as ThreadMXBean
        var blackhole = 0.0

        // The minimum of 5 frames, because the first frame loads classes.
        val allocatedBytes = (1..5).minOf { frameNumber ->
            val initialBytes = threadBean.currentThreadAllocatedBytes
            frame.draw(stage, START_MS + 16 * frameNumber)
            with(frame.sprites) {
                for (index in 0..<count) blackhole += left(index) + sourceTop(index) + tint(index)
            }
            for (index in 0..<frame.chunkCount) blackhole += frame.chunkRevision(index)
            frame.forEachCue { blackhole += it.ordinal }
            threadBean.currentThreadAllocatedBytes - initialBytes
        }
        assertTrue(allocatedBytes < frame.sprites.count, "$allocatedBytes bytes for ${frame.sprites.count} sprites")
    }
}
