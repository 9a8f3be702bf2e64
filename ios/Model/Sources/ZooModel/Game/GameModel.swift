import Observation

/// The frame loop and observable view state of an open game. A property is assigned only when its value changes, so
/// a frame that changes only the map invalidates no view.
@MainActor @Observable
public final class GameModel {
    /// The number of consecutive failed frames that stops the game.
    static let maxFailedFrameCount: Int = 10

    /// The current HUD.
    public private(set) var hud: Hud
    /// The open sheet, or `nil` if none is open.
    public private(set) var sheet: Sheet?
    /// The most recently open sheet, retained so that the view has content during its dismissal animation.
    public private(set) var latestSheet: Sheet?
    /// The formatted funds for the HUD, excluding coins whose animation has not reached the counter.
    public private(set) var counterText: String
    /// The counter's pulse animation: 1 when a coin arrives, decaying to 0. Always 0 with reduced motion.
    public private(set) var counterPulse: Float = 0
    /// The number of rewards claimed while a sheet covered the scene's own reward effect.
    public private(set) var sheetRewardCount: Int = 0
    /// The labels to draw over the map.
    public private(set) var mapLabels: [MapLabel] = []
    /// The player's current settings.
    public private(set) var settings: PlayerSettings
    /// Whether the view should call `advanceFrame()`. False in the background and after a fatal error.
    public private(set) var isRunning: Bool = false
    /// The iOS Reduce Motion setting. When true, it overrides `settings.reducedMotion`.
    public var systemReducesMotion: Bool = false {
        didSet { applyReducedMotion() }
    }

    /// Receives the map view's layout and touches.
    public let mapControls: MapControls
    /// Whether iOS or the game's setting requests reduced motion.
    public var reducesMotion: Bool { systemReducesMotion || settings.reducedMotion }

    let game: Game
    let stage: Stage
    let screen: Screen
    let device: Device
    let taskScheduler: TaskScheduler
    let purchaseCoordinator: PurchaseCoordinator
    @ObservationIgnored private(set) var frame: Frame = Frame()
    @ObservationIgnored private var soundtrack: Soundtrack
    @ObservationIgnored private var labelBuilder: MapLabelBuilder = MapLabelBuilder()
    /// The number of consecutive frames that have failed.
    @ObservationIgnored private var failedFrameCount: Int = 0
    /// The amount that `counterText` shows, or `nil` if the text must be formatted again.
    @ObservationIgnored private var formattedFunds: Int64?
    /// The moment that was last passed to `setClock(to:)`.
    @ObservationIgnored private var lastClockSetting: Moment?
    private let onFatalError: (any Error) -> Void

    /// `onFatalError` is called when frames cannot continue. The game must then be reopened.
    init(game: Game, device: Device, taskScheduler: TaskScheduler, onFatalError: @escaping (any Error) -> Void) throws {
        let settings: PlayerSettings = device.settingsStore.loadSettings()
        let stage: Stage = try Stage(game: game)
        let screen: Screen = try Screen(stage: stage, settings: settings)
        let hud: Hud = try screen.hud()
        self.game = game
        self.stage = stage
        self.screen = screen
        self.device = device
        self.taskScheduler = taskScheduler
        self.onFatalError = onFatalError
        self.settings = settings
        self.hud = hud
        counterText = hud.funds.label
        mapControls = MapControls(stage: stage, screen: screen)
        purchaseCoordinator = PurchaseCoordinator(
            device: device, game: game, screen: screen, taskScheduler: taskScheduler)
        soundtrack = Soundtrack(player: device.feedbackPlayer)
        mapControls.onError = { [weak self] in self?.showError($0) }
        purchaseCoordinator.onError = { [weak self] in self?.showError($0) }
        purchaseCoordinator.onMessage = { [weak self] in self?.showMessage($0) }
        purchaseCoordinator.observeTransactions()
    }

    // MARK: Frame loop

    /// Advances the game, plays its sounds and updates the view state. Call it once per display frame.
    /// If the game is closed, or `maxFailedFrameCount` frames fail in a row, the `Launcher` moves to `Phase.failed`.
    public func advanceFrame() {
        guard isRunning else { return }
        do {
            let now: Moment = device.readClock()
            if hasTimeZoneChanged(at: now) { try setClock(to: now) }
            try frame.draw(stage: stage, wallMs: now.wallMs, uptimeMs: now.uptimeMs)
            soundtrack.playFrame(frame, settings: settings, nowMs: now.wallMs)
            try refreshScreen()
            countSheetReward()
            try updateMapLabels()
            try updateCounter()
            failedFrameCount = 0
        } catch {
            handleFrameError(error)
        }
    }

    /// After a panic the core reloads the save, and after a second one it resets the crowd, so frames must continue.
    private func handleFrameError(_ error: any Error) {
        failedFrameCount += 1
        let isClosed: Bool = error as? GameError == .Closed
        if !isClosed && failedFrameCount < Self.maxFailedFrameCount {
            showError(error)
            return
        }
        stopFrameLoop()
        // Releases the save's lock, so that a retry can open it.
        runBackgroundTask(on: .saveFile) { [game] in try await runOffMainThread { try game.shutDown() } }
        onFatalError(error)
    }

    private func refreshScreen() throws {
        guard let changes = try screen.refresh() else { return }
        if changes.hud { updateHud(try screen.hud()) }
        if changes.sheet { assignIfChanged(\.sheet, try screen.sheet()) }
        if let sheet { assignIfChanged(\.latestSheet, sheet) }
        mapControls.isSheetInset = sheet?.style.subject != nil
        for request in changes.requests { handleHostRequest(request) }
    }

