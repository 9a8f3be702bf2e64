//! The section for tournaments, and the arena digest.

use enum_map::EnumMap;

use super::section::define_section;
use super::{InclusiveRange, Rules};
use crate::model::{BotStrength, Challenge, League, Weather};

/// The sections that affect an arena, in addition to `tournaments.challenges`. The arena digest depends on this order.
const ARENA_RULE_SECTIONS: [&str; 14] = [
    "time",
    "coins",
    "land",
    "fixtures",
    "shops",
    "attendance",
    "visitors",
    "mood",
    "rating",
    "enclosures",
    "welfare",
    "animals",
    "species",
    "staff",
];

define_section! {
    /// `[tournaments]`: fees, rewards and leagues.
    TournamentRules {
        max_fee: i64 = 0..=1_000_000,
        sponsored_wins_a_day: i32 = 0..=100,
        streak_percent: i64 = 0..=1000,
        longest_streak: i32 = 0..=100,
        win_xp: i64 = 0..=1_000_000,
        xp_wins_a_day: i32 = 0..=1000,
        trophies: TrophyRules,
        leagues: EnumMap<League, i64> = 0..=1_000_000,
        daily_bots: [BotStrength; 3],
        bot_names: [String; 7],
        bots: EnumMap<BotStrength, BotRules>,
        challenges: EnumMap<Challenge, ChallengeRules>,
    }
}

define_section! {
    /// `tournaments.trophies`: the trophies gained or lost for each result.
    TrophyRules {
        win: i64 = 0..=10_000,
        person_beaten: i64 = 0..=10_000,
        daily: i64 = 0..=10_000,
        loss: i64 = 0..=10_000,
    }
}

define_section! {
    /// One entry of `tournaments.bots`.
    BotRules {
        move_seconds: InclusiveRange = 1..=300,
        slip_percent: i32 = 0..=100,
        sponsor_percent: i64 = 0..=1000,
        trophies: i64 = 0..=10_000,
    }
}

define_section! {
    /// One entry of `tournaments.challenges`.
    ChallengeRules {
        turn_seconds: i64 = 180..=300,
        warm_up_seconds: i64 = 0..=360,
        budget: i64 = 0..=100_000,
        crowd_percent: i64 = 10..=1000,
        weather_odds: EnumMap<Weather, i32> = 0..=1000,
    }
}

impl Rules {
    /// Returns a digest of the values that a turn's score depends on. Comments, layout and rewards do not affect it.
    pub fn arena_digest(&self) -> u32 {
        *self.cached_arena_digest.get_or_init(|| compute_arena_digest(&self.text))
    }
}

/// Challenge codes store the result, so the hashed JSON must not change.
fn compute_arena_digest(rules_text: &str) -> u32 {
    let document: serde_json::Value = toml::from_str(rules_text).expect("`rules_text` has already been parsed once");
    let sections = ARENA_RULE_SECTIONS.map(|section| &document[section]);
    let challenges = &document["tournaments"]["challenges"];
    let json = serde_json::to_vec(&(sections, challenges)).expect("a JSON value is serializable");
    xxhash_rust::xxh3::xxh3_64(&json) as u32
}
