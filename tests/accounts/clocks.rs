//! Dates, seasons, passes and subscriptions under a wrong wall clock.

use isozoo::PurchaseState::Active;
use isozoo::*;

use crate::support::*;

const YEAR_MS: i64 = 365 * DAY_MS;
const USE_DAY_PASS: Command = Command::UseTemporaryPass { pass: TemporaryPass::Day };

fn create_sandbox_device() -> TestDevice {
    TestDevice::new(TestGame::create_sandbox(1))
}

/// Returns a 30-day App Store subscription and a Google Play confirmation, each with its duration.
fn list_subscriptions(start_ms: i64) -> [(Command, i64); 2] {
    [
        (create_apple_update(Active, start_ms, start_ms + 30 * DAY_MS), 30 * DAY_MS),
        (create_google_update(Active), 7 * DAY_MS),
    ]
}

#[track_caller]
fn assert_vip_ends_after(device: &mut TestDevice, remaining_ms: i64) {
    assert!(device.is_vip());
    device.pass_time(remaining_ms);
    assert!(device.is_vip());
    device.pass_time(SECOND_MS);
    assert!(!device.is_vip());
}

/// Begins a turn while the wall clock is wrong, after a restart that took one hour.
fn begin_turn_after_power_loss() -> TestDevice {
    let mut device = TestDevice::create_starter();
    device.restart_after_power_loss(HOUR_MS);
    device.expect_success(Command::CreateDailyChallenge { fee: 10 });
    device.expect_success(Command::StartTournament);
    device.expect_success(Command::BeginTurn);
    device
}

fn list_quest_progress(game: &TestGame) -> Vec<(String, i64)> {
    let quests = game.progress().unwrap().goals.into_iter().filter(|goal| goal.kind == GoalKind::Quest);
    quests.map(|quest| (quest.id, quest.progress)).collect()
}

#[test]
fn subscription_keeps_its_duration_under_any_clock_setting_within_one_boot() {
    for offset_ms in [45 * DAY_MS, 170 * YEAR_MS, -20 * DAY_MS, -27 * YEAR_MS] {
        for (update, duration_ms) in list_subscriptions(START_TIME_MS) {
            let mut device = create_sandbox_device();
            device.set_clock_offset(offset_ms);
            device.expect_success(update);
            device.set_clock_offset(0);
            device.set_clock_offset(offset_ms);
            assert_vip_ends_after(&mut device, duration_ms);
            device.set_clock_offset(-duration_ms);
            assert!(!device.is_vip());
        }
    }
}

#[test]
fn subscription_keeps_its_duration_after_wrong_date_at_restart_is_corrected() {
    for offset_ms in [45 * DAY_MS, 170 * YEAR_MS, -27 * YEAR_MS] {
        for (update, duration_ms) in list_subscriptions(START_TIME_MS) {
            let mut device = create_sandbox_device();
            device.expect_success(update);
            device.restart(DAY_MS, offset_ms);
            device.set_clock_offset(0);
            assert_vip_ends_after(&mut device, duration_ms - DAY_MS);
        }
    }
}

#[test]
fn google_lease_confirmed_under_wrong_date_at_restart_lasts_seven_days() {
    for offset_ms in [170 * YEAR_MS, -27 * YEAR_MS] {
        let mut device = create_sandbox_device();
        device.restart(20 * DAY_MS, offset_ms);
        device.expect_success(create_google_update(Active));
        let events = device.set_clock_offset(0).events;
        assert_eq!(filter_vip_event_codes(&events), ["VIP_STARTED"]);
        assert_vip_ends_after(&mut device, 7 * DAY_MS);
    }
}

#[test]
fn apple_subscription_lasts_its_period_in_save_that_began_on_wrong_date() {
    for (wall_ms, is_corrected) in
        [(START_TIME_MS - YEAR_MS, false), (START_TIME_MS - YEAR_MS, true), (START_TIME_MS + YEAR_MS, true)]
    {
        let mut device = TestDevice::create_with_wrong_clock(wall_ms);
        if is_corrected {
            device.set_clock_offset(0);
        }
        device.subscribe_until(START_TIME_MS + 30 * DAY_MS);
        assert_vip_ends_after(&mut device, 30 * DAY_MS);
    }
}

