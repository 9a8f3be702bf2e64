package dev.isozoo

/** 2027-01-02, 09:00 UTC. */
const val START_MS = 1_798_880_400_000L
const val SECOND_MS = 1000L
const val MINUTE_MS = 60 * SECOND_MS
const val HOUR_MS = 60 * MINUTE_MS
const val DAY_MS = 24 * HOUR_MS

/** Builds a gift shop beside the starter zoo's main path. */
val BUILD_GIFT_SHOP = Command.BuildShop(ShopKind.GIFTS, x = 65, y = 123)

/** Returns the moment [elapsedMs] after [START_MS]. */
fun createMoment(elapsedMs: Long) = Moment(START_MS + elapsedMs)

/** Creates the starter zoo, saved at [path], or in memory if [path] is null. */
fun createStarterGame(path: String? = null, coins: Long? = null) =
    Game.create(path, NewGame(seed = 7, name = "Ada", coins = coins), createMoment(0))

/** Returns the lines that are logged at [level] while [action] runs. */
fun captureLog(level: LogLevel, action: () -> Unit): List<String> {
    takeLog()
    recordLog(level)
    try {
        action()
    } finally {
        recordLog(LogLevel.OFF)
    }
    return takeLog()
}

/** Runs [test] with the starter zoo and a stage for it, and then closes both. */
fun runStageTest(coins: Long? = null, test: (Game, Stage) -> Unit) = createStarterGame(coins = coins).use { game ->
    Stage(game).use { stage ->
        stage.setClock(createMoment(0))
        test(game, stage)
    }
}
