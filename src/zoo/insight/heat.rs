//! Samples of visitors' positions, satisfaction and unmet needs. Every count is halved daily.

use std::collections::BTreeMap;
use std::ops::Deref;

use serde::{Deserialize, Serialize, Serializer};

use crate::model::{Need, Position, ZooTime};
use crate::zoo::Zoo;
use crate::zoo::crowd::VisitorIndex;
use crate::zoo::land::{Grid, MAX_SIDE, TileId};
use crate::zoo::task_queue::Task;

/// Positions are sampled, because counting every step would cost more than the simulation.
const SAMPLE_INTERVAL_MS: i64 = 4000;
/// The most visitors in one sample.
const MAX_SAMPLE_SIZE: usize = 64;
/// Unmet needs are counted per square block of this side.
const UNMET_NEED_BLOCK_SIDE: i32 = 8;
/// A saved block key is its row times this, plus its column.
const BLOCK_KEY_ROW_STRIDE: i32 = 100;

/// The data behind the heat maps and the adviser's unmet needs.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct HeatSamples {
    /// The visitors sampled on each tile, weighted by the sampling stride.
    #[serde(rename = "sightings")]
    pub visitor_counts: TileCounts,
    /// The sum of their satisfaction, with the same weights.
    #[serde(rename = "satisfaction")]
    pub satisfaction_sums: TileCounts,
    /// By need and block key: the number of occurrences, and the tile of the last.
    #[serde(rename = "wants")]
    pub unmet_needs: BTreeMap<(Need, i32), (i32, TileId)>,
}

/// A count for each tile, saved as a list of the nonzero counts.
#[derive(Clone, Deserialize)]
#[serde(try_from = "Vec<(TileId, u32)>")]
pub(crate) struct TileCounts(Grid<u32>);

impl Default for TileCounts {
    fn default() -> Self {
        Self(Grid::new(MAX_SIDE, 0))
    }
}

impl Deref for TileCounts {
    type Target = Grid<u32>;

    fn deref(&self) -> &Grid<u32> {
        &self.0
    }
}

impl Serialize for TileCounts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(Grid(counts)) = self;
        let all_entries = (0..).map(TileId).zip(counts.iter().copied());
        let entries: Vec<(TileId, u32)> = all_entries.filter(|&(_, count)| count > 0).collect();
        entries.serialize(serializer)
    }
}

impl TryFrom<Vec<(TileId, u32)>> for TileCounts {
    type Error = String;

    fn try_from(entries: Vec<(TileId, u32)>) -> Result<Self, String> {
        let mut counts: Self = Self::default();
        for (tile, count) in entries {
            let Some(cell) = counts.0.get_mut(tile) else {
                return Err(format!("heat map tile id {} is outside the map", tile.0));
            };
            *cell = count;
        }
        Ok(counts)
    }
}

impl HeatSamples {
    /// Counts a visitor on `tile` who found no destination for `need`.
    pub fn record_unmet_need(&mut self, need: Need, tile: TileId) {
        let Position { x, y } = tile.position();
        let block_key: i32 = y / UNMET_NEED_BLOCK_SIDE * BLOCK_KEY_ROW_STRIDE + x / UNMET_NEED_BLOCK_SIDE;
        let (count, last_tile) = self.unmet_needs.entry((need, block_key)).or_default();
        *count += 1;
        *last_tile = tile;
    }

    /// Halves every count, and keeps each tile's mean satisfaction. Runs daily.
    pub fn decay_samples(&mut self) {
        let TileCounts(Grid(counts)) = &mut self.visitor_counts;
        let TileCounts(Grid(satisfaction_sums)) = &mut self.satisfaction_sums;
        for (count, satisfaction_sum) in counts.iter_mut().zip(satisfaction_sums) {
            if *count > 0 {
                let new_count: u32 = *count / 2;
                *satisfaction_sum = (u64::from(*satisfaction_sum) * u64::from(new_count) / u64::from(*count)) as u32;
                *count = new_count;
            }
        }
        self.unmet_needs.retain(|_, (count, _)| {
            *count /= 2;
            *count > 0
        });
    }

    fn add_sample(&mut self, tile: TileId, satisfaction: u32, weight: u32) {
        self.visitor_counts.0[tile] += weight;
        self.satisfaction_sums.0[tile] += weight * satisfaction;
    }
}

impl Zoo {
    /// Samples a different subset of the visitors each time, and schedules the next sample.
    pub(in crate::zoo) fn sample_heat(&mut self) {
        let sample_index: i64 = self.now.as_ms() / SAMPLE_INTERVAL_MS;
        self.task_queue.schedule(ZooTime::from_ms((sample_index + 1) * SAMPLE_INTERVAL_MS), Task::SampleHeat);
        let stride: usize = self.crowd.index_limit().div_ceil(MAX_SAMPLE_SIZE).max(1);
        let offset: usize = sample_index as usize % stride;
        for visitor_index in (offset..self.crowd.index_limit()).step_by(stride) {
            if let Some(visitor) = self.crowd.get(visitor_index as VisitorIndex) {
                let tile: TileId = visitor.leg.get_tile_at(self.now, self.rules.visitors.step_ms);
                self.heat.add_sample(tile, visitor.satisfaction as u32, stride as u32);
            }
        }
    }
}
