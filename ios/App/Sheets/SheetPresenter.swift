import SwiftUI
import ZooModel

/// Presents `GameModel.sheet` in a system sheet, which stays presented during navigation between sheets.
struct SheetPresenter: ViewModifier {
    let layout: ScreenLayout
    @Environment(GameModel.self) private var model: GameModel

    func body(content: Content) -> some View {
        let isOpen: Bool = model.sheet != nil
        content.sheet(isPresented: Binding(get: { isOpen }, set: { if !$0 { model.dismissSheet() } })) {
            SheetPanel(layout: layout)
        }
    }
}

private struct SheetPanel: View {
    /// Less than full height, so that the balances in the HUD stay visible while the player spends coins.
    private static let tallDetent: PresentationDetent = .fraction(0.9)

    let layout: ScreenLayout
    @Environment(GameModel.self) private var model: GameModel
    @Environment(\.palette) private var palette: Palette
    /// The detent that the player selected. It persists until a sheet with another default height opens.
    @State private var selectedDetent: PresentationDetent?

    var body: some View {
        if let sheet = model.latestSheet {
            let isHalfHeight: Bool = sheet.style.height != .content && layout.partialSheetHeight != nil
            let defaultDetent: PresentationDetent = isHalfHeight ? .medium : Self.tallDetent
            VStack(spacing: 0) {
                SheetHeader(sheet: sheet).zIndex(1)
                // A new identity resets the scroll position and the text fields for each sheet, page and phase.
                makeBlockList(for: sheet).id(sheet.phase).id(sheet.page).id(sheet.id)
            }
            .overlay { RewardBurst() }
            .overlay(alignment: .bottom) { ToastStack(maxCount: layout.maxToastsOverSheet).padding(12) }
            .onFrameChange { model.mapControls.sheetHeight = Float($0.height) }
            .onChange(of: isHalfHeight) { selectedDetent = nil }
            .accessibilityAction(.escape) { model.navigateBack() }
            .presentationDetents(
                [.medium, Self.tallDetent],
                selection: Binding(get: { selectedDetent ?? defaultDetent }, set: { selectedDetent = $0 })
            )
            .presentationBackground(palette.background.color)
            // While interaction is disabled, iOS dims the map, and a tap on it dismisses the sheet.
            .presentationBackgroundInteraction(sheet.style.subject == nil ? .disabled : .enabled(upThrough: .medium))
            .presentationCornerRadius(26)
            .interactiveDismissDisabled(sheet.dismiss == nil)
        }
    }

    private func makeBlockList(for sheet: Sheet) -> some View {
        ScrollView {
            VStack(alignment: .leading, spacing: 8) {
                ForEach(sheet.identifiedBlocks, id: \.id) { BlockView(block: $0.block) }
            }
            .padding(12)
            .padding(.top, AwningBackground.scallopDepth)
        }
    }
}
