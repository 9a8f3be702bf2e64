import SwiftUI
import ZooModel

/// The full-screen scene with its labels and accessibility actions.
struct MapView: View {
    @Environment(GameModel.self) private var model: GameModel
    @Environment(GraphicsResources.self) private var graphics: GraphicsResources

    var body: some View {
        MetalMapRepresentable(model: model, renderer: graphics.renderer, isRunning: model.isRunning)
            .overlay { MapLabels() }
            .ignoresSafeArea()
            .accessibilitySummary(model.hud.map.spoken)
            .accessibilityHint(model.hud.map.label)
            .accessibilityAction { model.dispatchAction(model.hud.map.action) }
            .accessibilityActions {
                if model.hud.tool != nil {
                    ForEach(AimStep.allCases, id: \.self) { step in
                        Button(step.text(language: model.settings.language)) { model.moveGhost(step) }
                    }
                }
            }
    }
}

private struct MetalMapRepresentable: UIViewRepresentable {
    let model: GameModel
    let renderer: SpriteRenderer
    let isRunning: Bool

    func makeUIView(context: Context) -> MetalMapView { MetalMapView(model: model, renderer: renderer) }
    func updateUIView(_ canvas: MetalMapView, context: Context) { canvas.isPaused = !isRunning }
}

/// A separate view, so that the per-frame movement of labels invalidates nothing else.
private struct MapLabels: View {
    private static let maxLabelHeight: CGFloat = 160

    @Environment(GameModel.self) private var model: GameModel

    var body: some View {
        ZStack {
            IndexedForEach(model.mapLabels) { label in
                Text(label.text)
                    .textStyle(.label, color: .white)
                    .multilineTextAlignment(.center)
                    .padding(.horizontal, 10)
                    .padding(.vertical, 5)
                    .background(BrandColors.night.color.opacity(0.82), in: RoundedRectangle(cornerRadius: 12))
                    .frame(width: CGFloat(MapLabel.maxWidth), height: Self.maxLabelHeight, alignment: .bottom)
                    .position(x: CGFloat(label.anchor.x), y: CGFloat(label.anchor.y) - Self.maxLabelHeight / 2)
            }
        }
        .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
        .allowsHitTesting(false)
    }
}
