import SwiftUI

/// Lays out `accessory` beside `content`, or below it if `content` would be narrower than `minContentWidth`.
struct AdaptiveStack<Content: View, Accessory: View>: View {
    /// In points at the default text size. It scales with Dynamic Type.
    let minContentWidth: CGFloat
    @ViewBuilder let content: Content
    @ViewBuilder let accessory: Accessory
    @ScaledMetric private var textScale: CGFloat = 1

    var body: some View {
        ViewThatFits(in: .horizontal) {
            HStack(spacing: 8) {
                content.frame(
                    minWidth: 0, idealWidth: minContentWidth * textScale, maxWidth: .infinity, alignment: .leading)
                accessory.fixedSize()
            }
            VStack(alignment: .leading, spacing: 4) {
                content.frame(maxWidth: .infinity, alignment: .leading)
                accessory
            }
        }
    }
}
