//! Imports saves with structure-aware mutations. `SEED` sets the first seed, and `FORGERIES` the number of saves.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};

use isozoo::*;
use rmpv::Value;

use crate::support::*;

/// The maximum peak allocation of an import. SQLite's own allocations are not counted.
const MAX_IMPORT_BYTES: u64 = 64 * MIB as u64;
/// Repeated entries are chosen more often.
const BLOB_COLUMNS: [Column; 12] = [
    ZOO_BLOB,
    ZOO_BLOB,
    ZOO_BLOB,
    ZOO_BLOB,
    CROWD_BLOB,
    CROWD_BLOB,
    Column::new("profiles", "account"),
    WORLD_BLOB,
    MEMBERSHIP_BLOB,
    Column::new("journal", "mark"),
    Column::new("entrants", "run"),
    Column::new("entrants", "award"),
];
const INTEGER_COLUMNS: [Column; 11] = [
    Column::new("profiles", "id"),
    Column::new("profiles", "sleeps_at"),
    Column::new("entries", "at"),
    Column::new("entries", "count"),
    Column::new("entries", "number"),
    Column::new("totals", "open_count"),
    Column::new("tournaments", "fee"),
    Column::new("tournaments", "host"),
    Column::new("tournaments", "daily"),
    Column::new("tournaments", "ended_at"),
    Column::new("entrants", "profile"),
];
const EDGE_INTEGERS: [i64; 13] =
    [0, 1, -1, 33, 255, 16_383, 32_767, 65_535, i32::MAX as i64, i32::MIN as i64, 2_i64.pow(50), i64::MAX, i64::MIN];
const REPLACEMENT_STRINGS: [&str; 7] = ["", "lion", "Gone", "Exit", "Path", "winter", "🦒"];
/// The position of the array of shop queues in the crowd's blob.
const SHOP_QUEUES_PATH: &str = "3";
/// The position of the progress toward the next arrival in the crowd's blob.
const ARRIVAL_CREDIT_PATH: &str = "4";

/// Mutates `value` or one of its descendants. Returns the path of the mutated value and a description.
fn mutate_value(value: &mut Value, generator: &mut CommandGenerator) -> String {
    let child_count = list_children(value).len() as i32;
    if child_count > 0 && generator.sample_below(12) > 0 {
        let child_index = generator.sample_below(child_count) as usize;
        let (key, child) = list_children(value).swap_remove(child_index);
        return format!("{key}/{}", mutate_value(child, generator));
    }
    let mutation_index = generator.sample_below(3);
    match value {
        Value::Array(items) if child_count > 0 && mutation_index == 0 => items.push(items[0].clone()),
        Value::Array(items) if child_count > 0 && mutation_index == 1 => {
            items.remove(generator.sample_below(child_count) as usize);
        }
        Value::Array(items) => items.clear(),
        Value::Map(fields) if child_count > 0 => {
            fields.remove(generator.sample_below(child_count) as usize);
        }
        Value::Boolean(flag) => *flag = !*flag,
        Value::String(text) => *text = generator.choose_item(&REPLACEMENT_STRINGS).into(),
        _ if value.is_i64() && mutation_index == 0 => *value = value.as_i64().unwrap().wrapping_add(1).into(),
        _ => {
            *value = generator.choose_item(&EDGE_INTEGERS).into();
            return format!("= {value}");
        }
    }
    "changed".to_owned()
}

/// Mutates an integer column, one byte of a blob or one value in a blob. Returns a description of the mutation.
fn mutate_save(save_path: &str, generator: &mut CommandGenerator) -> String {
    let blob_column = generator.choose_item(&BLOB_COLUMNS);
    let mut description = format!("{}.{}: ", blob_column.table, blob_column.name);
    match generator.sample_below(12) {
        0 => {
            let Column { table, name } = generator.choose_item(&INTEGER_COLUMNS);
            let integer = generator.choose_item(&EDGE_INTEGERS);
            let sql = format!("UPDATE OR IGNORE {table} SET {name} = {integer}");
            tamper_with_sql(save_path, &sql);
            return sql;
        }
        1 => tamper_with_bytes(save_path, blob_column, |mut bytes| {
            let offset = generator.sample_below(bytes.len() as i32) as usize;
            bytes[offset] = generator.sample_below(256) as u8;
            description += &format!("byte {offset}");
            bytes
        }),
        _ => tamper_with_value(save_path, blob_column, |value| description += &mutate_value(value, generator)),
    }
    description
}

