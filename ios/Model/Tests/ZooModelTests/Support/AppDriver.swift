import Foundation
import XCTest

@testable import ZooModel

struct DriverError: Error {
    let message: String
}

/// Runs the app's model with fake platform services and the real core. A test case that uses it must be `Sendable`,
/// because XCTest on Linux passes the test case to the main actor.
@MainActor
final class AppDriver {
    private static let maxWaitFrameCount = 3000

    let feedbackPlayer = FakeFeedbackPlayer()
    let store = FakeStore()
    let notificationScheduler = FakeNotificationScheduler()
    let systemServices = FakeSystemServices()
    let temporaryDirectory = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    /// The fake wall clock. It starts at 2027-01-02T09:00:00Z.
    var nowMs: Int64 = 1_798_880_400_000
    var timeZoneId = "UTC"
    var utcOffsetSeconds: Int32?
    var preferredLanguages = ["en-GB"]
    var rules: String?
    private(set) var launcher: Launcher!
    private let defaultsSuiteName = "isozoo-tests-\(UUID().uuidString)"

    var saveURL: URL { temporaryDirectory.appendingPathComponent("Application Support/zoo.sqlite") }

    var model: GameModel {
        get throws {
            guard case .playing(let model) = launcher.phase else {
                throw DriverError(message: "expected phase playing, got \(launcher.phase)")
            }
            return model
        }
    }

    var game: Game { get throws { try model.game } }
    var hud: Hud { get throws { try model.hud } }
    var sheet: Sheet { get throws { try XCTUnwrap(model.sheet, "no sheet is open") } }
    var toastTitles: [String] { get throws { try hud.notices.map(\.item.title) } }

    /// The driver's files and settings are deleted when `testCase` tears down.
    init(testCase: XCTestCase) {
        store.readClockMs = { [unowned self] in nowMs }
        testCase.addTeardownBlock { @MainActor [self] in
            await launcher?.taskScheduler.waitUntilIdle()
            try? game.shutDown()
            UserDefaults(suiteName: defaultsSuiteName)?.removePersistentDomain(forName: defaultsSuiteName)
            try? FileManager.default.removeItem(at: temporaryDirectory)
        }
    }

    /// Creates a save for the player Ada with a fixed seed, and launches the app on it.
    static func launchWithSavedGame(testCase: XCTestCase, rules: String? = nil) async throws -> AppDriver {
        let app = AppDriver(testCase: testCase)
        app.rules = rules
        try app.createSaveDirectory()
        let setup = NewGame(seed: 7, name: "Ada")
        let game = try Game.create(path: app.saveURL.path, setup: setup, now: Moment(wallMs: app.nowMs), rules: rules)
        try game.shutDown()
        try await app.launchApp()
        return app
    }

    func createSaveDirectory() throws {
        try FileManager.default.createDirectory(
            at: saveURL.deletingLastPathComponent(), withIntermediateDirectories: true)
    }

    /// Creates a new `Launcher`. A previous one is released without saving, as when iOS terminates the app.
    func launchApp() async throws {
        let defaults = try XCTUnwrap(UserDefaults(suiteName: defaultsSuiteName))
        let device = Device(
            readClock: { [unowned self] in Moment(wallMs: nowMs, zone: timeZoneId, utcOffsetSeconds: utcOffsetSeconds)
            },
            settingsStore: SettingsStore(defaults: defaults, preferredLanguages: preferredLanguages),
            temporaryDirectory: temporaryDirectory,
            feedbackPlayer: feedbackPlayer,
            storeClient: store,
            notificationScheduler: notificationScheduler,
            systemServices: systemServices)
        launcher = Launcher(saveURL: saveURL, device: device, rules: rules)
        launcher.enterForeground()
        await waitUntilIdle()
    }

    /// Launches with no save, and creates a game for the player Ada.
    func launchAsNewPlayer() async throws {
        try await launchApp()
        launcher.createGame(playerName: "Ada")
        await waitUntilIdle()
    }

    /// Waits for all tasks, runs one frame if a game is open, and waits for the tasks that the frame started.
    func waitUntilIdle() async {
        await launcher.taskScheduler.waitUntilIdle()
        try? model.mapControls.resizeViewport(to: [1000, 800], density: 2)
        try? model.advanceFrame()
        await launcher.taskScheduler.waitUntilIdle()
    }

    /// Enters the background, advances the clock by `durationMs`, calls `whileSuspended`, and enters the foreground.
    func suspendAndResume(afterMs durationMs: Int64, whileSuspended: () -> Void = {}) async {
        launcher.enterBackground()
        await waitUntilIdle()
        nowMs += durationMs
        whileSuspended()
        launcher.enterForeground()
        await waitUntilIdle()
    }

    func advanceFrame(byMs durationMs: Int64 = 16) throws {
        nowMs += durationMs
        try model.advanceFrame()
    }

    /// Runs frames until `condition` is true. Throws after `maxWaitFrameCount` frames.
    func waitUntil(frameIntervalMs: Int64, condition: () throws -> Bool) throws {
        for _ in 0..<Self.maxWaitFrameCount {
            if try condition() { return }
            try advanceFrame(byMs: frameIntervalMs)
        }
        let controlNames = try visibleControls.map(\.qualifiedName)
        throw DriverError(
            message: "timed out after \(Self.maxWaitFrameCount) frames; visible controls: \(controlNames)")
    }

    /// Returns the location of `object` on the screen, in points.
    func getScreenPoint(of object: Picked) throws -> SIMD2<Float> {
        let pixel = try XCTUnwrap(model.stage.screenPoint(picked: object))
        return try SIMD2(pixel.x, pixel.y) / model.mapControls.density
    }

    func tapObject(_ object: Picked) throws {
        // Lets a camera animation finish before the object is located.
        try advanceFrame(byMs: secondMs)
        let location = try getScreenPoint(of: object)
        try sendTouch(at: location, phase: .began, timestamp: 0)
        try sendTouch(at: location, phase: .ended, timestamp: 0.05)
        try advanceFrame()
    }

    /// Drags from `start` to `end`, in points, and pauses before the release so that there is no fling.
    func dragMap(from start: SIMD2<Float>, to end: SIMD2<Float>) throws {
        try sendTouch(at: start, phase: .began, timestamp: 0)
        try sendTouch(at: end, phase: .moved, timestamp: 1)
        try sendTouch(at: end, phase: .ended, timestamp: 2)
        try advanceFrame()
    }

    private func sendTouch(at location: SIMD2<Float>, phase: Touch.Phase, timestamp: Double) throws {
        try model.mapControls.handleTouches([Touch(id: 1, location: location)], phase: phase, timestamp: timestamp)
    }
}
