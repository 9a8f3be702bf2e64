package dev.isozoo.ui

import androidx.compose.runtime.Recomposer
import androidx.compose.ui.graphics.asComposeCanvas
import androidx.compose.ui.unit.toSize
import com.sun.management.ThreadMXBean
import dev.isozoo.Ground
import dev.isozoo.ui.scene.MeshRenderer
import dev.isozoo.ui.scene.SpriteMesh
import dev.isozoo.ui.support.SECOND_MS
import dev.isozoo.ui.support.runAppTest
import org.jetbrains.skia.Paint
import org.jetbrains.skia.PaintFilterCanvas
import org.jetbrains.skia.Surface
import java.lang.management.ManagementFactory
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue

class FrameCostTest {
    /** Counts the draw calls that sample a texture, and draws nothing on [surface]. */
    private class CountingCanvas(surface: Surface) : PaintFilterCanvas(surface.canvas, unrollDrawable = false) {
        var texturedCallCount = 0

        override fun onFilter(paint: Paint): Boolean {
            if (paint.shader != null) texturedCallCount++
            return false
        }
    }

    private fun countRecompositions() = Recomposer.runningRecomposers.value.sumOf { it.changeCount }

    @Test
    fun `a frame causes no recomposition, even when the counter's text changes`() = runAppTest {
        launchWithSave()
        var counterChangeCount = 0
        waitUntil(50) {
            val initialHud = session.hud
            val initialCounterText = session.counterText
            val initialRecompositionCount = countRecompositions()
            advanceFrame(16)
            advanceFrame()
            if (session.hud === initialHud) {
                assertEquals(initialRecompositionCount, countRecompositions())
                if (session.counterText != initialCounterText) counterChangeCount++
            } else {
                // A new HUD recomposes. This frame lets that finish before the next measurement.
                advanceFrame()
            }
            advanceFrame()
            counterChangeCount == 3
        }
        val recompositionCountBeforePress = countRecompositions()
        pressControls("Menu")
        assertTrue(countRecompositions() > recompositionCountBeforePress)
    }

    @Test
    fun `a frame takes one draw call for each chunk and one for all sprites`() = runAppTest {
        launchWithSave()
        val viewportSize = rootNode.size
        Surface.makeRasterN32Premul(viewportSize.width, viewportSize.height).use { surface ->
            val canvas = CountingCanvas(surface)
            val renderer = MeshRenderer(host.atlas!!, session.stage)
            renderer.drawFrame(canvas.asComposeCanvas(), viewportSize.toSize(), session.frame)
            assertEquals(session.frame.chunkCount + 1, canvas.texturedCallCount)
        }
    }

    @Test
    fun `no frame runs while the app is in the background`() = runAppTest {
        launchWithSave()
        moveToBackground()
        mainClock.advanceTimeBy(100)
        val stoppedFrameCount = session.frameCount
        mainClock.advanceTimeBy(1000)
        assertEquals(stoppedFrameCount, session.frameCount)
        simulateAbsence(SECOND_MS)
        assertTrue(session.frameCount > stoppedFrameCount)
    }

    @Test
    fun `refilling a mesh allocates less than one byte per sprite`() = runAppTest {
        launchWithSave()
        val sprites = Ground().apply { draw(session.stage, session.frame.chunkId(0)) }.sprites
        val mesh = SpriteMesh().apply { setSprites(sprites, atlasScale = 2) }
        val threadBean = ManagementFactory.getThreadMXBean() as ThreadMXBean
        val initialBytes = threadBean.currentThreadAllocatedBytes
        repeat(100) { mesh.setSprites(sprites, atlasScale = 2) }
        assertTrue(threadBean.currentThreadAllocatedBytes - initialBytes < 100 * sprites.count)
    }
}
