//! The parsed and validated rules file. `assets/rules.toml` documents each key.

mod membership;
mod progress;
mod saved;
mod section;
mod simulation;
mod species;
mod tournaments;

use std::sync::Arc;

use enum_map::EnumMap;
use once_cell::sync::{Lazy, OnceCell};

use membership::{Boutique, DividendRules, PassRules, VipRules};
pub(crate) use membership::{Prize, SeasonRules};
use progress::{CoinRules, ProgressRules, TimeRules};
pub(crate) use progress::{GoalRules, Perk, TopicRules};
pub(crate) use section::InclusiveRange;
use section::define_section;
pub(crate) use simulation::{
    AnimalRules, AttendanceRules, ModifierRules, MoodRules, PromotionRules, RatingRules, ShopLevelRules, ShopRules,
    SpeciesRules, StaffRules, VisitorRules, WelfareRules,
};
use simulation::{EnclosureRules, FixtureRules, LandRules};
use species::SpeciesTable;
use tournaments::TournamentRules;
pub(crate) use tournaments::{BotRules, ChallengeRules};

use crate::model::{CosmeticSlot, Fixture, GameError, Result, Species, require_within};

/// The text of the rules file that is embedded in the library.
pub const DEFAULT_RULES: &str = include_str!("../../assets/rules.toml");

/// The maximum size of a rules file, in bytes.
pub const MAX_RULES_BYTES: i64 = 256 * 1024;

/// The line number of an `InvalidRules` error that has no single line.
const UNKNOWN_LINE: i32 = 0;

/// The arena digest of `Rules::fallback`.
const FALLBACK_ARENA_DIGEST: u32 = 0;

static EMBEDDED_RULES: Lazy<Arc<Rules>> = Lazy::new(|| Arc::new(Rules::parse_embedded()));

define_section! {
    /// All sections of a rules file.
    Rules {
        /// The source text, which a save stores.
        #[serde(skip)]
        text: String,
        #[serde(skip)]
        cached_arena_digest: OnceCell<u32>,
        time: TimeRules,
        coins: CoinRules,
        land: LandRules,
        fixtures: EnumMap<Fixture, FixtureRules>,
        shops: ShopRules,
        attendance: AttendanceRules,
        visitors: VisitorRules,
        mood: MoodRules,
        rating: RatingRules,
        enclosures: EnclosureRules,
        welfare: WelfareRules,
        animals: AnimalRules,
        species: SpeciesTable,
        staff: StaffRules,
        research: Vec<TopicRules>,
        progress: ProgressRules,
        tournaments: TournamentRules,
        dividend: DividendRules,
        vip: VipRules,
        pass: PassRules,
        boutique: Boutique,
    }
}

impl Rules {
    /// Returns the rules of `DEFAULT_RULES`.
    pub fn embedded() -> Arc<Self> {
        Arc::clone(&EMBEDDED_RULES)
    }

    /// Returns the substitute for saved rules that no longer parse: the embedded values, with a distinct arena digest.
    fn fallback() -> Arc<Self> {
        Arc::new(Self { cached_arena_digest: OnceCell::with_value(FALLBACK_ARENA_DIGEST), ..Self::parse_embedded() })
    }

    /// Returns the rules in `text`.
    ///
    /// Fails with `OutOfRange` if `text` exceeds `MAX_RULES_BYTES`, and with `InvalidRules` if it is invalid.
    pub fn load(text: &str) -> Result<Arc<Self>> {
        if text == DEFAULT_RULES {
            return Ok(Self::embedded());
        }
        Self::parse(text).map(Arc::new)
    }

    fn parse_embedded() -> Self {
        Self::parse(DEFAULT_RULES).expect("assets/rules.toml is valid")
    }

    fn parse(text: &str) -> Result<Self> {
        require_within("rules bytes", text.len() as i64, 0..=MAX_RULES_BYTES)?;
        let rules: Self = toml::from_str(text).map_err(|error: toml::de::Error| {
            let byte_offset = error.span().map(|span| span.start);
            build_rules_error(text, byte_offset, error.message())
        })?;
        if let Some(id) = rules.find_duplicate_id() {
            let byte_offset = text.rfind(&format!("\"{id}\""));
            return Err(build_rules_error(text, byte_offset, &format!("the id `{id}` is used twice")));
        }
        if rules.pass.rotation.is_empty() {
            let byte_offset = text.find("rotation =");
            return Err(build_rules_error(text, byte_offset, "`pass.rotation` is empty, expected at least one pass"));
        }
        Ok(Self { text: text.to_owned(), ..rules })
    }

    /// Returns the species that these rules list, in enum order. The list is never empty.
    pub fn species_list(&self) -> &[Species] {
        self.species.listed_species()
    }

    /// Iterates over the id and slot of each cosmetic: the boutique's, then the seasonal passes'.
    pub fn iter_cosmetics(&self) -> impl Iterator<Item = (&str, CosmeticSlot)> {
        let boutique_cosmetics = self.boutique.iter().map(|(id, cosmetic)| (id.as_str(), cosmetic.slot));
        let pass_cosmetics = self.pass.rotation.iter().flat_map(SeasonRules::iter_cosmetics);
        boutique_cosmetics.chain(pass_cosmetics)
    }

    /// Returns whether these rules list `cosmetic_id` for `slot`. A save can hold ids that they do not list.
    pub fn has_cosmetic(&self, cosmetic_id: &str, slot: CosmeticSlot) -> bool {
        self.iter_cosmetics().any(|cosmetic| cosmetic == (cosmetic_id, slot))
    }

    /// Returns an id that occurs twice among the goals, research topics and cosmetics, which share one namespace.
    fn find_duplicate_id(&self) -> Option<&str> {
        let goal_lists = [&self.progress.guide, &self.progress.quests, &self.progress.achievements];
        let mut ids: Vec<&str> = goal_lists.into_iter().flatten().map(|goal| goal.id.as_str()).collect();
        ids.extend(self.research.iter().map(|topic| topic.id.as_str()));
        ids.extend(self.iter_cosmetics().map(|(id, _)| id));
        ids.sort_unstable();
        ids.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0])
    }
}

/// Two sets of rules are equal if they have the same text, unless only one of them is `Rules::fallback`.
impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text && self.arena_digest() == other.arena_digest()
    }
}

impl Eq for Rules {}

/// Returns an `InvalidRules` error for the line of `text` that contains `byte_offset`.
fn build_rules_error(text: &str, byte_offset: Option<usize>, detail: &str) -> GameError {
    let line = byte_offset.map_or(UNKNOWN_LINE, |byte_offset| {
        let newline_count = text.bytes().take(byte_offset).filter(|&byte| byte == b'\n').count();
        newline_count as i32 + 1
    });
    GameError::InvalidRules { line, detail: detail.to_owned() }
}