/// Returns a game whose save is closed, and has an undo history and one command in its journal.
fn create_original_save() -> TestGame {
    let mut game = create_played_game(4);
    let mut generator = CommandGenerator::new(1);
    for _ in 0..40 {
        let _ = game.perform(generator.generate_building_command(&game));
    }
    game.reopen_save();
    game.advance_by(SECOND_MS);
    game.expect_success(Command::SetTicketPrice { price: game.status().unwrap().ticket_price + 1 });
    close_without_checkpoint(&mut game);
    game
}

/// Copies the save of `original`, replacing any earlier copy, and returns the copy's path.
fn copy_save(original: &TestGame) -> String {
    let copy_path = original.get_save_path() + ".tampered";
    fs::copy(original.get_save_path(), &copy_path).unwrap();
    copy_path
}

/// Imports `save_path` into `game`. Panics if that allocates [`MAX_IMPORT_BYTES`] or more.
fn import_within_memory_limit(game: &TestGame, save_path: &str) -> Result<()> {
    let mut result = Ok(());
    let peak_bytes = allocation_counter::measure(|| result = game.import_save(save_path.to_owned())).bytes_max;
    assert!(peak_bytes < MAX_IMPORT_BYTES, "the import allocated {peak_bytes} bytes");
    result
}

/// Renders `game`, performs random commands, advances one game day and audits it.
fn exercise_game(game: &TestGame, generator: &mut CommandGenerator) -> Result<()> {
    game.finish_catch_up()?;
    render_map_and_sheets(&game.handle, 2)?;
    for _ in 0..10 {
        let command = generator.generate_any_command(game, game.now_ms);
        if let Err(error @ GameError::Internal { .. }) = game.perform(command) {
            return Err(error);
        }
    }
    game.advance(Moment::utc(game.now_ms + GAME_DAY_MS))?;
    game.audit()
}

#[derive(Debug)]
enum ImportOutcome {
    Rejected,
    Played,
}

fn import_and_exercise(game: &TestGame, save_path: &str, generator: &mut CommandGenerator) -> Result<ImportOutcome> {
    match import_within_memory_limit(game, save_path) {
        // A mutated variant name cannot be told from one that a later release added.
        Err(GameError::SaveDamaged { .. } | GameError::SaveTooNew { .. }) => return Ok(ImportOutcome::Rejected),
        result => result?,
    }
    exercise_game(game, generator)?;
    Ok(ImportOutcome::Played)
}

