/// The frames of items laid out in wrapping rows. All items in a row have the same height. Lengths are in points.
public struct FlowGeometry: Sendable {
    /// How a row's width is divided among its items.
    public enum Style: Sendable {
        /// Each item has its ideal width.
        case leading
        /// Each row's remaining width is divided equally among its items.
        case justified
        /// As many equal columns of at least `minColumnWidth` as fit.
        case grid(minColumnWidth: Double)
        /// Like `grid`, but the items are balanced across the rows and each row is justified.
        case justifiedGrid(minColumnWidth: Double)
    }

    /// The frame of one item.
    public struct Cell: Equatable, Sendable {
        /// The top-left corner, relative to the container.
        public let origin: SIMD2<Double>
        /// The width and height.
        public let size: SIMD2<Double>
    }

    /// One cell per item, in item order.
    public private(set) var cells: [Cell] = []
    /// The container's width and height.
    public private(set) var size: SIMD2<Double> = .zero

    /// Lays out one item per element of `idealWidths`, with `spacing` between items and between rows.
    /// If `availableWidth` is `nil` or infinite, the container is as wide as a single row of all items.
    /// `measureHeight` returns the height of the item at `index` when it is `width` wide.
    public init(
        style: Style, idealWidths: [Double], availableWidth: Double?, spacing: Double,
        measureHeight: (_ index: Int, _ width: Double) -> Double
    ) {
        let singleRowWidth: Double = idealWidths.reduce(-spacing) { $0 + $1 + spacing }
        let finiteWidth: Double? = availableWidth.flatMap { $0.isFinite ? $0 : nil }
        let containerWidth: Double = max(finiteWidth ?? singleRowWidth, 0)
        let rowBuilder: RowBuilder = RowBuilder(idealWidths: idealWidths, rowWidth: containerWidth, spacing: spacing)
        for row in rowBuilder.buildRows(style: style) {
            let heights: [Double] = row.enumerated().map { column, width in measureHeight(cells.count + column, width) }
            appendRow(row, height: heights.max() ?? 0, spacing: spacing)
        }
        if case .grid = style { size.x = containerWidth }
    }

    private mutating func appendRow(_ itemWidths: [Double], height: Double, spacing: Double) {
        var origin: SIMD2<Double> = SIMD2(0, cells.isEmpty ? 0 : size.y + spacing)
        for width in itemWidths {
            let cellSize: SIMD2<Double> = SIMD2(width, height)
            cells.append(Cell(origin: origin, size: cellSize))
            size = pointwiseMax(size, origin + cellSize)
            origin.x += width + spacing
        }
    }
}

/// Splits items into rows. A row is the array of its items' widths.
private struct RowBuilder {
    /// Prevents a row from wrapping when SwiftUI proposes that row's own width, rounded to whole pixels.
    private static let overflowTolerance: Double = 0.5

    let idealWidths: [Double]
    let rowWidth: Double
    let spacing: Double

    func buildRows(style: FlowGeometry.Style) -> [[Double]] {
        guard !idealWidths.isEmpty else { return [] }
        switch style {
        case .leading:
            return buildWrappedRows()
        case .justified:
            return buildWrappedRows().map(justifyRow)
        case .grid(let minColumnWidth):
            return buildGridRows(columnCount: countColumns(minColumnWidth: minColumnWidth))
        case .justifiedGrid(let minColumnWidth):
            let rowCount: Int = divideItemCount(by: countColumns(minColumnWidth: minColumnWidth))
            return buildGridRows(columnCount: divideItemCount(by: rowCount)).map(justifyRow)
        }
    }

    private func buildWrappedRows() -> [[Double]] {
        var rows: [[Double]] = []
        for idealWidth in idealWidths {
            let width: Double = min(idealWidth, rowWidth)
            if let lastRow = rows.last, computeRemainingWidth(lastRow + [width]) >= -Self.overflowTolerance {
                rows[rows.count - 1].append(width)
            } else {
                rows.append([width])
            }
        }
        return rows
    }

    private func buildGridRows(columnCount: Int) -> [[Double]] {
        let columnWidth: Double = max((rowWidth + spacing) / Double(columnCount) - spacing, 0)
        return stride(from: 0, to: idealWidths.count, by: columnCount).map { startIndex in
            Array(repeating: columnWidth, count: min(columnCount, idealWidths.count - startIndex))
        }
    }

    private func justifyRow(_ row: [Double]) -> [Double] {
        let extraWidth: Double = computeRemainingWidth(row) / Double(row.count)
        return row.map { max($0 + extraWidth, 0) }
    }

    /// The result is negative if `row` overflows.
    private func computeRemainingWidth(_ row: [Double]) -> Double {
        row.reduce(rowWidth + spacing) { $0 - $1 - spacing }
    }

    private func countColumns(minColumnWidth: Double) -> Int {
        max(Int((rowWidth + spacing) / (minColumnWidth + spacing)), 1)
    }

    /// Returns the number of items divided by `divisor`, rounded up.
    private func divideItemCount(by divisor: Int) -> Int { (idealWidths.count + divisor - 1) / divisor }
}
