package dev.isozoo.ui.scene

import androidx.compose.ui.graphics.drawscope.translate
import androidx.compose.ui.unit.IntRect
import androidx.compose.ui.unit.IntSize
import dev.isozoo.Sprites
import dev.isozoo.ui.design.Atlas
import org.jetbrains.skia.Canvas
import org.jetbrains.skia.Image
import org.jetbrains.skia.Paint
import org.jetbrains.skia.Rect
import org.jetbrains.skia.SamplingMode
import org.jetbrains.skia.Surface
import kotlin.math.round
import kotlin.math.roundToInt

/**
 * Draws sprites from images that are already scaled and tinted, at whole pixels. On a CPU that is a plain blend,
 * several times faster than sampling the atlas.
 */
internal class SpriteCache(private val atlas: Atlas) {
    /** [source] is in pixels of the atlas image, and its left exceeds its right if the sprite is mirrored. */
    private data class CacheKey(val source: IntRect, val size: IntSize, val opaqueTintArgb: Int)

    private val atlasImage: Image = atlas.image.toSkiaImage()
    private val imagesByKey: HashMap<CacheKey, Image> = HashMap()
    private val blendPaint: Paint = Paint()
    private var cachedPixelCount: Long = 0

    fun drawSprites(canvas: Canvas, sprites: Sprites) {
        if (cachedPixelCount > MAX_CACHED_PIXELS) clearImages()
        for (index in 0..<sprites.count) {
            val width = (sprites.right(index) - sprites.left(index)).roundToInt()
            val height = (sprites.bottom(index) - sprites.top(index)).roundToInt()
            val tintArgb = sprites.tint(index)
            val size = IntSize(maxOf(1, width), maxOf(1, height))
            val key = CacheKey(getSourceRect(sprites, index), size, tintArgb or ALPHA_MASK)
            val image = imagesByKey.getOrPut(key) { rasterize(key) }
            blendPaint.alpha = tintArgb ushr ALPHA_SHIFT
            canvas.drawImage(image, round(sprites.left(index)), round(sprites.top(index)), blendPaint)
        }
    }

    private fun getSourceRect(sprites: Sprites, index: Int): IntRect = IntRect(
        left = sprites.sourceLeft(index) * atlas.scale,
        top = sprites.sourceTop(index) * atlas.scale,
        right = sprites.sourceRight(index) * atlas.scale,
        bottom = sprites.sourceBottom(index) * atlas.scale,
    )

    private fun rasterize(key: CacheKey): Image {
        val destination = Rect.makeWH(key.size.width.toFloat(), key.size.height.toFloat())
        val source = Rect(
            minOf(key.source.left, key.source.right).toFloat(),
            key.source.top.toFloat(),
            maxOf(key.source.left, key.source.right).toFloat(),
            key.source.bottom.toFloat(),
        )
        cachedPixelCount += key.size.width * key.size.height
        return Surface.makeRasterN32Premul(key.size.width, key.size.height).use { surface ->
            if (key.source.left > key.source.right) {
                surface.canvas.translate(destination.width, 0f)
                surface.canvas.scale(-1f, 1f)
            }
            Paint().use { paint ->
                paint.colorFilter = createTintFilter(key.opaqueTintArgb)
                surface.canvas.drawImageRect(atlasImage, source, destination, SamplingMode.LINEAR, paint, false)
            }
            surface.makeImageSnapshot()
        }
    }

    private fun clearImages() {
        for (image in imagesByKey.values) image.close()
        imagesByKey.clear()
        cachedPixelCount = 0
    }
}

/** 64 MB of pixels. */
private const val MAX_CACHED_PIXELS: Long = 16_000_000

/** The position of alpha in `0xAARRGGBB`. */
private const val ALPHA_SHIFT: Int = 24
private const val ALPHA_MASK: Int = 0xFF shl ALPHA_SHIFT
