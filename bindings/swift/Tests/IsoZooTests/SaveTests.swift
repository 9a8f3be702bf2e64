import IsoZoo
import XCTest

final class SaveTests: XCTestCase {
    private func computeUninterruptedChecksum(elapsedMs: Int64) throws -> String {
        let game = try createStarterGame()
        _ = try game.perform(command: buildGiftShop)
        _ = try game.advance(now: makeMoment(elapsedMs: elapsedMs))
        return try game.checksum()
    }

    func testSlicedCatchUpOfEightHoursMatchesUninterruptedGame() throws {
        let path = try makeSavePath()
        let originalGame = try createStarterGame(path: path)
        _ = try originalGame.perform(command: buildGiftShop)
        _ = try originalGame.advance(now: makeMoment(elapsedMs: 5 * minuteMs))
        let initialCoins = try originalGame.status().coins
        try originalGame.shutDown()

        let returnMs = 5 * minuteMs + 8 * hourMs
        let game = try Game.load(path: path)
        var slices = [try game.advanceSlice(now: makeMoment(elapsedMs: returnMs))]
        XCTAssertEqual(try expectError(game.perform(command: .setTicketPrice(price: 1))), .CatchingUp)
        while slices.last?.caughtUp == false {
            slices.append(try game.advanceSlice(now: makeMoment(elapsedMs: returnMs)))
        }

        let progress = slices.map(\.permille)
        XCTAssertEqual(progress, progress.sorted())
        XCTAssertLessThan(progress[0], 1000)
        XCTAssertEqual(progress.last, 1000)
        let away = try XCTUnwrap(slices.last?.away)
        XCTAssertEqual(away.awayMs, 8 * hourMs)
        XCTAssertGreaterThan(away.earned, 0)
        XCTAssertEqual(try game.status().coins, initialCoins + away.earned)
        XCTAssertEqual(try game.checksum(), try computeUninterruptedChecksum(elapsedMs: returnMs))
    }

    func testCommandPersistsWithoutShutDown() throws {
        let path = try makeSavePath()
        let id = try XCTUnwrap(createStarterGame(path: path).perform(command: buildGiftShop).id)
        XCTAssertEqual(try Game.load(path: path).shop(id: id).kind, .gifts)
    }

    func testClosedGameThrowsAndExistingSaveIsNotOverwritten() throws {
        let path = try makeSavePath()
        let game = try createStarterGame(path: path)
        try game.shutDown()
        XCTAssertEqual(try expectError(game.status()), .Closed)
        XCTAssertEqual(try expectError(createStarterGame(path: path)), .SaveExists(path: path))
    }

    func testConcurrentAuditsDuringCatchUpLeaveChecksumUnchanged() async throws {
        let game = try createStarterGame(path: makeSavePath())
        _ = try game.perform(command: buildGiftShop)
        async let catchUp = game.advance(now: makeMoment(elapsedMs: 8 * hourMs))
        for _ in 1...200 { try game.audit() }
        let advance = try await catchUp
        XCTAssert(advance.caughtUp)
        XCTAssertEqual(try game.checksum(), try computeUninterruptedChecksum(elapsedMs: 8 * hourMs))
    }

    func testWallClockJumpIsLimitedToElapsedUptime() throws {
        func makeClockSample(wallOffsetMs: Int64, uptimeMs: Int64) -> Moment {
            Moment(wallMs: startMs + wallOffsetMs, zone: "Europe/Paris", uptimeMs: uptimeMs, boot: "12")
        }
        let game = try Game.create(
            path: nil, setup: NewGame(seed: 7, name: "Ada"), now: makeClockSample(wallOffsetMs: 0, uptimeMs: 0))
        XCTAssertEqual(
            try game.advance(now: makeClockSample(wallOffsetMs: 8 * hourMs, uptimeMs: 2 * minuteMs)).away?.awayMs,
            2 * minuteMs)
    }
}
