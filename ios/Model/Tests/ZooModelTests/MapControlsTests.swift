import XCTest

@testable import ZooModel

@MainActor
final class MapControlsTests: XCTestCase, @unchecked Sendable {
    func testDragMovesMapByTouchDistance() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        let initialPoint = try app.getScreenPoint(of: .gate)
        try app.dragMap(from: [300, 300], to: [340, 380])
        XCTAssertEqual(try (app.getScreenPoint(of: .gate) - initialPoint).rounded(.toNearestOrEven), [40, 80])
    }

    func testPinchZoomsAroundTouchCentroid() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        let centroid = try app.getScreenPoint(of: makeTile(x: 64, y: 120))
        let initialZoom = try app.model.frame.zoom
        func makeTouches(radius: Float) -> [Touch] {
            let offset = SIMD2<Float>(radius, 0)
            return [Touch(id: 1, location: centroid - offset), Touch(id: 2, location: centroid + offset)]
        }
        try app.model.mapControls.handleTouches(makeTouches(radius: 40), phase: .began, timestamp: 0)
        try app.model.mapControls.handleTouches(makeTouches(radius: 60), phase: .moved, timestamp: 1)
        try app.advanceFrame()
        XCTAssertEqual(try app.model.frame.zoom, initialZoom * 1.5, accuracy: 0.001)
        XCTAssertEqual(
            try (app.getScreenPoint(of: makeTile(x: 64, y: 120)) - centroid).rounded(.toNearestOrEven), .zero)
    }

    func testRecenterButtonBringsGateBackOnScreen() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        func isGateOnScreen() throws -> Bool {
            let point = try app.getScreenPoint(of: .gate)
            return try point.min() >= 0 && (app.model.mapControls.viewportSize - point).min() >= 0
        }
        try app.model.stage.lookAt(position: Position(x: 10, y: 10))
        XCTAssertFalse(try isGateOnScreen())
        try app.pressButtons(app.hud.recenter.label)
        try app.waitUntil(frameIntervalMs: 100, condition: isGateOnScreen)
    }

    func testFocusedTileIsCenteredAboveSheetWithSubjectOrElseAboveDock() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        let mapControls = try app.model.mapControls
        func measureFocusedTileY() throws -> Float {
            try app.model.stage.lookAt(position: Position(x: 64, y: 110))
            return try app.getScreenPoint(of: makeTile(x: 64, y: 110)).y
        }
        mapControls.hudBottom = 100
        mapControls.dockTop = 700
        XCTAssertEqual(try measureFocusedTileY(), 400, accuracy: 1)
        try app.pressButtons("Menu")
        mapControls.sheetHeight = 400
        XCTAssertEqual(try measureFocusedTileY(), 400, accuracy: 1)
        try app.openSheet(.gate)
        XCTAssertEqual(try measureFocusedTileY(), 250, accuracy: 1)
        try app.pressButtons("Close")
        XCTAssertEqual(try measureFocusedTileY(), 400, accuracy: 1)
    }
}
