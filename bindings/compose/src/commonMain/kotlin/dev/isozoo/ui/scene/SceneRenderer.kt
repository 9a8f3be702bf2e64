package dev.isozoo.ui.scene

import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Canvas
import androidx.compose.ui.graphics.drawscope.translate
import androidx.compose.ui.graphics.withSave
import dev.isozoo.Frame
import dev.isozoo.Ground
import dev.isozoo.Stage
import dev.isozoo.ui.design.Atlas

/** Draws the background, the ground and the sprites of frames. */
internal fun interface SceneRenderer {
    /** Draws [frame] over all of [canvas], whose size in pixels is [viewportSize]. */
    fun drawFrame(canvas: Canvas, viewportSize: Size, frame: Frame)
}

/** Returns the renderer for [MapRenderMode.CACHED]. */
internal expect fun createCachingRenderer(atlas: Atlas, stage: Stage): SceneRenderer

/** Draws one mesh for each visible ground chunk, and one for all the other sprites. */
internal class MeshRenderer(private val atlas: Atlas, private val stage: Stage) : SceneRenderer {
    private class Chunk(var revision: Int?, val mesh: SpriteMesh)

    private val chunksById: HashMap<Int, Chunk> = HashMap()
    private val ground: Ground = Ground()
    private val spriteMesh: SpriteMesh = SpriteMesh()
    private val groundPaint: MeshPaint = MeshPaint(atlas.image)
    private val spritePaint: MeshPaint = MeshPaint(atlas.image)
    private var groundTint: Int = OPAQUE_WHITE

    override fun drawFrame(canvas: Canvas, viewportSize: Size, frame: Frame) {
        drawGroundLayer(canvas, frame)
        spriteMesh.setSprites(frame.sprites, atlas.scale)
        spriteMesh.draw(canvas, spritePaint)
    }

    /** Draws the background and the ground chunks of [frame]. */
    fun drawGroundLayer(canvas: Canvas, frame: Frame) {
        canvas.fillColor(frame.background)
        if (groundTint != frame.groundTint) {
            groundTint = frame.groundTint
            groundPaint.setTint(groundTint)
        }
        canvas.withSave {
            canvas.translate(frame.offsetX, frame.offsetY)
            canvas.scale(frame.scale, frame.scale)
            for (chunkIndex in 0..<frame.chunkCount) {
                val mesh = getChunkMesh(frame.chunkId(chunkIndex), frame.chunkRevision(chunkIndex))
                mesh.draw(canvas, groundPaint)
            }
        }
    }

    private fun getChunkMesh(chunkId: Int, revision: Int): SpriteMesh {
        val chunk = chunksById.getOrPut(chunkId) { Chunk(revision = null, SpriteMesh()) }
        if (chunk.revision != revision) {
            ground.draw(stage, chunkId)
            chunk.mesh.setSprites(ground.sprites, atlas.scale)
            chunk.revision = revision
        }
        return chunk.mesh
    }
}

/** The tint, as `0xAARRGGBB`, that leaves a sprite unchanged. */
internal const val OPAQUE_WHITE: Int = 0xFFFFFFFF.toInt()
