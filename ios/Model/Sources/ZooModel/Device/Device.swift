import Foundation

/// The platform services that the model depends on. The app injects iOS adapters, and the tests inject fakes.
@MainActor
public struct Device {
    let readClock: () -> Moment
    let settingsStore: SettingsStore
    let temporaryDirectory: URL
    let feedbackPlayer: any FeedbackPlayer
    let storeClient: any StoreClient
    let notificationScheduler: any NotificationScheduler
    let systemServices: any SystemServices

    /// Creates a device from its services. `readClock` returns the current time and is called several times per
    /// frame. Exported saves are written under `temporaryDirectory`.
    public init(
        readClock: @escaping () -> Moment,
        settingsStore: SettingsStore,
        temporaryDirectory: URL,
        feedbackPlayer: any FeedbackPlayer,
        storeClient: any StoreClient,
        notificationScheduler: any NotificationScheduler,
        systemServices: any SystemServices
    ) {
        self.readClock = readClock
        self.settingsStore = settingsStore
        self.temporaryDirectory = temporaryDirectory
        self.feedbackPlayer = feedbackPlayer
        self.storeClient = storeClient
        self.notificationScheduler = notificationScheduler
        self.systemServices = systemServices
    }
}

/// Audio and haptic output.
@MainActor
public protocol FeedbackPlayer {
    /// Executes `command` without blocking the caller. Commands take effect in the order of the calls.
    func executeAudioCommand(_ command: AudioCommand)
    /// Plays the vibration pattern for `haptic`.
    func playHaptic(_ haptic: Haptic)
}

/// Schedules local notifications.
public protocol NotificationScheduler: Sendable {
    /// Returns whether notifications are authorized. Prompts the player if the status is undetermined.
    func requestPermission() async -> Bool
    /// Replaces all pending and delivered notifications with `reminders`. `nowMs` is the current Unix time.
    func scheduleReminders(_ reminders: [Reminder], nowMs: Int64) async
}

/// System dialogs, VoiceOver announcements and background execution.
@MainActor
public protocol SystemServices {
    /// Posts `text` to the screen reader.
    func postAnnouncement(_ text: String)
    /// Presents the share sheet for `text`.
    func shareText(_ text: String)
    /// Presents the share sheet for the file at `fileURL`.
    func shareFile(at fileURL: URL)
    /// Returns a copy of the file that the player selects, or `nil` on cancellation. The caller deletes the copy.
    func pickFile() async -> URL?
    /// Delays the app's suspension until the returned closure is called.
    func beginBackgroundTask() -> @MainActor () -> Void
}
