//! Draws the active tool: the grid, and the ghost with its price and label.

use crate::model::{Area, Fixture, Position};
use crate::scene::geometry::{DIRECTIONS, GroundPoint, TILE_HALF_HEIGHT, get_neighbor};
use crate::scene::input::camera::Insets;
use crate::scene::input::tool::{Price, Tool, ToolState, compute_path_corner};
use crate::scene::render::art::ART;
use crate::scene::render::atlas::Sprite;
use crate::scene::render::buffer::{FrameLabel, SceneLabel};
use crate::scene::render::canvas::{Canvas, DrawParameters};
use crate::scene::render::chunk;
use crate::scene::render::frame_context::FrameContext;
use crate::scene::render::overlays::TILE_MARKER_SCALE;
use crate::scene::render::shops::{self, ShopAppearance};
use crate::scene::render::terrain::{Terrain, compute_path_sprite_index};
use crate::scene::render::tint::Tint;
use crate::zoo::land::{PLOT_SIDE, TileContent};
use crate::zoo::{Slot, Zoo};

const GHOST_OPACITY: f32 = 0.68;
const WARNING_TINT: Tint = Tint::from_rgb(0xffa028);
const INCOMPLETE_TINT: Tint = Tint::from_rgb(0xffe98a);

/// The height in world pixels of each marker above the ghost: the price bubble and the status icon.
const MARKER_ROW_HEIGHT: f32 = 22.0;
/// The height in world pixels of an enclosure's fence.
const FENCE_HEIGHT: f32 = 16.0;
/// The height that is reserved for the label, which the app lays out: about three lines.
const MAX_LABEL_HEIGHT_POINTS: f32 = 64.0;
const STATUS_ICON_SCALE: f32 = 0.7;
const PRICE_BUBBLE_WHITE_FRACTION: f32 = 0.55;
const GHOST_WHITE_FRACTION: f32 = 0.15;
const GRID_TINT: Tint = Tint::from_rgb(0xd8e8ff);
const TILE_MARKER_OPACITY: f32 = 0.6;
const BASE_RING_SCALE: f32 = 1.6;
/// The height in world pixels at which the markers of a ghost with no building start.
const FLAT_PREVIEW_HEIGHT: f32 = 14.0;
const NEW_SHOP_LEVEL: i32 = 1;

#[derive(Clone, Copy)]
enum GhostStatus {
    Allowed,
    /// Allowed, but visitors could not reach the building.
    Unreachable,
    /// Only the start of the target is set.
    Incomplete,
    Refused,
}

impl GhostStatus {
    fn new(tool_state: &ToolState, zoo: &Zoo) -> Self {
        if tool_state.is_unreachable {
            Self::Unreachable
        } else if tool_state.is_allowed() {
            Self::Allowed
        } else if tool_state.is_awaiting_end_position(zoo) {
            Self::Incomplete
        } else {
            Self::Refused
        }
    }

    const fn get_tint(self) -> Tint {
        match self {
            Self::Allowed => Tint::GREEN,
            Self::Unreachable => WARNING_TINT,
            Self::Incomplete => INCOMPLETE_TINT,
            Self::Refused => Tint::RED,
        }
    }

    fn get_icon(self) -> &'static Sprite {
        match self {
            Self::Allowed => &ART.markers.check,
            Self::Unreachable => &ART.markers.warning,
            Self::Incomplete | Self::Refused => &ART.markers.cross,
        }
    }
}

/// Draws the preview of a command, tinted with `tint`.
struct GhostRenderer<'a> {
    context: &'a FrameContext<'a>,
    canvas: &'a mut Canvas,
    tint: Tint,
    /// The range of world y of the centers of the tiles marked so far.
    min_tile_y: f32,
    max_tile_y: f32,
}

/// The screen area of a ghost with its markers, in pixels.
pub(in crate::scene) struct GhostBounds {
    marker_x: f32,
    top: f32,
    bottom: f32,
}

