//! Commands and queries that several modules of this target use.

use isozoo::*;

use super::{CommandGenerator, GAME_DAY_MS, SECOND_MS, TestGame};

impl TestGame {
    /// Advances in steps of one second until `condition` holds. Panics after one game day.
    #[track_caller]
    pub fn advance_until(&mut self, condition: impl Fn(&TestGame) -> bool) {
        for _ in 0..GAME_DAY_MS / SECOND_MS {
            if condition(self) {
                return;
            }
            self.advance_by(SECOND_MS);
        }
        panic!("the condition did not hold within {GAME_DAY_MS} ms");
    }

    /// Attempts `command_count` random zoo commands from `generator`, with a random delay before each.
    pub fn play_randomly(&mut self, generator: &mut CommandGenerator, command_count: usize) {
        for _ in 0..command_count {
            self.advance_by(generator.choose_item(&[0, 5 * SECOND_MS, 90 * SECOND_MS]));
            // Many random commands are invalid in the current state.
            let _ = self.perform(generator.generate_zoo_command(self));
        }
    }

    /// Advances by `duration_ms` in one step, which must be long enough to be an absence, and returns the report.
    #[track_caller]
    pub fn simulate_absence(&mut self, duration_ms: i64) -> AwayReport {
        self.advance_by(duration_ms).away.unwrap()
    }

    #[track_caller]
    pub fn upgrade_shop(&self, shop_id: &str, level_count: usize) {
        for _ in 0..level_count {
            self.expect_success(Command::UpgradeShop { id: shop_id.to_owned() });
        }
    }

    pub fn dismiss_all_staff(&self) {
        for employee in self.staff().unwrap() {
            self.expect_success(Command::DismissStaff { staff: employee.id });
        }
    }

    #[track_caller]
    pub fn get_shop(&self, shop_id: &str) -> ShopFigures {
        self.shop(shop_id.to_owned()).unwrap()
    }

    pub fn get_first_shop_id(&self) -> String {
        self.shops().unwrap().remove(0).id
    }

    pub fn get_first_enclosure_id(&self) -> i32 {
        self.enclosures().unwrap()[0].id
    }

    pub fn get_first_animal(&self) -> AnimalFigures {
        self.animals().unwrap().remove(0)
    }

    /// Returns the visitors who are in the zoo now.
    pub fn list_visitors(&self) -> Vec<VisitorFigures> {
        self.visitors(None).unwrap()
    }

    /// Returns whether the tile at `position` is a path that is connected to the gate.
    pub fn is_connected(&self, position: Position) -> bool {
        self.tiles(Area { start: position, end: position }).unwrap()[0].connected
    }

    /// Returns the most urgent advice that the zoo can pay for.
    pub fn find_affordable_advice(&self) -> Option<Advice> {
        self.advice().unwrap().into_iter().find(|advice| advice.affordable)
    }

    /// Returns the number of visitors admitted since the zoo was created.
    pub fn get_attendance(&self) -> i64 {
        self.get_stat(Stat::Visitors)
    }

    pub fn get_satisfaction(&self) -> i64 {
        self.satisfaction().unwrap().total
    }

    pub fn compute_mean_welfare(&self) -> i64 {
        let animals = self.animals().unwrap();
        let total_welfare: i64 = animals.iter().map(|animal| animal.welfare.total).sum();
        total_welfare / animals.len() as i64
    }

    pub fn count_ill_animals(&self) -> i64 {
        self.animals().unwrap().iter().filter(|animal| animal.is_ill).count() as i64
    }
}
