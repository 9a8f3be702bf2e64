package dev.isozoo.desktop

import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.toPixelMap
import androidx.compose.ui.test.ExperimentalTestApi
import androidx.compose.ui.test.captureToImage
import androidx.compose.ui.test.onRoot
import dev.isozoo.Area
import dev.isozoo.Biome
import dev.isozoo.Command
import dev.isozoo.Position
import dev.isozoo.desktop.support.WindowDriver
import dev.isozoo.desktop.support.runGameTest
import dev.isozoo.ui.scene.MapRenderMode
import kotlin.math.abs
import kotlin.test.Test
import kotlin.test.assertTrue

@OptIn(ExperimentalTestApi::class)
class MapRenderingTest {
    private fun WindowDriver.captureScreenshot(mode: MapRenderMode): IntArray {
        renderMode = mode
        advanceFrames(2)
        return compose.onRoot().captureToImage().toPixelMap().buffer
    }

    /** Returns the fraction of pixels in which a color channel differs by more than [tolerance], from 0 to 1. */
    private fun computeDifference(first: IntArray, second: IntArray, tolerance: Float): Double {
        val differingCount = first.indices.count { index ->
            val firstColor = Color(first[index])
            val secondColor = Color(second[index])
            listOf(Color::red, Color::green, Color::blue).any { abs(it(firstColor) - it(secondColor)) > tolerance }
        }
        return differingCount.toDouble() / first.size
    }

    /** Asserts that the cached renderer draws what a new one does. */
    private fun WindowDriver.assertCacheIsCurrent() {
        val actual = captureScreenshot(MapRenderMode.CACHED)
        renderMode = MapRenderMode.SKIPPED
        advanceFrames(1)
        val difference = computeDifference(captureScreenshot(MapRenderMode.CACHED), actual, tolerance = 0.05f)
        assertTrue(difference < 0.0002, "$difference of the pixels differ")
    }

    @Test
    fun `the cached map matches the direct one apart from rounding to whole pixels`() = runGameTest {
        val direct = captureScreenshot(MapRenderMode.DIRECT)
        val cachedDifference = computeDifference(direct, captureScreenshot(MapRenderMode.CACHED), tolerance = 0.2f)
        val blankDifference = computeDifference(direct, captureScreenshot(MapRenderMode.SKIPPED), tolerance = 0.2f)
        assertTrue(cachedDifference < 0.02, "$cachedDifference of the pixels differ")
        assertTrue(blankDifference > 0.5, "$blankDifference of the pixels differ")
    }

    @Test
    fun `the cached map has no holes after a frame that was culled for a smaller viewport`() = runGameTest {
        session.stage.resize(10f, 10f, 1f)
        advanceFrames(1)
        renderMode = MapRenderMode.CACHED
        advanceFrames(2)
        session.stage.resize(412f, 892f, 1f)
        assertCacheIsCurrent()
    }

    @Test
    fun `the cached map is current after a pan, a zoom and an edit of the ground`() = runGameTest {
        renderMode = MapRenderMode.CACHED
        advanceFrames(2)
        session.stage.pan(-37.3f, 21.6f)
        assertCacheIsCurrent()
        session.stage.pinch(200f, 400f, 0.8f)
        assertCacheIsCurrent()
        game.perform(Command.BuildEnclosure(Area(Position(69, 121), Position(72, 124)), Biome.SAVANNA))
        assertCacheIsCurrent()
    }
}