#[test]
fn other_dates_and_seasons_pay_nothing_within_one_boot() {
    let mut device = create_sandbox_device();
    device.pass_time(100 * DAY_MS);
    device.expect_success(create_google_update(Active));
    device.expect_success(Command::DrawDividend);
    device.expect_success(Command::ClaimDailyBonus);
    let expected_pass = device.seasonal_pass();
    for offset_days in [-1, -2, -95, -400, 1, 2, 95] {
        device.set_clock_offset(offset_days * DAY_MS);
        assert_eq!(device.expect_error(Command::DrawDividend), GameError::AlreadyClaimed);
        assert_eq!(device.expect_error(Command::ClaimDailyBonus), GameError::AlreadyClaimed);
        assert_eq!(device.seasonal_pass(), expected_pass);
    }
}

#[test]
fn date_before_save_began_pays_nothing_without_uptime() {
    let mut game = TestGame::create_sandbox(1);
    game.expect_success(Command::DrawDividend);
    for day_count in 1..5 {
        game.set_clock(START_TIME_MS - day_count * DAY_MS);
        assert_eq!(game.expect_error(Command::DrawDividend), GameError::AlreadyClaimed);
    }
}

#[test]
fn restart_permits_one_backward_correction() {
    let mut device = create_sandbox_device();
    device.restart(30 * DAY_MS, 0);
    device.set_clock_offset(-DAY_MS);
    device.expect_success(Command::DrawDividend);
    device.set_clock_offset(-2 * DAY_MS);
    assert_eq!(device.expect_error(Command::DrawDividend), GameError::AlreadyClaimed);
    assert_eq!(device.set_clock_offset(0).away.map_or(0, |report| report.away_ms), 0);
    assert_eq!(device.progress().unwrap().date, "2027-02-01");
}

#[test]
fn zone_change_to_missed_date_pays_nothing() {
    let mut device = create_sandbox_device();
    device.pass_time(2 * DAY_MS);
    device.expect_success(Command::DrawDividend);
    device.set_zone("Pacific/Pago_Pago");
    assert_eq!(device.progress().unwrap().date, "2027-01-03");
    assert_eq!(device.expect_error(Command::DrawDividend), GameError::AlreadyClaimed);
}

#[test]
fn export_under_clock_set_back_gains_no_zoo_time_on_import() {
    let mut device = TestDevice::new(TestGame::create_on_disk(NewGame::new(1, "Ada"), None));
    device.pass_time(HOUR_MS);
    let export_path = device.get_save_path() + ".export";
    let expected_checksum = device.checksum();
    for (export_offset_ms, import_offset_ms) in [(-12 * HOUR_MS, 0), (0, 12 * HOUR_MS)] {
        device.set_clock_offset(export_offset_ms);
        device.export_save(export_path.clone()).unwrap();
        device.set_clock_offset(import_offset_ms);
        device.import_save(export_path.clone()).unwrap();
        device.pass_time(0);
        assert_eq!(device.checksum(), expected_checksum);
    }
}

#[test]
fn absence_is_paid_in_full_after_clock_lost_power_and_was_corrected() {
    let mut reference = TestDevice::create_starter();
    reference.restart(10 * HOUR_MS, 0);
    for offset_ms in [POWER_LOSS_TIME_MS - START_TIME_MS, -11 * HOUR_MS, -9 * HOUR_MS] {
        let mut device = TestDevice::new(TestGame::create_on_disk(NewGame::new(1, "Ada"), None));
        device.restart(10 * HOUR_MS, offset_ms);
        device.game.simulate_crash();
        device.set_clock_offset(0);
        assert_eq!(device.status(), reference.status(), "offset_ms = {offset_ms}");
    }
}