/// Adds the ghost's label above `bounds`, or else below, between `insets`.
///
/// If neither side has space, or the ghost is not visible, there is no label. The HUD shows the same text.
pub(in crate::scene) fn draw_ghost_label(bounds: &GhostBounds, insets: Insets, canvas: &mut Canvas) {
    let view = canvas.view;
    let label_height_px = MAX_LABEL_HEIGHT_POINTS * view.density;
    let visible_bottom = view.height - insets.bottom_px;
    let is_ghost_visible = bounds.bottom > insets.top_px && bounds.top < visible_bottom;
    if !is_ghost_visible || !(0.0..view.width).contains(&bounds.marker_x) {
        return;
    }
    // The anchor of a label is the center of its bottom edge.
    let allowed_anchors = insets.top_px + label_height_px..=visible_bottom;
    let candidate_anchors = [bounds.top, bounds.bottom + label_height_px];
    if let Some(y) = candidate_anchors.into_iter().find(|y| allowed_anchors.contains(y)) {
        canvas.labels.push(FrameLabel { label: SceneLabel::Ghost, x: bounds.marker_x, y });
    }
}

/// Draws the grid and the ghost. Returns `None` if there is no ghost.
pub(in crate::scene) fn draw_tool(
    tool_state: &ToolState,
    context: &FrameContext,
    canvas: &mut Canvas,
) -> Option<GhostBounds> {
    let tool = tool_state.tool?;
    draw_grid(tool, context, canvas);
    let target = tool_state.target?;
    let status = GhostStatus::new(tool_state, context.zoo);
    let mut renderer = GhostRenderer {
        context,
        canvas,
        tint: status.get_tint(),
        min_tile_y: f32::INFINITY,
        max_tile_y: f32::NEG_INFINITY,
    };
    let height = renderer.draw_preview(tool, target);
    let GhostRenderer { min_tile_y, max_tile_y, .. } = renderer;

    let roof = DrawParameters::new_upright(target.end.into(), Tint::WHITE).translate([0.0, -height]);
    let mut marker = canvas.create_marker_parameters(roof);
    let Price { cost, refund } = tool_state.get_price();
    if cost != refund {
        let background_tint = status.get_tint().blend_toward(Tint::WHITE, PRICE_BUBBLE_WHITE_FRACTION);
        canvas.draw_amount_bubble(refund - cost, background_tint, Tint::INK, marker);
        marker = marker.translate([0.0, -MARKER_ROW_HEIGHT]);
    }
    if !tool_state.is_awaiting_end_position(context.zoo) {
        let icon = status.get_icon();
        canvas.draw_sprite(icon, marker.translate([0.0, -MARKER_ROW_HEIGHT / 2.0]).scale_by(STATUS_ICON_SCALE));
        marker = marker.translate([0.0, -MARKER_ROW_HEIGHT]);
    }
    let world_top = marker.y.min(min_tile_y - TILE_HALF_HEIGHT - FENCE_HEIGHT);
    let (marker_x, top) = canvas.view.to_screen(marker.x, world_top);
    let (_, bottom) = canvas.view.to_screen(marker.x, max_tile_y + TILE_HALF_HEIGHT);
    Some(GhostBounds { marker_x, top, bottom })
}

/// Draws the grid on the visible tiles that `tool` can build on or buy.
fn draw_grid(tool: Tool, context: &FrameContext, canvas: &mut Canvas) {
    let zoo = context.zoo;
    let view = canvas.view;
    let find_corner_tile = |x: f32, y: f32| view.screen_to_ground(x * view.width, y * view.height).to_position();
    let clamp_coordinate = |value: i32| value.clamp(0, zoo.map().side_length - 1);
    let visible_area = Area::new(
        clamp_coordinate(find_corner_tile(0.0, 0.0).x),
        clamp_coordinate(find_corner_tile(1.0, 0.0).y),
        clamp_coordinate(find_corner_tile(1.0, 1.0).x),
        clamp_coordinate(find_corner_tile(0.0, 1.0).y),
    );
    for tile in visible_area.iter_positions().filter_map(|position| zoo.map().find_tile(position)) {
        let has_grid = match tool {
            Tool::Land => zoo.is_for_sale(tile),
            _ => zoo.map().is_owned(tile) && zoo.map()[tile].content == TileContent::Empty,
        };
        if has_grid {
            canvas.draw_sprite(&ART.markers.grid, DrawParameters::new_flat(tile.into(), GRID_TINT));
        }
    }
}

