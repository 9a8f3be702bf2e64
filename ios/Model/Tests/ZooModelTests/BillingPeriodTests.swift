import XCTest

@testable import ZooModel

/// Billing periods that the app reports late, or that have already ended.
@MainActor
final class BillingPeriodTests: XCTestCase, @unchecked Sendable {
    /// Calls `startSubscription`, earns XP for 20 minutes, calls `completeSubscription`, queries the store, and
    /// returns the player's XP.
    private func measureXp(
        startSubscription: (AppDriver) async -> Void, completeSubscription: (AppDriver) async -> Void = { _ in }
    ) async throws -> Int64 {
        let app = try await AppDriver.launchWithSavedGame(
            testCase: self, rules: makeRules(overriding: "xp = { sales = 100 }", "awake_hours = 1"))
        await startSubscription(app)
        try app.advanceFrame(byMs: 20 * minuteMs)
        try app.model.screen.catchUp()
        await completeSubscription(app)
        await app.suspendAndResume(afterMs: 0)
        return try app.game.progress().xp
    }

    func testPurchaseReportedLateEarnsSameXpAsOneReportedOnTime() async throws {
        let xpWithoutVip = try await measureXp { _ in }
        let xpReportedLate = try await measureXp { $0.store.startSubscription() }
        let xpReportedOnTime = try await measureXp { app in
            app.store.deliverTransaction(app.store.startSubscription())
            await app.waitUntilIdle()
        }
        XCTAssertGreaterThan(xpReportedOnTime, xpWithoutVip)
        XCTAssertEqual(xpReportedLate, xpReportedOnTime)
    }

    func testFinishedPeriodEarnsXpOnlyIfRecentAndNotRefunded() async throws {
        /// The period is in the history only, as after a purchase on another device.
        func measureXpAfterPeriod(daysSinceExpiry: Int64, isRevoked: Bool = false, productId: String = vipProduct())
            async throws -> Int64
        {
            try await measureXp { app in
                _ = app.store.createTransaction(
                    expiresAtMs: app.nowMs + dayMs, productId: productId, isRevoked: isRevoked)
                app.store.unfinishedTransactions = [:]
            } completeSubscription: { app in
                app.nowMs += (1 + daysSinceExpiry) * dayMs
            }
        }
        let xpWithoutVip = try await measureXpAfterPeriod(daysSinceExpiry: 89, productId: "other")
        let xpAfterRecentPeriod = try await measureXpAfterPeriod(daysSinceExpiry: 89)
        let xpAfterRefund = try await measureXpAfterPeriod(daysSinceExpiry: 89, isRevoked: true)
        let xpAfterOldPeriod = try await measureXpAfterPeriod(daysSinceExpiry: 90)
        XCTAssertGreaterThan(xpAfterRecentPeriod, xpWithoutVip)
        XCTAssertEqual(xpAfterRefund, xpWithoutVip)
        XCTAssertEqual(xpAfterOldPeriod, xpWithoutVip)
    }

    func testNewlySignedHistoryDoesNotEndGracePeriod() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        let transaction = app.store.startSubscription(durationMs: minuteMs)
        let expiresAtMs = app.nowMs + minuteMs
        await app.suspendAndResume(afterMs: 2 * minuteMs) {
            app.store.setStatus(
                transaction: transaction, renewalState: .inGracePeriod, gracePeriodEndMs: app.nowMs + dayMs)
        }
        for isOnline in [true, false] {
            await app.suspendAndResume(afterMs: secondMs) {
                app.store.isOnline = isOnline
                _ = app.store.createTransaction(id: 1, expiresAtMs: expiresAtMs)
                app.store.unfinishedTransactions = [:]
            }
            XCTAssert(try app.game.vip().isActive, "isOnline: \(isOnline)")
        }
    }
}
