//! The game calendar, time zones, clock input and catch-up after an absence.

use std::assert_matches;

use isozoo::*;

use crate::support::*;

#[test]
fn calendar_advances_one_hour_per_minute_and_night_lasts_one_minute() {
    let mut game = TestGame::create_sandbox(1);
    let steps = [
        (0, 0, 8, true, Season::Spring),
        (12 * MINUTE_MS - 1, 0, 19, true, Season::Spring),
        (1, 0, 20, false, Season::Spring),
        (30 * SECOND_MS, 0, 2, false, Season::Spring),
        (30 * SECOND_MS, 1, 8, true, Season::Spring),
        (6 * GAME_DAY_MS, 7, 8, true, Season::Summer),
        (21 * GAME_DAY_MS, 28, 8, true, Season::Spring),
    ];
    for (index, (duration_ms, day, hour, is_open, season)) in steps.into_iter().enumerate() {
        game.advance_by(duration_ms);
        let status = game.status().unwrap();
        assert_eq!(status.day, day, "step {index}");
        assert_eq!(status.minute / 60, hour, "step {index}");
        assert_eq!(status.is_open, is_open, "step {index}");
        assert_eq!(status.season, season, "step {index}");
    }
}

#[test]
fn weather_matches_previous_day_forecast_and_depends_on_season() {
    const DAYS_PER_YEAR: usize = 28;
    let mut game = TestGame::create_sandbox(3);
    let mut observations = Vec::new();
    for _ in 0..4 * DAYS_PER_YEAR {
        let expected_weather = game.status().unwrap().tomorrow;
        game.advance_by(GAME_DAY_MS);
        let status = game.status().unwrap();
        assert_eq!(status.weather, expected_weather);
        observations.push((status.season, status.weather));
    }
    assert!(observations.contains(&(Season::Summer, Weather::Heatwave)));
    assert!(observations.contains(&(Season::Winter, Weather::Cold)));
    assert!(!observations.contains(&(Season::Winter, Weather::Heatwave)));
    assert!(!observations.contains(&(Season::Summer, Weather::Cold)));
}

#[test]
fn rain_decreases_attendance() {
    let measure_attendance = |weather| {
        let mut game = create_zoo_with_animals(1, create_constant_weather_rules(weather));
        game.advance_by(4 * GAME_DAY_MS);
        game.get_attendance()
    };
    assert_decreases(Comparison { baseline: measure_attendance("mild"), changed: measure_attendance("rain") });
}

#[test]
fn catch_up_reports_progress_rejects_commands_and_summarizes_absence() {
    const RETURN_TIME_MS: i64 = START_TIME_MS + 8 * HOUR_MS;
    let mut game = TestGame::create_on_disk(NewGame::new(1, "Ada"), None);
    game.reopen_save();
    let mut progress_permille = Vec::new();
    let last_slice = loop {
        let slice = game.advance_slice(Moment::utc(RETURN_TIME_MS)).unwrap();
        progress_permille.push(slice.permille);
        if slice.caught_up {
            break slice;
        }
        assert_eq!(game.expect_error(Command::Invest { coins: 1 }), GameError::CatchingUp);
    };
    assert_eq!(extract_sales(&last_slice.events), []);
    assert!(progress_permille.len() > 5, "{progress_permille:?}");
    assert!(progress_permille.is_sorted(), "{progress_permille:?}");
    assert_eq!(progress_permille.last(), Some(&1000));

    let report = last_slice.away.unwrap();
    assert_eq!(report.away_ms, 8 * HOUR_MS);
    assert_eq!(report.ran_ms, 8 * HOUR_MS);
    assert_eq!(report.earned, game.get_coins() - 1000);
    assert_eq!(report.visitors, game.get_attendance());
    assert_eq!(report.sales, game.get_stat(Stat::SalesCoins));
    assert_eq!(report.births, game.get_stat(Stat::Births));
    assert_eq!(game.advance(Moment::utc(RETURN_TIME_MS + FRAME_MS)).unwrap().away, None);
}

#[test]
fn long_absence_simulates_twelve_hours_and_resumes_on_return() {
    let mut game = TestGame::create_starter(1);
    game.advance_in_steps(7 * SECOND_MS);
    assert_eq!(game.simulate_absence(100 * HOUR_MS).ran_ms, 12 * HOUR_MS);
    game.advance_in_steps(20 * SECOND_MS);

    let mut reference_game = TestGame::create_starter(1);
    reference_game.advance_in_steps(7 * SECOND_MS);
    reference_game.advance_by(12 * HOUR_MS);
    reference_game.advance_in_steps(20 * SECOND_MS);
    assert_eq!(game.checksum(), reference_game.checksum());
}

