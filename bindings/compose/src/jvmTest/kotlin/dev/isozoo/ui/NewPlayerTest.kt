package dev.isozoo.ui

import dev.isozoo.GameException
import dev.isozoo.Language
import dev.isozoo.Picked
import dev.isozoo.Tone
import dev.isozoo.ui.game.AppPhase
import dev.isozoo.ui.support.AppDriver
import dev.isozoo.ui.support.SECOND_MS
import dev.isozoo.ui.support.runAppTest
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertNull

class NewPlayerTest {
    /** Asserts that the guide shows [title], runs [actions], waits for the step to complete and collects its reward. */
    private fun AppDriver.completeGuideStep(title: String, actions: () -> Unit) {
        assertContains(screenTexts, title)
        actions()
        returnToMap()
        waitUntil(2 * SECOND_MS) { session.hud.guide!!.tone == Tone.GOOD }
        waitForIdle()
        pressControls("Collect")
    }

    @Test
    fun `the welcome screen rejects an empty name, and a valid name creates a persistent game`() = runAppTest {
        launchApp()
        pressControls("Open the gates")
        assertContains(screenTexts, GameException.InvalidName(40).text(Language.ENGLISH))
        enterText("Ada")
        pressControls("Open the gates")
        waitUntil { host.phase is AppPhase.Playing }
        waitForIdle()
        assertContains(screenTexts, "Meet your shops")

        terminateApp()
        launchApp()
        assertContains(screenTexts, "Ada")
    }

    @Test
    fun `every step of the guide can be completed with taps`() = runAppTest {
        // With enough coins, the test does not depend on the rate of income.
        launchWithSave(coins = 50_000)
        val rabbitEnclosure = Picked.Enclosure(game.enclosures().first().id)
        completeGuideStep("Meet your shops") { tapObject(Picked.Shop(game.shops().first().id)) }
        completeGuideStep("Open a new shop") {
            pressControls("Show me", "Gift shop")
            repeat(2) { tapTile(65, 123) }
        }
        completeGuideStep("Ring the till") {}
        completeGuideStep("Grow a shop") { pressControls("Show me", "Upgrade") }
        completeGuideStep("A new friend") {
            tapObject(rabbitEnclosure)
            pressControls("Buy animals", "Rabbit > Buy")
        }
        completeGuideStep("Make it welcoming") { pressControls("Show me", "Flower bed", "Place") }
        completeGuideStep("Back your zoo") { pressControls("Show me", "More", "Invest", "Invest") }
        completeGuideStep("Room for more") {
            pressControls("Show me", "Savanna enclosure")
            tapTile(69, 121)
            tapTile(72, 124)
            pressControls("Build")
        }
        completeGuideStep("Something new to see") { pressControls("Show me", "Zebra > Buy") }
        completeGuideStep("A helping hand") { pressControls("Show me", "Cleaner > Hire") }
        completeGuideStep("Eureka!") { pressControls("Show me", "Start") }
        assertNull(session.hud.guide)
        game.audit()
    }
}
