//! The tables `balances`, `totals` and `entries`. Their column `book` is the ledger's name, such as `zoo 1`.

use rusqlite::{Connection, Row, params};

use super::columns::{get_bounded_amount, parse_variant};
use crate::ledger::{EntryKind, Ledger, LedgerAccount, LedgerEntry};
use crate::model::{GameError, Result};

/// Updates the rows of `ledger_name` to `ledger`.
pub(super) fn write_ledger(connection: &Connection, ledger_name: &str, ledger: &Ledger) -> Result<()> {
    write_balances(connection, ledger_name, ledger)?;
    write_totals(connection, ledger_name, ledger)?;
    write_entries(connection, ledger_name, ledger)
}

fn write_balances(connection: &Connection, ledger_name: &str, ledger: &Ledger) -> Result<()> {
    connection.prepare_cached("DELETE FROM balances WHERE book = ?")?.execute([ledger_name])?;
    let mut insert = connection.prepare_cached("INSERT INTO balances VALUES (?, ?, ?)")?;
    for (account, coins) in ledger.balances.iter_nonzero() {
        insert.execute(params![ledger_name, account.to_string(), coins])?;
    }
    Ok(())
}

fn write_totals(connection: &Connection, ledger_name: &str, ledger: &Ledger) -> Result<()> {
    connection.prepare_cached("DELETE FROM totals WHERE book = ?")?.execute([ledger_name])?;
    let mut insert = connection.prepare_cached("INSERT INTO totals VALUES (?, ?, ?, ?, ?)")?;
    for &kind in EntryKind::ALL {
        let rolled_up = ledger.rolled_up[kind];
        let open_count = ledger.open_counts[kind];
        if rolled_up != 0 || open_count != 0 {
            insert.execute(params![ledger_name, kind.to_string(), rolled_up, ledger.open_amounts[kind], open_count])?;
        }
    }
    Ok(())
}

/// Entries are immutable, so this only deletes those that were rolled up and inserts the new ones.
fn write_entries(connection: &Connection, ledger_name: &str, ledger: &Ledger) -> Result<()> {
    let mut select = connection.prepare_cached("SELECT coalesce(max(number), 0) FROM entries WHERE book = ?")?;
    let last_stored_number: i64 = select.query_row([ledger_name], |row| row.get(0))?;
    let mut delete = connection.prepare_cached("DELETE FROM entries WHERE book = ? AND routine = ? AND number < ?")?;
    let mut insert = connection.prepare_cached("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?)")?;
    let [other_entries, routine_entries] = &ledger.entries;
    for (is_routine, entries) in [(false, other_entries), (true, routine_entries)] {
        let oldest_number = entries.front().map_or(i64::MAX, |entry| entry.number);
        delete.execute(params![ledger_name, is_routine, oldest_number])?;
        for entry in entries.iter().filter(|entry| entry.number > last_stored_number) {
            let LedgerEntry { number, at, kind, amount, count, subject } = entry;
            insert.execute(params![ledger_name, number, at, kind.to_string(), is_routine, amount, count, subject])?;
        }
    }
    Ok(())
}

/// Deletes every row of `ledger_name`.
pub(super) fn delete_ledger(connection: &Connection, ledger_name: &str) -> Result<()> {
    for table_name in ["balances", "totals", "entries"] {
        connection.execute(&format!("DELETE FROM {table_name} WHERE book = ?"), [ledger_name])?;
    }
    Ok(())
}

/// Reads and audits the ledger `ledger_name`.
pub(super) fn read_ledger(connection: &Connection, ledger_name: &str) -> Result<Ledger> {
    let mut ledger = Ledger::default();
    visit_rows(connection, "SELECT account, coins FROM balances WHERE book = ?", ledger_name, |row| {
        let account: LedgerAccount = parse_variant(row, 0)?;
        ledger.balances[account] = get_bounded_amount(row, 1)?;
        Ok(())
    })?;
    let select_totals = "SELECT kind, rolled_up, open_amount, open_count FROM totals WHERE book = ?";
    visit_rows(connection, select_totals, ledger_name, |row| {
        let kind: EntryKind = parse_variant(row, 0)?;
        ledger.rolled_up[kind] = get_bounded_amount(row, 1)?;
        ledger.open_amounts[kind] = get_bounded_amount(row, 2)?;
        ledger.open_counts[kind] = get_bounded_amount(row, 3)?;
        Ok(())
    })?;
    let select_entries = "SELECT number, at, kind, amount, count, subject FROM entries WHERE book = ? ORDER BY number";
    visit_rows(connection, select_entries, ledger_name, |row| {
        ledger.store_entry(parse_entry(row)?);
        Ok(())
    })?;
    ledger.audit().map_err(|error| GameError::damaged(format!("ledger \"{ledger_name}\": {error}")))?;
    Ok(ledger)
}

fn parse_entry(row: &Row<'_>) -> Result<LedgerEntry> {
    Ok(LedgerEntry {
        number: get_bounded_amount(row, 0)?,
        at: row.get(1)?,
        kind: parse_variant(row, 2)?,
        amount: get_bounded_amount(row, 3)?,
        count: row.get(4)?,
        subject: row.get(5)?,
    })
}

/// Calls `visit` with each row of `sql`, whose one parameter is `ledger_name`.
fn visit_rows(
    connection: &Connection,
    sql: &str,
    ledger_name: &str,
    mut visit: impl FnMut(&Row<'_>) -> Result<()>,
) -> Result<()> {
    connection.prepare_cached(sql)?.query_and_then([ledger_name], |row| visit(row))?.collect()
}
