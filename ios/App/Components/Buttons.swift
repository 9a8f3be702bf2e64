import SwiftUI
import ZooModel

/// The app's standard button: a label with an optional icon and price.
struct ZooButton: View {
    let label: String
    var emphasis: Emphasis = .ordinary
    var art: Artwork?
    var price: PriceTag?
    var isDimmed: Bool = false
    var guardTarget: InputGuard.Target?
    let onPress: @MainActor () -> Void
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        let colors: Palette.ButtonColors =
            isDimmed ? palette.dimmedButtonColors : palette.getButtonColors(for: emphasis)
        GuardedButton(target: guardTarget, onPress: onPress) {
            HStack(spacing: 6) {
                if let art { makeIcon(art) }
                Text(label).textStyle(.button, color: colors.text).multilineTextAlignment(.center)
                if let price { PriceLabel(price: price, color: colors.text) }
            }
            .padding(.horizontal, 12)
            .padding(.vertical, 7)
            .frame(maxWidth: .infinity, minHeight: minTouchTargetSize)
        }
        .buttonStyle(SurfaceStyle(fillColor: colors.background, edgeColor: colors.edge, cornerRadius: 14))
    }

    /// On a colored button the icon gets a light circle, so that a green icon contrasts with a green fill.
    @ViewBuilder private func makeIcon(_ art: Artwork) -> some View {
        if emphasis == .ordinary || isDimmed {
            ArtworkView(art, size: 24).opacity(isDimmed ? 0.5 : 1)
        } else {
            ArtworkView(art, size: 20).padding(3).background(BrandColors.cream.color, in: Circle())
        }
    }
}

/// The button for a `Control`. A refused control is dimmed but stays enabled, because pressing it shows the refusal.
struct ControlButton: View {
    let control: Control
    /// If set, it is called instead of dispatching `control.action`.
    var onPress: (@MainActor () -> Void)?
    @Environment(GameModel.self) private var model: GameModel

    var body: some View {
        ZooButton(
            label: control.label, emphasis: control.emphasis, art: control.art, price: control.price,
            isDimmed: control.refusal != nil,
            guardTarget: InputGuard.Target(action: control.action, price: control.price)
        ) {
            if let onPress { onPress() } else { model.dispatchAction(control.action) }
        }
        .accessibilityLabel(control.spoken)
        .countBadge(control.badge)
    }
}

/// Buttons in justified, wrapping rows.
struct ButtonRow: View {
    let controls: [Control]

    var body: some View {
        FlowLayout(style: .justified) { IndexedForEach(controls) { ControlButton(control: $0) } }
    }
}

/// The refusal messages of `controls`. Hidden from VoiceOver, because each button's label includes its refusal.
struct RefusalList: View {
    let controls: [Control]
    /// The detail text of the enclosing row. An equal refusal is omitted.
    var visibleDetail: String?
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        IndexedForEach(listRefusals(controls: controls, visibleDetail: visibleDetail)) {
            Text($0).textStyle(.detail, color: palette.getTextColor(for: .caution)).accessibilityHidden(true)
        }
    }
}
