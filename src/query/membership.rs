//! VIP and seasonal pass queries.

use serde::{Deserialize, Serialize};

use crate::game::World;
use crate::model::{
    AppStore, Command, GameError, MS_PER_SECOND, PurchaseState, Result, TemporaryPass, UnixTime, VIP_PRODUCT,
    catch_panic, require_within, utc_text,
};
use crate::rules::Prize;

/// The maximum length of the input of `decode_vip_status`.
const MAX_VIP_STATUS_JSON_BYTES: i64 = 4096;

/// The benefits of VIP.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, uniffi::Record)]
pub struct VipBenefits {
    /// Whether cosmetics from past seasons remain usable.
    pub keep_seasonal_themes: bool,
    /// The factor applied to earned XP.
    pub xp_multiplier: f64,
    /// The coins that can be claimed once per local date.
    pub daily_coin_bonus: i64,
}

/// The save's VIP status, from a subscription or a temporary pass.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, uniffi::Record)]
pub struct VipStatus {
    /// Always `VIP_PRODUCT`.
    pub status_id: String,
    /// Whether the benefits currently apply.
    pub is_active: bool,
    /// The last second of VIP, past or future, in Unix milliseconds. `None` if the save has never had VIP.
    #[serde(default, with = "utc_text")]
    pub expiry_date: Option<i64>,
    /// The benefits that apply while `is_active` is true.
    pub benefits: VipBenefits,
}

/// The VIP state and the daily rewards of the active profile.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct MembershipFigures {
    /// The VIP status.
    pub status: VipStatus,
    /// Whether a subscription, as opposed to a temporary pass, currently grants VIP.
    pub subscribed: bool,
    /// The store of the subscription, or `None` if no purchase is recorded.
    pub store: Option<AppStore>,
    /// The current state of the subscription, or `None` if no purchase is recorded.
    pub state: Option<PurchaseState>,
    /// The remaining temporary pass time, in real milliseconds. It does not decrease while subscribed.
    pub temporary_ms: i64,
    /// The number of unused day passes.
    pub day_passes: i64,
    /// The number of unused week passes.
    pub week_passes: i64,
    /// Whether `ClaimDailyBonus` would succeed.
    pub can_claim_bonus: bool,
    /// The daily dividend, in coins.
    pub dividend: i64,
    /// Whether `DrawDividend` would succeed.
    pub can_draw_dividend: bool,
    /// The ids of the suspended cosmetics, which VIP would restore.
    pub suspended: Vec<String>,
}

/// One tier of the seasonal pass.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct TierFigures {
    /// The tier's number, from 1.
    pub tier: i32,
    /// The season XP that earns the tier.
    pub xp: i64,
    /// The coin reward.
    pub coins: i64,
    /// The id of the cosmetic reward, if any.
    pub cosmetic: Option<String>,
    /// The temporary pass reward, if any.
    pub temporary_pass: Option<TemporaryPass>,
    /// Whether the season XP has reached `xp`.
    pub earned: bool,
    /// Whether the reward has been claimed.
    pub claimed: bool,
}

/// The current quarter's seasonal pass.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct PassFigures {
    /// The pass's id, which is also the id of its theme.
    pub id: String,
    /// The calendar year.
    pub year: i32,
    /// The calendar quarter, from 1 to 4.
    pub quarter: i32,
    /// The end of the pass, in Unix milliseconds.
    pub ends_wall_ms: i64,
    /// The XP earned in this season.
    pub xp: i64,
    /// The tiers, in ascending order.
    pub tiers: Vec<TierFigures>,
}

impl VipStatus {
    pub(crate) fn from_world(world: &World) -> Self {
        let vip_rules = &world.rules.vip;
        let expiry_time = find_temporary_pass_expiry(world).or_else(|| find_subscription_expiry(world));
        Self {
            status_id: VIP_PRODUCT.to_owned(),
            is_active: world.active_profile().account.membership_status.is_vip,
            expiry_date: expiry_time.map(|time| truncate_to_second(time).as_ms()),
            benefits: VipBenefits {
                keep_seasonal_themes: true,
                xp_multiplier: vip_rules.xp_percent as f64 / 100.0,
                daily_coin_bonus: vip_rules.daily_bonus,
            },
        }
    }
}

