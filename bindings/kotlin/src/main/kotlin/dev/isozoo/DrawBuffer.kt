package dev.isozoo

import java.nio.ByteBuffer
import java.nio.ByteOrder

/** A direct buffer, initially of [capacity] bytes, that the core writes draw lists to. It is reused between calls. */
internal class DrawBuffer(capacity: Int) {
    var bytes: ByteBuffer = allocateBuffer(capacity)
        private set

    /** Returns the result of [draw]. If the core reports that the buffer is too small, grows it and retries. */
    inline fun fill(draw: (ByteBuffer) -> Int): Int {
        while (true) {
            try {
                return draw(bytes)
            } catch (error: GameException.OutOfRange) {
                if (error.argument != "buffer") throw error
                growBuffer(error.min.toInt())
            }
        }
    }

    // 50% spare capacity avoids a reallocation on every frame while the sprite count rises.
    private fun growBuffer(requiredBytes: Int) {
        bytes = allocateBuffer(requiredBytes + requiredBytes / 2)
    }

    private fun allocateBuffer(capacity: Int): ByteBuffer =
        ByteBuffer.allocateDirect(capacity).order(ByteOrder.LITTLE_ENDIAN)
}

/**
 * Returns [index], or throws [IndexOutOfBoundsException] unless it is in `0..<count`. A buffer is longer than its
 * contents, so its own bounds check would allow reading a previous frame's bytes.
 */
internal fun checkIndex(index: Int, count: Int): Int {
    if (index !in 0..<count) throw IndexOutOfBoundsException("index $index is not in 0..<$count")
    return index
}
