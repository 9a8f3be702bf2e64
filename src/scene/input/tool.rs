//! The active tool, its target, and the validation of the resulting command.

use crate::game::World;
use crate::model::{Area, Biome, Command, Fixture, GameError, Position, Receipt, Result, ShopKind};
use crate::zoo::Zoo;
use crate::zoo::land::TileContent;

/// An editing mode, in which taps and drags on the map aim a command instead of selecting.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize, uniffi::Enum)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Tool {
    /// Builds a shop.
    Shop {
        /// The kind of shop to build.
        kind: ShopKind,
    },
    /// Places a bench, a bin, toilets or a decoration.
    Fixture {
        /// The fixture to place.
        fixture: Fixture,
    },
    /// Builds a path with at most one bend.
    Path,
    /// Converts an area to water.
    Water,
    /// Changes an area's biome.
    Paint {
        /// The area's new biome.
        biome: Biome,
    },
    /// Builds an enclosure on an area.
    Enclosure {
        /// The enclosure's biome.
        biome: Biome,
    },
    /// Removes the object on a tile, or an area's paths, water and fixtures.
    Demolish,
    /// Moves a shop, a fixture or an enclosure.
    Move,
    /// Buys a plot.
    Land,
    /// Restricts the employee whose id is `staff` to an area.
    Zone {
        /// The employee's id.
        staff: i32,
    },
}

/// A preview of the command that `Stage::confirm` would perform.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct Ghost {
    /// The active tool.
    pub tool: Tool,
    /// The tiles at which the gesture started and ended. Absent until the tool has a target.
    pub area: Option<Area>,
    /// The command. Absent until the tool has a target.
    pub command: Option<Command>,
    /// Whether the game would accept `command`.
    pub allowed: bool,
    /// The price in coins, even if it exceeds the zoo's funds.
    pub cost: i64,
    /// The coins that `command` would return.
    pub refund: i64,
    /// The code of the error with which the game would refuse `command`.
    pub refusal: Option<String>,
    /// The localized reason for the refusal, a warning that no path reaches the target, or else the player's next step.
    pub text: String,
}

/// A command's cost and refund, in coins.
#[derive(Default)]
pub(in crate::scene) struct Price {
    pub cost: i64,
    pub refund: i64,
}

/// The inputs of a validation, other than the target and the layout.
#[derive(Clone, Copy, PartialEq)]
struct ValidationKey {
    funds: i64,
    is_caught_up: bool,
}

#[derive(Default)]
pub(in crate::scene) struct ToolState {
    pub tool: Option<Tool>,
    pub target: Option<Area>,
    /// False while `target` is absent or was chosen automatically. A tap confirms only a target that the player set.
    pub is_aimed_by_player: bool,
    /// Changes whenever the `Ghost` does.
    pub revision: i32,
    /// Whether the command is allowed, but builds something that visitors cannot reach.
    pub is_unreachable: bool,
    validation: Option<Result<Receipt>>,
    /// `None` if `validation` is stale.
    validation_key: Option<ValidationKey>,
}

impl Tool {
    /// Returns whether the target has a start and an end, instead of being a single tile.
    pub(in crate::scene) const fn has_two_endpoints(self) -> bool {
        !matches!(self, Self::Shop { .. } | Self::Fixture { .. } | Self::Land)
    }

    fn build_command(self, area: Area) -> Command {
        let Area { start, end } = area;
        let Position { x, y } = end;
        match self {
            Self::Shop { kind } => Command::BuildShop { kind, x, y },
            Self::Fixture { fixture } => Command::PlaceFixture { fixture, x, y },
            Self::Path => Command::LayPath { points: vec![start, compute_path_corner(area), end] },
            Self::Water => Command::DigWater { area },
            Self::Paint { biome } => Command::PaintBiome { area, biome },
            Self::Enclosure { biome } => Command::BuildEnclosure { area, biome },
            Self::Demolish if start == end => Command::Demolish { x, y },
            Self::Demolish => Command::ClearArea { area },
            Self::Move => Command::MoveBuilding { start, end },
            Self::Land => Command::BuyPlot { x, y },
            Self::Zone { staff } => Command::SetStaffZone { staff, area: Some(area) },
        }
    }
}

/// Returns the corner of the path from `target.start` to `target.end`. The longer segment comes first.
pub(in crate::scene) fn compute_path_corner(target: Area) -> Position {
    let Area { start, end } = target;
    if start.x.abs_diff(end.x) >= start.y.abs_diff(end.y) {
        Position::new(end.x, start.y)
    } else {
        Position::new(start.x, end.y)
    }
}

/// Returns whether a shop, a fixture or an enclosure is at `position`.
pub(super) fn is_movable(zoo: &Zoo, position: Position) -> bool {
    let Some(tile) = zoo.map().find_tile(position) else { return false };
    matches!(zoo.map()[tile].content, TileContent::Shop(_) | TileContent::Fixture(_) | TileContent::Enclosure(_))
}

