/// Allocates and fills GPU buffers.
@MainActor
public protocol BufferAllocator {
    /// The graphics API's buffer type.
    associatedtype Buffer

    /// Returns a buffer of `length` bytes. Throws if the allocation fails.
    func makeBuffer(length: Int) throws -> Buffer
    /// Copies `bytes` to the start of `buffer`, which must be at least as long.
    func copyBytes(_ bytes: UnsafeRawBufferPointer, to buffer: Buffer)
}

/// The shader constants of one draw call. The memory layout must match `BatchUniforms` in Sprites.metal.
public struct BatchUniforms: BitwiseCopyable, Equatable, Sendable {
    // Clip space spans -1 to 1 on both axes, and its y axis points up.
    private static let clipSpaceExtent: SIMD2<Float> = SIMD2(2, -2)
    private static let clipSpaceTopLeft: SIMD2<Float> = SIMD2(-1, 1)

    /// A vertex's position in clip space is `vertex * scale + offset`.
    let scale: SIMD2<Float>
    let offset: SIMD2<Float>
    /// Red, green, blue and alpha multipliers, each in `0...1`.
    let tint: SIMD4<Float>

    /// `scale` and `offset` map a vertex to pixels, `viewportSize` is in pixels, and `tint` is `0xAARRGGBB`.
    init(scale: Float, offset: SIMD2<Float>, tint: UInt32, viewportSize: SIMD2<Float>) {
        let clipUnitsPerPixel: SIMD2<Float> = Self.clipSpaceExtent / viewportSize
        self.scale = clipUnitsPerPixel * scale
        self.offset = clipUnitsPerPixel * offset + Self.clipSpaceTopLeft
        self.tint = SIMD4(argb: tint)
    }
}

/// One instanced draw call, with one quad per sprite.
public struct SpriteBatch<Buffer> {
    /// The core's sprite records, unmodified.
    public let buffer: Buffer
    /// The number of records in `buffer`.
    public let spriteCount: Int
    /// The transform and tint of all sprites in the batch.
    public let uniforms: BatchUniforms
}

/// Everything that the renderer needs for one frame.
public struct DrawList<Buffer> {
    /// The background's red, green, blue and alpha, each in `0...1`.
    public let clearColor: SIMD4<Float>
    /// The nonempty batches, from back to front.
    public let batches: [SpriteBatch<Buffer>]
}

extension SIMD4<Float> {
    /// Converts `argb`, in the form `0xAARRGGBB`, to red, green, blue and alpha, each in `0...1`.
    init(argb: UInt32) { self = SIMD4<Float>(unpackChannels(argb: argb)) / Float(UInt8.max) }
}
