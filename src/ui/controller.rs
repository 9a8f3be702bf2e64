//! The UI state machine: the sheet stack and change detection.
//!
//! `input`, `command_execution` and `sync` implement its transitions.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::localization::{Localizer, format_description};
use crate::model::{Command, ElapsedTime, GameError, Position, Result};
use crate::query::{Occupant, TileFigures};
use crate::scene::{Cue, Ghost, Picked, SceneHandle};
use crate::session::{ForecastHandle, GameHandle};
use crate::ui::action::HostRequest;
use crate::ui::background_tasks::BackgroundTask;
use crate::ui::block::Sheet;
use crate::ui::context::SheetContext;
use crate::ui::hud::{Hud, build_hud};
use crate::ui::notices::NoticeContent;
use crate::ui::settings::PlayerSettings;
use crate::ui::sheet_id::SheetId;
use crate::ui::sheets::build_top_sheet;
use crate::ui::state::{SheetStackEntry, UiState};
use crate::ui::sync::ObservedGameState;

/// Interval at which the HUD and the sheet are rebuilt while nothing invalidates them.
const REFRESH_INTERVAL_MS: i64 = 250;

/// The changes since the previous `Screen.refresh`.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct ScreenChanges {
    /// Whether the result of `Screen.hud` changed.
    pub hud: bool,
    /// Whether the result of `Screen.sheet` changed.
    pub sheet: bool,
    /// Requests that the app must execute, in order.
    pub requests: Vec<HostRequest>,
}

/// The forecast of the topmost `SheetId::Forecast` on the stack.
pub struct ActiveForecast {
    pub command: Command,
    /// `None` once the forecast has finished, or if it was refused.
    pub handle: Option<Arc<ForecastHandle>>,
}

/// Owns the sheet stack and the `UiState`, and applies input to the game and the scene.
pub struct UiController {
    pub scene: Arc<SceneHandle>,
    pub game: Arc<GameHandle>,
    /// The open sheets. The last entry is visible.
    pub sheet_stack: Vec<SheetStackEntry>,
    pub state: UiState,
    /// Requests that the next `collect_changes` returns to the app.
    pub pending_requests: Vec<HostRequest>,
    /// Tasks that the next `UiHandle::run_tasks` executes, oldest first.
    pub pending_tasks: VecDeque<BackgroundTask>,
    /// A sheet that opens as soon as no other is open, so that dismissing another sheet cannot close it unseen.
    pub deferred_sheet: Option<SheetId>,
    pub active_forecast: Option<ActiveForecast>,
    pub observed_state: ObservedGameState,
    /// Whether the visible zoo has changed since the player's last input, so the app may still show its controls.
    pub has_stale_controls: bool,
    /// When `state.advice` was computed. `None` if it is stale.
    pub advice_updated_at: Option<ElapsedTime>,
    /// The top sheet's subject when the camera last moved to it. `None` if that sheet has no subject.
    pub focused_subject: Option<Picked>,
    last_ghost: Option<Ghost>,
    last_hud: Option<Hud>,
    last_sheet: Option<Sheet>,
    /// When `last_hud` and `last_sheet` were built. `None` if they are stale.
    views_built_at: Option<ElapsedTime>,
}

impl UiController {
    pub fn new(scene: Arc<SceneHandle>, settings: PlayerSettings) -> Result<Self> {
        scene.set_reduced_motion(settings.reduced_motion)?;
        let game = scene.game();
        let observed_state = game.read_world(|world| Ok(ObservedGameState::from_world(world)))?;
        Ok(Self {
            scene,
            game,
            sheet_stack: Vec::new(),
            state: UiState::new(settings),
            pending_requests: Vec::new(),
            pending_tasks: VecDeque::new(),
            deferred_sheet: None,
            active_forecast: None,
            observed_state,
            has_stale_controls: false,
            advice_updated_at: None,
            focused_subject: None,
            last_ghost: None,
            last_hud: None,
            last_sheet: None,
            views_built_at: None,
        })
    }

    pub fn localizer(&self) -> Localizer {
        Localizer(self.state.settings.language)
    }

    pub fn top_sheet_id(&self) -> Option<&SheetId> {
        self.sheet_stack.last().map(|entry| &entry.id)
    }

    /// Calls `reader` with a context for the current game state, while holding the game's lock.
    pub fn read_context<T>(&self, reader: impl FnOnce(&SheetContext) -> T) -> Result<T> {
        self.game.read_world(|world| {
            let context = SheetContext::new(world, &self.state);
            Ok(reader(&context))
        })
    }

    pub fn build_ghost(&self) -> Result<Option<Ghost>> {
        self.scene.build_ghost(self.state.settings.language)
    }

    pub fn build_hud(&self) -> Result<Hud> {
        let ghost = self.build_ghost()?;
        let heat_layer = self.scene.heat_layer()?;
        self.read_context(|context| build_hud(context, ghost.as_ref(), heat_layer))
    }

    pub fn build_sheet(&self) -> Result<Option<Sheet>> {
        self.read_context(|context| build_top_sheet(context, &self.sheet_stack))
    }

