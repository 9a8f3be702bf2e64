//! The core of a mobile zoo tycoon: a deterministic simulation, its ledgers and its SQLite save.
//!
//! One [`Game`] takes the time and the player's [`Command`]s, and returns [`Event`]s and records. The same API
//! is exported to Kotlin and Swift.
//!
//! ```
//! use isozoo::{Command, Game, Moment, NewGame, ShopKind};
//!
//! let start = 1_800_000_000_000;
//! let game = Game::create(None, NewGame::new(7, "Ada"), Moment::utc(start), None)?;
//! let built = game.perform(Command::BuildShop { kind: ShopKind::Gifts, x: 65, y: 123 })?;
//! game.advance(Moment::utc(start + 3_600_000))?;
//! assert!(game.shop(built.id.unwrap())?.stats.revenue_total > 0);
//! # Ok::<(), isozoo::GameError>(())
//! ```

mod account;
mod codec;
mod ffi;
mod game;
#[cfg(test)]
mod layering_tests;
mod ledger;
mod localization;
mod model;
mod query;
mod rules;
mod save;
mod scene;
mod session;
mod tournament;
mod ui;
mod zoo;

pub use account::{CosmeticState, GoalKind};
pub use ffi::{
    Forecast, Game, Screen, Stage, adjust_name_color, atlas_size, atlas_sprite, atlas_sprites, check_rules, check_save,
    choose_language, compute_screen_layout, darken_color, draw_frame, draw_ground, draw_still, find_system_language,
    format_badge, get_app_constants, get_brand_palette, get_launch_outcome, get_restore_message, get_theme_palette,
    list_refusals, max_save_bytes, needs_input_guard, payout, record_log, save_exists, select_audio, set_aside_save,
    take_log, truncate_field_text, vip_product, vip_status_from_json, vip_status_to_json,
};
pub use game::{AwayReport, MAX_PROFILES, Moment, NewGame};
pub use ledger::{EntryKind, LOG_TARGET, LedgerAccount};
pub use model::{
    AppStore, Area, Biome, BotStrength, Cause, Challenge, Climate, Coat, Command, CosmeticSlot, Diet, Event, Explained,
    Fixture, GameError, LATEST_MS, Language, League, MAX_COINS, MAX_NAME_CHARS, Modifier, Need, Position, Product,
    PurchaseState, Rarity, Receipt, Result, Role, Season, Severity, Sex, Share, ShopId, ShopKind, Species, Stat,
    StorePurchase, Team, TemporaryPass, Thing, ThoughtKind, TournamentMode, TournamentOutcome, TournamentStage,
    TurnStage, VIP_PRODUCT, Weather,
};
pub use query::{
    ActiveModifier, Activity, AlbumPage, AnimalFigures, ArenaFigures, Book, CareerFigures, ChallengeFigures,
    CosmeticFigures, DailyChallenge, Duty, EnclosureFigures, EntrantFigures, EntrantStanding, GoalFigures, HeatCell,
    HeatLayer, History, HistoryEntry, KindTotal, LandFigures, LeagueFigures, MembershipFigures, Occupant, PassFigures,
    PoolAccounts, ProfileFigures, ProgressFigures, Prospect, ProvenRun, Ranking, Rival, ShopFigures, ShopState,
    ShopStats, SpeciesFacts, StaffFigures, Status, TeamFigures, Thought, TierFigures, TileFigures, TopicFigures,
    TopicState, TournamentFigures, TournamentOptions, TurnFigures, VipBenefits, VipStatus, VisitorFigures, Workload,
};
pub use rules::{DEFAULT_RULES, MAX_RULES_BYTES};
pub use save::{BackupKind, MAX_SAVE_BYTES, PathKind, SaveBackup, SaveReport, classify_path};
// For the fault injection tests.
#[doc(hidden)]
pub use save::{FileOperation, set_file_hook};
pub use scene::{
    AtlasSize, AtlasSprite, Cue, DrawList, FRAME_HEADER_BYTES, FRAME_SPRITE_BYTES, FRAME_VERSION, FrameChunk,
    FrameHeader, FrameLabel, FrameSprite, Ghost, Haptic, MapObject, Music, Picked, SceneLabel, ScreenPoint, Tool,
};
pub use session::{Advance, ForecastProgress, LogLevel};
pub use tournament::{MAX_CODE_BYTES, MAX_ENTRANTS, MAX_MOVES, Payout};
pub use ui::host::{
    AppConstants, AppText, Appearance, AudioMix, BrandPalette, ButtonPalette, DialRange, LaunchOutcome, ScreenLayout,
    ThemePalette, ToneColors,
};
pub use ui::{
    Action, AimStep, Artwork, Badges, BillingPeriod, Block, BuildTab, ChartBar, Control, Emphasis, Figure, HostRequest,
    Hud, InputId, InputValue, NameTag, Notice, ObjectTab, PlayerSettings, PriceTag, Reminder, ReminderKind,
    ScreenChanges, SettingSwitch, Sheet, SheetHeight, SheetId, SheetItem, SheetStyle, Shelf, StoreOffer, Tone,
};
pub use zoo::MapKind;
pub use zoo::animals::Traits;
pub use zoo::insight::{Advice, Estimate, ForecastResult, Problem};
pub use zoo::shops::Sale;

uniffi::setup_scaffolding!();
