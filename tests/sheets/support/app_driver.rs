//! A headless app: it draws frames, reads the HUD and the sheets, and forwards input to `Screen`.

use std::sync::Arc;

use isozoo::*;

use super::controls::{PressTarget, list_hud_targets, list_sheet_targets};
use super::transcript::{format_hud, format_sheet};
use super::{SECOND_MS, TestGame};

const SCREEN_WIDTH_PX: f32 = 1600.0;
const SCREEN_HEIGHT_PX: f32 = 1200.0;
const SCREEN_DENSITY: f32 = 1.0;
const FRAME_BUFFER_BYTES: usize = 2 * 1024 * 1024;
/// The `uptime_ms` that tells `draw_frame` that the device reports no uptime.
const UNKNOWN_UPTIME_MS: i64 = -1;
/// The number of frames after which `wait_until` fails.
const MAX_WAIT_FRAMES: usize = 2000;

/// Drives a game through `Stage` and `Screen`, as an app does.
pub struct AppDriver {
    pub game: TestGame,
    pub stage: Arc<Stage>,
    pub screen: Arc<Screen>,
    /// Every request that `screen` has made, oldest first.
    pub host_requests: Vec<HostRequest>,
    frame_buffer: Vec<u8>,
}

impl AppDriver {
    /// Opens `game` in English and runs the first frame.
    pub fn new(game: TestGame) -> Self {
        let stage = Stage::new(game.handle.clone()).unwrap();
        stage.resize(SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX, SCREEN_DENSITY).unwrap();
        stage.set_clock(Moment::utc(game.now_ms)).unwrap();
        let screen = Screen::new(stage.clone(), PlayerSettings::new(Language::English)).unwrap();
        let mut app =
            Self { game, stage, screen, host_requests: Vec::new(), frame_buffer: vec![0; FRAME_BUFFER_BYTES] };
        app.run_frame(0);
        app
    }

    /// Advances the clock by `elapsed_ms`, draws a frame, refreshes the screen and runs any tasks that it requests.
    /// Returns what changed, if anything.
    pub fn run_frame(&mut self, elapsed_ms: i64) -> Option<ScreenChanges> {
        self.game.now_ms += elapsed_ms;
        self.draw_into_buffer();
        let changes = self.screen.refresh().unwrap();
        if let Some(changes) = &changes {
            self.host_requests.extend_from_slice(&changes.requests);
            if changes.requests.contains(&HostRequest::RunTasks) {
                self.screen.run_tasks().unwrap();
            }
        }
        changes
    }

    /// Draws a frame without advancing the clock, and returns the cues that it plays.
    pub fn take_pending_cues(&mut self) -> Vec<Cue> {
        let byte_count = self.draw_into_buffer();
        let frame = DrawList::from_bytes(&self.frame_buffer[..byte_count]).unwrap();
        Cue::ALL.iter().copied().filter(|&cue| frame.header.has_cue(cue)).collect()
    }

    /// Returns the number of bytes written to `frame_buffer`.
    fn draw_into_buffer(&mut self) -> usize {
        draw_frame(&self.stage, self.game.now_ms, UNKNOWN_UPTIME_MS, &mut self.frame_buffer).unwrap() as usize
    }

    /// Runs frames `frame_ms` apart until `condition` holds. Panics after `MAX_WAIT_FRAMES`.
    #[track_caller]
    pub fn wait_until(&mut self, frame_ms: i64, condition: impl Fn(&Self) -> bool) {
        for _ in 0..MAX_WAIT_FRAMES {
            if condition(self) {
                return;
            }
            self.run_frame(frame_ms);
        }
        panic!("condition is still false after {MAX_WAIT_FRAMES} frames of {frame_ms} ms:\n{}", self.format_screen());
    }

    /// Resumes the app after `absence_ms` in the background, and runs frames until the catch-up ends.
    pub fn resume_after(&mut self, absence_ms: i64) {
        self.run_frame(absence_ms);
        self.wait_until(0, |app| app.get_sheet().dismiss.is_some());
    }

    pub fn get_hud(&self) -> Hud {
        self.screen.hud().unwrap()
    }

