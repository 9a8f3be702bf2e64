package dev.isozoo.ui.scene

import androidx.compose.ui.graphics.Canvas
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.asSkiaBitmap
import androidx.compose.ui.graphics.skiaCanvas
import org.jetbrains.skia.BlendMode
import org.jetbrains.skia.ColorFilter
import org.jetbrains.skia.FilterTileMode
import org.jetbrains.skia.Image
import org.jetbrains.skia.Paint
import org.jetbrains.skia.SamplingMode
import org.jetbrains.skia.VertexMode

internal actual class MeshPaint actual constructor(image: ImageBitmap) {
    private val paint: Paint = Paint().apply {
        isAntiAlias = false
        shader = image.toSkiaImage().makeShader(FilterTileMode.CLAMP, FilterTileMode.CLAMP, SamplingMode.LINEAR, null)
    }

    actual fun setTint(argb: Int) {
        paint.colorFilter = createTintFilter(argb)
    }

    actual fun drawQuads(canvas: Canvas, mesh: SpriteMesh, firstQuad: Int, quadCount: Int) {
        val endQuad = firstQuad + quadCount
        // Skiko takes no offset or count, so each array must have the exact length.
        val _ = canvas.skiaCanvas.drawVertices(
            VertexMode.TRIANGLES,
            mesh.positions.copyOfRange(firstQuad * FLOATS_PER_QUAD, endQuad * FLOATS_PER_QUAD),
            mesh.vertexColors.copyOfRange(firstQuad * VERTICES_PER_QUAD, endQuad * VERTICES_PER_QUAD),
            mesh.textureCoordinates.copyOfRange(firstQuad * FLOATS_PER_QUAD, endQuad * FLOATS_PER_QUAD),
            BATCH_INDICES.copyOf(quadCount * INDICES_PER_QUAD),
            BlendMode.MODULATE,
            paint,
        )
    }
}

internal actual fun Canvas.fillColor(argb: Int) {
    val _ = skiaCanvas.clear(argb)
}

/** Returns an image that shares the pixels of this bitmap, which becomes immutable. */
internal fun ImageBitmap.toSkiaImage(): Image = Image.makeFromBitmap(asSkiaBitmap().setImmutable())

/** Returns a filter that multiplies by [argb], or null if that would change nothing. */
internal fun createTintFilter(argb: Int): ColorFilter? =
    if (argb == OPAQUE_WHITE) null else ColorFilter.makeBlend(argb, BlendMode.MODULATE)
