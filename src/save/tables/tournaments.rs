//! The tables `tournaments`, `entrants` and `turn`.

use std::sync::Arc;

use rusqlite::{Connection, Row, params};

use super::columns::{decode_blob, encode_blob, parse_optional_variant, parse_variant};
use super::ledgers::{read_ledger, write_ledger};
use crate::account::Date;
use crate::game::World;
use crate::model::{ElapsedTime, EntrantId, GameError, Result, TurnStage};
use crate::tournament::{ActiveTurn, Arena, Entrant, MAX_ENTRANTS, Move, Player, Tournament, TournamentManager};

const LEDGER_NAME: &str = "tournaments";

/// The row of the table `turn`.
struct TurnRow {
    entrant_id: EntrantId,
    start_time: ElapsedTime,
    discontinuity_count: i64,
    moves: Vec<Move>,
}

/// Updates the stored tournaments to those of `manager`. A finished tournament is immutable, so it is inserted once.
pub(super) fn write_tournaments(connection: &Connection, manager: &TournamentManager) -> Result<()> {
    let oldest_id = manager.iter_tournaments().next().map_or(i32::MAX, |tournament| tournament.id);
    connection.prepare_cached("DELETE FROM tournaments WHERE id < ? OR ended_at IS NULL")?.execute([oldest_id])?;
    let delete_orphaned_entrants = "DELETE FROM entrants WHERE tournament NOT IN (SELECT id FROM tournaments)";
    connection.prepare_cached(delete_orphaned_entrants)?.execute([])?;
    let mut select = connection.prepare_cached("SELECT coalesce(max(id), 0) FROM tournaments")?;
    let last_stored_id: i32 = select.query_row([], |row| row.get(0))?;
    for tournament in manager.iter_tournaments().filter(|tournament| tournament.id > last_stored_id) {
        insert_tournament(connection, tournament)?;
    }

    connection.prepare_cached("DELETE FROM turn")?.execute([])?;
    if let Some(ActiveTurn { entrant_id, start_time, discontinuity_count, turn }) = &manager.active_turn {
        let mut insert = connection.prepare_cached("INSERT INTO turn VALUES (?, ?, ?, ?)")?;
        insert.execute(params![entrant_id, start_time, discontinuity_count, encode_blob(&turn.run.moves)])?;
    }
    write_ledger(connection, LEDGER_NAME, &manager.ledger)
}

fn insert_tournament(connection: &Connection, tournament: &Tournament) -> Result<()> {
    let Tournament { id, stage, mode, arena, fee, host_id, daily_date, entrants, last_entrant_id, ended_at } =
        tournament;
    connection.prepare_cached("INSERT INTO tournaments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?.execute(params![
        id,
        stage.to_string(),
        mode.to_string(),
        arena.challenge.to_string(),
        arena.seed,
        fee,
        host_id,
        daily_date.map(|date| date.0),
        last_entrant_id,
        ended_at
    ])?;
    entrants.iter().try_for_each(|entrant| insert_entrant(connection, *id, entrant))
}

fn insert_entrant(connection: &Connection, tournament_id: i32, entrant: &Entrant) -> Result<()> {
    let bot_strength = match entrant.player {
        Player::Bot(strength) => Some(strength.to_string()),
        Player::Human(_) | Player::Ghost => None,
    };
    connection.prepare_cached("INSERT INTO entrants VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")?.execute(params![
        tournament_id,
        entrant.id,
        entrant.profile_id(),
        bot_strength,
        entrant.name,
        entrant.team.map(|team| team.to_string()),
        entrant.stage.to_string(),
        encode_blob(&entrant.run),
        encode_blob(&entrant.award)
    ])?;
    Ok(())
}

