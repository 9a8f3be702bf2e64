package dev.isozoo.ui.design

import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawWithCache
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.graphics.BlendMode
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.ColorFilter
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.translate
import androidx.compose.ui.graphics.drawscope.withTransform
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.IntOffset
import androidx.compose.ui.unit.IntSize
import androidx.compose.ui.unit.dp
import dev.isozoo.Artwork
import dev.isozoo.AtlasSprite

/** Draws the sprites of [artwork] on one anchor, scaled to fit a square of side [sideLength]. It has no semantics. */
@Composable
internal fun ArtworkImage(artwork: Artwork, sideLength: Dp, modifier: Modifier = Modifier) {
    val atlas = LocalAtlas.current
    Spacer(
        modifier.size(sideLength).drawWithCache {
            val sprites = artwork.sprites.map(atlas::get)
            val bounds = computeBounds(sprites)
            val scale = minOf(size.minDimension / bounds.maxDimension, MaxAtlasPixelSize.toPx())
            val anchor = Offset(size.width / 2, size.height / 2) - bounds.center * scale
            val tint = artwork.tint?.let { ColorFilter.tint(createOpaqueColor(it), BlendMode.Modulate) }
            onDrawBehind {
                for (sprite in sprites) drawSprite(atlas, sprite, anchor, scale, tint = tint)
            }
        },
    )
}

/** Draws [sprite] with its anchor point at [anchor], at [scale] screen pixels per 1x atlas pixel. */
internal fun DrawScope.drawSprite(
    atlas: Atlas,
    sprite: AtlasSprite,
    anchor: Offset,
    scale: Float,
    alpha: Float = 1f,
    tint: ColorFilter? = null,
) {
    val sourceOffset = IntOffset(sprite.x * atlas.scale, sprite.y * atlas.scale)
    val sourceSize = IntSize(sprite.width, sprite.height) * atlas.scale
    val imageScale = scale / atlas.scale
    withTransform({
        translate(anchor.x - sprite.anchorX * scale, anchor.y - sprite.anchorY * scale)
        scale(imageScale, imageScale, Offset.Zero)
    }) {
        drawImage(atlas.image, sourceOffset, sourceSize, alpha = alpha, colorFilter = tint)
    }
}

/** Converts the core's `0xRRGGBB` value [rgb]. */
internal fun createOpaqueColor(rgb: Int): Color = Color(rgb).copy(alpha = 1f)

/** Returns the union of [sprites] relative to their anchor, in 1x atlas pixels. */
private fun computeBounds(sprites: List<AtlasSprite>): Rect {
    if (sprites.isEmpty()) return Rect(0f, 0f, 1f, 1f)
    return Rect(
        left = sprites.minOf { -it.anchorX }.toFloat(),
        top = sprites.minOf { -it.anchorY }.toFloat(),
        right = sprites.maxOf { it.width - it.anchorX }.toFloat(),
        bottom = sprites.maxOf { it.height - it.anchorY }.toFloat(),
    )
}

/** The size of a 1x atlas pixel above which a small sprite looks blurred. */
private val MaxAtlasPixelSize: Dp = 1.7.dp
