//! The scene's localized messages, and the text of the ghost and of labels.

use serde::Serialize;

use super::Scene;
use super::input::tool::{Ghost, Tool};
use super::render::animals::EnclosureProblem;
use super::render::buffer::SceneLabel;
use super::render::shops::ShopProblem;
use crate::game::World;
use crate::localization;
use crate::model::{Biome, Coat, Fixture, Language, Role, ShopKind, Species};
use crate::zoo::Zoo;

/// A message of `scene.ftl`. The variant is its Fluent key, and the fields are its arguments.
#[derive(Serialize)]
#[serde(tag = "code", rename_all = "SCREAMING_SNAKE_CASE")]
#[expect(clippy::enum_variant_names, reason = "each name is its message's key")]
pub(super) enum Message<'a> {
    SceneConstruction,
    SceneAimTile,
    SceneAimPath,
    SceneAimArea,
    SceneAimDemolish,
    SceneAimMove,
    SceneAimLand,
    SceneOtherCorner,
    ScenePutDown,
    SceneConfirm,
    SceneNoPath,
    SceneGate { visitors: usize },
    SceneShop { kind: ShopKind, level: i32 },
    SceneShopTrouble { trouble: ShopProblem },
    SceneEnclosure { biome: Biome, animals: usize },
    ScenePenTrouble { trouble: EnclosureProblem },
    SceneAnimal { species: Species, coat: Coat },
    SceneNamed { name: &'a str },
    SceneYoung,
    SceneIll,
    SceneStaff { role: Role },
    SceneFixture { fixture: Fixture },
    ScenePlot { price: i64 },
    SceneAt { x: i32, y: i32 },
}

impl Message<'_> {
    pub fn to_text(&self, language: Language) -> String {
        localization::format_description(self, language)
    }
}

/// Returns the instruction for a `tool` that the player has not aimed yet.
const fn get_aiming_hint(tool: Tool) -> Message<'static> {
    match tool {
        Tool::Shop { .. } | Tool::Fixture { .. } => Message::SceneAimTile,
        Tool::Path => Message::SceneAimPath,
        Tool::Demolish => Message::SceneAimDemolish,
        Tool::Move => Message::SceneAimMove,
        Tool::Land => Message::SceneAimLand,
        Tool::Water | Tool::Paint { .. } | Tool::Enclosure { .. } | Tool::Zone { .. } => Message::SceneAimArea,
    }
}

impl Scene {
    /// Returns the state of the active tool with its text in `language`, or `None` if no tool is active.
    pub(super) fn build_ghost(&mut self, world: &World, language: Language) -> Option<Ghost> {
        self.tool_state.validate_preview(world);
        let state = &self.tool_state;
        let tool = state.tool?;
        let price = state.get_price();
        Some(Ghost {
            tool,
            area: state.target,
            command: state.build_command(),
            allowed: state.is_allowed(),
            cost: price.cost,
            refund: price.refund,
            refusal: state.get_error().map(localization::get_code),
            text: self.format_ghost_text(tool, world.visible_zoo(), language),
        })
    }

    pub(super) fn format_label(&mut self, world: &World, label: SceneLabel, language: Language) -> String {
        match label {
            SceneLabel::Construction => Message::SceneConstruction.to_text(language),
            SceneLabel::Ghost => self.build_ghost(world, language).map(|ghost| ghost.text).unwrap_or_default(),
        }
    }

    /// Returns the reason why the command is refused, a warning, or else the player's next step.
    fn format_ghost_text(&self, tool: Tool, zoo: &Zoo, language: Language) -> String {
        let state = &self.tool_state;
        if state.is_awaiting_end_position(zoo) {
            let hint = if tool == Tool::Move { Message::ScenePutDown } else { Message::SceneOtherCorner };
            return hint.to_text(language);
        }
        if let Some(error) = state.get_error() {
            return localization::format_description(error, language);
        }
        if state.is_unreachable {
            return Message::SceneNoPath.to_text(language);
        }
        let hint = if state.is_aimed_by_player { Message::SceneConfirm } else { get_aiming_hint(tool) };
        hint.to_text(language)
    }
}
