/// An abstraction of StoreKit. Implementations return only transactions and statuses that StoreKit has verified.
@MainActor
public protocol StoreClient {
    /// Returns the price and billing period of `productId`. Throws if the store does not respond.
    func fetchListing(productId: String) async throws -> StoreListing
    /// Returns the subscription statuses for `productId`, which are empty if the player owns none.
    /// Throws if the store does not respond.
    func fetchStatuses(productId: String) async throws -> [StoreStatus]
    /// Returns the transactions of all products whose `finish` closure has not been called.
    func fetchUnfinishedTransactions() async -> [StoreTransaction]
    /// Returns every transaction of the player in this app, including each renewal, in any order.
    func fetchTransactionHistory() async -> [StoreTransaction]
    /// Presents the purchase dialog for `productId`. Throws if the purchase fails.
    func purchaseProduct(_ productId: String) async throws -> PurchaseOutcome
    /// Synchronizes transactions with the App Store, which can prompt for sign-in.
    /// Returns false if the player cancels, and throws on any other failure.
    func syncPurchases() async throws -> Bool
    /// Presents the system's subscription management sheet. Throws if it cannot be presented.
    func showSubscriptionManagement() async throws
    /// Calls `handler` for each renewal, refund and approval. Replaces any previous handler.
    func observeTransactions(_ handler: @escaping @MainActor (StoreTransaction) -> Void)
}

/// The result of a purchase dialog that did not fail.
public enum PurchaseOutcome: Sendable {
    /// Payment succeeded.
    case purchased(StoreTransaction)
    /// The purchase awaits approval by a parent or a bank.
    case pending
    /// The player closed the dialog.
    case canceled
}
