package dev.isozoo.ui

import dev.isozoo.PurchaseState
import dev.isozoo.ui.store.FakeStore
import dev.isozoo.ui.support.AppDriver
import dev.isozoo.ui.support.DAY_MS
import dev.isozoo.ui.support.FAST_XP_RULE
import dev.isozoo.ui.support.JvmAppDriver
import dev.isozoo.ui.support.SECOND_MS
import dev.isozoo.ui.support.descendants
import dev.isozoo.ui.support.runAppTest
import dev.isozoo.ui.support.testTag
import kotlinx.coroutines.runBlocking
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNull
import kotlin.test.assertTrue

class VipTest {
    private val AppDriver.crownCount get() = rootNode.descendants.count { it.testTag == "crown" }
    private val AppDriver.activeTheme get() = game.profiles().single().theme

    /** Reads the only purchase from the fake store's file. */
    private fun JvmAppDriver.readStoredPurchase() = runBlocking { FakeStore(fakeStoreFile).queryPurchases() }!!.single()

    private fun AppDriver.purchaseSubscription(storeOption: String) {
        pressControls("Subscribe for €2.99 a month", storeOption)
        advanceTime(SECOND_MS)
    }

    private fun AppDriver.manageSubscription(storeOption: String) {
        pressControls("Manage subscription", storeOption)
        advanceTime(SECOND_MS)
    }

    @Test
    fun `a past season's theme is active with VIP, suspended on expiry and restored on renewal`() = runAppTest {
        launchWithSave(FAST_XP_RULE) { equipWinterTheme() }
        assertEquals(0, crownCount)
        pressControls("Menu", "VIP")
        purchaseSubscription("Pay now")
        assertEquals(2, crownCount)
        assertTrue(readStoredPurchase().isAcknowledged)
        val initialWallet = game.status().wallet
        pressControls("Daily VIP bonus > Collect")
        assertEquals(initialWallet + game.vip().benefits.dailyCoinBonus, game.status().wallet)
        returnToMap()

        simulateAbsence(100 * DAY_MS)
        pressControls("Back to the zoo")
        assertEquals("frost_festival", activeTheme)

        pressControls("Menu", "VIP")
        manageSubscription("Let it expire")
        assertEquals(0, crownCount)
        assertNull(activeTheme)
        pressControls("Frost Festival")
        assertContains(screenTexts, "Back with VIP")

        pressControls("Become VIP")
        purchaseSubscription("Pay now")
        assertEquals("frost_festival", activeTheme)
    }

    @Test
    fun `a declined, pending or suspended subscription does not activate VIP`() = runAppTest {
        launchWithSave()
        pressControls("Menu", "VIP")
        purchaseSubscription("Decline the card")
        assertContains(toastTexts, "The purchase did not go through.")
        purchaseSubscription("Pay later")
        assertFalse(game.vip().isActive)
        assertFalse(readStoredPurchase().isAcknowledged)

        manageSubscription("Take the payment")
        assertTrue(game.vip().isActive)
        manageSubscription("Put on hold")
        assertFalse(game.vip().isActive)
        assertEquals(PurchaseState.ON_HOLD, game.membership().state)
    }
}
