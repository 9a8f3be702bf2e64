import IsoZoo
import XCTest

final class LivingZooTests: XCTestCase {
    private func createGameWithSavanna() throws -> (game: Game, enclosure: Int32) {
        let setup = NewGame(seed: 7, name: "Ada", coins: 100_000, map: .empty)
        let game = try Game.create(path: nil, setup: setup, now: makeMoment(elapsedMs: 0))
        _ = try game.perform(command: .layPath(points: [Position(x: 1, y: 0), Position(x: 12, y: 0)]))
        let area = Area(start: Position(x: 2, y: 1), end: Position(x: 11, y: 10))
        let receipt = try game.perform(command: .buildEnclosure(area: area, biome: .savanna))
        return (game, try XCTUnwrap(receipt.enclosure))
    }

    func testPurchasedAnimalIsNamedAndWelfareEqualsSumOfCauses() throws {
        let (game, enclosureId) = try createGameWithSavanna()
        let id = try XCTUnwrap(
            game.perform(command: .buyAnimal(species: .zebra, enclosure: enclosureId, sex: .female)).animal)
        XCTAssertNil(try game.animal(id: id).name)
        _ = try game.perform(command: .nameAnimal(animal: id, name: "Zoé 🦓"))

        let zebra = try XCTUnwrap(game.animals().first)
        XCTAssertEqual(zebra.name, "Zoé 🦓")
        XCTAssertEqual(zebra.sex, .female)
        XCTAssertGreaterThan(zebra.welfare.total, 0)
        XCTAssertEqual(zebra.welfare.sumOfCauses, zebra.welfare.total)
        let error = try expectError(game.perform(command: .buyAnimal(species: .lion, enclosure: enclosureId, sex: nil)))
        guard case .CannotShare(let firstSpecies, let secondSpecies) = error else {
            return XCTFail("expected CannotShare, got \(error)")
        }
        XCTAssertEqual(Set([firstSpecies, secondSpecies]), [.lion, .zebra])
    }

    func testHiredKeeperFeedsAnimals() throws {
        let (game, enclosureId) = try createGameWithSavanna()
        _ = try game.perform(command: .buyAnimal(species: .zebra, enclosure: enclosureId, sex: nil))
        let id = try game.perform(command: .hireStaff(role: .keeper)).staff
        _ = try game.advance(now: makeMoment(elapsedMs: hourMs))

        let keeper = try XCTUnwrap(game.staff().first)
        XCTAssertEqual(keeper.id, id)
        XCTAssertGreaterThan(keeper.jobsDone, 0)
        XCTAssertGreaterThan(try game.stat(stat: .feedings), 0)
    }

    func testAdviceCommandRepairsDisconnectedPath() throws {
        let game = try createStarterGame()
        _ = try game.perform(command: .demolish(x: 64, y: 125))
        let advice = try XCTUnwrap(game.advice().first)
        XCTAssertEqual(advice.problem, .pathCut)
        XCTAssertEqual(advice.position, Position(x: 64, y: 125))

        XCTAssertEqual(try game.perform(command: advice.command).cost, advice.cost)
        XCTAssertFalse(try game.advice().contains { $0.problem == .pathCut })
    }

    func testSteppedForecastMatchesFullRunAndLeavesZooUnchanged() throws {
        let game = try createStarterGame()
        let initialChecksum = try game.checksum()
        let forecast = try game.forecast(command: buildGiftShop)
        var progress = try forecast.step()
        while progress.result == nil { progress = try forecast.step() }

        let result = try XCTUnwrap(progress.result)
        XCTAssertEqual(result.cost, 100)
        XCTAssertGreaterThan(result.profit.expected, 0)
        XCTAssert((result.profit.low...result.profit.high).contains(result.profit.expected))
        XCTAssertEqual(try game.forecast(command: buildGiftShop).finish(), result)
        XCTAssertEqual(try game.checksum(), initialChecksum)
    }
}
