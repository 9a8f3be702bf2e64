import SwiftUI
import ZooModel

/// A section heading, which VoiceOver treats as a header.
struct HeadingBlock: View {
    let text: String
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        Text(text)
            .textStyle(.heading, color: palette.primaryText)
            .accessibilityAddTraits(.isHeader)
            .padding(4)
            .padding(.top, 6)
    }
}

/// Body text, on a card if `hasCard` is true.
struct ParagraphBlock: View {
    let text: String
    let hasCard: Bool
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        if hasCard {
            Text(text).textStyle(.body, color: palette.primaryText).blockCard(palette)
        } else {
            Text(text).textStyle(.body, color: palette.secondaryText).padding(4)
        }
    }
}
