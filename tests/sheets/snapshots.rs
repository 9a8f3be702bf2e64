//! Snapshots of the HUD and of every sheet, in both languages.
//!
//! `INSTA_UPDATE=always cargo test --test sheets` records them again.

use std::collections::BTreeSet;

use isozoo::*;

use crate::support::source_files::{get_variant_name, read_variant_names};
use crate::support::{AppDriver, HOUR_MS, SECOND_MS, fixtures};

#[test]
fn every_sheet_variant_matches_its_snapshot() {
    let mut checker = SnapshotChecker::default();
    check_thriving_zoo_snapshots(&mut checker);
    check_neglected_zoo_snapshots(&mut checker);
    check_expired_vip_snapshots(&mut checker);
    check_away_report_snapshot(&mut checker);
    check_starter_zoo_snapshots(&mut checker);
    check_backup_snapshots(&mut checker);
    check_tournament_snapshots(&mut checker);
    let expected_variants = read_variant_names("src", "SheetId");
    assert_eq!(checker.covered_variants, expected_variants, "a SheetId variant has no snapshot");
}

/// Compares screens with their snapshots, and records which `SheetId` variants it has compared.
#[derive(Default)]
struct SnapshotChecker {
    covered_variants: BTreeSet<String>,
}

impl SnapshotChecker {
    /// Compares the current screen with `snapshots/<snapshot_name>.snap`, and leaves `app` in English.
    fn check_screen(&mut self, app: &mut AppDriver, snapshot_name: &str) {
        if let Some(sheet_id) = app.get_sheet_id() {
            self.covered_variants.insert(get_variant_name(&sheet_id));
        }
        app.set_language(Language::French);
        let french_transcript = app.format_screen();
        app.set_language(Language::English);
        let english_transcript = app.format_screen();
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(snapshot_name, format!("{english_transcript}\n\n{french_transcript}"));
        });
    }

    /// Opens, compares and dismisses each `(snapshot_name, sheet_id)` of `sheets`.
    fn check_sheets(&mut self, app: &mut AppDriver, sheets: impl IntoIterator<Item = (&'static str, SheetId)>) {
        for (snapshot_name, sheet_id) in sheets {
            app.dispatch_action(sheet_id);
            self.check_screen(app, snapshot_name);
            app.dispatch_action(Action::Dismiss);
        }
    }
}

fn check_thriving_zoo_snapshots(checker: &mut SnapshotChecker) {
    let mut app = fixtures::create_thriving_zoo();
    let shop_id = fixtures::get_first_shop_id(&app.game);
    let enclosure_id = app.game.enclosures().unwrap()[0].id;
    let animals = app.game.animals().unwrap();
    let animal_id = animals.iter().find(|animal| animal.mother.is_some()).unwrap().id;
    let visitors = app.game.visitors(None).unwrap();
    let visitor_id = visitors.iter().max_by_key(|visitor| visitor.thoughts.len()).unwrap().id;
    let staff_id = app.game.staff().unwrap()[0].id;
    let plot_position = app.game.land().unwrap().for_sale[0].start;
    checker.check_screen(&mut app, "hud");

    let sheets = [
        ("menu", SheetId::Menu),
        ("build_shops", SheetId::Build { tab: BuildTab::Shops }),
        ("build_enclosures", SheetId::Build { tab: BuildTab::Enclosures }),
        ("build_fixtures", SheetId::Build { tab: BuildTab::Fixtures }),
        ("build_ground", SheetId::Build { tab: BuildTab::Ground }),
        ("shop", SheetId::Shop { id: shop_id.clone() }),
        ("shop_skins", SheetId::ShopSkins { id: shop_id.clone() }),
        ("enclosure", SheetId::Enclosure { id: enclosure_id }),
        ("market", SheetId::Market { enclosure: enclosure_id }),
        ("species", SheetId::SpeciesPage { species: Species::Rabbit, enclosure: Some(enclosure_id) }),
        ("animal", SheetId::Animal { id: animal_id }),
        ("rehouse", SheetId::Rehouse { animal: animal_id }),
        ("visitor", SheetId::Visitor { id: visitor_id }),
        ("visitor_gone", SheetId::Visitor { id: 1 }),
        ("staff", SheetId::Staff),
        ("employee", SheetId::Employee { id: staff_id }),
        ("gate", SheetId::Gate),
        ("land", SheetId::Land),
        ("plot", SheetId::Plot { position: plot_position }),
        ("tile", SheetId::Tile { position: fixtures::STARTER_BENCH_POSITION }),
        ("objects", SheetId::Objects { tab: ObjectTab::Enclosures }),
        ("heat_maps", SheetId::HeatMaps),
        ("album", SheetId::Album),
        ("research", SheetId::Research),
        ("quests", SheetId::Goals { kind: GoalKind::Quest }),
        ("achievements", SheetId::Goals { kind: GoalKind::Achievement }),
        ("finances", SheetId::Finances { book: Book::Zoo }),
        ("history", SheetId::Entries { book: Book::Zoo }),
        ("wallet_history", SheetId::Entries { book: Book::Wallet }),
        ("invest", SheetId::Invest),
        ("rating", SheetId::Rating),
        ("confirm", SheetId::Confirm { command: Command::RehomeAnimal { animal: animal_id } }),
        ("settings", SheetId::Settings),
        ("import", SheetId::Importing),
        ("profile", SheetId::Profile),
        ("profiles", SheetId::Profiles),
        ("avatar", SheetId::Avatar { slot: CosmeticSlot::Glasses }),
        ("skin", SheetId::Cosmetic { item: "meadow".to_owned() }),
        ("pass", SheetId::Pass),
        ("vip_member", SheetId::Vip),
    ];
    checker.check_sheets(&mut app, sheets);

    app.dispatch_action(SheetId::Forecast { command: Command::UpgradeShop { id: shop_id } });
    app.wait_until(0, |app| !app.format_screen().contains("meter"));
    checker.check_screen(&mut app, "forecast");
}

