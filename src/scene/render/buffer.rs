//! Serializes and parses frames. `docs/scene.md` specifies the little-endian layout.

use crate::model::{Result, define_enum, require_within};
use crate::scene::effects::cues::{Cue, Haptic, Music};
use crate::scene::render::atlas;

/// The version of the frame layout. It changes whenever the layout does.
pub const FRAME_VERSION: i32 = 1;
/// The size of a frame's header, which the sprites follow.
pub const FRAME_HEADER_BYTES: usize = 96;
/// The size of one sprite in a frame or a ground chunk.
pub const FRAME_SPRITE_BYTES: usize = 32;
const CHUNK_BYTES: usize = 8;
const LABEL_BYTES: usize = 12;
const WORD_BYTES: usize = size_of::<u32>();

pub(in crate::scene) type SpriteBytes = [u8; FRAME_SPRITE_BYTES];

define_enum! {
    /// Text that an app draws over the scene, in its own font.
    SceneLabel {
        /// Above a shop that is under construction.
        Construction,
        /// Beside the ghost: the reason for a refusal, a warning, or the next step.
        Ghost,
    }
}

/// A textured rectangle.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FrameSprite {
    /// Left, top, right and bottom: in screen pixels, or in world pixels for a ground sprite.
    pub edges: [f32; 4],
    /// Left, top, right and bottom in `atlas@1x.png`. A mirrored sprite's left is greater than its right.
    pub source: [u16; 4],
    /// `0xAARRGGBB`, to multiply by.
    pub tint: u32,
    /// The sprite's index in the atlas manifest.
    pub index: u16,
}

/// A ground chunk to draw. Its sprites change only when its `revision` does.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FrameChunk {
    /// The value to pass to `draw_ground`.
    pub id: i32,
    /// Changes whenever the chunk's sprites do.
    pub revision: i32,
}

/// A label, positioned by the center of its bottom edge.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FrameLabel {
    /// The text to draw.
    pub label: SceneLabel,
    /// The distance from the left edge of the screen, in pixels.
    pub x: f32,
    /// The distance from the top edge of the screen, in pixels.
    pub y: f32,
}

/// The fixed-size fields at the start of a frame.
#[derive(Debug, Clone, PartialEq)]
pub struct FrameHeader {
    /// Screen pixels per world pixel. A ground sprite is drawn at its coordinates times `scale`, plus `offset`.
    pub scale: f32,
    /// The screen position (x, y) of the world origin, in pixels.
    pub offset: [f32; 2],
    /// The color that multiplies every ground sprite, as `0xAARRGGBB`.
    pub ground_tint: u32,
    /// The color behind the ground, as `0xAARRGGBB`.
    pub background: u32,
    /// The cues to play, with one bit per `Cue` in declaration order.
    pub cues: u32,
    /// The vibration to play.
    pub haptic: Haptic,
    /// The loop that should be playing.
    pub music: Music,
    /// The value of the coin counter: the zoo's funds minus `flying_coins`, and at least 0.
    pub shown_funds: i64,
    /// The revenue in coins that has not reached the counter yet.
    pub flying_coins: i64,
    /// 1 when a coin lands, falling to 0.
    pub counter_pulse: f32,
    /// The catch-up progress, from 0 to 1000. It is 1000 when the game is caught up.
    pub permille: i32,
    /// The number of pending events other than sales, plus 1 if an away report is pending.
    pub news: i32,
    /// Changes whenever the tool or the ghost does.
    pub ghost_revision: i32,
    /// Whether it is raining in the visible zoo.
    pub raining: bool,
    /// The camera's zoom, in points per world pixel.
    pub zoom: f32,
}

/// A parsed frame.
#[derive(Debug, Clone, PartialEq)]
pub struct DrawList {
    /// The values that apply to the whole frame.
    pub header: FrameHeader,
    /// The sprites to draw over the ground, from back to front.
    pub sprites: Vec<FrameSprite>,
    /// The visible ground chunks, from back to front.
    pub chunks: Vec<FrameChunk>,
    /// The labels to draw over the sprites.
    pub labels: Vec<FrameLabel>,
}

/// Reads consecutive little-endian values. A method panics if too few bytes remain, so callers check the length first.
struct FieldReader<'bytes> {
    remaining: &'bytes [u8],
}

impl<'bytes> FieldReader<'bytes> {
    const fn new(bytes: &'bytes [u8]) -> Self {
        Self { remaining: bytes }
    }

    #[inline]
    fn read_bytes<const COUNT: usize>(&mut self) -> [u8; COUNT] {
        let (field, remaining) = self.remaining.split_first_chunk().expect("a record must be as long as its fields");
        self.remaining = remaining;
        *field
    }

