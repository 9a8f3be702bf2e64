// Measures calls through the Swift bindings for scripts/bench. The Kotlin and Rust benchmarks run the same workload.

import Foundation
import IsoZoo

private let startMs: Int64 = 1_800_000_000_000
private let frameIntervalMs: Int64 = 16
private let absenceMs: Int64 = 8 * 3_600_000
private let botCount: Int = 7
private let completePermille: Int32 = 1000
private let maxSheetsPerKind: Int = 5
private let nameColumnWidth: Int = 48

private func measureMicroseconds(_ operation: () throws -> Void) rethrows -> Double {
    try ContinuousClock().measure(operation) / .microseconds(1)
}

/// Returns the median microseconds of `runCount` calls, after an equal number of warm-up calls.
/// `operation` receives the index of the call.
private func measureMedian(runCount: Int, _ operation: (Int) throws -> Void) rethrows -> Double {
    let durations: [Double] = try (0..<2 * runCount).map { runIndex in
        try measureMicroseconds { try operation(runIndex) }
    }
    let sortedDurations: [Double] = durations.suffix(runCount).sorted()
    return sortedDurations[runCount / 2]
}

extension SheetId {
    /// The lowercase name of the enum case, without its associated values.
    fileprivate var kindName: String { String("\(self)".lowercased().prefix(while: \.isLetter)) }
}

extension Block {
    /// The sheets that the block's actions open.
    fileprivate var linkedSheets: [SheetId] {
        let actions: [Action] =
            switch self {
            case .banner(let item), .line(let item): [item].compactMap(\.action)
            case .cards(let items): items.compactMap(\.action)
            case .buttons(let controls), .tabs(let controls): controls.map(\.action)
            default: []
            }
        return actions.compactMap { action in
            switch action {
            case .open(let sheet), .swap(let sheet): sheet
            default: nil
            }
        }
    }
}

@main
final class Bench {
    /// The first argument is the directory that `isozoo bench --saves` wrote. The saves in it are modified.
    static func main() throws {
        let saveDirectory: String = CommandLine.arguments[1]
        for zooName in ["largest", "starter"] {
            let game: Game = try Game.load(path: "\(saveDirectory)/\(zooName).sqlite")
            try Bench(zooName: zooName, game: game).runBenchmarks()
        }
    }

    private let zooName: String
    private let game: Game
    private let stage: Stage
    private var nowMs: Int64 = startMs
    /// Accumulates the values that are read, so that the optimizer cannot remove the reads.
    var accumulator: Double = 0

    init(zooName: String, game: Game) throws {
        self.zooName = zooName
        self.game = game
        stage = try Stage(game: game)
    }

    private func runBenchmarks() throws {
        // No game time elapses to or from a `wallMs` of 0, so this sets the clock without changing the zoo.
        _ = try game.advance(now: Moment(wallMs: 0))
        _ = try game.advance(now: Moment(wallMs: nowMs))
        try measureFrames()
        try measureSheets()
        try measureGameCalls()
        try measureBots()
        try game.shutDown()
    }

    private func measureFrames() throws {
        var frame: Frame = Frame()
        try stage.resize(width: 1170, height: 2532, density: 3)
        try stage.lookAt(position: Position(x: 64, y: 116), zoom: 0.5)
        try printMedian("frame", runCount: 2000) { _ in
            nowMs += frameIntervalMs
            try frame.draw(stage: stage, wallMs: nowMs)
        }
        printMedian("read_sprites", runCount: 2000) { _ in
            accumulator += frame.sprites.reduce(0) { $0 + Double($1.edges.x) + Double($1.source.y) + Double($1.tint) }
        }
    }

    /// Visits the sheets that are reachable from the menu and the build sheet, breadth first.
    private func measureSheets() throws {
        let screen: Screen = try Screen(stage: stage, settings: PlayerSettings(language: .french))
        try printMedian("hud", runCount: 100) { _ in _ = try screen.hud() }
        var discoveredSheets: [SheetId] = [.menu, .build(tab: .shops)]
        var maxDurationsByKind: [String: Double] = [:]
        var sheetIndex: Int = 0
        while sheetIndex < discoveredSheets.count {
            let sheetId: SheetId = discoveredSheets[sheetIndex]
            try screen.press(action: .swap(sheet: sheetId))
            let duration: Double = try measureMedian(runCount: 20) { _ in _ = try screen.sheet() }
            maxDurationsByKind.merge([sheetId.kindName: duration], uniquingKeysWith: max)
            let linkedSheets: [SheetId] = try screen.sheet()!.blocks.flatMap(\.linkedSheets)
            for linkedSheet in linkedSheets where !discoveredSheets.contains(linkedSheet) {
                let sameKindCount: Int = discoveredSheets.filter { $0.kindName == linkedSheet.kindName }.count
                if sameKindCount < maxSheetsPerKind { discoveredSheets.append(linkedSheet) }
            }
            sheetIndex += 1
        }
        for (kindName, duration) in maxDurationsByKind.sorted(by: <) {
            printResult("sheet_\(kindName)", microseconds: duration)
        }
        printResult("slowest_sheet", microseconds: maxDurationsByKind.values.max()!)
    }

    private func measureGameCalls() throws {
        try printMedian("status", runCount: 20_000) { _ in accumulator += Double(try game.status().coins) }
        let ticketPrice: Int32 = try game.status().ticketPrice
        try printMedian("command", runCount: 500) { runIndex in
            // The price alternates so that every command changes the zoo.
            let newPrice: Int32 = runIndex.isMultiple(of: 2) ? ticketPrice + 1 : ticketPrice
            _ = try game.perform(command: .setTicketPrice(price: newPrice))
        }
        try printMedian("advice", runCount: 20) { _ in _ = try game.advice() }
        let challengeCode: String = try game.challengeCode(tournament: 1, entrant: 1)
        try printMedian("code_replay", runCount: 20) { _ in _ = try game.verifyCode(code: challengeCode) }
        try printMedian("forecast", runCount: 1) { _ in
            _ = try game.forecast(command: .hireStaff(role: .guide)).finish()
        }
        let duration: Double = try measureMicroseconds { _ = try game.advance(now: Moment(wallMs: nowMs + absenceMs)) }
        printResult("catch_up", microseconds: duration)
    }

    private func measureBots() throws {
        _ = try game.perform(command: .createTournament(mode: .freeForAll, challenge: .takings, fee: 0, seed: 1))
        for _ in 0..<botCount { _ = try game.perform(command: .addBot(strength: .expert)) }
        _ = try game.perform(command: .startTournament)
        let duration: Double = try measureMicroseconds { while try game.runBots() < completePermille {} }
        printResult("bots", microseconds: duration)
    }

    private func printMedian(_ name: String, runCount: Int, _ operation: (Int) throws -> Void) rethrows {
        printResult(name, microseconds: try measureMedian(runCount: runCount, operation))
    }

    private func printResult(_ name: String, microseconds: Double) {
        let key: String = "\(zooName)_\(name)_us".padding(toLength: nameColumnWidth, withPad: " ", startingAt: 0)
        print(key, String(format: "%.2f", microseconds))
    }
}
