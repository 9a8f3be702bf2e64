//! Builds the static sprites of a square of tiles: its ground and its upright objects.

use super::art::ART;
use super::atlas::{Sprite, SpriteHalf};
use super::buffer::{FrameSprite, SpriteBytes};
use super::canvas::{Canvas, DrawParameters, GROUND_DEPTH, SpriteMetadata};
use super::frame_context::{FrameContext, GroundStyle};
use super::ground::append_ground_sprites;
use super::terrain::{Ownership, Terrain, TerrainTile};
use super::tile_context::{HashSalt, TileContext};
use crate::model::{Area, Biome, Fixture, Position, Season};
use crate::scene::geometry::{
    DIRECTIONS, GroundPoint, NEGATIVE_Y, POSITIVE_X, compute_phase, compute_pulse, get_neighbor, hash_pair,
    is_along_x_axis, sample_value_noise, select_loop_frame,
};
use crate::scene::input::picking::SpriteOwner;
use crate::scene::styles::has_glass_fence;
use crate::zoo::Zoo;
use crate::zoo::land::{PLOT_SIDE, TileContent, TileId};

/// The maximum offset of a tree or a prop from the center of its tile.
const VEGETATION_JITTER_TILES: f32 = 0.25;
/// The probability of a prop on a wild or enclosure tile that is not at a border.
const INTERIOR_PROP_PROBABILITY: f32 = 0.18;
const FOUNTAIN_FRAME_MS: i64 = 130;

/// A stationary object whose sprite changes over time.
#[derive(Clone, Copy)]
enum AnimatedProp {
    Fountain,
    Lamp,
    Ripple,
}

/// The sprites of a square of tiles, in world pixels.
#[derive(Default)]
pub(in crate::scene) struct Chunk {
    pub ground: Vec<SpriteBytes>,
    upright_sprites: Vec<(FrameSprite, SpriteMetadata)>,
    animated_props: Vec<(AnimatedProp, DrawParameters)>,
}

/// Returns whether `fixture` is a bench that must be mirrored to face one of `walkways`, which is indexed by direction.
pub(in crate::scene) fn is_mirrored(fixture: Fixture, walkways: [bool; 4]) -> bool {
    let [has_positive_x_walkway, has_negative_x_walkway, has_positive_y_walkway, _] = walkways;
    fixture == Fixture::Bench && !has_positive_y_walkway && (has_positive_x_walkway || has_negative_x_walkway)
}

impl Chunk {
    pub fn build(area: Area, zoo: &Zoo, style: GroundStyle) -> Self {
        let terrain = Terrain::new(zoo.map());
        let mut chunk = Self::default();
        for position in area.iter_positions() {
            let tile = TileContext::new(&terrain, position);
            append_ground_sprites(&tile, style, &mut chunk.ground);
            chunk.add_random_ripple(&tile);
            match tile.terrain.content {
                TileContent::Empty if tile.terrain.ownership == Ownership::Owned => {
                    chunk.add_owned_vegetation(&tile, style);
                }
                TileContent::Empty | TileContent::Water => chunk.add_wild_tile(&tile, zoo, style.season),
                TileContent::Bridge => chunk.add_fence(&tile, &ART.railing, |neighbor| !neighbor.content.is_walkway()),
                TileContent::Gate => chunk.add_gate(&tile, terrain.exit_direction, style),
                TileContent::Fixture(fixture) => chunk.add_fixture(&tile, fixture, style.season),
                TileContent::Enclosure(_) => chunk.add_enclosure_tile(&tile, style.season),
                TileContent::Path | TileContent::Shop(_) => {}
            }
        }
        chunk
    }

    /// Draws everything but the ground, which the app draws from its own cache.
    pub fn draw_props(&self, context: &FrameContext, canvas: &mut Canvas) {
        for &(sprite, metadata) in &self.upright_sprites {
            canvas.draw_world_sprite(FrameSprite { tint: context.light.0, ..sprite }, metadata);
        }
        for &(prop, parameters) in &self.animated_props {
            let offset_ms = hash_pair(parameters.x as i32, parameters.y as i32) as u16;
            let time_ms: i64 = context.get_idle_time_ms() + i64::from(offset_ms);
            match prop {
                AnimatedProp::Fountain => {
                    let sprite: Sprite = select_loop_frame(&ART.fountain, time_ms, FOUNTAIN_FRAME_MS);
                    canvas.draw_sprite(&sprite, parameters.with_tint(context.light));
                }
                AnimatedProp::Lamp => {
                    let Some(glow_tint) = context.get_glow_tint() else { continue };
                    let glow: DrawParameters = parameters.with_tint(glow_tint).with_owner(SpriteOwner::Unselectable);
                    canvas.draw_sprite(&ART.lantern_glow, glow);
                }
                AnimatedProp::Ripple => draw_ripple(parameters.with_tint(context.light), time_ms, canvas),
            }
        }
    }

