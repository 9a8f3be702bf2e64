package dev.isozoo.ui.scene

import androidx.compose.ui.graphics.skiaCanvas
import dev.isozoo.Stage
import dev.isozoo.ui.design.Atlas

internal actual fun createCachingRenderer(atlas: Atlas, stage: Stage): SceneRenderer {
    val groundCache = GroundCache(MeshRenderer(atlas, stage))
    val spriteCache = SpriteCache(atlas)
    return SceneRenderer { canvas, viewportSize, frame ->
        groundCache.drawGroundLayer(canvas.skiaCanvas, viewportSize, frame)
        spriteCache.drawSprites(canvas.skiaCanvas, frame.sprites)
    }
}
