import Observation
import XCTest

@testable import ZooModel

@MainActor
final class GameplayTests: XCTestCase, @unchecked Sendable {
    func testNewPlayerCompletesGuideWithTouchInput() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        let shopId = try app.game.shops()[0].id
        let rabbitEnclosureId = try app.game.enclosures()[0].id
        func completeGuideStep(_ title: String, performActions: () throws -> Void) throws {
            XCTAssertEqual(try app.hud.guide?.title, title)
            try performActions()
            try app.model.dismissSheet()
            try app.model.navigateBack()
            try app.waitUntil(frameIntervalMs: 2 * secondMs) { try app.hud.guide?.tone == .good }
            try app.pressButtons("Collect")
        }

        try completeGuideStep("Meet your shops") { try app.tapObject(.shop(id: shopId)) }
        try completeGuideStep("Open a new shop") {
            try app.pressButtons("Show me", "Gift shop")
            try app.tapObject(makeTile(x: 64, y: 123))
            XCTAssertEqual(try app.hud.tool?.tone, .bad)
            XCTAssertEqual(try app.model.mapLabels.map(\.text), ["Something is in the way."])
            try app.tapObject(makeTile(x: 65, y: 123))
            XCTAssertNil(try app.findControl("Build").refusal)
            try app.tapObject(makeTile(x: 65, y: 123))
            XCTAssertEqual(try app.model.mapLabels.map(\.text), ["Construction..."])
        }
        try completeGuideStep("Ring the till") {}
        try completeGuideStep("Grow a shop") {
            try app.pressButtons("Show me")
            try app.pressWhenEnabled("Upgrade")
        }
        try completeGuideStep("A new friend") {
            try app.tapObject(.enclosure(id: rabbitEnclosureId))
            try app.pressButtons("Buy animals")
            try app.pressWhenEnabled("Rabbit > Buy")
        }
        try completeGuideStep("Make it welcoming") {
            try app.pressButtons("Show me")
            try app.pressWhenEnabled("Flower bed")
            try app.pressButtons("Place")
        }
        try completeGuideStep("Back your zoo") { try app.pressButtons("Show me", "Invest", "Invest") }
        try completeGuideStep("Room for more") {
            try app.pressButtons("Show me", "Savanna enclosure")
            try app.dragMap(
                from: app.getScreenPoint(of: makeTile(x: 69, y: 121)),
                to: app.getScreenPoint(of: makeTile(x: 72, y: 124)))
            try app.pressWhenEnabled("Build")
            XCTAssertEqual(try app.sheet.title, "Savanna enclosure")
        }
        let buttonsByStepTitle = [
            "Something new to see": "Zebra > Buy", "A helping hand": "Cleaner > Hire", "Eureka!": "Start",
        ]
        for _ in buttonsByStepTitle {
            let title = try XCTUnwrap(app.hud.guide?.title)
            try completeGuideStep(title) {
                try app.pressButtons("Show me")
                try app.pressWhenEnabled(XCTUnwrap(buttonsByStepTitle[title]))
            }
        }
        XCTAssertNil(try app.hud.guide)
    }

    func testTapOnShopOpensSheetWithSoundsAndDismissClosesIt() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        let shopId = try app.game.shops()[0].id
        try app.waitUntil(frameIntervalMs: secondMs) { try app.game.shop(id: shopId).stats.revenueTotal > 0 }
        try app.tapObject(.shop(id: shopId))

        XCTAssertEqual(try app.sheet.id, .shop(id: shopId))
        XCTAssert(
            app.feedbackPlayer.audioCommands.contains(.play("sheet_open"))
                && app.feedbackPlayer.audioCommands.contains(.play("till")))
        guard case .figures(let figures) = try app.sheet.blocks[0],
            case .chart(_, let bars, _) = try app.sheet.blocks[1]
        else { return XCTFail("expected blocks[0] to be figures and blocks[1] to be a chart") }
        XCTAssertEqual(figures[0].value, String(try app.game.shop(id: shopId).stats.revenueTotal))
        XCTAssertEqual(bars.map(\.permille).max(), 1000)

        try app.pressWhenEnabled("Upgrade")
        XCTAssertEqual(try app.sheet.subtitle?.hasPrefix("Level 2"), true)
        try app.model.dismissSheet()
        XCTAssertNil(try app.model.sheet)
        XCTAssertEqual(try app.model.latestSheet?.id, .shop(id: shopId))
    }

    func testCounterUpdatesAndPulsesWhenCoinArrives() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        let model = try app.model
        try app.waitUntil(frameIntervalMs: 50) { model.frame.flyingCoins > 0 }
        let initialText = model.counterText
        XCTAssertNotEqual(initialText, try model.screen.counterText(coins: app.game.status().coins))

        try app.waitUntil(frameIntervalMs: 16) { model.counterPulse > 0 }
        try app.waitUntil(frameIntervalMs: 16) { model.frame.flyingCoins == 0 }
        XCTAssertNotEqual(model.counterText, initialText)
        XCTAssertEqual(model.counterText, try model.screen.counterText(coins: app.game.status().coins))
    }

    func testTournamentWithTwoPlayersAndBotPaysOutAndSharesCode() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        try app.pressButtons("Menu", "Players")
        try app.submitInput("Create", .typed(text: "Bo"))
        try app.pressButtons("Close", "Tournaments", "Host a tournament")
        try app.submitInput("Entry fee", .number(value: 30))
        try app.pressButtons("Heatwave", "Open the lobby", "Bo > Join", "Novice")
        try app.pressButtons("Start the tournament", "Start the tournament")

        try app.pressButtons("Ada > Start my turn", "Build", "Drinks stand", "Build")
        XCTAssert(app.feedbackPlayer.audioCommands.contains(.loop("music_tournament")))
        XCTAssertEqual(try app.hud.tournament?.player?.name, "Ada")
        try app.waitUntil(frameIntervalMs: 5 * secondMs) { try app.model.sheet != nil }
        try app.pressButtons("Bo > Start my turn", "Bo", "Skip to the end", "Skip to the end")
        try app.waitUntil(frameIntervalMs: secondMs) { try app.sheet.title == "Results" }

        let results = try XCTUnwrap(app.game.tournament())
        XCTAssertEqual(results.standings.count, 3)
        XCTAssertEqual(results.pool, 60)
        XCTAssertNotNil(results.payout)
        try app.pressButtons("Ada > Challenge a friend")
        XCTAssertEqual(app.systemServices.sharedTexts.map { $0.contains("ZOO") }, [true])
    }

    func testUnchangedFrameInvalidatesNoView() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        let model = try app.model
        func detectInvalidation(by change: () throws -> Void) rethrows -> Bool {
            nonisolated(unsafe) var isInvalidated = false
            withObservationTracking {
                _ = (model.hud, model.sheet, model.counterText, model.counterPulse, model.mapLabels)
            } onChange: {
                isInvalidated = true
            }
            try change()
            return isInvalidated
        }
        XCTAssertFalse(try detectInvalidation { try app.advanceFrame(byMs: 1) })
        XCTAssert(try detectInvalidation { try app.pressButtons("Menu") })
    }

    func testRewardClaimedOnSheetIncrementsRewardCountOnce() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        try app.openSheet(.finances(book: .wallet))
        XCTAssertEqual(try app.model.sheetRewardCount, 0)
        try app.model.dispatchAction(.perform(command: .drawDividend))
        try app.advanceFrame()
        try app.advanceFrame()
        XCTAssertEqual(try app.model.sheetRewardCount, 1)
    }

    func testFieldKeepsIdentityWhenRowIsInsertedAbove() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        try app.pressButtons("Menu", "Players")
        func findField() throws -> (offset: Int, element: IdentifiedBlock) {
            try XCTUnwrap(
                app.sheet.identifiedBlocks.enumerated().first { if case .field = $1.block { true } else { false } })
        }
        let initialField = try findField()
        try app.submitInput("Create", .typed(text: "Bo"))
        XCTAssertNotEqual(try findField().offset, initialField.offset)
        XCTAssertEqual(try findField().element.id, initialField.element.id)
    }

    func testRefusedCommandIsShownAndAnnouncedOnce() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        try app.model.dispatchAction(.perform(command: .undo))
        try app.advanceFrame()
        try app.advanceFrame(byMs: secondMs)
        XCTAssertEqual(try app.toastTitles.count, 1)
        XCTAssertEqual(app.systemServices.announcements, try app.hud.notices.map(\.item.spoken))
        XCTAssertEqual(app.feedbackPlayer.haptics, [.failure])
    }

    func testAimStepsPlacePathWithoutGestures() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        let model = try app.model
        model.dispatchAction(model.hud.map.action)
        XCTAssertEqual(try app.sheet.title, "Around the zoo")

        model.dispatchAction(.equip(tool: .path))
        try model.stage.lookAt(position: Position(x: 69, y: 122))
        for step: AimStep in [.nextRow, .startHere, .nextColumn, .nextColumn, .previousColumn] {
            model.moveGhost(step)
        }
        let expectedArea = Area(start: Position(x: 69, y: 123), end: Position(x: 70, y: 123))
        XCTAssertEqual(try model.stage.ghost(language: .english)?.area, expectedArea)
        XCTAssertEqual(app.systemServices.announcements.last?.hasPrefix("Column 70, row 123. "), true)
        model.dispatchAction(.place)
        XCTAssertEqual(try app.game.tiles(area: expectedArea).map(\.occupant), [.path, .path])
    }
}
