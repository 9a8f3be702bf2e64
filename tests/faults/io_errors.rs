//! Fails each read, write, sync, rename and stat of an operation in turn, and then reopens a copy of the files.
//!
//! `FAULT_STRIDE=1` fails every position. The default fails a sample of the reads, writes and stats, chosen by `SEED`.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use isozoo::*;

use crate::support::*;

const DEFAULT_STRIDE: u64 = 12;

/// Runs `run_case` with each fault, until it returns `false` because the operation ended before the fault's index.
fn run_with_each_fault(run_case: impl Fn(Fault) -> bool) {
    let frequent_stride = read_env_number("FAULT_STRIDE", DEFAULT_STRIDE) as usize;
    let mut generator = CommandGenerator::new(read_env_number("SEED", 1));
    let mut total_count = 0;
    for (kind, stride) in [
        (OperationKind::Read, frequent_stride),
        (OperationKind::Write, frequent_stride),
        (OperationKind::Stat, frequent_stride),
        (OperationKind::Sync, 1),
        (OperationKind::Rename, 1),
    ] {
        let mut case_count = 0;
        for persistence in [Persistence::Once, Persistence::SameKind, Persistence::EveryKind] {
            let first_index = generator.sample_below(stride as i32) as usize;
            for index in (first_index..).step_by(stride) {
                let fault = Fault { kind, index, persistence };
                let result = catch_unwind(AssertUnwindSafe(|| run_case(fault)));
                if !result.unwrap_or_else(|_| panic!("the case with {fault:?} failed")) {
                    break;
                }
                case_count += 1;
            }
        }
        println!("{} {kind:?}: {case_count} faults", std::thread::current().name().unwrap());
        total_count += case_count;
    }
    assert!(total_count > 0);
}

#[track_caller]
fn assert_io_error<T>(result: &Result<T>) {
    if let Err(error) = result {
        assert_eq!(error.code(), "SAVE_FAILED", "{error}");
    }
}

/// Asserts that each fault during `Game::load` gives either the fault-free game or `SaveFailed`, and that the files
/// still open as the fault-free game. Returns that game.
fn run_load_with_each_fault(files: &Files) -> ObservedGame {
    let expected = observe_files(files).unwrap();
    run_with_each_fault(|fault| {
        let disk = TestDisk::new(files);
        disk.inject_fault(fault);
        let result = disk.load_game();
        let has_failed = disk.remove_fault();
        assert_io_error(&result);
        if let Ok(game) = &result {
            wait_for_writes(game);
        }
        let remaining_files = disk.read_files();
        assert_eq!(observe_files(&remaining_files).as_ref(), Ok(&expected));
        if expected.is_recovered {
            assert!(remaining_files.values().any(|bytes| *bytes == files[SAVE_NAME]), "the damaged file is gone");
        } else {
            assert!(!remaining_files.keys().any(|name| name.contains(".damaged-")));
        }
        if let Ok(game) = &result {
            assert_eq!(observe_game(game), expected);
        }
        has_failed
    });
    expected
}

#[test]
fn load_of_a_killed_game_with_an_io_error_loses_nothing() {
    let game = run_load_with_each_fault(&create_killed_game_files());
    assert!(!game.is_recovered);
    assert_eq!(game.summary["status"]["wallet"], INITIAL_WALLET - 111);
}

#[test]
fn migration_with_an_io_error_loses_nothing() {
    assert!(!run_load_with_each_fault(&create_format_1_files()).is_recovered);
}

#[test]
fn recovery_from_a_backup_with_an_io_error_still_opens_the_newest_backup() {
    let game = run_load_with_each_fault(&create_destroyed_game_files());
    assert!(game.is_recovered);
    assert_eq!(game.summary["status"]["wallet"], INITIAL_WALLET - 1);
}

#[test]
fn recovery_from_a_damaged_wal_with_an_io_error_still_opens_its_valid_prefix() {
    let game = run_load_with_each_fault(&create_damaged_wal_files());
    assert!(game.is_recovered);
    assert_eq!(game.summary["status"]["wallet"], INITIAL_WALLET - 11);
}

#[test]
fn creation_with_an_io_error_leaves_a_game_only_if_it_succeeds() {
    let expected = observe_game(&TestGame::create_in_memory(NewGame::new(1, "Ada"), None));
    run_with_each_fault(|fault| {
        let disk = TestDisk::new(&Files::new());
        disk.inject_fault(fault);
        let result = create_game(&disk).inspect(|game| wait_for_writes(game));
        let has_failed = disk.remove_fault();
        assert_io_error(&result);
        let _game = result.unwrap_or_else(|_| create_game(&disk).inspect(|game| wait_for_writes(game)).unwrap());
        assert_eq!(observe_files(&disk.read_files()).as_ref(), Ok(&expected));
        has_failed
    });
}

