//! Player commands and their receipts.

use serde::{Deserialize, Serialize};

use super::{
    AppStore, Area, Biome, BotStrength, Challenge, CosmeticSlot, Fixture, Position, PurchaseState, Role, Sex, ShopKind,
    Species, StorePurchase, Team, TemporaryPass, TournamentMode, utc_text,
};

/// One player action. It is atomic: a rejected command changes nothing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, uniffi::Enum)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    /// Builds a level 1 shop on an empty tile.
    BuildShop {
        /// What the shop sells.
        kind: ShopKind,
        /// The tile's column, from 0.
        x: i32,
        /// The tile's row, from 0.
        y: i32,
    },
    /// Raises a shop's level by one.
    UpgradeShop {
        /// The shop's id.
        id: String,
    },
    /// Starts a promotion, which temporarily attracts more visitors to a shop.
    PromoteShop {
        /// The shop's id.
        id: String,
    },
    /// Records that the player opened a shop's sheet.
    OpenShop {
        /// The shop's id.
        id: String,
    },
    /// Sets or removes a shop's skin.
    SetShopSkin {
        /// The shop's id.
        id: String,
        /// The id of an owned skin, or `None` to remove the skin.
        skin: Option<String>,
    },
    /// Builds a path, with bridges over water.
    LayPath {
        /// The waypoints. Each is joined to the next along x, then along y.
        points: Vec<Position>,
    },
    /// Turns the empty tiles of an area into water.
    DigWater {
        /// The affected tiles.
        area: Area,
    },
    /// Changes the biome of an area, excluding its enclosures.
    PaintBiome {
        /// The affected tiles.
        area: Area,
        /// The new biome.
        biome: Biome,
    },
    /// Builds a bench, a bin, toilets or a decoration on an empty tile.
    PlaceFixture {
        /// The fixture to build.
        fixture: Fixture,
        /// The tile's column, from 0.
        x: i32,
        /// The tile's row, from 0.
        y: i32,
    },
    /// Removes a tile's content and refunds part of its cost. An enclosure must be empty.
    Demolish {
        /// The tile's column, from 0.
        x: i32,
        /// The tile's row, from 0.
        y: i32,
    },
    /// Removes an area's paths, water and fixtures. Shops and enclosures remain.
    ClearArea {
        /// The affected tiles.
        area: Area,
    },
    /// Moves a shop, a fixture or an enclosure.
    MoveBuilding {
        /// A tile of the building.
        start: Position,
        /// The new position of the tile at `start`.
        end: Position,
    },
    /// Buys the plot that contains a tile. The plot must be adjacent to an owned plot.
    BuyPlot {
        /// The tile's column, from 0.
        x: i32,
        /// The tile's row, from 0.
        y: i32,
    },
    /// Builds an enclosure on an empty area.
    BuildEnclosure {
        /// The affected tiles.
        area: Area,
        /// The new biome.
        biome: Biome,
    },
    /// Merges two adjacent enclosures that have the same biome.
    MergeEnclosures {
        /// The id of the enclosure that remains.
        first: i32,
        /// The id of the enclosure that is merged into `first`.
        second: i32,
    },
    /// Reverts the last building command and its payment, unless its result has been used.
    Undo,
    /// Repeats the last undone command.
    Redo,
    /// Raises an enclosure's enrichment level by one.
    EnrichEnclosure {
        /// The enclosure's id.
        enclosure: i32,
    },
    /// Refills an enclosure's food immediately, without a keeper.
    FeedEnclosure {
        /// The enclosure's id.
        enclosure: i32,
    },
    /// Cleans an enclosure immediately, without a keeper.
    CleanEnclosure {
        /// The enclosure's id.
        enclosure: i32,
    },
    /// Buys a young adult animal.
    BuyAnimal {
        /// The animal's species.
        species: Species,
        /// The enclosure's id.
        enclosure: i32,
        /// The animal's sex, or `None` for the less numerous one in the enclosure.
        sex: Option<Sex>,
    },
    /// Moves an animal to another enclosure.
    MoveAnimal {
        /// The animal's id.
        animal: i32,
        /// The destination enclosure's id.
        enclosure: i32,
    },
    /// Sets an animal's name.
    NameAnimal {
        /// The animal's id.
        animal: i32,
        /// The name: 1 to `MAX_NAME_CHARS` grapheme clusters on one line. It must not be blank or in use.
        name: String,
    },
    /// Pays an external vet to cure an animal.
    TreatAnimal {
        /// The animal's id.
        animal: i32,
    },
    /// Releases a healthy adult that was born in the zoo, for coins and XP.
    ReleaseAnimal {
        /// The animal's id.
        animal: i32,
    },
    /// Sends an animal to another zoo, and refunds part of its price.
    RehomeAnimal {
        /// The animal's id.
        animal: i32,
    },
    /// Hires an employee, who starts at the gate.
    HireStaff {
        /// The employee's role.
        role: Role,
    },
    /// Dismisses an employee.
    DismissStaff {
        /// The employee's id.
        staff: i32,
    },
    /// Sets the area in which an employee takes jobs.
    SetStaffZone {
        /// The employee's id.
        staff: i32,
        /// The zone, or `None` for the whole zoo.
        area: Option<Area>,
    },
    /// Sets the admission price.
    SetTicketPrice {
        /// The price, in coins.
        price: i32,
    },
    /// Starts a research topic. Only one runs at a time.
    StartResearch {
        /// The topic's id.
        topic: String,
    },
    /// Claims the town's grant for a zoo that has no funds, and has had nothing to visit for a game day.
    ClaimGrant,
    /// Transfers coins from the wallet to the zoo's funds.
    Invest {
        /// The amount, from 1 to `MAX_COINS`.
        coins: i64,
    },
    /// Claims the reward of a completed guide step, daily quest or achievement.
    ClaimGoal {
        /// The goal's id.
        goal: String,
    },
    /// Transfers the dividend from the zoo's funds to the wallet, once per local date.
    DrawDividend,
    /// Claims the VIP coin bonus, once per local date.
    ClaimDailyBonus,
    /// Claims rewards of the seasonal pass.
    ClaimPassTier {
        /// An earned tier, from 1, or `None` for all earned tiers.
        tier: Option<i32>,
    },
    /// Activates an earned temporary pass. Its duration is added to any remaining pass time.
    UseTemporaryPass {
        /// The kind of pass.
        pass: TemporaryPass,
    },
    /// Buys a cosmetic from the boutique permanently, with wallet coins.
    BuyCosmetic {
        /// The cosmetic's id.
        item: String,
    },
    /// Equips an avatar part, a frame or a zoo theme.
    Wear {
        /// The cosmetic's id.
        item: String,
    },
    /// Unequips glasses, a hat, a frame or the theme.
    TakeOff {
        /// The slot to clear.
        slot: CosmeticSlot,
    },
    /// Adds a profile with a starter zoo, which is not simulated until the profile is active.
    AddProfile {
        /// The name: 1 to `MAX_NAME_CHARS` grapheme clusters on one line. It must not be blank or in use.
        name: String,
    },
    /// Changes the active profile.
    SwitchProfile {
        /// The profile's id.
        profile: i32,
    },
    /// Renames the active profile.
    RenameProfile {
        /// The name: 1 to `MAX_NAME_CHARS` grapheme clusters on one line. It must not be blank or in use.
        name: String,
    },
    /// Deletes an inactive profile with its zoo, wallet and cosmetics.
    RemoveProfile {
        /// The profile's id.
        profile: i32,
    },
    /// Reports the state of one purchase. Advance the game first: Google updates are dated by the game's clock.
    StoreUpdate {
        /// The reporting store.
        store: AppStore,
        /// StoreKit's transaction id, or Google Play's purchase token.
        id: String,
        /// The product id.
        product: String,
        /// The purchase's state.
        state: PurchaseState,
        /// When the store signed the statement, in Unix milliseconds. Required for Apple.
        #[serde(default, with = "utc_text")]
        #[uniffi(default)]
        stated_at: Option<i64>,
        /// When the paid period ends, in Unix milliseconds.
        #[serde(default, with = "utc_text")]
        #[uniffi(default)]
        expires_at: Option<i64>,
        /// When the grace period ends, in Unix milliseconds.
        #[serde(default, with = "utc_text")]
        #[uniffi(default)]
        grace_ends_at: Option<i64>,
        /// When the paid period began, in Unix milliseconds. With it, a late report restores the benefits since then.
        #[serde(default, with = "utc_text")]
        #[uniffi(default)]
        period_started_at: Option<i64>,
        /// The length of one paid period, as an ISO 8601 duration such as `P1M`. It determines the end of access if
        /// `expires_at` is absent.
        #[serde(default)]
        #[uniffi(default)]
        billing_period: Option<String>,
    },
    /// Reports all purchases that a store lists. An omitted purchase stops granting access, so never send this after a
    /// failed query. Advance the game first.
    StoreSnapshot {
        /// The reporting store.
        store: AppStore,
        /// The complete list of purchases.
        purchases: Vec<StorePurchase>,
    },
    /// Opens a lobby. The active profile is its host and pays the fee. Only one tournament is open at a time.
    CreateTournament {
        /// How winners are determined.
        mode: TournamentMode,
        /// What turns are scored on.
        challenge: Challenge,
        /// The entry fee, in wallet coins.
        fee: i64,
        /// The arena's seed, or `None` to generate one.
        #[uniffi(default)]
        seed: Option<i64>,
    },
    /// Opens a lobby for the local date's challenge, with its bots.
    CreateDailyChallenge {
        /// The entry fee, in wallet coins.
        fee: i64,
    },
    /// Verifies a challenge code, and opens a lobby for a race against its run, with no fee or rewards.
    AcceptChallenge {
        /// The challenge code, or a message that contains it.
        code: String,
    },
    /// Changes the fee. Host only, and only until another entrant has paid.
    SetEntryFee {
        /// The entry fee, in wallet coins.
        fee: i64,
    },
    /// Enters a profile, and transfers the fee from its wallet to the pool.
    JoinTournament {
        /// The profile's id, or `None` for the active profile.
        profile: Option<i32>,
    },
    /// Enters a bot, which pays no fee and receives no prize. Host only.
    AddBot {
        /// The bot's skill level.
        strength: BotStrength,
    },
    /// Assigns an entrant to a team.
    PickTeam {
        /// The entrant's id.
        entrant: i32,
        /// The new team.
        team: Team,
    },
    /// Removes an entrant and refunds their fee. Host only.
    KickEntrant {
        /// The entrant's id.
        entrant: i32,
    },
    /// Removes a profile from the lobby and refunds its fee. If it is the host, the tournament is canceled.
    LeaveTournament {
        /// The profile's id, or `None` for the active profile.
        profile: Option<i32>,
    },
    /// Closes the lobby and refunds every fee. Host only.
    CancelTournament,
    /// Starts the tournament, after which leaving gives no refund. Host only.
    StartTournament,
    /// Starts the next human entrant's turn. Until it ends, zoo commands and queries apply to the arena.
    BeginTurn,
    /// Simulates the rest of the turn immediately, with no further moves.
    FinishTurn,
    /// Forfeits the tournament. The entrant loses, and their prize goes to the house.
    GiveUp {
        /// The profile's id, or `None` for the entrant whose turn it is.
        profile: Option<i32>,
    },
    /// Pays out after the last turn. The game does this automatically, and retries on each advance after a failure.
    SettleTournament,
}

/// The result of a performed command, or the predicted result of a checked one.
#[derive(Debug, Clone, Default, PartialEq, Serialize, uniffi::Record)]
pub struct Receipt {
    /// Coins paid.
    pub cost: i64,
    /// Coins refunded.
    pub refund: i64,
    /// Coins granted as a reward.
    pub coins: i64,
    /// The id of the shop that was built or changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// The new level of a shop or of an enclosure's enrichment.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<i32>,
    /// The id of the enclosure that was built or merged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub enclosure: Option<i32>,
    /// The id of the animal that was bought.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub animal: Option<i32>,
    /// The id of the employee who was hired.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub staff: Option<i32>,
    /// The id of the tournament that was created.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament: Option<i32>,
    /// The id of the entrant who joined, began a turn or forfeited.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entrant: Option<i32>,
    /// The id of the profile that was added.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile: Option<i32>,
    /// The ids of the purchases that are now on disk, which the app may acknowledge or finish.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub acknowledge: Vec<String>,
}
