import SwiftUI
import ZooModel

/// A vertical bar chart whose bars grow with a staggered animation when it appears.
struct ChartBlock: View {
    private static let minBarHeight: CGFloat = 4
    private static let maxBarHeight: CGFloat = 92
    private static let maxBarWidth: CGFloat = 40
    /// A bar's width as a fraction of its column's.
    private static let barWidthFraction: CGFloat = 0.7
    /// The estimated width of a caption character as a fraction of the line height.
    private static let characterAspectRatio: Double = 0.48
    /// The interval over which the bars' animations start.
    private static let staggerSeconds: Double = 0.3

    let title: String
    let bars: [ChartBar]
    @Environment(\.palette) private var palette: Palette
    @Environment(\.reducesMotion) private var reducesMotion: Bool
    @ScaledMetric(relativeTo: .caption2) private var lineHeight: CGFloat = 15
    @State private var hasAppeared: Bool = false

    var body: some View {
        VStack(alignment: .leading, spacing: 6) {
            Text(title).textStyle(.name, color: palette.primaryText)
            GeometryReader { geometry in makeColumnRow(chartWidth: geometry.size.width) }
                .frame(height: Self.maxBarHeight + 2 * lineHeight)
        }
        .blockCard(palette)
        .onAppear { hasAppeared = true }
    }

    private func makeColumnRow(chartWidth: CGFloat) -> some View {
        let characterWidth: Double = Double(lineHeight) * Self.characterAspectRatio
        let columns: [ChartColumn] = ChartColumn.makeColumns(
            for: bars, chartWidth: Double(chartWidth), characterWidth: characterWidth)
        let columnWidth: CGFloat = chartWidth / CGFloat(max(bars.count, 1))
        return HStack(alignment: .bottom, spacing: 0) {
            ForEach(Array(columns.enumerated()), id: \.offset) { column in
                let delaySeconds: Double = Self.staggerSeconds * Double(column.offset) / Double(columns.count)
                makeColumnView(column.element, width: columnWidth)
                    .animation(reducesMotion ? nil : .easeOut(duration: 0.6).delay(delaySeconds), value: hasAppeared)
            }
        }
    }

    private func makeColumnView(_ column: ChartColumn, width: CGFloat) -> some View {
        let fillFraction: Double = hasAppeared ? computeFillFraction(permille: column.bar.permille) : 0
        let barHeight: CGFloat = max(Self.maxBarHeight * CGFloat(fillFraction), Self.minBarHeight)
        let barWidth: CGFloat = min(width * Self.barWidthFraction, Self.maxBarWidth)
        let barColor: ThemeColor =
            column.bar.permille == 0 ? palette.insetBackground : palette.getBarColor(for: column.bar.tone)
        return VStack(spacing: 0) {
            Spacer(minLength: 0)
            makeCaption(column.value, color: palette.primaryText)
            RoundedRectangle(cornerRadius: 5).fill(barColor.color).frame(width: barWidth, height: barHeight)
            makeCaption(column.label, color: palette.secondaryText)
        }
        .frame(width: width)
    }

    /// The frame has zero width, so the text can overflow into adjacent columns that have no caption.
    private func makeCaption(_ text: String?, color: ThemeColor) -> some View {
        Text(text ?? "").textStyle(.small, color: color).fixedSize().frame(width: 0, height: lineHeight)
    }
}
