/// Forwards the map's size, insets and gestures to the stage, converting from points to pixels.
@MainActor
public final class MapControls {
    /// Caps the bottom inset, so that the subject of a full-height sheet is visible once that sheet is lowered.
    private static let maxBottomInsetFraction: Float = 0.55

    /// The y coordinate of the top HUD's bottom edge, in points.
    public var hudBottom: Float = 0 { didSet { updateStageLayout() } }
    /// The y coordinate of the top edge of the dock and the cards above it, in points.
    public var dockTop: Float = .infinity { didSet { updateStageLayout() } }
    /// The height of the open sheet, in points.
    public var sheetHeight: Float = 0 { didSet { updateStageLayout() } }
    /// The center of the HUD's coin icon, in points. Coin animations end there.
    public var counterPosition: SIMD2<Float> = .zero { didSet { updateStageLayout() } }

    /// Whether the bottom inset is `sheetHeight` instead of the height of the dock.
    var isSheetInset: Bool = false { didSet { if isSheetInset != oldValue { updateStageLayout() } } }
    var onError: (any Error) -> Void = { _ in }
    /// Pixels per point.
    private(set) var density: Float = 1
    /// The size of the map view, in points.
    private(set) var viewportSize: SIMD2<Float> = .zero
    private let stage: Stage
    private let screen: Screen
    private var touchTracker: TouchTracker = TouchTracker()

    init(stage: Stage, screen: Screen) {
        self.stage = stage
        self.screen = screen
    }

    /// Sets the map view's `size` in points and its `density` in pixels per point. Does nothing if both are unchanged.
    public func resizeViewport(to size: SIMD2<Float>, density: Float) {
        guard size != viewportSize || density != self.density else { return }
        viewportSize = size
        self.density = density
        updateStageLayout()
    }

    /// Forwards the gestures that result from `touches` entering `phase`. `timestamp` is in seconds.
    public func handleTouches(_ touches: [Touch], phase: Touch.Phase, timestamp: Double) {
        let gestures: [MapGesture] = touchTracker.recognizeGestures(touches, phase: phase, timestamp: timestamp)
        do {
            for gesture in gestures { try forwardGesture(gesture) }
        } catch {
            onError(error)
        }
    }

    private func updateStageLayout() {
        guard viewportSize.min() > 0 else { return }
        let coveredHeight: Float = isSheetInset ? sheetHeight : max(viewportSize.y - dockTop, 0)
        let bottomInset: Float = min(coveredHeight, viewportSize.y * Self.maxBottomInsetFraction)
        do {
            try stage.resize(width: viewportSize.x * density, height: viewportSize.y * density, density: density)
            try stage.setInsets(top: hudBottom * density, bottom: bottomInset * density)
            try withPixelCoordinates(of: counterPosition, stage.setCounter)
        } catch {
            onError(error)
        }
    }

    private func forwardGesture(_ gesture: MapGesture) throws {
        switch gesture {
        // `Screen.tap` shows its own error.
        case .tap(let location): try? withPixelCoordinates(of: location, screen.tap)
        case .beginDrag(let location): try withPixelCoordinates(of: location, stage.beginDrag)
        case .drag(let location): try withPixelCoordinates(of: location, stage.dragTo)
        case .endDrag(let velocity): try withPixelCoordinates(of: velocity, stage.endDrag)
        case .pan(let translation): try withPixelCoordinates(of: translation, stage.pan)
        case .pinch(let center, let factor):
            try withPixelCoordinates(of: center) { try stage.pinch(x: $0, y: $1, factor: factor) }
        }
    }

    /// Calls `body` with the x and y components of `vector`, converted from points to pixels.
    private func withPixelCoordinates(of vector: SIMD2<Float>, _ body: (Float, Float) throws -> Void) rethrows {
        try body(vector.x * density, vector.y * density)
    }
}
