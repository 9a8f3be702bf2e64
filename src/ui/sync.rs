//! Synchronizes the UI with the game: alerts, absences, tournament turns, advice and forecasts.

use crate::game::{AwayReport, World};
use crate::model::{Coat, ElapsedTime, EntrantId, Event, ProfileId, Result, TournamentStage};
use crate::query::TournamentFigures;
use crate::scene::Cue;
use crate::ui::action::HostRequest;
use crate::ui::controller::{ActiveForecast, UiController};
use crate::ui::sheet_id::SheetId;
use crate::ui::sheet_style::SheetStyle;
use crate::ui::state::ForecastState;
use crate::ui::units::SECOND_MS;

/// Interval between updates of the advice. A list that reordered at every refresh could not be read or pressed.
const ADVICE_INTERVAL_MS: i64 = 10_000;
/// Each of a turn's last `COUNTDOWN_SECONDS` seconds plays a cue.
const COUNTDOWN_SECONDS: i64 = 5;

/// The values of the game whose changes trigger UI transitions.
#[derive(Clone, Copy, PartialEq)]
pub struct ObservedGameState {
    profile_id: ProfileId,
    is_caught_up: bool,
    /// The entrant of the active turn.
    playing_entrant_id: Option<EntrantId>,
    /// The remaining time of the active turn, rounded up.
    turn_remaining_seconds: Option<i64>,
    /// The open tournament, or else the most recent one.
    latest_tournament: Option<ObservedTournament>,
}

#[derive(Clone, Copy, PartialEq)]
struct ObservedTournament {
    id: i32,
    stage: TournamentStage,
}

impl ObservedGameState {
    pub fn from_world(world: &World) -> Self {
        let active_turn = world.tournaments.active_turn.as_ref();
        let remaining_ms = active_turn.map(|turn| turn.end_time() - world.clock.now);
        let latest_tournament = world.tournaments.iter_tournaments().next_back();
        Self {
            profile_id: world.active_profile().id,
            is_caught_up: world.clock.is_caught_up(),
            playing_entrant_id: active_turn.map(|turn| turn.entrant_id),
            turn_remaining_seconds: remaining_ms.map(|remaining_ms| (remaining_ms + SECOND_MS - 1) / SECOND_MS),
            latest_tournament: latest_tournament
                .map(|tournament| ObservedTournament { id: tournament.id, stage: tournament.stage }),
        }
    }
}

impl UiController {
    /// Applies the game's changes since the previous call. Returns the current elapsed time.
    pub fn sync_state(&mut self) -> Result<ElapsedTime> {
        self.sync_state_with(None, Vec::new())
    }

    /// Like `sync_state`, and also processes an `away_report` and `events` that the scene did not receive.
    pub fn sync_state_with(&mut self, away_report: Option<AwayReport>, mut events: Vec<Event>) -> Result<ElapsedTime> {
        let scene_away_report = self.scene.take_away_report()?;
        events.append(&mut self.scene.take_alerts()?);
        let (now, current_state, has_pending_absence) = self.game.read_world(|world| {
            Ok((world.clock.target, ObservedGameState::from_world(world), world.build_away_report().is_some()))
        })?;
        let previous_state = std::mem::replace(&mut self.observed_state, current_state);
        if previous_state != current_state {
            self.invalidate_views();
            self.handle_state_change(previous_state, current_state)?;
        }

        // A turn is timed, so the report of an absence must not cover its arena.
        let is_turn_active = current_state.playing_entrant_id.is_some();
        let away_report = if is_turn_active { None } else { away_report.or(scene_away_report) };
        let is_catching_up = has_pending_absence && !current_state.is_caught_up;
        if is_catching_up || away_report.is_some() {
            self.invalidate_views();
            self.state.away_report = None;
            self.open_sheet(SheetId::Away)?;
        } else if is_turn_active {
            self.sheet_stack.retain(|entry| entry.id != SheetId::Away);
        }

        self.state.notice_queue.remove_expired_notices(now);
        self.handle_events(events, away_report, now);
        if self.sheet_stack.is_empty()
            && let Some(sheet_id) = self.deferred_sheet.take()
        {
            self.invalidate_views();
            self.open_sheet(sheet_id)?;
        }
        self.update_backup_list();
        self.update_advice(now)?;
        self.update_active_forecast();
        self.focus_sheet_subject()?;
        Ok(now)
    }

    /// Runs one step of the active forecast, if it is unfinished.
    pub fn step_forecast(&mut self) -> Result<()> {
        let Some(forecast) = &mut self.active_forecast else { return Ok(()) };
        let Some(handle) = &forecast.handle else { return Ok(()) };
        let progress = handle.run_step()?;
        if let Some(result) = progress.result {
            forecast.handle = None;
            self.state.forecast = ForecastState::Finished(result);
            self.invalidate_views();
        } else {
            self.state.forecast = ForecastState::Running { progress_permille: progress.permille };
        }
        Ok(())
    }

