import Foundation
import Observation

/// Loads the save or creates a game, and offers recovery when that fails.
@MainActor @Observable
public final class Launcher {
    /// The launch state, which selects the root view.
    public enum Phase {
        /// The save is being loaded or moved.
        case loading
        /// No save exists. `validationMessage` explains why the last player name was rejected.
        case welcome(validationMessage: String?)
        /// A game is open.
        case playing(GameModel)
        /// The save could not be loaded, or the game stopped with an error.
        case failed(Failure)
    }

    /// An error that prevents play.
    public struct Failure: Equatable, Sendable {
        /// The localized description of the error.
        public let message: String
        /// True if the file is damaged or is not a save, so that a retry is unlikely to succeed.
        public let canStartNewZoo: Bool
    }

    /// The current launch state.
    public private(set) var phase: Phase = .loading
    /// The stored language, which applies until a game is open.
    public var language: Language { device.settingsStore.loadSettings().language }

    let taskScheduler: TaskScheduler = TaskScheduler()
    private let saveURL: URL
    private let rules: String?
    private let device: Device
    @ObservationIgnored private var isInForeground: Bool = false
    @ObservationIgnored private var isLaunchInProgress: Bool = false

    /// Starts loading the save at `saveURL`. `rules` is the text of a rules file that replaces the built-in one.
    public init(saveURL: URL, device: Device, rules: String? = nil) {
        self.saveURL = saveURL
        self.device = device
        self.rules = rules
        loadSave()
    }

    /// Loads the save again. Does nothing unless `phase` is `failed`.
    public func retryLoad() {
        if case .failed = phase { loadSave() }
    }

    /// Renames the unreadable save, which is never deleted, and moves to `Phase.welcome`.
    /// Does nothing unless `Failure.canStartNewZoo` is true.
    public func startNewZoo() {
        guard case .failed(let failure) = phase, failure.canStartNewZoo else { return }
        phase = .loading
        launchGame { [saveURL] in
            _ = try setAsideSave(path: saveURL.path)
            return nil
        }
    }

    /// Creates a game for `playerName` with a random seed. Does nothing unless `phase` is `welcome`.
    public func createGame(playerName: String) {
        guard case .welcome = phase else { return }
        let setup: NewGame = NewGame(seed: .random(in: 0...Int64.max), name: playerName)
        let now: Moment = device.readClock()
        launchGame { [saveURL, rules] in
            try Game.create(path: saveURL.path, setup: setup, now: now, rules: rules)
        }
    }

    /// Resumes the game, now or once it has loaded. Call it whenever the scene becomes active.
    public func enterForeground() {
        isInForeground = true
        if case .playing(let model) = phase { model.resumeGame() }
    }

    /// Suspends and saves the game. Call it when the scene enters the background.
    public func enterBackground() {
        isInForeground = false
        if case .playing(let model) = phase { model.suspendGame() }
    }

    private func loadSave() {
        phase = .loading
        launchGame { [saveURL, rules] in
            let saveDirectory: URL = saveURL.deletingLastPathComponent()
            try FileManager.default.createDirectory(at: saveDirectory, withIntermediateDirectories: true)
            return try Game.load(path: saveURL.path, rules: rules)
        }
    }

    /// Runs `openGame` off the main thread and plays the game that it returns. `nil` leads to `Phase.welcome`.
    /// Ignored while an earlier call is in progress.
    private func launchGame(_ openGame: @escaping @Sendable () throws -> Game?) {
        guard !isLaunchInProgress else { return }
        isLaunchInProgress = true
        taskScheduler.enqueueTask(on: .saveFile) { [self] in
            defer { isLaunchInProgress = false }
            do {
                if let game = try await runOffMainThread(openGame) {
                    try startPlaying(game)
                } else {
                    phase = .welcome(validationMessage: nil)
                }
            } catch {
                handleError(error)
            }
        }
    }

    private func startPlaying(_ game: Game) throws {
        let model: GameModel = try GameModel(
            game: game, device: device, taskScheduler: taskScheduler,
            onFatalError: { [weak self] in self?.handleError($0) })
        phase = .playing(model)
        if isInForeground { model.resumeGame() }
    }

    private func handleError(_ error: any Error) {
        guard let gameError = error as? GameError else {
            phase = .failed(Failure(message: error.localizedDescription, canStartNewZoo: false))
            return
        }
        let message: String = gameError.text(language: language)
        phase =
            switch getLaunchOutcome(error: gameError) {
            case .welcome: .welcome(validationMessage: nil)
            case .nameRejected: .welcome(validationMessage: message)
            case .retry: .failed(Failure(message: message, canStartNewZoo: false))
            case .retryOrReset: .failed(Failure(message: message, canStartNewZoo: true))
            }
    }
}
