/// An 8-bit RGBA image with premultiplied alpha, stored in rows from top to bottom.
public struct Bitmap: Equatable, Sendable {
    static let bytesPerPixel: Int = 4
    private static let alphaOffset: Int = 3
    private static let maxChannelValue: Int = Int(UInt8.max)

    /// The width in pixels.
    public let width: Int
    /// The height in pixels.
    public let height: Int
    /// The pixel data: `height` rows of `bytesPerRow` bytes.
    public var bytes: [UInt8]

    /// The length of one row in `bytes`. Rows have no padding.
    public var bytesPerRow: Int { width * Self.bytesPerPixel }

    /// Creates a transparent bitmap of `width` by `height` pixels.
    public init(width: Int, height: Int) {
        self.width = width
        self.height = height
        bytes = [UInt8](repeating: 0, count: width * height * Self.bytesPerPixel)
    }

    /// Returns the index in `bytes` of the pixel in column `x` and row `y`.
    func getByteOffset(x: Int, y: Int) -> Int { y * bytesPerRow + x * Self.bytesPerPixel }

    /// Composites the pixels of `source` over those from `byteOffset` onward, with the source-over operator.
    /// Each source channel is first multiplied by the same channel of `tint`, which ranges from 0 to 255.
    mutating func blendPixels(_ source: ArraySlice<UInt8>, at byteOffset: Int, tint: SIMD4<Int>) {
        for sourceOffset in stride(from: source.startIndex, to: source.endIndex, by: Self.bytesPerPixel) {
            let sourceAlpha: Int = Int(source[sourceOffset + Self.alphaOffset])
            if sourceAlpha == 0 { continue }
            let targetOffset: Int = byteOffset + sourceOffset - source.startIndex
            for channel in 0..<Self.bytesPerPixel {
                let foreground: Int = Int(source[sourceOffset + channel]) * tint[channel]
                let background: Int = Int(bytes[targetOffset + channel]) * (Self.maxChannelValue - sourceAlpha)
                bytes[targetOffset + channel] = UInt8(clamping: (foreground + background) / Self.maxChannelValue)
            }
        }
    }
}
