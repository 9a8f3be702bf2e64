import Foundation
import ZooModel

/// An in-memory App Store that sells one monthly subscription.
@MainActor
final class FakeStore: StoreClient {
    struct NetworkError: Error {}

    enum PurchaseBehavior {
        case succeed, requireApproval, cancel, fail
    }

    var readClockMs: () -> Int64 = { 0 }
    var isOnline = true
    var purchaseBehavior = PurchaseBehavior.succeed
    var statuses: [StoreStatus] = []
    var unfinishedTransactions: [UInt64: StoreTransaction] = [:]
    var purchaseCount = 0
    var syncCount = 0
    var managementSheetCount = 0
    /// Called whenever a transaction is finished.
    var onFinish: () -> Void = {}
    /// Called once, after `fetchStatuses` has read `statuses` and before it returns them.
    var beforeNextStatusResponse: (() async -> Void)?
    private var transactionHandler: (@MainActor (StoreTransaction) -> Void)?
    private var transactionsById: [UInt64: StoreTransaction] = [:]
    private var lastTransactionId: UInt64 = 0

    /// Creates an unfinished transaction whose period starts now, without changing `statuses`.
    /// `id` defaults to the next unused id.
    func createTransaction(
        id: UInt64? = nil, expiresAtMs: Int64, productId: String = vipProduct(), isRevoked: Bool = false
    ) -> StoreTransaction {
        if id == nil { lastTransactionId += 1 }
        let id = id ?? lastTransactionId
        let now = makeDate(unixTimeMs: readClockMs())
        let transaction = StoreTransaction(
            id: id, productId: productId, signedDate: now, purchaseDate: now,
            expirationDate: makeDate(unixTimeMs: expiresAtMs), isRevoked: isRevoked
        ) { @MainActor in
            self.onFinish()
            self.unfinishedTransactions[id] = nil
        }
        unfinishedTransactions[id] = transaction
        transactionsById[id] = transaction
        return transaction
    }

    func setStatus(
        transaction: StoreTransaction, renewalState: StoreStatus.RenewalState, gracePeriodEndMs: Int64? = nil
    ) {
        let status = StoreStatus(
            transaction: transaction, renewalState: renewalState,
            renewalSignedDate: makeDate(unixTimeMs: readClockMs()),
            gracePeriodEndDate: gracePeriodEndMs.map(makeDate))
        statuses = [status]
    }

    /// Creates a transaction and lists it in `statuses` as subscribed, without notifying the app.
    @discardableResult
    func startSubscription(durationMs: Int64 = 30 * dayMs) -> StoreTransaction {
        let transaction = createTransaction(expiresAtMs: readClockMs() + durationMs)
        setStatus(transaction: transaction, renewalState: .subscribed)
        return transaction
    }

    func deliverTransaction(_ transaction: StoreTransaction) { transactionHandler?(transaction) }

    func fetchListing(productId: String) async throws -> StoreListing {
        guard isOnline else { throw NetworkError() }
        return StoreListing(displayPrice: "€2.99", periodLength: 1, periodUnit: .month)
    }

    func fetchStatuses(productId: String) async throws -> [StoreStatus] {
        guard isOnline else { throw NetworkError() }
        let response = statuses
        let callback = beforeNextStatusResponse
        beforeNextStatusResponse = nil
        await callback?()
        return response
    }

    func fetchUnfinishedTransactions() async -> [StoreTransaction] { Array(unfinishedTransactions.values) }
    func fetchTransactionHistory() async -> [StoreTransaction] { Array(transactionsById.values) }

    func purchaseProduct(_ productId: String) async throws -> PurchaseOutcome {
        purchaseCount += 1
        switch purchaseBehavior {
        case .succeed: return .purchased(startSubscription())
        case .requireApproval: return .pending
        case .cancel: return .canceled
        case .fail: throw NetworkError()
        }
    }

    func syncPurchases() async throws -> Bool {
        guard isOnline else { throw NetworkError() }
        syncCount += 1
        return true
    }

    func showSubscriptionManagement() async throws { managementSheetCount += 1 }

    func observeTransactions(_ handler: @escaping @MainActor (StoreTransaction) -> Void) {
        transactionHandler = handler
    }

    private func makeDate(unixTimeMs: Int64) -> Date {
        Date(timeIntervalSince1970: Double(unixTimeMs) / millisecondsPerSecond)
    }
}
