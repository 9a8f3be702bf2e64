import SwiftUI
import ZooModel

/// The controls overlaid on the top and bottom edges of the map.
struct HudView: View {
    /// The maximum width of a HUD card, a toast and the dock.
    private static let maxCardWidth: CGFloat = 420

    let layout: ScreenLayout
    @Environment(GameModel.self) private var model: GameModel

    var body: some View {
        let hud: Hud = model.hud
        let isSheetOpen: Bool = model.sheet != nil
        VStack(alignment: .leading, spacing: 4) {
            makeTopSection(hud).onFrameChange { model.mapControls.hudBottom = Float($0.maxY) }
            if !isSheetOpen { ToastStack(maxCount: layout.maxToasts).frame(maxWidth: Self.maxCardWidth) }
            Spacer(minLength: 0)
            if !isSheetOpen { makeBottomSection(hud).onFrameChange { model.mapControls.dockTop = Float($0.minY) } }
        }
        .padding(.horizontal, 10)
        .padding(.vertical, 6)
        // Larger text would cover the map. Each indicator opens a sheet that supports all text sizes.
        .dynamicTypeSize(...DynamicTypeSize.xxLarge)
    }

    private func makeTopSection(_ hud: Hud) -> some View {
        VStack(alignment: .leading, spacing: 2) {
            if layout.isWide {
                HStack(alignment: .top, spacing: 12) {
                    PlayerBar(hud: hud, layout: layout).frame(width: 350)
                    StatusIndicators(hud: hud, layout: layout).frame(maxWidth: .infinity, alignment: .trailing)
                }
            } else {
                PlayerBar(hud: hud, layout: layout)
                StatusIndicators(hud: hud, layout: layout)
            }
            makeCard(hud.tournament)
            makeCard(hud.overlay)
        }
    }

    private func makeBottomSection(_ hud: Hud) -> some View {
        HStack(alignment: .bottom, spacing: 8) {
            if layout.isWide { makeCard(hud.guide).frame(maxWidth: .infinity, alignment: .leading) }
            VStack(alignment: .trailing, spacing: 8) {
                MapButtons(hud: hud)
                if !layout.isWide { makeCard(hud.guide) }
                if let tool = hud.tool {
                    ToolCard(item: tool)
                        .cardTone(tool.tone)
                        .frame(maxWidth: Self.maxCardWidth)
                        .fixedSize(horizontal: false, vertical: true)
                }
                if !hud.dock.isEmpty { Dock(controls: hud.dock).frame(maxWidth: Self.maxCardWidth) }
            }
            .frame(maxWidth: .infinity, alignment: layout.isWide ? .trailing : .center)
        }
    }

    @ViewBuilder private func makeCard(_ item: SheetItem?) -> some View {
        if let item {
            LineBlock(item: item, showsRefusals: false)
                .cardTone(item.tone)
                .frame(maxWidth: Self.maxCardWidth)
                .fixedSize(horizontal: false, vertical: true)
        }
    }
}
