import SwiftUI
import ZooModel

/// Adapts `FlowGeometry` to SwiftUI's `Layout`.
struct FlowLayout: Layout {
    let style: FlowGeometry.Style
    var spacing: Double = 8

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        let size: SIMD2<Double> = computeGeometry(for: subviews, availableWidth: proposal.width).size
        return CGSize(width: size.x, height: size.y)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        let geometry: FlowGeometry = computeGeometry(for: subviews, availableWidth: bounds.width)
        for (subview, cell) in zip(subviews, geometry.cells) {
            subview.place(
                at: CGPoint(x: bounds.minX + cell.origin.x, y: bounds.minY + cell.origin.y),
                proposal: ProposedViewSize(width: CGFloat(cell.size.x), height: CGFloat(cell.size.y)))
        }
    }

    private func computeGeometry(for subviews: Subviews, availableWidth: CGFloat?) -> FlowGeometry {
        let idealWidths: [Double] = subviews.map { Double($0.sizeThatFits(.unspecified).width) }
        return FlowGeometry(
            style: style, idealWidths: idealWidths, availableWidth: availableWidth.map { Double($0) }, spacing: spacing
        ) { index, width in
            let proposal: ProposedViewSize = ProposedViewSize(width: CGFloat(width), height: nil)
            return Double(subviews[index].sizeThatFits(proposal).height)
        }
    }
}
