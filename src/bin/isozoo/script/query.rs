//! The `ask` lines. Each maps to one typed query of the public API.

use isozoo::{Area, Book, Command, Event, Game, HeatLayer, Language, Ranking, Result, Sale, Stat};
use serde::Deserialize;
use serde_json::{Value, json};

use super::interpreter::AdvanceLog;
use super::reply::serialize_with_text;
use super::request::deserialize_nested_command;
use crate::units::PERMILLE_COMPLETE;

/// A query with its arguments. No variant is a unit variant, because serde ignores unknown fields in those.
#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case", deny_unknown_fields)]
pub enum Query {
    Status {},
    Events { language: Option<Language> },
    Away {},
    Check(CommandArgument),
    Forecast(CommandArgument),
    SaleValue(Sale),
    Shops {},
    Shop { id: String },
    Enclosures {},
    Enclosure { id: i32 },
    Animals {},
    Animal { id: i32 },
    Species {},
    Album {},
    Staff {},
    Visitors { area: Option<Area> },
    Visitor { id: i64 },
    Land {},
    Tiles { area: Area },
    HeatMap { layer: HeatLayer },
    Rating {},
    Satisfaction {},
    Advice {},
    History { book: Book },
    ZooValue {},
    Progress {},
    Research {},
    Profiles {},
    Vip {},
    Membership {},
    Pass {},
    Cosmetics {},
    Stat { stat: Stat },
    Workload {},
    Audit {},
    Payout { pool: i64, winners: i32, losers: i32, draw: Option<bool> },
    Tournament {},
    PastTournaments { profile: Option<i32> },
    Turn {},
    Bots {},
    TournamentOptions {},
    DailyChallenge {},
    Leaderboard { by: Ranking },
    WalletHistory { profile: i32 },
    PoolAccounts {},
    ChallengeCode { tournament: i32, entrant: i32 },
    VerifyCode { code: String },
}

/// The fields of a query about a command.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CommandArgument {
    #[serde(deserialize_with = "deserialize_nested_command")]
    command: Command,
}

impl Query {
    /// Returns whether the result is independent of the game state, so that the query needs no game.
    pub fn needs_only_rules(&self) -> bool {
        matches!(self, Self::SaleValue(_) | Self::Species {} | Self::Payout { .. } | Self::VerifyCode { .. })
    }

    /// Returns the `ok` value of the reply. The query `events` drains the events of `advance_log`.
    pub fn execute(self, game: &Game, advance_log: &mut AdvanceLog) -> Result<Value> {
        Ok(match self {
            Self::Status {} => {
                let mut status = json!(game.status()?);
                status["checksum"] = game.checksum()?.into();
                status
            }
            Self::Events { language } => {
                let language = language.unwrap_or(Language::English);
                let events: Vec<Value> =
                    advance_log.events.drain(..).map(|event| serialize_event(&event, language)).collect();
                json!({"events": events})
            }
            Self::Away {} => json!({"away": advance_log.away_report}),
            Self::Check(CommandArgument { command }) => json!(game.check(command)?),
            Self::Forecast(CommandArgument { command }) => json!(game.forecast(command)?.finish()?),
            Self::SaleValue(sale) => json!({"micro_coins": game.sale_value(sale)?}),
            Self::Shops {} => json!({"shops": game.shops()?}),
            Self::Shop { id } => json!(game.shop(id)?),
            Self::Enclosures {} => json!({"enclosures": game.enclosures()?}),
            Self::Enclosure { id } => json!(game.enclosure(id)?),
            Self::Animals {} => json!({"animals": game.animals()?}),
            Self::Animal { id } => json!(game.animal(id)?),
            Self::Species {} => json!({"species": game.species()?}),
            Self::Album {} => json!({"album": game.album()?}),
            Self::Staff {} => json!({"staff": game.staff()?}),
            Self::Visitors { area } => json!({"visitors": game.visitors(area)?}),
            Self::Visitor { id } => json!(game.visitor(id)?),
            Self::Land {} => json!(game.land()?),
            Self::Tiles { area } => json!({"tiles": game.tiles(area)?}),
            Self::HeatMap { layer } => json!({"cells": game.heat_map(layer)?}),
            Self::Rating {} => json!(game.rating()?),
            Self::Satisfaction {} => json!(game.satisfaction()?),
            Self::Advice {} => json!({"advice": game.advice()?}),
            Self::History { book } => json!(game.history(book)?),
            Self::ZooValue {} => json!({"coins": game.zoo_value()?}),
            Self::Progress {} => json!(game.progress()?),
            Self::Research {} => json!({"topics": game.research()?}),
            Self::Profiles {} => json!({"profiles": game.profiles()?}),
            Self::Vip {} => json!(game.vip()?),
            Self::Membership {} => json!(game.membership()?),
            Self::Pass {} => json!(game.seasonal_pass()?),
            Self::Cosmetics {} => json!({"cosmetics": game.cosmetics()?}),
            Self::Stat { stat } => json!({"value": game.stat(stat)?}),
            Self::Workload {} => json!(game.workload()?),
            Self::Audit {} => {
                game.audit()?;
                json!({})
            }
            Self::Payout { pool, winners, losers, draw } => {
                json!(isozoo::payout(pool, winners, losers, draw == Some(true))?)
            }
            Self::Tournament {} => json!({"tournament": game.tournament()?}),
            Self::PastTournaments { profile } => json!({"tournaments": game.past_tournaments(profile)?}),
            Self::Turn {} => json!({"turn": game.turn()?}),
            Self::Bots {} => {
                while game.run_bots()? < PERMILLE_COMPLETE {}
                json!({"tournament": game.tournament()?})
            }
            Self::TournamentOptions {} => json!(game.tournament_options()?),
            Self::DailyChallenge {} => json!(game.daily_challenge()?),
            Self::Leaderboard { by } => json!({"players": game.leaderboard(by)?}),
            Self::WalletHistory { profile } => json!(game.wallet_history(profile)?),
            Self::PoolAccounts {} => json!(game.pool_accounts()?),
            Self::ChallengeCode { tournament, entrant } => json!({"code": game.challenge_code(tournament, entrant)?}),
            Self::VerifyCode { code } => json!(game.verify_code(code)?),
        })
    }
}

fn serialize_event(event: &Event, language: Language) -> Value {
    let mut value = serialize_with_text(event, event.text(language));
    value["alert"] = json!(event.alert());
    value
}
