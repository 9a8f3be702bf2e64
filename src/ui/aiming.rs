//! Aims the active tool without a gesture, for screen readers and switch control.

use crate::localization::{Localizer, format_message};
use crate::model::{Area, Language, Result, define_enum};
use crate::ui::controller::UiController;

define_enum! {
    /// An accessibility action that changes the ghost's area.
    AimStep {
        /// Increments the `x` of the area's end.
        NextColumn,
        /// Decrements the `x` of the area's end.
        PreviousColumn,
        /// Increments the `y` of the area's end.
        NextRow,
        /// Decrements the `y` of the area's end.
        PreviousRow,
        /// Moves the area's start to its end.
        StartHere,
    }
}

impl AimStep {
    pub(crate) fn format_label(self, language: Language) -> String {
        Localizer(language).format_term("aim", self)
    }

    const fn adjust_area(self, area: &mut Area) {
        match self {
            Self::NextColumn => area.end.x += 1,
            Self::PreviousColumn => area.end.x -= 1,
            Self::NextRow => area.end.y += 1,
            Self::PreviousRow => area.end.y -= 1,
            Self::StartHere => area.start = area.end,
        }
    }
}

impl UiController {
    /// Applies `step` to the ghost and moves the camera to it. Returns the announcement, or `None` without a tool.
    pub fn move_ghost(&mut self, step: AimStep) -> Result<Option<String>> {
        let Some(ghost) = self.build_ghost()? else { return Ok(None) };
        let center = self.scene.center()?;
        let mut area = ghost.area.unwrap_or(Area { start: center, end: center });
        step.adjust_area(&mut area);
        self.scene.aim_tool(area)?;

        // The scene clamps the area to the map.
        let Some(ghost) = self.build_ghost()? else { return Ok(None) };
        let end = ghost.area.unwrap_or(area).end;
        self.scene.focus_camera(end)?;
        Ok(Some(format_message!(self.localizer(), "aim-position", column = end.x, row = end.y, status = ghost.text)))
    }
}
