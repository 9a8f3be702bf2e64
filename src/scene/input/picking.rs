//! Hit testing: from a screen point to an object, and from an object to its position.

use crate::game::World;
use crate::model::{AnimalId, EnclosureId, Position, StaffId};
use crate::scene::Scene;
use crate::scene::geometry::GroundPoint;
use crate::scene::input::view_transform::ScreenPoint;
use crate::scene::render::atlas::ATLAS;
use crate::scene::render::buffer::FrameSprite;
use crate::scene::render::canvas::Canvas;
use crate::zoo::crowd::Visitor;
use crate::zoo::land::{TileContent, TileId};
use crate::zoo::{Slot, Zoo};

/// A tap that hits nothing picks an animal or a person whose center is within this many points.
const TOUCH_RADIUS_POINTS: f32 = 16.0;

/// A selectable object on the map.
#[derive(Debug, Clone, PartialEq, serde::Serialize, uniffi::Enum)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Picked {
    /// A shop.
    Shop {
        /// The shop's id.
        id: String,
    },
    /// An enclosure.
    Enclosure {
        /// The enclosure's id.
        id: i32,
    },
    /// An animal.
    Animal {
        /// The animal's id.
        id: i32,
    },
    /// A visitor.
    Visitor {
        /// The visitor's id.
        id: i64,
    },
    /// An employee.
    Staff {
        /// The employee's id.
        id: i32,
    },
    /// The zoo's gate.
    Gate,
    /// A tile of land that the player does not own.
    Plot {
        /// The tile's position.
        position: Position,
    },
    /// Any other tile: empty, a path, water or a fixture.
    Tile {
        /// The tile's position.
        position: Position,
    },
}

/// The object that a sprite belongs to. A compact form of `Picked`, since every sprite of a frame stores one.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::scene) enum SpriteOwner {
    Unselectable,
    Shop(Slot),
    Enclosure(Slot),
    Animal(AnimalId),
    /// The low 32 bits of the visitor's id.
    Visitor(u32),
    Staff(StaffId),
    Gate,
    Plot(TileId),
    Tile(TileId),
}

/// A selectable sprite of the current frame.
struct OwnedSprite {
    sprite: FrameSprite,
    owner: SpriteOwner,
    depth: u16,
}

/// Returns the visitor whose id has `truncated_id` as its low 32 bits.
pub(super) fn find_visitor(zoo: &Zoo, truncated_id: u32) -> Option<&Visitor> {
    zoo.crowd().iter().map(|(_, visitor)| visitor).find(|visitor| visitor.id as u32 == truncated_id)
}

impl SpriteOwner {
    /// Returns `None` if `picked` is a shop, an enclosure or a tile that `zoo` does not have.
    pub fn from_picked(picked: &Picked, zoo: &Zoo) -> Option<Self> {
        Some(match *picked {
            Picked::Shop { ref id } => {
                let (slot, _) = zoo.find_shop(id).ok()?;
                Self::Shop(slot)
            }
            Picked::Enclosure { id } => {
                let (slot, _) = zoo.find_enclosure(EnclosureId::new(id)).ok()?;
                Self::Enclosure(slot)
            }
            Picked::Animal { id } => Self::Animal(AnimalId::new(id)),
            Picked::Visitor { id } => Self::Visitor(id as u32),
            Picked::Staff { id } => Self::Staff(StaffId::new(id)),
            Picked::Gate => Self::Gate,
            Picked::Plot { position } => Self::Plot(zoo.map().find_tile(position)?),
            Picked::Tile { position } => Self::Tile(zoo.map().find_tile(position)?),
        })
    }

    pub fn from_tile(tile: TileId, zoo: &Zoo) -> Self {
        match zoo.map()[tile].content {
            _ if !zoo.map().is_owned(tile) => Self::Plot(tile),
            TileContent::Shop(slot) => Self::Shop(slot),
            TileContent::Enclosure(slot) => Self::Enclosure(slot),
            TileContent::Gate => Self::Gate,
            _ => Self::Tile(tile),
        }
    }