    /// `draw_props` replaces the tint of `parameters` with the ambient light.
    fn add_upright_sprite(&mut self, sprite: Sprite, parameters: DrawParameters) {
        let metadata = SpriteMetadata { depth: parameters.depth, owner: parameters.owner };
        self.upright_sprites.push((parameters.to_frame_sprite(&sprite), metadata));
    }

    fn add_random_ripple(&mut self, tile: &TileContext) {
        const PROBABILITY: f32 = 0.1;
        const JITTER_TILES: f32 = 0.2;

        let is_covered: bool =
            matches!(tile.terrain.content, TileContent::Path | TileContent::Gate | TileContent::Bridge);
        if tile.terrain.is_water() && !is_covered && tile.sample_bernoulli(HashSalt::RipplePresence, PROBABILITY) {
            self.animated_props.push((AnimatedProp::Ripple, tile.create_jittered_parameters(JITTER_TILES)));
        }
    }

    fn add_random_prop(&mut self, tile: &TileContext, season: Season, probability: f32) {
        if tile.sample_bernoulli(HashSalt::PropPresence, probability) {
            let sprite: Sprite =
                tile.choose_variant(HashSalt::PropVariant, &ART.biomes[tile.terrain.biome].props[season]);
            self.add_upright_sprite(sprite, tile.create_jittered_parameters(VEGETATION_JITTER_TILES));
        }
    }

    /// Owned land has no trees: only small props, and a theme's ornaments beside paths.
    fn add_owned_vegetation(&mut self, tile: &TileContext, style: GroundStyle) {
        const ORNAMENT_INTERVAL_TILES: i32 = 3;
        const ORNAMENT_OFFSET_TILES: f32 = 0.25;
        const ORNAMENT_GLOW_SCALE: f32 = 0.6;
        const MAX_PROP_PROBABILITY: f32 = 0.22;
        const PROP_NOISE_CELL_TILES: i32 = 3;

        if let Some(theme) = style.theme()
            && (tile.position.x + tile.position.y) % ORNAMENT_INTERVAL_TILES == 0
            && let Some(path_direction) = tile.neighbors.iter().position(|neighbor| neighbor.content.is_walkway())
        {
            let offset: GroundPoint = GroundPoint::from_direction(path_direction as u8) * ORNAMENT_OFFSET_TILES;
            let parameters: DrawParameters = tile.create_offset_parameters(offset);
            self.add_upright_sprite(theme.ornament, parameters);
            self.animated_props.push((AnimatedProp::Lamp, parameters.scale_by(ORNAMENT_GLOW_SCALE)));
        } else {
            let noise: f32 = sample_value_noise(tile.position, PROP_NOISE_CELL_TILES);
            self.add_random_prop(tile, style.season, MAX_PROP_PROBABILITY * noise);
        }
    }

    /// Adds a plot's sale sign, or else vegetation if `tile` is land that is not near a sign.
    fn add_wild_tile(&mut self, tile: &TileContext, zoo: &Zoo, season: Season) {
        const SIGN_SCALE: f32 = 1.25;
        const SIGN_CLEARANCE_TILES: i32 = 2;

        if let Some(tile_id) = zoo.map().find_tile(tile.position)
            && let Some(sign_tile) = find_sale_sign_tile(zoo, tile_id)
        {
            if sign_tile == tile_id {
                let parameters: DrawParameters = tile.create_parameters().scale_by(SIGN_SCALE);
                self.add_upright_sprite(ART.for_sale, parameters.with_owner(SpriteOwner::Plot(tile_id)));
            }
            if sign_tile.chebyshev_distance(tile_id) <= SIGN_CLEARANCE_TILES {
                return;
            }
        }
        if tile.terrain.content != TileContent::Water {
            self.add_wild_vegetation(tile, season);
        }
    }

    /// A tile that borders the zoo or a walkway has no tree, which would hide them.
    fn add_wild_vegetation(&mut self, tile: &TileContext, season: Season) {
        const BORDER_PROP_PROBABILITY: f32 = 0.6;
        const HIGH_TREE_DENSITY: f32 = 0.75;
        const MEDIUM_TREE_DENSITY: f32 = 0.45;
        const LOW_TREE_DENSITY: f32 = 0.16;

        let is_zoo_tile =
            |neighbor: TerrainTile| neighbor.ownership == Ownership::Owned || neighbor.content.is_walkway();
        if tile.neighbors.into_iter().any(is_zoo_tile) {
            self.add_random_prop(tile, season, BORDER_PROP_PROBABILITY);
            return;
        }
        let is_coast: bool = tile.terrain.ownership == Ownership::Coast;
        match tile.terrain.biome {
            Biome::Ocean if is_coast => {}
            Biome::Desert if is_coast => self.add_random_beach_palm(tile, season),
            Biome::Forest | Biome::Jungle => self.add_tree_or_prop(tile, season, HIGH_TREE_DENSITY),
            Biome::Meadow | Biome::Swamp | Biome::Mountain | Biome::Tundra => {
                self.add_tree_or_prop(tile, season, MEDIUM_TREE_DENSITY);
            }
            _ => self.add_tree_or_prop(tile, season, LOW_TREE_DENSITY),
        }
    }

