//! Double-entry accounting. Each zoo, each wallet and the tournament manager has one ledger.

mod kinds;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

pub use kinds::{EntryKind, LedgerAccount};

use crate::model::{AuditResult, AuditSubject, Counts, GameError, Result, UnixTime, ZooTime, require};

/// The `log` target of the record that each transfer of coins writes.
pub const LOG_TARGET: &str = "isozoo::coins";

/// The maximum length of each queue in `Ledger::entries`.
const MAX_ENTRIES_PER_QUEUE: usize = 250;

/// One transfer, or the sum of one game day's routine transfers of one kind.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct LedgerEntry {
    /// The sequence number within the ledger, from 1.
    pub number: i64,
    /// The time in milliseconds: `ZooTime` in a zoo's ledger, and `UnixTime` in any other.
    pub at: i64,
    pub kind: EntryKind,
    /// The coins transferred from the payer of `kind` to its payee.
    pub amount: i64,
    /// The number of transfers that `amount` sums.
    pub count: i64,
    /// The key of the object paid for, such as a shop kind, a species or a goal. May be empty.
    pub subject: String,
}

/// Account balances and the entries that produced them. The zoo checksum depends on the field order.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Ledger {
    pub balances: Counts<LedgerAccount>,
    /// The summed amounts of the entries evicted from `entries`.
    pub rolled_up: Counts<EntryKind>,
    /// The summed amounts of the routine transfers since the last `close_day`.
    pub open_amounts: Counts<EntryKind>,
    /// The number of transfers in each of `open_amounts`.
    pub open_counts: Counts<EntryKind>,
    /// The non-routine queue, then the routine queue, each oldest first. They are separate so that routine entries
    /// never evict a purchase.
    pub entries: [VecDeque<LedgerEntry>; 2],
    /// Set in copies and replays, whose transfers must not be logged.
    #[serde(skip)]
    pub is_logging_muted: bool,
}

/// An instant that can date a ledger entry: `ZooTime` in a zoo's ledger, and `UnixTime` in any other.
pub(crate) trait LedgerTime {
    /// Returns the value of `LedgerEntry::at`.
    fn to_entry_ms(self) -> i64;
}

impl LedgerTime for ZooTime {
    fn to_entry_ms(self) -> i64 {
        self.as_ms()
    }
}

impl LedgerTime for UnixTime {
    fn to_entry_ms(self) -> i64 {
        self.as_ms()
    }
}

impl Ledger {
    /// Fails with `InsufficientFunds` if transferring `amount` would overdraw an account that the player owns.
    pub fn check_balance(&self, kind: EntryKind, amount: i64) -> Result<()> {
        let (payer, _) = kind.accounts();
        let current = self.balances[payer];
        require(!payer.is_owned() || amount <= current, GameError::InsufficientFunds { required: amount, current })
    }

    /// Transfers `amount`, which must have passed [`Self::check_balance`], and records it. An amount of 0 is ignored.
    pub fn post_entry(&mut self, time: impl LedgerTime, kind: EntryKind, amount: i64, subject: &str) {
        if kind.is_routine() {
            self.post_routine(kind, amount);
        } else if amount != 0 {
            self.transfer_coins(kind, amount, log::Level::Info, subject);
            self.store_entry(LedgerEntry {
                number: self.compute_next_number(),
                at: time.to_entry_ms(),
                kind,
                amount,
                count: 1,
                subject: subject.to_owned(),
            });
        }
    }

    /// Transfers `amount` and adds it to the current day's sum for `kind`, without creating an entry.
    #[inline]
    pub fn post_routine(&mut self, kind: EntryKind, amount: i64) {
        if amount != 0 {
            self.transfer_coins(kind, amount, log::Level::Debug, "");
            self.open_amounts[kind] += amount;
            self.open_counts[kind] += 1;
        }
    }

