// The byte offsets of the fields that the core writes. docs/scene.md specifies them.
package dev.isozoo

internal object HeaderLayout {
    const val SUPPORTED_VERSION: Int = 1
    const val SIZE_BYTES: Int = 96

    const val VERSION: Int = 0
    const val SPRITE_COUNT: Int = 4
    const val CHUNK_COUNT: Int = 8
    const val LABEL_COUNT: Int = 12
    const val SCALE: Int = 16
    const val OFFSET_X: Int = 20
    const val OFFSET_Y: Int = 24
    const val GROUND_TINT: Int = 28
    const val BACKGROUND: Int = 32
    const val CUE_MASK: Int = 36
    const val HAPTIC: Int = 40
    const val MUSIC: Int = 44
    const val SHOWN_FUNDS: Int = 48
    const val FLYING_COINS: Int = 56
    const val COUNTER_PULSE: Int = 64
    const val CATCH_UP_PERMILLE: Int = 68
    const val PENDING_EVENT_COUNT: Int = 72
    const val GHOST_REVISION: Int = 76
    const val IS_RAINING: Int = 80
    const val ZOOM: Int = 84
}

internal object SpriteLayout {
    const val SIZE_BYTES: Int = 32

    const val LEFT: Int = 0
    const val TOP: Int = 4
    const val RIGHT: Int = 8
    const val BOTTOM: Int = 12
    const val SOURCE_LEFT: Int = 16
    const val SOURCE_TOP: Int = 18
    const val SOURCE_RIGHT: Int = 20
    const val SOURCE_BOTTOM: Int = 22
    const val TINT: Int = 24
    const val ATLAS_INDEX: Int = 28
}

internal object ChunkLayout {
    const val SIZE_BYTES: Int = 8

    const val ID: Int = 0
    const val REVISION: Int = 4
}

internal object LabelLayout {
    const val SIZE_BYTES: Int = 12

    const val KIND: Int = 0
    const val X: Int = 4
    const val Y: Int = 8
}
