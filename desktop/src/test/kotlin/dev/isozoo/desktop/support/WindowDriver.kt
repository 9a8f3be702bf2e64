package dev.isozoo.desktop.support

import androidx.compose.foundation.focusable
import androidx.compose.foundation.layout.Box
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.input.key.onKeyEvent
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.test.ComposeUiTest
import androidx.compose.ui.test.ExperimentalTestApi
import androidx.compose.ui.test.KeyInjectionScope
import androidx.compose.ui.test.MouseInjectionScope
import androidx.compose.ui.test.click
import androidx.compose.ui.test.onRoot
import androidx.compose.ui.test.performKeyInput
import androidx.compose.ui.test.performMouseInput
import androidx.compose.ui.test.v2.runDesktopComposeUiTest
import androidx.compose.ui.unit.IntSize
import dev.isozoo.Action
import dev.isozoo.Command
import dev.isozoo.Game
import dev.isozoo.Language
import dev.isozoo.NewGame
import dev.isozoo.desktop.ClipAudioPlayer
import dev.isozoo.desktop.DesktopApp
import dev.isozoo.desktop.DesktopPlatform
import dev.isozoo.desktop.FileChooser
import dev.isozoo.desktop.SaveFiles
import dev.isozoo.ui.game.GameHost
import dev.isozoo.ui.game.handleKeyEvent
import dev.isozoo.ui.scene.MapRenderMode
import dev.isozoo.ui.store.FakeStore
import dev.isozoo.ui.support.TestClock
import dev.isozoo.ui.support.ancestors
import dev.isozoo.ui.support.descendants
import dev.isozoo.ui.support.isClickable
import dev.isozoo.ui.support.labels
import dev.isozoo.ui.support.testTag
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.asCoroutineDispatcher
import kotlinx.coroutines.cancel
import kotlinx.coroutines.runBlocking
import java.io.File
import java.util.concurrent.Executor
import kotlin.io.path.createTempDirectory
import kotlin.test.fail

internal val assetDirectory = File(System.getProperty("isozoo.assets"))

internal class FakeFileChooser(var file: File? = null) : FileChooser {
    override fun chooseDestination(title: String, suggestedName: String) = file

    override fun chooseSource(title: String) = file
}

/** Runs [block] with an empty directory, which is deleted afterward. */
internal fun withTemporaryDirectory(block: (File) -> Unit) {
    val directory = createTempDirectory("isozoo").toFile()
    try {
        block(directory)
    } finally {
        directory.deleteRecursively()
    }
}

/** Creates a game for Ada, with 50,000 coins and 3,000 in her wallet, and opens it. */
internal fun createGame(save: File?) =
    Game.create(save?.path, NewGame(seed = 7, name = "Ada", coins = 50_000, wallet = 3_000), TestClock().readMoment())

/** Runs [test] in a window on a new game on which [commands] have been performed. */
internal fun runGameTest(vararg commands: Command, size: IntSize = PhoneSize, test: WindowDriver.() -> Unit) =
    withTemporaryDirectory { directory ->
        createGame(directory.resolve("zoo.sqlite")).use { game ->
            for (command in commands) game.perform(command)
            game.shutDown()
        }
        runWindowTest(directory, size, test)
    }

/** Runs [test] in a window on the save of [directory], which need not exist. */
@OptIn(ExperimentalTestApi::class)
internal fun runWindowTest(directory: File, size: IntSize = PhoneSize, test: WindowDriver.() -> Unit) {
    runDesktopComposeUiTest(size.width, size.height) {
        val driver = WindowDriver(this, SaveFiles(directory.resolve("zoo.sqlite")))
        try {
            driver.showWindow()
            driver.test()
        } finally {
            runBlocking { driver.host.session?.shutDown() }
            driver.host.scope.cancel()
        }
    }
}

internal val PhoneSize = IntSize(412, 892)

/** Operates the window's content with a mouse and a keyboard. The host's tasks run synchronously. */
@OptIn(ExperimentalTestApi::class)
internal class WindowDriver(val compose: ComposeUiTest, val files: SaveFiles) {
    private val directExecutor = Executor(Runnable::run)
    private val dispatcher = directExecutor.asCoroutineDispatcher()
    private val silentPlayer = ClipAudioPlayer(assetDirectory, directExecutor) { throw IllegalArgumentException() }
    private val keyboardFocus = FocusRequester()

