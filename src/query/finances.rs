//! Ledger queries.

use std::cmp::Reverse;

use serde::Serialize;

use crate::game::{Profile, World};
use crate::ledger::{EntryKind, Ledger, LedgerAccount, LedgerEntry};
use crate::model::{ProfileId, Result, ZooTime, define_enum};
use crate::zoo::Zoo;
use crate::zoo::time::{DAY_MS, to_minute_of_day};

define_enum! {
    /// One of the player's two ledgers.
    Book {
        /// The ledger of the zoo's funds.
        Zoo,
        /// The ledger of the profile's wallet.
        Wallet,
    }
}

/// One entry of a ledger.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct HistoryEntry {
    /// The reason for the transfer.
    pub kind: EntryKind,
    /// The account that paid.
    pub payer: LedgerAccount,
    /// The account that received the coins.
    pub payee: LedgerAccount,
    /// The amount, which is negative if the player paid.
    pub coins: i64,
    /// The number of transfers in the sum. Routine revenue and costs have one entry per game day.
    pub count: i64,
    /// The key of the object paid for, such as a shop kind, a species or a goal. May be empty.
    pub subject: String,
    /// The game day. Set only in `Book::Zoo`.
    pub day: Option<i64>,
    /// The game time of day, in minutes since midnight. Set only in `Book::Zoo`.
    pub minute: Option<i32>,
    /// The time, in Unix milliseconds. Set only in `Book::Wallet`.
    pub wall_ms: Option<i64>,
}

/// The lifetime sum of the transfers of one kind.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct KindTotal {
    /// The reason for the transfers.
    pub kind: EntryKind,
    /// The sum, which is negative if the player paid.
    pub coins: i64,
}

/// The balance, totals and recent entries of a ledger.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct History {
    /// The balance, in coins.
    pub balance: i64,
    /// The totals by kind, which sum to `balance`. They include entries too old for `entries`.
    pub totals: Vec<KindTotal>,
    /// The current game day's routine sums, then the recent entries, newest first.
    pub entries: Vec<HistoryEntry>,
}

impl HistoryEntry {
    fn from_ledger_entry(entry: &LedgerEntry, book: Book) -> Self {
        let (payer, payee) = entry.kind.accounts();
        let zoo_time = (book == Book::Zoo).then_some(ZooTime::from_ms(entry.at));
        Self {
            kind: entry.kind,
            payer,
            payee,
            coins: entry.kind.sign() * entry.amount,
            count: entry.count,
            subject: entry.subject.clone(),
            day: zoo_time.map(|time| time.as_ms() / DAY_MS),
            minute: zoo_time.map(to_minute_of_day),
            wall_ms: (book == Book::Wallet).then_some(entry.at),
        }
    }
}

impl History {
    /// Reads the ledger of `zoo` for `Book::Zoo`, and the wallet of `profile` for `Book::Wallet`.
    pub(crate) fn from_book(profile: &Profile, zoo: &Zoo, book: Book) -> Self {
        let (ledger, account) = match book {
            Book::Zoo => (zoo.ledger(), LedgerAccount::ZooFunds),
            Book::Wallet => (&profile.account.wallet, LedgerAccount::Wallet),
        };
        let open_entries = ledger.list_open_entries(zoo.now());
        let mut stored_entries: Vec<&LedgerEntry> = ledger.entries.iter().flatten().collect();
        stored_entries.sort_by_key(|entry| Reverse(entry.number));
        let entries = open_entries.iter().chain(stored_entries);
        Self {
            balance: ledger.balances[account],
            totals: list_kind_totals(ledger),
            entries: entries.map(|entry| HistoryEntry::from_ledger_entry(entry, book)).collect(),
        }
    }
}

/// Returns the visible zoo's ledger or the active profile's wallet, as `book` selects.
pub(crate) fn build_history(world: &World, book: Book) -> History {
    History::from_book(world.active_profile(), world.visible_zoo(), book)
}

/// Returns the wallet of any profile. Fails with `NotFound` unless a profile has `profile_id`.
pub(crate) fn build_wallet_history(world: &World, profile_id: ProfileId) -> Result<History> {
    let profile_index = world.find_profile_index(profile_id)?;
    let profile = &world.profiles[profile_index];
    Ok(History::from_book(profile, &profile.zoo, Book::Wallet))
}

/// Returns the funds of `zoo` plus the refunds for demolishing every building and rehoming every animal, in coins.
pub(crate) fn compute_zoo_value(zoo: &Zoo) -> i64 {
    let tile_removals = zoo.map().iter_tile_ids().filter_map(|tile| zoo.get_removal_result(zoo.map()[tile].content));
    let total_tile_cost: i64 = tile_removals.map(|(_, cost)| cost).sum();
    let initial_value = zoo.funds() + zoo.compute_refund(total_tile_cost);
    let shop_refunds = zoo.shops().values().map(|shop| zoo.compute_refund(shop.total_paid));
    let enclosure_refunds = zoo.enclosures().values().map(|enclosure| zoo.compute_refund(enclosure.build_cost));
    let animal_refunds = zoo.iter_animals().map(|animal| zoo.compute_rehoming_refund(animal));
    let refunds = shop_refunds.chain(enclosure_refunds).chain(animal_refunds);
    refunds.fold(initial_value, i64::saturating_add)
}

fn list_kind_totals(ledger: &Ledger) -> Vec<KindTotal> {
    let totals = ledger.compute_totals();
    totals.iter_nonzero().map(|(kind, amount)| KindTotal { kind, coins: kind.sign() * amount }).collect()
}
