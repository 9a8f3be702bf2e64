//! The selection, and the camera movements that depend on it.

use super::picking::{Picked, SpriteOwner, find_visitor};
use crate::model::Position;
use crate::scene::Scene;
use crate::scene::geometry::GroundPoint;
use crate::scene::render::people::interpolate_leg;
use crate::zoo::Zoo;

impl Scene {
    /// Selects `picked`. The camera starts to follow it if it is an animal or a person.
    ///
    /// The UI passes `None` when its last sheet closes, which restores the camera.
    pub(in crate::scene) fn set_selection(&mut self, picked: Option<Picked>) {
        let is_character =
            matches!(picked, Some(Picked::Animal { .. } | Picked::Visitor { .. } | Picked::Staff { .. }));
        self.camera.is_following = is_character;
        if picked.is_none() {
            self.camera.handle_sheet_closed();
        } else if is_character {
            self.camera.save_restore_point();
        }
        self.selection = picked;
    }

    /// Animates the camera to `position`. If that shows the subject of a sheet, closing the sheet undoes it.
    pub(in crate::scene) fn focus_camera(&mut self, position: Position) {
        if self.tool_state.tool.is_none() {
            self.camera.save_restore_point();
        }
        self.camera.focus_on(position.into());
    }

    /// Moves the camera's target to the followed character. Following ends when the character leaves the zoo.
    pub(in crate::scene) fn follow_selection(&mut self, zoo: &Zoo) {
        if !self.camera.is_following {
            return;
        }
        match self.find_selected_character_point(zoo) {
            Some(point) => self.camera.focus_on(point),
            None => self.camera.is_following = false,
        }
    }

    fn find_selected_character_point(&self, zoo: &Zoo) -> Option<GroundPoint> {
        match SpriteOwner::from_picked(self.selection.as_ref()?, zoo)? {
            SpriteOwner::Animal(id) => self.enclosure_renderer.find_animal_point(zoo, id),
            SpriteOwner::Staff(id) => Some(interpolate_leg(&zoo.roster().find_employee(id).ok()?.leg, zoo)),
            SpriteOwner::Visitor(truncated_id) => Some(interpolate_leg(&find_visitor(zoo, truncated_id)?.leg, zoo)),
            _ => None,
        }
    }
}