    /// Publishes `newHud`, and announces each of its new notices to the screen reader.
    private func updateHud(_ newHud: Hud) {
        for notice in newHud.notices where !hud.notices.contains(where: { $0.id == notice.id }) {
            device.systemServices.postAnnouncement(notice.item.spoken)
        }
        assignIfChanged(\.hud, newHud)
    }

    private func countSheetReward() {
        guard sheet != nil else { return }
        let hasRewardCue: Bool = frame.cues.contains { $0 == .reward || $0 == .vipReward }
        if hasRewardCue { sheetRewardCount += 1 }
    }

    private func updateMapLabels() throws {
        let labels: [MapLabel] = try labelBuilder.buildLabels(
            for: frame, stage: stage, mapControls: mapControls, language: settings.language)
        assignIfChanged(\.mapLabels, labels)
    }

    private func updateCounter() throws {
        assignIfChanged(\.counterPulse, reducesMotion ? 0 : frame.counterPulse)
        guard formattedFunds != frame.shownFunds else { return }
        formattedFunds = frame.shownFunds
        assignIfChanged(\.counterText, try screen.counterText(coins: frame.shownFunds))
    }

    /// Observation notifies views of every assignment, even one of an equal value.
    private func assignIfChanged<Value: Equatable>(
        _ keyPath: ReferenceWritableKeyPath<GameModel, Value>, _ value: Value
    ) {
        if self[keyPath: keyPath] != value { self[keyPath: keyPath] = value }
    }

    // MARK: Input

    /// Sends `action` to the core, with the `value` of its slider, text field or switch. An error is shown as a toast.
    /// The view state is updated before this returns, so that a control never renders its old value for one frame.
    public func dispatchAction(_ action: Action, value: InputValue? = nil) {
        handleInput { try screen.press(action: action, value: value) }
    }

    /// Closes the open sheet, if it has a dismiss control.
    public func dismissSheet() {
        if let dismissControl = sheet?.dismiss { dispatchAction(dismissControl.action) }
    }

    /// Closes the top sheet, tool or overlay. VoiceOver's escape gesture calls this.
    public func navigateBack() {
        handleInput { _ = try screen.back() }
    }

    /// Applies `step` to the ghost, and announces its position and whether it can be built there.
    public func moveGhost(_ step: AimStep) {
        handleInput {
            guard let announcement = try screen.moveGhost(step: step) else { return }
            device.systemServices.postAnnouncement(announcement)
        }
    }

    /// Runs `operation` and updates the view state. An error of `operation` is ignored, because the core shows it.
    private func handleInput(_ operation: () throws -> Void) {
        try? operation()
        runReportingErrors(refreshScreen)
    }

    // MARK: Lifecycle

    /// Starts the frame loop, the catch-up and a store query, and clears the reminders.
    /// If the loop is already running, the app was only inactive, and just the audio loops are restarted.
    func resumeGame() {
        if isRunning {
            soundtrack.restartLoops()
            return
        }
        isRunning = true
        runReportingErrors { try setClock(to: device.readClock()) }
        purchaseCoordinator.queryStore()
        runBackgroundTask { [screen] in try await runOffMainThread { try screen.catchUp() } }
        scheduleReminders([])
        if settings.notifications { verifyNotificationPermission() }
    }

    /// Stops the frame loop, schedules the reminders and saves the game.
    func suspendGame() {
        guard isRunning else { return }
        stopFrameLoop()
        runReportingErrors { scheduleReminders(try screen.reminders()) }
        runBackgroundTask { [game] in try await runOffMainThread { try game.save() } }
    }

    /// Enqueues `operation` on `queue` and delays suspension until it completes, because iOS terminates an app that
    /// is suspended during a database write. An error is shown as a toast.
    func runBackgroundTask(
        on queue: TaskScheduler.SerialQueue? = nil, _ operation: @escaping @MainActor () async throws -> Void
    ) {
        let endBackgroundTask: @MainActor () -> Void = device.systemServices.beginBackgroundTask()
        taskScheduler.enqueueTask(on: queue) { [self] in
            do { try await operation() } catch { showError(error) }
            endBackgroundTask()
        }
    }

    private func stopFrameLoop() {
        isRunning = false
        soundtrack.stopLoops()
    }

    private func setClock(to now: Moment) throws {
        try stage.setClock(now: now)
        lastClockSetting = now
    }

    private func hasTimeZoneChanged(at now: Moment) -> Bool {
        now.zone != lastClockSetting?.zone || now.utcOffsetSeconds != lastClockSetting?.utcOffsetSeconds
    }

    private func scheduleReminders(_ reminders: [Reminder]) {
        runBackgroundTask(on: .reminders) { [device] in
            await device.notificationScheduler.scheduleReminders(reminders, nowMs: device.readClock().wallMs)
        }
    }

    // MARK: Settings

    /// Publishes and persists `newSettings`.
    func applySettings(_ newSettings: PlayerSettings) {
        assignIfChanged(\.settings, newSettings)
        device.settingsStore.saveSettings(newSettings)
        // The number format depends on the language.
        formattedFunds = nil
        applyReducedMotion()
    }

    private func applyReducedMotion() {
        runReportingErrors { try stage.setReducedMotion(reduced: reducesMotion) }
    }

    // MARK: Messages

    /// Runs `operation`, and shows its error, if any, as a toast.
    func runReportingErrors(_ operation: () throws -> Void) {
        do { try operation() } catch { showError(error) }
    }

    /// Shows `error` as a toast. That fails only if the game is unusable, which the next frame reports.
    func showError(_ error: any Error) {
        try? screen.showError(error: error as? GameError ?? .Internal(detail: String(describing: error)))
    }

    /// Shows `message` as a toast, in place of the previous message.
    func showMessage(_ message: AppText) {
        runReportingErrors { try screen.showMessage(message: message) }
    }
}
