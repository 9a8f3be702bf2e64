import IsoZoo
import XCTest

private struct ShopSheetFixture {
    let game: Game
    let screen: Screen
    let shopId: String
    let upgradeButton: Control
}

final class SheetTests: XCTestCase {
    /// Creates a game with `coins`, taps its food shop, and finds the upgrade button on the sheet that opens.
    private func openShopSheet(coins: Int64, language: Language) throws -> ShopSheetFixture {
        let (game, stage) = try createStarterStage(coins: coins)
        let screen = try Screen(stage: stage, settings: PlayerSettings(language: language))
        let id = try XCTUnwrap(game.shops().first { $0.kind == .food }).id
        let point = try XCTUnwrap(stage.screenPoint(picked: .shop(id: id)))
        XCTAssertNil(try screen.sheet())
        try screen.tap(x: point.x, y: point.y)
        XCTAssertEqual(try screen.refresh()?.sheet, true)

        let sheet = try XCTUnwrap(screen.sheet())
        XCTAssertEqual(sheet.id, .shop(id: id))
        let buttons = sheet.blocks.flatMap { block -> [Control] in
            if case .line(let item) = block { item.buttons } else { [] }
        }
        let upgradeButton = try XCTUnwrap(buttons.first { $0.action == .perform(command: .upgradeShop(id: id)) })
        return ShopSheetFixture(game: game, screen: screen, shopId: id, upgradeButton: upgradeButton)
    }

    func testTapOnShopOpensSheetWhoseButtonUpgradesShop() throws {
        let fixture = try openShopSheet(coins: 1000, language: .english)
        XCTAssertEqual(fixture.upgradeButton.price?.coins, 150)
        XCTAssertNil(fixture.upgradeButton.refusal)
        try fixture.screen.press(action: fixture.upgradeButton.action)
        XCTAssertEqual(try fixture.game.shop(id: fixture.shopId).level, 2)
        XCTAssertEqual(try fixture.game.status().coins, 850)
        XCTAssertEqual(try fixture.screen.refresh()?.hud, true)
        XCTAssertEqual(try fixture.screen.sheet()?.subtitle?.contains("Level 2"), true)

        XCTAssert(try fixture.screen.back())
        XCTAssertNil(try fixture.screen.sheet())
    }

    func testUnaffordableUpgradeShowsRefusalAndChangesNothing() throws {
        let fixture = try openShopSheet(coins: 30, language: .french)
        XCTAssertEqual(
            fixture.upgradeButton.refusal,
            GameError.InsufficientFunds(required: 150, current: 30).text(language: .french))
        try fixture.screen.press(action: fixture.upgradeButton.action)
        XCTAssertEqual(try fixture.game.shop(id: fixture.shopId).level, 1)
    }
}
