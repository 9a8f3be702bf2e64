//! Random commands for profiles, passes, cosmetics and store purchases.

use isozoo::*;

use super::super::time::{DAY_MS, HOUR_MS, MINUTE_MS};
use super::CommandGenerator;

/// Includes non-ASCII text, SQL syntax and Fluent syntax.
const PROFILE_NAMES: [&str; 5] = ["Bo", "Zoë 🦒", "O'Hara\"; --", "李", "{ $x }"];
const MAX_PROFILE_COUNT: usize = 3;
/// Offsets of a store's timestamp from the device clock: current, ahead (clock skew) or behind (late delivery).
const STORE_CLOCK_OFFSETS_MS: [i64; 5] = [0, 0, 0, 2 * HOUR_MS, -2 * DAY_MS];
const SUBSCRIPTION_DURATIONS_MS: [i64; 3] = [MINUTE_MS, HOUR_MS, 30 * DAY_MS];

impl CommandGenerator {
    pub(super) fn generate_account_command(&mut self, game: &Game) -> Command {
        let cosmetics = game.cosmetics().unwrap();
        let usable_cosmetics: Vec<_> = cosmetics.iter().filter(|item| item.state == CosmeticState::Usable).collect();
        let item = self.choose_item(&cosmetics).id;
        let usable_item = self.choose_item(&usable_cosmetics).id.clone();
        let name = self.choose_item(&PROFILE_NAMES).to_owned();
        let profile = self.choose_profile_id(game);
        match self.sample_below(16) {
            0 | 1 => Command::ClaimDailyBonus,
            2 | 3 => Command::ClaimPassTier { tier: self.choose_item(&[None, Some(1), Some(3)]) },
            4 => Command::UseTemporaryPass { pass: self.choose_item(TemporaryPass::ALL) },
            5 => Command::BuyCosmetic { item },
            6 | 7 => Command::Wear { item: usable_item },
            8 => Command::TakeOff { slot: self.choose_item(CosmeticSlot::ALL) },
            9 => Command::SetShopSkin { id: self.choose_shop_id(game).unwrap_or_default(), skin: Some(usable_item) },
            10 if game.profiles().unwrap().len() < MAX_PROFILE_COUNT => Command::AddProfile { name },
            11 | 12 => Command::SwitchProfile { profile },
            13 if self.sample_below(8) == 0 => Command::RemoveProfile { profile },
            _ => Command::RenameProfile { name },
        }
    }

    pub(super) fn generate_store_command(&mut self, wall_ms: i64) -> Command {
        let store = self.choose_item(AppStore::ALL);
        let purchase = self.generate_purchase(store, wall_ms);
        match self.sample_below(6) {
            0 => Command::StoreSnapshot { store, purchases: Vec::new() },
            1 => Command::StoreSnapshot { store, purchases: vec![purchase] },
            _ => {
                let StorePurchase {
                    id,
                    product,
                    state,
                    stated_at,
                    expires_at,
                    grace_ends_at,
                    period_started_at,
                    billing_period,
                } = purchase;
                Command::StoreUpdate {
                    store,
                    id,
                    product,
                    state,
                    stated_at,
                    expires_at,
                    grace_ends_at,
                    period_started_at,
                    billing_period,
                }
            }
        }
    }

    fn generate_purchase(&mut self, store: AppStore, wall_ms: i64) -> StorePurchase {
        let state = self.choose_item(PurchaseState::ALL);
        let id = self.sample_below(2).to_string();
        let stated_at_ms = wall_ms + self.choose_item(&STORE_CLOCK_OFFSETS_MS);
        let expires_at_ms = stated_at_ms + self.choose_item(&SUBSCRIPTION_DURATIONS_MS);
        StorePurchase {
            id,
            product: VIP_PRODUCT.to_owned(),
            state,
            stated_at: Some(stated_at_ms),
            // Google Play does not report an expiration time to the device.
            expires_at: (store == AppStore::Apple).then_some(expires_at_ms),
            grace_ends_at: None,
            period_started_at: None,
            billing_period: None,
        }
    }
}
