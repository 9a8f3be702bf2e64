import IsoZoo
import XCTest

final class ShopTests: XCTestCase {
    func testNewShopRevenueMatchesSaleEvents() throws {
        let game = try createStarterGame()
        let receipt = try game.perform(command: buildGiftShop)
        XCTAssertEqual(receipt.cost, 100)
        XCTAssertEqual(try game.status().coins, 900)

        let id = try XCTUnwrap(receipt.id)
        var saleAmounts: [Int64] = []
        for step: Int64 in 1...120 {
            for event in try game.advance(now: makeMoment(elapsedMs: step * 5 * secondMs)).events {
                guard case .saleMade(id, _, _, let coins) = event else { continue }
                XCTAssertEqual(event.code(), "SALE_MADE")
                saleAmounts.append(coins)
            }
        }
        let shop = try game.shop(id: id)
        XCTAssertEqual(shop.kind, .gifts)
        XCTAssertEqual(shop.position, Position(x: 65, y: 123))
        XCTAssertEqual(shop.upgradeCost, 150)
        XCTAssertFalse(saleAmounts.isEmpty)
        XCTAssertEqual(shop.stats.visitorsServed, Int64(saleAmounts.count))
        XCTAssertEqual(shop.stats.revenueTotal, saleAmounts.reduce(0, +))
        XCTAssertEqual(shop.takings.sumOfCauses, shop.stats.revenueTotal)
    }

    func testInsufficientFundsThrowsTypedErrorAndChangesNothing() throws {
        let game = try createStarterGame(coins: 30)
        let initialChecksum = try game.checksum()
        let error = try expectError(game.perform(command: buildGiftShop))
        XCTAssertEqual(error, .InsufficientFunds(required: 100, current: 30))
        XCTAssertEqual(error.code(), "INSUFFICIENT_FUNDS")
        XCTAssertEqual(error.text(language: .english), "Not enough coins: this needs 100 and you have 30.")
        XCTAssertEqual(error.text(language: .french), "Pas assez de pièces : il en faut 100 et vous en avez 30.")
        XCTAssertEqual(try game.checksum(), initialChecksum)
    }

    func testUndoRefundsShopAndRedoRebuildsIt() throws {
        let game = try createStarterGame()
        let id = try XCTUnwrap(game.perform(command: buildGiftShop).id)
        XCTAssertEqual(try game.perform(command: .undo).refund, 100)
        XCTAssertEqual(try game.status().coins, 1000)
        XCTAssertEqual(try expectError(game.shop(id: id)), .NotFound(what: .shop, id: id))

        _ = try game.perform(command: .redo)
        XCTAssertEqual(try game.status().coins, 900)
        XCTAssert(try game.shops().contains { $0.position == Position(x: 65, y: 123) })
    }
}
