package dev.isozoo

/**
 * A reusable draw list for one ground chunk. Cache what is built from it until [Frame.chunkRevision] changes.
 *
 * @param capacity the buffer's initial size in bytes. It grows as required.
 */
class Ground(capacity: Int = 32 * 1024) {
    private val buffer: DrawBuffer = DrawBuffer(capacity)

    /** The chunk's sprites in world pixels. [Frame.scale] and the frame's offset convert them to screen pixels. */
    val sprites: Sprites = Sprites(buffer, startOffset = 0)

    /**
     * Fills [sprites] with one chunk of [stage].
     *
     * @param chunk a [Frame.chunkId] of the latest frame.
     * @throws GameException if the core rejects [chunk].
     */
    @Throws(GameException::class)
    fun draw(stage: Stage, chunk: Int) {
        val byteCount = buffer.fill { drawGround(stage, chunk, it) }
        sprites.count = byteCount / SpriteLayout.SIZE_BYTES
    }
}
