import XCTest

@testable import ZooModel

@MainActor
final class LifecycleTests: XCTestCase, @unchecked Sendable {
    func testFirstLaunchValidatesNameAndCreatesGameThatSurvivesTermination() async throws {
        let app = AppDriver(testCase: self)
        try await app.launchApp()
        app.launcher.createGame(playerName: " ")
        await app.waitUntilIdle()
        guard case .welcome(validationMessage: .some) = app.launcher.phase else {
            return XCTFail("expected a validation message for a blank playerName")
        }
        // A second call during the first one is ignored.
        app.launcher.createGame(playerName: "Zoé")
        app.launcher.createGame(playerName: "Zoé")
        await app.waitUntilIdle()
        XCTAssertEqual(try app.hud.player.title, "Zoé")
        let initialShopCount = try app.game.shops().count
        try app.pressButtons("Build", "Gift shop", "Build")

        try await app.launchApp()
        XCTAssertEqual(try app.game.shops().count, initialShopCount + 1)
    }

    func testEnteringBackgroundStopsFramesAndAudioAndSavesGame() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        try app.advanceFrame(byMs: 10 * secondMs)
        let statusBeforeSuspend = try app.game.status()
        app.launcher.enterBackground()
        XCTAssertGreaterThan(app.systemServices.backgroundTaskCount, 0)
        await app.waitUntilIdle()
        XCTAssertEqual(app.systemServices.backgroundTaskCount, 0)
        XCTAssert(app.feedbackPlayer.audioCommands.contains(.stop("music_day")))
        XCTAssertEqual(try Game.inspect(path: app.saveURL.path).status().minute, statusBeforeSuspend.minute)

        try app.advanceFrame(byMs: minuteMs)
        XCTAssertEqual(try app.game.status(), statusBeforeSuspend)
    }

    func testResumeAfterEightHoursCatchesUpInBackgroundAndShowsAwayReport() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        let initialStatus = try app.game.status()
        app.launcher.enterBackground()
        app.nowMs += 8 * hourMs
        app.launcher.enterForeground()
        // The catch-up task has not started yet, so this frame shows the away sheet in its loading state.
        try app.model.advanceFrame()
        XCTAssertEqual(try app.sheet.id, .away)
        try app.model.dismissSheet()
        XCTAssertNil(try app.sheet.dismiss)

        await app.waitUntilIdle()
        XCTAssertNotNil(try app.sheet.dismiss)
        XCTAssertGreaterThan(try app.game.status().coins, initialStatus.coins)
    }

    func testGameKeepsRunningInUnknownTimeZone() async throws {
        let app = AppDriver(testCase: self)
        app.timeZoneId = "Nowhere/New"
        try await app.launchAsNewPlayer()
        app.timeZoneId = "Nowhere/Else"
        try app.advanceFrame()
        XCTAssert(try app.model.isRunning)
        XCTAssertEqual(try app.toastTitles, [])
    }

    func testTimeZoneChangeUpdatesLocalDate() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        _ = try app.game.perform(command: .drawDividend)
        try app.advanceFrame(byMs: 2 * hourMs)
        await app.suspendAndResume(afterMs: 0)
        XCTAssertThrowsError(try app.game.check(command: .drawDividend))
        app.timeZoneId = "Pacific/Kiritimati"
        try app.advanceFrame()
        XCTAssertNoThrow(try app.game.check(command: .drawDividend))
    }

    func testUtcOffsetChangeInUnknownTimeZoneUpdatesLocalDate() async throws {
        let app = AppDriver(testCase: self)
        app.timeZoneId = "Nowhere/New"
        app.utcOffsetSeconds = 0
        try await app.launchAsNewPlayer()
        await app.suspendAndResume(afterMs: 2 * hourMs)
        XCTAssertEqual(try app.game.progress().date, "2027-01-02")
        app.utcOffsetSeconds = 14 * 3600
        try app.advanceFrame()
        XCTAssertEqual(try app.game.progress().date, "2027-01-03")
    }

    func testMomentFromDateHasUtcOffsetOfThatDate() async throws {
        let timeZone = try XCTUnwrap(TimeZone(identifier: "Europe/Paris"))
        let januaryDate = Date(timeIntervalSince1970: 1_798_880_400)
        let julyDate = Date(timeIntervalSince1970: 1_814_518_800)
        XCTAssertEqual(
            Moment(date: januaryDate, timeZone: timeZone),
            Moment(wallMs: 1_798_880_400_000, zone: "Europe/Paris", utcOffsetSeconds: 3600))
        XCTAssertEqual(Moment(date: julyDate, timeZone: timeZone).utcOffsetSeconds, 7200)
    }

    func testRemindersAreScheduledInBackgroundAndClearedInForeground() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        await app.suspendAndResume(afterMs: secondMs) {
            XCTAssertEqual(app.notificationScheduler.scheduledReminders, [])
        }
        XCTAssertEqual(app.notificationScheduler.permissionRequestCount, 0)

        try app.setSwitch(.notifications, on: true)
        await app.waitUntilIdle()
        XCTAssertEqual(app.notificationScheduler.permissionRequestCount, 1)
        await app.suspendAndResume(afterMs: secondMs) {
            XCTAssert(app.notificationScheduler.scheduledReminders.contains { $0.kind == .zooAsleep })
        }
        XCTAssertEqual(app.notificationScheduler.scheduledReminders, [])

        await app.suspendAndResume(afterMs: secondMs) { app.notificationScheduler.grantsPermission = false }
        XCTAssertFalse(try app.model.settings.notifications)
    }

    func testDeniedPermissionDisablesNotificationsAndShowsError() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        app.notificationScheduler.grantsPermission = false
        try app.setSwitch(.notifications, on: true)
        await app.waitUntilIdle()
        XCTAssertFalse(try app.model.screen.settings().notifications)
        XCTAssertEqual(try app.toastTitles, [AppText.notificationsBlocked.text(language: .english)])

        try await app.launchApp()
        XCTAssertFalse(try app.model.settings.notifications)
    }
}
