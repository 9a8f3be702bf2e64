import Foundation
import IsoZoo
import XCTest

/// The Unix time at which test games are created: 2027-01-02T09:00:00Z.
let startMs: Int64 = 1_798_880_400_000
let secondMs: Int64 = 1000
let minuteMs = 60 * secondMs
let hourMs = 60 * minuteMs
let dayMs = 24 * hourMs

/// Builds a gift shop on a free tile beside the starter zoo's main path.
let buildGiftShop = Command.buildShop(kind: .gifts, x: 65, y: 123)

/// Returns the moment `elapsedMs` after `startMs`.
func makeMoment(elapsedMs: Int64) -> Moment { Moment(wallMs: startMs + elapsedMs) }

/// Creates a game with the starter zoo. It is in memory if `path` is `nil`.
func createStarterGame(path: String? = nil, coins: Int64? = nil) throws -> Game {
    try Game.create(path: path, setup: NewGame(seed: 7, name: "Ada", coins: coins), now: makeMoment(elapsedMs: 0))
}

/// Creates an in-memory starter game, and a stage whose clock is set to `startMs`.
func createStarterStage(coins: Int64? = nil) throws -> (game: Game, stage: Stage) {
    let game = try createStarterGame(coins: coins)
    let stage = try Stage(game: game)
    try stage.setClock(now: makeMoment(elapsedMs: 0))
    return (game, stage)
}

extension XCTestCase {
    /// Returns an unused path, with non-ASCII characters, in a temporary directory that is deleted at teardown.
    func makeSavePath() throws -> String {
        let directory = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
        try FileManager.default.createDirectory(at: directory, withIntermediateDirectories: true)
        addTeardownBlock { try FileManager.default.removeItem(at: directory) }
        return directory.path + "/zoo d'été.sqlite"
    }
}

/// Returns the lines logged at `level` during `operation`.
/// The log is global to the process, so this relies on XCTest running tests serially.
func captureLog<Value>(level: LogLevel, during operation: () throws -> Value) throws -> [String] {
    _ = try takeLog()
    try recordLog(level: level)
    defer { try? recordLog(level: .off) }
    _ = try operation()
    return try takeLog()
}

/// Returns the `GameError` that `expression` throws. Fails the test if it throws none.
func expectError<Value>(
    _ expression: @autoclosure () throws -> Value, file: StaticString = #filePath, line: UInt = #line
) throws -> GameError {
    var thrownError: (any Error)?
    XCTAssertThrowsError(try expression(), file: file, line: line) { thrownError = $0 }
    return try XCTUnwrap(thrownError as? GameError, file: file, line: line)
}

extension Explained {
    var sumOfCauses: Int64 { causes.map(\.amount).reduce(0, +) }
}
