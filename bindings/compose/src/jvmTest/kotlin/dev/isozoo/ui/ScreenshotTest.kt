package dev.isozoo.ui

import dev.isozoo.Action
import dev.isozoo.Block
import dev.isozoo.Book
import dev.isozoo.BuildTab
import dev.isozoo.Challenge
import dev.isozoo.Command
import dev.isozoo.CosmeticSlot
import dev.isozoo.GoalKind
import dev.isozoo.HeatLayer
import dev.isozoo.ObjectTab
import dev.isozoo.Position
import dev.isozoo.Ranking
import dev.isozoo.SheetId
import dev.isozoo.Shelf
import dev.isozoo.Species
import dev.isozoo.TournamentMode
import dev.isozoo.ui.support.AppDriver
import dev.isozoo.ui.support.DAY_MS
import dev.isozoo.ui.support.DeviceConfiguration
import dev.isozoo.ui.support.FAST_XP_RULE
import dev.isozoo.ui.support.HOUR_MS
import dev.isozoo.ui.support.PERMILLE_COMPLETE
import dev.isozoo.ui.support.SECOND_MS
import dev.isozoo.ui.support.ScreenshotRecorder
import dev.isozoo.ui.support.launchWithExpandedZoo
import dev.isozoo.ui.support.resetApp
import dev.isozoo.ui.support.runAppTest
import kotlin.test.Test
import kotlin.test.assertEquals

/** Writes every screen to build/screenshots, and checks its layout. */
class ScreenshotTest {
    private fun verifyMainScreens(prefix: String, device: DeviceConfiguration) = runAppTest(device) {
        val recorder = ScreenshotRecorder(this)
        recorder.captureMainScreens(prefix)
        recorder.assertNoLayoutViolations()
    }

    @Test
    fun `every kind of sheet has a valid layout`() = runAppTest {
        val recorder = ScreenshotRecorder(this)
        captureZooSheets(recorder)
        resetApp()
        captureExpiredSeasonSheets(recorder)
        resetApp()
        captureTournamentSheets(recorder)
        recorder.assertNoLayoutViolations()
        val sheetKinds = SheetId::class.java.declaredClasses.filter(SheetId::class.java::isAssignableFrom)
        assertEquals(emptyList(), sheetKinds - recorder.capturedSheetKinds, "these sheet kinds have no screenshot")
    }

    @Test
    fun `the main screens have a valid layout on a phone`() = verifyMainScreens("phone", DeviceConfiguration())

    @Test
    fun `the main screens have a valid layout in dark mode`() =
        verifyMainScreens("dark", DeviceConfiguration(isDarkTheme = true))

    @Test
    fun `the main screens have a valid layout on a tablet`() =
        verifyMainScreens("tablet", DeviceConfiguration(widthDp = 1280, heightDp = 800, density = 1.5f))

    @Test
    fun `the main screens have a valid layout on a phone in landscape`() =
        verifyMainScreens("landscape", DeviceConfiguration(widthDp = 800, heightDp = 360))

