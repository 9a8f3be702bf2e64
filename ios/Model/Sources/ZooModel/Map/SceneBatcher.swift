/// Converts a model's latest frame into draw calls. A ground chunk is uploaded only when its revision changes.
@MainActor
public struct SceneBatcher<Allocator: BufferAllocator> {
    private struct CachedChunk {
        let revision: Int32
        let buffer: Allocator.Buffer
        let spriteCount: Int
    }

    private struct RingSlot {
        let buffer: Allocator.Buffer
        let capacityBytes: Int
    }

    /// Exceeds the three frames that can be in flight, so that no buffer is overwritten while the GPU reads it.
    private static var ringSlotCount: Int { 4 }
    private static var minSlotCapacityBytes: Int { 64 * 1024 }
    private static var slotGrowthFactor: Int { 2 }
    private static var neutralTint: UInt32 { 0xFFFF_FFFF }

    private let allocator: Allocator
    private var ground: Ground = Ground()
    private var chunksById: [Int32: CachedChunk] = [:]
    private var ringSlots: [Int: RingSlot] = [:]
    private var ringIndex: Int = 0

    /// Creates a batcher that gets its buffers from `allocator`.
    public init(allocator: Allocator) { self.allocator = allocator }

    /// Uploads the latest frame of `model` and returns its draw calls. Call it after acquiring the frame's drawable,
    /// which limits the number of frames in flight.
    /// - Throws: The allocator's error, or `GameError` if the core cannot draw a chunk.
    public mutating func buildDrawList(for model: GameModel) throws -> DrawList<Allocator.Buffer> {
        let frame: Frame = model.frame
        let viewportSize: SIMD2<Float> = model.mapControls.viewportSize * model.mapControls.density
        let groundUniforms: BatchUniforms = BatchUniforms(
            scale: frame.scale, offset: frame.offset, tint: frame.groundTint, viewportSize: viewportSize)
        var batches: [SpriteBatch<Allocator.Buffer>] = try frame.chunks.map { chunk in
            let cachedChunk: CachedChunk = try loadChunk(chunk, from: model.stage)
            return SpriteBatch(
                buffer: cachedChunk.buffer, spriteCount: cachedChunk.spriteCount, uniforms: groundUniforms)
        }
        let spriteUniforms: BatchUniforms = BatchUniforms(
            scale: 1, offset: .zero, tint: Self.neutralTint, viewportSize: viewportSize)
        let spriteBuffer: Allocator.Buffer = try uploadToRing(frame.sprites)
        batches.append(SpriteBatch(buffer: spriteBuffer, spriteCount: frame.sprites.count, uniforms: spriteUniforms))
        return DrawList(clearColor: SIMD4(argb: frame.background), batches: batches.filter { $0.spriteCount > 0 })
    }

    private mutating func loadChunk(_ chunk: Frame.Chunk, from stage: Stage) throws -> CachedChunk {
        if let cachedChunk = chunksById[chunk.id], cachedChunk.revision == chunk.revision { return cachedChunk }
        try ground.draw(stage: stage, chunk: chunk.id)
        // The previous buffer is not reused, because a frame in flight can still be reading it.
        let buffer: Allocator.Buffer = try ground.sprites.withUnsafeBytes { bytes in
            // Metal rejects a length of 0.
            let buffer: Allocator.Buffer = try allocator.makeBuffer(length: max(bytes.count, 1))
            allocator.copyBytes(bytes, to: buffer)
            return buffer
        }
        let cachedChunk: CachedChunk = CachedChunk(
            revision: chunk.revision, buffer: buffer, spriteCount: ground.sprites.count)
        chunksById[chunk.id] = cachedChunk
        return cachedChunk
    }

    private mutating func uploadToRing(_ sprites: Sprites) throws -> Allocator.Buffer {
        try sprites.withUnsafeBytes { bytes in
            let buffer: Allocator.Buffer = try acquireRingBuffer(byteCount: bytes.count)
            allocator.copyBytes(bytes, to: buffer)
            return buffer
        }
    }

    /// Returns the next slot's buffer, reallocated if it holds fewer than `byteCount` bytes.
    private mutating func acquireRingBuffer(byteCount: Int) throws -> Allocator.Buffer {
        ringIndex = (ringIndex + 1) % Self.ringSlotCount
        if let slot = ringSlots[ringIndex], slot.capacityBytes >= byteCount { return slot.buffer }
        let capacityBytes: Int = max(byteCount * Self.slotGrowthFactor, Self.minSlotCapacityBytes)
        let buffer: Allocator.Buffer = try allocator.makeBuffer(length: capacityBytes)
        ringSlots[ringIndex] = RingSlot(buffer: buffer, capacityBytes: capacityBytes)
        return buffer
    }
}
