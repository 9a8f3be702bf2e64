//! The balances of the zoo and the wallet, and their ledger history.

use std::assert_matches;

use isozoo::*;

use crate::support::*;

#[test]
fn starter_zoo_without_input_is_profitable_from_first_minute() {
    for seed in 1..=5 {
        let mut game = TestGame::create_starter(seed);
        let status = game.status().unwrap();
        assert_eq!(status.coins, 1000);
        assert_eq!(status.wallet, 1000);
        game.advance_by(MINUTE_MS);
        assert!(game.get_coins() > 1000);
        for _ in 0..55 {
            assert!(game.simulate_absence(GAME_DAY_MS).earned > 0);
        }
    }
}

#[test]
fn insufficient_funds_error_reports_required_and_current_coins() {
    let game = TestGame::create_in_memory(NewGame { wallet: Some(30), ..create_sandbox_setup(1, 99) }, None);
    let build_error = game.expect_error(Command::BuildShop { kind: ShopKind::Food, x: 1, y: 0 });
    assert_eq!(build_error, GameError::InsufficientFunds { required: 100, current: 99 });
    assert_eq!(build_error.code(), "INSUFFICIENT_FUNDS");
    assert_eq!(build_error.to_string(), "Not enough coins: this needs 100 and you have 99.");
    let invest_error = game.expect_error(Command::Invest { coins: 50 });
    assert_eq!(invest_error, GameError::InsufficientFunds { required: 50, current: 30 });
    assert_matches!(game.expect_error(Command::Invest { coins: -5 }), GameError::OutOfRange { .. });

    game.expect_success(Command::Invest { coins: 1 });
    game.build_shop(ShopKind::Food, 1, 0);
    let status = game.status().unwrap();
    assert_eq!(status.coins, 0);
    assert_eq!(status.wallet, 29);
}

#[test]
fn history_records_payer_and_payee_and_aggregates_sales_per_day() {
    let mut game = TestGame::create_starter(1);
    game.build_shop(ShopKind::Gifts, 65, 123);
    game.expect_success(Command::Invest { coins: 40 });
    game.advance_by(GAME_DAY_MS - 1);
    let sale_count = game.get_stat(Stat::Sales);
    game.advance_by(1);

    let entries = game.history(Book::Zoo).unwrap().entries;
    let find_single_entry = |kind| {
        let matches: Vec<_> = entries.iter().filter(|entry| entry.kind == kind && entry.day == Some(0)).collect();
        assert_eq!(matches.len(), 1, "entries of kind {kind} on day 0");
        matches[0]
    };
    let building_entry = find_single_entry(EntryKind::Building);
    assert_eq!(building_entry.payer, LedgerAccount::ZooFunds);
    assert_eq!(building_entry.payee, LedgerAccount::Builders);
    assert_eq!(building_entry.coins, -100);
    assert_eq!(building_entry.subject, "gifts");
    assert_eq!(find_single_entry(EntryKind::Sales).count, sale_count);

    let investment_entry = &game.history(Book::Wallet).unwrap().entries[0];
    assert_eq!(investment_entry.kind, EntryKind::Investment);
    assert_eq!(investment_entry.coins, -40);
    assert_eq!(investment_entry.wall_ms, Some(START_TIME_MS));
}

#[test]
fn long_history_evicts_recurring_entries_but_keeps_totals_and_purchases() {
    let mut game = TestGame::create_on_disk(NewGame::new(1, "Ada"), None);
    game.build_shop(ShopKind::Gifts, 65, 123);
    for _ in 0..4 {
        game.advance_by(10 * HOUR_MS);
        game.reopen_save();
    }
    let history = game.history(Book::Zoo).unwrap();
    assert!(history.entries.len() < 300);
    assert!(history.entries.iter().map(|entry| entry.coins).sum::<i64>() < history.balance);
    assert_eq!(history.totals.iter().map(|total| total.coins).sum::<i64>(), history.balance);
    assert!(history.entries.iter().any(|entry| entry.kind == EntryKind::Building));
}

#[test]
fn zoo_without_coins_animals_or_shops_recovers_with_grant() {
    let mut game = TestGame::create_in_memory(NewGame { wallet: Some(0), ..NewGame::new(1, "Ada") }, None);
    assert_eq!(game.expect_error(Command::ClaimGrant), GameError::GrantNotNeeded);
    for animal in game.animals().unwrap() {
        game.expect_success(Command::RehomeAnimal { animal: animal.id });
    }
    for shop in game.shops().unwrap() {
        game.expect_success(Command::Demolish { x: shop.position.x, y: shop.position.y });
    }
    // The keeper's wages use up the remaining coins.
    game.advance_by(12 * HOUR_MS);
    let coins_before_grant = game.get_coins();
    assert!(coins_before_grant < 30);

    for _ in 0..3 {
        let advice = game.find_affordable_advice().unwrap();
        game.expect_success(advice.command);
    }
    assert_eq!(game.get_ledger_total(Book::Zoo, EntryKind::Grant), 200 - coins_before_grant);
    assert!(game.simulate_absence(3 * GAME_DAY_MS).earned > 200);
}
