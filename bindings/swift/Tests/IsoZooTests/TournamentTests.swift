import IsoZoo
import XCTest

final class TournamentTests: XCTestCase {
    private let createTeamTournament = Command.createTournament(mode: .teams, challenge: .takings, fee: 50, seed: 5)

    func testTeamTournamentWithFee50Pays66ToWinnersAnd33ToLosers() throws {
        let game = try createStarterGame()
        let guestIds = try ["Bo", "Cy", "Di"].map(game.addProfile)
        let id = try XCTUnwrap(game.perform(command: createTeamTournament).tournament)
        for guestId in guestIds { _ = try game.perform(command: .joinTournament(profile: guestId)) }
        _ = try game.perform(command: .startTournament)
        let tournament = try XCTUnwrap(game.tournament())
        XCTAssertEqual(tournament.pool, 200)
        XCTAssertEqual(try game.profiles().map(\.wallet), [950, 950, 950, 950])

        let lines = try captureLog(level: .info) {
            for entrant in tournament.entrants {
                try game.playTurn(strategy: entrant.team == .red ? .earnNothing : .keepDefaults)
            }
        }
        let prefix = "payout of tournament \(id): "
        XCTAssertEqual(
            lines.filter { $0.hasPrefix(prefix) }.map { $0.dropFirst(prefix.count) },
            ["total 200", "winner Bo 66", "winner Di 66", "loser Ada 33", "loser Cy 33", "house 2"]
        )
        XCTAssertEqual(try game.tournament()?.standings.map(\.prize), [66, 66, 33, 33])
        XCTAssertEqual(try game.profiles().map { $0.wallet - 950 }, [33, 66, 33, 66])
    }

    func testJoiningWithWalletBelowFeeThrowsInsufficientFunds() throws {
        let game = try Game.create(
            path: nil, setup: NewGame(seed: 7, name: "Ada", wallet: 30), now: makeMoment(elapsedMs: 0))
        let adaId = try game.profiles()[0].id
        _ = try game.perform(command: .switchProfile(profile: game.addProfile("Bo")))
        _ = try game.perform(command: createTeamTournament)
        let error = try expectError(game.perform(command: .joinTournament(profile: adaId)))
        XCTAssertEqual(error, .InsufficientFunds(required: 50, current: 30))
        XCTAssertEqual(error.code(), "INSUFFICIENT_FUNDS")
        XCTAssertEqual(try game.tournament()?.pool, 50)
    }
}

private enum TurnStrategy {
    /// Makes no change to the arena.
    case keepDefaults
    /// Demolishes the arena's only shop and sets the ticket price to 0.
    case earnNothing
}

extension Game {
    fileprivate func addProfile(_ name: String) throws -> Int32 {
        try XCTUnwrap(perform(command: .addProfile(name: name)).profile)
    }

    fileprivate func playTurn(strategy: TurnStrategy) throws {
        _ = try perform(command: .beginTurn)
        if strategy == .earnNothing {
            let position = try XCTUnwrap(shops().first).position
            _ = try perform(command: .demolish(x: position.x, y: position.y))
            _ = try perform(command: .setTicketPrice(price: 0))
        }
        _ = try perform(command: .finishTurn)
    }
}
