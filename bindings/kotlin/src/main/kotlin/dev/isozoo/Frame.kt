package dev.isozoo

import java.nio.ByteBuffer

/**
 * A reusable draw list: one call fills it, and reading it allocates nothing. It is not thread-safe. An accessor that
 * takes an `index` throws [IndexOutOfBoundsException] unless the index is below the corresponding count.
 *
 * @param capacity the buffer's initial size in bytes. It grows as required.
 */
class Frame(capacity: Int = 128 * 1024) {
    private val buffer: DrawBuffer = DrawBuffer(maxOf(capacity, HeaderLayout.SIZE_BYTES))
    private val bytes: ByteBuffer get() = buffer.bytes

    /** The sprites to draw over the ground, including effects, in screen pixels. */
    val sprites: Sprites = Sprites(buffer, startOffset = HeaderLayout.SIZE_BYTES)

    /**
     * Advances the game of [stage] by at most one slice, and fills this frame.
     *
     * @param wallMs Unix time in milliseconds.
     * @param uptimeMs milliseconds since boot, including sleep, or a negative value if unknown.
     * @throws GameException if a time is out of range, or the game is closed.
     */
    @Throws(GameException::class)
    fun draw(stage: Stage, wallMs: Long, uptimeMs: Long = -1) {
        buffer.fill { drawFrame(stage, wallMs, uptimeMs, it) }
        readHeader()
    }

    /**
     * Fills this frame from [stage] without advancing the game.
     *
     * @throws GameException if the game is closed.
     */
    @Throws(GameException::class)
    fun drawStill(stage: Stage) {
        buffer.fill { drawStill(stage, it) }
        readHeader()
    }

    /** The number of visible ground chunks. */
    val chunkCount: Int get() = bytes.getInt(HeaderLayout.CHUNK_COUNT)

    /** The number of text labels. */
    val labelCount: Int get() = bytes.getInt(HeaderLayout.LABEL_COUNT)

    /** Screen pixels per world pixel. A ground sprite's screen position is `position * scale + offset`. */
    val scale: Float get() = bytes.getFloat(HeaderLayout.SCALE)

    /** The ground's horizontal translation in screen pixels, applied after [scale]. */
    val offsetX: Float get() = bytes.getFloat(HeaderLayout.OFFSET_X)

    /** The ground's vertical translation in screen pixels, applied after [scale]. */
    val offsetY: Float get() = bytes.getFloat(HeaderLayout.OFFSET_Y)

    /** The color to multiply the ground by, as `0xAARRGGBB`. */
    val groundTint: Int get() = bytes.getInt(HeaderLayout.GROUND_TINT)

    /** The color to clear the screen with, as `0xAARRGGBB`. */
    val background: Int get() = bytes.getInt(HeaderLayout.BACKGROUND)

    /** The haptic feedback that starts with this frame. */
    val haptic: Haptic get() = Haptic.entries[bytes.getInt(HeaderLayout.HAPTIC)]

    /** The music track to loop. */
    val music: Music get() = Music.entries[bytes.getInt(HeaderLayout.MUSIC)]

    /** The value of the HUD's counter, in coins: the zoo's funds minus [flyingCoins]. */
    val shownFunds: Long get() = bytes.getLong(HeaderLayout.SHOWN_FUNDS)

    /** The coins that are earned but not yet included in [shownFunds]. */
    val flyingCoins: Long get() = bytes.getLong(HeaderLayout.FLYING_COINS)

    /** The strength of the counter's pulse: 1 when a coin lands, decaying to 0. */
    val counterPulse: Float get() = bytes.getFloat(HeaderLayout.COUNTER_PULSE)

    /** The catch-up's progress, from 0 to 1000. It is 1000 when the game is caught up. */
    val permille: Int get() = bytes.getInt(HeaderLayout.CATCH_UP_PERMILLE)

    /** The number of pending events other than sales, plus 1 if an away report is pending. */
    val news: Int get() = bytes.getInt(HeaderLayout.PENDING_EVENT_COUNT)

    /** A value that changes whenever the tool or the ghost changes. */
    val ghostRevision: Int get() = bytes.getInt(HeaderLayout.GHOST_REVISION)

    /** True while the rain sound should loop. */
    val isRaining: Boolean get() = bytes.getInt(HeaderLayout.IS_RAINING) == 1

    /** The camera's zoom factor. */
    val zoom: Float get() = bytes.getFloat(HeaderLayout.ZOOM)

    /** Returns true if [cue] starts with this frame. */
    fun plays(cue: Cue): Boolean {
        val cueBit = 1 shl cue.ordinal
        return (bytes.getInt(HeaderLayout.CUE_MASK) and cueBit) != 0
    }

    /** Calls [action] with each cue that starts with this frame. */
    inline fun forEachCue(action: (Cue) -> Unit) {
        // An index loop allocates no iterator.
        for (index in Cue.entries.indices) {
            if (plays(Cue.entries[index])) action(Cue.entries[index])
        }
    }

    /** Returns the ID of the chunk at [index], for [Ground.draw]. Chunks are ordered from back to front. */
    fun chunkId(index: Int): Int = bytes.getInt(getChunkOffset(index) + ChunkLayout.ID)

    /** Returns the revision of the chunk at [index], which changes whenever its sprites change. */
    fun chunkRevision(index: Int): Int = bytes.getInt(getChunkOffset(index) + ChunkLayout.REVISION)

    /** Returns the kind of the label at [index], for [Stage.labelText]. */
    fun label(index: Int): SceneLabel = SceneLabel.entries[bytes.getInt(getLabelOffset(index) + LabelLayout.KIND)]

    /** Returns the horizontal center of the label at [index], in screen pixels. */
    fun labelX(index: Int): Float = bytes.getFloat(getLabelOffset(index) + LabelLayout.X)

    /** Returns the bottom edge of the label at [index], in screen pixels. */
    fun labelY(index: Int): Float = bytes.getFloat(getLabelOffset(index) + LabelLayout.Y)

    private val firstChunkOffset: Int get() = HeaderLayout.SIZE_BYTES + sprites.count * SpriteLayout.SIZE_BYTES
    private val firstLabelOffset: Int get() = firstChunkOffset + chunkCount * ChunkLayout.SIZE_BYTES

    private fun getChunkOffset(index: Int): Int =
        firstChunkOffset + checkIndex(index, chunkCount) * ChunkLayout.SIZE_BYTES

    private fun getLabelOffset(index: Int): Int =
        firstLabelOffset + checkIndex(index, labelCount) * LabelLayout.SIZE_BYTES

    private fun readHeader() {
        val version = bytes.getInt(HeaderLayout.VERSION)
        check(version == HeaderLayout.SUPPORTED_VERSION) {
            "the core wrote frame version $version, expected ${HeaderLayout.SUPPORTED_VERSION}"
        }
        sprites.count = bytes.getInt(HeaderLayout.SPRITE_COUNT)
    }
}
