package dev.isozoo

/**
 * A view of the textured rectangles in a [Frame] or [Ground], ordered from back to front. Reading allocates nothing,
 * and the owner's next draw replaces the contents. Each accessor throws [IndexOutOfBoundsException] unless `index` is
 * in `0..<count`.
 */
class Sprites internal constructor(private val buffer: DrawBuffer, private val startOffset: Int) {
    /** The number of sprites. */
    var count: Int = 0
        internal set

    /** Returns the left edge of the sprite at [index], in pixels. */
    fun left(index: Int): Float = readFloat(index, SpriteLayout.LEFT)

    /** Returns the top edge of the sprite at [index], in pixels. */
    fun top(index: Int): Float = readFloat(index, SpriteLayout.TOP)

    /** Returns the right edge of the sprite at [index], in pixels. */
    fun right(index: Int): Float = readFloat(index, SpriteLayout.RIGHT)

    /** Returns the bottom edge of the sprite at [index], in pixels. */
    fun bottom(index: Int): Float = readFloat(index, SpriteLayout.BOTTOM)

    /** Returns the texture's left edge in pixels of `atlas@1x.png`. It exceeds [sourceRight] if mirrored. */
    fun sourceLeft(index: Int): Int = readUnsignedShort(index, SpriteLayout.SOURCE_LEFT)

    /** Returns the texture's top edge in pixels of `atlas@1x.png`. */
    fun sourceTop(index: Int): Int = readUnsignedShort(index, SpriteLayout.SOURCE_TOP)

    /** Returns the texture's right edge in pixels of `atlas@1x.png`. */
    fun sourceRight(index: Int): Int = readUnsignedShort(index, SpriteLayout.SOURCE_RIGHT)

    /** Returns the texture's bottom edge in pixels of `atlas@1x.png`. */
    fun sourceBottom(index: Int): Int = readUnsignedShort(index, SpriteLayout.SOURCE_BOTTOM)

    /** Returns the color to multiply the texture by, as `0xAARRGGBB`. */
    fun tint(index: Int): Int = buffer.bytes.getInt(getSpriteOffset(index) + SpriteLayout.TINT)

    /** Returns the texture's index in [atlasSprites]. */
    fun atlasIndex(index: Int): Int = readUnsignedShort(index, SpriteLayout.ATLAS_INDEX)

    private fun getSpriteOffset(index: Int): Int = startOffset + checkIndex(index, count) * SpriteLayout.SIZE_BYTES

    private fun readFloat(index: Int, fieldOffset: Int): Float =
        buffer.bytes.getFloat(getSpriteOffset(index) + fieldOffset)

    private fun readUnsignedShort(index: Int, fieldOffset: Int): Int =
        buffer.bytes.getShort(getSpriteOffset(index) + fieldOffset).toUShort().toInt()
}
