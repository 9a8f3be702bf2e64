import IsoZoo
import XCTest

final class VipTests: XCTestCase {
    func testPastSeasonThemeIsSuspendedOnVipExpiryAndRestoredOnResubscription() throws {
        let path = try makeSavePath()
        let theme = "frost_festival"
        var game = try createStarterGame(path: path)
        let earnedAtMs = try game.earnTheme()
        _ = try game.perform(command: .wear(item: theme))
        XCTAssertEqual(try game.getActiveTheme(), theme)

        let seasonEndMs = try game.seasonalPass().endsWallMs
        try game.recordSubscription(id: "first", startMs: earnedAtMs, expiresAtMs: seasonEndMs + 10 * dayMs)
        var events = try game.advance(now: Moment(wallMs: seasonEndMs + dayMs)).events
        XCTAssert(events.contains(.passStarted(pass: "blossom_fair")))
        XCTAssertEqual(try game.getActiveTheme(), theme)
        try game.shutDown()

        let nowMs = seasonEndMs + 11 * dayMs
        game = try Game.load(path: path)
        events = try game.advance(now: Moment(wallMs: nowMs)).events
        let profile = try game.profiles()[0].id
        let suspendedItems = try game.membership().suspended
        XCTAssertEqual(events.count { $0.code() == "VIP_ENDED" }, 1)
        XCTAssert(events.contains(.cosmeticsSuspended(profile: profile, items: suspendedItems)))
        XCTAssertFalse(try game.vip().isActive)
        XCTAssertNil(try game.getActiveTheme())
        XCTAssertEqual(try game.cosmetics().first { $0.id == theme }?.state, .suspended)

        try game.recordSubscription(id: "second", startMs: nowMs, expiresAtMs: nowMs + 30 * dayMs)
        XCTAssert(try game.finishCatchUp().events.contains(.cosmeticsRestored(profile: profile, items: suspendedItems)))
        XCTAssert(try game.vip().isActive)
        XCTAssertEqual(try game.getActiveTheme(), theme)
    }

    func testVipStatusRoundTripsThroughJson() throws {
        let game = try createStarterGame()
        try game.recordSubscription(id: "first", startMs: startMs, expiresAtMs: startMs + 30 * dayMs)
        let status = try game.vip()
        XCTAssertEqual(status.benefits, VipBenefits(keepSeasonalThemes: true, xpMultiplier: 1.1, dailyCoinBonus: 50))
        XCTAssertEqual(try vipStatusFromJson(json: vipStatusToJson(status: status)), status)
    }
}

extension Game {
    fileprivate func getActiveTheme() throws -> String? { try profiles()[0].theme }

    fileprivate func recordSubscription(id: String, startMs: Int64, expiresAtMs: Int64) throws {
        let command = Command.storeUpdate(
            store: .apple, id: id, product: "vip_subscription", state: .active, statedAt: startMs,
            expiresAt: expiresAtMs)
        XCTAssertEqual(try perform(command: command).acknowledge, [id])
    }

    /// Advances in steps of 12 hours until the pass's theme is earned, claims it, and returns that Unix time in ms.
    fileprivate func earnTheme() throws -> Int64 {
        let pass = try seasonalPass()
        let tier = try XCTUnwrap(pass.tiers.first { $0.cosmetic == pass.id })
        let nowMs = try stride(from: startMs, to: pass.endsWallMs, by: Int(12 * hourMs)).first { wallMs in
            _ = try advance(now: Moment(wallMs: wallMs))
            return try seasonalPass().xp >= tier.xp
        }
        _ = try perform(command: .claimPassTier(tier: tier.tier))
        return try XCTUnwrap(nowMs)
    }
}
