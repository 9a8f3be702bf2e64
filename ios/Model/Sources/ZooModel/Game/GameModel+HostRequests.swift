import Foundation

extension GameModel {
    /// Performs the platform operation that the core asks for in `request`.
    func handleHostRequest(_ request: HostRequest) {
        switch request {
        case .purchase(let productId): purchaseCoordinator.purchaseProduct(productId)
        case .queryStore: purchaseCoordinator.queryStore()
        case .restorePurchases: purchaseCoordinator.restorePurchases()
        case .manageSubscription: purchaseCoordinator.showSubscriptionManagement()
        case .share(let text): device.systemServices.shareText(text)
        case .storeSettings(let newSettings): handleSettingsChange(newSettings)
        case .exportSave: exportSave()
        case .importSave: importSave()
        case .runTasks: runBackgroundTask { [screen] in try await runOffMainThread { try screen.runTasks() } }
        }
    }

    /// Requests notification permission. If iOS denies it, the core turns reminders off and tells the player.
    func verifyNotificationPermission() {
        taskScheduler.enqueueTask { [self] in
            if await device.notificationScheduler.requestPermission() { return }
            runReportingErrors(screen.disableReminders)
        }
    }

    private func handleSettingsChange(_ newSettings: PlayerSettings) {
        let enablesNotifications: Bool = newSettings.notifications && !settings.notifications
        applySettings(newSettings)
        if enablesNotifications { verifyNotificationPermission() }
    }

    private func exportSave() {
        let exportDirectory: URL = device.temporaryDirectory.appendingPathComponent("export")
        let exportURL: URL = exportDirectory.appendingPathComponent(getAppConstants().exportFileName)
        runBackgroundTask { [self, screen] in
            do {
                let isExported: Bool = try await runOffMainThread {
                    // The share sheet does not report when it releases a file, so each export deletes the last one.
                    try? FileManager.default.removeItem(at: exportDirectory)
                    try FileManager.default.createDirectory(at: exportDirectory, withIntermediateDirectories: true)
                    return try screen.exportSave(path: exportURL.path)
                }
                if isExported { device.systemServices.shareFile(at: exportURL) }
            } catch {
                showMessage(.exportFailed)
            }
        }
    }

    private func importSave() {
        taskScheduler.enqueueTask { [self] in
            guard let importURL = await device.systemServices.pickFile() else { return }
            runBackgroundTask { [screen] in
                _ = try await runOffMainThread {
                    defer { try? FileManager.default.removeItem(at: importURL) }
                    return try screen.importSave(path: importURL.path)
                }
            }
        }
    }
}
