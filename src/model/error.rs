//! The error type of every call, and the checks that produce it.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::Serialize;

use super::{Biome, CosmeticSlot, Species, Team, Thing};

/// The maximum length of caller input that an error quotes.
const MAX_QUOTED_CHARS: usize = 64;

/// The maximum value of a coin argument. It is unreachable in play, and far below `i64::MAX`.
pub const MAX_COINS: i64 = 1_000_000_000_000_000;

/// The maximum wall time or uptime, in milliseconds. As Unix time, it is 2200-01-01 00:00 UTC.
pub const LATEST_MS: i64 = 7_258_118_400_000;

/// The result of a call into the game.
pub type Result<T, E = GameError> = std::result::Result<T, E>;

/// The reason why a call failed. A rejected call has changed nothing.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Error)]
#[serde(tag = "code", rename_all = "SCREAMING_SNAKE_CASE")]
pub enum GameError {
    /// The paying balance, the zoo's funds or the wallet, is too low.
    InsufficientFunds {
        /// The cost, in coins.
        required: i64,
        /// The balance, in coins.
        current: i64,
    },
    /// A number is outside its valid range.
    OutOfRange {
        /// The argument's name.
        argument: String,
        /// The rejected value.
        value: i64,
        /// The minimum, inclusive.
        min: i64,
        /// The maximum, inclusive.
        max: i64,
    },
    /// A name is blank, is too long, or contains control characters.
    InvalidName {
        /// The maximum length, in grapheme clusters.
        max_chars: i32,
    },
    /// No object has the id.
    NotFound {
        /// The kind of object.
        what: Thing,
        /// The requested id, truncated to 64 characters.
        id: String,
    },
    /// The number of objects of one kind is at its limit.
    LimitReached {
        /// The kind of object.
        what: Thing,
        /// The maximum count.
        limit: i32,
    },
    /// The command would change nothing.
    NothingToDo,
    /// The command does not apply to this kind of game.
    NotAllowedHere,
    /// The tile is outside the map.
    OutOfBounds {
        /// The tile's column.
        x: i32,
        /// The tile's row.
        y: i32,
    },
    /// The tile's plot has not been bought.
    LandNotOwned {
        /// The tile's column.
        x: i32,
        /// The tile's row.
        y: i32,
    },
    /// The tile is not empty.
    TileOccupied {
        /// The tile's column.
        x: i32,
        /// The tile's row.
        y: i32,
    },
    /// The tile contains nothing that the command applies to.
    NothingThere {
        /// The tile's column.
        x: i32,
        /// The tile's row.
        y: i32,
    },
    /// The gate cannot be moved or demolished.
    GateIsFixed,
    /// The plots or enclosures are not adjacent.
    NotAdjacent,
    /// The shop or enrichment is at its maximum level.
    MaxLevel {
        /// The maximum level.
        level: i32,
    },
    /// The shop's promotion cooldown has not ended.
    PromotionCooldown {
        /// The remaining cooldown, in real seconds.
        remaining_seconds: i64,
    },
    /// The enclosures to merge have different biomes.
    BiomesDiffer {
        /// The first enclosure's biome.
        first: Biome,
        /// The second enclosure's biome.
        second: Biome,
    },
    /// The enclosure has too little free space.
    EnclosureFull {
        /// The space that the animal needs.
        required: i32,
        /// The unused space.
        free: i32,
    },
    /// The enclosure still contains animals.
    EnclosureNotEmpty {
        /// The number of animals.
        animals: i32,
    },
    /// A sea animal needs an ocean enclosure, and a land animal cannot live in one.
    WrongHabitat {
        /// The animal's species.
        species: Species,
        /// The enclosure's biome.
        biome: Biome,
    },
    /// Two species cannot share an enclosure, because one eats meat.
    CannotShare {
        /// One species.
        first: Species,
        /// The other species.
        second: Species,
    },
    /// The animal is not a healthy adult that was born in the zoo.
    NotReleasable,
    /// A research topic must be completed first.
    ResearchNeeded {
        /// The topic's id.
        topic: String,
    },
    /// Another research topic is running.
    ResearchBusy {
        /// The topic's id.
        topic: String,
    },
    /// The player's level is too low.
    LevelTooLow {
        /// The minimum level.
        required: i32,
        /// The player's level.
        current: i32,
    },
    /// The goal's target has not been reached.
    GoalNotReached {
        /// The target.
        required: i64,
        /// The progress.
        current: i64,
    },
    /// The reward has already been claimed.
    AlreadyClaimed,
    /// The zoo can earn coins without a grant.
    GrantNotNeeded,
    /// The undo stack is empty.
    NothingToUndo,
    /// The result of the last building command has been used, so it cannot be undone.
    UndoLapsed,
    /// The redo stack is empty.
    NothingToRedo,
    /// The command requires VIP.
    VipRequired,
    /// The profile has no unused temporary pass of this kind.
    NoPassHeld,
    /// The cosmetic is already owned.
    AlreadyOwned {
        /// The cosmetic's id.
        item: String,
    },
    /// The cosmetic is a pass reward, and cannot be bought.
    NotForSale {
        /// The cosmetic's id.
        item: String,
    },
    /// The cosmetic has not been bought or earned.
    CosmeticNotOwned {
        /// The cosmetic's id.
        item: String,
    },
    /// The cosmetic is from a past season, and is usable only with VIP.
    CosmeticSuspended {
        /// The cosmetic's id.
        item: String,
    },
    /// The command does not apply to cosmetics of this slot.
    WrongSlot {
        /// The cosmetic's slot.
        slot: CosmeticSlot,
    },
    /// Another profile, or another animal of the zoo, has the name.
    NameTaken {
        /// The duplicate name.
        name: String,
    },
    /// The profile is the active one.
    ProfileInUse,
    /// The product is not `VIP_PRODUCT`.
    UnknownProduct {
        /// The rejected product id.
        product: String,
    },
    /// An Apple purchase has no `stated_at`.
    StatementTimeMissing,
    /// A purchase's `billing_period` is not an ISO 8601 duration of whole days, from one day to ten years.
    InvalidBillingPeriod {
        /// The rejected text.
        period: String,
    },
    /// The text is not the JSON form of a `VipStatus`.
    InvalidVipStatus {
        /// The cause, not localized.
        detail: String,
    },
    /// No tournament is open.
    NoTournament,
    /// Another tournament is open.
    TournamentOpen,
    /// The command is valid only in the lobby.
    TournamentStarted,
    /// The command is not valid in the lobby.
    TournamentNotStarted,
    /// The active profile is not the host.
    NotHost {
        /// The host's name.
        name: String,
    },
    /// The profile is an entrant of the open tournament.
    AlreadyEntered {
        /// The profile's name.
        name: String,
    },
    /// The profile is not an entrant.
    NotEntered {
        /// The profile's id.
        profile: i32,
    },
    /// The host, a challenge code's run and a daily challenge's bots cannot be removed.
    CannotKick,
    /// An entrant other than the host has paid the fee.
    FeeIsFixed,
    /// The lobby has too few entrants to start.
    TooFewEntrants {
        /// The minimum number of entrants.
        required: i32,
        /// The number of entrants.
        current: i32,
    },
    /// A team has no entrants.
    TeamEmpty {
        /// The empty team.
        team: Team,
    },
    /// The teams differ by more than one human entrant.
    TeamsUneven {
        /// The red team's human entrant count.
        red: i32,
        /// The blue team's human entrant count.
        blue: i32,
    },
    /// The command is not valid during a turn.
    TurnUnderWay,
    /// No turn is active.
    NoTurn,
    /// The command may be meant for the zoo that was visible before a turn began or ended.
    ZooChanged,
    /// The entrant has already played or forfeited.
    TurnPlayed {
        /// The entrant's name.
        name: String,
    },
    /// The payout requires every turn to be over.
    TurnsLeft,
    /// The entrant has not completed a turn.
    RunNotFinished,
    /// The text contains no challenge code prefix.
    NotACode,
    /// The challenge code is truncated or modified, or contains an invalid move.
    CodeDamaged,
    /// The text exceeds the maximum length of a challenge code.
    CodeTooLong {
        /// The maximum length, in bytes.
        max_bytes: i32,
    },
    /// The run was played under other rules, or on a release with a different simulation.
    CodeFromOtherRules,
    /// Replaying the challenge code's moves does not produce its score.
    CodeScoreWrong {
        /// The score in the code.
        claimed: i64,
        /// The score of the replay.
        replayed: i64,
    },
    /// The simulation is behind the clock. Advance it until it has caught up.
    CatchingUp,
    /// The time zone is neither an IANA name nor an offset such as `+02:00`.
    UnknownTimeZone {
        /// The rejected time zone.
        zone: String,
    },
    /// The rules file is invalid.
    InvalidRules {
        /// The line number, from 1, or 0 if the error has no single line.
        line: i32,
        /// The cause, not localized.
        detail: String,
    },
    /// No save exists at the path.
    SaveNotFound {
        /// The file's path.
        path: String,
    },
    /// A new game or an export would overwrite a save.
    SaveExists {
        /// The file's path.
        path: String,
    },
    /// The file is not an isozoo save.
    NotASave,
    /// The save is damaged and has no valid backup. The file is unchanged.
    SaveDamaged {
        /// The cause, not localized.
        detail: String,
    },
    /// The save was written by a later release. The file is unchanged.
    SaveTooNew {
        /// The file's format version.
        found: i32,
        /// The latest supported format version.
        supported: i32,
    },
    /// Another game has since opened the save and acquired write access.
    SaveInUse,
    /// The disk is full. The last save is intact, and play resumes when space is available.
    DiskFull,
    /// Reading or writing the save failed.
    SaveFailed {
        /// The cause, not localized.
        detail: String,
    },
    /// The game has been shut down.
    Closed,
    /// The library panicked. The game has reverted to its last saved state.
    Internal {
        /// The cause, not localized.
        detail: String,
    },
}

