use proptest::prelude::*;

use super::*;
use crate::model::{GameError, MS_PER_HOUR};

/// 2027-01-15 08:00 UTC.
const START_MS: i64 = 1_800_000_000_000;
const START_UPTIME_MS: i64 = 100_000;

fn create_moment(wall_offset_ms: i64, uptime_offset_ms: i64) -> Moment {
    Moment {
        uptime_ms: Some(START_UPTIME_MS + uptime_offset_ms),
        boot: Some("first".to_owned()),
        ..Moment::utc(START_MS + wall_offset_ms)
    }
}

fn create_clock() -> Clock {
    Clock::new(&create_moment(0, 0)).unwrap()
}

fn apply_moment(clock: &mut Clock, moment: Moment) {
    let sample = clock.evaluate_moment(moment).unwrap();
    clock.apply_sample(sample);
}

fn catch_up(clock: &mut Clock) {
    while !clock.is_caught_up() {
        clock.now = clock.target.min(clock.find_next_boundary());
        clock.process_boundaries();
    }
}

#[test]
fn wall_clock_jump_within_one_boot_changes_neither_elapsed_time_nor_date() {
    let mut clock = create_clock();
    apply_moment(&mut clock, create_moment(48 * MS_PER_HOUR, 1000));
    assert_eq!(clock.target.as_ms(), 1000);
    assert_eq!(clock.wall_time().as_ms(), START_MS);

    catch_up(&mut clock);
    assert_eq!(clock.wall_time().as_ms(), START_MS + 1000);
    assert_eq!(clock.to_device_time(clock.wall_time()).as_ms(), START_MS + 48 * MS_PER_HOUR);
    assert_eq!(clock.date, Date(20270115));
    assert_eq!(clock.discontinuity_count, 0);
}

#[test]
fn drift_is_a_jump_only_above_the_limit() {
    let clock = create_clock();
    assert!(!clock.evaluate_moment(create_moment(1000 + MAX_DRIFT_MS, 1000)).unwrap().is_jump);
    assert!(clock.evaluate_moment(create_moment(1001 + MAX_DRIFT_MS, 1000)).unwrap().is_jump);
}

#[test]
fn out_of_order_sample_does_not_count_its_interval_twice() {
    let mut clock = create_clock();
    for offset_ms in [5000, 3000, 6000] {
        apply_moment(&mut clock, create_moment(offset_ms, offset_ms));
    }
    assert_eq!(clock.target.as_ms(), 6000);
    assert_eq!(clock.discontinuity_count, 0);
}

#[test]
fn restart_is_measured_by_the_wall_clock_and_is_no_discontinuity() {
    let mut clock = create_clock();
    apply_moment(&mut clock, Moment { boot: Some("second".to_owned()), ..create_moment(MS_PER_HOUR, 50) });
    assert_eq!(clock.target.as_ms(), MS_PER_HOUR);
    assert_eq!(clock.discontinuity_count, 0);
}

#[test]
fn backward_jump_without_uptime_is_a_discontinuity_and_adds_no_time() {
    let mut clock = Clock::new(&Moment::utc(START_MS)).unwrap();
    apply_moment(&mut clock, Moment::utc(START_MS - MS_PER_HOUR));
    assert_eq!(clock.target, ElapsedTime::ZERO);
    assert_eq!(clock.discontinuity_count, 1);
}

#[test]
fn gap_after_unknown_wall_time_is_zero() {
    let clock = Clock::new(&Moment::utc(0)).unwrap();
    assert_eq!(clock.evaluate_times(START_MS, None).unwrap().gap_ms, 0);
}

#[test]
fn date_changes_at_local_midnight_for_each_zone_syntax() {
    for zone in ["Europe/Athens", "+02:00", "GMT+02:00", "UTC+02:00"] {
        let mut clock = Clock::new(&Moment { zone: zone.to_owned(), ..Moment::utc(START_MS) }).unwrap();
        let midnight = clock.find_next_boundary();
        assert_eq!(midnight.as_ms(), 14 * MS_PER_HOUR, "{zone}");

        clock.now = midnight - 1;
        clock.process_boundaries();
        assert_eq!(clock.date, Date(20270115), "{zone}");
        clock.now = midnight;
        clock.process_boundaries();
        assert_eq!(clock.date, Date(20270116), "{zone}");
    }
}

#[test]
fn moment_with_malformed_zone_or_negative_time_is_rejected() {
    let clock = create_clock();
    let moment = Moment { zone: "+99:99".to_owned(), ..create_moment(0, 0) };
    assert!(matches!(clock.evaluate_moment(moment), Err(GameError::UnknownTimeZone { .. })));
    assert!(matches!(clock.evaluate_times(-1, None), Err(GameError::OutOfRange { .. })));
}

#[test]
fn transferred_clock_ignores_the_other_devices_uptime() {
    let device_clock = Clock::new(&create_moment(MS_PER_HOUR, 5)).unwrap();
    let clock = create_clock().transfer_to_device(&device_clock);
    assert_eq!(clock.target.as_ms(), MS_PER_HOUR);
    assert_eq!(clock.discontinuity_count, 1);
}

#[test]
fn audit_fails_when_now_exceeds_target() {
    let mut clock = create_clock();
    assert!(clock.audit().is_ok());
    clock.now += 1;
    assert!(clock.audit().is_err());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn elapsed_time_and_estimate_follow_uptime_for_any_wall_clock_values(
        steps in prop::collection::vec((-100 * MS_PER_HOUR..100 * MS_PER_HOUR, 0..30 * MS_PER_HOUR), 1..20)
    ) {
        let mut clock = create_clock();
        let mut uptime_offset_ms = 0;
        for (wall_offset_ms, gap_ms) in steps {
            uptime_offset_ms += gap_ms;
            apply_moment(&mut clock, create_moment(wall_offset_ms, uptime_offset_ms));
            prop_assert!(clock.audit().is_ok());
            catch_up(&mut clock);
            prop_assert_eq!(clock.now.as_ms(), uptime_offset_ms);
            prop_assert_eq!(clock.wall_time().as_ms(), START_MS + uptime_offset_ms);
        }
    }
}