    fn handle_state_change(&mut self, previous: ObservedGameState, current: ObservedGameState) -> Result<()> {
        let has_visible_zoo_changed =
            previous.profile_id != current.profile_id || previous.playing_entrant_id != current.playing_entrant_id;
        if has_visible_zoo_changed {
            self.has_stale_controls = true;
            self.close_all_sheets()?;
            self.scene.set_tool(None)?;
        }

        let is_counting_down = current.turn_remaining_seconds.is_some_and(|seconds| seconds <= COUNTDOWN_SECONDS);
        if is_counting_down && previous.turn_remaining_seconds != current.turn_remaining_seconds {
            self.scene.play_cue(Cue::Countdown)?;
        }

        let Some(tournament) = current.latest_tournament else { return Ok(()) };
        let has_tournament_finished =
            tournament.stage == TournamentStage::Finished && previous.latest_tournament != Some(tournament);
        if has_tournament_finished {
            self.play_tournament_result_cue(tournament.id)?;
        }
        let has_turn_ended = previous.playing_entrant_id.is_some() && current.playing_entrant_id.is_none();
        if has_tournament_finished || has_turn_ended {
            self.open_sheet(SheetId::Tournament { id: tournament.id })?;
        }
        Ok(())
    }

    fn play_tournament_result_cue(&self, tournament_id: i32) -> Result<()> {
        let payout = self.game.read_world(|world| {
            let tournament = world.tournaments.find_tournament(tournament_id)?;
            Ok(TournamentFigures::from_tournament(world, tournament).payout)
        })?;
        let has_human_winner = payout.is_some_and(|payout| payout.winners > 0);
        self.scene.play_cue(if has_human_winner { Cue::Win } else { Cue::Lose })
    }

    /// Shows the alerts in `events` as notices. If `away_report` is given, the zoo's alerts go to the away sheet.
    fn handle_events(&mut self, events: Vec<Event>, away_report: Option<AwayReport>, now: ElapsedTime) {
        let is_absence = away_report.is_some();
        if is_absence {
            self.state.away_report = away_report;
            self.state.away_shows_notification_switch = !self.state.settings.notifications;
            self.state.away_events.clear();
        }
        for event in events.into_iter().filter(|event| event.severity().is_some()) {
            self.invalidate_views();
            match event {
                Event::VipEnded { may_have_renewed } => {
                    if may_have_renewed {
                        self.pending_requests.push(HostRequest::QueryStore);
                    }
                    self.state.notice_queue.push_alert(event, now);
                }
                Event::ProgressLost { since_ms, .. } => self.deferred_sheet = Some(SheetId::Recovery { since_ms }),
                Event::CosmeticsSuspended { profile, .. } | Event::CosmeticsRestored { profile, .. }
                    if profile != self.observed_state.profile_id.get() => {}
                Event::VipStarted | Event::CosmeticsSuspended { .. } | Event::CosmeticsRestored { .. } => {
                    self.state.notice_queue.push_alert(event, now);
                }
                _ if !is_absence => self.state.notice_queue.push_alert(event, now),
                // The away report already has totals for these.
                Event::AnimalBorn { coat: Coat::Plain, .. } | Event::AnimalDied { .. } | Event::ShopFull { .. } => {}
                _ if event.is_cumulative() => self.state.away_events.push(event),
                _ => {
                    self.state.away_events.retain(|listed_event| !listed_event.has_same_kind(&event));
                    self.state.away_events.push(event);
                }
            }
        }
    }

    /// Selects the top sheet's subject and moves the camera to it, if the subject has changed.
    fn focus_sheet_subject(&mut self) -> Result<()> {
        let subject = self.top_sheet_id().and_then(|sheet_id| SheetStyle::from_sheet_id(sheet_id).subject);
        if subject == self.focused_subject {
            return Ok(());
        }
        self.focused_subject.clone_from(&subject);
        let Some(subject) = subject else { return Ok(()) };
        let Some(position) = self.scene.find_position(subject.clone())? else { return Ok(()) };
        self.scene.set_selection(Some(subject))?;
        self.scene.focus_camera(position)
    }

    /// Recomputes the advice if the adviser sheet is visible and the advice is stale.
    fn update_advice(&mut self, now: ElapsedTime) -> Result<()> {
        let is_stale = self.advice_updated_at.is_none_or(|updated_at| now - updated_at >= ADVICE_INTERVAL_MS);
        if is_stale && self.top_sheet_id() == Some(&SheetId::Adviser) {
            self.state.advice = self.game.read_world(|world| Ok(world.visible_zoo().build_advice()))?;
            self.advice_updated_at = Some(now);
        }
        Ok(())
    }

    /// Starts the forecast of the topmost forecast sheet, and drops a forecast whose sheet has closed.
    fn update_active_forecast(&mut self) {
        let requested_command = self.sheet_stack.iter().rev().find_map(|entry| match &entry.id {
            SheetId::Forecast { command } => Some(command),
            _ => None,
        });
        let active_command = self.active_forecast.as_ref().map(|forecast| &forecast.command);
        if requested_command == active_command {
            return;
        }
        self.active_forecast = None;
        self.state.forecast = ForecastState::Running { progress_permille: 0 };
        let Some(command) = requested_command.cloned() else { return };
        let handle = match self.game.start_forecast(command.clone()) {
            Ok(handle) => Some(handle),
            Err(error) => {
                self.state.forecast = ForecastState::Refused(error);
                None
            }
        };
        self.active_forecast = Some(ActiveForecast { command, handle });
    }
}
