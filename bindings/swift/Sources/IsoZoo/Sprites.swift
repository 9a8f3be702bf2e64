import Foundation

/// A textured rectangle.
public struct Sprite: Equatable, Sendable {
    /// The destination rectangle: left, top, right and bottom.
    public let edges: SIMD4<Float>
    /// The source rectangle in pixels of `atlas@1x.png`, in the same order. Left exceeds right in a mirrored sprite.
    public let source: SIMD4<UInt16>
    /// The color that multiplies the texture, as `0xAARRGGBB`.
    public let tint: UInt32
    /// The sprite's index in `atlasSprites()`.
    public let atlasIndex: Int
}

/// A view of a buffer's sprites, from back to front. It stays valid after the next draw, which then copies the buffer.
public struct Sprites: RandomAccessCollection, Sendable {
    let buffer: DrawBuffer
    /// The offset of the first sprite record in `buffer`.
    let byteOffset: Int
    /// The number of sprites.
    public let endIndex: Int

    /// Always 0.
    public var startIndex: Int { 0 }

    /// Calls `body` with the core's raw 32-byte records, which a GPU can read unmodified, and returns its result.
    /// The pointer must not escape `body`.
    public func withUnsafeBytes<Value>(_ body: (UnsafeRawBufferPointer) throws -> Value) rethrows -> Value {
        let byteRange: Range<Int> = byteOffset..<byteOffset + count * SpriteLayout.byteCount
        return try buffer.bytes.withUnsafeBytes { try body(UnsafeRawBufferPointer(rebasing: $0[byteRange])) }
    }

    /// Decodes the sprite at `index`. Traps if `index` is out of bounds.
    public subscript(index: Int) -> Sprite {
        precondition(indices.contains(index), "sprite index \(index) is outside \(indices)")
        let recordOffset: Int = byteOffset + index * SpriteLayout.byteCount
        return buffer.bytes.withUnsafeBytes { bytes in
            Sprite(
                edges: bytes.loadUnaligned(
                    fromByteOffset: recordOffset + SpriteLayout.edgesOffset, as: SIMD4<Float>.self),
                source: bytes.loadUnaligned(
                    fromByteOffset: recordOffset + SpriteLayout.sourceOffset, as: SIMD4<UInt16>.self),
                tint: bytes.loadUnaligned(fromByteOffset: recordOffset + SpriteLayout.tintOffset, as: UInt32.self),
                atlasIndex: Int(
                    bytes.loadUnaligned(fromByteOffset: recordOffset + SpriteLayout.atlasIndexOffset, as: UInt16.self))
            )
        }
    }
}