impl MembershipFigures {
    pub(crate) fn from_world(world: &World) -> Self {
        let membership = &world.membership;
        let account = &world.active_profile().account;
        let now = world.clock.wall_time();
        let is_subscribed = membership.find_subscription_end(now).is_some();
        let store_time = membership.clamp_to_store_time(now);
        let primary_purchase = membership.entitlements.find_primary_purchase(store_time);
        let purchase_state = primary_purchase.map(|(_, purchase)| {
            let recorded_state = purchase.record.state;
            let has_lapsed = matches!(recorded_state, PurchaseState::Active | PurchaseState::Grace) && !is_subscribed;
            if has_lapsed || purchase.is_unlisted { PurchaseState::Expired } else { recorded_state }
        });
        Self {
            status: VipStatus::from_world(world),
            subscribed: is_subscribed,
            store: primary_purchase.map(|(store, _)| store),
            state: purchase_state,
            temporary_ms: membership.pass_remaining_ms,
            day_passes: account.passes.temporary_pass_counts[TemporaryPass::Day],
            week_passes: account.passes.temporary_pass_counts[TemporaryPass::Week],
            can_claim_bonus: world.plan_command(&Command::ClaimDailyBonus).is_ok(),
            dividend: account.compute_dividend(&world.rules),
            can_draw_dividend: world.plan_command(&Command::DrawDividend).is_ok(),
            suspended: account.list_suspended_cosmetics(),
        }
    }
}

impl PassFigures {
    pub(crate) fn from_world(world: &World) -> Self {
        let account = &world.active_profile().account;
        let season = account.membership_status.season;
        let season_xp = account.get_pass_xp(season);
        let season_rules = season.get_pass_rules(&world.rules);
        let tiers = (1..).zip(&world.rules.pass.tiers).map(|(tier_number, tier_rules)| TierFigures {
            tier: tier_number,
            xp: tier_rules.xp,
            coins: account.compute_tier_coins(season, tier_number, &world.rules),
            cosmetic: tier_rules.prize.and_then(|prize| season_rules.get_prize_cosmetic(prize)).map(str::to_owned),
            temporary_pass: if account.has_claimed_tier(season, tier_number) {
                tier_rules.prize.and_then(Prize::temporary_pass)
            } else {
                world.find_unearned_temporary_pass(season, tier_number)
            },
            earned: season_xp >= tier_rules.xp,
            claimed: account.has_claimed_tier(season, tier_number),
        });
        Self {
            id: season_rules.theme.clone(),
            year: season.year(),
            quarter: season.quarter(),
            ends_wall_ms: season.end_time().as_ms(),
            xp: season_xp,
            tiers: tiers.collect(),
        }
    }
}

/// Returns `status` as JSON. Fails with `InvalidVipStatus` if its `expiry_date` is not a representable date.
pub(crate) fn encode_vip_status(status: &VipStatus) -> Result<String> {
    catch_panic(|| serde_json::to_string(status).map_err(to_vip_status_error))
}

/// Parses `json`. Fails with `OutOfRange` if it is too long, and with `InvalidVipStatus` if it is malformed.
pub(crate) fn decode_vip_status(json: &str) -> Result<VipStatus> {
    require_within("json bytes", json.len() as i64, 0..=MAX_VIP_STATUS_JSON_BYTES)?;
    catch_panic(|| serde_json::from_str(json).map_err(to_vip_status_error))
}

fn to_vip_status_error(error: serde_json::Error) -> GameError {
    GameError::InvalidVipStatus { detail: error.to_string() }
}

/// Returns the last millisecond of temporary pass time, or `None` if there is none or a subscription pauses it.
fn find_temporary_pass_expiry(world: &World) -> Option<UnixTime> {
    let membership = &world.membership;
    let now = world.clock.wall_time();
    let is_running = membership.pass_remaining_ms > 0 && membership.find_subscription_end(now).is_none();
    is_running.then(|| now + membership.pass_remaining_ms - 1)
}

/// Returns the end of the primary purchase's validity, or `None` if there is no purchase or it is pending.
fn find_subscription_expiry(world: &World) -> Option<UnixTime> {
    let membership = &world.membership;
    let store_time = membership.clamp_to_store_time(world.clock.wall_time());
    let (_, purchase) = membership.entitlements.find_primary_purchase(store_time)?;
    (purchase.record.state != PurchaseState::Pending).then_some(purchase.record.valid_until)
}

fn truncate_to_second(time: UnixTime) -> UnixTime {
    time - time.as_ms() % MS_PER_SECOND
}
