import SwiftUI
import ZooModel

extension View {
    /// Overlays `count` on the top trailing corner if it is positive. The badge is hidden from VoiceOver, because the
    /// core's accessibility label includes the count.
    func countBadge(_ count: Int32) -> some View {
        overlay(alignment: .topTrailing) {
            if let text = formatBadge(count: count) {
                Text(text)
                    .textStyle(.small, color: .white)
                    .padding(.horizontal, 5)
                    .frame(minWidth: 20, minHeight: 20)
                    .background(BrandColors.coral.color, in: Capsule())
                    .padding(1.5)
                    .background(ThemeColor.white.color, in: Capsule())
                    .offset(x: 4, y: -5)
                    .accessibilityHidden(true)
                    .allowsHitTesting(false)
            }
        }
    }
}

/// A horizontal bar that is full when the magnitude of `permille` reaches 1000.
struct ProgressBar: View {
    let permille: Int32
    let tone: Tone
    var thickness: CGFloat = 8
    @Environment(\.palette) private var palette: Palette
    @Environment(\.reducesMotion) private var reducesMotion: Bool

    var body: some View {
        GeometryReader { geometry in
            let fillWidth: CGFloat = geometry.size.width * CGFloat(computeFillFraction(permille: permille))
            Capsule()
                .fill(palette.getBarColor(for: tone).color)
                .frame(width: permille == 0 ? 0 : max(fillWidth, thickness))
        }
        .frame(height: thickness)
        .background(palette.insetBackground.color, in: Capsule())
        .animation(reducesMotion ? nil : .easeOut(duration: 0.3), value: permille)
    }
}

/// The disclosure indicator of a row that has an action.
struct Chevron: View {
    @Environment(\.palette) private var palette: Palette

    var body: some View { Image(systemName: "chevron.right").textStyle(.label, color: palette.secondaryText) }
}