    pub fn to_picked(self, zoo: &Zoo) -> Option<Picked> {
        Some(match self {
            Self::Unselectable => return None,
            Self::Shop(slot) => Picked::Shop { id: zoo.shops()[slot].id.to_string() },
            Self::Enclosure(slot) => Picked::Enclosure { id: zoo.enclosures()[slot].id.get() },
            Self::Animal(id) => Picked::Animal { id: id.get() },
            Self::Visitor(truncated_id) => Picked::Visitor { id: find_visitor(zoo, truncated_id)?.id },
            Self::Staff(id) => Picked::Staff { id: id.get() },
            Self::Gate => Picked::Gate,
            Self::Plot(tile) => Picked::Plot { position: tile.position() },
            Self::Tile(tile) => Picked::Tile { position: tile.position() },
        })
    }

    /// Returns the object's tile in the simulation. For an enclosure or an animal, that is the enclosure's center.
    pub fn find_tile(self, zoo: &Zoo) -> Option<TileId> {
        let step_ms = zoo.rules().visitors.step_ms;
        Some(match self {
            Self::Unselectable => return None,
            Self::Shop(slot) => zoo.shops()[slot].tile,
            Self::Enclosure(slot) => zoo.enclosures()[slot].center_tile(),
            Self::Animal(id) => {
                let (slot, _, _) = zoo.find_animal(id).ok()?;
                zoo.enclosures()[slot].center_tile()
            }
            Self::Visitor(truncated_id) => find_visitor(zoo, truncated_id)?.leg.get_tile_at(zoo.now(), step_ms),
            Self::Staff(id) => zoo.roster().find_employee(id).ok()?.leg.get_tile_at(zoo.now(), step_ms),
            Self::Gate => zoo.map().gate,
            Self::Plot(tile) | Self::Tile(tile) => tile,
        })
    }

    pub const fn is_character(self) -> bool {
        matches!(self, Self::Animal(_) | Self::Visitor(_) | Self::Staff(_))
    }
}

impl FrameSprite {
    /// Returns whether the sprite's hit mask is solid at the screen point (`x`, `y`).
    fn is_solid_at(&self, x: f32, y: f32) -> bool {
        let [left, top, right, bottom] = self.edges;
        let x_fraction = (x - left) / (right - left);
        let y_fraction = (y - top) / (bottom - top);
        let [source_left, _, source_right, _] = self.source;
        let is_mirrored: bool = source_left > source_right;
        let x_fraction = if is_mirrored { 1.0 - x_fraction } else { x_fraction };
        (0.0..=1.0).contains(&x_fraction)
            && (0.0..=1.0).contains(&y_fraction)
            && ATLAS.sprites[usize::from(self.index)].is_solid(x_fraction, y_fraction)
    }
}

impl Canvas {
    /// Iterates over the selectable sprites, in the order in which they were drawn.
    fn iter_owned_sprites(&self) -> impl Iterator<Item = OwnedSprite> {
        let entries = self.sprites.iter().zip(&self.metadata);
        entries.filter(|(_, metadata)| metadata.owner != SpriteOwner::Unselectable).map(|(bytes, metadata)| {
            OwnedSprite { sprite: FrameSprite::from_bytes(bytes), owner: metadata.owner, depth: metadata.depth }
        })
    }

    /// Returns the owner of the frontmost sprite at (`x`, `y`) whose owner satisfies `predicate`.
    pub fn hit_test(&self, x: f32, y: f32, predicate: impl Fn(SpriteOwner) -> bool) -> Option<SpriteOwner> {
        let hits = self.iter_owned_sprites().filter(|owned| predicate(owned.owner) && owned.sprite.is_solid_at(x, y));
        hits.max_by_key(|hit| hit.depth).map(|hit| hit.owner)
    }

