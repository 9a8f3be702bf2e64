import SwiftUI

extension View {
    /// Makes the view a single accessibility element with `label`, and hides its children from VoiceOver.
    func accessibilitySummary(_ label: String) -> some View {
        accessibilityElement(children: .ignore).accessibilityLabel(label)
    }

    /// Calls `action` with the view's frame in global coordinates, initially and whenever it changes.
    func onFrameChange(_ action: @escaping (CGRect) -> Void) -> some View {
        onGeometryChange(for: CGRect.self, of: { @Sendable geometry in geometry.frame(in: .global) }, action: action)
    }

    /// Expands the view to fill a grid cell, and centers its text.
    func gridCell(alignment: Alignment = .center) -> some View {
        multilineTextAlignment(.center)
            .minimumScaleFactor(0.8)
            .padding(6)
            .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: alignment)
    }
}
