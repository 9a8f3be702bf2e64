package dev.isozoo.ui.scene

import androidx.compose.foundation.layout.offset
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.asComposeCanvas
import androidx.compose.ui.graphics.drawscope.translate
import androidx.compose.ui.unit.IntOffset
import androidx.compose.ui.unit.IntSize
import androidx.compose.ui.unit.round
import androidx.compose.ui.unit.roundToIntSize
import dev.isozoo.Frame
import org.jetbrains.skia.BlendMode
import org.jetbrains.skia.Canvas
import org.jetbrains.skia.ClipMode
import org.jetbrains.skia.Image
import org.jetbrains.skia.Paint
import org.jetbrains.skia.Rect
import org.jetbrains.skia.Surface

/**
 * Keeps the rasterized background and ground of the last frame. A still camera rasterizes nothing, and a pan
 * within the same chunks only the newly exposed area. The ground's offset is rounded to whole pixels.
 */
internal class GroundCache(private val meshRenderer: MeshRenderer) {
    /** The inputs whose change invalidates every pixel. */
    private data class CacheKey(val size: IntSize, val scale: Float, val backgroundArgb: Int, val tintArgb: Int)

    private var revisionsByChunkId: Map<Int, Int> = emptyMap()
    private val copyPaint: Paint = Paint().apply { blendMode = BlendMode.SRC }
    private var image: Image? = null
    private var imageKey: CacheKey? = null
    private var imageOffset: IntOffset = IntOffset.Zero

    fun drawGroundLayer(canvas: Canvas, viewportSize: Size, frame: Frame) {
        if (viewportSize.isEmpty()) return
        val key = CacheKey(viewportSize.roundToIntSize(), frame.scale, frame.background, frame.groundTint)
        val offset = Offset(frame.offsetX, frame.offsetY).round()
        val hasChunkChanged = updateRevisions(frame)
        val reusableImage = image.takeIf { key == imageKey && !hasChunkChanged }
        val currentImage =
            reusableImage.takeIf { offset == imageOffset } ?: rasterize(frame, key, offset, reusableImage)
        if (currentImage !== image) image?.close()
        image = currentImage
        imageKey = key
        imageOffset = offset
        canvas.drawImage(currentImage, 0f, 0f, copyPaint)
    }

    /**
     * Records the chunk revisions of [frame], and returns whether one differs from the previous frame's. A newly listed
     * chunk counts, because after a resize it can lie inside the cached area.
     */
    private fun updateRevisions(frame: Frame): Boolean {
        val previousRevisions = revisionsByChunkId
        revisionsByChunkId = (0..<frame.chunkCount).associate { frame.chunkId(it) to frame.chunkRevision(it) }
        return revisionsByChunkId.any { (chunkId, revision) -> previousRevisions[chunkId] != revision }
    }

    /** Returns the ground of [frame] at [offset]. The part that [reusableImage] covers is copied from it. */
    private fun rasterize(frame: Frame, key: CacheKey, offset: IntOffset, reusableImage: Image?): Image =
        Surface.makeRasterN32Premul(key.size.width, key.size.height).use { surface ->
            val canvas = surface.canvas
            if (reusableImage != null) {
                val shift = offset - imageOffset
                val copiedArea = Rect.makeWH(reusableImage.width.toFloat(), reusableImage.height.toFloat())
                    .offset(shift.x.toFloat(), shift.y.toFloat())
                canvas.drawImage(reusableImage, copiedArea.left, copiedArea.top, copyPaint)
                canvas.clipRect(copiedArea, ClipMode.DIFFERENCE)
            }
            canvas.translate(offset.x - frame.offsetX, offset.y - frame.offsetY)
            meshRenderer.drawGroundLayer(canvas.asComposeCanvas(), frame)
            surface.makeImageSnapshot()
        }
}
