import IsoZoo

// docs/bindings.md quotes this function, and scripts/test checks that the two are identical.
func play(path: String, clock: () -> Moment, show: (String) -> Void) throws {
    let setup = NewGame(seed: 7, name: "Ada")
    let game = try saveExists(path: path) ? Game.load(path: path) : Game.create(path: path, setup: setup, now: clock())
    while true {
        let slice = try game.advanceSlice(now: clock())
        if let away = slice.away { show("You earned \(away.earned) coins while away") }
        if slice.caughtUp { break }
        show("Catching up: \(slice.permille / 10)%")
    }

    do {
        let built = try game.perform(command: .buildShop(kind: .gifts, x: 65, y: 123))
        show("Built for \(built.cost) coins")
    } catch GameError.InsufficientFunds(let required, let current) {
        show("You need \(required - current) more coins")
    } catch let error as GameError {
        show("\(error.code()): \(error.text(language: .french))")
    }
    try game.shutDown()
}
