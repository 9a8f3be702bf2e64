package dev.isozoo.ui.support

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.test.MainTestClock
import androidx.compose.ui.test.SemanticsNodeInteractionsProvider
import androidx.compose.ui.test.TouchInjectionScope
import androidx.compose.ui.test.hasSetTextAction
import androidx.compose.ui.test.onRoot
import androidx.compose.ui.test.performTextReplacement
import androidx.compose.ui.test.performTouchInput
import androidx.lifecycle.Lifecycle
import dev.isozoo.Action
import dev.isozoo.Picked
import dev.isozoo.Position
import dev.isozoo.ui.game.AppPhase
import dev.isozoo.ui.game.GameHost
import kotlinx.coroutines.cancel
import java.io.File
import kotlin.test.assertEquals
import kotlin.test.fail

const val PERMILLE_COMPLETE = 1000

private const val MAX_WAIT_FRAMES = 3000

/** Frames for an input to reach the I/O dispatcher, and for its result to be composed. */
private const val INPUT_LATENCY_FRAMES = 4

/** Half of the animation time that [AppDriver.waitForIdle] allows. */
private const val ANIMATION_STEP_MS = 350L

/**
 * Drives the whole UI, on the real core, with touch input. The JVM and Android tests each have a subclass.
 *
 * There are two clocks. [mainClock] runs frames and animations, and [gameClock] is the time that the game sees.
 */
abstract class AppDriver {
    abstract val mainClock: MainTestClock
    abstract val gameClock: TestClock
    abstract val ioDispatcher: TestIoDispatcher
    abstract val host: GameHost
    abstract val saveFile: File
    protected abstract val nodeProvider: SemanticsNodeInteractionsProvider

    val session get() = (host.phase as AppPhase.Playing).session
    val game get() = session.game
    val saveDirectory get() = checkNotNull(saveFile.parentFile)
    val rootNode get() = nodeProvider.onRoot(useUnmergedTree = true).fetchSemanticsNode()

    /** The topmost sheet or dialog, or null if none is open. */
    val paneNode get() = rootNode.descendants.findLast { SemanticsProperties.PaneTitle in it.config }

    /** Every text on the screen. */
    val screenTexts get() = rootNode.descendants.mapNotNull { it.text }

    /** The titles of the current toasts, oldest first. */
    val toastTexts get() = session.hud.notices.map { it.item.title }

    /** Starts the UI, and a new [host] if [terminateApp] has ended the previous one. */
    protected abstract fun startUi()

    /** Closes the UI, and discards everything in memory. */
    abstract fun terminateApp()

    abstract fun setLifecycleState(state: Lifecycle.State)

    protected abstract fun dispatchBackEvent()

    /** Runs the main thread's pending tasks and then one frame. */
    protected abstract fun renderFrame()

    /** Draws the screen, writes it to [file] as a PNG, and returns it. */
    protected abstract fun writeScreenshot(file: File): ImageBitmap

    /** Starts the app, and waits until it has loaded the save or found none. */
    fun launchApp() {
        // The game loop never idles, so the test requests each frame.
        mainClock.autoAdvance = false
        startUi()
        waitUntil { host.phase != AppPhase.Loading }
        waitForIdle()
    }

    /** Creates a save with [SaveBuilder] and [setUp], and then starts the app. */
    fun launchWithSave(vararg ruleOverrides: String, coins: Long? = null, setUp: SaveBuilder.() -> Unit = {}) {
        SaveBuilder(saveFile, gameClock, ruleOverrides.toList(), coins).use(setUp)
        launchApp()
    }

    /** Advances [gameClock] by [gameTimeMs], and runs one frame. */
    fun advanceFrame(gameTimeMs: Long = 0) {
        gameClock.wallMs += gameTimeMs
        ioDispatcher.awaitIdle()
        renderFrame()
    }

    /** Waits for background tasks, catch-up and animations to finish, without advancing [gameClock]. */
    fun waitForIdle() {
        repeat(INPUT_LATENCY_FRAMES) { advanceFrame() }
        waitUntil { host.phase !is AppPhase.Playing || session.frame.permille == PERMILLE_COMPLETE }
        repeat(2) {
            mainClock.advanceTimeBy(ANIMATION_STEP_MS)
            advanceFrame()
        }
    }

    /** Runs frames, [gameTimeStepMs] apart on [gameClock], until [condition] is true. Fails on a timeout. */
    fun waitUntil(gameTimeStepMs: Long = 0, condition: () -> Boolean) {
        repeat(MAX_WAIT_FRAMES) {
            if (condition()) return
            advanceFrame(gameTimeStepMs)
        }
        fail("the condition is still false after $MAX_WAIT_FRAMES frames; screen texts: $screenTexts")
    }

    /** Advances [gameClock] by [durationMs] over 10 frames. */
    fun advanceTime(durationMs: Long) {
        repeat(10) { advanceFrame(durationMs / 10) }
        waitForIdle()
    }

