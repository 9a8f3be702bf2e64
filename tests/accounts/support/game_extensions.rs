//! Commands and queries that several modules of this target use.

use isozoo::*;

use super::{HOUR_MS, TestGame, create_apple_update, filter_vip_event_codes, parse_timestamp_ms};

impl TestGame {
    /// Delivers an active App Store subscription that expires at the Unix time `expiry_ms`.
    pub fn subscribe_until(&self, expiry_ms: i64) {
        self.expect_success(create_apple_update(PurchaseState::Active, self.now_ms, expiry_ms));
    }

    /// Sets the wall clock to the Unix time `wall_ms`, which may be in the past, and returns the events.
    pub fn set_clock(&mut self, wall_ms: i64) -> Vec<Event> {
        self.advance_by(wall_ms - self.now_ms).events
    }

    /// Calls `set_clock` with an RFC 3339 `timestamp`.
    pub fn set_clock_to_timestamp(&mut self, timestamp: &str) -> Vec<Event> {
        self.set_clock(parse_timestamp_ms(timestamp))
    }

    /// Advances by `duration_ms` in one step, and returns the codes of the VIP and cosmetics events.
    pub fn collect_vip_event_codes(&mut self, duration_ms: i64) -> Vec<String> {
        filter_vip_event_codes(&self.advance_by(duration_ms).events)
    }

    /// Advances in steps of 12 hours until the one-based `tier` of the pass is earned. Panics if the season ends.
    pub fn advance_until_tier_earned(&mut self, tier: usize) {
        let season_end_ms = self.seasonal_pass().unwrap().ends_wall_ms;
        while !self.seasonal_pass().unwrap().tiers[tier - 1].earned {
            self.advance_by(12 * HOUR_MS);
            assert!(self.now_ms < season_end_ms, "the season ended before tier {tier} was earned");
        }
    }

    pub fn is_vip(&self) -> bool {
        self.vip().unwrap().is_active
    }

    pub fn get_wallet_balance(&self) -> i64 {
        self.status().unwrap().wallet
    }

    pub fn get_first_shop(&self) -> ShopFigures {
        self.shops().unwrap().remove(0)
    }

    #[track_caller]
    pub fn get_cosmetic(&self, cosmetic_id: &str) -> CosmeticFigures {
        self.cosmetics().unwrap().into_iter().find(|cosmetic| cosmetic.id == cosmetic_id).unwrap()
    }
}
