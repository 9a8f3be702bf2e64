import SwiftUI
import ZooModel

/// A slider with step buttons, which dispatches `action` with each new value.
struct DialBlock: View {
    let figure: Figure
    let value: Int64
    let range: DialRange
    let action: Action
    @Environment(GameModel.self) private var model: GameModel
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        VStack(spacing: 6) {
            HStack(spacing: 10) {
                ArtworkView(figure.art, size: 30)
                LabeledValue(label: figure.label, value: figure.value, tone: figure.tone)
            }
            .accessibilitySummary(figure.spoken)
            if range.min < range.max {
                HStack(spacing: 8) {
                    makeStepButton("−", label: .decrease, stepCount: -1)
                    Slider(
                        value: Binding(get: { thumbFraction }, set: { submitValue(range.snapFraction(fraction: $0)) }),
                        in: 0...1
                    )
                    .tint(BrandColors.sprout.color)
                    .accessibilityLabel(figure.label)
                    .accessibilityValue(figure.value)
                    makeStepButton("+", label: .increase, stepCount: 1)
                }
            }
        }
        .blockCard(palette)
    }

    /// The position of `value` in `range`, from 0 to 1.
    private var thumbFraction: Double { Double(value - range.min) / Double(range.max - range.min) }

    private func makeStepButton(_ symbol: String, label: AppText, stepCount: Int32) -> some View {
        ZooButton(label: symbol) { submitValue(range.offsetValue(value: value, stepCount: stepCount)) }
            .frame(minWidth: minTouchTargetSize)
            .fixedSize()
            .accessibilityLabel(label.text(language: model.settings.language))
    }

    private func submitValue(_ newValue: Int64) {
        if newValue != value { model.dispatchAction(action, value: .number(value: newValue)) }
    }
}

/// A text field of at most `maxChars` characters. `submitControl` dispatches the edited text.
struct FieldBlock: View {
    let label: String
    let text: String
    let maxChars: Int32
    let isMultiline: Bool
    let submitControl: Control
    @Environment(GameModel.self) private var model: GameModel
    @Environment(\.palette) private var palette: Palette
    @State private var editedText: String = ""
    @FocusState private var isFocused: Bool

    var body: some View {
        VStack(alignment: .leading, spacing: 8) {
            LabeledTextField(label: label, text: $editedText, isMultiline: isMultiline) { submitText() }
                .focused($isFocused)
            ControlButton(control: submitControl) { submitText() }
            RefusalList(controls: [submitControl])
        }
        .blockCard(palette)
        .onChange(of: text, initial: true) { editedText = text }
        .onChange(of: editedText) {
            let acceptedText: String = truncateFieldText(text: editedText, maxChars: maxChars)
            if acceptedText != editedText { editedText = acceptedText }
        }
    }

    private func submitText() {
        isFocused = false
        model.dispatchAction(submitControl.action, value: .typed(text: editedText))
    }
}

/// A toggle, which dispatches `action` with its new state.
struct SwitchBlock: View {
    let label: String
    let detail: String?
    let isOn: Bool
    let action: Action
    @Environment(GameModel.self) private var model: GameModel
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        Toggle(isOn: Binding(get: { isOn }, set: { model.dispatchAction(action, value: .switched(on: $0)) })) {
            VStack(alignment: .leading, spacing: 0) {
                Text(label).textStyle(.name, color: palette.primaryText)
                if let detail { Text(detail).textStyle(.detail, color: palette.secondaryText) }
            }
        }
        .tint(BrandColors.leaf.color)
        .blockCard(palette)
    }
}
