package dev.isozoo.ui.support

import dev.isozoo.Area
import dev.isozoo.Biome
import dev.isozoo.BotStrength
import dev.isozoo.Challenge
import dev.isozoo.Command
import dev.isozoo.Fixture
import dev.isozoo.Game
import dev.isozoo.NewGame
import dev.isozoo.Position
import dev.isozoo.PurchaseState
import dev.isozoo.ShopKind
import dev.isozoo.Species
import dev.isozoo.StaffRole
import dev.isozoo.StoreVendor
import dev.isozoo.TournamentMode
import dev.isozoo.vipProduct
import java.io.File
import kotlin.test.assertTrue

/** The project's assets, relative to the working directory of both `bindings/compose` and `android/app`. */
val ASSET_DIRECTORY = File("../../assets")

/** A rule override that reaches the top of the seasonal pass within minutes. */
const val FAST_XP_RULE = "xp = { sales = 5000 }"

/**
 * Creates the save that a test starts from. Each of [ruleOverrides] replaces the line of rules.toml with the same key,
 * in this builder only: the app opens the save with the real rules.
 */
class SaveBuilder(saveFile: File, private val clock: TestClock, ruleOverrides: List<String>, coins: Long?) :
    AutoCloseable {
    val game = Game.create(
        saveFile.path,
        NewGame(seed = 7, name = "Ada", coins = coins, wallet = coins?.let { 3000 }),
        clock.readMoment(),
        ruleOverrides.fold(ASSET_DIRECTORY.resolve("rules.toml").readText(), ::applyRuleOverride),
    )

    fun performCommands(vararg commands: Command) = commands.forEach { game.perform(it) }

    fun advanceTime(durationMs: Long) {
        clock.wallMs += durationMs
        game.advance(clock.readMoment())
    }

    /** The vendor is Apple, so that the fake store's snapshots do not end the subscription. */
    fun subscribeToVip() {
        val startMs = clock.wallMs
        val endMs = startMs + 30 * DAY_MS
        performCommands(Command.StoreUpdate(StoreVendor.APPLE, "1", vipProduct(), PurchaseState.ACTIVE, startMs, endMs))
    }

    /** Requires [FAST_XP_RULE]. */
    fun equipWinterTheme() {
        advanceTime(10 * MINUTE_MS)
        performCommands(Command.ClaimPassTier(null), Command.Wear("frost_festival"))
    }

    /** Creates a lobby in which Ada, a VIP, hosts Bo and a bot. The profile Cy does not join. */
    fun createLobby() {
        subscribeToVip()
        performCommands(
            Command.AddProfile("Bo"),
            Command.AddProfile("Cy"),
            Command.CreateTournament(TournamentMode.TEAMS, Challenge.TAKINGS, fee = 50, seed = 3),
            Command.JoinTournament(2),
            Command.AddBot(BotStrength.NOVICE),
        )
    }

    /** Adds animals, shops, staff, VIP and a second profile. Requires that research locks no species or fixture. */
    fun expandZoo() {
        subscribeToVip()
        performCommands(
            Command.AddProfile("Bo"),
            Command.BuildShop(ShopKind.GIFTS, 65, 123),
            Command.HireStaff(StaffRole.CLEANER),
            Command.HireStaff(StaffRole.KEEPER),
            Command.Demolish(60, 122),
            Command.PlaceFixture(Fixture.FOUNTAIN, 65, 122),
        )
        buildEnclosure(Area(Position(52, 114), Position(56, 119)), Biome.SAVANNA, Species.ELEPHANT)
        buildEnclosure(Area(Position(66, 122), Position(71, 126)), Biome.SAVANNA, Species.GIRAFFE, Species.ZEBRA)
        buildEnclosure(Area(Position(57, 121), Position(61, 125)), Biome.TUNDRA, Species.PENGUIN, Species.PENGUIN)
        performCommands(
            Command.LayPath(listOf(Position(65, 125), Position(65, 124))),
            Command.LayPath(listOf(Position(56, 120), Position(53, 120))),
        )
        for (shop in game.shops()) repeat(3) { performCommands(Command.UpgradeShop(shop.id)) }
        advanceTime(44 * MINUTE_MS)
    }

    override fun close() {
        game.shutDown()
        game.close()
    }

    /** Builds an enclosure, and buys 2 animals for each entry of [speciesList]. */
    private fun buildEnclosure(area: Area, biome: Biome, vararg speciesList: Species) {
        performCommands(Command.BuildEnclosure(area, biome))
        val enclosureId = game.enclosures().maxOf { it.id }
        for (species in speciesList) repeat(2) { performCommands(Command.BuyAnimal(species, enclosureId, sex = null)) }
    }
}

private fun applyRuleOverride(rulesText: String, overrideLine: String): String {
    val key = overrideLine.substringBefore(" = ")
    val linePattern = Regex("^$key = .*", RegexOption.MULTILINE)
    assertTrue(linePattern.containsMatchIn(rulesText), "rules.toml has no key $key")
    return rulesText.replace(linePattern, overrideLine)
}
