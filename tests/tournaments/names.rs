//! The names of profiles, entrants and animals: blank names, duplicates, length and text direction.

use isozoo::BotStrength::Novice;
use isozoo::TournamentMode::FreeForAll;
use isozoo::*;

use crate::support::TurnStrategy::Idle;
use crate::support::*;

const BLANK_NAMES: [&str; 6] = ["\u{200b}", "\u{3164}", "\u{2800}", "\u{202e} \u{feff}", "\u{ffa0}", "\u{e0041}"];
/// Names that a reader cannot distinguish from `Zoé B`, or only by case.
const DUPLICATE_NAMES: [&str; 6] =
    ["Zoé B\u{200b}", "Zoe\u{301} B", "ZOÉ b", "Zoé \u{a0}B", "Ｚoé B", "Zoe\u{200d}\u{301} B"];
const INVALID_NAME: GameError = GameError::InvalidName { max_chars: MAX_NAME_CHARS };

fn create_rename_command(name: &str) -> Command {
    Command::RenameProfile { name: name.to_owned() }
}

fn list_entrant_names(game: &TestGame) -> Vec<String> {
    game.get_tournament().entrants.into_iter().map(|entrant| entrant.name).collect()
}

/// Returns the English message of the `TurnEnded` event of a player called `name`, with a score of 7.
fn format_turn_end(name: &str) -> String {
    Event::TurnEnded { name: name.to_owned(), score: 7 }.text(Language::English)
}

#[test]
fn blank_or_duplicate_name_is_rejected_for_profiles_and_animals() {
    let game = create_game_with_profiles(1);
    let animals = game.animals().unwrap();
    game.expect_success(Command::AddProfile { name: "Zoé B".to_owned() });
    game.expect_success(Command::NameAnimal { animal: animals[0].id, name: "Zoé B".to_owned() });
    let create_commands = |name: &str| {
        [
            Command::AddProfile { name: name.to_owned() },
            create_rename_command(name),
            Command::NameAnimal { animal: animals[1].id, name: name.to_owned() },
        ]
    };
    for command in BLANK_NAMES.into_iter().chain(["two\u{2028}lines"]).flat_map(create_commands) {
        assert_eq!(game.expect_error(command), INVALID_NAME);
    }
    for command in DUPLICATE_NAMES.into_iter().flat_map(create_commands) {
        assert_eq!(game.expect_error(command).code(), "NAME_TAKEN");
    }
    for name in BLANK_NAMES {
        let result = Game::create(None, NewGame::new(1, name), Moment::utc(START_TIME_MS), None);
        assert_eq!(result.err(), Some(INVALID_NAME));
    }
    game.expect_success(create_rename_command("Zoe B"));
    game.expect_success(Command::NameAnimal { animal: animals[0].id, name: "ZOÉ B".to_owned() });
}

#[test]
fn name_length_counts_grapheme_clusters_and_longest_name_fits_in_a_code() {
    let mut game = create_saved_game_with_profiles(2);
    for grapheme in ["e\u{301}", "🇫🇷", "👨‍👩‍👧‍👦"] {
        let longest_name = grapheme.repeat(MAX_NAME_CHARS as usize);
        assert_eq!(game.expect_error(create_rename_command(&format!("{longest_name}{grapheme}"))), INVALID_NAME);
        game.expect_success(create_rename_command(&longest_name));
        game.reopen_save();
        assert_eq!(game.status().unwrap().name, longest_name);
    }
    game.start_tournament(create_takings_command(FreeForAll, 0), 2, &[]);
    game.finish_tournament(&[Idle, Idle]);
    let code = game.challenge_code(1, 1).unwrap();
    game.expect_success(Command::AcceptChallenge { code });
    assert!(list_entrant_names(&game)[1].ends_with("👨‍👩‍👧‍👦 (2)"));
    game.verify_code(game.challenge_code(2, 2).unwrap()).unwrap();
}

#[test]
fn entrant_names_are_distinct_and_follow_renames() {
    let mut game = create_saved_game_with_profiles(1);
    game.expect_success(Command::AddProfile { name: "Pip".to_owned() });
    game.open_lobby(create_takings_command(FreeForAll, 10), 1, &[Novice]);
    game.expect_success(create_join_command(2));
    game.expect_success(create_rename_command("Max"));
    game.expect_success(Command::AddProfile { name: "Ada".to_owned() });
    game.expect_success(create_join_command(3));
    assert_eq!(list_entrant_names(&game), ["Max", "Juno", "Pip", "Ada"]);

    game.expect_success(Command::StartTournament);
    game.finish_tournament(&[Idle; 3]);
    game.expect_success(create_rename_command("juno"));
    game.reopen_save();
    assert_eq!(list_entrant_names(&game), ["juno", "Basil", "Pip", "Ada"]);
    assert_eq!(game.get_standing(1).name, "juno");
    assert_eq!(game.verify_code(game.challenge_code(1, 1).unwrap()).unwrap().name, "juno");
}

#[test]
fn directional_name_is_isolated_in_messages_and_other_names_are_unchanged() {
    for (name, expected_text) in [
        ("Zoé 🦁", "Zoé 🦁"),
        ("\u{202e}Ada", "\u{2068}\u{202e}Ada\u{2069}"),
        ("שרה", "\u{2068}שרה\u{2069}"),
        ("\u{2069}\u{202e}Ada", "\u{2068}\u{202e}Ada\u{2069}"),
        ("\u{2067}Ada", "\u{2068}\u{2067}Ada\u{2069}\u{2069}"),
    ] {
        assert_eq!(format_turn_end(name), format!("Time is up! {expected_text} scored 7."));
        let error = GameError::NotHost { name: name.to_owned() };
        assert_eq!(error.to_string(), format!("Only the host, {expected_text}, can do that."));
    }
}
