import Foundation
import ZooModel

@MainActor
final class FakeFeedbackPlayer: FeedbackPlayer {
    var audioCommands: [AudioCommand] = []
    var haptics: [Haptic] = []

    func executeAudioCommand(_ command: AudioCommand) { audioCommands.append(command) }
    func playHaptic(_ haptic: Haptic) { haptics.append(haptic) }
}

@MainActor
final class FakeNotificationScheduler: NotificationScheduler {
    var grantsPermission = true
    var permissionRequestCount = 0
    var scheduledReminders: [Reminder] = []

    func requestPermission() async -> Bool {
        permissionRequestCount += 1
        return grantsPermission
    }

    func scheduleReminders(_ reminders: [Reminder], nowMs: Int64) async { scheduledReminders = reminders }
}

@MainActor
final class FakeSystemServices: SystemServices {
    var announcements: [String] = []
    var sharedTexts: [String] = []
    var sharedFiles: [URL] = []
    var fileToPick: URL?
    var backgroundTaskCount = 0

    func postAnnouncement(_ text: String) { announcements.append(text) }
    func shareText(_ text: String) { sharedTexts.append(text) }
    func shareFile(at fileURL: URL) { sharedFiles.append(fileURL) }
    func pickFile() async -> URL? { fileToPick }

    func beginBackgroundTask() -> @MainActor () -> Void {
        backgroundTaskCount += 1
        return { self.backgroundTaskCount -= 1 }
    }
}
