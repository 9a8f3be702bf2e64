import SwiftUI
import ZooModel

/// The player's avatar, the zoo's funds and, unless `layout` is narrow, the wallet balance.
struct PlayerBar: View {
    let hud: Hud
    let layout: ScreenLayout

    var body: some View {
        HStack(spacing: 6) {
            PlayerChip(player: hud.player)
            Spacer(minLength: 0)
            PillButton(control: hud.funds) { FundsCounter(coinIcon: hud.funds.art) }
            if !layout.isNarrow { StatusIndicator(control: hud.wallet, textStyle: .name) }
        }
    }
}

/// The clock, weather, visitor count and rating, and the wallet balance if `layout` is narrow.
struct StatusIndicators: View {
    let hud: Hud
    let layout: ScreenLayout

    var body: some View {
        FlowLayout(style: .leading, spacing: 6) {
            IndexedForEach([hud.clock, hud.weather, hud.visitors, hud.rating]) {
                StatusIndicator(control: $0, textStyle: .label)
            }
            if layout.isNarrow { StatusIndicator(control: hud.wallet, textStyle: .label) }
        }
    }
}

private struct PlayerChip: View {
    let player: SheetItem
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        ActionView(player, surface: palette.makeSurfaceStyle(cornerRadius: 25)) {
            HStack(spacing: 6) {
                ArtworkView(player.art, size: 44).background { palette.insetBackground.color }.clipShape(Circle())
                VStack(alignment: .leading, spacing: 1) {
                    ItemTitle(item: player, textStyle: .label)
                    if let level = player.value { Text(level).textStyle(.small, color: palette.secondaryText) }
                    if let permille = player.permille { ProgressBar(permille: permille, tone: .caution, thickness: 6) }
                }
                .lineLimit(1)
                .minimumScaleFactor(0.7)
            }
            .padding(3)
            .padding(.trailing, 11)
        }
        .frame(maxWidth: 190)
        .countBadge(player.badge)
    }
}

/// The animated funds counter. It is a separate view, so that its per-frame updates invalidate nothing else.
private struct FundsCounter: View {
    /// The increase in the icon's scale at the peak of a pulse.
    private static let pulseAmplitude: CGFloat = 0.3

    let coinIcon: Artwork?
    @Environment(GameModel.self) private var model: GameModel
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        ArtworkView(coinIcon, size: 30)
            .scaleEffect(1 + Self.pulseAmplitude * CGFloat(model.counterPulse))
            .onFrameChange { model.mapControls.counterPosition = SIMD2(Float($0.midX), Float($0.midY)) }
        Text(model.counterText).textStyle(.heading, color: palette.primaryText)
    }
}

private struct StatusIndicator: View {
    let control: Control
    let textStyle: AppTextStyle
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        PillButton(control: control) {
            ArtworkView(control.art, size: 22)
            Text(control.label).textStyle(textStyle, color: palette.primaryText)
        }
    }
}

/// A rounded button that is drawn smaller than its touch target, to cover less of the map.
private struct PillButton<Content: View>: View {
    let control: Control
    @ViewBuilder let content: Content
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        ActionView(control) {
            HStack(spacing: 4) { content }
                .padding(4)
                .padding(.trailing, 6)
                .surface(palette.makeSurfaceStyle(cornerRadius: 15))
        }
        .fixedSize()
    }
}
