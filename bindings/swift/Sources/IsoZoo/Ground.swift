/// A reusable buffer for one chunk of ground. Cache what is built from it until its `Frame.Chunk.revision` changes.
public struct Ground: Sendable {
    private var buffer: DrawBuffer
    private var byteCount: Int = 0

    /// Creates an empty chunk. `capacity` is the buffer's initial size in bytes, and the buffer grows on demand.
    public init(capacity: Int = 32 * 1024) { buffer = DrawBuffer(capacity: capacity) }

    /// The chunk's sprites in world coordinates, which `Frame.scale` and `Frame.offset` map to screen pixels.
    public var sprites: Sprites { Sprites(buffer: buffer, byteOffset: 0, endIndex: byteCount / SpriteLayout.byteCount) }

    /// Replaces `sprites` with those of `chunk`, which is a `Frame.Chunk.id` from the latest frame of `stage`.
    /// An unknown `chunk` has no sprites.
    /// - Throws: `GameError` if the call into the core fails.
    public mutating func draw(stage: Stage, chunk: Int32) throws {
        byteCount = try buffer.fillBytes { try drawGround(stage: stage, chunk: chunk, buffer: &$0) }
    }
}
