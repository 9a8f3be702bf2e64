package dev.isozoo.app.support

import android.graphics.BitmapFactory
import android.os.Looper
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.asImageBitmap
import androidx.compose.ui.test.junit4.v2.createEmptyComposeRule
import androidx.lifecycle.Lifecycle
import androidx.test.core.app.ActivityScenario
import androidx.test.core.app.ApplicationProvider
import com.github.takahirom.roborazzi.ExperimentalRoborazziApi
import com.github.takahirom.roborazzi.captureScreenRoboImage
import dev.isozoo.app.MainActivity
import dev.isozoo.ui.support.AppDriver
import org.junit.After
import org.junit.Rule
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import java.io.File

/** The base class of tests that drive [MainActivity] under Robolectric. */
@RunWith(RobolectricTestRunner::class)
abstract class AndroidAppDriver : AppDriver() {
    @get:Rule
    val composeRule = createEmptyComposeRule()
    val application: TestApplication = ApplicationProvider.getApplicationContext()
    lateinit var scenario: ActivityScenario<MainActivity>

    val activity get() = buildList { scenario.onActivity(::add) }.single()

    override val nodeProvider get() = composeRule
    override val mainClock get() = composeRule.mainClock
    override val gameClock get() = application.clock
    override val ioDispatcher get() = application.ioDispatcher
    override val host get() = application.host
    override val saveFile get() = application.filesDir.resolve("zoo.sqlite")

    override fun startUi() {
        scenario = ActivityScenario.launch(MainActivity::class.java)
    }

    @After
    override fun terminateApp() {
        if (::scenario.isInitialized) scenario.close()
        application.simulateProcessDeath()
    }

    override fun setLifecycleState(state: Lifecycle.State) {
        scenario.moveToState(state)
    }

    override fun dispatchBackEvent() = activity.onBackPressedDispatcher.onBackPressed()

    override fun renderFrame() {
        shadowOf(Looper.getMainLooper()).idle()
        mainClock.advanceTimeByFrame()
        composeRule.waitForIdle()
    }

    @OptIn(ExperimentalRoborazziApi::class)
    override fun writeScreenshot(file: File): ImageBitmap {
        captureScreenRoboImage(file.path)
        return BitmapFactory.decodeFile(file.path).asImageBitmap()
    }
}
