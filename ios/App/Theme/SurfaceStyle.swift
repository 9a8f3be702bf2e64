import SwiftUI
import ZooModel

/// The minimum width and height of a control, in points.
let minTouchTargetSize: CGFloat = 48

/// A rounded background raised above a darker edge. As a button style, it moves down onto the edge while pressed.
struct SurfaceStyle: ButtonStyle {
    nonisolated static let defaultCornerRadius: CGFloat = 16
    fileprivate static let edgeHeight: CGFloat = 3

    let fillColor: ThemeColor
    let edgeColor: ThemeColor
    let cornerRadius: CGFloat
    var outline: ThemeColor?

    func makeBody(configuration: Configuration) -> some View {
        configuration.label.surface(self, isPressed: configuration.isPressed)
    }
}

extension Palette {
    /// Returns a style in the card colors, or in `highlightedButtonColors` if `isHighlighted` is true.
    @MainActor
    func makeSurfaceStyle(
        cornerRadius: CGFloat = SurfaceStyle.defaultCornerRadius, isHighlighted: Bool = false,
        outline: ThemeColor? = nil
    ) -> SurfaceStyle {
        SurfaceStyle(
            fillColor: isHighlighted ? highlightedButtonColors.background : card,
            edgeColor: isHighlighted ? highlightedButtonColors.edge : cardEdge,
            cornerRadius: cornerRadius, outline: outline)
    }
}

extension View {
    /// Draws the view on a raised background in `style`.
    func surface(_ style: SurfaceStyle, isPressed: Bool = false) -> some View {
        let shape: RoundedRectangle = RoundedRectangle(cornerRadius: style.cornerRadius)
        return background(style.fillColor.color, in: shape)
            .overlay { if let outline = style.outline { shape.strokeBorder(outline.color, lineWidth: 2.5) } }
            .offset(y: isPressed ? SurfaceStyle.edgeHeight : 0)
            .background { shape.fill(style.edgeColor.color).offset(y: SurfaceStyle.edgeHeight) }
            .padding(.bottom, SurfaceStyle.edgeHeight)
    }

    /// Draws the view on a padded, full-width card in the colors of `palette`.
    func blockCard(_ palette: Palette) -> some View {
        padding(12).frame(maxWidth: .infinity, alignment: .leading).surface(palette.makeSurfaceStyle())
    }
}
