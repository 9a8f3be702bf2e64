//! The table `profiles`, with each profile's crowd and ledgers. The column `grounds` is the zoo without them.

use std::sync::Arc;

use rusqlite::{Connection, Row, params};

use super::columns::{decode_blob, encode_blob, get_blob};
use super::crowds::{insert_crowd, read_crowd_bytes};
use super::ledgers::{delete_ledger, read_ledger, write_ledger};
use crate::account::Account;
use crate::game::{MAX_PROFILES, Profile};
use crate::model::{GameError, ProfileId, Result};
use crate::rules::Rules;
use crate::zoo::Zoo;

pub(super) fn format_zoo_ledger_name(profile_id: ProfileId) -> String {
    format!("zoo {profile_id}")
}

pub(super) fn format_wallet_name(profile_id: ProfileId) -> String {
    format!("wallet {profile_id}")
}

/// Replaces the stored profiles by `profiles`.
pub(super) fn write_profiles(connection: &Connection, profiles: &[Profile]) -> Result<()> {
    delete_removed_profiles(connection, profiles)?;
    connection.prepare_cached("DELETE FROM crowds")?.execute([])?;
    for Profile { id, account, zoo, sleeps_at } in profiles {
        let mut replace = connection.prepare_cached("REPLACE INTO profiles VALUES (?, ?, ?, ?, ?)")?;
        replace.execute(params![id, account.name, sleeps_at, encode_blob(account), encode_blob(zoo)])?;
        insert_crowd(connection, *id, zoo.crowd())?;
        write_ledger(connection, &format_zoo_ledger_name(*id), zoo.ledger())?;
        write_ledger(connection, &format_wallet_name(*id), &account.wallet)?;
    }
    Ok(())
}

fn delete_removed_profiles(connection: &Connection, profiles: &[Profile]) -> Result<()> {
    let mut select = connection.prepare_cached("SELECT id FROM profiles")?;
    let stored_ids: Vec<ProfileId> = select.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    for profile_id in stored_ids {
        if profiles.iter().all(|profile| profile.id != profile_id) {
            connection.execute("DELETE FROM profiles WHERE id = ?", [profile_id])?;
            delete_ledger(connection, &format_zoo_ledger_name(profile_id))?;
            delete_ledger(connection, &format_wallet_name(profile_id))?;
        }
    }
    Ok(())
}

/// Reads every profile, in id order, and restores its zoo under `rules`.
pub(super) fn read_profiles(connection: &Connection, rules: &Arc<Rules>) -> Result<Vec<Profile>> {
    let profile_count: i64 = connection.query_row("SELECT count(*) FROM profiles", [], |row| row.get(0))?;
    if profile_count > MAX_PROFILES.into() {
        return Err(GameError::damaged(format!("the profile count {profile_count} exceeds {MAX_PROFILES}")));
    }
    let mut select = connection.prepare("SELECT id, name, sleeps_at, account, grounds FROM profiles ORDER BY id")?;
    select.query_and_then([], |row| read_profile(connection, row, rules))?.collect()
}

fn read_profile(connection: &Connection, row: &Row<'_>, rules: &Arc<Rules>) -> Result<Profile> {
    let id: ProfileId = row.get(0)?;
    let mut account: Account = decode_blob(row, 3)?;
    account.name = row.get(1)?;
    account.wallet = read_ledger(connection, &format_wallet_name(id))?;
    let crowd_bytes = read_crowd_bytes(connection, id)?;
    let zoo_ledger = read_ledger(connection, &format_zoo_ledger_name(id))?;
    let zoo = Zoo::restore(get_blob(row, 4)?, &crowd_bytes, zoo_ledger, rules)?;
    Ok(Profile { id, account, zoo, sleeps_at: row.get(2)? })
}
