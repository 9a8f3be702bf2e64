import XCTest

@testable import ZooModel

@MainActor
final class SettingsTests: XCTestCase, @unchecked Sendable {
    func testBooleanSettingsPersistAcrossLaunches() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        for option in SettingSwitch.allCases {
            try app.setSwitch(option, on: [.reducedMotion, .notifications].contains(option))
        }
        await app.waitUntilIdle()
        try await app.launchApp()
        let expectedSettings = PlayerSettings(
            language: .english, muted: true, music: false, haptics: false, reducedMotion: true, notifications: true)
        XCTAssertEqual(try app.model.settings, expectedSettings)
    }

    func testLanguageFollowsLatestSelectionInGameOrSystem() async throws {
        let app = AppDriver(testCase: self)
        app.preferredLanguages = ["fry-NL", "de-CH", "fr-CA", "en"]
        try await app.launchAsNewPlayer()
        XCTAssertEqual(try app.hud.dock[0].label, "Construire")

        try app.model.dispatchAction(.setLanguage(language: .english))
        try await app.launchApp()
        XCTAssertEqual(try app.hud.dock[0].label, "Build")

        try app.model.dispatchAction(.setLanguage(language: .french))
        app.preferredLanguages = ["en-US"]
        try await app.launchApp()
        XCTAssertEqual(try app.model.settings.language, .english)
    }

    func testSystemReducedMotionStillAppliesAfterSettingsChange() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        func isFocusAnimated(to position: Position) throws -> Bool {
            try app.model.stage.focus(position: position)
            return try app.model.stage.center() != position
        }
        XCTAssert(try isFocusAnimated(to: Position(x: 10, y: 10)))
        try app.model.systemReducesMotion = true
        try app.setSwitch(.music, on: false)
        XCTAssertFalse(try isFocusAnimated(to: Position(x: 40, y: 40)))
    }
}