#[test]
fn interrupted_catch_up_does_not_reset_twelve_hour_limit() {
    let mut reference_game = TestGame::create_starter(1);
    reference_game.advance_by(12 * HOUR_MS);
    for restart in [TestGame::reopen_save, TestGame::simulate_crash] {
        let mut game = TestGame::create_on_disk(NewGame::new(1, "Ada"), None);
        for elapsed_hours in [8, 15, 30] {
            let slice = game.advance_slice(Moment::utc(START_TIME_MS + elapsed_hours * HOUR_MS)).unwrap();
            assert!(!slice.caught_up);
            restart(&mut game);
        }
        let report = game.simulate_absence(40 * HOUR_MS);
        assert_eq!(report.away_ms, 40 * HOUR_MS);
        assert_eq!(report.ran_ms, 12 * HOUR_MS);
        assert_eq!(report.earned, reference_game.get_coins() - 1000);
        assert_eq!(game.checksum(), reference_game.checksum());
    }
}

#[test]
fn simulation_continues_after_future_date_is_corrected() {
    let mut game = TestGame::create_starter(1);
    game.advance(Moment::utc(parse_timestamp_ms("2099-01-01T00:00:00Z"))).unwrap();
    game.advance_by(MINUTE_MS);
    assert_eq!(game.simulate_absence(HOUR_MS).ran_ms, HOUR_MS);
    assert_eq!(game.progress().unwrap().date, "2027-01-02");
}

#[test]
fn local_date_uses_time_zone_and_malformed_zone_is_rejected() {
    let game = TestGame::create_sandbox(1);
    let wall_ms = parse_timestamp_ms("2027-01-02T23:30:00Z");
    let advance_in_zone = |zone: &str| game.advance(Moment { zone: zone.to_owned(), ..Moment::utc(wall_ms) });
    for (zone, expected_date) in [
        ("UTC", "2027-01-02"),
        ("Europe/Paris", "2027-01-03"),
        ("America/Lima", "2027-01-02"),
        ("+01:00", "2027-01-03"),
        ("GMT-03:00", "2027-01-02"),
        ("GMT+0100", "2027-01-03"),
        ("GMT", "2027-01-02"),
    ] {
        advance_in_zone(zone).unwrap();
        assert_eq!(game.progress().unwrap().date, expected_date, "{zone}");
    }
    assert_eq!(advance_in_zone("+99:99").err(), Some(GameError::UnknownTimeZone { zone: "+99:99".into() }));
}

#[test]
fn zone_missing_from_database_plays_on_its_offset_or_else_on_utc() {
    let wall_ms = parse_timestamp_ms("2027-01-02T23:30:00Z");
    for (utc_offset_seconds, expected_date) in
        [(Some(2700), "2027-01-03"), (Some(-12_600), "2027-01-02"), (None, "2027-01-02")]
    {
        let create_moment =
            |wall_ms| Moment { zone: "Mars/Olympus".to_owned(), utc_offset_seconds, ..Moment::utc(wall_ms) };
        let game = Game::create(None, NewGame::new(1, "Ada"), create_moment(wall_ms - HOUR_MS), None).unwrap();
        assert_eq!(game.advance(create_moment(wall_ms)).unwrap().away.unwrap().ran_ms, HOUR_MS);
        assert_eq!(game.progress().unwrap().date, expected_date, "{utc_offset_seconds:?}");
    }
}

#[test]
fn clock_samples_are_rejected_out_of_range_and_accepted_at_limits() {
    let game = TestGame::create_sandbox(1);
    let negative_uptime = Moment { uptime_ms: Some(i64::MIN), ..Moment::utc(START_TIME_MS) };
    for moment in [Moment::utc(-1), Moment::utc(i64::MAX), negative_uptime] {
        assert_matches!(game.advance(moment), Err(GameError::OutOfRange { .. }));
    }
    // Each boot adds `LATEST_MS` of uptime, so the total elapsed time exceeds the range of the wall clock.
    for boot_index in 0..3 {
        for uptime_ms in [0, LATEST_MS] {
            let boot = Some(boot_index.to_string());
            game.advance(Moment { uptime_ms: Some(uptime_ms), boot, ..Moment::utc(LATEST_MS) }).unwrap();
        }
    }
    game.audit().unwrap();
}

#[test]
fn out_of_order_clock_sample_does_not_count_time_twice() {
    let game = TestGame::create_starter(1);
    for offset_ms in [0, 5 * SECOND_MS, 2 * SECOND_MS, 9 * SECOND_MS] {
        let moment = Moment { uptime_ms: Some(HOUR_MS + offset_ms), ..Moment::utc(START_TIME_MS + offset_ms) };
        game.advance(moment).unwrap();
    }
    let mut reference_game = TestGame::create_starter(1);
    reference_game.advance_by(9 * SECOND_MS);
    assert_eq!(game.checksum(), reference_game.checksum());
}
