//! Rules that no game uses are freed.

use isozoo::*;

use crate::support::*;

/// Returns the bytes that `action` allocates on this thread and does not free, after one run has filled the caches.
fn measure_retained_bytes(mut action: impl FnMut(usize)) -> i64 {
    action(0);
    allocation_counter::measure(|| (1..=3).for_each(action)).bytes_current
}

#[test]
fn checked_rules_are_freed() {
    assert_eq!(measure_retained_bytes(|index| check_rules(format!("# {index}\n{DEFAULT_RULES}")).unwrap()), 0);
}

#[test]
fn rules_of_a_checked_save_are_freed() {
    let save = ReleasedSave::copy_fixture("new-zoo");
    let retained_bytes = measure_retained_bytes(|index| {
        save.edit_rules("[time]", &format!("# {index}\n[time]"));
        check_save(save.path.clone()).unwrap();
    });
    assert_eq!(retained_bytes, 0);
}
