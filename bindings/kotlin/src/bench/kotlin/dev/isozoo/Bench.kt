// Times calls through the Kotlin bindings, for scripts/bench. The Swift and Rust benchmarks make the same calls.
package dev.isozoo

import java.io.File
import java.util.Locale
import kotlin.system.measureNanoTime

private const val START_MS: Long = 1_800_000_000_000
private const val HOUR_MS: Long = 3_600_000
private const val FRAME_INTERVAL_MS: Long = 16
private const val NANOSECONDS_PER_MICROSECOND: Double = 1e3
private const val PERMILLE_COMPLETE: Int = 1000
private const val MAX_SHEETS_PER_KIND: Int = 5

/** The only argument is the output directory of `isozoo bench --saves`. The saves in it are modified. */
fun main(arguments: Array<String>) {
    // The largest zoo runs first, to warm up the JIT compiler for the starter zoo's short calls.
    for (zooName in listOf("largest", "starter")) {
        val saveFile = File(arguments.single(), "$zooName.sqlite")
        Game.load(saveFile.path).use { game ->
            Stage(game).use { stage -> CallBenchmark(zooName, game, stage).measureAll() }
        }
    }
}

private inline fun measureMicroseconds(call: () -> Unit): Double = measureNanoTime(call) / NANOSECONDS_PER_MICROSECOND

/** Returns the median duration in microseconds of [runCount] calls, after [runCount] warm-up calls. */
private inline fun measureMedian(runCount: Int, call: (runIndex: Int) -> Unit): Double {
    val durations = List(2 * runCount) { runIndex -> measureMicroseconds { call(runIndex) } }
    return durations.drop(runCount).sorted()[runCount / 2]
}

/** The sheet's name in the report. The three benchmarks use the same names. */
private val SheetId.kindName: String get() = javaClass.simpleName.lowercase()

private fun findLinkedSheets(block: Block): List<SheetId> {
    val actions = when (block) {
        is Block.Banner -> listOf(block.item.action)
        is Block.Line -> listOf(block.item.action)
        is Block.Cards -> block.items.map { it.action }
        is Block.Buttons -> block.controls.map { it.action }
        is Block.Tabs -> block.controls.map { it.action }
        else -> emptyList()
    }
    return actions.mapNotNull { (it as? Action.Open)?.sheet ?: (it as? Action.Swap)?.sheet }
}

private class CallBenchmark(private val zooName: String, private val game: Game, private val stage: Stage) {
    private var nowMs: Long = START_MS

    /** Accumulates the values read, so that the JIT compiler cannot eliminate the reads. */
    var blackhole: Double = 0.0

    fun measureAll() {
        // No time elapses to or from a `wallMs` of 0, so this sets the clock without advancing the zoo.
        game.advance(Moment(0))
        game.advance(Moment(nowMs))
        measureFrames()
        Screen(stage, PlayerSettings(Language.FRENCH)).use(::measureSheets)
        measureGameCalls()
        measureBots()
        game.shutDown()
    }

    private fun measureFrames() {
        val frame = Frame()
        stage.resize(1170f, 2532f, density = 3f)
        stage.lookAt(Position(64, 116), zoom = 0.5f)
        reportMedian("frame", runCount = 2000) {
            nowMs += FRAME_INTERVAL_MS
            frame.draw(stage, nowMs)
        }
        reportMedian("read_sprites", runCount = 2000) {
            with(frame.sprites) {
                for (index in 0..<count) blackhole += left(index) + sourceTop(index) + tint(index)
            }
        }
    }

    /** Visits the sheets breadth-first, and reports the slowest sheet of each kind. */
    private fun measureSheets(screen: Screen) {
        reportMedian("hud", runCount = 100) { screen.hud() }
        val discoveredSheets = mutableListOf(SheetId.Menu, SheetId.Build(BuildTab.SHOPS))
        val pendingSheets = ArrayDeque(discoveredSheets)
        val maxDurationByKind = sortedMapOf<String, Double>()
        while (pendingSheets.isNotEmpty()) {
            val sheetId = pendingSheets.removeFirst()
            screen.press(Action.Swap(sheetId))
            maxDurationByKind.merge(sheetId.kindName, measureMedian(runCount = 20) { screen.sheet() }, ::maxOf)
            for (linkedSheet in checkNotNull(screen.sheet()).blocks.flatMap(::findLinkedSheets)) {
                val sameKindCount = discoveredSheets.count { it.kindName == linkedSheet.kindName }
                if (linkedSheet in discoveredSheets || sameKindCount >= MAX_SHEETS_PER_KIND) continue
                discoveredSheets += linkedSheet
                pendingSheets += linkedSheet
            }
        }
        for ((kindName, duration) in maxDurationByKind) printResult("sheet_$kindName", duration)
        printResult("slowest_sheet", maxDurationByKind.values.max())
    }

    private fun measureGameCalls() {
        reportMedian("status", runCount = 20_000) { blackhole += game.status().coins }
        val price = game.status().ticketPrice
        // The price alternates, so that every command changes the game.
        val commands = listOf(Command.SetTicketPrice(price + 1), Command.SetTicketPrice(price))
        reportMedian("command", runCount = 500) { runIndex -> game.perform(commands[runIndex % commands.size]) }
        reportMedian("advice", runCount = 20) { game.advice() }
        val code = game.challengeCode(1, 1)
        reportMedian("code_replay", runCount = 20) { game.verifyCode(code) }
        reportMedian("forecast", runCount = 1) { game.forecast(Command.HireStaff(StaffRole.GUIDE)).use { it.finish() } }
        printResult("catch_up", measureMicroseconds { game.advance(Moment(nowMs + 8 * HOUR_MS)) })
    }

    private fun measureBots() {
        game.perform(Command.CreateTournament(TournamentMode.FREE_FOR_ALL, Challenge.TAKINGS, fee = 0, seed = 1))
        repeat(7) { game.perform(Command.AddBot(BotStrength.EXPERT)) }
        game.perform(Command.StartTournament)
        printResult("bots", measureMicroseconds { while (game.runBots() < PERMILLE_COMPLETE) continue })
    }

    private inline fun reportMedian(name: String, runCount: Int, call: (runIndex: Int) -> Unit): Unit =
        printResult(name, measureMedian(runCount, call))

    private fun printResult(name: String, microseconds: Double): Unit =
        println("%-48s %.2f".format(Locale.ROOT, "${zooName}_${name}_us", microseconds))
}