    fun moveToBackground() {
        setLifecycleState(Lifecycle.State.CREATED)
        ioDispatcher.awaitIdle()
    }

    /** Moves the app to the background, and resumes it [durationMs] later on [gameClock]. */
    fun simulateAbsence(durationMs: Long) {
        moveToBackground()
        gameClock.wallMs += durationMs
        setLifecycleState(Lifecycle.State.RESUMED)
        waitForIdle()
    }

    fun performGesture(gesture: TouchInjectionScope.() -> Unit) {
        nodeProvider.onRoot().performTouchInput(gesture)
        waitForIdle()
    }

    /** Sends [action] to the core as if its control had been pressed. */
    fun dispatchAction(action: Action) {
        session.press(action)
        waitForIdle()
    }

    fun tapPoint(point: Offset) = performGesture {
        down(point)
        up()
    }

    /** Returns the control that matches [selector], `label` or `row label > label`, within [paneNode] if open. */
    fun findControl(selector: String): SemanticsNode {
        val label = selector.substringAfter(" > ")
        val rowLabel = selector.substringBefore(" > ", missingDelimiterValue = "")
        val candidates = (paneNode ?: rootNode).descendants.filter { it.isClickable && label in it.labels }
        return candidates.find { rowLabel.isEmpty() || rowLabel in it.containingRow?.labels.orEmpty() }
            ?: fail("no control matches `$selector`; screen texts: $screenTexts")
    }

    /** Scrolls to and taps the control of each of [selectors], in order. See [findControl]. */
    fun pressControls(vararg selectors: String) {
        for (selector in selectors) {
            val control = findControl(selector)
            scrollToNode(control)
            tapPoint(control.boundsInRoot.center)
        }
    }

    /** Replaces the contents of the only text field with [text]. */
    fun enterText(text: String) {
        scrollToNode(nodeProvider.onNode(hasSetTextAction()).fetchSemanticsNode())
        nodeProvider.onNode(hasSetTextAction()).performTextReplacement(text)
        waitForIdle()
    }

    fun pressBack() {
        dispatchBackEvent()
        waitForIdle()
    }

    /** Presses Back until no sheet, tool or overlay is active. */
    fun returnToMap() = waitUntil {
        if (session.canGoBack) pressBack()
        !session.canGoBack
    }

    fun getScreenPoint(target: Picked): Offset {
        val point = checkNotNull(session.stage.screenPoint(target)) { "$target has no screen point" }
        return Offset(point.x, point.y)
    }

    /** Pans the map until the HUD does not cover [target], and returns its screen point. */
    fun panIntoView(target: Picked): Offset {
        advanceTime(SECOND_MS)
        val screenSize = rootNode.size
        val uncoveredCenter = Offset(screenSize.width * 0.5f, screenSize.height * 0.42f)
        val uncoveredRadius = screenSize.width * 0.3f
        val delta = uncoveredCenter - getScreenPoint(target)
        // A two-finger drag pans with any tool.
        if (delta.getDistance() > uncoveredRadius) {
            performGesture {
                for (pointerId in 0..1) down(pointerId, uncoveredCenter + Offset(pointerId * 40f, 0f))
                for (pointerId in 0..1) updatePointerBy(pointerId, delta)
                move()
                for (pointerId in 0..1) up(pointerId)
            }
        }
        return getScreenPoint(target)
    }

    fun tapObject(target: Picked) = tapPoint(panIntoView(target))

    fun tapTile(x: Int, y: Int) = tapObject(Picked.Tile(Position(x, y)))

    /** Writes the screen to `build/screenshots/[name].png`, and returns it. */
    fun captureScreenshot(name: String): ImageBitmap {
        val file = File("build/screenshots/$name.png").absoluteFile
        file.parentFile?.mkdirs()
        file.delete()
        val image = writeScreenshot(file)
        check(file.isFile) { "$file was not written" }
        return image
    }

    /** Calls [captureScreenshot], and fails if the screen has a layout violation. */
    fun verifyScreen(name: String): ImageBitmap {
        val image = captureScreenshot(name)
        assertEquals(emptyList(), rootNode.findLayoutViolations(), name)
        return image
    }

    private fun scrollToNode(node: SemanticsNode) {
        val container = node.ancestors.find { SemanticsActions.ScrollBy in it.config } ?: return
        val isClipped = node.boundsInRoot.height < node.size.height - 1
        if (!isClipped) return
        val scrollBy = checkNotNull(container.config[SemanticsActions.ScrollBy].action)
        val distance = node.positionInRoot.y - container.boundsInRoot.center.y
        check(scrollBy(0f, distance)) { "cannot scroll by $distance px" }
        waitForIdle()
    }
}

/** Frees this host's game without a checkpoint, as the end of a process does. */
fun GameHost.discardWithoutSaving(ioDispatcher: TestIoDispatcher) {
    scope.cancel()
    ioDispatcher.awaitIdle()
    val session = (phase as? AppPhase.Playing)?.session ?: return
    listOf(session.screen, session.stage, session.game).forEach(AutoCloseable::close)
}
