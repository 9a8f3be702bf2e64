//! No output path overwrites a save or a file that belongs to one.

use std::collections::BTreeMap;
use std::fs;

use serde_json::json;

use crate::support::*;

/// Returns a directory with a save, a second save with no sidecars, and the backup of a deleted save. Also returns
/// the paths that belong to them, including aliases and files that do not exist yet.
fn create_protected_files() -> (WorkingDirectory, Vec<&'static str>) {
    let directory = WorkingDirectory::create_with_save();
    directory.write_file("copy", directory.read_file("zoo.sqlite"));
    directory.write_file("deleted.backup-1", directory.read_file("zoo.sqlite.backup-1"));
    directory.write_file("zoo.sqlite.damaged-1", "not a database");
    fs::hard_link(directory.resolve_path("copy"), directory.resolve_path("hard-link")).unwrap();
    let mut paths = vec![
        "zoo.sqlite",
        "./zoo.sqlite",
        "zoo.sqlite.backup-1",
        "zoo.sqlite.backup-3",
        "zoo.sqlite.backup-1.partial",
        "zoo.sqlite.damaged-1",
        "zoo.sqlite.replaced-1",
        "zoo.sqlite.old-1",
        "zoo.sqlite.panicked-1",
        "zoo.sqlite-wal",
        "zoo.sqlite-shm",
        "zoo.sqlite-journal",
        "copy",
        "copy-wal",
        "hard-link",
        "deleted",
        "deleted.backup-1",
    ];
    #[cfg(unix)]
    for (link, target) in [("backup-link", "zoo.sqlite.backup-1"), ("dangling-link", "zoo.sqlite-wal")] {
        std::os::unix::fs::symlink(target, directory.resolve_path(link)).unwrap();
        paths.push(link);
    }
    (directory, paths)
}

/// Returns the contents of each entry of `directory` by name, or `None` for a dangling link.
fn read_all_files(directory: &WorkingDirectory) -> BTreeMap<String, Option<Vec<u8>>> {
    let names = directory.list_file_names().into_iter();
    names.map(|name| (name.clone(), fs::read(directory.resolve_path(&name)).ok())).collect()
}

#[test]
fn image_or_chart_at_a_protected_path_is_rejected_and_no_file_changes() {
    let (directory, protected_paths) = create_protected_files();
    let expected_files = read_all_files(&directory);
    for path in protected_paths {
        assert_failure(&directory.run_isozoo(&["render", "zoo.sqlite", "--out", path]), "would be overwritten");
        assert_failure(&directory.run_isozoo(&["balance", "--days", "1", "--chart", path]), "would be overwritten");
        assert!(read_all_files(&directory) == expected_files, "{path}");
    }
}

#[test]
fn demo_whose_image_path_is_a_save_is_rejected_and_no_file_changes() {
    let directory = WorkingDirectory::create_with_save();
    directory.write_file("zoo.png", directory.read_file("zoo.sqlite"));
    let expected_files = read_all_files(&directory);
    assert_failure(&directory.run_isozoo(&["demo", "--out", "."]), "would be overwritten");
    assert!(read_all_files(&directory) == expected_files);
}

#[test]
fn benchmark_save_at_the_path_of_a_save_is_rejected_and_no_file_changes() {
    let directory = WorkingDirectory::create_with_save();
    directory.write_file("starter.sqlite", directory.read_file("zoo.sqlite"));
    let expected_files = read_all_files(&directory);
    assert_failure(&directory.run_isozoo(&["bench", "--saves", "."]), "starter.sqlite");
    assert!(read_all_files(&directory) == expected_files);
}

#[test]
fn new_game_under_the_name_of_a_sidecar_is_rejected_and_no_file_changes() {
    let directory = WorkingDirectory::create_with_save();
    let expected_files = read_all_files(&directory);
    for path in ["zoo.sqlite-wal", "zoo.sqlite.backup-3"] {
        assert_failure(&directory.run_with_input(&["script", "--save", path], NEW_GAME_LINE), "another save");
    }
    assert!(read_all_files(&directory) == expected_files);
}

#[test]
fn image_with_a_name_similar_to_the_save_is_written_and_replaced() {
    let directory = WorkingDirectory::create_with_save();
    for path in ["zoo.sqlite.png", "zoo.sqlite-walk.png", "zoo.png"] {
        directory.write_file(path, "an earlier image");
        assert_success(&directory.run_isozoo(&["render", "zoo.sqlite", "--size", "8x8", "--out", path]));
        assert!(directory.read_file(path).starts_with(b"\x89PNG"));
    }
}

#[test]
fn export_to_a_protected_path_is_rejected_and_no_file_changes() {
    let (directory, protected_paths) = create_protected_files();
    let expected_files = read_all_files(&directory);
    for path in protected_paths {
        let export_line = json!({"do": "export_save", "path": path});
        let output = directory.run_with_input(&["script"], format!("{NEW_GAME_LINE}\n{export_line}"));
        assert_eq!(parse_json_lines(&output)[1]["error"]["code"], "SAVE_EXISTS", "{path}");
        assert!(read_all_files(&directory) == expected_files, "{path}");
    }
}
