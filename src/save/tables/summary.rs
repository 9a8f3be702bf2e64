//! Reads the few values that describe a backup, without loading its zoos.

use rusqlite::Connection;

use super::columns::decode_blob;
use super::ledgers::read_ledger;
use super::profiles::{format_wallet_name, format_zoo_ledger_name};
use crate::game::World;
use crate::ledger::LedgerAccount;
use crate::model::{GameError, ProfileId, Result, UnixTime};

/// A description of a checkpoint. The name and the balances are the active profile's.
pub(crate) struct CheckpointSummary {
    /// The stored digest, which is not verified.
    pub digest: i64,
    pub time: UnixTime,
    pub profile_count: i32,
    pub name: String,
    pub funds: i64,
    pub wallet: i64,
}

/// Reads the summary of the checkpoint.
pub(crate) fn read_checkpoint_summary(connection: &Connection) -> Result<CheckpointSummary> {
    let world: World = connection.query_row_and_then("SELECT state FROM world", [], |row| decode_blob(row, 0))?;
    world.clock.audit().map_err(GameError::damaged)?;
    let profile_index = i64::try_from(world.active_profile_index).map_err(GameError::damaged)?;
    let select_profile = "SELECT id, name FROM profiles ORDER BY id LIMIT 1 OFFSET ?";
    let (profile_id, name): (ProfileId, String) =
        connection.query_row(select_profile, [profile_index], |row| row.try_into())?;
    Ok(CheckpointSummary {
        digest: connection.query_row("SELECT coalesce(digest, 0) FROM game", [], |row| row.get(0))?,
        time: world.clock.wall_time(),
        profile_count: connection.query_row("SELECT count(*) FROM profiles", [], |row| row.get(0))?,
        name,
        funds: read_ledger(connection, &format_zoo_ledger_name(profile_id))?.balances[LedgerAccount::ZooFunds],
        wallet: read_ledger(connection, &format_wallet_name(profile_id))?.balances[LedgerAccount::Wallet],
    })
}
