//! The litter on each tile.

use serde::{Deserialize, Serialize};

use super::{Grid, MAX_SIDE, TileId};

/// The most pieces of litter on one tile.
pub(crate) const MAX_LITTER_PER_TILE: u8 = 9;
/// The least litter on one tile that the adviser reports, and that cleaners remove first.
pub(crate) const HEAVY_LITTER_AMOUNT: u8 = 4;

/// Pieces of litter by tile, saved as a list of the nonzero amounts.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Vec<(TileId, u8)>", try_from = "Vec<(TileId, u8)>")]
pub(crate) struct Litter {
    amounts: Grid<u8>,
    /// The tiles with a nonzero amount, so that cleaners do not scan the map.
    pub tiles: Vec<TileId>,
}

impl Litter {
    /// Returns the pieces of litter on `tile`.
    #[inline]
    pub fn get_amount(&self, tile: TileId) -> u8 {
        self.amounts[tile]
    }

    /// The pieces of litter on the whole map.
    pub fn total_amount(&self) -> i64 {
        self.tiles.iter().map(|&tile| i64::from(self.get_amount(tile))).sum()
    }

    /// Adds one piece to `tile`, up to `MAX_LITTER_PER_TILE`.
    pub fn add_piece(&mut self, tile: TileId) {
        if self.get_amount(tile) == 0 {
            self.tiles.push(tile);
        }
        self.amounts[tile] = MAX_LITTER_PER_TILE.min(self.get_amount(tile) + 1);
    }

    /// Clears each tile that satisfies `should_clear`, and returns the number of pieces removed.
    pub fn clear_tiles(&mut self, should_clear: impl Fn(TileId) -> bool) -> i64 {
        self.reduce_amounts(|tile, amount| if should_clear(tile) { 0 } else { amount })
    }

    /// Halves every amount. Runs daily, which bounds the litter in a zoo with no cleaner.
    pub fn decay_amounts(&mut self) {
        self.reduce_amounts(|_, amount| amount / 2);
    }

    /// Replaces each amount with the result of `compute_remainder`, and returns the number of pieces removed.
    fn reduce_amounts(&mut self, compute_remainder: impl Fn(TileId, u8) -> u8) -> i64 {
        let mut removed_count: i64 = 0;
        self.tiles.retain(|&tile| {
            let remainder: u8 = compute_remainder(tile, self.amounts[tile]);
            removed_count += i64::from(self.amounts[tile] - remainder);
            self.amounts[tile] = remainder;
            remainder > 0
        });
        removed_count
    }
}

impl Default for Litter {
    fn default() -> Self {
        Self { amounts: Grid::new(MAX_SIDE, 0), tiles: Vec::new() }
    }
}

impl From<Litter> for Vec<(TileId, u8)> {
    fn from(litter: Litter) -> Self {
        litter.tiles.iter().map(|&tile| (tile, litter.get_amount(tile))).collect()
    }
}

impl TryFrom<Vec<(TileId, u8)>> for Litter {
    type Error = String;

    fn try_from(entries: Vec<(TileId, u8)>) -> Result<Self, String> {
        let mut litter: Self = Self::default();
        for (tile, amount) in entries {
            let Some(cell) = litter.amounts.get_mut(tile) else {
                return Err(format!("litter tile id {} is outside the map", tile.0));
            };
            *cell = amount.min(MAX_LITTER_PER_TILE);
            litter.tiles.push(tile);
        }
        Ok(litter)
    }
}
