package dev.isozoo.desktop

import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.test.hasSetTextAction
import androidx.compose.ui.test.performTextReplacement
import androidx.compose.ui.unit.IntSize
import dev.isozoo.Action
import dev.isozoo.Area
import dev.isozoo.Biome
import dev.isozoo.BotStrength
import dev.isozoo.Challenge
import dev.isozoo.Command
import dev.isozoo.Language
import dev.isozoo.Picked
import dev.isozoo.Position
import dev.isozoo.SheetId
import dev.isozoo.ShopKind
import dev.isozoo.Tool
import dev.isozoo.TournamentMode
import dev.isozoo.TournamentStage
import dev.isozoo.desktop.support.PhoneSize
import dev.isozoo.desktop.support.WindowDriver
import dev.isozoo.desktop.support.runGameTest
import dev.isozoo.desktop.support.runWindowTest
import dev.isozoo.desktop.support.withTemporaryDirectory
import dev.isozoo.ui.game.AppPhase
import dev.isozoo.ui.support.description
import kotlinx.coroutines.flow.first
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue

class HudLayoutTest {
    private val lobbyCommands = arrayOf(
        Command.CreateTournament(TournamentMode.FREE_FOR_ALL, Challenge.TAKINGS, fee = 0, seed = 3),
        Command.AddBot(BotStrength.NOVICE),
        Command.AddBot(BotStrength.NOVICE),
        Command.AddBot(BotStrength.NOVICE),
        Command.AddBot(BotStrength.NOVICE),
    )

    private fun WindowDriver.findBounds(accessibilityLabel: String) =
        nodes.first { it.description == accessibilityLabel }.boundsInRoot

    private fun WindowDriver.openTournamentSheet() = dispatch(Action.Open(SheetId.Tournament(game.tournament()!!.id)))

    @Test
    fun `the tool strip and its Done button keep their bounds for every tool and ghost`() = runGameTest {
        val stripBounds = mutableSetOf<Rect>()
        val doneBounds = mutableSetOf<Rect>()
        val buttonCounts = mutableSetOf<Int>()
        val areas = listOf(Area(Position(69, 121), Position(72, 124)), Area(Position(1, 1), Position(1, 1)), null)
        for (tool in listOf(Tool.Shop(ShopKind.GIFTS), Tool.Path, Tool.Enclosure(Biome.SAVANNA), Tool.Demolish)) {
            for (area in areas) {
                session.stage.setTool(tool)
                area?.let(session.stage::aim)
                advanceFrames(3)
                stripBounds += findTagged("tool-strip").boundsInRoot
                doneBounds += findControl("Done").boundsInRoot
                buttonCounts += session.hud.tool!!.buttons.size
            }
        }
        assertTrue(buttonCounts.size > 1)
        assertEquals(1, stripBounds.size, "$stripBounds")
        assertEquals(1, doneBounds.size, "$doneBounds")
    }

    @Test
    fun `the tallest sheet and a toast leave the turn timer visible`() {
        for (size in listOf(PhoneSize, IntSize(720, 600))) {
            runGameTest(*lobbyCommands, Command.StartTournament, size = size) {
                openTournamentSheet()
                clickControls("Start my turn")
                dispatch(Action.Open(SheetId.Settings))
                dispatch(Action.Perform(Command.Redo))
                val timerBounds = findBounds(session.hud.tournament!!.spoken)
                assertFalse(timerBounds.isEmpty)
                assertFalse(timerBounds.overlaps(sheetNode!!.boundsInRoot), "at $size")
                assertFalse(timerBounds.overlaps(findTagged("toast").boundsInRoot), "at $size")
            }
        }
    }

    @Test
    fun `starting a tournament resets the scroll offset of its sheet`() =
        runGameTest(*lobbyCommands, size = IntSize(412, 600)) {
            openTournamentSheet()
            scrollTo(findControl("Start the tournament"))
            assertTrue(scrollOffset > 0)
            clickControls("Start the tournament", "Start the tournament")
            assertEquals(TournamentStage.PLAYING, game.tournament()!!.stage)
            assertTrue(findTagged("blocks").config[SemanticsProperties.VerticalScrollAxisRange].maxValue() > 0)
            assertEquals(0f, scrollOffset)
        }

    @Test
    fun `a toast over a sheet covers neither balance nor the close button`() = runGameTest {
        dispatch(Action.Open(SheetId.Settings))
        dispatch(Action.Perform(Command.Redo))
        val toastBounds = findTagged("toast").boundsInRoot
        for (control in listOf(session.hud.funds, session.hud.wallet, session.sheet!!.dismiss!!)) {
            assertFalse(toastBounds.overlaps(findBounds(control.spoken)), control.spoken)
        }
    }

    @Test
    fun `the recenter button brings the zoo back into view`() = runGameTest {
        fun isGateVisible(): Boolean {
            val point = session.stage.screenPoint(Picked.Gate)!!
            return point.x.toInt() in 0..<PhoneSize.width && point.y.toInt() in 0..<PhoneSize.height
        }
        session.stage.pan(0f, 2_000f)
        advanceFrames(1)
        assertFalse(isGateVisible())
        clickControls("Recenter the map")
        advanceGameTime(2_000)
        assertTrue(isGateVisible())
    }

    @Test
    fun `the name's error clears when the name is edited`() = withTemporaryDirectory { directory ->
        runWindowTest(directory) {
            clickControls("Open the gates")
            val errorText = (host.phase as AppPhase.Welcome).nameError!!.text(Language.ENGLISH)
            assertContains(texts, errorText)
            compose.onNode(hasSetTextAction()).performTextReplacement("Ada")
            waitForAnimations()
            assertFalse(errorText in texts)
        }
    }
}
