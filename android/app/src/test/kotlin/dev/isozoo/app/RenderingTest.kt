package dev.isozoo.app

import android.graphics.drawable.AdaptiveIconDrawable
import androidx.core.graphics.Insets
import androidx.core.graphics.drawable.toBitmap
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import com.github.takahirom.roborazzi.captureRoboImage
import dev.isozoo.app.support.AndroidAppDriver
import dev.isozoo.ui.support.ScreenshotRecorder
import dev.isozoo.ui.support.descendants
import dev.isozoo.ui.support.isClickable
import dev.isozoo.ui.support.measureGhostRedness
import org.junit.Test
import org.robolectric.RuntimeEnvironment
import org.robolectric.annotation.Config
import java.io.File
import kotlin.test.assertEquals
import kotlin.test.assertIs
import kotlin.test.assertNotNull
import kotlin.test.assertTrue

/** Drawing and layout that Android implements differently from the JVM. */
class RenderingTest : AndroidAppDriver() {
    @Test
    @Config(sdk = [29, 37])
    fun `the map draws an invalid ghost red and a valid ghost green`() {
        launchWithSave()
        pressControls("Build", "Gift shop")
        tapTile(64, 123)
        assertTrue(measureGhostRedness("ghost_red") > 0.1)
        tapTile(65, 123)
        assertTrue(measureGhostRedness("ghost_green") < -0.1)
    }

    @Test
    @Config(qualifiers = "fr-w360dp-h740dp-port-xhdpi", fontScale = 2f)
    fun `the main screens have a valid layout in French with the largest text on a small phone`() {
        val recorder = ScreenshotRecorder(this)
        recorder.captureMainScreens("french")
        recorder.assertNoLayoutViolations()
    }

    @Test
    fun `the map extends under the system bars, and no control does`() {
        val statusBarHeight = 80
        val navigationBarHeight = 96
        launchWithSave()
        val insets = WindowInsetsCompat.Builder()
            .setInsets(WindowInsetsCompat.Type.statusBars(), Insets.of(0, statusBarHeight, 0, 0))
            .setInsets(WindowInsetsCompat.Type.navigationBars(), Insets.of(0, 0, 0, navigationBarHeight))
            .build()
        ViewCompat.dispatchApplyWindowInsets(activity.findViewById(android.R.id.content), insets)
        waitForIdle()
        val map = findControl("Map of the zoo")
        val controls = rootNode.descendants.filter { it.isClickable && it.id != map.id }
        assertEquals(rootNode.size, map.size)
        assertTrue(controls.all { it.boundsInRoot.top >= statusBarHeight })
        assertTrue(controls.all { it.boundsInRoot.bottom <= rootNode.size.height - navigationBarHeight })
        verifyScreen("system_bars")
    }

    @Test
    fun `rotating to landscape keeps the sheet and moves it to the side`() {
        launchWithSave()
        pressControls("Menu")
        RuntimeEnvironment.setQualifiers("+w891dp-h411dp-land")
        waitForIdle()
        assertTrue(paneNode!!.boundsInRoot.left > rootNode.size.width / 2)
    }

    @Test
    fun `the launcher icon is adaptive and has a monochrome layer`() {
        val icon = assertIs<AdaptiveIconDrawable>(application.getDrawable(application.applicationInfo.icon))
        assertNotNull(icon.monochrome)
        icon.toBitmap(216, 216).captureRoboImage(File("build/screenshots/icon.png").absolutePath)
    }
}
