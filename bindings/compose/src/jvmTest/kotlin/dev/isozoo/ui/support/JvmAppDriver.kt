@file:OptIn(ExperimentalTestApi::class, InternalComposeUiApi::class)
// LocalSystemTheme is deprecated, but it is the only way to select the dark theme on the JVM.
@file:Suppress("DEPRECATION")

package dev.isozoo.ui.support

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.compose.ui.InternalComposeUiApi
import androidx.compose.ui.LocalSystemTheme
import androidx.compose.ui.Modifier
import androidx.compose.ui.SystemTheme
import androidx.compose.ui.draw.drawWithContent
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.asSkiaBitmap
import androidx.compose.ui.test.ExperimentalTestApi
import androidx.compose.ui.test.SkikoComposeUiTest
import androidx.compose.ui.test.v2.runSkikoComposeUiTest
import androidx.compose.ui.unit.Density
import androidx.lifecycle.Lifecycle
import androidx.lifecycle.LifecycleOwner
import androidx.lifecycle.LifecycleRegistry
import androidx.lifecycle.compose.LocalLifecycleOwner
import androidx.navigationevent.DirectNavigationEventInput
import androidx.navigationevent.NavigationEventDispatcher
import androidx.navigationevent.NavigationEventDispatcherOwner
import androidx.navigationevent.compose.LocalNavigationEventDispatcherOwner
import dev.isozoo.ui.ZooApp
import dev.isozoo.ui.game.GameHost
import dev.isozoo.ui.scene.MapRenderMode
import dev.isozoo.ui.store.FakeStore
import org.jetbrains.skia.Image
import java.io.File
import kotlin.io.path.createTempDirectory
import kotlin.time.Duration.Companion.minutes

/** The simulated device. The default is a phone in portrait orientation. */
data class DeviceConfiguration(
    val widthDp: Int = 411,
    val heightDp: Int = 891,
    val density: Float = 2f,
    val isDarkTheme: Boolean = false,
)

/** Runs [test] in a headless window of [device], with a temporary directory for the save. */
fun runAppTest(device: DeviceConfiguration = DeviceConfiguration(), test: JvmAppDriver.() -> Unit) {
    val size = Size(device.widthDp * device.density, device.heightDp * device.density)
    runSkikoComposeUiTest(size, Density(device.density), testTimeout = 20.minutes) {
        val temporaryDirectory = createTempDirectory("isozoo-ui-test").toFile()
        val driver = JvmAppDriver(this, device, temporaryDirectory)
        try {
            driver.test()
        } finally {
            driver.terminateApp()
            temporaryDirectory.deleteRecursively()
        }
    }
}

/** Drives [ZooApp] on the JVM. Only screenshots are drawn, because software rendering would dominate a test's time. */
class JvmAppDriver(
    override val nodeProvider: SkikoComposeUiTest,
    private val device: DeviceConfiguration,
    directory: File,
) : AppDriver() {
    override val mainClock get() = nodeProvider.mainClock
    override val gameClock = TestClock()
    override val ioDispatcher = TestIoDispatcher()
    override val saveFile = directory.resolve("zoo.sqlite")
    override val host get() = checkNotNull(runningHost) { "the app is not running: call launchApp first" }

    val platform = TestPlatform(saveFile.path)
    val fakeStoreFile = directory.resolve("fake-store")

    private var runningHost: GameHost? by mutableStateOf(null)
    private var isDrawingEnabled by mutableStateOf(false)
    private val backInput = DirectNavigationEventInput()
    private val window = object : LifecycleOwner, NavigationEventDispatcherOwner {
        override val lifecycle = LifecycleRegistry.createUnsafe(this)
        override val navigationEventDispatcher = NavigationEventDispatcher().apply { addInput(backInput) }
    }

    init {
        nodeProvider.setContent { WindowContent() }
    }

    @Composable
    private fun WindowContent() = CompositionLocalProvider(
        LocalLifecycleOwner provides window,
        LocalNavigationEventDispatcherOwner provides window,
        LocalSystemTheme provides if (device.isDarkTheme) SystemTheme.Dark else SystemTheme.Light,
    ) {
        Box(Modifier.fillMaxSize().drawWithContent { if (isDrawingEnabled) drawContent() }) {
            val host = runningHost
            if (host != null) ZooApp(host, if (isDrawingEnabled) MapRenderMode.DIRECT else MapRenderMode.SKIPPED)
        }
    }

    override fun startUi() {
        nodeProvider.runOnUiThread {
            runningHost = GameHost(platform, gameClock, ioDispatcher, FakeStore(fakeStoreFile))
        }
        setLifecycleState(Lifecycle.State.RESUMED)
    }

    override fun terminateApp() {
        val terminatedHost = runningHost ?: return
        moveToBackground()
        runningHost = null
        repeat(2) { renderFrame() }
        terminatedHost.discardWithoutSaving(ioDispatcher)
    }

    override fun setLifecycleState(state: Lifecycle.State) = nodeProvider.runOnUiThread {
        window.lifecycle.currentState = state
    }

    override fun dispatchBackEvent() = nodeProvider.runOnUiThread { backInput.backCompleted() }

    override fun renderFrame() {
        // The UI thread runs tasks in order, so an empty task waits for all that are pending.
        nodeProvider.runOnUiThread {}
        mainClock.advanceTimeByFrame()
        nodeProvider.waitForIdle()
    }

    override fun writeScreenshot(file: File): ImageBitmap {
        isDrawingEnabled = true
        renderFrame()
        val image = nodeProvider.captureToImage()
        isDrawingEnabled = false
        renderFrame()
        val png = checkNotNull(Image.makeFromBitmap(image.asSkiaBitmap()).encodeToData()) { "cannot encode $file" }
        file.writeBytes(png.bytes)
        return image
    }
}
