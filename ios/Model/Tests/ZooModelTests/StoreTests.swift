import XCTest

@testable import ZooModel

@MainActor
final class StoreTests: XCTestCase, @unchecked Sendable {
    private let subscribeLabel = "Subscribe for €2.99 a month"

    private func launchAsSubscriber() async throws -> AppDriver {
        let app = try await AppDriver.launchWithSavedGame(
            testCase: self, rules: makeRules(overriding: "awake_hours = 1"))
        try app.openSheet(.vip)
        try app.pressButtons(subscribeLabel)
        await app.waitUntilIdle()
        return app
    }

    func testPurchaseIsFinishedOnlyAfterItIsSaved() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        var savedVipStates: [Bool?] = []
        app.store.onFinish = { savedVipStates.append(try? Game.inspect(path: app.saveURL.path).vip().isActive) }
        try app.openSheet(.vip)
        XCTAssertNil(try app.hud.player.player?.crown)

        try app.pressButtons(subscribeLabel, subscribeLabel)
        await app.waitUntilIdle()
        XCTAssertEqual(app.store.purchaseCount, 1)
        XCTAssertEqual(savedVipStates, [true])
        try app.advanceFrame(byMs: secondMs)
        XCTAssertNotNil(try app.hud.player.player?.crown)
    }

    func testUnsavedPurchaseStaysUnfinishedUntilNextLaunch() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        try app.game.shutDown()
        app.store.deliverTransaction(app.store.startSubscription())
        await app.launcher.taskScheduler.waitUntilIdle()
        XCTAssertEqual(app.store.unfinishedTransactions.count, 1)

        try await app.launchApp()
        XCTAssert(try app.game.vip().isActive)
        XCTAssert(app.store.unfinishedTransactions.isEmpty)
    }

    func testThemeIsSuspendedOnVipExpiryAndRestoredOnResubscription() async throws {
        let app = try await AppDriver.launchWithSavedGame(
            testCase: self, rules: makeRules(overriding: "xp = { sales = 5000 }", "awake_hours = 1"))
        let theme = try app.game.seasonalPass().id
        for _ in 0..<100 {
            let isThemeEarned = try app.game.seasonalPass().tiers.contains { $0.cosmetic == theme && $0.earned }
            if isThemeEarned { break }
            await app.suspendAndResume(afterMs: 20 * minuteMs)
        }
        try app.model.dispatchAction(.perform(command: .claimPassTier(tier: nil)))
        try app.model.dispatchAction(.perform(command: .wear(item: theme)))
        let transaction = app.store.startSubscription(durationMs: 101 * dayMs)
        await app.suspendAndResume(afterMs: 100 * dayMs)
        XCTAssertEqual(try app.game.profiles()[0].theme, theme)

        await app.suspendAndResume(afterMs: 2 * dayMs)
        app.store.setStatus(transaction: transaction, renewalState: .expired)
        try app.openSheet(.cosmetic(item: theme))
        XCTAssertNil(try app.game.profiles()[0].theme)
        XCTAssertNil(try app.hud.player.player?.crown)
        XCTAssert(try app.sheet.items.contains { $0.mark?.sprites == ["icon/lock"] })

        try app.openSheet(.vip)
        try app.pressButtons(subscribeLabel)
        await app.waitUntilIdle()
        try app.advanceFrame(byMs: secondMs)
        XCTAssertEqual(try app.game.profiles()[0].theme, theme)
        XCTAssertNotNil(try app.hud.player.player?.crown)
    }

    func testExpiryDuringPlayQueriesStoreAndFindsRenewal() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        app.store.deliverTransaction(app.store.startSubscription(durationMs: 10 * secondMs))
        await app.waitUntilIdle()
        try app.waitUntil(frameIntervalMs: secondMs) { try !app.game.vip().isActive }
        app.store.startSubscription()
        await app.waitUntilIdle()
        XCTAssert(try app.game.vip().isActive)
    }

    func testOfflineStoreKeepsVipAndEmptyResponseEndsIt() async throws {
        let app = try await launchAsSubscriber()
        app.store.statuses = []
        app.store.isOnline = false
        await app.suspendAndResume(afterMs: secondMs)
        XCTAssert(try app.game.vip().isActive)

        app.store.isOnline = true
        await app.suspendAndResume(afterMs: secondMs)
        XCTAssertFalse(try app.game.vip().isActive)
    }

    func testTransactionGrantsVipWhenStatusesAreStaleOrUnavailable() async throws {
        for isOnline in [true, false] {
            let app = try await AppDriver.launchWithSavedGame(testCase: self)
            app.store.isOnline = isOnline
            app.store.deliverTransaction(app.store.createTransaction(expiresAtMs: app.nowMs + dayMs))
            await app.waitUntilIdle()
            XCTAssert(try app.game.vip().isActive)
            XCTAssert(app.store.unfinishedTransactions.isEmpty)
        }
    }

    func testStaleSnapshotDoesNotOverwriteNewPurchase() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        app.store.beforeNextStatusResponse = {
            app.store.deliverTransaction(app.store.startSubscription())
            // Yields long enough for the purchase to be reported first, if reports were not serialized.
            for _ in 0..<20 { _ = try? await runOffMainThread { [game = try app.game] in try game.vip() } }
        }
        await app.suspendAndResume(afterMs: secondMs)
        XCTAssert(try app.game.vip().isActive)
    }

    func testRenewalStateDeterminesVipAccess() async throws {
        let cases: [(StoreStatus.RenewalState, Bool)] = [
            (.subscribed, true), (.inGracePeriod, true), (.inBillingRetryPeriod, false), (.expired, false),
            (.revoked, false),
        ]
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        for (renewalState, expectedIsActive) in cases {
            // A grace period follows the end of the billing period, so that transaction is already expired.
            let remainingMs = renewalState == .inGracePeriod ? -dayMs : dayMs
            let transaction = app.store.createTransaction(expiresAtMs: app.nowMs + remainingMs)
            await app.suspendAndResume(afterMs: secondMs) {
                app.store.setStatus(
                    transaction: transaction, renewalState: renewalState, gracePeriodEndMs: app.nowMs + dayMs)
            }
            XCTAssertEqual(try app.game.vip().isActive, expectedIsActive, "\(renewalState)")
        }
    }

    func testRefundEndsVipEvenWhenStatusIsStale() async throws {
        let app = try await launchAsSubscriber()
        try app.advanceFrame(byMs: secondMs)
        app.store.deliverTransaction(
            app.store.createTransaction(id: 1, expiresAtMs: app.nowMs + dayMs, isRevoked: true))
        await app.waitUntilIdle()
        XCTAssertFalse(try app.game.vip().isActive)
    }

    func testTransactionForOtherProductStaysUnfinished() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        app.store.deliverTransaction(app.store.createTransaction(expiresAtMs: app.nowMs + dayMs, productId: "other"))
        app.store.deliverTransaction(app.store.startSubscription())
        await app.waitUntilIdle()
        XCTAssert(try app.game.vip().isActive)
        XCTAssertEqual(Array(app.store.unfinishedTransactions.keys), [1])
    }

    func testIncompletePurchaseShowsMatchingMessageAndGrantsNoVip() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        try app.openSheet(.vip)
        let cases: [(FakeStore.PurchaseBehavior, [AppText])] = [
            (.requireApproval, [.purchasePending]), (.fail, [.purchaseFailed]), (.cancel, []),
        ]
        for (purchaseBehavior, expectedMessages) in cases {
            app.store.purchaseBehavior = purchaseBehavior
            try app.advanceFrame(byMs: 6 * secondMs)
            try app.pressButtons(subscribeLabel)
            await app.waitUntilIdle()
            let appMessages = try AppText.allCases.filter { try app.toastTitles.contains($0.text(language: .english)) }
            XCTAssertEqual(appMessages, expectedMessages)
            XCTAssertFalse(try app.game.vip().isActive)
        }
    }

    func testRestoreFindsSubscriptionAndManageOpensStoreSheet() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        try app.openSheet(.vip)
        try app.pressButtons("Restore purchases")
        await app.waitUntilIdle()
        XCTAssertEqual(try app.toastTitles, [AppText.nothingToRestore.text(language: .english)])

        app.store.startSubscription()
        app.store.unfinishedTransactions = [:]
        try app.pressButtons("Restore purchases")
        await app.waitUntilIdle()
        XCTAssertEqual(app.store.syncCount, 2)
        XCTAssert(try app.toastTitles.contains(AppText.purchasesRestored.text(language: .english)))
        XCTAssert(try app.game.vip().isActive)

        try app.pressButtons("Manage subscription")
        await app.waitUntilIdle()
        XCTAssertEqual(app.store.managementSheetCount, 1)
    }

    func testSubscribeButtonIsRefusedUntilPriceIsLoaded() async throws {
        let app = AppDriver(testCase: self)
        app.store.isOnline = false
        try await app.launchAsNewPlayer()
        try app.openSheet(.vip)
        XCTAssertNotNil(try app.findControl("Subscribe").refusal)

        app.store.isOnline = true
        await app.suspendAndResume(afterMs: secondMs)
        XCTAssertNil(try app.findControl(subscribeLabel).refusal)
    }

    func testStoreKitConfigurationListsVipProduct() async throws {
        struct Configuration: Decodable {
            struct Group: Decodable { let subscriptions: [Subscription] }
            struct Subscription: Decodable { let productID: String }
            let subscriptionGroups: [Group]
        }
        let json = try Data(contentsOf: repositoryRoot.appendingPathComponent("ios/Vip.storekit"))
        let groups = try JSONDecoder().decode(Configuration.self, from: json).subscriptionGroups
        XCTAssertEqual(groups.flatMap(\.subscriptions).map(\.productID), [vipProduct()])
    }

    func testListingHasOfferOnlyForSupportedPeriods() async {
        let periods: [(Int, StoreListing.PeriodUnit)] = [(7, .day), (3, .month), (6, .month), (1, .year), (2, .month)]
        XCTAssertEqual(
            periods.map { StoreListing(displayPrice: "$1", periodLength: $0, periodUnit: $1).offer?.period },
            [.week, .quarter, .halfYear, .year, nil])
    }
}