    fn read_u16(&mut self) -> u16 {
        u16::from_le_bytes(self.read_bytes())
    }

    fn read_u32(&mut self) -> u32 {
        u32::from_le_bytes(self.read_bytes())
    }

    fn read_i32(&mut self) -> i32 {
        i32::from_le_bytes(self.read_bytes())
    }

    fn read_i64(&mut self) -> i64 {
        i64::from_le_bytes(self.read_bytes())
    }

    fn read_f32(&mut self) -> f32 {
        f32::from_le_bytes(self.read_bytes())
    }

    /// Reads an index into `variants`. Returns `None` if it is out of range.
    fn read_variant<T: Copy>(&mut self, variants: &[T]) -> Option<T> {
        variants.get(self.read_u32() as usize).copied()
    }

    /// Reads a record count, and returns it multiplied by `record_bytes`.
    fn read_section_size(&mut self, record_bytes: usize) -> usize {
        (self.read_u32() as usize).saturating_mul(record_bytes)
    }
}

fn write_words(output: &mut [u8], words: impl IntoIterator<Item = u32>) {
    let (word_slots, _) = output.as_chunks_mut::<WORD_BYTES>();
    for (word_bytes, word) in word_slots.iter_mut().zip(words) {
        *word_bytes = word.to_le_bytes();
    }
}

/// Returns the first `required_size` bytes of `buffer`, or `OutOfRange` with that size as `min`.
pub(in crate::scene) fn require_capacity(buffer: &mut [u8], required_size: usize) -> Result<&mut [u8]> {
    let capacity = buffer.len().min(i32::MAX as usize) as i64;
    require_within("buffer", capacity, required_size as i64..=i32::MAX.into())?;
    Ok(&mut buffer[..required_size])
}

impl FrameSprite {
    /// Packs the fields into two `u128` values, so that the hottest loop writes a sprite with few stores.
    #[inline(always)]
    pub(in crate::scene) fn to_bytes(self) -> SpriteBytes {
        let join_u16 = |low: u16, high: u16| u32::from(low) | u32::from(high) << u16::BITS;
        let join_u32 = |low: u32, high: u32| u64::from(low) | u64::from(high) << u32::BITS;
        let join_u64 = |low: u64, high: u64| u128::from(low) | u128::from(high) << u64::BITS;
        let [left, top, right, bottom] = self.edges;
        let [source_left, source_top, source_right, source_bottom] = self.source;
        let top_left: u64 = join_u32(left.to_bits(), top.to_bits());
        let bottom_right: u64 = join_u32(right.to_bits(), bottom.to_bits());
        let source: u64 = join_u32(join_u16(source_left, source_top), join_u16(source_right, source_bottom));
        let tint_and_index: u64 = join_u32(self.tint, self.index.into());

        let mut bytes: SpriteBytes = [0; FRAME_SPRITE_BYTES];
        let (first_half, second_half) = bytes.split_at_mut(size_of::<u128>());
        first_half.copy_from_slice(&join_u64(top_left, bottom_right).to_le_bytes());
        second_half.copy_from_slice(&join_u64(source, tint_and_index).to_le_bytes());
        bytes
    }

    pub(in crate::scene) fn from_bytes(bytes: &SpriteBytes) -> Self {
        let mut reader = FieldReader::new(bytes);
        Self {
            edges: std::array::from_fn(|_| reader.read_f32()),
            source: std::array::from_fn(|_| reader.read_u16()),
            tint: reader.read_u32(),
            index: reader.read_u16(),
        }
    }

    /// Parses `bytes` as consecutive sprites, such as a ground chunk.
    pub fn read_all(bytes: &[u8]) -> Vec<Self> {
        let (records, _) = bytes.as_chunks::<FRAME_SPRITE_BYTES>();
        records.iter().map(Self::from_bytes).collect()
    }

    /// Returns the sprite's name in the atlas, or an empty string if `index` is invalid.
    pub fn name(&self) -> &'static str {
        atlas::find_sprite_name(self.index).unwrap_or_default()
    }

    /// Returns the (x, y) of the center of `edges`.
    pub fn compute_center(&self) -> (f32, f32) {
        let [left, top, right, bottom] = self.edges;
        (left.midpoint(right), top.midpoint(bottom))
    }
}

