//! The FFI boundary: any argument that Kotlin or Swift can pass results in a value or a typed error, never a panic.

use std::fmt::Debug;

use isozoo::*;
use serde_json::{Value, json};

use crate::support::*;

const EDGE_I32S: [i32; 8] = [0, -1, 1, 64, 128, 65_536, i32::MAX, i32::MIN];
const EDGE_I64S: [i64; 8] = [0, -1, 1, MAX_COINS, LATEST_MS, LATEST_MS + 1, i64::MAX, i64::MIN];
const EDGE_F32S: [f32; 10] = [0.0, -1.0, 1.0, 300.0, 1e-38, 1e9, f32::MAX, f32::MIN, f32::INFINITY, f32::NAN];
const SHORT_EDGE_STRINGS: [&str; 8] =
    ["", " ", "\0", "🦒👩‍👩‍👧", "'); DROP TABLE world; --", "\"{ $x }\" %s", "ZOO1.é", "\u{202e}a\n"];
const LONG_STRING_CHARS: usize = 100_000;

/// Panics if `result` is an error that no argument may cause. The message shows the start of `arguments`.
#[track_caller]
fn assert_no_internal_error<T>(result: Result<T>, arguments: impl Debug) {
    if let Err(error @ (GameError::Internal { .. } | GameError::Closed | GameError::SaveDamaged { .. })) = result {
        panic!("{error} {:.300}", format!("{arguments:?}"));
    }
}

impl CommandGenerator {
    fn generate_edge_position(&mut self) -> Position {
        Position::new(self.choose_item(&EDGE_I32S), self.choose_item(&EDGE_I32S))
    }

    fn generate_edge_area(&mut self) -> Area {
        Area { start: self.generate_edge_position(), end: self.generate_edge_position() }
    }

    fn generate_edge_string(&mut self) -> String {
        let mut strings = SHORT_EDGE_STRINGS.map(str::to_owned).to_vec();
        strings.push("é".repeat(LONG_STRING_CHARS));
        strings.push(" ".repeat(LONG_STRING_CHARS) + "Bo");
        self.try_choose_item(&strings).unwrap()
    }

    fn generate_edge_moment(&mut self) -> Moment {
        let zone = if self.sample_below(4) == 0 {
            self.generate_edge_string()
        } else {
            self.choose_item(&["UTC", "+25:59", "-25:59"]).to_owned()
        };
        let uptime_options = [None, Some(self.choose_item(&EDGE_I64S))];
        let boot_options = [None, Some(self.generate_edge_string())];
        let uptime_ms = self.choose_item(&uptime_options);
        let boot = self.try_choose_item(&boot_options).unwrap();
        Moment { wall_ms: self.choose_item(&EDGE_I64S), zone, uptime_ms, boot, utc_offset_seconds: None }
    }

    /// Replaces each leaf of `value` by an edge value, with a probability of one half.
    fn mutate_json_leaves(&mut self, value: &mut Value) {
        match value {
            Value::Object(fields) => {
                for field in fields.values_mut() {
                    self.mutate_json_leaves(field);
                }
            }
            Value::Array(items) => {
                for item in items {
                    self.mutate_json_leaves(item);
                }
            }
            _ if self.sample_below(2) == 0 => {}
            Value::String(text) => *text = self.generate_edge_string(),
            _ if self.sample_below(2) == 0 => *value = self.choose_item(&EDGE_I32S).into(),
            _ => *value = self.choose_item(&EDGE_I64S).into(),
        }
    }

    fn generate_edge_store_snapshot(&mut self) -> Command {
        let purchase = StorePurchase {
            product: self.choose_item(&[VIP_PRODUCT, "coffee"]).to_owned(),
            stated_at: Some(self.choose_item(&EDGE_I64S)),
            expires_at: Some(self.choose_item(&EDGE_I64S)),
            grace_ends_at: Some(self.choose_item(&EDGE_I64S)),
            period_started_at: None,
            billing_period: None,
            id: self.generate_edge_string(),
            state: self.choose_item(PurchaseState::ALL),
        };
        Command::StoreSnapshot { store: self.choose_item(AppStore::ALL), purchases: vec![purchase] }
    }

    /// Returns a plausible command for `game` in which some arguments are edge values.
    fn generate_edge_command(&mut self, game: &TestGame) -> Command {
        if self.sample_below(15) == 0 {
            return self.generate_edge_store_snapshot();
        }
        let original = json!(self.generate_any_command(game, game.now_ms));
        loop {
            let mut mutated = original.clone();
            self.mutate_json_leaves(&mut mutated);
            mutated["do"] = original["do"].clone();
            if let Ok(command) = serde_json::from_value(mutated) {
                return command;
            }
        }
    }
}

