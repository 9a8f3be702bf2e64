package dev.isozoo.desktop

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.onClick
import dev.isozoo.Action
import dev.isozoo.Command
import dev.isozoo.SheetId
import dev.isozoo.desktop.support.WindowDriver
import dev.isozoo.desktop.support.runGameTest
import kotlinx.coroutines.flow.first
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertIs
import kotlin.test.assertTrue

class InputGuardTest {
    private fun WindowDriver.openShopSheet() = dispatch(Action.Open(SheetId.Shop(game.shops().first().id)))

    private fun WindowDriver.findUpgradeButton(): Offset {
        scrollTo(findControl("Upgrade"))
        return findControl("Upgrade").boundsInRoot.center
    }

    @Test
    fun `a double click on Upgrade buys one level`() = runGameTest {
        openShopSheet()
        repeat(2) { clickAt(findUpgradeButton()) }
        assertEquals(2, game.shops().first().level)

        waitForAnimations()
        clickAt(findUpgradeButton())
        assertEquals(3, game.shops().first().level)
    }

    @Test
    fun `two clicks on Upgrade within one frame buy one level`() = runGameTest {
        openShopSheet()
        val onClick = findControl("Upgrade").config[SemanticsActions.OnClick].action!!
        compose.runOnUiThread { repeat(2) { assertTrue(onClick()) } }
        assertEquals(2, game.shops().first().level)
    }

    @Test
    fun `a button ignores a click just after its price changes without a click`() = runGameTest {
        openShopSheet()
        val position = findUpgradeButton()
        session.press(Action.Perform(Command.UpgradeShop(game.shops().first().id)))
        advanceFrames(3)
        assertTrue(position in findControl("Upgrade").boundsInRoot)
        clickAt(position)
        assertEquals(2, game.shops().first().level)
    }

    @Test
    fun `a confirmation ignores the second click of a double click on Invest`() = runGameTest {
        dispatch(Action.Open(SheetId.Invest))
        val initialWallet = game.status().wallet
        clickAt(findControl("Invest").boundsInRoot.center)
        assertIs<SheetId.Confirm>(session.sheet?.id)
        compose.mainClock.advanceTimeBy(250)
        clickAt(findControl("Invest").boundsInRoot.center)
        assertEquals(initialWallet, game.status().wallet)

        waitForAnimations()
        clickControls("Invest")
        assertTrue(game.status().wallet < initialWallet)
    }
}
