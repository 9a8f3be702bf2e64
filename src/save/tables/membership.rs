//! The tables `membership` and `entitlements`, which all profiles share.

use rusqlite::{Connection, params};

use super::columns::{decode_blob, encode_blob, parse_variant};
use crate::account::{Membership, PurchaseRecord, TrackedPurchase};
use crate::model::{AppStore, Result};

/// Replaces the stored membership and its purchases.
pub(super) fn write_membership(connection: &Connection, membership: &Membership) -> Result<()> {
    connection.prepare_cached("REPLACE INTO membership VALUES (1, ?)")?.execute([encode_blob(membership)])?;
    connection.prepare_cached("DELETE FROM entitlements")?.execute([])?;
    let mut insert = connection.prepare_cached("INSERT INTO entitlements VALUES (?, ?, ?, ?, ?, ?)")?;
    for ((store, purchase_id), purchase) in &membership.entitlements.purchases {
        insert.execute(params![
            store.to_string(),
            purchase_id,
            purchase.record.state.to_string(),
            purchase.record.stated_at,
            purchase.record.valid_until,
            purchase.is_unlisted
        ])?;
    }
    Ok(())
}

/// Reads the membership with its purchases.
pub(super) fn read_membership(connection: &Connection) -> Result<Membership> {
    let mut membership: Membership =
        connection.query_row_and_then("SELECT state FROM membership", [], |row| decode_blob(row, 0))?;
    let mut select =
        connection.prepare("SELECT store, id, state, stated_at, good_through, unlisted FROM entitlements")?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        let store: AppStore = parse_variant(row, 0)?;
        let purchase_id: String = row.get(1)?;
        let record = PurchaseRecord { state: parse_variant(row, 2)?, stated_at: row.get(3)?, valid_until: row.get(4)? };
        let purchase = TrackedPurchase { record, is_unlisted: row.get(5)? };
        membership.entitlements.purchases.insert((store, purchase_id), purchase);
    }
    Ok(membership)
}
