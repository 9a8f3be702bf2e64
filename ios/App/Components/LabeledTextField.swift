import SwiftUI
import ZooModel

/// A text field with its label above it.
struct LabeledTextField: View {
    let label: String
    @Binding var text: String
    var isMultiline: Bool = false
    let onSubmit: @MainActor () -> Void
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        VStack(alignment: .leading, spacing: 4) {
            Text(label).textStyle(.label, color: palette.secondaryText).accessibilityHidden(true)
            TextField(label, text: $text, prompt: Text(verbatim: ""), axis: isMultiline ? .vertical : .horizontal)
                .lineLimit(isMultiline ? 3...5 : 1...1)
                .autocorrectionDisabled()
                .onSubmit { onSubmit() }
                .textStyle(.name, color: palette.primaryText)
                .padding(12)
                .frame(minHeight: minTouchTargetSize)
                .background(palette.insetBackground.color, in: RoundedRectangle(cornerRadius: 12))
        }
    }
}
