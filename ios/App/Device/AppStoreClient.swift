import StoreKit
import UIKit
import ZooModel

/// The StoreKit 2 implementation of `StoreClient`.
final class AppStoreClient: StoreClient {
    private var updatesTask: Task<Void, Never>?

    func fetchListing(productId: String) async throws -> StoreListing {
        let product: Product = try await fetchProduct(id: productId)
        guard let period = product.subscription?.subscriptionPeriod else { throw AppError.storeUnreachable }
        let unit: StoreListing.PeriodUnit
        switch period.unit {
        case .day: unit = .day
        case .week: unit = .week
        case .month: unit = .month
        case .year: unit = .year
        @unknown default: throw AppError.storeUnreachable
        }
        return StoreListing(displayPrice: product.displayPrice, periodLength: period.value, periodUnit: unit)
    }

    func fetchStatuses(productId: String) async throws -> [StoreStatus] {
        guard let subscription = try await fetchProduct(id: productId).subscription else {
            throw AppError.storeUnreachable
        }
        return try await subscription.status.compactMap { try StoreStatus(verifying: $0) }
    }

    func fetchUnfinishedTransactions() async -> [StoreTransaction] {
        await collectVerifiedTransactions(from: StoreKit.Transaction.unfinished)
    }

    func fetchTransactionHistory() async -> [StoreTransaction] {
        await collectVerifiedTransactions(from: StoreKit.Transaction.all)
    }

    func purchaseProduct(_ productId: String) async throws -> PurchaseOutcome {
        guard let scene = UIWindowScene.current else { throw AppError.purchaseFailed }
        switch try await fetchProduct(id: productId).purchase(confirmIn: scene) {
        case .success(let result):
            guard let transaction = StoreTransaction(verifying: result) else { throw AppError.purchaseFailed }
            return .purchased(transaction)
        case .pending: return .pending
        case .userCancelled: return .canceled
        @unknown default: throw AppError.purchaseFailed
        }
    }

    func syncPurchases() async throws -> Bool {
        do { try await AppStore.sync() } catch StoreKitError.userCancelled { return false }
        return true
    }

    func showSubscriptionManagement() async throws {
        guard let scene = UIWindowScene.current else { throw AppError.storeUnreachable }
        try await AppStore.showManageSubscriptions(in: scene)
    }

    func observeTransactions(_ handler: @escaping @MainActor (StoreTransaction) -> Void) {
        updatesTask?.cancel()
        updatesTask = Task {
            for await result in StoreKit.Transaction.updates {
                if let transaction = StoreTransaction(verifying: result) { handler(transaction) }
            }
        }
    }

    private func collectVerifiedTransactions(from results: StoreKit.Transaction.Transactions) async
        -> [StoreTransaction]
    {
        var transactions: [StoreTransaction] = []
        for await result in results {
            if let transaction = StoreTransaction(verifying: result) { transactions.append(transaction) }
        }
        return transactions
    }

    private func fetchProduct(id: String) async throws -> Product {
        guard let product = try await Product.products(for: [id]).first else { throw AppError.storeUnreachable }
        return product
    }
}

extension StoreTransaction {
    fileprivate init?(verifying result: VerificationResult<StoreKit.Transaction>) {
        guard case .verified(let transaction) = result else { return nil }
        self.init(
            id: transaction.id, productId: transaction.productID, signedDate: result.signedDate,
            purchaseDate: transaction.purchaseDate, expirationDate: transaction.expirationDate,
            isRevoked: transaction.revocationDate != nil, finish: { await transaction.finish() })
    }
}

extension StoreStatus {
    /// Fails if `status` is unverified. Throws for an unknown renewal state, because omitting the status would end
    /// the subscription.
    fileprivate init?(verifying status: Product.SubscriptionInfo.Status) throws {
        guard let transaction = StoreTransaction(verifying: status.transaction),
            case .verified(let renewalInfo) = status.renewalInfo
        else { return nil }
        let renewalStates: [Product.SubscriptionInfo.RenewalState: RenewalState] = [
            .subscribed: .subscribed, .inGracePeriod: .inGracePeriod, .inBillingRetryPeriod: .inBillingRetryPeriod,
            .expired: .expired, .revoked: .revoked,
        ]
        guard let renewalState = renewalStates[status.state] else { throw AppError.storeUnreachable }
        self.init(
            transaction: transaction, renewalState: renewalState, renewalSignedDate: status.renewalInfo.signedDate,
            gracePeriodEndDate: renewalInfo.gracePeriodExpirationDate)
    }
}
