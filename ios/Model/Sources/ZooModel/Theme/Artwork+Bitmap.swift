extension Artwork {
    /// Pixels of `atlas@2x.png` per pixel of `atlas@1x.png`, in which the core measures sprites.
    public static let atlasScale: Int = 2
    private static let neutralTint: Int32 = 0xFF_FFFF

    /// Creates untinted artwork from the atlas sprite named `sprite`.
    public init(sprite: String) { self.init(sprites: [sprite], tint: nil) }

    /// Composites the sprites, aligned at their anchors, from `atlas`, which holds `atlas@2x.png`.
    /// Unknown sprite names are skipped, and the result is `nil` if all are unknown.
    /// - Throws: `GameError` if the core cannot look up a sprite.
    public func renderBitmap(from atlas: Bitmap) throws -> Bitmap? {
        let layers: [AtlasSprite] = try sprites.compactMap(atlasSprite)
        // The greatest extent from the shared anchor in each direction.
        guard let left = layers.map(\.anchorX).max(),
            let top = layers.map(\.anchorY).max(),
            let right = layers.map({ $0.width - $0.anchorX }).max(),
            let bottom = layers.map({ $0.height - $0.anchorY }).max()
        else { return nil }
        let scale: Int = Self.atlasScale
        var bitmap: Bitmap = Bitmap(width: Int(left + right) * scale, height: Int(top + bottom) * scale)
        var tintChannels: SIMD4<Int> = SIMD4(
            truncatingIfNeeded: unpackChannels(argb: UInt32(bitPattern: tint ?? Self.neutralTint)))
        // `tint` is `0xRRGGBB`, and leaves alpha unchanged.
        tintChannels.w = Int(UInt8.max)
        for layer in layers {
            let rowByteCount: Int = Int(layer.width) * scale * Bitmap.bytesPerPixel
            let targetX: Int = Int(left - layer.anchorX) * scale
            let targetY: Int = Int(top - layer.anchorY) * scale
            for row in 0..<Int(layer.height) * scale {
                let sourceOffset: Int = atlas.getByteOffset(x: Int(layer.x) * scale, y: Int(layer.y) * scale + row)
                let targetOffset: Int = bitmap.getByteOffset(x: targetX, y: targetY + row)
                let sourceRow: ArraySlice<UInt8> = atlas.bytes[sourceOffset..<sourceOffset + rowByteCount]
                bitmap.blendPixels(sourceRow, at: targetOffset, tint: tintChannels)
            }
        }
        return bitmap
    }
}
