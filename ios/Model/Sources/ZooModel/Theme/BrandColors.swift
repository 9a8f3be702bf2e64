/// The core's `BrandPalette`, with each field as a `ThemeColor`.
@dynamicMemberLookup
public enum BrandColors {
    private static let palette: BrandPalette = getBrandPalette()

    /// Returns the color at `keyPath`, as in `BrandColors.gold`.
    public static subscript(dynamicMember keyPath: KeyPath<BrandPalette, Int32>) -> ThemeColor {
        ThemeColor(hex: palette[keyPath: keyPath])
    }
}
