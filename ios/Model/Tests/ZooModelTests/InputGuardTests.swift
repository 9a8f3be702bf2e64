import XCTest
import ZooModel

final class InputGuardTests: XCTestCase {
    private let start = ContinuousClock.now
    private let guardMs = getAppConstants().inputGuardMs

    private func makeInstant(elapsedMs: Int64) -> ContinuousClock.Instant { start + .milliseconds(elapsedMs) }

    private func makePurchaseTarget(coins: Int64) -> InputGuard.Target {
        let price = PriceTag(coins: coins, wallet: false, text: "\(coins)", art: Artwork(sprite: "icon/coin"))
        return InputGuard.Target(action: .place, price: price)
    }

    /// Returns the elements of `pressTimesMs` at which `inputGuard` accepts a press.
    private func filterAcceptedPresses(_ inputGuard: inout InputGuard, at pressTimesMs: [Int64]) -> [Int64] {
        pressTimesMs.filter { inputGuard.acceptPress(at: makeInstant(elapsedMs: $0)) }
    }

    func testPurchaseButtonIgnoresPressesAfterAppearingAndAfterEachPress() {
        var inputGuard = InputGuard()
        inputGuard.setTarget(makePurchaseTarget(coins: 10), at: start)
        XCTAssertEqual(
            filterAcceptedPresses(&inputGuard, at: [0, guardMs - 1, guardMs, 2 * guardMs - 1, 2 * guardMs]),
            [guardMs, 2 * guardMs])
    }

    func testChangedPriceLocksGuardAndUnchangedPriceDoesNot() {
        for (newCoins, expectedIsAccepted): (Int64, Bool) in [(10, true), (20, false)] {
            var inputGuard = InputGuard()
            inputGuard.setTarget(makePurchaseTarget(coins: 10), at: start)
            inputGuard.setTarget(makePurchaseTarget(coins: newCoins), at: makeInstant(elapsedMs: guardMs))
            XCTAssertEqual(inputGuard.acceptPress(at: makeInstant(elapsedMs: guardMs + 1)), expectedIsAccepted)
        }
    }

    func testRepeatableButtonAcceptsEveryPressUntilItsActionChanges() {
        for action: Action in [.perform(command: .undo), .recenter] {
            var inputGuard = InputGuard()
            inputGuard.setTarget(InputGuard.Target(action: action, price: nil), at: start)
            XCTAssertEqual(filterAcceptedPresses(&inputGuard, at: [0, 1, 2]), [0, 1, 2])

            inputGuard.setTarget(InputGuard.Target(action: .back, price: nil), at: makeInstant(elapsedMs: 2))
            XCTAssertEqual(filterAcceptedPresses(&inputGuard, at: [3, guardMs + 2]), [guardMs + 2])
        }
    }
}
