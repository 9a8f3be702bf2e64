//! Creates games in the states that the sheet tests inspect.

use isozoo::*;

use super::{AppDriver, DAY_MS, GAME_DAY_MS, MINUTE_MS, SECOND_MS, TestGame};

/// The progress value of a finished task.
const PERMILLE_COMPLETE: i32 = 1000;
/// The tile of one of the starter zoo's benches.
pub const STARTER_BENCH_POSITION: Position = Position { x: 68, y: 121 };

/// Creates a starter zoo with ample funds. Each `key = value` line of `rule_overrides` replaces the first line of the
/// default rules that has the same key.
pub fn create_funded_game(rule_overrides: &[&str]) -> TestGame {
    let mut rules = DEFAULT_RULES.to_owned();
    for line in rule_overrides {
        rules = replace_rule_line(&rules, line);
    }
    let setup = NewGame { coins: Some(20_000), wallet: Some(3000), ..NewGame::new(7, "Ada") };
    TestGame::create_in_memory(setup, Some(rules))
}

fn replace_rule_line(rules: &str, new_line: &str) -> String {
    let (key, _) = new_line.split_once(" = ").unwrap();
    let Some((preceding_lines, remainder)) = rules.split_once(&format!("\n{key} = ")) else {
        panic!("the rules have no key `{key}`");
    };
    let (_, following_lines) = remainder.split_once('\n').unwrap();
    format!("{preceding_lines}\n{new_line}\n{following_lines}")
}

/// Reports an active VIP subscription that expires `duration_ms` from now.
pub fn activate_vip(game: &TestGame, duration_ms: i64) {
    game.expect_success(Command::StoreUpdate {
        store: AppStore::Apple,
        id: "1".to_owned(),
        product: VIP_PRODUCT.to_owned(),
        state: PurchaseState::Active,
        stated_at: Some(game.now_ms),
        expires_at: Some(game.now_ms + duration_ms),
        grace_ends_at: None,
        period_started_at: None,
        billing_period: None,
    });
}

pub fn get_first_shop_id(game: &TestGame) -> String {
    game.shops().unwrap().remove(0).id
}

/// Opens the unmodified starter zoo.
pub fn create_starter_app() -> AppDriver {
    AppDriver::new(TestGame::create_starter(7))
}

/// Opens a zoo at 13:00 on day 4, with newborn animals, a VIP owner, a second profile and unclaimed rewards.
pub fn create_thriving_zoo() -> AppDriver {
    let mut game = create_funded_game(&["breeding_per_mille = 1000", "adult_days = 0", "xp = { sales = 200 }"]);
    game.build_enclosure(Area::new(54, 114, 58, 118), Biome::Meadow);
    game.expect_success(Command::AddProfile { name: "Bo".to_owned() });
    game.expect_success(Command::BuyCosmetic { item: "meadow".to_owned() });
    game.expect_success(Command::Wear { item: "glasses_round".to_owned() });
    let shop_id = get_first_shop_id(&game);
    game.expect_success(Command::SetShopSkin { id: shop_id, skin: Some("meadow".to_owned()) });
    activate_vip(&game, 30 * DAY_MS);
    while game.get_stat(Stat::Births) == 0 || !has_earned_temporary_pass(&game) {
        game.advance_by(GAME_DAY_MS);
    }
    game.advance_by(5 * MINUTE_MS);
    let tiers = game.seasonal_pass().unwrap().tiers;
    let temporary_pass_tier = tiers.iter().find(|tier| tier.temporary_pass.is_some());
    game.expect_success(Command::ClaimPassTier { tier: temporary_pass_tier.map(|tier| tier.tier) });
    let mut app = AppDriver::new(game);
    set_monthly_offer(&app);
    app.run_frame(0);
    app
}

fn has_earned_temporary_pass(game: &TestGame) -> bool {
    let tiers = game.seasonal_pass().unwrap().tiers;
    tiers.iter().any(|tier| tier.earned && tier.temporary_pass.is_some())
}

fn set_monthly_offer(app: &AppDriver) {
    let offer = StoreOffer { price: "€2.99".to_owned(), period: BillingPeriod::Month };
    app.screen.set_offer(Some(offer)).unwrap();
}

/// Creates a starter zoo on disk whose newest backup has its current balances.
pub fn create_backed_up_game() -> TestGame {
    let mut game = TestGame::create_on_disk(NewGame::new(7, "Ada"), None);
    game.reopen_save();
    game.expect_success(Command::Invest { coins: 30 });
    game.reopen_save();
    game
}

/// Opens `create_backed_up_game` after its save was overwritten, so that a backup is recovered.
pub fn create_recovered_app() -> AppDriver {
    let mut game = create_backed_up_game();
    game.shut_down().unwrap();
    std::fs::write(game.get_save_path(), "not a database").unwrap();
    game.simulate_crash();
    AppDriver::new(game)
}

