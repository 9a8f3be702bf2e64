package dev.isozoo.ui.support

import dev.isozoo.Action
import dev.isozoo.BuildTab
import dev.isozoo.Challenge
import dev.isozoo.Picked
import dev.isozoo.Position
import dev.isozoo.SheetId
import dev.isozoo.Shelf
import dev.isozoo.ShopKind
import dev.isozoo.Tool
import dev.isozoo.TournamentMode
import dev.isozoo.ui.game.AppPhase
import kotlin.test.assertEquals

private const val CHART_ANIMATION_MS = 400L

/** Captures a series of screens, and collects their layout violations so that one run reports them all. */
class ScreenshotRecorder(private val driver: AppDriver) {
    private val violations = mutableListOf<String>()

    /** The [SheetId] subclasses that were open in a captured screen. */
    val capturedSheetKinds = mutableSetOf<Class<*>>()

    fun assertNoLayoutViolations() = assertEquals("", violations.joinToString("\n"))

    fun captureScreen(name: String) {
        val sheet = (driver.host.phase as? AppPhase.Playing)?.session?.sheet
        if (sheet != null) capturedSheetKinds += sheet.id.javaClass
        driver.captureScreenshot(name)
        violations += driver.rootNode.findLayoutViolations().map { "$name: $it" }
    }

    /** Opens, captures and closes each sheet. */
    fun captureSheets(vararg sheetsByName: Pair<String, SheetId>) {
        for ((name, sheetId) in sheetsByName) {
            driver.dispatchAction(Action.Open(sheetId))
            driver.mainClock.advanceTimeBy(CHART_ANIMATION_MS)
            captureScreen(name)
            driver.dispatchAction(Action.Dismiss)
        }
    }

    /** Captures the most used screens, as `[prefix]_welcome` and so on. The app must not be running. */
    fun captureMainScreens(prefix: String) = with(driver) {
        launchApp()
        captureScreen("${prefix}_welcome")
        resetApp()
        launchWithExpandedZoo()
        captureScreen("${prefix}_hud")

        val shop = game.shops().first()
        session.stage.lookAt(shop.position)
        advanceFrame()
        tapPoint(getScreenPoint(Picked.Shop(shop.id)))
        advanceTime(2 * SECOND_MS)
        captureScreen("${prefix}_shop")
        dispatchAction(Action.Dismiss)

        captureSheets(
            "${prefix}_menu" to SheetId.Menu,
            "${prefix}_build" to SheetId.Build(BuildTab.SHOPS),
            "${prefix}_market" to SheetId.Market(game.enclosures().first().id),
            "${prefix}_vip" to SheetId.Vip,
            "${prefix}_boutique" to SheetId.Boutique(Shelf.SKINS),
            "${prefix}_new_tournament" to SheetId.NewTournament(TournamentMode.TEAMS, Challenge.WELFARE),
        )
        session.stage.lookAt(Position(62, 117))
        dispatchAction(Action.Equip(Tool.Shop(ShopKind.GIFTS)))
        captureScreen("${prefix}_building")
    }
}

/** Terminates the app, deletes its save and resets [AppDriver.gameClock]. */
fun AppDriver.resetApp() {
    terminateApp()
    saveDirectory.listFiles().orEmpty().forEach { it.deleteRecursively() }
    gameClock.wallMs = START_MS
}

/** Starts the app on the save of [SaveBuilder.expandZoo], with the camera on its center. */
fun AppDriver.launchWithExpandedZoo() {
    launchWithSave("species = []", "fixtures = []", coins = 500_000) { expandZoo() }
    session.stage.lookAt(Position(63, 121), zoom = 1.15f)
    advanceTime(6 * SECOND_MS)
}