    /// Returns the open sheet. Panics if there is none.
    #[track_caller]
    pub fn get_sheet(&self) -> Sheet {
        self.screen.sheet().unwrap().expect("a sheet should be open")
    }

    /// Returns the id of the open sheet, if there is one.
    pub fn get_sheet_id(&self) -> Option<SheetId> {
        self.screen.sheet().unwrap().map(|sheet| sheet.id)
    }

    pub fn get_notice_titles(&self) -> Vec<String> {
        self.get_hud().notices.into_iter().map(|notice| notice.item.title).collect()
    }

    /// Returns the transcript of the open sheet, or of the HUD if no sheet is open.
    pub fn format_screen(&self) -> String {
        match self.screen.sheet().unwrap() {
            Some(sheet) => format_sheet(&sheet),
            None => format_hud(&self.get_hud()),
        }
    }

    #[track_caller]
    pub fn assert_screen_contains(&self, expected_text: &str) {
        let transcript = self.format_screen();
        assert!(transcript.contains(expected_text), "`{expected_text}` is missing from:\n{transcript}");
    }

    /// Returns the targets of the open sheet, or of the HUD if no sheet is open.
    pub fn list_targets(&self) -> Vec<PressTarget> {
        match self.screen.sheet().unwrap() {
            Some(sheet) => list_sheet_targets(&sheet),
            None => list_hud_targets(&self.get_hud()),
        }
    }

    /// Returns the first target that matches `selector`: a label, or `row title > label`. Panics if there is none.
    #[track_caller]
    pub fn find_target(&self, selector: &str) -> PressTarget {
        let Some(target) = self.list_targets().into_iter().find(|target| target.matches_selector(selector)) else {
            panic!("no target matches `{selector}` in:\n{}", self.format_screen());
        };
        target
    }

    /// Sends `action` to the screen, whether or not a target offers it, and runs a frame.
    pub fn dispatch_action(&mut self, action: impl Into<Action>) {
        self.screen.press(action.into(), None).unwrap();
        self.run_frame(0);
    }

    /// Presses the target of each selector in order. Panics if one is missing or disabled.
    #[track_caller]
    pub fn press_targets(&mut self, selectors: &[&str]) {
        for selector in selectors {
            let target = self.find_target(selector);
            assert_eq!(target.refusal, None, "`{selector}` is disabled");
            self.dispatch_action(target.action);
        }
    }

    /// Presses back until no sheet, tool or heat map is left.
    pub fn return_to_map(&self) {
        while self.screen.back().unwrap() {}
    }

    /// Sends `value` to the slider, switch or text field that `selector` matches, and runs a frame.
    #[track_caller]
    pub fn enter_value(&mut self, selector: &str, value: InputValue) {
        let target = self.find_target(selector);
        self.screen.press(target.action, Some(value)).unwrap();
        self.run_frame(0);
    }

    /// Submits `text` through the field whose button is labeled `submit_label`.
    #[track_caller]
    pub fn submit_text(&mut self, submit_label: &str, text: &str) {
        self.enter_value(submit_label, InputValue::Typed { text: text.to_owned() });
    }

    /// Runs one second of camera animation, then taps `object`. Panics if `object` is off screen.
    #[track_caller]
    pub fn tap_object(&mut self, object: Picked) {
        self.run_frame(SECOND_MS);
        let point = self.stage.screen_point(object.clone()).unwrap().expect("the object should be on the map");
        let is_on_screen = (0.0..SCREEN_WIDTH_PX).contains(&point.x) && (0.0..SCREEN_HEIGHT_PX).contains(&point.y);
        assert!(is_on_screen, "{object:?} is off screen, at {point:?}");
        self.screen.tap(point.x, point.y).unwrap();
        self.run_frame(0);
    }

    /// Taps each `(x, y)` of `tiles` in order.
    #[track_caller]
    pub fn tap_tiles(&mut self, tiles: &[(i32, i32)]) {
        for &(x, y) in tiles {
            self.tap_object(Picked::Tile { position: Position::new(x, y) });
        }
    }

    pub fn set_language(&mut self, language: Language) {
        let settings = PlayerSettings { language, ..self.screen.settings().unwrap() };
        self.screen.set_settings(settings).unwrap();
    }
}
