import IsoZoo
import XCTest

final class BoundaryTests: XCTestCase {
    func testProfileNamePreservesEmojiAndQuotesAndRejectsNul() throws {
        let game = try createStarterGame()
        _ = try game.perform(command: .renameProfile(name: "Zoë 🦒 \"';"))
        XCTAssertEqual(try game.status().name, "Zoë 🦒 \"';")
        XCTAssertEqual(try expectError(game.perform(command: .renameProfile(name: "a\0b"))).code(), "INVALID_NAME")
    }

    func testExtremeNumbersThrowTypedErrorsOrAreIgnored() throws {
        let (game, stage) = try createStarterStage()
        XCTAssertEqual(try expectError(game.perform(command: .invest(coins: .min))).code(), "OUT_OF_RANGE")
        XCTAssertEqual(try expectError(game.perform(command: .demolish(x: .max, y: .min))).code(), "OUT_OF_BOUNDS")
        XCTAssertEqual(try expectError(game.animal(id: -1)).code(), "NOT_FOUND")
        XCTAssertEqual(try expectError(game.advance(now: Moment(wallMs: .max))).code(), "OUT_OF_RANGE")
        let initialCenter = try stage.center()
        try stage.pinch(x: .nan, y: 0, factor: .infinity)
        try stage.pan(dx: .nan, dy: .greatestFiniteMagnitude)
        XCTAssertEqual(try stage.center(), initialCenter)
    }

    func testImportedSaveIsRecoveredFromBackupAfterCorruption() throws {
        let savePath = try makeSavePath()
        let exportPath = try makeSavePath()
        let sourceGame = try createStarterGame()
        _ = try sourceGame.perform(command: buildGiftShop)
        try sourceGame.exportSave(path: exportPath)
        let targetGame = try createStarterGame(path: savePath)
        try targetGame.importSave(path: exportPath)
        try targetGame.shutDown()

        try Data("rubbish".utf8).write(to: URL(fileURLWithPath: savePath))
        let recoveredGame = try Game.load(path: savePath)
        XCTAssert(try recoveredGame.finishCatchUp().events.contains(.saveRecovered))
        XCTAssertEqual(try recoveredGame.checksum(), try sourceGame.checksum())
    }
}
