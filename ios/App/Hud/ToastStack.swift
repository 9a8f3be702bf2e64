import SwiftUI
import ZooModel

/// The newest `maxCount` toasts. `GameModel` announces them to VoiceOver.
struct ToastStack: View {
    let maxCount: Int32
    @Environment(GameModel.self) private var model: GameModel
    @Environment(\.reducesMotion) private var reducesMotion: Bool

    var body: some View {
        let notices: [Notice] = Array(model.hud.notices.suffix(Int(maxCount)))
        VStack(spacing: 4) {
            ForEach(notices, id: \.id) { Toast(item: $0.item).cardTone($0.item.tone) }
        }
        .animation(reducesMotion ? nil : .easeOut(duration: 0.25), value: notices.map(\.id))
    }
}

private struct Toast: View {
    let item: SheetItem
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        ActionView(item, surface: palette.makeSurfaceStyle(outline: palette.getBarColor(for: item.tone))) {
            HStack(spacing: 10) {
                ArtworkView(item.art, size: 32)
                Text(item.title)
                    .textStyle(.name, color: palette.primaryText)
                    .frame(maxWidth: .infinity, alignment: .leading)
                if item.action != nil { Chevron() }
            }
            .multilineTextAlignment(.leading)
            .padding(10)
        }
    }
}