/// Opens a zoo with no keeper, ill animals, an unreachable shop, and both an undo and a redo available.
pub fn create_neglected_zoo() -> AppDriver {
    let mut game = create_funded_game(&["illness_per_mille = 1000", "neglect_illness_per_mille = 1000"]);
    let keeper_id = game.staff().unwrap()[0].id;
    game.expect_success(Command::DismissStaff { staff: keeper_id });
    game.build_shop(ShopKind::Gifts, 68, 124);
    game.advance_by(3 * GAME_DAY_MS + 2 * MINUTE_MS);
    game.place_fixture(Fixture::Bench, 65, 123);
    game.place_fixture(Fixture::Bench, 65, 124);
    game.expect_success(Command::Undo);
    AppDriver::new(game)
}

/// Opens a zoo with no shops and no animals, which has qualified for the town's grant.
pub fn create_grant_eligible_zoo() -> AppDriver {
    let mut game = create_funded_game(&["grant = 50000"]);
    for shop in game.shops().unwrap() {
        game.expect_success(Command::Demolish { x: shop.position.x, y: shop.position.y });
    }
    for animal in game.animals().unwrap() {
        game.expect_success(Command::RehomeAnimal { animal: animal.id });
    }
    game.advance_by(crate::support::GAME_DAY_MS);
    AppDriver::new(game)
}

/// Opens a zoo in spring that wears the winter pass's theme. VIP expires in `vip_remaining_ms`, which may be negative.
pub fn create_zoo_with_past_season_theme(vip_remaining_ms: i64) -> AppDriver {
    const TIME_UNTIL_SPRING_MS: i64 = 100 * DAY_MS;
    let mut game = create_funded_game(&["xp = { sales = 5000 }", "awake_hours = 1"]);
    game.advance_by(10 * MINUTE_MS);
    game.expect_success(Command::ClaimPassTier { tier: None });
    game.expect_success(Command::Wear { item: "frost_festival".to_owned() });
    activate_vip(&game, TIME_UNTIL_SPRING_MS + vip_remaining_ms);
    game.advance_by(TIME_UNTIL_SPRING_MS);
    let app = AppDriver::new(game);
    set_monthly_offer(&app);
    app
}

/// Opens a team lobby with the VIP host Ada, the profile Bo and one bot. The profile Cy has not joined.
pub fn create_tournament_lobby() -> AppDriver {
    let game = TestGame::create_starter(7);
    activate_vip(&game, 30 * DAY_MS);
    for name in ["Bo", "Cy"] {
        game.expect_success(Command::AddProfile { name: name.to_owned() });
    }
    game.expect_success(Command::CreateTournament {
        mode: TournamentMode::Teams,
        challenge: Challenge::Takings,
        fee: 50,
        seed: Some(3),
    });
    game.expect_success(Command::JoinTournament { profile: Some(2) });
    game.expect_success(Command::AddBot { strength: BotStrength::Novice });
    AppDriver::new(game)
}

/// Starts the tournament of `create_tournament_lobby` and completes the bot's turn.
pub fn create_started_tournament() -> AppDriver {
    let mut app = create_tournament_lobby();
    app.game.expect_success(Command::StartTournament);
    app.wait_until(0, |app| app.game.tournament().unwrap().unwrap().bots_permille == PERMILLE_COMPLETE);
    app
}

/// Continues `create_started_tournament` to 30 seconds into Ada's turn.
pub fn create_active_turn() -> AppDriver {
    let mut app = create_started_tournament();
    app.game.expect_success(Command::BeginTurn);
    for _ in 0..6 {
        app.run_frame(5 * SECOND_MS);
    }
    app
}

/// Plays every turn of `create_tournament_lobby`, the bot's last. No frame has run since, so the pool is unpaid.
pub fn create_unsettled_tournament() -> AppDriver {
    let app = create_tournament_lobby();
    app.game.expect_success(Command::StartTournament);
    app.game.expect_success(Command::BeginTurn);
    // A win is rewarded only if the winner's own moves raise the score.
    app.game.expect_success(Command::UpgradeShop { id: get_first_shop_id(&app.game) });
    for command in [Command::FinishTurn, Command::BeginTurn, Command::FinishTurn] {
        app.game.expect_success(command);
    }
    while app.game.run_bots().unwrap() < PERMILLE_COMPLETE {}
    app
}

/// Runs one frame after `create_unsettled_tournament`, which pays the pool and opens the results sheet.
pub fn create_finished_tournament() -> AppDriver {
    let mut app = create_unsettled_tournament();
    app.run_frame(0);
    app
}