    var renderMode by mutableStateOf(MapRenderMode.SKIPPED)
    val clock = TestClock()
    val fileChooser = FakeFileChooser()
    val platform = DesktopPlatform(files, assetDirectory, silentPlayer, Language.ENGLISH, fileChooser)
    val host = GameHost(platform, clock, dispatcher, FakeStore(files.fakeStore), CoroutineScope(dispatcher))

    val session get() = checkNotNull(host.session)
    val game get() = session.game
    val nodes get() = compose.onRoot(useUnmergedTree = true).fetchSemanticsNode().descendants
    val texts get() = nodes.flatMap { it.labels }.distinct()
    val sheetNode get() = nodes.lastOrNull { SemanticsProperties.PaneTitle in it.config }
    val scrollOffset get() = findTagged("blocks").config[SemanticsProperties.VerticalScrollAxisRange].value()
    val mapOffset get() = Offset(session.frame.offsetX, session.frame.offsetY)

    fun showWindow() {
        // The game loop never becomes idle, so the test advances the frames.
        compose.mainClock.autoAdvance = false
        compose.setContent {
            // Like the window, this receives the key events that no control consumes.
            val windowKeys = Modifier.onKeyEvent { host.session?.handleKeyEvent(it) ?: false }
            Box(windowKeys.focusRequester(keyboardFocus).focusable()) {
                DesktopApp(host, platform, renderMode)
            }
        }
        waitForAnimations()
    }

    fun advanceFrames(frameCount: Int) = repeat(frameCount) {
        compose.mainClock.advanceTimeByFrame()
        compose.waitForIdle()
    }

    /** Ends the animations and the input guard. No time passes in the game. */
    fun waitForAnimations() {
        advanceFrames(3)
        compose.mainClock.advanceTimeBy(500, ignoreFrameDuration = true)
        advanceFrames(2)
    }

    fun advanceGameTime(durationMs: Long) = repeat(10) {
        clock.wallMs += durationMs / 10
        advanceFrames(1)
    }

    /** Advances frames until [condition] holds, for work on another thread. */
    fun waitUntil(condition: () -> Boolean) {
        repeat(2_000) {
            if (condition()) return
            Thread.sleep(5)
            advanceFrames(1)
        }
        fail("The condition is still false after 2,000 frames. The window shows $texts")
    }

    fun findTagged(tag: String) = nodes.single { it.testTag == tag }

    /** Returns the clickable node with [label], in the topmost pane if there is one. */
    fun findControl(label: String) = (sheetNode?.descendants ?: nodes).find { it.isClickable && label in it.labels }
        ?: fail("No control has the label `$label` among $texts")

    fun performMouse(input: MouseInjectionScope.() -> Unit) {
        compose.onRoot().performMouseInput(input)
        advanceFrames(3)
    }

    fun performKeys(input: KeyInjectionScope.() -> Unit) {
        compose.onRoot().performKeyInput(input)
        waitForAnimations()
    }

    fun focusWindow() = compose.runOnUiThread { keyboardFocus.requestFocus() }

    fun clickAt(position: Offset) = performMouse { click(position) }

    /** Scrolls to each of [labels] in turn, and clicks it. */
    fun clickControls(vararg labels: String) = labels.forEach { label ->
        scrollTo(findControl(label))
        clickAt(findControl(label).boundsInRoot.center)
        waitForAnimations()
    }

    fun dispatch(action: Action) {
        session.press(action)
        waitForAnimations()
    }

    fun scrollTo(node: SemanticsNode) {
        val list = node.ancestors.find { SemanticsActions.ScrollBy in it.config } ?: return
        if (node.boundsInRoot.height >= node.size.height) return
        val distance = node.positionInRoot.y - list.boundsInRoot.center.y
        compose.runOnUiThread { list.config[SemanticsActions.ScrollBy].action!!(0f, distance) }
        repeat(2) { waitForAnimations() }
    }
}
