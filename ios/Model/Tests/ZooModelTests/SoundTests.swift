import XCTest

@testable import ZooModel

@MainActor
final class SoundTests: XCTestCase, @unchecked Sendable {
    func testCuesAndLoopsMatchSoundFilesExactly() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        for cue in Cue.allCases { try app.model.stage.play(cue: cue) }
        try app.advanceFrame()
        let cueNames = app.feedbackPlayer.audioCommands.compactMap {
            if case .play(let name) = $0 { name } else { nil }
        }
        let mixes = try Music.allCases.map { selectAudio(settings: try app.model.settings, music: $0, isRaining: true) }
        let soundNames = cueNames + mixes.compactMap(\.music) + mixes.compactMap(\.ambience)
        let fileNames = try FileManager.default.contentsOfDirectory(atPath: repositoryRoot.path + "/assets/sounds")
        XCTAssertEqual(Set(soundNames.map { "\($0).wav" }), Set(fileNames))
    }

    func testMusicChangeCrossfadesAndStopsPreviousLoop() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        try app.model.stage.lookAt(position: app.game.shops()[0].position, zoom: 3)
        try app.advanceFrame()
        try app.advanceFrame(byMs: secondMs)
        XCTAssertEqual(
            app.loopCommands, [.loop("music_day"), .fadeOut("music_day"), .loop("music_shop"), .stop("music_day")])
    }

    func testLoopRestartedDuringFadeOutIsNotStopped() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        try app.setSwitch(.music, on: false)
        try app.setSwitch(.music, on: true)
        try app.advanceFrame(byMs: 2 * secondMs)
        XCTAssertEqual(app.loopCommands, [.loop("music_day"), .fadeOut("music_day"), .loop("music_day")])
    }

    func testLoopsRestartAfterInterruption() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        app.launcher.enterForeground()
        XCTAssertEqual(app.loopCommands, [.loop("music_day"), .loop("music_day")])
    }

    func testRainLoopPlaysWhileRaining() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        try app.waitUntil(frameIntervalMs: 30 * secondMs) { try app.model.frame.isRaining }
        XCTAssert(app.loopCommands.contains(.loop("ambience_rain")))
        try app.waitUntil(frameIntervalMs: 30 * secondMs) { try !app.model.frame.isRaining }
        XCTAssert(app.loopCommands.contains(.fadeOut("ambience_rain")))
    }

    func testMuteAndHapticsSettingsAreIndependent() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        try app.setSwitch(.sound, on: false)
        XCTAssertEqual(app.feedbackPlayer.audioCommands.last, .stop("music_day"))
        app.feedbackPlayer.audioCommands = []
        try app.pressButtons("Menu")
        XCTAssertEqual(app.feedbackPlayer.haptics, [.tick])

        try app.setSwitch(.haptics, on: false)
        try app.pressButtons("Close")
        XCTAssertEqual(app.feedbackPlayer.haptics, [.tick])
        XCTAssertEqual(app.feedbackPlayer.audioCommands, [])
    }
}

extension AppDriver {
    fileprivate var loopCommands: [AudioCommand] {
        feedbackPlayer.audioCommands.filter { if case .play = $0 { false } else { true } }
    }
}