    fn add_random_beach_palm(&mut self, tile: &TileContext, season: Season) {
        const PROBABILITY: f32 = 0.07;

        if tile.sample_bernoulli(HashSalt::WildTreePresence, PROBABILITY) {
            let palm: Sprite = ART.biomes[Biome::Jungle].trees[season][0];
            self.add_upright_sprite(palm, tile.create_jittered_parameters(VEGETATION_JITTER_TILES));
        }
    }

    /// The probability of a tree is `tree_density` times squared noise, so that trees form clusters.
    fn add_tree_or_prop(&mut self, tile: &TileContext, season: Season, tree_density: f32) {
        const NOISE_CELL_TILES: i32 = 5;
        const NOISE_GAIN: f32 = 1.5;
        const MIN_PROBABILITY: f32 = 0.02;
        const MIN_SCALE: f32 = 0.85;
        const SCALE_RANGE: f32 = 0.35;

        let noise: f32 = sample_value_noise(tile.position, NOISE_CELL_TILES);
        let probability: f32 = tree_density * noise.powi(2) * NOISE_GAIN + MIN_PROBABILITY;
        if tile.sample_bernoulli(HashSalt::WildTreePresence, probability) {
            let scale: f32 = MIN_SCALE + SCALE_RANGE * tile.sample_fraction(HashSalt::TreeScale);
            let parameters = tile.create_jittered_parameters(VEGETATION_JITTER_TILES).with_mirroring(false);
            self.add_upright_sprite(choose_tree_sprite(tile, season), parameters.scale_by(scale));
        } else {
            self.add_random_prop(tile, season, INTERIOR_PROP_PROBABILITY);
        }
    }

    /// Adds a fence toward each neighbor that satisfies `needs_fence`. `edge_sprites` is indexed by direction.
    ///
    /// Each sprite is split into halves with separate depths, so that a person at either end sorts correctly.
    fn add_fence(&mut self, tile: &TileContext, edge_sprites: &[Sprite; 4], needs_fence: impl Fn(TerrainTile) -> bool) {
        const EDGE_DISTANCE_TILES: f32 = 0.5;
        const HALF_OFFSET_TILES: f32 = 0.25;

        for direction in DIRECTIONS {
            if !needs_fence(tile.neighbors[usize::from(direction)]) {
                continue;
            }
            let sprite: Sprite = edge_sprites[usize::from(direction)];
            let edge_offset: GroundPoint = GroundPoint::from_direction(direction) * EDGE_DISTANCE_TILES;
            let edge_center: GroundPoint = GroundPoint::from(tile.position) + edge_offset;
            let screen_right_direction: u8 = if is_along_x_axis(direction) { NEGATIVE_Y } else { POSITIVE_X };
            let half_offset: GroundPoint = GroundPoint::from_direction(screen_right_direction) * HALF_OFFSET_TILES;
            let parameters: DrawParameters = tile.create_parameters();
            self.add_upright_sprite(
                sprite.crop_to_half(SpriteHalf::Left),
                parameters.with_depth_at(edge_center - half_offset),
            );
            self.add_upright_sprite(
                sprite.crop_to_half(SpriteHalf::Right),
                parameters.with_depth_at(edge_center + half_offset),
            );
        }
    }

