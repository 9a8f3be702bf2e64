package dev.isozoo.ui.game

import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableFloatStateOf
import androidx.compose.runtime.mutableIntStateOf
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.compose.ui.geometry.Size
import dev.isozoo.Action
import dev.isozoo.Cue
import dev.isozoo.Frame
import dev.isozoo.Game
import dev.isozoo.GameException
import dev.isozoo.HostRequest
import dev.isozoo.Hud
import dev.isozoo.InputValue
import dev.isozoo.PlayerSettings
import dev.isozoo.Screen
import dev.isozoo.ScreenChanges
import dev.isozoo.Sheet
import dev.isozoo.Stage
import dev.isozoo.ui.platform.Clock
import dev.isozoo.ui.platform.logWarning
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext

/** An open [game], exposed as Compose state. Read and call it on the main thread. */
class GameSession internal constructor(
    val game: Game,
    settings: PlayerSettings,
    private val clock: Clock,
    private val scope: CoroutineScope,
    private val ioDispatcher: CoroutineDispatcher,
    private val onFatalError: (GameException) -> Unit,
) {
    /** The camera, the tool and the effects. */
    val stage: Stage = Stage(game)

    /** The core's state of the HUD and the sheets. */
    val screen: Screen = Screen(stage, settings)

    /** The latest frame. Its contents are overwritten by the next one. */
    val frame: Frame = Frame()

    /** The HUD as of the latest frame. */
    var hud: Hud by mutableStateOf(screen.hud())
        private set

    /** The open sheet as of the latest frame, or null. */
    var sheet: Sheet? by mutableStateOf(null)
        private set

    /** The number of frames so far. Read it only while drawing, or each frame causes a recomposition. */
    var frameCount: Int by mutableIntStateOf(0)
        private set

    /** The funds without the coins in flight, formatted. Like [frameCount], read it only while drawing. */
    var counterText: String by mutableStateOf(hud.funds.label)
        private set

    /** Whether [goBack] has a sheet, a tool or a heat map to close. */
    var canGoBack: Boolean by mutableStateOf(false)
        private set

    internal val requests: Channel<HostRequest> = Channel(Channel.UNLIMITED)
    internal var counterPulse: Float by mutableFloatStateOf(0f)
        private set
    internal var claimedRewardCount: Int by mutableIntStateOf(0)
        private set

    /** The map's size in pixels. */
    internal var viewportSize: Size = Size.Zero
        private set

    /** Commands write to the save, so input runs off the main thread, one task at a time. */
    private val inputDispatcher: CoroutineDispatcher = ioDispatcher.limitedParallelism(1)

    /** The value that [counterText] was formatted from, or null if it has to be formatted again. */
    private var formattedFunds: Long? = null

    /** The number of consecutive frames that have failed. */
    private var failedFrameCount: Int = 0

    /** Samples the clocks and the time zone, and catches up on any absence while frames show the progress. */
    fun resume() {
        runShowingError { stage.setClock(clock.readMoment()) }
        scope.launch(ioDispatcher) { runShowingError { screen.catchUp() } }
    }

    /** Queues a checkpoint of the save behind any pending input. */
    fun save(): Unit = enqueueTask { runShowingError { game.save() } }

    /** Waits for pending input, writes a checkpoint and closes the save. Throws [GameException] if the write fails. */
    suspend fun shutDown(): Unit = withContext(inputDispatcher) { game.shutDown() }

    /** Queues a control's [action], with the [value] of a slider, a text field or a switch. */
    fun press(action: Action, value: InputValue? = null): Unit = enqueueTask { screen.press(action, value) }

    /** Queues a tap on the map at [x] and [y], in pixels. */
    fun tap(x: Float, y: Float): Unit = enqueueTask { screen.tap(x, y) }

    /** Queues closing the top sheet, or else the tool, or else the heat map. */
    fun goBack(): Unit = enqueueTask { val _ = screen.back() }

    /** Reports that the notification permission is denied. If reminders are on, the core turns them off. */
    fun disableReminders(): Unit = callCore { screen.disableReminders() }

    /** Logs [error] and shows it as a toast. */
    fun showError(error: GameException) {
        logWarning("A call to the core failed", error)
        callCore { screen.showError(error) }
    }

    /** Runs [block], and logs a [GameException] from it. The core itself shows an error of the player's input. */
    inline fun callCore(block: GameSession.() -> Unit) {
        try {
            block()
        } catch (error: GameException) {
            logWarning("A call to the core failed", error)
        }
    }

    /** Lets the core list or restore backups in the background. */
    internal fun runTasks() {
        scope.launch(ioDispatcher) { runShowingError { screen.runTasks() } }
    }

    internal fun resizeViewport(newSize: Size, density: Float) {
        viewportSize = newSize
        callCore { stage.resize(newSize.width, newSize.height, density) }
    }

    /** Advances the game to the current time and updates the state. Returns false after a fatal error. */
    internal fun advanceFrame(): Boolean = try {
        frame.draw(stage, clock.wallMs, clock.uptimeMs)
        screen.refresh()?.let(::applyChanges)
        if (formattedFunds != frame.shownFunds) counterText = screen.counterText(frame.shownFunds)
        formattedFunds = frame.shownFunds
        counterPulse = frame.counterPulse
        if (frame.plays(Cue.REWARD) || frame.plays(Cue.VIP_REWARD)) claimedRewardCount++
        frameCount++
        failedFrameCount = 0
        true
    } catch (error: GameException) {
        handleFrameError(error)
    }

    /** Returns whether frames continue. After a panic the core reloads the save, so a later frame can succeed. */
    private fun handleFrameError(error: GameException): Boolean {
        failedFrameCount++
        if (error !is GameException.Closed && failedFrameCount < MAX_FAILED_FRAME_COUNT) {
            showError(error)
            return true
        }
        // Releases the save's lock, so that a retry can open it.
        enqueueTask { game.shutDown() }
        onFatalError(error)
        return false
    }

    private inline fun runShowingError(block: () -> Unit) {
        try {
            block()
        } catch (error: GameException) {
            showError(error)
        }
    }

    private fun applyChanges(changes: ScreenChanges) {
        if (changes.hud) {
            hud = screen.hud()
            // The language may have changed.
            formattedFunds = null
        }
        if (changes.sheet) sheet = screen.sheet()
        canGoBack = screen.canGoBack()
        for (request in changes.requests) requests.trySend(request).getOrThrow()
    }

    private fun enqueueTask(task: () -> Unit) {
        scope.launch(inputDispatcher) { callCore { task() } }
    }
}

private const val MAX_FAILED_FRAME_COUNT: Int = 10
