//! Captures a game's observable state as JSON, for equality assertions.

use isozoo::*;
use serde_json::{Value, json};

/// Returns the state that is cheap enough to compare after every step.
pub fn capture_summary(game: &Game) -> Value {
    json!({
        "checksum": game.checksum().unwrap(),
        "status": game.status().unwrap(),
        "vip": game.vip().unwrap(),
        "profiles": game.profiles().unwrap(),
        "tournament": game.tournament().unwrap(),
        "pool": game.pool_accounts().unwrap(),
    })
}

/// Returns [`capture_summary`] together with the results of the slower queries.
pub fn capture_full_state(game: &Game) -> Value {
    let profiles = game.profiles().unwrap();
    let wallet_histories: Vec<_> = profiles.iter().map(|profile| game.wallet_history(profile.id).unwrap()).collect();
    json!({
        "summary": capture_summary(game),
        "membership": game.membership().unwrap(),
        "progress": game.progress().unwrap(),
        "seasonal_pass": game.seasonal_pass().unwrap(),
        "cosmetics": game.cosmetics().unwrap(),
        "past_tournaments": game.past_tournaments(None).unwrap(),
        "leaderboard": game.leaderboard(Ranking::ALL[0]).unwrap(),
        "wallet_histories": wallet_histories,
    })
}