impl GameError {
    /// Creates a `NotFound` error, truncating `id`.
    pub(crate) fn not_found(what: Thing, id: impl Display) -> Self {
        Self::NotFound { what, id: truncate_for_error(&id.to_string()) }
    }

    /// Creates a `SaveDamaged` error.
    pub(crate) fn damaged(detail: impl Display) -> Self {
        Self::SaveDamaged { detail: detail.to_string() }
    }
}

/// Returns the first `MAX_QUOTED_CHARS` characters of `text`, so that an error's size is independent of the input's.
pub(crate) fn truncate_for_error(text: &str) -> String {
    text.chars().take(MAX_QUOTED_CHARS).collect()
}

/// Fails with `error` unless `condition` is true.
pub(crate) fn require(condition: bool, error: GameError) -> Result<()> {
    if condition { Ok(()) } else { Err(error) }
}

/// Fails with `OutOfRange`, naming `argument`, unless `range` contains `value`.
pub(crate) fn require_within(argument: &str, value: impl Into<i64>, range: RangeInclusive<i64>) -> Result<()> {
    let value = value.into();
    if range.contains(&value) {
        return Ok(());
    }
    Err(GameError::OutOfRange { argument: argument.into(), value, min: *range.start(), max: *range.end() })
}

/// Fails with `LimitReached` unless `count` is less than `limit`.
pub(crate) fn require_capacity(what: Thing, count: usize, limit: usize) -> Result<()> {
    require(count < limit, GameError::LimitReached { what, limit: limit as i32 })
}
