/// One finger's contact with the map.
public struct Touch: Sendable {
    /// The change that a touch event reports, as in `UITouch.Phase`.
    public enum Phase: Sendable {
        case began, moved, ended, canceled
    }

    let id: Int
    let location: SIMD2<Float>

    /// Creates a touch at `location`, in points. `id` must be constant for the duration of the contact.
    public init(id: Int, location: SIMD2<Float>) {
        self.id = id
        self.location = location
    }
}

/// A recognized gesture. Locations and translations are in points, and velocities in points per second.
enum MapGesture: Equatable {
    case tap(SIMD2<Float>)
    case beginDrag(SIMD2<Float>)
    case drag(to: SIMD2<Float>)
    case endDrag(velocity: SIMD2<Float>)
    case pan(by: SIMD2<Float>)
    case pinch(around: SIMD2<Float>, factor: Float)
}

/// Recognizes taps, drags and pinches. Unlike UIKit's gesture recognizers, it reports the location at which a drag's
/// touch began, which selects the first tile of a path or area.
struct TouchTracker {
    /// The distance in points beyond which a touch is a drag rather than a tap.
    private static let touchSlop: Float = 10
    /// The final interval of a drag, over which its fling velocity is measured.
    private static let velocityWindowSeconds: Double = 0.1

    private struct DragSample {
        let location: SIMD2<Float>
        let timestamp: Double
    }

    private enum State {
        case idle
        case pressing(startLocation: SIMD2<Float>)
        case dragging(samples: [DragSample])
        /// Lasts until all touches have ended, so that the last touch of a pinch does not tap or drag.
        case pinching
    }

    private var state: State = .idle
    private var locationsById: [Int: SIMD2<Float>] = [:]

    private var centroid: SIMD2<Float> { locationsById.values.reduce(.zero, +) / Float(max(locationsById.count, 1)) }

    /// The sum of the touches' distances from `centroid`.
    private var span: Float {
        let center: SIMD2<Float> = centroid
        return locationsById.values.reduce(0) { $0 + ($1 - center).length }
    }

    /// Returns the gestures that result from `touches` entering `phase`. `timestamp` is in seconds.
    mutating func recognizeGestures(_ touches: [Touch], phase: Touch.Phase, timestamp: Double) -> [MapGesture] {
        switch phase {
        case .began: beginTouches(touches)
        case .moved: moveTouches(touches.filter { locationsById[$0.id] != nil }, timestamp: timestamp)
        case .ended: endTouches(touches, timestamp: timestamp)
        case .canceled: endTouches(touches, timestamp: nil)
        }
    }

    private mutating func beginTouches(_ touches: [Touch]) -> [MapGesture] {
        for touch in touches { locationsById[touch.id] = touch.location }
        let previousState: State = state
        state = locationsById.count == 1 ? .pressing(startLocation: centroid) : .pinching
        if case .dragging = previousState { return [.endDrag(velocity: .zero)] }
        // A pan of zero length cancels a fling in progress.
        return [.pan(by: .zero)]
    }

    private mutating func moveTouches(_ touches: [Touch], timestamp: Double) -> [MapGesture] {
        guard !touches.isEmpty else { return [] }
        let previousCentroid: SIMD2<Float> = centroid
        let previousSpan: Float = span
        for touch in touches { locationsById[touch.id] = touch.location }
        let sample: DragSample = DragSample(location: centroid, timestamp: timestamp)
        switch state {
        case .idle:
            return []
        case .pressing(let startLocation):
            guard (centroid - startLocation).length > Self.touchSlop else { return [] }
            state = .dragging(samples: [sample])
            return [.beginDrag(startLocation), .drag(to: centroid)]
        case .dragging(let samples):
            state = .dragging(samples: Self.selectRecentSamples(samples, at: timestamp) + [sample])
            return [.drag(to: centroid)]
        case .pinching:
            let pan: MapGesture = .pan(by: centroid - previousCentroid)
            guard previousSpan > 0, span > 0 else { return [pan] }
            return [pan, .pinch(around: centroid, factor: span / previousSpan)]
        }
    }

    /// `timestamp` is `nil` if the system canceled the touches, which then neither tap nor fling.
    private mutating func endTouches(_ touches: [Touch], timestamp: Double?) -> [MapGesture] {
        for touch in touches { locationsById[touch.id] = nil }
        guard locationsById.isEmpty, let lastTouch = touches.last else { return [] }
        defer { state = .idle }
        switch state {
        case .idle, .pinching:
            return []
        case .pressing(let startLocation):
            return timestamp == nil ? [] : [.tap(startLocation)]
        case .dragging(let samples):
            guard let timestamp else { return [.endDrag(velocity: .zero)] }
            let endSample: DragSample = DragSample(location: lastTouch.location, timestamp: timestamp)
            return [.endDrag(velocity: Self.computeVelocity(samples, endSample: endSample))]
        }
    }

    /// Returns the mean velocity over the window that ends at `endSample`, or zero if it holds no earlier sample.
    private static func computeVelocity(_ samples: [DragSample], endSample: DragSample) -> SIMD2<Float> {
        guard let startSample = selectRecentSamples(samples, at: endSample.timestamp).first else { return .zero }
        let elapsedSeconds: Double = endSample.timestamp - startSample.timestamp
        guard elapsedSeconds > 0 else { return .zero }
        return (endSample.location - startSample.location) / Float(elapsedSeconds)
    }

    private static func selectRecentSamples(_ samples: [DragSample], at timestamp: Double) -> [DragSample] {
        samples.filter { timestamp - $0.timestamp <= velocityWindowSeconds }
    }
}

extension SIMD2<Float> {
    /// The Euclidean norm.
    var length: Float { (self * self).sum().squareRoot() }
}
