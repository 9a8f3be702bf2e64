import IsoZoo
import XCTest

final class LogTests: XCTestCase {
    func testPurchaseLogsOneLineAtInfoLevel() throws {
        let game = try createStarterGame()
        let lines = try captureLog(level: .info) { try game.perform(command: buildGiftShop) }
        XCTAssertEqual(lines.map { $0.hasPrefix("building 100 from zoo_funds to builders") }, [true], "\(lines)")
        XCTAssertEqual(try takeLog(), [])
    }

    func testSalesAreLoggedOnlyAtDebugLevel() throws {
        let game = try createStarterGame()
        let infoLines = try captureLog(level: .info) { try game.advance(now: makeMoment(elapsedMs: 5 * minuteMs)) }
        let initialSaleCount = try game.stat(stat: .sales)
        let debugLines = try captureLog(level: .debug) { try game.advance(now: makeMoment(elapsedMs: 10 * minuteMs)) }
        XCTAssertGreaterThan(initialSaleCount, 0)
        XCTAssertFalse(infoLines.contains { $0.hasPrefix("sales ") })
        XCTAssertEqual(
            Int64(debugLines.count { $0.hasPrefix("sales ") }), try game.stat(stat: .sales) - initialSaleCount)
    }
}
