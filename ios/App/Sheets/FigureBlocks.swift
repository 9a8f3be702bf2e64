import SwiftUI
import ZooModel

/// A grid of statistics, each with an icon, a value and a label.
struct FiguresBlock: View {
    let figures: [Figure]
    @Environment(\.palette) private var palette: Palette
    @ScaledMetric private var minColumnWidth: Double = 84

    var body: some View {
        FlowLayout(style: .justifiedGrid(minColumnWidth: minColumnWidth)) {
            IndexedForEach(figures) { figure in
                VStack(spacing: 0) {
                    ArtworkView(figure.art, size: 28)
                    Text(figure.value).textStyle(.heading, color: palette.getTextColor(for: figure.tone))
                    Text(figure.label).textStyle(.detail, color: palette.secondaryText)
                }
                .gridCell(alignment: .top)
                .surface(palette.makeSurfaceStyle())
                .accessibilitySummary(figure.spoken)
            }
        }
    }
}

/// A statistic above a progress bar, which is full at a `permille` of 1000.
struct MeterBlock: View {
    let figure: Figure
    let permille: Int32
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        HStack(spacing: 10) {
            ArtworkView(figure.art, size: 30)
            VStack(spacing: 4) {
                LabeledValue(label: figure.label, value: figure.value, tone: figure.tone)
                ProgressBar(permille: permille, tone: figure.tone, thickness: 10)
            }
        }
        .blockCard(palette)
        .accessibilitySummary(figure.spoken)
    }
}

/// A breakdown of a total, with one labeled horizontal bar per cause.
struct CausesBlock: View {
    let bars: [ChartBar]
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        VStack(spacing: 8) {
            IndexedForEach(bars) { bar in
                VStack(spacing: 3) {
                    LabeledValue(label: bar.label, value: bar.value, tone: bar.tone)
                    ProgressBar(permille: bar.permille, tone: bar.tone)
                }
                .accessibilityElement(children: .combine)
            }
        }
        .blockCard(palette)
    }
}

/// A leading label and a trailing value, stacked vertically if they do not fit in one row.
struct LabeledValue: View {
    let label: String
    let value: String
    let tone: Tone
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        AdaptiveStack(minContentWidth: 120) {
            Text(label).textStyle(.body, color: palette.primaryText)
        } accessory: {
            Text(value).textStyle(.button, color: palette.getTextColor(for: tone))
        }
    }
}