/// Reads the tournaments into `world`, whose profiles must have been read, and audits them.
pub(super) fn read_tournaments(connection: &Connection, world: &mut World) -> Result<()> {
    world.tournaments.ledger = read_ledger(connection, LEDGER_NAME)?;
    let mut select = connection.prepare("SELECT * FROM tournaments ORDER BY id")?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        let tournament = read_tournament(connection, row)?;
        if tournament.ended_at.is_some() {
            world.tournaments.past.push_back(Arc::new(tournament));
        } else {
            world.tournaments.current = Some(tournament);
        }
    }
    restore_active_turn(world, read_turn_row(connection)?)?;
    world.audit_tournaments().map_err(GameError::damaged)
}

fn read_turn_row(connection: &Connection) -> Result<Option<TurnRow>> {
    let mut select = connection.prepare("SELECT * FROM turn")?;
    let mut rows = select.query([])?;
    let Some(row) = rows.next()? else { return Ok(None) };
    Ok(Some(TurnRow {
        entrant_id: row.get(0)?,
        start_time: row.get(1)?,
        discontinuity_count: row.get(2)?,
        moves: decode_blob(row, 3)?,
    }))
}

/// Rebuilds the arena of the active turn by replaying the moves of `turn_row`.
fn restore_active_turn(world: &mut World, turn_row: Option<TurnRow>) -> Result<()> {
    let current_tournament = world.tournaments.current.as_ref();
    let expected_id = current_tournament.and_then(find_playing_entrant_id);
    let actual_id = turn_row.as_ref().map(|row| row.entrant_id);
    if actual_id != expected_id {
        return Err(GameError::damaged(format!("the turn's entrant is {actual_id:?}, expected {expected_id:?}")));
    }
    let Some(tournament) = current_tournament else { return Ok(()) };
    let Some(TurnRow { entrant_id, start_time, discontinuity_count, moves }) = turn_row else { return Ok(()) };
    let now = world.clock.now;
    if !(ElapsedTime::ZERO..=now).contains(&start_time) {
        return Err(GameError::damaged(format!("the turn's start time {start_time} is outside 0..={now}")));
    }
    let mut active_turn = ActiveTurn::new(&world.rules, tournament, entrant_id, start_time, discontinuity_count);
    active_turn.replay_saved_moves(&moves, now);
    world.tournaments.active_turn = Some(active_turn);
    Ok(())
}

fn find_playing_entrant_id(tournament: &Tournament) -> Option<EntrantId> {
    let entrant = tournament.iter_human_entrants().find(|entrant| entrant.stage == TurnStage::Playing)?;
    Some(entrant.id)
}

fn read_tournament(connection: &Connection, row: &Row<'_>) -> Result<Tournament> {
    let id: i32 = row.get(0)?;
    let mut select = connection.prepare_cached("SELECT * FROM entrants WHERE tournament = ? ORDER BY id")?;
    let entrants: Vec<Entrant> = select.query_and_then([id], parse_entrant)?.collect::<Result<_>>()?;
    if entrants.len() > MAX_ENTRANTS as usize {
        return Err(GameError::damaged(format!("tournament {id} has more than {MAX_ENTRANTS} entrants")));
    }
    Ok(Tournament {
        id,
        stage: parse_variant(row, 1)?,
        mode: parse_variant(row, 2)?,
        arena: Arena { challenge: parse_variant(row, 3)?, seed: row.get(4)? },
        fee: row.get::<_, u32>(5)?.into(),
        host_id: row.get(6)?,
        daily_date: row.get::<_, Option<i32>>(7)?.map(Date),
        entrants,
        last_entrant_id: row.get(8)?,
        ended_at: row.get(9)?,
    })
}

fn parse_entrant(row: &Row<'_>) -> Result<Entrant> {
    let player = match row.get(2)? {
        Some(profile_id) => Player::Human(profile_id),
        None => parse_optional_variant(row, 3)?.map_or(Player::Ghost, Player::Bot),
    };
    Ok(Entrant {
        id: row.get(1)?,
        player,
        name: row.get(4)?,
        team: parse_optional_variant(row, 5)?,
        stage: parse_variant(row, 6)?,
        run: decode_blob(row, 7)?,
        award: decode_blob(row, 8)?,
    })
}
