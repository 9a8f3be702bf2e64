//! Caches ground chunks. An invalidated chunk is rebuilt when it is next visible.

use crate::model::Area;
use crate::scene::render::buffer::{FrameChunk, SpriteBytes};
use crate::scene::render::canvas::Canvas;
use crate::scene::render::chunk::Chunk;
use crate::scene::render::frame_context::{FrameContext, GroundStyle};
use crate::zoo::land::MAX_SIDE;

const CHUNK_SIDE: i32 = 16;
/// Covers the largest map, plus one chunk of coast on each side.
const CHUNKS_PER_ROW: i32 = MAX_SIDE / CHUNK_SIDE + 2;

#[derive(Default)]
struct CachedChunk {
    chunk: Chunk,
    revision: i32,
    is_valid: bool,
}

#[derive(Default)]
pub(in crate::scene) struct ChunkCache {
    /// Indexed by chunk id.
    cache: Vec<CachedChunk>,
    ground_style: Option<GroundStyle>,
    last_revision: i32,
    /// From back to front.
    pub visible_chunks: Vec<FrameChunk>,
}

impl ChunkCache {
    pub fn invalidate_chunks(&mut self) {
        self.cache.resize_with((CHUNKS_PER_ROW * CHUNKS_PER_ROW) as usize, CachedChunk::default);
        for cached in &mut self.cache {
            cached.is_valid = false;
        }
    }

    pub fn draw_chunks(&mut self, context: &FrameContext, canvas: &mut Canvas) {
        if self.ground_style != Some(context.ground_style) {
            self.ground_style = Some(context.ground_style);
            self.invalidate_chunks();
        }
        self.visible_chunks.clear();
        let max_chunk_coordinate = (context.zoo.map().side_length - 1) / CHUNK_SIDE + 2;
        for chunk_position in Area::new(0, 0, max_chunk_coordinate, max_chunk_coordinate).iter_positions() {
            let x = (chunk_position.x - 1) * CHUNK_SIDE;
            let y = (chunk_position.y - 1) * CHUNK_SIDE;
            let area = Area::new(x, y, x + CHUNK_SIDE - 1, y + CHUNK_SIDE - 1);
            if !canvas.is_area_near_view(area.start.into(), area.end.into()) {
                continue;
            }
            let id = chunk_position.y * CHUNKS_PER_ROW + chunk_position.x;
            let cached = &mut self.cache[id as usize];
            if !cached.is_valid {
                let chunk = Chunk::build(area, context.zoo, context.ground_style);
                if chunk.ground != cached.chunk.ground {
                    self.last_revision += 1;
                    cached.revision = self.last_revision;
                }
                cached.chunk = chunk;
                cached.is_valid = true;
            }
            cached.chunk.draw_props(context, canvas);
            self.visible_chunks.push(FrameChunk { id, revision: cached.revision });
        }
    }

    /// Returns the ground sprites of chunk `id`, which are empty if no frame has listed it.
    pub fn get_ground_sprites(&self, id: i32) -> &[SpriteBytes] {
        self.cache.get(id as usize).map_or(&[], |cached| &cached.chunk.ground)
    }
}
