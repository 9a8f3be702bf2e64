import SwiftUI
import ZooModel

/// A button that dispatches `action`, or a static accessibility element if `action` is `nil`.
struct ActionView<Label: View>: View {
    let action: Action?
    let price: PriceTag?
    let spokenText: String
    /// The background. If `nil`, `label` is drawn without one.
    var surface: SurfaceStyle?
    var isSelected: Bool = false
    @ViewBuilder let label: Label
    @Environment(GameModel.self) private var model: GameModel

    var body: some View {
        if let action {
            let button = GuardedButton(target: InputGuard.Target(action: action, price: price)) {
                model.dispatchAction(action)
            } label: {
                label.frame(minWidth: minTouchTargetSize, minHeight: minTouchTargetSize).contentShape(Rectangle())
            }
            .accessibilityLabel(spokenText)
            .accessibilityAddTraits(isSelected ? .isSelected : [])
            if let surface { button.buttonStyle(surface) } else { button.buttonStyle(.plain) }
        } else if let surface {
            label.surface(surface).accessibilitySummary(spokenText)
        } else {
            label.accessibilitySummary(spokenText)
        }
    }
}

extension ActionView {
    init(_ control: Control, surface: SurfaceStyle? = nil, @ViewBuilder label: () -> Label) {
        self.init(
            action: control.action, price: control.price, spokenText: control.spoken, surface: surface,
            isSelected: control.selected, label: label)
    }

    init(_ item: SheetItem, surface: SurfaceStyle? = nil, @ViewBuilder label: () -> Label) {
        self.init(
            action: item.action, price: item.price, spokenText: item.spoken, surface: surface,
            isSelected: item.selected, label: label)
    }
}
