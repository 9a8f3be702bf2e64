/// Reports App Store state to the core in order, and finishes a transaction only after the core has saved it.
@MainActor
final class PurchaseCoordinator {
    /// How long after its end a billing period is still reported: 90 days.
    private static let historyWindowMs: Int64 = 90 * 24 * 60 * 60 * 1000

    var onError: (any Error) -> Void = { _ in }
    var onMessage: (AppText) -> Void = { _ in }

    private let client: any StoreClient
    private let readClock: () -> Moment
    private let game: Game
    private let screen: Screen
    private let taskScheduler: TaskScheduler
    private let vipProductId: String = vipProduct()
    private var isDialogOpen: Bool = false

    init(device: Device, game: Game, screen: Screen, taskScheduler: TaskScheduler) {
        client = device.storeClient
        readClock = device.readClock
        self.game = game
        self.screen = screen
        self.taskScheduler = taskScheduler
    }

    func observeTransactions() {
        client.observeTransactions { [weak self] in self?.reconcilePurchases(newTransactions: [$0]) }
    }

    /// Refreshes the owned purchases and the offer. Reports no error if the store does not respond.
    func queryStore() {
        reconcilePurchases(newTransactions: [])
        refreshOffer()
    }

    func purchaseProduct(_ productId: String) {
        presentDialog(reportingFailureAs: .purchaseFailed) { [self] in
            switch try await client.purchaseProduct(productId) {
            case .purchased(let transaction): reconcilePurchases(newTransactions: [transaction])
            case .pending: onMessage(.purchasePending)
            case .canceled: break
            }
        }
    }

    func restorePurchases() {
        presentDialog(reportingFailureAs: .storeUnreachable) { [self] in
            guard try await client.syncPurchases() else { return }
            refreshOffer()
            reconcilePurchases(newTransactions: []) { [self] in onMessage(getRestoreMessage(purchases: $0)) }
        }
    }

    func showSubscriptionManagement() {
        presentDialog(reportingFailureAs: .storeUnreachable) { [self] in
            try await client.showSubscriptionManagement()
            queryStore()
        }
    }

    private func refreshOffer() {
        taskScheduler.enqueueTask { [self] in
            guard let listing = try? await client.fetchListing(productId: vipProductId) else { return }
            do { try screen.setOffer(offer: listing.offer) } catch { onError(error) }
        }
    }

    /// Runs `operation` unless another dialog is open. StoreKit's dialogs appear after a delay, during which the
    /// player can press the button again. Any error from `operation` is reported as `message`.
    private func presentDialog(
        reportingFailureAs message: AppText, _ operation: @escaping @MainActor () async throws -> Void
    ) {
        guard !isDialogOpen else { return }
        isDialogOpen = true
        taskScheduler.enqueueTask { [self] in
            do { try await operation() } catch { onMessage(message) }
            isDialogOpen = false
        }
    }

    /// Reports `newTransactions`, the unfinished transactions, recent billing periods and the subscription statuses.
    /// Calls are serialized, because a snapshot has no timestamp and a stale one would overwrite a newer one.
    /// On success, `completion` receives the owned purchases, or `nil` if the store did not respond.
    private func reconcilePurchases(
        newTransactions: [StoreTransaction], completion: @escaping @MainActor ([StorePurchase]?) -> Void = { _ in }
    ) {
        taskScheduler.enqueueTask(on: .store) { [self] in
            let unfinishedTransactions: [StoreTransaction] = await client.fetchUnfinishedTransactions()
            let transactions: [StoreTransaction] = (newTransactions + unfinishedTransactions)
                .filter { $0.purchase.product == vipProductId }
                .removingDuplicates(by: \.purchase.id)
            let statuses: [StoreStatus]? = try? await client.fetchStatuses(productId: vipProductId)
            let ownedPurchases: [StorePurchase]? = statuses?.map(\.purchase)
            let commands: [Command] = await buildCommands(transactions: transactions, ownedPurchases: ownedPurchases)
            do {
                for command in commands { try await performCommand(command, finishing: transactions) }
                completion(ownedPurchases)
            } catch {
                // The unsaved transactions remain unfinished, so the next query retries them.
                onError(error)
            }
        }
    }

    /// Performs `command`, then finishes those `transactions` that its receipt lists as saved.
    private func performCommand(_ command: Command, finishing transactions: [StoreTransaction]) async throws {
        let savedIds: [String] = try await runOffMainThread { [game] in try game.perform(command: command).acknowledge }
        for transaction in transactions where savedIds.contains(transaction.purchase.id) {
            await transaction.finish()
        }
    }

    /// Returns one update per past billing period, then one snapshot that merges `transactions` into `ownedPurchases`,
    /// which can lag behind a new transaction or omit an old one. If `ownedPurchases` is `nil`, returns one update per
    /// transaction instead, because a snapshot or an expiry would end the subscription or grace period of a player
    /// who is offline.
    private func buildCommands(transactions: [StoreTransaction], ownedPurchases: [StorePurchase]?) async -> [Command] {
        let transactionPurchases: [StorePurchase] = transactions.map(\.purchase)
        guard let ownedPurchases else { return transactionPurchases.map(\.updateCommand) }
        let vipPurchases: [StorePurchase] = ownedPurchases.filter { $0.product == vipProductId }
        let additionalPurchases: [StorePurchase] = transactionPurchases.filter { purchase in
            purchase.state == .revoked || !vipPurchases.contains { $0.id == purchase.id }
        }
        let snapshotPurchases: [StorePurchase] = vipPurchases + additionalPurchases
        let pastPurchases: [StorePurchase] = await fetchPastPurchases(excludingIds: snapshotPurchases.map(\.id))
        return pastPurchases.map(\.updateCommand) + [.storeSnapshot(store: .apple, purchases: snapshotPurchases)]
    }

    /// Returns the VIP periods that ended within `historyWindowMs`, as expired or revoked purchases. A status has only
    /// the latest transaction, so without them the periods paid during a long absence would not count.
    private func fetchPastPurchases(excludingIds excludedIds: [String]) async -> [StorePurchase] {
        let history: [StoreTransaction] = await client.fetchTransactionHistory()
        let nowMs: Int64 = readClock().wallMs
        let historyWindow: ClosedRange<Int64> = (nowMs - Self.historyWindowMs)...nowMs
        return history.compactMap { transaction in
            var purchase: StorePurchase = transaction.purchase
            guard purchase.product == vipProductId, !excludedIds.contains(purchase.id),
                let expiresAt = purchase.expiresAt, historyWindow.contains(expiresAt)
            else { return nil }
            if purchase.state != .revoked { purchase.state = .expired }
            return purchase
        }
    }
}

extension StorePurchase {
    fileprivate var updateCommand: Command {
        .storeUpdate(
            store: .apple, id: id, product: product, state: state, statedAt: statedAt, expiresAt: expiresAt,
            periodStartedAt: periodStartedAt)
    }
}
