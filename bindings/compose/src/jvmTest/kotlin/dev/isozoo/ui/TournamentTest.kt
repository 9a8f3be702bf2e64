package dev.isozoo.ui

import dev.isozoo.ui.support.SECOND_MS
import dev.isozoo.ui.support.descendants
import dev.isozoo.ui.support.isClickable
import dev.isozoo.ui.support.labels
import dev.isozoo.ui.support.runAppTest
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertTrue

class TournamentTest {
    @Test
    fun `a tournament of two players and a bot pays its prizes and shares a challenge code`() = runAppTest {
        launchWithSave()
        pressControls("Menu", "Players")
        enterText("Bo")
        pressControls("Create", "Close", "Tournaments", "Host a tournament", "More", "Open the lobby")
        pressControls("Bo > Join", "Novice", "Start the tournament", "Start the tournament")
        val walletTotalAfterFees = game.profiles().sumOf { it.wallet }

        pressControls("Ada > Start my turn", "Build", "Drinks stand", "Build")
        waitUntil(5 * SECOND_MS) { session.sheet != null }
        waitForIdle()
        pressControls("Bo > Start my turn")
        val turnTimer = rootNode.descendants.first { node ->
            node.isClickable && node.labels.any { it.endsWith(" left") }
        }
        tapPoint(turnTimer.boundsInRoot.center)
        pressControls("Skip to the end", "Skip to the end")
        waitUntil(SECOND_MS) { session.sheet?.title == "Results" }
        waitForIdle()

        val standings = game.tournament()!!.standings
        assertEquals(3, standings.size)
        val prizeTotal = standings.sumOf { it.prize }
        assertTrue(prizeTotal > 0)
        assertEquals(walletTotalAfterFees + prizeTotal, game.profiles().sumOf { it.wallet })
        game.audit()

        pressControls("Ada > Challenge a friend")
        assertContains(platform.sharedTexts.single(), "ZOO")
    }
}