    /// Returns the owner of the frontmost sprite at (`x`, `y`), or else the nearest character within the touch radius.
    pub fn find_touched_owner(&self, x: f32, y: f32) -> Option<SpriteOwner> {
        self.hit_test(x, y, |_| true).or_else(|| self.find_nearest_character(x, y))
    }

    fn find_nearest_character(&self, x: f32, y: f32) -> Option<SpriteOwner> {
        // The radius shrinks below zoom 1, so that the ground under a crowd can still be tapped.
        let radius_px: f32 = TOUCH_RADIUS_POINTS * self.view.density * self.view.zoom.min(1.0);
        let measure_distance_px = |owned: &OwnedSprite| {
            let (center_x, center_y) = owned.sprite.compute_center();
            (center_x - x).hypot(center_y - y)
        };
        self.iter_owned_sprites()
            .filter(|owned| owned.owner.is_character() && measure_distance_px(owned) <= radius_px)
            .min_by(|first, second| measure_distance_px(first).total_cmp(&measure_distance_px(second)))
            .map(|nearest| nearest.owner)
    }

    /// Returns the first sprite that was drawn for `owner` in the current frame.
    pub fn find_sprite(&self, owner: SpriteOwner) -> Option<FrameSprite> {
        self.iter_owned_sprites().find(|owned| owned.owner == owner).map(|owned| owned.sprite)
    }

    pub fn find_sprite_center(&self, owner: SpriteOwner) -> Option<ScreenPoint> {
        let (x, y) = self.find_sprite(owner)?.compute_center();
        Some(ScreenPoint { x, y })
    }
}

impl Scene {
    /// Returns where an animal is drawn, or the center of any other object's tile.
    pub(in crate::scene) fn find_ground_point(&self, owner: SpriteOwner, zoo: &Zoo) -> Option<GroundPoint> {
        match owner {
            SpriteOwner::Animal(id) => self.enclosure_renderer.find_animal_point(zoo, id),
            _ => owner.find_tile(zoo).map(GroundPoint::from),
        }
    }

    pub(in crate::scene) fn find_position(&self, zoo: &Zoo, picked: &Picked) -> Option<Position> {
        let owner = SpriteOwner::from_picked(picked, zoo)?;
        self.find_ground_point(owner, zoo).map(GroundPoint::to_position)
    }

    /// Returns a screen point at which a tap hits `picked`.
    pub(in crate::scene) fn find_tap_point(&mut self, world: &World, picked: &Picked) -> Option<ScreenPoint> {
        self.compose_frame(world);
        let zoo = world.visible_zoo();
        let owner = SpriteOwner::from_picked(picked, zoo)?;
        if let SpriteOwner::Enclosure(slot) = owner {
            return Some(self.find_enclosure_tap_point(zoo, slot));
        }
        // A tool aims at the ground of a tile, regardless of the fixture on it.
        let is_ground_target = self.tool_state.tool.is_some() && matches!(owner, SpriteOwner::Tile(_));
        if !is_ground_target && let Some(sprite_center) = self.canvas.find_sprite_center(owner) {
            return Some(sprite_center);
        }
        let ground_point = self.find_ground_point(owner, zoo)?;
        Some(self.canvas.view.ground_to_screen(ground_point))
    }

    /// Returns the center of the enclosure's most central tile that no other object covers.
    fn find_enclosure_tap_point(&self, zoo: &Zoo, slot: Slot) -> ScreenPoint {
        let enclosure = &zoo.enclosures()[slot];
        let center_tile = enclosure.center_tile();
        let mut tiles = enclosure.tiles.clone();
        tiles.sort_by_key(|tile| tile.chebyshev_distance(center_tile));
        let tile_to_screen = |tile: TileId| self.canvas.view.ground_to_screen(tile.into());
        let is_uncovered = |point: &ScreenPoint| {
            self.canvas.find_touched_owner(point.x, point.y).is_none_or(|owner| owner == SpriteOwner::Enclosure(slot))
        };
        tiles.into_iter().map(tile_to_screen).find(is_uncovered).unwrap_or(tile_to_screen(center_tile))
    }
}