    /// Trees are placed along the far fences only, where they hide no animal.
    fn add_enclosure_tile(&mut self, tile: &TileContext, season: Season) {
        const TREE_PROBABILITY: f32 = 0.16;
        const TREE_OFFSET_TILES: f32 = 0.12;
        const TREE_SCALE: f32 = 0.85;
        const FENCE_PROP_PROBABILITY: f32 = 0.45;

        let is_outside = |neighbor: TerrainTile| neighbor.content != tile.terrain.content;
        let fence_sprites = if has_glass_fence(tile.terrain.biome) { &ART.glass_fence } else { &ART.wood_fence };
        self.add_fence(tile, fence_sprites, is_outside);

        let [has_near_x_fence, has_far_x_fence, has_near_y_fence, has_far_y_fence] = tile.neighbors.map(is_outside);
        let has_near_fence: bool = has_near_x_fence || has_near_y_fence;
        let has_far_fence: bool = has_far_x_fence || has_far_y_fence;
        let is_far_corner: bool = has_far_x_fence && has_far_y_fence;
        let has_random_tree: bool = has_far_fence
            && !has_near_fence
            && tile.sample_bernoulli(HashSalt::EnclosureTreePresence, TREE_PROBABILITY);
        if is_far_corner || has_random_tree {
            let inward_vector = GroundPoint::new(f32::from(has_far_x_fence), f32::from(has_far_y_fence));
            let parameters: DrawParameters = tile.create_offset_parameters(inward_vector * -TREE_OFFSET_TILES);
            self.add_upright_sprite(choose_tree_sprite(tile, season), parameters.scale_by(TREE_SCALE));
        } else if has_near_fence || has_far_fence {
            self.add_random_prop(tile, season, FENCE_PROP_PROBABILITY);
        } else {
            self.add_random_prop(tile, season, INTERIOR_PROP_PROBABILITY);
        }
    }

    fn add_gate(&mut self, tile: &TileContext, exit_direction: u8, style: GroundStyle) {
        const LAMP_OFFSETS: [[f32; 2]; 2] = [[-18.0, -1.0], [18.0, 17.0]];

        let parameters: DrawParameters = tile.create_parameters().with_mirroring(is_along_x_axis(exit_direction));
        self.add_upright_sprite(ART.gate, parameters.with_owner(SpriteOwner::Gate));
        if let Some(theme) = style.theme() {
            self.add_upright_sprite(theme.gate, parameters);
        }
        for offset in LAMP_OFFSETS {
            self.animated_props.push((AnimatedProp::Lamp, parameters.translate(offset)));
        }
    }

    fn add_fixture(&mut self, tile: &TileContext, fixture: Fixture, season: Season) {
        let parameters: DrawParameters = tile
            .create_parameters()
            .with_mirroring(is_mirrored(fixture, tile.get_adjacent_walkways()))
            .with_owner(SpriteOwner::Tile(TileId::from_position(tile.position)));
        if fixture == Fixture::Fountain {
            self.animated_props.push((AnimatedProp::Fountain, parameters));
            return;
        }
        if fixture == Fixture::Lantern {
            self.animated_props.push((AnimatedProp::Lamp, parameters));
        }
        self.add_upright_sprite(ART.fixtures[fixture][season], parameters);
    }
}

fn choose_tree_sprite(tile: &TileContext, season: Season) -> Sprite {
    tile.choose_variant(HashSalt::TreeVariant, &ART.biomes[tile.terrain.biome].trees[season])
}

fn draw_ripple(parameters: DrawParameters, time_ms: i64, canvas: &mut Canvas) {
    const PERIOD_MS: i64 = 3200;
    const MAX_OPACITY: f32 = 0.7;
    const MIN_SCALE: f32 = 0.8;
    const SCALE_RANGE: f32 = 1.2;

    let phase: f32 = compute_phase(time_ms, PERIOD_MS);
    let parameters = DrawParameters { depth: GROUND_DEPTH, ..parameters }
        .multiply_opacity(MAX_OPACITY * compute_pulse(phase))
        .scale_by(MIN_SCALE + SCALE_RANGE * phase);
    canvas.draw_sprite(&ART.effects.splash, parameters);
}

/// Returns the tile of the sign of the plot that contains `tile`, if that plot is for sale. The sign is at the middle
/// of a side that borders owned land.
pub(in crate::scene) fn find_sale_sign_tile(zoo: &Zoo, tile: TileId) -> Option<TileId> {
    const HALF_PLOT_SIDE: i32 = PLOT_SIDE / 2;

    if !zoo.is_for_sale(tile) {
        return None;
    }
    let position: Position = tile.position();
    let center_x: i32 = position.x / PLOT_SIDE * PLOT_SIDE + HALF_PLOT_SIDE;
    let center_y: i32 = position.y / PLOT_SIDE * PLOT_SIDE + HALF_PLOT_SIDE;
    DIRECTIONS.into_iter().find_map(|direction| {
        let step: Position = get_neighbor(Position::new(0, 0), direction);
        let offset_from_center =
            |distance: i32| Position::new(center_x + step.x * distance, center_y + step.y * distance);
        zoo.map().require_owned_tile(offset_from_center(PLOT_SIDE)).ok()?;
        // `PLOT_SIDE` is even, so the center tile is one tile nearer to the positive sides.
        let is_positive: bool = step.x + step.y > 0;
        let edge_distance: i32 = if is_positive { HALF_PLOT_SIDE - 1 } else { HALF_PLOT_SIDE };
        zoo.map().find_tile(offset_from_center(edge_distance - 1))
    })
}
