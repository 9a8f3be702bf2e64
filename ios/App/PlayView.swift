import SwiftUI
import ZooModel

/// The game screen: the map, the HUD and the open sheet.
struct PlayView: View {
    @Environment(GameModel.self) private var model: GameModel
    @Environment(\.accessibilityReduceMotion) private var systemReducesMotion: Bool
    @ScaledMetric private var fontScale: Float = 1
    /// The size of the safe area, in points.
    @State private var viewSize: SIMD2<Float> = .zero

    var body: some View {
        let layout: ScreenLayout = computeScreenLayout(width: viewSize.x, height: viewSize.y, fontScale: fontScale)
        ZStack {
            MapView()
            HudView(layout: layout)
        }
        .onFrameChange { viewSize = SIMD2(Float($0.width), Float($0.height)) }
        // Only sheets contain text fields, so the keyboard must not resize the map or the HUD.
        .ignoresSafeArea(.keyboard)
        .accessibilityAction(.escape) { model.navigateBack() }
        .modifier(SheetPresenter(layout: layout))
        .environment(\.reducesMotion, model.reducesMotion)
        .environment(\.locale, Locale(identifier: model.settings.language.tag()))
        .onChange(of: systemReducesMotion, initial: true) { model.systemReducesMotion = systemReducesMotion }
    }
}
