//! The sections for time, coins, research and player progress.

use std::collections::BTreeMap;

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};

use super::section::define_section;
use crate::model::{Fixture, Season, Species, Stat, Weather};

define_section! {
    /// `[time]`: offline simulation, seasons and weather.
    TimeRules {
        awake_hours: i64 = 1..=72,
        season_days: i64 = 1..=365,
        weather_odds: EnumMap<Season, EnumMap<Weather, i32>> = 0..=1000,
    }
}

define_section! {
    /// `[coins]`: initial balances, refunds and the grant.
    CoinRules {
        zoo_funds: i64 = 0..=1_000_000_000,
        wallet: i64 = 0..=1_000_000_000,
        refund_percent: i64 = 0..=100,
        grant: i64 = 0..=1_000_000,
    }
}

define_section! {
    /// One `[[research]]` topic.
    TopicRules {
        id: String,
        level: i32 = 1..=1000,
        cost: i64 = 0..=1_000_000_000,
        minutes: i64 = 0..=100_000,
        #[serde(default)]
        species: Vec<Species>,
        #[serde(default)]
        fixtures: Vec<Fixture>,
        #[serde(default)]
        programme: Option<ProgramRules>,
    }
}

define_section! {
    /// The parameters of a program: a topic that is researched repeatedly, one stage at a time.
    ProgramRules {
        perk: Perk,
        percent: i64 = 1..=100,
        stages: i32 = 1..=100,
        dearer_percent: i64 = 0..=1000,
    }
}

/// The quantity that each stage of a program increases.
#[derive(Debug, Clone, Copy, Enum, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Perk {
    Attendance,
    Purse,
    FairTicket,
    RareCoats,
}

serde_plain::derive_display_from_serialize!(Perk);

impl TopicRules {
    /// The number of times that the topic can be researched: 1 unless it is a program.
    pub fn stage_count(&self) -> i32 {
        self.programme.as_ref().map_or(1, |programme| programme.stages)
    }
}

define_section! {
    /// `[progress]`: levels, XP and goals.
    ProgressRules {
        level_xp: Vec<i64> = 1..=1_000_000_000_000,
        xp: BTreeMap<Stat, i64> = 0..=1_000_000,
        quests_a_day: i32 = 0..=10,
        guide: Vec<GoalRules>,
        quests: Vec<GoalRules>,
        achievements: Vec<GoalRules>,
    }
}

define_section! {
    /// One guide step, daily quest or achievement.
    GoalRules {
        id: String,
        stat: Stat,
        target: i64 = 1..=1_000_000_000_000,
        coins: i64 = 0..=1_000_000,
        xp: i64 = 0..=1_000_000,
    }
}
