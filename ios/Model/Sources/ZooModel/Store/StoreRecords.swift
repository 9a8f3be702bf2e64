import Foundation

/// A subscription's price and billing period.
public struct StoreListing: Sendable {
    /// The unit of a billing period, as in StoreKit's `Product.SubscriptionPeriod.Unit`.
    public enum PeriodUnit: Sendable {
        case day, week, month, year
    }

    let displayPrice: String
    let periodLength: Int
    let periodUnit: PeriodUnit

    /// Creates a listing that bills the localized `displayPrice` every `periodLength` units of `periodUnit`.
    public init(displayPrice: String, periodLength: Int, periodUnit: PeriodUnit) {
        self.displayPrice = displayPrice
        self.periodLength = periodLength
        self.periodUnit = periodUnit
    }

    /// `nil` if no `BillingPeriod` matches, so that a price is never displayed with the wrong period.
    var offer: StoreOffer? {
        let period: BillingPeriod? =
            switch (periodLength, periodUnit) {
            case (7, .day), (1, .week): .week
            case (1, .month): .month
            case (3, .month): .quarter
            case (6, .month): .halfYear
            case (12, .month), (1, .year): .year
            default: nil
            }
        return period.map { StoreOffer(price: displayPrice, period: $0) }
    }
}

/// A verified transaction for one billing period.
public struct StoreTransaction: Sendable {
    let purchase: StorePurchase
    let finish: @Sendable () async -> Void

    /// Creates a transaction from StoreKit's fields. `signedDate` is when the App Store signed it, and `purchaseDate`
    /// is the start of its own billing period. `finish` tells StoreKit that the purchase has been delivered.
    public init(
        id: UInt64, productId: String, signedDate: Date, purchaseDate: Date, expirationDate: Date?, isRevoked: Bool,
        finish: @escaping @Sendable () async -> Void
    ) {
        purchase = StorePurchase(
            id: String(id), product: productId, state: isRevoked ? .revoked : .active, statedAt: signedDate.unixTimeMs,
            expiresAt: expirationDate?.unixTimeMs, periodStartedAt: purchaseDate.unixTimeMs)
        self.finish = finish
    }
}

/// A subscription's latest transaction combined with its renewal state.
public struct StoreStatus: Sendable {
    /// The values of StoreKit's `Product.SubscriptionInfo.RenewalState`.
    public enum RenewalState: Sendable {
        case subscribed, inGracePeriod, inBillingRetryPeriod, expired, revoked
    }

    let purchase: StorePurchase

    /// Creates a status whose timestamp is the later of `renewalSignedDate` and the signed date of `transaction`.
    /// `gracePeriodEndDate` is `nil` outside a billing grace period.
    public init(
        transaction: StoreTransaction, renewalState: RenewalState, renewalSignedDate: Date, gracePeriodEndDate: Date?
    ) {
        var purchase: StorePurchase = transaction.purchase
        purchase.statedAt = max(purchase.statedAt ?? 0, renewalSignedDate.unixTimeMs)
        purchase.graceEndsAt = gracePeriodEndDate?.unixTimeMs
        purchase.state =
            switch renewalState {
            case .subscribed: purchase.state
            case .inGracePeriod: .grace
            case .inBillingRetryPeriod: .onHold
            case .expired: .expired
            case .revoked: .revoked
            }
        self.purchase = purchase
    }
}