impl FrameHeader {
    /// Writes the header, `chunks` and `labels`. Returns the frame's byte count and its unwritten sprite section.
    ///
    /// Returns `OutOfRange` if `buffer` is too short.
    pub(in crate::scene) fn write_frame<'buffer>(
        &self,
        sprite_count: usize,
        chunks: &[FrameChunk],
        labels: &[FrameLabel],
        buffer: &'buffer mut [u8],
    ) -> Result<(usize, &'buffer mut [SpriteBytes])> {
        let sprite_bytes: usize = sprite_count * FRAME_SPRITE_BYTES;
        let chunk_bytes: usize = chunks.len() * CHUNK_BYTES;
        let label_bytes: usize = labels.len() * LABEL_BYTES;
        let frame_bytes: usize = FRAME_HEADER_BYTES + sprite_bytes + chunk_bytes + label_bytes;
        let (header, remainder) = require_capacity(buffer, frame_bytes)?.split_at_mut(FRAME_HEADER_BYTES);
        let (sprite_section, remainder) = remainder.split_at_mut(sprite_bytes);
        let words: [u32; FRAME_HEADER_BYTES / WORD_BYTES] = [
            FRAME_VERSION as u32,
            sprite_count as u32,
            chunks.len() as u32,
            labels.len() as u32,
            self.scale.to_bits(),
            self.offset[0].to_bits(),
            self.offset[1].to_bits(),
            self.ground_tint,
            self.background,
            self.cues,
            self.haptic as u32,
            self.music as u32,
            self.shown_funds as u32,
            (self.shown_funds >> u32::BITS) as u32,
            self.flying_coins as u32,
            (self.flying_coins >> u32::BITS) as u32,
            self.counter_pulse.to_bits(),
            self.permille as u32,
            self.news as u32,
            self.ghost_revision as u32,
            self.raining.into(),
            self.zoom.to_bits(),
            // Reserved.
            0,
            0,
        ];
        write_words(header, words);
        let chunk_words = chunks.iter().flat_map(|chunk| [chunk.id as u32, chunk.revision as u32]);
        let label_words = labels.iter().flat_map(|label| [label.label as u32, label.x.to_bits(), label.y.to_bits()]);
        write_words(remainder, chunk_words.chain(label_words));
        let (sprite_slots, _) = sprite_section.as_chunks_mut();
        Ok((frame_bytes, sprite_slots))
    }

    /// Returns whether `cue` is in `cues`.
    pub fn has_cue(&self, cue: Cue) -> bool {
        self.cues & cue.to_bit_mask() != 0
    }

    /// Reads the fields that follow the version and the section counts. Returns `None` for an invalid enum value.
    fn read_fields(reader: &mut FieldReader) -> Option<Self> {
        Some(Self {
            scale: reader.read_f32(),
            offset: [reader.read_f32(), reader.read_f32()],
            ground_tint: reader.read_u32(),
            background: reader.read_u32(),
            cues: reader.read_u32(),
            haptic: reader.read_variant(Haptic::ALL)?,
            music: reader.read_variant(Music::ALL)?,
            shown_funds: reader.read_i64(),
            flying_coins: reader.read_i64(),
            counter_pulse: reader.read_f32(),
            permille: reader.read_i32(),
            news: reader.read_i32(),
            ghost_revision: reader.read_i32(),
            raining: reader.read_u32() == 1,
            zoom: reader.read_f32(),
        })
    }
}

impl FrameChunk {
    fn from_bytes(bytes: &[u8]) -> Self {
        let mut reader = FieldReader::new(bytes);
        Self { id: reader.read_i32(), revision: reader.read_i32() }
    }
}

impl FrameLabel {
    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut reader = FieldReader::new(bytes);
        Some(Self { label: reader.read_variant(SceneLabel::ALL)?, x: reader.read_f32(), y: reader.read_f32() })
    }
}

impl DrawList {
    /// Parses `bytes`. Returns `None` unless they contain a complete frame of `FRAME_VERSION`.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (header_section, remainder) = bytes.split_at_checked(FRAME_HEADER_BYTES)?;
        let mut reader = FieldReader::new(header_section);
        if reader.read_i32() != FRAME_VERSION {
            return None;
        }
        let (sprite_section, remainder) = remainder.split_at_checked(reader.read_section_size(FRAME_SPRITE_BYTES))?;
        let (chunk_section, remainder) = remainder.split_at_checked(reader.read_section_size(CHUNK_BYTES))?;
        let (label_section, _) = remainder.split_at_checked(reader.read_section_size(LABEL_BYTES))?;
        Some(Self {
            header: FrameHeader::read_fields(&mut reader)?,
            sprites: FrameSprite::read_all(sprite_section),
            chunks: chunk_section.chunks(CHUNK_BYTES).map(FrameChunk::from_bytes).collect(),
            labels: label_section.chunks(LABEL_BYTES).map(FrameLabel::from_bytes).collect::<Option<_>>()?,
        })
    }
}
