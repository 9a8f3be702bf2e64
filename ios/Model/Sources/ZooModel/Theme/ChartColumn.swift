/// A chart bar with the captions that fit in the available width.
public struct ChartColumn: Equatable, Sendable {
    /// A lower bound that prevents division by zero in a chart with no width.
    private static let minCharactersPerColumn: Double = 0.1

    /// The bar to draw.
    public let bar: ChartBar
    /// The caption below the bar, or `nil` if it is omitted.
    public let label: String?
    /// The caption above the bar, or `nil` if it is omitted.
    public let value: String?

    /// Returns one column per element of `bars`. If the captions would overlap in `chartWidth`, keeps evenly spaced
    /// labels and only the tallest bar's value. `chartWidth` and `characterWidth` are in points.
    public static func makeColumns(for bars: [ChartBar], chartWidth: Double, characterWidth: Double) -> [ChartColumn] {
        let columnWidth: Double = chartWidth / Double(max(bars.count, 1))
        let charactersPerColumn: Double = max(columnWidth / characterWidth, minCharactersPerColumn)
        let maxLabelLength: Int = bars.map(\.label.count).max() ?? 0
        // One extra character separates adjacent labels.
        let columnsPerLabel: Double = Double(maxLabelLength + 1) / charactersPerColumn
        let labelStride: Int = Int(columnsPerLabel.rounded(.up))
        let allValuesFit: Bool = bars.allSatisfy { Double($0.value.count) < charactersPerColumn }
        let tallestIndex: Int? = bars.indices.max { abs(bars[$0].permille) < abs(bars[$1].permille) }
        return bars.enumerated().map { index, bar in
            let showsLabel: Bool = index.isMultiple(of: labelStride)
            let showsValue: Bool = bar.permille != 0 && (allValuesFit || index == tallestIndex)
            return ChartColumn(bar: bar, label: showsLabel ? bar.label : nil, value: showsValue ? bar.value : nil)
        }
    }
}