#[test]
fn commands_with_edge_arguments_succeed_or_fail_with_a_typed_error() {
    let mut game = create_played_game(5);
    let mut generator = CommandGenerator::new(read_env_number("SEED", 1));
    let screen = create_french_screen(&game.handle);
    for _ in 0..3000 {
        game.advance_by(generator.sample_below(300).into());
        let command = generator.generate_edge_command(&game);
        for sheet in [SheetId::Confirm { command: command.clone() }, SheetId::Forecast { command: command.clone() }] {
            let result = screen.press(Action::Swap { sheet }, None).and_then(|()| screen.sheet());
            assert_no_internal_error(result, &command);
        }
        assert_no_internal_error(game.perform(command.clone()), &command);
    }
    render_map_and_sheets(&game.handle, 2).unwrap();
    finish_bot_turns(&game);
    let expected_state = capture_full_state(&game);
    game.reopen_save();
    assert_eq!(capture_full_state(&game), expected_state);
    assert_eq!(game.audit(), Ok(()));
}

#[test]
fn oversized_command_is_rejected_before_it_is_journaled() {
    let game = create_starter_on_disk();
    let purchase = StorePurchase {
        id: "x".repeat(9 * MIB),
        product: "coffee".to_owned(),
        state: PurchaseState::Active,
        stated_at: None,
        expires_at: None,
        grace_ends_at: None,
        period_started_at: None,
        billing_period: None,
    };
    for command in [
        Command::RenameProfile { name: " ".repeat(9 * MIB) + "Bo" },
        Command::LayPath { points: vec![Position::new(65, 123); MIB] },
        Command::StoreSnapshot { store: AppStore::Google, purchases: vec![purchase] },
    ] {
        assert!(matches!(game.expect_error(command), GameError::InvalidName { .. } | GameError::OutOfRange { .. }));
    }
    assert_eq!(check_save(game.get_save_path()).unwrap().journal_marks, 0);
}

#[test]
fn queries_with_edge_arguments_succeed_or_fail_with_a_typed_error() {
    let game = create_played_game(5);
    let mut generator = CommandGenerator::new(1);
    for _ in 0..300 {
        let first_i32 = generator.choose_item(&EDGE_I32S);
        let second_i32 = generator.choose_item(&EDGE_I32S);
        let edge_i64 = generator.choose_item(&EDGE_I64S);
        let area = generator.generate_edge_area();
        let text = generator.generate_edge_string();
        let sale = json!({"level": first_i32, "product": "plush", "season": "winter", "weather": "mild"});
        for result in [
            game.shop(text.clone()).map(drop),
            game.enclosure(first_i32).map(drop),
            game.animal(first_i32).map(drop),
            game.visitor(edge_i64).map(drop),
            game.visitors(Some(area)).map(drop),
            game.tiles(area).map(drop),
            game.sale_value(serde_json::from_value(sale).unwrap()).map(drop),
            game.past_tournaments(Some(first_i32)).map(drop),
            game.wallet_history(first_i32).map(drop),
            game.challenge_code(first_i32, second_i32).map(drop),
            game.verify_code(text.clone()).map(drop),
            game.import_save(text.clone()),
            payout(edge_i64, first_i32, second_i32, first_i32 > second_i32).map(drop),
            vip_status_from_json(text.clone()).map(drop),
            atlas_sprite(text.clone()).map(drop),
            check_rules(text.clone()),
            check_save(text.clone()).map(drop),
            save_exists(text.clone()).map(drop),
            set_aside_save(text.clone()).map(drop),
            Game::load(text.clone(), None).map(drop),
        ] {
            assert_no_internal_error(result, (first_i32, second_i32, edge_i64, area, &text));
        }
        // An app can construct errors and events with any field values. Formatting them must not panic.
        for &language in Language::ALL {
            GameError::InsufficientFunds { required: edge_i64, current: i64::MIN }.text(language);
            GameError::PromotionCooldown { remaining_seconds: edge_i64 }.text(language);
            Event::ResearchDone { topic: text.clone() }.text(language);
            Event::NewDate { date: text.clone() }.text(language);
        }
    }
}

