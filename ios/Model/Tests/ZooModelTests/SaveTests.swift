import XCTest

@testable import ZooModel

@MainActor
final class SaveTests: XCTestCase, @unchecked Sendable {
    func testExportedSaveIsImportedOnAnotherDevice() async throws {
        let sender = try await AppDriver.launchWithSavedGame(testCase: self)
        try sender.pressButtons("Build", "Gift shop", "Build")
        try sender.model.dispatchAction(.ask(request: .exportSave))
        await sender.waitUntilIdle()
        let file = try XCTUnwrap(sender.systemServices.sharedFiles.first)

        let receiver = AppDriver(testCase: self)
        receiver.nowMs = sender.nowMs
        try await receiver.launchAsNewPlayer()
        receiver.store.startSubscription()
        receiver.systemServices.fileToPick = file
        try receiver.model.dispatchAction(.ask(request: .importSave))
        await receiver.waitUntilIdle()
        XCTAssertEqual(try receiver.toastTitles.first, Event.saveImported.text(language: .english))
        XCTAssertEqual(try receiver.game.shops().map(\.id), try sender.game.shops().map(\.id))
        XCTAssert(try receiver.game.vip().isActive, "expected a store query after the import to activate VIP")
        XCTAssertFalse(FileManager.default.fileExists(atPath: file.path))
    }

    func testCanceledOrInvalidImportLeavesZooUnchanged() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        let initialShopIds = try app.game.shops().map(\.id)
        let invalidFile = app.temporaryDirectory.appendingPathComponent("notes.txt")
        try Data("not a zoo".utf8).write(to: invalidFile)
        for (file, expectedToastCount) in [(nil, 0), (invalidFile, 1)] {
            app.systemServices.fileToPick = file
            try app.model.dispatchAction(.ask(request: .importSave))
            await app.waitUntilIdle()
            XCTAssertEqual(try app.toastTitles.count, expectedToastCount)
            XCTAssertEqual(try app.game.shops().map(\.id), initialShopIds)
        }
    }

    func testInvalidSaveIsRenamedOnlyWhenPlayerStartsNewZoo() async throws {
        let app = AppDriver(testCase: self)
        let contents = Data(repeating: 7, count: 5000)
        let saveDirectory = app.saveURL.deletingLastPathComponent()
        try app.createSaveDirectory()
        try contents.write(to: app.saveURL)
        try await app.launchApp()
        app.launcher.retryLoad()
        await app.waitUntilIdle()
        guard case .failed(let failure) = app.launcher.phase else {
            return XCTFail("expected phase failed, got \(app.launcher.phase)")
        }
        XCTAssert(failure.canStartNewZoo)
        XCTAssertEqual(try Data(contentsOf: app.saveURL), contents)

        app.launcher.startNewZoo()
        await app.waitUntilIdle()
        app.launcher.createGame(playerName: "Bo")
        await app.waitUntilIdle()
        XCTAssertEqual(try app.hud.player.title, "Bo")
        let files = try FileManager.default.contentsOfDirectory(at: saveDirectory, includingPropertiesForKeys: nil)
        XCTAssert(try files.contains { try Data(contentsOf: $0) == contents })
    }

    func testBackupIsListedAndRestoredInBackgroundTasks() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        await app.suspendAndResume(afterMs: hourMs)
        let initialShopCount = try app.game.shops().count
        _ = try app.game.perform(command: .buildShop(kind: .gifts, x: 65, y: 123))

        try app.openSheet(.backups)
        await app.waitUntilIdle()
        try app.model.dispatchAction(XCTUnwrap(app.sheet.items.compactMap(\.action).first))
        try app.pressButtons("Restore")
        XCTAssertEqual(app.systemServices.backgroundTaskCount, 1)
        await app.waitUntilIdle()
        XCTAssertEqual(try app.game.shops().count, initialShopCount)
        XCTAssert(try app.toastTitles.contains(Event.backupRestored.text(language: .english)))
    }

    func testDamagedSaveIsRecoveredFromBackup() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        await app.suspendAndResume(afterMs: hourMs)
        try app.game.shutDown()
        try Data(repeating: 7, count: 5000).write(to: app.saveURL)
        try await app.launchApp()
        XCTAssertEqual(try app.hud.player.title, "Ada")
    }
}
