import SwiftUI
import ZooModel

/// A header background drawn as a striped awning with a scalloped bottom edge.
struct AwningBackground: View {
    /// How far the scallops extend below the view's bounds, in points.
    nonisolated static let scallopDepth: CGFloat = 9
    private nonisolated static let idealStripeWidth: CGFloat = 36
    /// Hides the antialiasing seam between adjacent stripes.
    private nonisolated static let stripeOverlap: CGFloat = 1
    private static let lightStripeWhiteFraction: Double = 0.06

    let color: ThemeColor

    var body: some View {
        let lightRGB: SIMD3<Double> = color.rgb + (ThemeColor.white.rgb - color.rgb) * Self.lightStripeWhiteFraction
        let stripeColors: [Color] = [color.color, Color(red: lightRGB.x, green: lightRGB.y, blue: lightRGB.z)]
        Canvas { @Sendable context, size in
            let idealStripeCount: Int = Int(size.width / Self.idealStripeWidth)
            // An odd count makes the first and last stripes the same color.
            let stripeCount: Int = idealStripeCount.isMultiple(of: 2) ? idealStripeCount + 1 : idealStripeCount
            let stripeWidth: CGFloat = size.width / CGFloat(stripeCount)
            let stripeHeight: CGFloat = size.height - Self.scallopDepth
            for stripeIndex in 0..<stripeCount {
                let minX: CGFloat = CGFloat(stripeIndex) * stripeWidth
                let stripeColor: Color = stripeColors[stripeIndex % stripeColors.count]
                let scallop: CGRect = CGRect(
                    x: minX, y: stripeHeight - Self.scallopDepth, width: stripeWidth, height: 2 * Self.scallopDepth)
                let stripe: CGRect = CGRect(
                    x: minX, y: 0, width: stripeWidth + Self.stripeOverlap, height: stripeHeight)
                context.fill(Path(ellipseIn: scallop), with: .color(stripeColor))
                context.fill(Path(stripe), with: .color(stripeColor))
            }
        }
        .padding(.bottom, -Self.scallopDepth)
    }
}
