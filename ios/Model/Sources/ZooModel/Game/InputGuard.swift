/// Decides which presses a button ignores, so that a double tap buys once and never hits a changed price.
public struct InputGuard: Sendable {
    /// The action that a press dispatches, and its price.
    public struct Target: Equatable, Sendable {
        let action: Action
        let price: PriceTag?

        /// Creates a target. `price` is `nil` for a control that shows none.
        public init(action: Action, price: PriceTag?) {
            self.action = action
            self.price = price
        }
    }

    private static let lockDuration: Duration = .milliseconds(getAppConstants().inputGuardMs)

    private var target: Target?
    private var lockedUntil: ContinuousClock.Instant?

    /// Creates a guard with no target, which accepts every press.
    public init() {}

    /// Records that the button shows `newTarget` from `now`. A changed target locks the guard, and so does a first
    /// target for which `needsInputGuard` is true.
    public mutating func setTarget(_ newTarget: Target, at now: ContinuousClock.Instant) {
        guard newTarget != target else { return }
        if target != nil || needsInputGuard(action: newTarget.action) { lockedUntil = now + Self.lockDuration }
        target = newTarget
    }

    /// Returns whether a press at `now` is dispatched. If `needsInputGuard` is true, that locks the guard.
    public mutating func acceptPress(at now: ContinuousClock.Instant) -> Bool {
        if let lockedUntil, now < lockedUntil { return false }
        if let target, needsInputGuard(action: target.action) { lockedUntil = now + Self.lockDuration }
        return true
    }
}
