package dev.isozoo.ui

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.test.pinch
import androidx.compose.ui.test.swipe
import dev.isozoo.Area
import dev.isozoo.Block
import dev.isozoo.Cue
import dev.isozoo.Language
import dev.isozoo.Picked
import dev.isozoo.Position
import dev.isozoo.SceneLabel
import dev.isozoo.SheetId
import dev.isozoo.ShopKind
import dev.isozoo.ui.support.MINUTE_MS
import dev.isozoo.ui.support.SECOND_MS
import dev.isozoo.ui.support.descendants
import dev.isozoo.ui.support.description
import dev.isozoo.ui.support.findSpriteCenters
import dev.isozoo.ui.support.labels
import dev.isozoo.ui.support.measureGhostRedness
import dev.isozoo.ui.support.runAppTest
import dev.isozoo.ui.support.testTag
import dev.isozoo.ui.support.text
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertIs
import kotlin.test.assertNotNull
import kotlin.test.assertNull
import kotlin.test.assertTrue

class MapTest {
    @Test
    fun `a screen reader moves the ghost and hears its position`() = runAppTest {
        launchWithSave()
        pressControls("Build", "Gift shop")
        tapTile(65, 123)
        val getMapConfig = { rootNode.descendants.single { it.description == "Map of the zoo" }.config }
        assertTrue(getMapConfig()[SemanticsActions.CustomActions].single { it.label == "Next row" }.action())
        waitForIdle()
        assertEquals(Position(65, 124), session.stage.ghost(Language.ENGLISH)?.area?.end)
        assertContains(getMapConfig()[SemanticsProperties.StateDescription], "Column 65, row 124.")
    }

    @Test
    fun `a shop's ghost is red on a path, and green on a free tile where a second tap builds it`() = runAppTest {
        launchWithSave()
        val initialShopCount = game.shops().size
        pressControls("Build", "Gift shop")
        tapTile(64, 123)
        assertContains(screenTexts, "Something is in the way.")
        assertTrue(measureGhostRedness("ghost_red") > 0.1)
        pressControls("Build")
        assertEquals(initialShopCount, game.shops().size)

        advanceTime(6 * SECOND_MS)
        tapTile(65, 123)
        assertTrue(measureGhostRedness("ghost_green") < -0.1)
        tapTile(65, 123)
        assertEquals(Position(65, 123), game.shops().single { it.kind == ShopKind.GIFTS }.position)
        advanceTime(SECOND_MS / 2)
        assertEquals(SceneLabel.CONSTRUCTION, session.frame.label(0))
        verifyScreen("construction")
    }

    @Test
    fun `a drag with the enclosure tool selects the area to build`() = runAppTest {
        launchWithSave(coins = 50_000)
        pressControls("Build", "Enclosures", "Savanna enclosure")
        val area = Area(Position(69, 121), Position(72, 124))
        val startPoint = panIntoView(Picked.Tile(area.start))
        val endPoint = getScreenPoint(Picked.Tile(area.end))
        performGesture { swipe(startPoint, endPoint) }
        assertEquals(area, session.stage.ghost(Language.ENGLISH)?.area)
        verifyScreen("enclosure_drag")
        pressControls("Build")
        assertEquals("Savanna enclosure", session.sheet?.title)
    }

    @Test
    fun `a drag pans and flings, and a pinch zooms`() = runAppTest {
        launchWithSave()
        val initialPoint = getScreenPoint(Picked.Gate)
        performGesture { swipe(center, center + Offset(0f, 200f), durationMillis = 100) }
        val draggedPoint = getScreenPoint(Picked.Gate)
        assertEquals(200f, draggedPoint.y - initialPoint.y, 2f)
        advanceTime(SECOND_MS / 2)
        assertTrue(getScreenPoint(Picked.Gate).y > draggedPoint.y + 50)

        val initialZoom = session.frame.zoom
        val startOffset = Offset(100f, 0f)
        val endOffset = Offset(150f, 0f)
        performGesture { pinch(center - startOffset, center - endOffset, center + startOffset, center + endOffset) }
        assertEquals(initialZoom * 1.5f, session.frame.zoom, 0.05f)
        assertNull(session.sheet)
    }

    @Test
    fun `a sale's coin flies to the counter, which increases when it lands`() = runAppTest {
        launchWithSave()
        panIntoView(Picked.Shop(game.shops().first().id))
        waitUntil(100) { session.frame.plays(Cue.SALE) }
        val initialShownFunds = session.frame.shownFunds
        assertTrue(session.frame.flyingCoins > 0)
        repeat(5) { advanceFrame(100) }
        verifyScreen("sale")

        val counterBounds = rootNode.descendants.single { it.testTag == "counter" }.boundsInRoot
        waitUntil(16) { findSpriteCenters("effect/coin").any(counterBounds::contains) }
        waitUntil(16) { session.counterPulse > 0 }
        waitUntil(16) { session.frame.flyingCoins == 0L }
        assertTrue(session.frame.shownFunds > initialShownFunds)
        assertEquals(session.screen.counterText(game.status().coins), session.counterText)
    }

    @Test
    fun `a tapped shop's sheet shows its statistics, upgrades it and closes on a long swipe`() = runAppTest {
        launchWithSave(coins = 50_000) { advanceTime(3 * MINUTE_MS) }
        val shop = game.shops().first()
        tapObject(Picked.Shop(shop.id))
        val customerCountRow = rootNode.descendants.single { it.text == "Customers served" }.parent!!
        assertContains(customerCountRow.labels, game.shop(shop.id).stats.visitorsServed.toString())
        advanceTime(2 * SECOND_MS)
        assertTrue(getScreenPoint(Picked.Shop(shop.id)).y < paneNode!!.boundsInRoot.top, "the sheet covers its shop")

        pressControls("Upgrade")
        assertEquals(shop.level + 1, game.shop(shop.id).level)
        val headerPoint = paneNode!!.boundsInRoot.topCenter + Offset(0f, 20f)
        performGesture { swipe(headerPoint, headerPoint + Offset(0f, 60f), durationMillis = 1000) }
        assertNotNull(session.sheet)
        performGesture { swipe(headerPoint, headerPoint + Offset(0f, 500f)) }
        assertNull(paneNode)
    }

    @Test
    fun `the map's accessibility action lists objects, and an entry opens its shop`() = runAppTest {
        launchWithSave()
        val performClick = findControl("Map of the zoo").config[SemanticsActions.OnClick].action!!
        assertTrue(performClick())
        waitForIdle()
        val shopItem = session.sheet!!.blocks.filterIsInstance<Block.Line>().first().item
        pressControls(shopItem.spoken)
        assertIs<SheetId.Shop>(session.sheet?.id)
    }
}