impl GhostRenderer<'_> {
    /// Draws the preview, and returns the height in world pixels at which its markers start.
    fn draw_preview(&mut self, tool: Tool, target: Area) -> f32 {
        let zoo = self.context.zoo;
        let source_content = zoo.map().find_tile(target.start).map(|tile| zoo.map()[tile].content);
        match (tool, source_content) {
            (Tool::Shop { kind }, _) => {
                return self.draw_shop(&ShopAppearance::new_static(kind, NEW_SHOP_LEVEL, None), target.end);
            }
            (Tool::Fixture { fixture }, _) => return self.draw_fixture(fixture, target.end),
            (Tool::Move, Some(content)) => return self.draw_existing_object(content, target),
            (Tool::Demolish, Some(content)) if target.start == target.end => {
                return self.draw_existing_object(content, target);
            }
            (Tool::Path, _) => self.draw_path(target),
            (Tool::Land, _) => self.draw_plot(target.end),
            _ => self.draw_area(tool, target),
        }
        FLAT_PREVIEW_HEIGHT
    }

    fn draw_tile_marker(&mut self, position: Position) {
        let (_, world_y) = GroundPoint::from(position).project();
        self.min_tile_y = self.min_tile_y.min(world_y);
        self.max_tile_y = self.max_tile_y.max(world_y);
        let parameters = DrawParameters::new_flat(position.into(), self.tint.multiply_opacity(TILE_MARKER_OPACITY));
        self.canvas.draw_sprite(&ART.markers.tile, parameters.scale_by(TILE_MARKER_SCALE));
    }

    /// A building covers most of its tile, so a ring around it repeats the tint.
    fn draw_base(&mut self, position: Position) {
        self.draw_tile_marker(position);
        let parameters = DrawParameters::new_flat(position.into(), self.tint).scale_by(BASE_RING_SCALE);
        self.canvas.draw_sprite(&ART.markers.ring, parameters);
    }

    /// The ghost is an overlay, so that an obstacle never hides it.
    fn create_parameters(&self, position: Position) -> DrawParameters {
        let tint: Tint = self.tint.blend_toward(Tint::WHITE, GHOST_WHITE_FRACTION).multiply_opacity(GHOST_OPACITY);
        DrawParameters::new_upright(position.into(), Tint::WHITE).to_overlay().with_tint(tint)
    }

    /// Draws `content`, which is on `target.start`, at `target.end`. Returns its height in world pixels.
    fn draw_existing_object(&mut self, content: TileContent, target: Area) -> f32 {
        match content {
            TileContent::Shop(slot) => {
                let shop = &self.context.zoo.shops()[slot];
                let appearance =
                    ShopAppearance::new_static(shop.kind, shop.level, self.context.find_skin_sprites(shop));
                return self.draw_shop(&appearance, target.end);
            }
            TileContent::Fixture(fixture) => return self.draw_fixture(fixture, target.end),
            TileContent::Enclosure(slot) => self.draw_enclosure(slot, target),
            _ => self.draw_tile_marker(target.end),
        }
        FLAT_PREVIEW_HEIGHT
    }

    /// Returns the shop's height in world pixels.
    fn draw_shop(&mut self, appearance: &ShopAppearance, position: Position) -> f32 {
        let map = self.context.zoo.map();
        let is_mirrored: bool = map.find_tile(position).is_some_and(|tile| shops::is_mirrored(map, tile));
        self.draw_base(position);
        appearance.draw_building(self.create_parameters(position).with_mirroring(is_mirrored), self.canvas);
        let [_, roof_y] = shops::get_attachment_points(appearance.kind, appearance.level).roof_top;
        -roof_y
    }

    /// Returns the fixture's height in world pixels.
    fn draw_fixture(&mut self, fixture: Fixture, position: Position) -> f32 {
        let neighbors = Terrain::new(self.context.zoo.map()).get_neighbors(position);
        let is_mirrored: bool = chunk::is_mirrored(fixture, neighbors.map(|neighbor| neighbor.content.is_walkway()));
        let sprite: &Sprite = &ART.fixtures[fixture][self.context.ground_style.season];
        self.draw_base(position);
        self.canvas.draw_sprite(sprite, self.create_parameters(position).with_mirroring(is_mirrored));
        let [_, top, _, _] = sprite.edges;
        -top
    }

    /// Draws the enclosure at `slot`, translated by the vector from `target.start` to `target.end`.
    fn draw_enclosure(&mut self, slot: Slot, target: Area) {
        let zoo: &Zoo = self.context.zoo;
        let Area { start, end } = target;
        let is_outside = |position: Position| {
            zoo.map().find_tile(position).is_none_or(|tile| zoo.map()[tile].content != TileContent::Enclosure(slot))
        };
        for tile in &zoo.enclosures()[slot].tiles {
            let source: Position = tile.position();
            let destination = Position::new(source.x + end.x - start.x, source.y + end.y - start.y);
            self.draw_tile_marker(destination);
            self.draw_fence(destination, |direction| is_outside(get_neighbor(source, direction)));
        }
    }

    fn draw_fence(&mut self, position: Position, needs_fence: impl Fn(u8) -> bool) {
        for direction in DIRECTIONS {
            if needs_fence(direction) {
                self.canvas.draw_sprite(&ART.wood_fence[usize::from(direction)], self.create_parameters(position));
            }
        }
    }

    /// Marks every tile of the plot that contains `position`.
    fn draw_plot(&mut self, position: Position) {
        let x: i32 = position.x / PLOT_SIDE * PLOT_SIDE;
        let y: i32 = position.y / PLOT_SIDE * PLOT_SIDE;
        for tile_position in Area::new(x, y, x + PLOT_SIDE - 1, y + PLOT_SIDE - 1).iter_positions() {
            self.draw_tile_marker(tile_position);
        }
    }

    fn draw_path(&mut self, target: Area) {
        let terrain = Terrain::new(self.context.zoo.map());
        let corner: Position = compute_path_corner(target);
        let first_segment = Area { start: target.start, end: corner };
        let second_segment = Area { start: corner, end: target.end };
        let is_walkway = |position: Position| {
            let is_new_path: bool = first_segment.contains(position) || second_segment.contains(position);
            is_new_path || terrain.get_tile(position).content.is_walkway()
        };
        let remaining_positions = second_segment.iter_positions().filter(|&position| position != corner);
        for position in first_segment.iter_positions().chain(remaining_positions) {
            let connections: [bool; 4] = DIRECTIONS.map(|direction| is_walkway(get_neighbor(position, direction)));
            let sprite: &Sprite = &self.context.ground_style.get_path_sprites()[compute_path_sprite_index(connections)];
            self.canvas.draw_sprite(sprite, DrawParameters::new_flat(position.into(), Tint::WHITE));
            self.draw_tile_marker(position);
        }
    }

    fn draw_area(&mut self, tool: Tool, target: Area) {
        let fill_sprite: Option<&Sprite> = match tool {
            Tool::Water => ART.water.first(),
            Tool::Paint { biome } | Tool::Enclosure { biome } => ART.biomes[biome].ground.first(),
            _ => None,
        };
        let fill_tint: Tint = Tint::WHITE.multiply_opacity(GHOST_OPACITY);
        for position in target.iter_positions() {
            if !self.canvas.is_near_view(position.into()) {
                continue;
            }
            if let Some(sprite) = fill_sprite {
                self.canvas.draw_sprite(sprite, DrawParameters::new_flat(position.into(), fill_tint));
            }
            self.draw_tile_marker(position);
            if matches!(tool, Tool::Enclosure { .. }) {
                self.draw_fence(position, |direction| !target.contains(get_neighbor(position, direction)));
            }
        }
    }
}
