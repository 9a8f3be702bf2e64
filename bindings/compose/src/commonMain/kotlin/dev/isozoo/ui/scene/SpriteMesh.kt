package dev.isozoo.ui.scene

import androidx.compose.ui.graphics.Canvas
import androidx.compose.ui.graphics.ImageBitmap
import dev.isozoo.Sprites

/** Sprites as textured quads. The arrays are reused, so they can be longer than the quads that they hold. */
internal class SpriteMesh {
    var positions: FloatArray = FloatArray(0)
        private set
    var textureCoordinates: FloatArray = FloatArray(0)
        private set
    var vertexColors: IntArray = IntArray(0)
        private set
    private var quadCount: Int = 0

    /** Replaces the quads with [sprites], for an atlas image that is [atlasScale] times the size of the 1x one. */
    fun setSprites(sprites: Sprites, atlasScale: Int) {
        quadCount = sprites.count
        if (positions.size < quadCount * FLOATS_PER_QUAD) allocateArrays(quadCount + quadCount / 2)
        val scale = atlasScale.toFloat()
        for (index in 0..<quadCount) {
            positions.setQuad(
                index,
                sprites.left(index),
                sprites.top(index),
                sprites.right(index),
                sprites.bottom(index),
            )
            textureCoordinates.setQuad(
                index,
                sprites.sourceLeft(index) * scale,
                sprites.sourceTop(index) * scale,
                sprites.sourceRight(index) * scale,
                sprites.sourceBottom(index) * scale,
            )
            val firstVertex = index * VERTICES_PER_QUAD
            vertexColors.fill(sprites.tint(index), firstVertex, firstVertex + VERTICES_PER_QUAD)
        }
    }

    fun draw(canvas: Canvas, paint: MeshPaint) {
        for (firstQuad in 0..<quadCount step MAX_BATCH_QUADS) {
            paint.drawQuads(canvas, this, firstQuad, minOf(MAX_BATCH_QUADS, quadCount - firstQuad))
        }
    }

    private fun allocateArrays(quadCapacity: Int) {
        positions = FloatArray(quadCapacity * FLOATS_PER_QUAD)
        textureCoordinates = FloatArray(quadCapacity * FLOATS_PER_QUAD)
        // Twice the length that is read: some Android versions check it against the float count.
        vertexColors = IntArray(quadCapacity * FLOATS_PER_QUAD)
    }

    /** Writes the corners clockwise from the top left. */
    private fun FloatArray.setQuad(quadIndex: Int, left: Float, top: Float, right: Float, bottom: Float) {
        val offset = quadIndex * FLOATS_PER_QUAD
        this[offset] = left
        this[offset + 1] = top
        this[offset + 2] = right
        this[offset + 3] = top
        this[offset + 4] = right
        this[offset + 5] = bottom
        this[offset + 6] = left
        this[offset + 7] = bottom
    }
}

/** Draws quads that are textured from [image], with bilinear sampling and no antialiasing, which would show seams. */
internal expect class MeshPaint(image: ImageBitmap) {
    /** Multiplies all later drawing by [argb]. */
    fun setTint(argb: Int)

    /** Draws [quadCount] quads of [mesh] from the index [firstQuad]. [quadCount] is at most one batch. */
    fun drawQuads(canvas: Canvas, mesh: SpriteMesh, firstQuad: Int, quadCount: Int)
}

/** Fills the clip area with [argb]. */
internal expect fun Canvas.fillColor(argb: Int)

internal const val VERTICES_PER_QUAD: Int = 4
internal const val FLOATS_PER_QUAD: Int = VERTICES_PER_QUAD * 2
internal const val INDICES_PER_QUAD: Int = 6

/** The most quads whose vertices a signed 16-bit index can address. */
private const val MAX_BATCH_QUADS: Int = 8192
private val QUAD_TRIANGLE_CORNERS: IntArray = intArrayOf(0, 1, 2, 0, 2, 3)

/** The triangle indices of a full batch. */
internal val BATCH_INDICES: ShortArray = ShortArray(MAX_BATCH_QUADS * INDICES_PER_QUAD) { index ->
    val firstVertex = index / INDICES_PER_QUAD * VERTICES_PER_QUAD
    val corner = QUAD_TRIANGLE_CORNERS[index % INDICES_PER_QUAD]
    (firstVertex + corner).toShort()
}
