import SwiftUI
import ZooModel

/// The row of primary navigation buttons at the bottom of the HUD.
struct Dock: View {
    let controls: [Control]
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        HStack(spacing: 6) {
            IndexedForEach(controls) { control in
                let isPrimary: Bool = control.emphasis == .primary
                let textColor: ThemeColor = isPrimary ? palette.highlightedButtonColors.text : palette.primaryText
                ActionView(control, surface: palette.makeSurfaceStyle(cornerRadius: 18, isHighlighted: isPrimary)) {
                    VStack(spacing: 1) {
                        ArtworkView(control.art, size: 36)
                        Text(control.label)
                            .textStyle(.small, color: textColor)
                            .lineLimit(1)
                            .minimumScaleFactor(0.6)
                    }
                    .padding(.horizontal, 3)
                    .frame(maxWidth: .infinity, minHeight: 66)
                }
                .countBadge(control.badge)
            }
        }
    }
}

/// The round buttons over the map: undo, redo and recenter.
struct MapButtons: View {
    let hud: Hud
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        let surface: SurfaceStyle = palette.makeSurfaceStyle(cornerRadius: minTouchTargetSize / 2)
        HStack(spacing: 6) {
            IndexedForEach(hud.history) { control in
                ActionView(control, surface: surface) {
                    ArtworkView(control.art, size: 26).opacity(control.refusal == nil ? 1 : 0.4)
                }
            }
            ActionView(hud.recenter, surface: surface) {
                Image(systemName: "scope").textStyle(.title, color: palette.primaryText)
            }
        }
    }
}