    /// Makes the next `collect_changes` rebuild the HUD and the sheet.
    pub fn invalidate_views(&mut self) {
        self.views_built_at = None;
    }

    /// Synchronizes with the game. Returns the changes since the previous call, or `None` if there are none.
    pub fn collect_changes(&mut self) -> Result<Option<ScreenChanges>> {
        let now = self.sync_state()?;
        self.step_forecast()?;
        let ghost = self.build_ghost()?;
        let are_views_current =
            self.views_built_at.is_some_and(|built_at| (built_at..built_at + REFRESH_INTERVAL_MS).contains(&now));
        if are_views_current && ghost == self.last_ghost {
            return Ok(None);
        }

        let hud = self.build_hud()?;
        let sheet = self.build_sheet()?;
        let changes = ScreenChanges {
            hud: self.last_hud.as_ref() != Some(&hud),
            sheet: self.last_sheet != sheet,
            requests: std::mem::take(&mut self.pending_requests),
        };
        self.last_ghost = ghost;
        self.last_hud = Some(hud);
        self.last_sheet = sheet;
        self.views_built_at = Some(now);
        let has_changes = changes.hud || changes.sheet || !changes.requests.is_empty();
        Ok(has_changes.then_some(changes))
    }

    /// Pushes `sheet_id`. If it is already on the stack, returns to it, so that a cycle cannot grow the stack.
    pub fn open_sheet(&mut self, sheet_id: SheetId) -> Result<()> {
        if let Some(index) = self.sheet_stack.iter().position(|entry| entry.id == sheet_id) {
            self.sheet_stack.truncate(index + 1);
            return Ok(());
        }
        if self.sheet_stack.is_empty() {
            self.scene.play_cue(Cue::SheetOpen)?;
        }
        if let SheetId::Shop { id } = &sheet_id {
            self.scene.play_cue(Cue::Till)?;
            // `OpenShop` only counts toward goals, so the sheet opens even if it fails, and a refusal is not shown.
            let result = self.game.perform_command(Command::OpenShop { id: id.clone() });
            if let Err(error @ (GameError::DiskFull | GameError::SaveFailed { .. } | GameError::Internal { .. })) =
                result
            {
                self.show_error(&error)?;
            }
        }
        self.sheet_stack.push(SheetStackEntry::new(sheet_id));
        Ok(())
    }

    /// Closes every sheet above the lowest `kept_count`. Closing all of them also clears the map's selection.
    pub fn truncate_sheet_stack(&mut self, kept_count: usize) -> Result<()> {
        if kept_count == 0 {
            self.scene.set_selection(None)?;
            if !self.sheet_stack.is_empty() {
                self.scene.play_cue(Cue::SheetClose)?;
            }
        }
        self.sheet_stack.truncate(kept_count);
        Ok(())
    }

    pub fn close_all_sheets(&mut self) -> Result<()> {
        self.truncate_sheet_stack(0)
    }

    pub fn apply_settings(&mut self, settings: PlayerSettings) -> Result<()> {
        self.state.settings = settings;
        self.scene.set_reduced_motion(settings.reduced_motion)
    }

    pub fn show_notice(&mut self, content: NoticeContent) -> Result<()> {
        let now = self.game.read_world(|world| Ok(world.clock.target))?;
        self.state.notice_queue.push_notice(content, now);
        Ok(())
    }

    /// Shows the localized `reason` as a notice and plays the refusal cue.
    pub fn show_refusal(&mut self, reason: String) -> Result<()> {
        self.show_notice(NoticeContent::Refusal(reason))?;
        self.scene.play_cue(Cue::Refused)
    }

    pub fn show_error(&mut self, error: &GameError) -> Result<()> {
        self.show_refusal(format_description(error, self.state.settings.language))
    }

    pub fn show_error_if_failed(&mut self, result: &Result<()>) -> Result<()> {
        match result {
            Ok(()) => Ok(()),
            Err(error) => self.show_error(error),
        }
    }

    /// Discards the state that refers to the game that an import or a restore replaced.
    pub fn reset_after_replacement(&mut self) -> Result<()> {
        self.observed_state = self.game.read_world(|world| Ok(ObservedGameState::from_world(world)))?;
        self.sheet_stack.retain(|entry| entry.id == SheetId::Away);
        self.has_stale_controls = true;
        let now = self.game.read_world(|world| Ok(world.clock.target))?;
        self.state.notice_queue.remove_future_notices(now);
        self.pending_requests.push(HostRequest::QueryStore);
        self.scene.set_selection(None)?;
        self.scene.set_tool(None)
    }

    /// Returns what occupies the tile at `position`. Fails if `position` is outside the map.
    pub fn find_occupant(&self, position: Position) -> Result<Occupant> {
        self.game.read_world(|world| {
            let zoo = world.visible_zoo();
            let tile = zoo.map().require_tile(position)?;
            Ok(TileFigures::from_tile(zoo, tile).occupant)
        })
    }
}