#[test]
fn setups_and_moments_with_edge_values_succeed_or_fail_with_a_typed_error() {
    let mut generator = CommandGenerator::new(1);
    // Limits each absence to one simulated hour, which keeps the test fast.
    let rules = override_rules(&[("awake_hours = 12", "awake_hours = 1")]);
    for _ in 0..60 {
        let moments: [Moment; 3] = std::array::from_fn(|_| generator.generate_edge_moment());
        let coins = Some(generator.choose_item(&EDGE_I64S));
        let wallet = Some(generator.choose_item(&EDGE_I64S));
        let seed = generator.choose_item(&EDGE_I64S);
        let edge_setup = NewGame { coins, wallet, ..NewGame::new(seed, &generator.generate_edge_string()) };
        assert_no_internal_error(Game::create(None, edge_setup.clone(), Moment::utc(START_TIME_MS), None), &edge_setup);

        let valid_setup = NewGame { map: Some(MapKind::Empty), ..NewGame::new(seed, "Ada") };
        let result = Game::create(None, valid_setup, moments[0].clone(), rules.clone());
        assert_no_internal_error(result.clone(), &moments);
        let Ok(game) = result else { continue };
        for moment in &moments {
            assert_no_internal_error(game.advance(moment.clone()), &moments);
        }
        assert_no_internal_error(game.audit().and_then(|()| render_map_and_sheets(&game, 1)), &moments);
    }
}

/// One call to a `Stage` or a `Screen`, with edge values for any argument that it takes.
#[derive(Debug)]
struct InputCall {
    /// Selects the method in [`InputCall::invoke`].
    method_index: i32,
    floats: [f32; 3],
    edge_i32: i32,
    edge_i64: i64,
    position: Position,
    area: Area,
    input_id: InputId,
    text: String,
    picked: Picked,
    sheet: SheetId,
}

impl InputCall {
    const METHOD_COUNT: i32 = 24;

    fn generate(generator: &mut CommandGenerator) -> Self {
        let floats = std::array::from_fn(|_| generator.choose_item(&EDGE_F32S));
        let edge_i32 = generator.choose_item(&EDGE_I32S);
        let edge_i64 = generator.choose_item(&EDGE_I64S);
        let position = generator.generate_edge_position();
        let area = generator.generate_edge_area();
        let text = generator.generate_edge_string();
        let picked_options = [
            Picked::Shop { id: text.clone() },
            Picked::Animal { id: edge_i32 },
            Picked::Visitor { id: edge_i64 },
            Picked::Plot { position },
            Picked::Tile { position },
        ];
        let sheet_options = [
            SheetId::Shop { id: text.clone() },
            SheetId::Cosmetic { item: text.clone() },
            SheetId::Market { enclosure: edge_i32 },
            SheetId::SpeciesPage { species: Species::Lion, enclosure: Some(edge_i32) },
            SheetId::Plot { position },
            SheetId::Tile { position },
            SheetId::Tournament { id: edge_i32 },
            SheetId::Career { profile: edge_i32 },
            SheetId::Objects { tab: ObjectTab::Visitors },
            SheetId::Invest,
            SheetId::Gate,
            SheetId::Daily,
        ];
        let picked = generator.try_choose_item(&picked_options).unwrap();
        let sheet = generator.try_choose_item(&sheet_options).unwrap();
        let method_index = generator.sample_below(Self::METHOD_COUNT);
        let input_id = generator.try_choose_item(&[InputId::ChallengeCode, InputId::ProfileName]).unwrap();
        Self { method_index, floats, edge_i32, edge_i64, position, area, input_id, text, picked, sheet }
    }

    fn invoke(&self, screen: &Screen, buffer: &mut [u8], generator: &mut CommandGenerator) -> Result<()> {
        let stage = screen.stage()?;
        let [x, y, scale] = self.floats;
        match self.method_index {
            0 => stage.resize(x, y, scale),
            1 => stage.set_insets(x, y),
            2 => stage.set_counter(x, y),
            3 => screen.tap(x, y),
            4 => stage.begin_drag(x, y),
            5 => stage.drag_to(x, y),
            6 => stage.end_drag(x, y),
            7 => stage.pan(x, y),
            8 => stage.pinch(x, y, scale),
            9 => stage.focus(self.position),
            10 => stage.look_at(self.position, Some(scale)),
            11 => {
                stage.select(Some(self.picked.clone()))?;
                stage.screen_point(self.picked.clone()).map(drop)
            }
            12 => {
                let tools = [None, Some(Tool::Move), Some(Tool::Path), Some(Tool::Enclosure { biome: Biome::Meadow })];
                stage.set_tool(generator.try_choose_item(&tools).unwrap())
            }
            13 => {
                stage.aim(self.area)?;
                stage.confirm().map(drop)
            }
            14 => {
                let buffer_length = generator.choose_item(&[0, 31, MIB]);
                draw_ground(&stage, self.edge_i32, &mut buffer[..buffer_length]).map(drop)
            }
            15 => {
                let buffer_length = generator.choose_item(&[0, 95, 97]);
                draw_still(&stage, &mut buffer[..buffer_length]).map(drop)
            }
            16 => screen.press(Action::Swap { sheet: self.sheet.clone() }, None),
            17 => screen.press(Action::Turn { page: self.edge_i32 }, None),
            18 => screen.press(InputId::Amount.into(), Some(InputValue::Number { value: self.edge_i64 })),
            19 => screen.press(self.input_id.clone().into(), Some(InputValue::Typed { text: self.text.clone() })),
            20 => screen.press(Action::BeginMove { position: self.position }, None),
            21 => screen.counter_text(self.edge_i64).map(drop),
            22 => screen.set_offer(Some(StoreOffer { price: self.text.clone(), period: BillingPeriod::Month })),
            _ => stage.resize(800.0, 600.0, 1.0),
        }
    }
}

