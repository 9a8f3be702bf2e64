package dev.isozoo.ui.design

import androidx.compose.ui.graphics.ImageBitmap
import dev.isozoo.AtlasSprite
import dev.isozoo.atlasSize
import dev.isozoo.atlasSprites

/** The sprite atlas: its decoded [image], and the sprites' rectangles by name. */
internal class Atlas(val image: ImageBitmap) {
    /** The pixels of [image] per pixel of `atlas@1x.png`, in which sprites are measured. */
    val scale: Int = image.width / atlasSize().width
    private val spritesByName: Map<String, AtlasSprite> = atlasSprites().associateBy { it.name }

    operator fun get(name: String): AtlasSprite = spritesByName.getValue(name)
}
