package dev.isozoo.app

import dev.isozoo.SheetId
import dev.isozoo.app.support.AndroidAppDriver
import dev.isozoo.ui.support.HOUR_MS
import dev.isozoo.ui.support.buildGiftShop
import dev.isozoo.ui.support.hasGiftShop
import org.junit.Test
import org.robolectric.annotation.Config
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNotEquals
import kotlin.test.assertNull
import kotlin.test.assertTrue

@Config(sdk = [29, 37])
class LifecycleTest : AndroidAppDriver() {
    @Test
    fun `recreating the activity keeps the game, the sheet and the text being entered`() {
        launchWithSave()
        buildGiftShop()
        assertTrue(hasGiftShop)
        pressControls("Menu", "Players")
        enterText("Bo")
        val originalActivity = activity
        scenario.recreate()
        waitForIdle()
        assertNotEquals(originalActivity, activity)
        assertEquals(activity, application.activityTracker.currentActivity)
        pressControls("Create")
        assertEquals(listOf("Ada", "Bo"), game.profiles().map { it.name })
        assertTrue(hasGiftShop)
    }

    @Test
    fun `a stopped activity runs no frames, and shows the away report when it resumes`() {
        launchWithSave()
        moveToBackground()
        mainClock.advanceTimeBy(100)
        val stoppedFrameCount = session.frameCount
        mainClock.advanceTimeBy(1000)
        assertEquals(stoppedFrameCount, session.frameCount)

        simulateAbsence(HOUR_MS)
        assertTrue(session.frameCount > stoppedFrameCount)
        assertContains(screenTexts, "Back to the zoo")
    }

    @Test
    fun `Back closes a sheet, then clears the tool, and then is handled by Android`() {
        launchWithSave()
        pressControls("Menu", "Settings")
        pressBack()
        assertEquals(SheetId.Menu, session.sheet?.id)
        pressBack()
        pressControls("Build", "Gift shop")
        pressBack()
        assertNull(session.stage.tool())
        assertFalse(activity.isFinishing)
        pressBack()
        assertTrue(activity.isFinishing)
    }
}
