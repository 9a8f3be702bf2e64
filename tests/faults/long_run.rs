//! The size of a save after a year of play. `isozoo bench --only year` measures its speed.

use isozoo::*;

use crate::support::*;

const DAY_COUNT: usize = 365;
const COMMANDS_PER_DAY: usize = 25;
const MAX_SAVE_SIZE_BYTES: u64 = 5_000_000;

#[test]
fn save_after_one_year_is_under_5_mb_and_grows_less_than_half_in_the_second_half() {
    // One simulated hour per absence keeps the test fast, and still amounts to over a thousand game days.
    let rules = override_rules(&[("awake_hours = 12", "awake_hours = 1")]);
    let setup = NewGame { coins: Some(100_000), wallet: Some(100_000), ..NewGame::new(1, "Ada") };
    let mut game = TestGame::create_on_disk(setup, rules);
    let mut generator = CommandGenerator::new(1);
    let mut daily_sizes = Vec::new();
    for _ in 0..DAY_COUNT {
        game.advance_by(DAY_MS);
        for _ in 0..COMMANDS_PER_DAY {
            let _ = game.perform(generator.generate_any_command(&game, game.now_ms));
        }
        game.reopen_save();
        daily_sizes.push(std::fs::metadata(game.get_save_path()).unwrap().len());
    }
    let midyear_size = daily_sizes[DAY_COUNT / 2];
    let final_size = daily_sizes[DAY_COUNT - 1];
    println!("{midyear_size} bytes after half a year, and {final_size} after a year");
    assert!(game.past_tournaments(None).unwrap().len() > 20);
    assert!(final_size < MAX_SAVE_SIZE_BYTES);
    assert!(final_size < midyear_size * 3 / 2);
    assert_eq!(check_save(game.get_save_path()).unwrap().journal_marks, 0);
}
