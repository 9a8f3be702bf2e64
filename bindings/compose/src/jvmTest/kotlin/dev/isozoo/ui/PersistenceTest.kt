package dev.isozoo.ui

import androidx.lifecycle.Lifecycle
import dev.isozoo.Block
import dev.isozoo.GameException
import dev.isozoo.Language
import dev.isozoo.Tone
import dev.isozoo.ui.game.AppPhase
import dev.isozoo.ui.support.HOUR_MS
import dev.isozoo.ui.support.PERMILLE_COMPLETE
import dev.isozoo.ui.support.buildGiftShop
import dev.isozoo.ui.support.descendants
import dev.isozoo.ui.support.description
import dev.isozoo.ui.support.hasGiftShop
import dev.isozoo.ui.support.runAppTest
import java.util.Locale
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNull
import kotlin.test.assertTrue

class PersistenceTest {
    @Test
    fun `a process that is killed in the foreground loses no command`() = runAppTest {
        launchWithSave()
        buildGiftShop()
        assertTrue(hasGiftShop)
        val expectedChecksum = game.checksum()
        // Restoring this snapshot discards what terminateApp saves.
        val fileSnapshot = saveDirectory.listFiles()!!.filter { it.isFile }.associateWith { it.readBytes() }
        terminateApp()
        saveDirectory.listFiles()!!.forEach { it.delete() }
        for ((file, bytes) in fileSnapshot) file.writeBytes(bytes)

        launchApp()
        assertTrue(hasGiftShop)
        assertEquals(expectedChecksum, game.checksum())
    }

    @Test
    fun `resuming after 8 hours shows the catch-up's progress and then the away report`() = runAppTest {
        launchWithSave()
        val initialCoins = game.status().coins
        moveToBackground()
        gameClock.wallMs += 8 * HOUR_MS
        ioDispatcher.runPaused {
            setLifecycleState(Lifecycle.State.RESUMED)
            waitUntil { paneNode != null }
            assertTrue(session.frame.permille < PERMILLE_COMPLETE, "the catch-up ran on the main thread")
            assertTrue(rootNode.descendants.none { it.description == "Close" })
            mainClock.advanceTimeBy(250)
            verifyScreen("catching_up")
        }
        waitForIdle()
        val earnedText = "%,d".format(Locale.ENGLISH, game.status().coins - initialCoins)
        assertContains(screenTexts, "Your zoo earned $earnedText coins")
        verifyScreen("away")
        pressControls("Back to the zoo")
        assertNull(paneNode)
    }

    @Test
    fun `a file that is not a save shows an error, and is kept when a new game starts`() = runAppTest {
        val invalidContents = "A shopping list. ".repeat(100)
        saveFile.writeText(invalidContents)
        launchApp()
        pressControls("Try again")
        assertContains(screenTexts, GameException.NotASave().text(Language.ENGLISH))
        verifyScreen("error")

        pressControls("Start a new zoo")
        enterText("Ada")
        pressControls("Open the gates")
        waitUntil { host.phase is AppPhase.Playing }
        assertTrue(saveDirectory.listFiles()!!.any { it.isFile && it.readText() == invalidContents })
    }

    @Test
    fun `a backup is restored from Settings, and the restore is undone`() = runAppTest {
        launchWithSave()
        buildGiftShop()
        returnToMap()
        pressControls("Menu", "Settings", "Backups")
        val oldestRow = session.sheet!!.blocks.filterIsInstance<Block.Line>().last().item
        dispatchAction(oldestRow.action!!)
        assertTrue(hasGiftShop)
        pressControls("Restore")
        assertFalse(hasGiftShop)

        pressControls("Menu", "Settings", "Backups", "Undo the last restore or import", "Restore")
        assertTrue(hasGiftShop)
    }

    @Test
    fun `a failed frame shows its error and keeps the game, and repeated failures allow a retry`() = runAppTest {
        launchWithSave()
        val validTimeMs = gameClock.wallMs
        gameClock.wallMs = Long.MAX_VALUE
        advanceFrame()
        gameClock.wallMs = validTimeMs
        waitForIdle()
        assertEquals(Tone.BAD, session.hud.notices.last().item.tone)

        gameClock.wallMs = Long.MAX_VALUE
        waitUntil { host.phase is AppPhase.Failed }
        gameClock.wallMs = validTimeMs
        waitForIdle()
        pressControls("Try again")
        waitUntil { host.phase is AppPhase.Playing }
    }

    @Test
    fun `a closed game shows an error, and a retry reopens it`() = runAppTest {
        launchWithSave()
        game.shutDown()
        waitForIdle()
        assertContains(screenTexts, GameException.Closed().text(Language.ENGLISH))
        assertFalse("Start a new zoo" in screenTexts)
        pressControls("Try again")
        waitUntil { host.phase is AppPhase.Playing }
        waitForIdle()
        assertContains(screenTexts, "Ada")
    }
}