fn open_idle_game(disk: &TestDisk) -> Arc<Game> {
    let game = disk.load_game().unwrap();
    game.finish_catch_up().unwrap();
    wait_for_writes(&game);
    game
}

/// Asserts that, after each fault, `operation` has taken effect in memory and on disk exactly if it succeeded, that
/// every backup and export is valid, and that play continues.
fn run_operation_with_each_fault(operation: impl Fn(&Game, &TestDisk) -> Result<()>) {
    let files = create_killed_game_files();
    let reference_disk = TestDisk::new(&files);
    let reference_game = open_idle_game(&reference_disk);
    let state_before = observe_game(&reference_game);
    operation(&reference_game, &reference_disk).unwrap();
    let state_after = observe_game(&reference_game);
    run_with_each_fault(|fault| {
        let disk = TestDisk::new(&files);
        let game = open_idle_game(&disk);
        disk.inject_fault(fault);
        let result = operation(&game, &disk);
        let has_failed = disk.remove_fault();
        wait_for_writes(&game);
        assert_io_error(&result);
        let expected = if result.is_ok() { &state_after } else { &state_before };
        let remaining_files = disk.read_files();
        assert_eq!(observe_files(&remaining_files).as_ref(), Ok(expected), "{result:?}");
        assert_eq!(&observe_game(&game), expected, "{result:?}");
        for name in remaining_files.keys().filter(|name| !name.ends_with(".partial") && *name != WAL_NAME) {
            assert_eq!(check_save(disk.get_path(name)).map(drop), Ok(()), "{name}");
        }

        game.perform(Command::Invest { coins: 3 }).unwrap();
        assert_eq!(observe_files(&disk.read_files()), Ok(observe_game(&game)));
        has_failed
    });
}

#[test]
fn synced_command_with_an_io_error_takes_effect_exactly_if_it_succeeds() {
    run_operation_with_each_fault(|game, _| game.perform(Command::Invest { coins: 300 }).map(drop));
}

#[test]
fn save_and_buffered_command_with_an_io_error_take_effect_exactly_if_they_succeed() {
    run_operation_with_each_fault(|game, _| {
        // The save empties the WAL, so the command also writes and syncs the WAL's header.
        game.save()?;
        wait_for_writes(game);
        game.perform(BUILD_GIFT_SHOP).map(drop)
    });
}

#[test]
fn export_with_an_io_error_leaves_the_old_or_the_new_file() {
    run_operation_with_each_fault(|game, disk| {
        game.export_save(disk.get_path(EXPORT_NAME))?;
        let copy = TestDisk::new(&disk.read_files());
        assert_eq!(check_save(copy.get_path(EXPORT_NAME)).unwrap().checksum, game.checksum().unwrap());
        Ok(())
    });
}

#[test]
fn import_with_an_io_error_takes_effect_exactly_if_it_succeeds() {
    run_operation_with_each_fault(|game, disk| {
        game.import_save(disk.get_path(EXPORT_NAME)).inspect(|()| wait_for_writes(game))
    });
}

#[test]
fn command_whose_sync_fails_is_rejected_and_does_not_return_after_a_crash() {
    for persistence in [Persistence::Once, Persistence::SameKind] {
        let disk = TestDisk::new(&create_killed_game_files());
        let game = open_idle_game(&disk);
        let expected = observe_game(&game);
        disk.inject_fault(Fault { kind: OperationKind::Sync, index: 0, persistence });
        assert_eq!(game.perform(Command::Invest { coins: 300 }).unwrap_err().code(), "SAVE_FAILED");
        assert_eq!(observe_files(&disk.read_files()), Ok(expected));
    }
}

#[test]
fn command_that_can_be_neither_synced_nor_reverted_succeeds_with_a_warning() {
    let disk = TestDisk::new(&create_killed_game_files());
    let game = open_idle_game(&disk);
    disk.inject_fault(Fault { kind: OperationKind::Sync, index: 0, persistence: Persistence::EveryKind });
    game.perform(Command::Invest { coins: 300 }).unwrap();
    assert!(game.finish_catch_up().unwrap().events.iter().any(|event| event.code() == "SAVE_TROUBLE"));
}
