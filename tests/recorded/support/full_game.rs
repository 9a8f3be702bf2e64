//! The scripted game from which `RECORD=save` records a save.

use isozoo::*;

use super::{DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS, START_TIME_MS, TestGame, create_path_command};

/// Creates a game on disk that uses every persisted feature. A tournament turn is in progress, and the journal has one
/// entry after the last checkpoint.
pub fn create_game_with_all_features() -> TestGame {
    let setup = NewGame { coins: Some(2_000_000), wallet: Some(20_000), ..NewGame::new(4, "Ada") };
    let mut game = TestGame::create_on_disk(setup, None);
    add_past_tournaments(&mut game);
    game.expect_success(Command::Invest { coins: 100 });
    add_plot_with_bridge(&game);
    for &role in Role::ALL {
        game.hire_staff(role);
    }
    game.expect_success(Command::AddProfile { name: "Rival 🦒".to_owned() });
    earn_temporary_pass_and_research(&mut game);
    game.advance_to_midday();
    add_membership(&game);
    add_shop_and_cosmetics(&game);
    add_enclosure_and_fixtures(&game);
    begin_second_tournament_turn(&game);
    game.advance_by(10 * SECOND_MS);
    game.hire_staff(Role::Guide);
    game.reopen_save();
    game.hire_staff(Role::Clerk);
    game
}

/// Adds a finished daily challenge and a canceled tournament.
fn add_past_tournaments(game: &mut TestGame) {
    game.expect_success(Command::CreateDailyChallenge { fee: 50 });
    for command in [Command::StartTournament, Command::BeginTurn, Command::FinishTurn] {
        game.expect_success(command);
    }
    game.advance_by(0);
    let code = game.challenge_code(1, 1).unwrap();
    game.expect_success(Command::AcceptChallenge { code });
    game.expect_success(Command::CancelTournament);
}

fn add_plot_with_bridge(game: &TestGame) {
    let Position { x, y } = game.land().unwrap().for_sale[0].start;
    game.expect_success(Command::BuyPlot { x, y });
    game.expect_success(Command::DigWater { area: Area::new(x, y, x + 1, y + 1) });
    game.expect_success(create_path_command(&[(x, y), (x + 3, y)]));
}

fn earn_temporary_pass_and_research(game: &mut TestGame) {
    const TIMEOUT_DAYS: i64 = 170;
    while game.membership().unwrap().day_passes == 0 || game.get_stat(Stat::Researched) == 0 {
        game.advance_by(12 * HOUR_MS + 5 * MINUTE_MS);
        let goals = game.progress().unwrap().goals;
        let topics = game.research().unwrap();
        // Each of these commands fails unless its precondition is met.
        for goal in goals {
            let _ = game.perform(Command::ClaimGoal { goal: goal.id });
        }
        for topic in topics {
            let _ = game.perform(Command::StartResearch { topic: topic.id });
        }
        let _ = game.perform(Command::ClaimPassTier { tier: None });
        let elapsed_days = (game.now_ms - START_TIME_MS) / DAY_MS;
        assert!(elapsed_days < TIMEOUT_DAYS, "no day pass or no completed research within {TIMEOUT_DAYS} days");
    }
}

/// Activates a temporary pass, records a purchase in each store, and claims the daily rewards.
fn add_membership(game: &TestGame) {
    game.expect_success(Command::UseTemporaryPass { pass: TemporaryPass::ALL[0] });
    for (store, state) in [(AppStore::Apple, PurchaseState::Expired), (AppStore::Google, PurchaseState::Active)] {
        let purchase = StorePurchase {
            id: "fixture".to_owned(),
            product: VIP_PRODUCT.to_owned(),
            state,
            stated_at: Some(game.now_ms),
            expires_at: None,
            grace_ends_at: None,
            period_started_at: None,
            billing_period: None,
        };
        game.expect_success(Command::StoreSnapshot { store, purchases: vec![purchase] });
    }
    game.expect_success(Command::ClaimDailyBonus);
    game.expect_success(Command::DrawDividend);
}

fn add_shop_and_cosmetics(game: &TestGame) {
    let shop_receipt = build_at_first_valid_position(game, |x, y| Command::BuildShop { kind: ShopKind::Gifts, x, y });
    let shop_id = shop_receipt.id.unwrap();
    apply_to_first_valid_cosmetic(game, CosmeticSlot::ShopSkin, |item| Command::BuyCosmetic { item });
    let create_skin_command = |skin| Command::SetShopSkin { id: shop_id.clone(), skin: Some(skin) };
    apply_to_first_valid_cosmetic(game, CosmeticSlot::ShopSkin, create_skin_command);
    apply_to_first_valid_cosmetic(game, CosmeticSlot::Theme, |item| Command::Wear { item });
    game.expect_success(Command::UpgradeShop { id: shop_id.clone() });
    game.expect_success(Command::PromoteShop { id: shop_id });
}

/// Also sets a staff zone, and leaves one command on the redo stack.
fn add_enclosure_and_fixtures(game: &TestGame) {
    let create_enclosure_command =
        |x, y| Command::BuildEnclosure { area: Area::new(x, y, x + 3, y + 3), biome: Biome::Meadow };
    let enclosure = build_at_first_valid_position(game, create_enclosure_command).enclosure.unwrap();
    let animal = game.buy_animals(Species::Rabbit, enclosure, 2)[0];
    game.expect_success(Command::NameAnimal { animal, name: "Noisette".to_owned() });
    let cleaner = game.hire_staff(Role::Cleaner);
    game.expect_success(Command::SetStaffZone { staff: cleaner, area: Some(Area::new(60, 115, 70, 127)) });
    for fixture in [Fixture::Bench, Fixture::Bin] {
        build_at_first_valid_position(game, |x, y| Command::PlaceFixture { fixture, x, y });
    }
    game.expect_success(Command::Undo);
}

/// Starts a tournament with both profiles and a bot, and plays it up to the start of the second turn.
fn begin_second_tournament_turn(game: &TestGame) {
    game.expect_success(Command::CreateTournament {
        mode: TournamentMode::FreeForAll,
        challenge: Challenge::Takings,
        fee: 50,
        seed: Some(i64::MAX),
    });
    let second_profile = game.profiles().unwrap().last().map(|profile| profile.id);
    game.expect_success(Command::JoinTournament { profile: second_profile });
    game.expect_success(Command::AddBot { strength: BotStrength::Novice });
    for command in [Command::StartTournament, Command::BeginTurn, Command::FinishTurn, Command::BeginTurn] {
        game.expect_success(command);
    }
}

/// Performs `create_command(x, y)` for each tile around the starter zoo until one succeeds, and returns its receipt.
#[track_caller]
fn build_at_first_valid_position(game: &TestGame, create_command: impl Fn(i32, i32) -> Command) -> Receipt {
    for x in 50..80 {
        for y in 100..127 {
            if let Ok(receipt) = game.perform(create_command(x, y)) {
                return receipt;
            }
        }
    }
    panic!("the command failed at every position");
}

/// Performs `create_command(id)` for each cosmetic in `slot` until one succeeds.
#[track_caller]
fn apply_to_first_valid_cosmetic(game: &TestGame, slot: CosmeticSlot, create_command: impl Fn(String) -> Command) {
    for cosmetic in game.cosmetics().unwrap() {
        if cosmetic.slot == slot && game.perform(create_command(cosmetic.id)).is_ok() {
            return;
        }
    }
    panic!("the command failed for every cosmetic in slot {slot:?}");
}