fn check_neglected_zoo_snapshots(checker: &mut SnapshotChecker) {
    let mut app = fixtures::create_neglected_zoo();
    let animals = app.game.animals().unwrap();
    let ill_animal_id = animals.iter().find(|animal| animal.is_ill).unwrap().id;
    let sheets = [("adviser", SheetId::Adviser), ("animal_ill", SheetId::Animal { id: ill_animal_id })];
    checker.check_sheets(&mut app, sheets);

    app.press_targets(&["Build", "Snack bar"]);
    app.tap_tiles(&[(64, 122)]);
    checker.check_screen(&mut app, "hud_building");
}

fn check_expired_vip_snapshots(checker: &mut SnapshotChecker) {
    let mut app = fixtures::create_zoo_with_past_season_theme(-SECOND_MS);
    let sheets = [
        ("boutique", SheetId::Boutique { shelf: Shelf::Themes }),
        ("theme_suspended", SheetId::Cosmetic { item: "frost_festival".to_owned() }),
        ("vip_offer", SheetId::Vip),
    ];
    checker.check_sheets(&mut app, sheets);
}

fn check_away_report_snapshot(checker: &mut SnapshotChecker) {
    let mut app = AppDriver::new(fixtures::create_funded_game(&["awake_hours = 2"]));
    app.resume_after(3 * HOUR_MS);
    checker.check_screen(&mut app, "away");
}

fn check_starter_zoo_snapshots(checker: &mut SnapshotChecker) {
    let mut app = fixtures::create_starter_app();
    let sheets = [
        ("guide", SheetId::Goals { kind: GoalKind::Guide }),
        ("tournaments", SheetId::Tournaments),
        ("new_tournament", SheetId::NewTournament { mode: TournamentMode::Teams, challenge: Challenge::Welfare }),
        ("daily_challenge", SheetId::Daily),
        ("codes", SheetId::Codes),
    ];
    checker.check_sheets(&mut app, sheets);
}

fn check_backup_snapshots(checker: &mut SnapshotChecker) {
    let mut app = AppDriver::new(fixtures::create_backed_up_game());
    let backup_id = app.game.list_backups().unwrap().remove(0).id;
    checker.check_sheets(&mut app, [("restore", SheetId::Restoring { backup: backup_id.clone() })]);
    app.game.restore_backup(backup_id).unwrap();
    checker.check_sheets(&mut app, [("backups", SheetId::Backups)]);
    checker.check_screen(&mut fixtures::create_recovered_app(), "recovery");
}

fn check_tournament_snapshots(checker: &mut SnapshotChecker) {
    checker.check_sheets(&mut fixtures::create_tournament_lobby(), [("lobby", SheetId::Tournament { id: 1 })]);
    checker.check_sheets(&mut fixtures::create_started_tournament(), [("standings", SheetId::Tournament { id: 1 })]);
    checker.check_screen(&mut fixtures::create_active_turn(), "hud_turn");
    let sheets = [
        ("results", SheetId::Tournament { id: 1 }),
        ("past_tournaments", SheetId::PastTournaments),
        ("leaderboard", SheetId::Leaderboard { by: Ranking::Earnings }),
        ("career", SheetId::Career { profile: 1 }),
    ];
    checker.check_sheets(&mut fixtures::create_finished_tournament(), sheets);
}
