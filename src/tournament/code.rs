//! Challenge codes: a finished run encoded as text, whose score is verified by replaying its moves.
//!
//! A code's header is the rules' arena digest, and its payload is the MessagePack of [`CodePayload`].

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};

use super::code_text::{CodeContent, compute_digest, find_code, format_code};
use super::{Arena, Move, Run, Turn};
use crate::codec::decode_compact;
use crate::model::{GameError, MAX_COINS, Result, require, validate_name};
use crate::rules::Rules;

/// Increase this when the same arena and moves give another score, or when a move's encoding or validity changes. Older
/// codes then fail with `CodeFromOtherRules`. The recorded codes in `tests/tournaments` detect a missing increase.
const SIMULATION_VERSION: u32 = 2;

/// The content of a code. The fields are encoded by position, so their order must not change.
#[derive(Serialize, Deserialize)]
struct CodePayload<Moves = Vec<Move>> {
    player_name: String,
    score: i64,
    arena: Arena,
    /// The digest of `SIMULATION_VERSION` and of the arena's zoo at the start of the turn.
    initial_state_digest: u32,
    moves: Moves,
}

/// Leaves the last field of a [`CodePayload`] unread.
struct UnreadMoves;

impl<'de> Deserialize<'de> for UnreadMoves {
    fn deserialize<D: Deserializer<'de>>(_deserializer: D) -> Result<Self, D::Error> {
        Ok(Self)
    }
}

/// The content of a code whose replay reached the claimed score.
pub(crate) struct VerifiedCode {
    pub name: String,
    pub arena: Arena,
    pub run: Run,
}

/// Encodes `run` as a code. Fails with `CodeFromOtherRules` if it no longer replays to its score under `rules`, which
/// can happen to a run from before an update.
pub(crate) fn encode_code(rules: &Arc<Rules>, player_name: &str, arena: Arena, run: &Run) -> Result<String> {
    let turn = Turn::new(rules, arena);
    let payload = CodePayload {
        player_name: player_name.to_owned(),
        score: run.score(),
        arena,
        initial_state_digest: compute_state_digest(&turn),
        moves: run.moves.clone(),
    };
    replay_payload(turn, &payload).map_err(|_| GameError::CodeFromOtherRules)?;

    let payload_bytes = rmp_serde::to_vec(&payload).expect("CodePayload serializes to MessagePack");
    Ok(format_code(&CodeContent { header: rules.arena_digest(), payload: payload_bytes }))
}

/// Finds the code in `message`, and replays it. Fails with `CodeTooLong`, `NotACode`, `CodeDamaged`,
/// `CodeFromOtherRules` or `CodeScoreWrong`.
pub(crate) fn verify_code(rules: &Arc<Rules>, message: &str) -> Result<VerifiedCode> {
    // The moves are decoded last, because those of another release may hold commands that this one lacks.
    let summary: CodePayload<UnreadMoves> = decode_payload(rules, message)?;
    let turn = Turn::new(rules, summary.arena);
    require(compute_state_digest(&turn) == summary.initial_state_digest, GameError::CodeFromOtherRules)?;
    let payload: CodePayload = decode_payload(rules, message)?;
    let name = validate_name(&payload.player_name).map_err(|_| GameError::CodeDamaged)?;
    let run = replay_payload(turn, &payload)?;
    Ok(VerifiedCode { name, arena: payload.arena, run })
}

/// Decodes a journaled `code`, which the release that wrote the journal has verified. The run ends at the claimed score,
/// even if this release simulates its moves differently.
pub(crate) fn restore_code(rules: &Arc<Rules>, code: &str) -> Result<VerifiedCode> {
    let payload: CodePayload = decode_compact(&find_code(code)?.payload).map_err(|_| GameError::CodeDamaged)?;
    require((0..=MAX_COINS).contains(&payload.score), GameError::CodeDamaged)?;
    let name = validate_name(&payload.player_name).map_err(|_| GameError::CodeDamaged)?;
    let mut turn = Turn::new(rules, payload.arena);
    for recorded_move in &payload.moves {
        turn.force_move(recorded_move);
    }
    let mut run = turn.run_to_end();
    run.scores.pop();
    for score in &mut run.scores {
        *score = payload.score.min(*score);
    }
    run.scores.push(payload.score);
    Ok(VerifiedCode { name, arena: payload.arena, run })
}

fn compute_state_digest(turn: &Turn) -> u32 {
    compute_digest(format!("{SIMULATION_VERSION} {}", turn.zoo.compute_checksum()).as_bytes())
}

/// Plays the moves of `payload` in the new `turn`, and checks the final score against the claimed one.
fn replay_payload(mut turn: Turn, payload: &CodePayload) -> Result<Run> {
    for recorded_move in &payload.moves {
        turn.replay_move(recorded_move).map_err(|_| GameError::CodeDamaged)?;
    }
    let run = turn.run_to_end();
    require(run.score() == payload.score, GameError::CodeScoreWrong { claimed: payload.score, replayed: run.score() })?;
    Ok(run)
}

fn decode_payload<Moves: DeserializeOwned>(rules: &Rules, message: &str) -> Result<CodePayload<Moves>> {
    let content = find_code(message)?;
    require(content.header == rules.arena_digest(), GameError::CodeFromOtherRules)?;
    decode_compact(&content.payload).map_err(|_| GameError::CodeDamaged)
}