#[test]
fn mutated_save_is_rejected_or_plays_and_passes_the_audit() {
    let original = create_original_save();
    let first_seed = read_env_number("SEED", 1);
    let save_count = read_env_number("FORGERIES", 200);
    let mut played_count = 0;
    let mut failures = Vec::new();
    for seed in first_seed..first_seed + save_count {
        let mut generator = CommandGenerator::new(seed);
        let mut game = TestGame::create_sandbox(1);
        game.advance_by(original.now_ms - game.now_ms);
        let save_path = copy_save(&original);
        let description = mutate_save(&save_path, &mut generator);
        println!("SEED={seed}: {description}");
        match catch_unwind(AssertUnwindSafe(|| import_and_exercise(&game, &save_path, &mut generator))) {
            Ok(Ok(ImportOutcome::Played)) => played_count += 1,
            Ok(Ok(ImportOutcome::Rejected)) => {}
            failure => failures.push(format!("SEED={seed}: {description}: {failure:?}")),
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    println!("{played_count} of {save_count} played");
    // A sample of this size must cover both outcomes.
    if save_count >= 50 {
        assert!((save_count / 10..save_count * 9 / 10).contains(&played_count));
    }
}

#[test]
fn import_with_huge_or_deeply_nested_values_is_rejected_within_the_memory_limit() {
    /// An array of 7 elements, whose first is an array with a declared length of `u32::MAX`.
    const HUGE_ARRAY_HEADER: &[u8] = b"\x97\xdd\xff\xff\xff\xff";
    /// A map of one entry, up to its key `events`, whose elements are buffered at any depth.
    const MAP_HEADER: &[u8] = b"\x81\xa6events";
    const ONE_ELEMENT_ARRAY_MARKER: u8 = 0x91;

    let original = create_original_save();
    let game = TestGame::create_sandbox(1);
    let assert_rejected = |case_name: &str, tamper: fn(&str)| {
        let save_path = copy_save(&original);
        tamper(&save_path);
        let result = import_within_memory_limit(&game, &save_path);
        assert_eq!(result.map_err(|error| error.code()), Err("SAVE_DAMAGED".into()), "{case_name}");
    };
    assert_rejected("many shops", |path| {
        tamper_with_value(path, ZOO_BLOB, |zoo| *get_descendant(zoo, "shops") = vec![Value::Nil; 4_000_000].into());
    });
    assert_rejected("many shop queues", |path| {
        tamper_with_value(path, CROWD_BLOB, |crowd| {
            let queues = get_descendant(crowd, SHOP_QUEUES_PATH);
            let first_queue = get_descendant(queues, "0").clone();
            *queues = vec![first_queue; 900_000].into();
        });
    });
    assert_rejected("huge declared length", |path| tamper_with_bytes(path, CROWD_BLOB, |_| HUGE_ARRAY_HEADER.to_vec()));
    assert_rejected("deep nesting", |path| {
        let nested_arrays = vec![ONE_ELEMENT_ARRAY_MARKER; 1_000_000];
        tamper_with_bytes(path, WORLD_BLOB, |_| [MAP_HEADER, &nested_arrays].concat());
    });
    assert_rejected("long journal", |path| {
        let sequence = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 5000)";
        tamper_with_sql(path, &format!("{sequence} INSERT INTO journal SELECT NULL, mark, digest FROM journal, n"));
    });
}

/// An explicit range check must reject each value. An overflow panic is no protection, because release builds have no
/// overflow checks.
#[test]
fn import_with_a_counter_near_overflow_is_rejected_by_a_range_check() {
    let original = create_original_save();
    let game = TestGame::create_sandbox(1);
    let assert_rejected = |save_path: &str, case_name: &str| {
        let result = import_within_memory_limit(&game, save_path);
        let Err(GameError::SaveDamaged { detail }) = result else { panic!("{case_name}: {result:?}") };
        assert!(!detail.contains("overflow") && !detail.contains("are bounded"), "{case_name}: {detail}");
    };
    for (column, field_path, integer) in [
        (ZOO_BLOB, "last_id", i32::MAX.into()),
        (ZOO_BLOB, "daily_visitors", 2_i64.pow(61)),
        (WORLD_BLOB, "profiles_made", i32::MAX.into()),
        (WORLD_BLOB, "circuit/last_id", i32::MAX.into()),
        (MEMBERSHIP_BLOB, "entitlements/vouched_ms", 2_i64.pow(50)),
        (CROWD_BLOB, ARRIVAL_CREDIT_PATH, i64::MAX),
    ] {
        let save_path = copy_save(&original);
        tamper_with_value(&save_path, column, |value| *get_descendant(value, field_path) = integer.into());
        assert_rejected(&save_path, field_path);
    }
    for sql in [
        format!("UPDATE profiles SET sleeps_at = {}", i64::MIN),
        format!("UPDATE totals SET open_count = {}", i64::MAX),
    ] {
        let save_path = copy_save(&original);
        tamper_with_sql(&save_path, &sql);
        assert_rejected(&save_path, &sql);
    }
}
