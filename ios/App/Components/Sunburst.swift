import SwiftUI
import ZooModel

/// A banner's background of rays, which radiate from the center of its thumbnail.
struct Sunburst: View {
    private nonisolated static let rayCount: Int = 15
    private nonisolated static let raySpacingDegrees: Double = 360 / Double(rayCount)
    /// The tangent of a ray's angle, which is half of `raySpacingDegrees`.
    private nonisolated static let raySlope: CGFloat = 0.21
    /// The distance of the thumbnail's center from the banner's top and leading edges.
    private nonisolated static let centerInset: CGFloat = 50

    @Environment(\.palette) private var palette: Palette

    var body: some View {
        let rayColor: Color = ThemeColor.white.color.opacity(palette.isDark ? 0.06 : 0.4)
        Canvas { @Sendable context, size in
            let rayLength: CGFloat = size.width + size.height
            var ray: Path = Path()
            ray.addLines([
                CGPoint(x: 0, y: 0), CGPoint(x: rayLength, y: 0), CGPoint(x: rayLength, y: rayLength * Self.raySlope),
            ])
            context.translateBy(x: Self.centerInset, y: Self.centerInset)
            for _ in 0..<Self.rayCount {
                context.fill(ray, with: .color(rayColor))
                context.rotate(by: .degrees(Self.raySpacingDegrees))
            }
        }
        .clipShape(RoundedRectangle(cornerRadius: SurfaceStyle.defaultCornerRadius))
    }
}
