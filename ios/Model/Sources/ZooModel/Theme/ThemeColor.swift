/// An opaque sRGB color.
public struct ThemeColor: Equatable, Sendable {
    /// The color `0xFFFFFF`.
    public static let white: ThemeColor = ThemeColor(hex: 0xFFFFFF)

    private let hex: Int32

    /// Creates a color from `hex`, in the form `0xRRGGBB`.
    public init(hex: Int32) { self.hex = hex }

    /// Red, green and blue, each in `0...1`.
    public var rgb: SIMD3<Double> {
        let channels: SIMD4<UInt8> = unpackChannels(argb: UInt32(bitPattern: hex))
        return SIMD3<Double>(SIMD3(channels.x, channels.y, channels.z)) / Double(UInt8.max)
    }

    /// A darker variant, for the edge below a raised surface of this color.
    public var darkened: ThemeColor { ThemeColor(hex: darkenColor(color: hex)) }
}

/// Returns the red, green, blue and alpha bytes of `argb`, which has the form `0xAARRGGBB`.
func unpackChannels(argb: UInt32) -> SIMD4<UInt8> {
    let channelShifts: SIMD4<UInt32> = [16, 8, 0, 24]
    return SIMD4(truncatingIfNeeded: SIMD4(repeating: argb) &>> channelShifts)
}