/// Returns whether visitors walk to `fixture` to use it.
fn requires_path(fixture: Fixture) -> bool {
    fixture.need().is_some()
}

/// Returns whether a path that is connected to the gate is adjacent to `position`.
fn has_path_access(zoo: &Zoo, position: Position) -> bool {
    zoo.map().find_tile(position).is_some_and(|tile| zoo.layout_index().find_door(zoo.map(), tile).is_some())
}

/// Returns whether the building at `target.start` requires a path, and would have none at `target.end`.
fn lacks_path_access_after_move(zoo: &Zoo, target: Area) -> bool {
    let Area { start, end } = target;
    let Some(source_tile) = zoo.map().find_tile(start) else { return false };
    match zoo.map()[source_tile].content {
        TileContent::Shop(_) => !has_path_access(zoo, end),
        TileContent::Fixture(fixture) => requires_path(fixture) && !has_path_access(zoo, end),
        TileContent::Enclosure(slot) => !zoo.enclosures()[slot].tiles.iter().any(|tile| {
            let Position { x, y } = tile.position();
            has_path_access(zoo, Position::new(x + end.x - start.x, y + end.y - start.y))
        }),
        _ => false,
    }
}

impl ToolState {
    /// Activates `tool` with no target.
    pub fn set_tool(&mut self, tool: Option<Tool>) {
        *self = Self { tool, revision: self.revision, ..Self::default() };
        self.increment_revision();
    }

    /// Returns whether the target changed. A single-tile tool ignores `start`.
    pub fn set_target(&mut self, start: Position, end: Position) -> bool {
        let Some(tool) = self.tool else { return false };
        let start = if tool.has_two_endpoints() { start } else { end };
        let target = Some(Area { start, end });
        if self.target == target {
            return false;
        }
        self.target = target;
        self.increment_revision();
        self.invalidate_preview();
        true
    }

    pub fn mark_aimed_by_player(&mut self) {
        if !self.is_aimed_by_player {
            self.is_aimed_by_player = true;
            self.increment_revision();
        }
    }

    pub fn invalidate_preview(&mut self) {
        self.validation_key = None;
    }

    /// Plans the command against `world`, unless the previous validation is still current.
    pub fn validate_preview(&mut self, world: &World) {
        let key = ValidationKey { funds: world.visible_zoo().funds(), is_caught_up: world.clock.is_caught_up() };
        if self.validation_key == Some(key) {
            return;
        }
        self.validation_key = Some(key);
        let validation = self.build_command().map(|command| world.plan_command(&command).map(|plan| plan.receipt));
        let is_unreachable = matches!(validation, Some(Ok(_))) && self.lacks_path_access(world.visible_zoo());
        if validation != self.validation || is_unreachable != self.is_unreachable {
            self.validation = validation;
            self.is_unreachable = is_unreachable;
            self.increment_revision();
        }
    }

    pub fn build_command(&self) -> Option<Command> {
        Some(self.tool?.build_command(self.target?))
    }

    /// Returns whether the last validation accepted the command.
    pub fn is_allowed(&self) -> bool {
        matches!(self.validation, Some(Ok(_)))
    }

    /// Returns the error with which the last validation refused the command.
    pub fn get_error(&self) -> Option<&GameError> {
        self.validation.as_ref()?.as_ref().err()
    }

    /// Returns whether the player has chosen a building to move or an enclosure's first corner, but not the end.
    pub fn is_awaiting_end_position(&self, zoo: &Zoo) -> bool {
        let Some(Area { start, end }) = self.target else { return false };
        match self.tool {
            Some(Tool::Move) => start == end && is_movable(zoo, start),
            Some(Tool::Enclosure { .. }) => start == end && zoo.map().require_empty_tile(start).is_ok(),
            _ => false,
        }
    }

    /// Returns the command's price, which is zero if it is refused for a reason other than insufficient funds.
    pub fn get_price(&self) -> Price {
        match self.validation {
            Some(Ok(Receipt { cost, refund, .. })) => Price { cost, refund },
            Some(Err(GameError::InsufficientFunds { required, .. })) => Price { cost: required, refund: 0 },
            _ => Price::default(),
        }
    }

    /// Returns whether the command places a building that visitors use, with no connected path beside it.
    fn lacks_path_access(&self, zoo: &Zoo) -> bool {
        let Some(target) = self.target else { return false };
        match self.tool {
            Some(Tool::Shop { .. } | Tool::Enclosure { .. }) => {
                !target.iter_positions().any(|position| has_path_access(zoo, position))
            }
            Some(Tool::Fixture { fixture }) => requires_path(fixture) && !has_path_access(zoo, target.end),
            Some(Tool::Move) => lacks_path_access_after_move(zoo, target),
            _ => false,
        }
    }

    fn increment_revision(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }
}
