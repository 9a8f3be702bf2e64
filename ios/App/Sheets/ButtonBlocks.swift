import SwiftUI
import ZooModel

/// A row of buttons, followed by their refusal messages.
struct ButtonsBlock: View {
    let controls: [Control]

    var body: some View {
        VStack(alignment: .leading, spacing: 4) {
            ButtonRow(controls: controls)
            RefusalList(controls: controls)
        }
    }
}

/// A grid of tabs, with the selected one highlighted.
struct TabsBlock: View {
    let tabs: [Control]
    @Environment(\.palette) private var palette: Palette
    @ScaledMetric private var minColumnWidth: Double = 78

    var body: some View {
        FlowLayout(style: .justifiedGrid(minColumnWidth: minColumnWidth)) {
            IndexedForEach(tabs) { tab in
                // The outline marks the selected tab without relying on color.
                let style: SurfaceStyle = palette.makeSurfaceStyle(
                    isHighlighted: tab.selected, outline: tab.selected ? BrandColors.caramel : nil)
                let textColor: ThemeColor = tab.selected ? palette.highlightedButtonColors.text : palette.secondaryText
                ActionView(tab, surface: style) {
                    VStack(spacing: 0) {
                        ArtworkView(tab.art, size: 26)
                        Text(tab.label)
                            .textStyle(.label, color: textColor)
                    }
                    .gridCell()
                }
                .countBadge(tab.badge)
            }
        }
    }
}

/// The page indicator `text` above the previous and next buttons.
struct PagerBlock: View {
    let text: String
    let previous: Control
    let next: Control
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        VStack(spacing: 6) {
            Text(text).textStyle(.label, color: palette.secondaryText)
            ButtonRow(controls: [previous, next])
        }
    }
}
