import MetalKit
import UIKit
import ZooModel

/// Runs the frame loop from the display's refresh, and forwards touches to `MapControls`.
final class MetalMapView: MTKView {
    private let model: GameModel
    private let renderer: SpriteRenderer
    private var batcher: SceneBatcher<SpriteRenderer>

    init(model: GameModel, renderer: SpriteRenderer) {
        self.model = model
        self.renderer = renderer
        batcher = SceneBatcher(allocator: renderer)
        super.init(frame: .zero, device: renderer.device)
        colorPixelFormat = .bgra8Unorm
        isMultipleTouchEnabled = true
    }

    @available(*, unavailable)
    required init(coder: NSCoder) { fatalError("MetalMapView does not support init(coder:)") }

    override func draw(_ rect: CGRect) {
        guard model.isRunning, !bounds.isEmpty else { return }
        let viewportSize: SIMD2<Float> = SIMD2(Float(bounds.width), Float(bounds.height))
        model.mapControls.resizeViewport(to: viewportSize, density: Float(contentScaleFactor))
        model.advanceFrame()
        renderer.drawFrame(of: model, batcher: &batcher, in: self)
    }

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { forwardTouches(touches, phase: .began) }
    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) { forwardTouches(touches, phase: .moved) }
    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { forwardTouches(touches, phase: .ended) }
    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        forwardTouches(touches, phase: .canceled)
    }

    private func forwardTouches(_ touches: Set<UITouch>, phase: Touch.Phase) {
        let mapTouches: [Touch] = touches.map { touch in
            let location: CGPoint = touch.location(in: self)
            // UIKit reuses one `UITouch` for the whole contact, so its address is a stable id.
            let id: Int = Int(bitPattern: ObjectIdentifier(touch))
            return Touch(id: id, location: SIMD2(Float(location.x), Float(location.y)))
        }
        model.mapControls.handleTouches(mapTouches, phase: phase, timestamp: touches.first?.timestamp ?? 0)
    }
}
