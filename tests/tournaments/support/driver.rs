//! Extends `TestGame` with several profiles and with methods that play their tournaments.

use isozoo::*;

use super::{TestGame, create_add_bot_command, create_join_command};

/// The name of profile `index + 1`.
const PROFILE_NAMES: [&str; 8] = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];
/// The progress value of a finished task.
pub const PERMILLE_COMPLETE: i32 = 1000;

/// The moves of a human entrant's turn, in ascending order of score in `Challenge::Takings`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum TurnStrategy {
    /// Demolishes the only shop and sets the ticket price to 0, which scores 0.
    ZeroIncome,
    /// Makes no move.
    Idle,
    /// Builds a drinks shop and upgrades it `upgrade_count` times.
    BuildShop { upgrade_count: usize },
}

/// The highest-scoring strategy that the tests use.
pub const BEST_STRATEGY: TurnStrategy = TurnStrategy::BuildShop { upgrade_count: 5 };

/// Creates an in-memory game whose profiles have the ids 1 to `profile_count`.
pub fn create_game_with_profiles(profile_count: usize) -> TestGame {
    TestGame::create_starter(1).with_profiles(profile_count)
}

/// Creates an on-disk game whose profiles have the ids 1 to `profile_count`.
pub fn create_saved_game_with_profiles(profile_count: usize) -> TestGame {
    TestGame::create_on_disk(NewGame::new(1, PROFILE_NAMES[0]), None).with_profiles(profile_count)
}

/// Returns the entrant ids of the winners in `results`, in ascending order.
pub fn list_winner_ids(results: &TournamentFigures) -> Vec<i32> {
    let winners = results.standings.iter().filter(|standing| standing.won);
    let mut entrant_ids: Vec<i32> = winners.map(|standing| standing.entrant).collect();
    entrant_ids.sort_unstable();
    entrant_ids
}

impl TestGame {
    /// Adds profiles to a game that has one, until it has `profile_count`.
    pub fn with_profiles(self, profile_count: usize) -> Self {
        for &name in &PROFILE_NAMES[1..profile_count] {
            self.expect_success(Command::AddProfile { name: name.to_owned() });
        }
        self
    }

    /// Returns the most recent tournament. Panics if there is none.
    pub fn get_tournament(&self) -> TournamentFigures {
        self.tournament().unwrap().unwrap()
    }

    pub fn get_wallet_balance(&self, profile_id: i32) -> i64 {
        self.wallet_history(profile_id).unwrap().balance
    }

    /// Returns the wallet balance of every profile, in order of id.
    pub fn list_wallet_balances(&self) -> Vec<i64> {
        self.profiles().unwrap().iter().map(|profile| self.get_wallet_balance(profile.id)).collect()
    }

    /// Returns the amounts of the wallet entries of `kind`, oldest first. A charge is negative.
    pub fn list_wallet_amounts(&self, profile_id: i32, kind: EntryKind) -> Vec<i64> {
        let entries = self.wallet_history(profile_id).unwrap().entries;
        entries.iter().rev().filter(|entry| entry.kind == kind).map(|entry| entry.coins).collect()
    }

    pub fn get_career(&self, profile_id: i32) -> CareerFigures {
        let careers = self.leaderboard(Ranking::Trophies).unwrap();
        careers.into_iter().find(|career| career.profile == profile_id).unwrap()
    }

    /// Returns the standing of `entrant_id` in the most recent tournament.
    pub fn get_standing(&self, entrant_id: i32) -> EntrantStanding {
        self.get_tournament().standings.into_iter().find(|standing| standing.entrant == entrant_id).unwrap()
    }

    /// Executes `create_command`, joins profiles 2 to `human_count`, and adds one bot for each of `bot_strengths`.
    /// When profile 1 hosts, each human's entrant id equals their profile id.
    pub fn open_lobby(&self, create_command: Command, human_count: usize, bot_strengths: &[BotStrength]) {
        self.expect_success(create_command);
        for profile_id in 2..=human_count as i32 {
            self.expect_success(create_join_command(profile_id));
        }
        for &strength in bot_strengths {
            self.expect_success(create_add_bot_command(strength));
        }
    }

    /// Calls `open_lobby`, then starts the tournament.
    pub fn start_tournament(&self, create_command: Command, human_count: usize, bot_strengths: &[BotStrength]) {
        self.open_lobby(create_command, human_count, bot_strengths);
        self.expect_success(Command::StartTournament);
    }

    /// Returns an empty tile beside the path that leads from the arena's gate.
    fn find_empty_tile_beside_path(&self) -> Position {
        let gate = self.land().unwrap().gate;
        for y in (gate.y - 11..=gate.y - 6).rev() {
            for x in [gate.x - 1, gate.x + 1] {
                if self.check(Command::PlaceFixture { fixture: Fixture::Flowers, x, y }).is_ok() {
                    return Position::new(x, y);
                }
            }
        }
        panic!("no empty tile beside the path, 6 to 11 rows from the gate at {gate:?}");
    }

    /// Executes the moves of `strategy` in the active turn.
    pub fn apply_strategy(&self, strategy: TurnStrategy) {
        match strategy {
            TurnStrategy::ZeroIncome => {
                let Position { x, y } = self.shops().unwrap()[0].position;
                self.expect_success(Command::Demolish { x, y });
                self.expect_success(Command::SetTicketPrice { price: 0 });
            }
            TurnStrategy::Idle => {}
            TurnStrategy::BuildShop { upgrade_count } => {
                let Position { x, y } = self.find_empty_tile_beside_path();
                let shop_id = self.build_shop(ShopKind::Drinks, x, y);
                for _ in 0..upgrade_count {
                    self.expect_success(Command::UpgradeShop { id: shop_id.clone() });
                }
            }
        }
    }

    /// Begins the next turn, applies `strategy` and finishes the turn.
    pub fn play_turn(&self, strategy: TurnStrategy) {
        self.expect_success(Command::BeginTurn);
        self.apply_strategy(strategy);
        self.expect_success(Command::FinishTurn);
    }

    /// Plays one turn for each of `strategies` and runs the bots. Asserts that the tournament has finished and that
    /// the audit passes, and returns the results.
    pub fn finish_tournament(&self, strategies: &[TurnStrategy]) -> TournamentFigures {
        for &strategy in strategies {
            self.play_turn(strategy);
        }
        self.finish_catch_up().unwrap();
        self.audit().unwrap();
        let results = self.get_tournament();
        assert_eq!(results.stage, TournamentStage::Finished);
        results
    }

    /// Makes every insert into the save's journal fail, until `clear_write_failure`.
    pub fn set_write_failure(&self) {
        self.execute_sql(
            "CREATE TRIGGER write_failure BEFORE INSERT ON journal BEGIN SELECT RAISE(ABORT, 'injected failure'); END",
        );
    }

    pub fn clear_write_failure(&self) {
        self.execute_sql("DROP TRIGGER write_failure");
    }

    /// Executes `sql` on the save through a separate connection.
    pub fn execute_sql(&self, sql: &str) {
        let connection = rusqlite::Connection::open(self.get_save_path()).unwrap();
        connection.execute_batch(sql).unwrap();
    }
}
