import UserNotifications
import ZooModel

/// The UserNotifications implementation of `NotificationScheduler`.
struct LocalNotificationScheduler: NotificationScheduler {
    /// `UNTimeIntervalNotificationTrigger` raises an exception unless its interval is positive.
    private static let minDelaySeconds: Double = 1

    func requestPermission() async -> Bool {
        (try? await UNUserNotificationCenter.current().requestAuthorization(options: [.alert, .sound])) ?? false
    }

    func scheduleReminders(_ reminders: [Reminder], nowMs: Int64) async {
        let center: UNUserNotificationCenter = UNUserNotificationCenter.current()
        center.removeAllPendingNotificationRequests()
        center.removeAllDeliveredNotifications()
        for reminder in reminders {
            let content: UNMutableNotificationContent = UNMutableNotificationContent()
            content.title = reminder.title
            content.body = reminder.text
            content.sound = .default
            let delaySeconds: Double = Double(reminder.wallMs - nowMs) / millisecondsPerSecond
            let trigger: UNNotificationTrigger = UNTimeIntervalNotificationTrigger(
                timeInterval: max(delaySeconds, Self.minDelaySeconds), repeats: false)
            // The error is ignored: `add` fails when the player has revoked the permission.
            try? await center.add(
                UNNotificationRequest(identifier: "\(reminder.kind)", content: content, trigger: trigger))
        }
    }
}
