import SwiftUI
import ZooModel

/// The entry point, which connects the model to the iOS adapters.
@main
struct IsoZooApp: App {
    @State private var launcher: Launcher = makeLauncher()

    var body: some Scene {
        WindowGroup { RootView(launcher: launcher) }
    }

    private static func makeLauncher() -> Launcher {
        let saveDirectory: URL = FileManager.default.urls(for: .applicationSupportDirectory, in: .userDomainMask)[0]
        let device: Device = Device(
            readClock: DeviceClock.readClock,
            settingsStore: SettingsStore(defaults: .standard, preferredLanguages: Locale.preferredLanguages),
            temporaryDirectory: FileManager.default.temporaryDirectory,
            feedbackPlayer: DeviceFeedbackPlayer(),
            storeClient: AppStoreClient(),
            notificationScheduler: LocalNotificationScheduler(),
            systemServices: UIKitSystemServices())
        return Launcher(saveURL: saveDirectory.appendingPathComponent(getAppConstants().saveFileName), device: device)
    }
}