#[test]
fn frame_after_input_with_edge_arguments_has_a_finite_transform() {
    let mut game = create_played_game(5);
    let mut generator = CommandGenerator::new(read_env_number("SEED", 1));
    let screen = create_french_screen(&game.handle);
    let stage = screen.stage().unwrap();
    let mut buffer = vec![0; 8 * MIB];
    for _ in 0..2500 {
        let call = InputCall::generate(&mut generator);
        assert_no_internal_error(call.invoke(&screen, &mut buffer, &mut generator), &call);
        game.now_ms += FRAME_MS;
        let result = draw_frame(&stage, game.now_ms, UNKNOWN_UPTIME, &mut buffer);
        let frame_length = result.unwrap_or_else(|error| panic!("{error} {call:?}"));
        let header = DrawList::from_bytes(&buffer[..frame_length as usize]).unwrap().header;
        assert!(header.scale.is_finite(), "{call:?}");
        assert!(header.offset.iter().all(|offset| offset.is_finite()), "{call:?}");
        assert_no_internal_error(screen.hud(), &call);
        assert_no_internal_error(screen.sheet(), &call);
        assert_no_internal_error(stage.center(), &call);
    }
}

/// Repeats `call` until it fails with `Closed`, and returns its success count. `call` receives the count so far.
fn repeat_until_closed<T>(mut call: impl FnMut(i64) -> Result<T>) -> i64 {
    let mut success_count = 0;
    loop {
        match call(success_count) {
            Ok(_) => success_count += 1,
            Err(GameError::Closed) => return success_count,
            Err(error) => assert_eq!(error, GameError::CatchingUp),
        }
    }
}

#[test]
fn concurrent_calls_during_shutdown_lose_no_command_and_then_fail_with_closed() {
    const INVESTMENTS_BEFORE_SHUTDOWN: i64 = 60;
    let mut game = TestGame::create_on_disk(NewGame { wallet: Some(MAX_COINS), ..NewGame::new(1, "Ada") }, None);
    let handle = game.handle.clone();
    let screen = create_french_screen(&handle);
    let stage = screen.stage().unwrap();
    let export_path = game.get_save_path() + ".export";
    let draw_next_frame = |index| draw_frame(&stage, START_TIME_MS + index, index, &mut [0; 99_000]);
    let open_menu = |_| screen.press(SheetId::Menu.into(), None).and(screen.refresh());
    let save_and_export = |_| handle.save().and_then(|()| handle.export_save(export_path.clone()));
    let invest_one_coin = |success_count| {
        if success_count == INVESTMENTS_BEFORE_SHUTDOWN {
            handle.shut_down()?;
        }
        handle.perform(Command::Invest { coins: 1 })
    };
    let invested_coins = std::thread::scope(|scope| {
        scope.spawn(|| repeat_until_closed(draw_next_frame));
        scope.spawn(|| repeat_until_closed(open_menu));
        scope.spawn(|| repeat_until_closed(save_and_export));
        let first_investor = scope.spawn(|| repeat_until_closed(invest_one_coin));
        let second_investor = scope.spawn(|| repeat_until_closed(invest_one_coin));
        first_investor.join().unwrap() + second_investor.join().unwrap()
    });
    assert_eq!(handle.shut_down(), Ok(()));
    assert_eq!(screen.hud().err(), Some(GameError::Closed));
    assert_eq!(stage.tap(1.0, 1.0).err(), Some(GameError::Closed));
    game.simulate_crash();
    assert_eq!(game.status().unwrap().wallet, MAX_COINS - invested_coins);
}
