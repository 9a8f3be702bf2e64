import IsoZoo
import XCTest

final class FrameTests: XCTestCase {
    private var frame = Frame()

    private func getSpriteNames(of sprites: Sprites) throws -> [String] {
        let atlas = try atlasSprites()
        return sprites.map { atlas[$0.atlasIndex].name }
    }

    func testShopSpriteMatchesScreenPositionAndAtlasRectangle() throws {
        let (game, stage) = try createStarterStage()
        let shop = Picked.shop(id: try XCTUnwrap(game.shops().first { $0.kind == .food }).id)
        try frame.drawStill(stage: stage)
        let sprite = frame.sprites[try XCTUnwrap(getSpriteNames(of: frame.sprites).firstIndex(of: "shop/food/1"))]
        let source = try XCTUnwrap(atlasSprite(name: "shop/food/1"))
        let shopCenter = try XCTUnwrap(stage.screenPoint(picked: shop))
        XCTAssertEqual(sprite.edges.evenHalf.sum() / 2, shopCenter.x, accuracy: 0.01)
        XCTAssertEqual(sprite.edges.oddHalf.sum() / 2, shopCenter.y, accuracy: 0.01)
        let expectedSource = SIMD4(source.x, source.y, source.x + source.width, source.y + source.height)
        XCTAssertEqual(SIMD4(truncatingIfNeeded: sprite.source), expectedSource)
        XCTAssertEqual(sprite.tint, frame.groundTint)
        XCTAssertEqual(try stage.tap(x: shopCenter.x, y: shopCenter.y), shop)
    }

    func testHeaderReflectsCameraToolAndTimeOfDay() throws {
        let stage = try createStarterStage().stage
        try stage.resize(width: 1170, height: 2532, density: 3)
        try stage.lookAt(position: Position(x: 64, y: 110), zoom: 0.5)
        try frame.drawStill(stage: stage)
        let morningFrame = frame

        try stage.pan(dx: 30, dy: -20)
        try stage.setTool(tool: .path)
        try frame.draw(stage: stage, wallMs: startMs + 12 * minuteMs + 30 * secondMs)
        XCTAssertEqual([frame.zoom, frame.scale], [0.5, 1.5])
        XCTAssertEqual((frame.offset - morningFrame.offset).rounded(.toNearestOrEven), [30, -20])
        XCTAssertNotEqual(frame.ghostRevision, morningFrame.ghostRevision)
        XCTAssertEqual([morningFrame.music, frame.music], [.day, .night])
        XCTAssertNotEqual(frame.groundTint, morningFrame.groundTint)
        XCTAssertNotEqual(frame.background, morningFrame.background)
        let backgroundAlpha = frame.background >> 24
        XCTAssertEqual(backgroundAlpha, 0xff)
    }

    func testBuildingShopEmitsEffectLabelAndSingleCue() throws {
        let (game, stage) = try createStarterStage()
        try frame.drawStill(stage: stage)
        let initialNames = try getSpriteNames(of: frame.sprites)
        let shop = Picked.shop(id: try XCTUnwrap(game.perform(command: buildGiftShop).id))
        try frame.draw(stage: stage, wallMs: startMs + 16)
        XCTAssert(frame.cues.contains(.hammer))
        XCTAssertEqual(frame.haptic, .thud)

        try frame.draw(stage: stage, wallMs: startMs + 200)
        XCTAssertFalse(frame.cues.contains(.hammer))
        XCTAssert(
            try Set(getSpriteNames(of: frame.sprites)).subtracting(initialNames).contains { $0.hasPrefix("effect/") })
        XCTAssertEqual(frame.labels.map(\.kind), [.construction])
        let label = try XCTUnwrap(frame.labels.first)
        let shopPoint = try XCTUnwrap(stage.screenPoint(picked: shop))
        XCTAssertEqual(label.point.x, shopPoint.x, accuracy: 16)
        XCTAssert((0...128).contains(shopPoint.y - label.point.y))
    }

    func testShownFundsPlusFlyingCoinsEqualZooFunds() throws {
        let (game, stage) = try createStarterStage(coins: 5_000_000_000)
        var hasFlyingCoins = false
        var hasCoinArrived = false
        for elapsedMs in stride(from: 0, through: 2 * minuteMs, by: 100) {
            try frame.draw(stage: stage, wallMs: startMs + elapsedMs, uptimeMs: elapsedMs)
            XCTAssertEqual(frame.shownFunds + frame.flyingCoins, try game.status().coins)
            if frame.flyingCoins > 0 { hasFlyingCoins = true }
            if frame.cues.contains(.coinLand) && frame.counterPulse > 0.5 { hasCoinArrived = true }
        }
        XCTAssert(hasFlyingCoins)
        XCTAssert(hasCoinArrived)
    }

    func testFramesCatchUpAfterAbsenceAndReportEventsAndWeather() throws {
        let (game, stage) = try createStarterStage()
        try frame.draw(stage: stage, wallMs: startMs + 12 * hourMs)
        XCTAssertLessThan(frame.permille, 1000)
        while frame.permille < 1000 { try frame.draw(stage: stage, wallMs: startMs + 12 * hourMs) }
        XCTAssertEqual(frame.news, try stage.takeEvents().count { $0.code() != "SALE_MADE" } + 1)
        XCTAssertEqual(try stage.takeAwayReport()?.awayMs, 12 * hourMs)

        var observedRainStates: Set<Bool> = []
        for gameDay: Int64 in 1...60 {
            try frame.draw(stage: stage, wallMs: startMs + 12 * hourMs + gameDay * 13 * minuteMs)
            XCTAssertEqual(frame.isRaining, try game.status().weather == .rain)
            observedRainStates.insert(frame.isRaining)
        }
        XCTAssertEqual(observedRainStates, [false, true])
    }

    func testLayingPathChangesOneGroundChunk() throws {
        let (game, stage) = try createStarterStage()
        try frame.drawStill(stage: stage)
        let initialChunks = frame.chunks
        _ = try game.perform(command: .layPath(points: [Position(x: 66, y: 121), Position(x: 66, y: 122)]))
        try frame.drawStill(stage: stage)
        let changedChunks = Set(frame.chunks).subtracting(initialChunks)
        XCTAssertEqual(changedChunks.count, 1)

        let chunk = try XCTUnwrap(changedChunks.first).id
        var undersized = Ground(capacity: 0)
        var oversized = Ground(capacity: 1024 * 1024)
        try undersized.draw(stage: stage, chunk: chunk)
        try oversized.draw(stage: stage, chunk: chunk)
        XCTAssert(try getSpriteNames(of: undersized.sprites).contains { $0.hasPrefix("path/") })
        XCTAssertEqual(Array(undersized.sprites), Array(oversized.sprites))
    }

    func testUndersizedBufferGrowsWithoutLosingSpritesOrCues() throws {
        let stage = try createStarterStage().stage
        var undersized = Frame(capacity: 0)
        try stage.play(cue: .win)
        try undersized.draw(stage: stage, wallMs: startMs + 16)
        try frame.drawStill(stage: stage)
        XCTAssertEqual(undersized.cues, [.win])
        XCTAssertFalse(undersized.sprites.isEmpty)
        XCTAssertEqual(Array(undersized.sprites), Array(frame.sprites))
    }

    func testNegativeWallClockThrowsInsteadOfGrowingBuffer() throws {
        let error = try expectError(frame.draw(stage: createStarterStage().stage, wallMs: -5))
        guard case .OutOfRange("wall_ms", -5, _, _) = error else {
            return XCTFail("expected OutOfRange for wall_ms, got\(error)")
        }
    }
}
