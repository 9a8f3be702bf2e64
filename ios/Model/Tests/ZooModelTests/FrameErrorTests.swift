import XCTest

@testable import ZooModel

@MainActor
final class FrameErrorTests: XCTestCase, @unchecked Sendable {
    /// A wall time that the core rejects, which makes a frame fail.
    private let invalidWallMs: Int64 = -1

    /// The fixture is a save of release 0.1 whose crowd has a decision count of `Int64.max`. A core with overflow
    /// checks, as in `scripts/test`, panics at the next decision of a visitor.
    func testRepeatedPanicKeepsGameRunningUntilCoreResetsCrowd() async throws {
        let app = AppDriver(testCase: self)
        try app.createSaveDirectory()
        let fixtureURL = repositoryRoot.appendingPathComponent("ios/Model/Tests/Fixtures/panicking-crowd.sqlite")
        try FileManager.default.copyItem(at: fixtureURL, to: app.saveURL)
        try await app.launchApp()
        let initialGame = try app.game

        let panicMessagePrefix = "Something went wrong, and the game went back"
        try app.waitUntil(frameIntervalMs: secondMs) {
            try app.toastTitles.contains { $0.hasPrefix(panicMessagePrefix) }
        }
        let recoveryMessage = Event.closedEarly.text(language: .english)
        try app.waitUntil(frameIntervalMs: secondMs) { try app.toastTitles.contains(recoveryMessage) }
        try app.advanceFrame(byMs: minuteMs)
        XCTAssert(try app.model.isRunning)
        XCTAssert(try app.game === initialGame)
    }

    func testConsecutiveFailedFramesStopGameAndReleaseSaveForRetry() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        let model = try app.model
        let validWallMs = app.nowMs
        func runFrames(count: Int, wallMs: Int64) {
            app.nowMs = wallMs
            for _ in 0..<count { model.advanceFrame() }
        }
        runFrames(count: GameModel.maxFailedFrameCount - 1, wallMs: invalidWallMs)
        runFrames(count: 1, wallMs: validWallMs)
        XCTAssertEqual(try app.toastTitles.count, 1)
        runFrames(count: GameModel.maxFailedFrameCount - 1, wallMs: invalidWallMs)
        XCTAssert(model.isRunning)
        runFrames(count: 1, wallMs: invalidWallMs)
        XCTAssertFalse(model.isRunning)

        app.nowMs = validWallMs
        app.launcher.retryLoad()
        await app.waitUntilIdle()
        XCTAssert(try app.model !== model && app.model.isRunning)
    }

    func testClosedGameShowsFailureAtOnceAndRetryReopensGame() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        try app.game.shutDown()
        try app.advanceFrame()
        guard case .failed(let failure) = app.launcher.phase else {
            return XCTFail("expected phase failed, got \(app.launcher.phase)")
        }
        XCTAssertEqual(
            failure, Launcher.Failure(message: GameError.Closed.text(language: .english), canStartNewZoo: false))

        app.launcher.startNewZoo()
        app.launcher.retryLoad()
        await app.waitUntilIdle()
        XCTAssertEqual(try app.hud.player.title, "Ada")
        XCTAssert(try app.model.isRunning)
    }
}