#[test]
fn temporary_pass_is_charged_only_true_time_after_power_loss() {
    let mut device = TestDevice::new(create_game_with_temporary_passes());
    device.expect_success(USE_DAY_PASS);
    device.restart_after_power_loss(5 * MINUTE_MS);
    device.restart(5 * MINUTE_MS, 0);
    assert_eq!(device.membership().unwrap().temporary_ms, DAY_MS - 10 * MINUTE_MS);
}

#[test]
fn temporary_pass_started_after_power_loss_is_not_charged_for_the_absence() {
    let mut device = TestDevice::new(create_game_with_temporary_passes());
    device.restart_after_power_loss(3 * DAY_MS);
    device.expect_success(USE_DAY_PASS);
    device.set_clock_offset(0);
    assert_vip_ends_after(&mut device, DAY_MS - SECOND_MS);
}

#[test]
fn turn_begun_after_power_loss_is_not_charged_for_the_absence() {
    let mut device = begin_turn_after_power_loss();
    let duration_ms = device.turn().unwrap().unwrap().left_ms;
    device.set_clock_offset(0);
    assert_eq!(device.turn().unwrap().unwrap().left_ms, duration_ms);
    let report = device.pass_time(duration_ms).away.unwrap();
    assert_eq!(report.away_ms, duration_ms + HOUR_MS - BOOT_DURATION_MS);
}

#[test]
fn correction_postponed_by_a_turn_applies_when_the_turn_is_finished() {
    let mut device = begin_turn_after_power_loss();
    device.set_clock_offset(0);
    device.expect_success(Command::FinishTurn);
    assert_eq!(device.pass_time(0).away.unwrap().away_ms, HOUR_MS - BOOT_DURATION_MS);
}

#[test]
fn xp_earned_on_wrong_date_counts_for_real_season() {
    let mut device = TestDevice::create_starter();
    device.set_clock_offset(POWER_LOSS_TIME_MS - START_TIME_MS);
    for mut device in [device, TestDevice::create_with_wrong_clock(POWER_LOSS_TIME_MS)] {
        device.pass_time(2 * HOUR_MS);
        device.set_clock_offset(0);
        let pass = device.seasonal_pass().unwrap();
        assert_eq!(pass.year, 2027);
        assert_eq!(pass.xp, device.status().unwrap().xp);
        assert!(pass.xp > 0);
    }
}

#[test]
fn save_that_began_on_future_date_adopts_the_corrected_clock_at_a_restart_after_seven_days() {
    let mut device = TestDevice::create_with_wrong_clock(START_TIME_MS + YEAR_MS);
    device.set_clock_offset(0);
    assert_eq!(device.restart(HOUR_MS, 0).away.unwrap().away_ms, HOUR_MS);
    assert_eq!(device.restart(7 * DAY_MS, 0).away.unwrap().away_ms, 7 * DAY_MS);
    assert_eq!(device.progress().unwrap().date, "2027-01-09");
}

#[test]
fn quest_progress_is_kept_when_zone_change_returns_to_a_date() {
    let mut device = TestDevice::create_starter();
    device.pass_time(HOUR_MS + 5 * MINUTE_MS);
    let first_date_progress = list_quest_progress(&device);
    assert!(first_date_progress.iter().any(|&(_, progress)| progress > 0));
    device.set_zone("Pacific/Kiritimati");
    assert_eq!(device.progress().unwrap().date, "2027-01-03");
    device.set_zone("UTC");
    assert_eq!(list_quest_progress(&device), first_date_progress);

    device.set_zone("Pacific/Kiritimati");
    device.pass_time(5 * MINUTE_MS);
    let second_date_progress = list_quest_progress(&device);
    device.set_zone("UTC");
    device.pass_time(5 * MINUTE_MS);
    device.set_zone("Pacific/Kiritimati");
    assert_eq!(list_quest_progress(&device), second_date_progress);
}
