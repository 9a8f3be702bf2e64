package dev.isozoo

// docs/bindings.md shows this function, and scripts/test checks that the two are identical.
fun play(path: String, clock: () -> Moment, show: (String) -> Unit) {
    val game = if (saveExists(path)) Game.load(path) else Game.create(path, NewGame(seed = 7, name = "Ada"), clock())
    game.use {
        do {
            val slice = game.advanceSlice(clock())
            if (!slice.caughtUp) show("Catching up: ${slice.permille / 10}%")
            slice.away?.let { show("You earned ${it.earned} coins while away") }
        } while (!slice.caughtUp)

        try {
            val built = game.perform(Command.BuildShop(ShopKind.GIFTS, x = 65, y = 123))
            show("Built for ${built.cost} coins")
        } catch (error: GameException.InsufficientFunds) {
            show("You need ${error.required - error.current} more coins")
        } catch (error: GameException) {
            show("${error.code()}: ${error.text(Language.FRENCH)}")
        }
        game.shutDown()
    }
}
