import UIKit
import UniformTypeIdentifiers
import ZooModel

/// Implements `SystemServices` with UIKit, which unlike SwiftUI can present a dialog over any open sheet.
@MainActor
final class UIKitSystemServices: NSObject, SystemServices, UIDocumentPickerDelegate {
    private var pickerContinuation: CheckedContinuation<URL?, Never>?
    private var backgroundTasks: [UUID: UIBackgroundTaskIdentifier] = [:]

    private var topViewController: UIViewController? {
        var controller: UIViewController? = UIWindowScene.current?.keyWindow?.rootViewController
        while let presented = controller?.presentedViewController, !presented.isBeingDismissed {
            controller = presented
        }
        return controller
    }

    func postAnnouncement(_ text: String) { UIAccessibility.post(notification: .announcement, argument: text) }
    func shareText(_ text: String) { presentShareSheet(item: text) }
    func shareFile(at fileURL: URL) { presentShareSheet(item: fileURL) }

    func pickFile() async -> URL? {
        // Cancels an earlier request that is still pending.
        completeFileRequest(with: nil)
        guard let presenter = topViewController else { return nil }
        let picker: UIDocumentPickerViewController = UIDocumentPickerViewController(
            forOpeningContentTypes: [.data], asCopy: true)
        picker.delegate = self
        presenter.present(picker, animated: true)
        return await withCheckedContinuation { pickerContinuation = $0 }
    }

    func documentPicker(_ controller: UIDocumentPickerViewController, didPickDocumentsAt urls: [URL]) {
        completeFileRequest(with: urls.first)
    }

    func documentPickerWasCancelled(_ controller: UIDocumentPickerViewController) { completeFileRequest(with: nil) }

    func beginBackgroundTask() -> @MainActor () -> Void {
        let taskKey: UUID = UUID()
        // Idempotent, because both the caller and the expiration handler can call it.
        let endTask: @MainActor @Sendable () -> Void = { [self] in
            if let task = backgroundTasks.removeValue(forKey: taskKey) { UIApplication.shared.endBackgroundTask(task) }
        }
        backgroundTasks[taskKey] = UIApplication.shared.beginBackgroundTask(expirationHandler: { endTask() })
        return endTask
    }

    private func completeFileRequest(with fileURL: URL?) {
        pickerContinuation?.resume(returning: fileURL)
        pickerContinuation = nil
    }

    private func presentShareSheet(item: Any) {
        guard let presenter = topViewController, let view = presenter.view else { return }
        let shareSheet: UIActivityViewController = UIActivityViewController(
            activityItems: [item], applicationActivities: nil)
        // On iPad the share sheet is a popover, which raises an exception if it has no source view.
        if let popover = shareSheet.popoverPresentationController {
            popover.sourceView = view
            popover.sourceRect = CGRect(x: view.bounds.midX, y: view.bounds.midY, width: 0, height: 0)
            popover.permittedArrowDirections = []
        }
        presenter.present(shareSheet, animated: true)
    }
}

extension UIWindowScene {
    /// The app's only window scene, or `nil` before it connects.
    static var current: UIWindowScene? {
        UIApplication.shared.connectedScenes.compactMap { $0 as? UIWindowScene }.first
    }
}