    private fun AppDriver.captureZooSheets(recorder: ScreenshotRecorder) {
        launchWithExpandedZoo()
        val shopId = game.shops().first().id
        val enclosureId = game.enclosures().first().id
        val animalId = game.animals().first().id
        recorder.captureSheets(
            "menu" to SheetId.Menu,
            "build_enclosures" to SheetId.Build(BuildTab.ENCLOSURES),
            "build_fixtures" to SheetId.Build(BuildTab.FIXTURES),
            "shop" to SheetId.Shop(shopId),
            "shop_skins" to SheetId.ShopSkins(shopId),
            "enclosure" to SheetId.Enclosure(enclosureId),
            "market" to SheetId.Market(enclosureId),
            "species" to SheetId.SpeciesPage(Species.RABBIT, enclosureId),
            "animal" to SheetId.Animal(animalId),
            "rehouse" to SheetId.Rehouse(animalId),
            "visitor" to SheetId.Visitor(game.visitors(null).maxBy { it.thoughts.size }.id),
            "staff" to SheetId.Staff,
            "employee" to SheetId.Employee(game.staff().first().id),
            "gate" to SheetId.Gate,
            "land" to SheetId.Land,
            "plot" to SheetId.Plot(game.land().forSale.first().start),
            "tile" to SheetId.Tile(Position(68, 121)),
            "objects" to SheetId.Objects(ObjectTab.ENCLOSURES),
            "heat_maps" to SheetId.HeatMaps,
            "album" to SheetId.Album,
            "research" to SheetId.Research,
            "quests" to SheetId.Goals(GoalKind.QUEST),
            "finances" to SheetId.Finances(Book.ZOO),
            "history" to SheetId.Entries(Book.ZOO),
            "invest" to SheetId.Invest,
            "adviser" to SheetId.Adviser,
            "rating" to SheetId.Rating,
            "confirm" to SheetId.Confirm(Command.RehomeAnimal(animalId)),
            "settings" to SheetId.Settings,
            "importing" to SheetId.Importing,
            "backups" to SheetId.Backups,
            "restore" to SheetId.Restoring(game.listBackups().first().id),
            "recovery" to SheetId.Recovery(gameClock.wallMs),
            "profile" to SheetId.Profile,
            "profiles" to SheetId.Profiles,
            "avatar" to SheetId.Avatar(CosmeticSlot.HAT),
            "pass" to SheetId.Pass,
        )
        dispatchAction(Action.Open(SheetId.Forecast(Command.UpgradeShop(shopId))))
        waitUntil { session.sheet!!.blocks.none { it is Block.Meter } }
        waitForIdle()
        recorder.captureScreen("forecast")
        dispatchAction(Action.Overlay(HeatLayer.FOOTFALL))
        recorder.captureScreen("heat")

        dispatchAction(Action.Open(SheetId.Vip))
        session.press(Action.Perform(Command.ClaimDailyBonus))
        repeat(30) { advanceFrame(16) }
        recorder.captureScreen("reward")
    }

    private fun AppDriver.captureExpiredSeasonSheets(recorder: ScreenshotRecorder) {
        launchWithSave(FAST_XP_RULE, "awake_hours = 1") {
            equipWinterTheme()
            advanceTime(100 * DAY_MS)
        }
        recorder.captureSheets(
            "vip_offer" to SheetId.Vip,
            "boutique" to SheetId.Boutique(Shelf.THEMES),
            "theme_suspended" to SheetId.Cosmetic("frost_festival"),
            "tournaments" to SheetId.Tournaments,
            "new_tournament" to SheetId.NewTournament(TournamentMode.TEAMS, Challenge.WELFARE),
            "daily_challenge" to SheetId.Daily,
            "codes" to SheetId.Codes,
        )
        simulateAbsence(HOUR_MS)
        recorder.captureScreen("away_report")
    }

    private fun AppDriver.captureTournamentSheets(recorder: ScreenshotRecorder) {
        launchWithSave { createLobby() }
        recorder.captureSheets("lobby" to SheetId.Tournament(1))
        game.perform(Command.StartTournament)
        waitUntil { game.tournament()!!.botsPermille == PERMILLE_COMPLETE }
        recorder.captureSheets("standings" to SheetId.Tournament(1))
        repeat(2) {
            game.perform(Command.BeginTurn)
            advanceTime(30 * SECOND_MS)
            recorder.captureScreen("turn")
            game.perform(Command.FinishTurn)
            waitForIdle()
        }
        waitUntil { session.sheet?.title == "Results" }
        recorder.captureSheets(
            "results" to SheetId.Tournament(1),
            "past_tournaments" to SheetId.PastTournaments,
            "leaderboard" to SheetId.Leaderboard(Ranking.EARNINGS),
            "career" to SheetId.Career(1),
        )
    }
}
