import XCTest

@testable import ZooModel

final class TouchTrackerTests: XCTestCase {
    private var tracker = TouchTracker()

    @discardableResult
    private func sendTouch(_ phase: Touch.Phase, _ x: Float, _ y: Float, id: Int = 1, at timestamp: Double = 0)
        -> [MapGesture]
    {
        tracker.recognizeGestures([Touch(id: id, location: [x, y])], phase: phase, timestamp: timestamp)
    }

    func testMovementWithinTouchSlopIsTap() {
        XCTAssertEqual(sendTouch(.began, 50, 50), [.pan(by: .zero)])
        XCTAssertEqual(sendTouch(.moved, 55, 55), [])
        XCTAssertEqual(sendTouch(.ended, 55, 55), [.tap([50, 50])])
    }

    func testDragStartsAtInitialLocationAndEndsWithRecentVelocity() {
        sendTouch(.began, 0, 0)
        XCTAssertEqual(sendTouch(.moved, 20, 0, at: 0.5), [.beginDrag([0, 0]), .drag(to: [20, 0])])
        XCTAssertEqual(sendTouch(.moved, 30, 0, at: 1), [.drag(to: [30, 0])])
        XCTAssertEqual(sendTouch(.ended, 30, 50, at: 1.0625), [.endDrag(velocity: [0, 800])])
    }

    func testDragPausedBeforeReleaseEndsWithZeroVelocity() {
        sendTouch(.began, 0, 0)
        sendTouch(.moved, 200, 0, at: 0.05)
        XCTAssertEqual(sendTouch(.ended, 201, 0, at: 1), [.endDrag(velocity: .zero)])
    }

    func testSecondTouchEndsDragAndPinchEndsWithoutTap() {
        sendTouch(.began, 0, 0)
        sendTouch(.moved, 100, 0)
        XCTAssertEqual(sendTouch(.began, 200, 0, id: 2), [.endDrag(velocity: .zero)])
        XCTAssertEqual(sendTouch(.moved, 300, 0, id: 2), [.pan(by: [50, 0]), .pinch(around: [200, 0], factor: 2)])
        XCTAssertEqual(sendTouch(.ended, 300, 0, id: 2), [])
        XCTAssertEqual(sendTouch(.moved, 110, 0), [.pan(by: [10, 0])])
        XCTAssertEqual(sendTouch(.ended, 110, 0), [])
    }

    func testCanceledTouchProducesNoTapOrFling() {
        sendTouch(.began, 0, 0)
        XCTAssertEqual(sendTouch(.canceled, 0, 0), [])
        sendTouch(.began, 0, 0)
        sendTouch(.moved, 50, 0, at: 0.01)
        XCTAssertEqual(sendTouch(.canceled, 90, 0, at: 0.02), [.endDrag(velocity: .zero)])
    }
}
