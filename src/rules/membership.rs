//! The sections for VIP, the dividend, passes and cosmetics.

use std::collections::BTreeMap;

use enum_map::EnumMap;
use serde::Deserialize;

use super::section::define_section;
use crate::model::{Biome, CosmeticSlot, TemporaryPass};

define_section! {
    /// `[vip]`: benefits and durations.
    VipRules {
        xp_percent: i64 = 100..=1000,
        daily_bonus: i64 = 0..=1_000_000,
        lease_days: i64 = 1..=365,
        pass_hours: EnumMap<TemporaryPass, i64> = 1..=10_000,
    }
}

define_section! {
    /// `[dividend]`: the daily dividend, in coins.
    DividendRules {
        base: i64 = 0..=1_000_000,
        per_level: i64 = 0..=1_000_000,
        most: i64 = 0..=1_000_000,
    }
}

define_section! {
    /// One entry of `[boutique]`.
    CosmeticRules {
        slot: CosmeticSlot,
        price: i64 = 0..=1_000_000,
        #[serde(default)]
        biome: Option<Biome>,
    }
}

define_section! {
    /// `[pass]`: the seasonal pass.
    PassRules {
        rotation: Vec<SeasonRules>,
        tiers: Vec<TierRules>,
    }
}

define_section! {
    /// One entry of `pass.rotation`: the cosmetics of one quarter's pass.
    SeasonRules {
        theme: String,
        skins: [String; 2],
    }
}

define_section! {
    /// One entry of `pass.tiers`.
    TierRules {
        xp: i64 = 1..=1_000_000_000_000,
        #[serde(default)]
        coins: i64 = 0..=1_000_000,
        #[serde(default)]
        prize: Option<Prize>,
    }
}

/// A tier's reward in addition to coins. The cosmetics are those of the current `SeasonRules`.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Prize {
    Theme,
    FirstSkin,
    SecondSkin,
    DayPass,
    WeekPass,
}

/// `[boutique]`: the cosmetics for sale, by id.
pub(crate) type Boutique = BTreeMap<String, CosmeticRules>;

impl SeasonRules {
    /// Returns the id of the cosmetic that `prize` grants in this season, or `None` for a temporary pass.
    pub fn get_prize_cosmetic(&self, prize: Prize) -> Option<&str> {
        match prize {
            Prize::Theme => Some(&self.theme),
            Prize::FirstSkin => Some(&self.skins[0]),
            Prize::SecondSkin => Some(&self.skins[1]),
            Prize::DayPass | Prize::WeekPass => None,
        }
    }

    /// Iterates over the id and slot of the theme, then of each skin.
    pub fn iter_cosmetics(&self) -> impl Iterator<Item = (&str, CosmeticSlot)> {
        let skins = self.skins.iter().map(|skin| (skin.as_str(), CosmeticSlot::ShopSkin));
        std::iter::once((self.theme.as_str(), CosmeticSlot::Theme)).chain(skins)
    }
}

impl Prize {
    /// Returns the temporary pass that this prize grants, or `None` for a cosmetic.
    pub const fn temporary_pass(self) -> Option<TemporaryPass> {
        match self {
            Self::DayPass => Some(TemporaryPass::Day),
            Self::WeekPass => Some(TemporaryPass::Week),
            Self::Theme | Self::FirstSkin | Self::SecondSkin => None,
        }
    }
}
