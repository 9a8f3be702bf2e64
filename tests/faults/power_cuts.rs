//! Simulates power cuts. `POWER_CUTS` sets the number of cuts in each test, and `SEED` chooses them.

use isozoo::*;
use serde_json::Value;

use crate::support::*;

const DEFAULT_CUT_COUNT: u64 = 100;

/// Calls `check_files` with the event count and the surviving files of each cut. The cuts are evenly spaced.
fn simulate_power_cuts(disk: &TestDisk, check_files: impl Fn(usize, &Files)) {
    let seed = read_env_number("SEED", 1);
    let mut generator = CommandGenerator::new(seed);
    let cut_count = read_env_number("POWER_CUTS", DEFAULT_CUT_COUNT) as usize;
    let total_event_count = disk.get_event_count();
    for cut_index in 1..=cut_count {
        let event_count = (total_event_count * cut_index).div_ceil(cut_count);
        let files = disk.lock_state().log.simulate_power_cut(event_count, &mut generator);
        check_files(event_count, &files);
    }
    println!("{}: {cut_count} cuts in {total_event_count} events", std::thread::current().name().unwrap());
}

/// The failure that a finished step must survive.
#[derive(Clone, Copy, PartialEq)]
enum Survives {
    Crash,
    PowerCut,
}

struct FinishedStep {
    /// The length of the disk's log when the step returned.
    event_count: usize,
    survives: Survives,
    summary: Value,
}

/// Plays a session of every kind of write on `disk`, starting from [`create_killed_game_files`].
fn play_recorded_session(disk: &TestDisk) -> Vec<FinishedStep> {
    let mut steps = Vec::new();
    let mut record_step = |game: &Game, survives| {
        let event_count = disk.get_event_count();
        steps.push(FinishedStep { event_count, survives, summary: observe_game(game).summary });
        wait_for_writes(game);
    };
    let game = disk.load_game().unwrap();
    record_step(&game, Survives::Crash);
    game.perform(BUILD_GIFT_SHOP).unwrap();
    record_step(&game, Survives::Crash);
    game.perform(Command::Invest { coins: 300 }).unwrap();
    record_step(&game, Survives::PowerCut);
    game.advance(Moment::utc(START_TIME_MS + 3 * MINUTE_MS)).unwrap();
    wait_for_writes(&game);
    record_step(&game, Survives::Crash);
    game.perform(Command::RenameProfile { name: "Eve".to_owned() }).unwrap();
    record_step(&game, Survives::Crash);
    game.save().unwrap();
    record_step(&game, Survives::PowerCut);
    game.import_save(disk.get_path(EXPORT_NAME)).unwrap();
    record_step(&game, Survives::PowerCut);
    game.undo_restore().unwrap();
    record_step(&game, Survives::PowerCut);
    game.shut_down().unwrap();
    let game = disk.load_game().unwrap();
    game.perform(Command::AddProfile { name: "Cy".to_owned() }).unwrap();
    record_step(&game, Survives::PowerCut);
    steps
}

#[test]
fn power_cut_during_play_keeps_every_synced_step_and_leaves_valid_backups() {
    let disk = TestDisk::new(&create_killed_game_files());
    let steps = play_recorded_session(&disk);
    simulate_power_cuts(&disk, |event_count, files| {
        let finished_count = steps.iter().take_while(|step| step.event_count <= event_count).count();
        let synced_index = steps[..finished_count].iter().rposition(|step| step.survives == Survives::PowerCut);
        // The step that was running may have taken effect.
        let allowed_steps = &steps[synced_index.unwrap_or(0)..steps.len().min(finished_count + 1)];
        let summary = observe_files(files).unwrap().summary;
        assert!(allowed_steps.iter().any(|step| step.summary == summary), "event {event_count}: {summary}");

        let copy = TestDisk::new(files);
        let copy_names: Vec<&String> =
            files.keys().filter(|name| name.starts_with("zoo.") && !name.ends_with(".partial")).collect();
        assert!(copy_names.len() >= 2, "event {event_count}: {copy_names:?}");
        for name in copy_names {
            assert_eq!(check_save(copy.get_path(name)).map(drop), Ok(()), "event {event_count}: {name}");
        }
    });
}

/// Asserts that a power cut at any point of loading `files` does not change the game that opens.
fn assert_load_survives_power_cuts(files: &Files) {
    let expected = observe_files(files).unwrap();
    let disk = TestDisk::new(files);
    drop(disk.load_game().unwrap());
    simulate_power_cuts(&disk, |event_count, surviving_files| {
        let actual = observe_files(surviving_files).unwrap();
        assert_eq!(actual.summary, expected.summary, "event {event_count}");
        assert!(actual.is_recovered || !expected.is_recovered, "event {event_count}: the loss is not reported");
    });
}

#[test]
fn power_cut_during_recovery_from_a_backup_does_not_change_its_result() {
    assert_load_survives_power_cuts(&create_destroyed_game_files());
}

#[test]
fn power_cut_during_recovery_from_a_damaged_wal_does_not_change_its_result() {
    assert_load_survives_power_cuts(&create_damaged_wal_files());
}

#[test]
fn power_cut_during_migration_loses_nothing() {
    assert_load_survives_power_cuts(&create_format_1_files());
}

#[test]
fn power_cut_after_creation_and_export_keeps_both_files() {
    let disk = TestDisk::new(&Files::new());
    let game = create_game(&disk).unwrap();
    let creation_event_count = disk.get_event_count();
    wait_for_writes(&game);
    game.export_save(disk.get_path(EXPORT_NAME)).unwrap();
    let export_event_count = disk.get_event_count();
    let expected_checksum = game.checksum().unwrap();
    simulate_power_cuts(&disk, |event_count, files| {
        let copy = TestDisk::new(files);
        if event_count >= creation_event_count {
            assert_eq!(copy.load_game().unwrap().checksum().unwrap(), expected_checksum, "event {event_count}");
        }
        if event_count >= export_event_count || files.contains_key(EXPORT_NAME) {
            let report = check_save(copy.get_path(EXPORT_NAME));
            assert_eq!(report.unwrap().checksum, expected_checksum, "event {event_count}");
        }
    });
}

#[test]
fn command_that_changes_a_wallet_or_a_pass_is_fully_synced() {
    let capture_holdings = |game: &Game| {
        let wallets: Vec<i64> = game.profiles().unwrap().iter().map(|profile| profile.wallet).collect();
        (wallets, game.membership().unwrap().temporary_ms)
    };
    let disk = TestDisk::new(&Files::new());
    let game = create_game(&disk).unwrap();
    let mut generator = CommandGenerator::new(read_env_number("SEED", 1));
    let mut commands =
        vec![Command::RemoveProfile { profile: 2 }, Command::AddProfile { name: "Bo".to_owned() }, BUILD_GIFT_SHOP];
    let mut change_count = 0;
    for _ in 0..500 {
        let command = commands.pop().unwrap_or_else(|| generator.generate_any_command(&game, START_TIME_MS));
        let holdings_before = capture_holdings(&game);
        let sync_count_before = disk.get_operation_count(OperationKind::Sync);
        let _ = game.perform(command.clone());
        if capture_holdings(&game) != holdings_before {
            assert!(disk.get_operation_count(OperationKind::Sync) > sync_count_before, "{command:?}");
            change_count += 1;
        }
    }
    assert!(change_count > 2);
    game.shut_down().unwrap();
    // On Apple platforms, only this flag makes SQLite flush the drive's cache.
    assert_eq!(disk.lock_state().sync_flags, [rusqlite::ffi::SQLITE_SYNC_FULL].into());
}
