package dev.isozoo.ui.support

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.toPixelMap
import dev.isozoo.ShopKind
import dev.isozoo.atlasSprites

private const val SAMPLE_RADIUS_PX = 20

private val spriteNames by lazy { atlasSprites().map { it.name } }

val AppDriver.hasGiftShop get() = game.shops().any { it.kind == ShopKind.GIFTS }

/** Builds a gift shop at the ghost's default position. */
fun AppDriver.buildGiftShop() = pressControls("Build", "Gift shop", "Build")

/** Returns the screen centers of the current frame's sprites whose name starts with [namePrefix]. */
fun AppDriver.findSpriteCenters(namePrefix: String) = with(session.frame.sprites) {
    (0..<count)
        .filter { index -> spriteNames[atlasIndex(index)].startsWith(namePrefix) }
        .map { index -> Offset((left(index) + right(index)) / 2, (top(index) + bottom(index)) / 2) }
}

/** Returns the mean of red minus green, from -1 to 1, around the gift shop's ghost in a new screenshot. */
fun AppDriver.measureGhostRedness(screenshotName: String): Double {
    val center = findSpriteCenters("shop/gifts").single()
    val sampleSize = 2 * SAMPLE_RADIUS_PX + 1
    val pixels = verifyScreen(screenshotName).toPixelMap(
        startX = center.x.toInt() - SAMPLE_RADIUS_PX,
        startY = center.y.toInt() - SAMPLE_RADIUS_PX,
        width = sampleSize,
        height = sampleSize,
    )
    val colors = (0..<sampleSize).flatMap { x -> (0..<sampleSize).map { y -> pixels[x, y] } }
    return colors.map { it.red - it.green }.average()
}