    #[inline]
    fn transfer_coins(&mut self, kind: EntryKind, amount: i64, log_level: log::Level, subject: &str) {
        debug_assert!(amount > 0, "{kind}: amount is {amount}, expected a positive value");
        debug_assert!(self.check_balance(kind, amount).is_ok(), "{kind}: amount {amount} exceeds the payer's balance");
        let (payer, payee) = kind.accounts();
        self.balances[payer] -= amount;
        self.balances[payee] += amount;
        if !self.is_logging_muted {
            let separator = if subject.is_empty() { "" } else { ": " };
            log::log!(target: LOG_TARGET, log_level, "{kind} {amount} from {payer} to {payee}{separator}{subject}");
        }
    }

    /// Returns the current day's routine sums as entries dated `time`, without storing them.
    pub fn list_open_entries(&self, time: ZooTime) -> Vec<LedgerEntry> {
        let numbers = self.compute_next_number()..;
        numbers
            .zip(self.open_amounts.iter_nonzero())
            .map(|(number, (kind, amount))| LedgerEntry {
                number,
                at: time.as_ms(),
                kind,
                amount,
                count: self.open_counts[kind],
                subject: String::new(),
            })
            .collect()
    }

    /// Converts the current day's routine sums into one entry per kind, dated `time`.
    pub fn close_day(&mut self, time: ZooTime) {
        let amounts = std::mem::take(&mut self.open_amounts);
        let counts = std::mem::take(&mut self.open_counts);
        for (kind, amount) in amounts.iter_nonzero() {
            let count = counts[kind];
            if !self.is_logging_muted {
                log::info!(target: LOG_TARGET, "the day's {kind}: {amount} in {count} payments");
            }
            let number = self.compute_next_number();
            self.store_entry(LedgerEntry { number, at: time.as_ms(), kind, amount, count, subject: String::new() });
        }
    }

    fn compute_next_number(&self) -> i64 {
        let newest_entries = self.entries.iter().filter_map(VecDeque::back);
        let last_number = newest_entries.map(|entry| entry.number).max().unwrap_or(0);
        last_number + 1
    }

    /// Appends `entry` without changing the balances. A full queue evicts its oldest entry into `rolled_up`.
    pub fn store_entry(&mut self, entry: LedgerEntry) {
        let [non_routine_queue, routine_queue] = &mut self.entries;
        let queue = if entry.kind.is_routine() { routine_queue } else { non_routine_queue };
        queue.push_back(entry);
        if queue.len() > MAX_ENTRIES_PER_QUEUE
            && let Some(evicted_entry) = queue.pop_front()
        {
            self.rolled_up[evicted_entry.kind] += evicted_entry.amount;
        }
    }

    /// Returns the lifetime sum of the transfers of each kind.
    pub fn compute_totals(&self) -> Counts<EntryKind> {
        let mut totals = self.rolled_up.clone();
        for entry in self.entries.iter().flatten() {
            totals[entry.kind] += entry.amount;
        }
        for (kind, amount) in self.open_amounts.iter_nonzero() {
            totals[kind] += amount;
        }
        totals
    }

    /// Checks that each balance equals the sum of its transfers, and that no account of the player is negative.
    pub fn audit(&self) -> AuditResult {
        let mut expected_balances = Counts::<LedgerAccount>::default();
        for (kind, amount) in self.compute_totals().iter_nonzero() {
            let (payer, payee) = kind.accounts();
            expected_balances[payer] -= amount;
            expected_balances[payee] += amount;
        }
        let subject = AuditSubject::Ledger;
        for (account, &balance) in self.balances.iter() {
            subject.check_equal(format_args!("balance of {account}"), balance, expected_balances[account])?;
            if account.is_owned() {
                subject.check_minimum(format_args!("balance of {account}"), balance, 0)?;
            }
        }
        Ok(())
    }
}

/// Returns the routine revenue minus the routine costs in `totals`, in coins.
pub(crate) fn compute_operating_profit(totals: &Counts<EntryKind>) -> i64 {
    let routine_totals = totals.iter_nonzero().filter(|(kind, _)| kind.is_routine());
    routine_totals.map(|(kind, amount)| kind.sign() * amount).sum()
}
