package dev.isozoo.ui.game

import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import dev.isozoo.AppText
import dev.isozoo.Game
import dev.isozoo.GameException
import dev.isozoo.Language
import dev.isozoo.LaunchOutcome
import dev.isozoo.NewGame
import dev.isozoo.PlayerSettings
import dev.isozoo.getLaunchOutcome
import dev.isozoo.setAsideSave
import dev.isozoo.ui.design.Atlas
import dev.isozoo.ui.platform.Clock
import dev.isozoo.ui.platform.Platform
import dev.isozoo.ui.store.PurchaseCoordinator
import dev.isozoo.ui.store.Store
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.Job
import kotlinx.coroutines.SupervisorJob
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import kotlin.random.Random

/**
 * Owns the game for the lifetime of the process, and starts loading the save when constructed. Call it on the main
 * thread.
 *
 * @param ioDispatcher runs all work that accesses the save.
 * @param store sells VIP.
 * @param scope runs on the main thread. Cancel it to stop the host.
 */
class GameHost(
    val platform: Platform,
    private val clock: Clock,
    private val ioDispatcher: CoroutineDispatcher,
    val store: Store,
    val scope: CoroutineScope = CoroutineScope(SupervisorJob() + Dispatchers.Main.immediate),
) {
    /** Forwards the purchases of [store] to the game. */
    val purchaseCoordinator: PurchaseCoordinator = PurchaseCoordinator(store, scope, ioDispatcher, ::showMessage)

    /** Selects the screen. Observable by Compose. */
    var phase: AppPhase by mutableStateOf(AppPhase.Loading)
        private set

    /** The settings in effect, which are read before the first screen shows. Observable by Compose. */
    var settings: PlayerSettings by mutableStateOf(PlayerSettings(Language.ENGLISH))
        private set

    /** The open game, or null unless [phase] is [AppPhase.Playing]. */
    val session: GameSession? get() = (phase as? AppPhase.Playing)?.session

    internal var atlas: Atlas? by mutableStateOf(null)
        private set
    internal val isMotionReduced: Boolean get() = settings.reducedMotion || areSystemAnimationsDisabled

    private var areSystemAnimationsDisabled: Boolean by mutableStateOf(false)
    private var phaseChangeJob: Job? = null

    init {
        loadGame()
    }

    /** Opens the save in the background, and updates [phase] with the result. */
    fun loadGame(): Unit = launchPhaseChange {
        // `load` runs even without a save file, because it recovers from a backup that the system has restored.
        startSession(Game.load(platform.savePath))
    }

    /** Creates a save for [playerName] in the background, and updates [phase] with the result. */
    fun createGame(playerName: String): Unit = launchPhaseChange {
        val newGame = NewGame(Random.nextLong(), playerName)
        startSession(Game.create(platform.savePath, newGame, clock.readMoment()))
    }

    /** Renames the save file, which is kept, and returns to [AppPhase.Welcome]. */
    fun resetSave(): Unit = launchPhaseChange {
        val _ = setAsideSave(platform.savePath)
        AppPhase.Welcome()
    }

    /** Suspends until the running load, creation or reset has updated [phase]. */
    suspend fun awaitPhaseChange() {
        phaseChangeJob?.join()
    }

    /** Stores [newSettings] for the next launch, and applies them to the audio player and to [session]. */
    fun applySettings(session: GameSession, newSettings: PlayerSettings) {
        settings = newSettings
        platform.writeSettings(newSettings)
        platform.audioPlayer.applySettings(newSettings)
        session.callCore {
            screen.setSettings(newSettings)
            stage.setReducedMotion(isMotionReduced)
        }
    }

    /** Shows [message] as a toast. Does nothing unless a game is open. */
    fun showMessage(message: AppText) {
        session?.callCore { screen.showMessage(message) }
    }

    internal fun clearNameError() {
        if (phase is AppPhase.Welcome) phase = AppPhase.Welcome()
    }

    internal fun enterForeground(session: GameSession) {
        areSystemAnimationsDisabled = platform.areAnimationsDisabled
        applySettings(session, platform.readSettings())
        platform.cancelReminders()
        platform.audioPlayer.start()
        session.resume()
        if (!platform.areNotificationsAllowed) session.disableReminders()
    }

    internal fun leaveForeground(session: GameSession) {
        platform.audioPlayer.stop()
        session.callCore { platform.scheduleReminders(screen.reminders(), clock.wallMs, settings.language) }
        session.save()
    }

    private fun startSession(game: Game): AppPhase {
        val session = GameSession(game, settings, clock, scope, ioDispatcher) { phase = AppPhase.Failed(it) }
        return AppPhase.Playing(session)
    }

    /** Sets [phase] to the result of [computePhase]. Does nothing while an earlier change is running. */
    private fun launchPhaseChange(computePhase: () -> AppPhase) {
        if (phaseChangeJob?.isActive == true) return
        phaseChangeJob = scope.launch {
            settings = withContext(ioDispatcher) { platform.readSettings() }
            if (atlas == null) atlas = withContext(ioDispatcher) { Atlas(platform.loadAtlasImage()) }
            phase = try {
                withContext(ioDispatcher) { computePhase() }
            } catch (error: GameException) {
                getErrorPhase(error)
            }
            purchaseCoordinator.session = session
        }
    }
}

private fun getErrorPhase(error: GameException): AppPhase = when (getLaunchOutcome(error)) {
    LaunchOutcome.WELCOME -> AppPhase.Welcome()
    LaunchOutcome.NAME_REJECTED -> AppPhase.Welcome(error)
    LaunchOutcome.RETRY, LaunchOutcome.RETRY_OR_RESET -> AppPhase.Failed(error)
}
