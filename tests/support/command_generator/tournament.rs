//! Random commands that create and play tournaments.

use isozoo::*;

use super::CommandGenerator;

impl CommandGenerator {
    pub(super) fn generate_tournament_creation(&mut self, game: &Game) -> Command {
        let fee = self.choose_item(&[0, 10, 50, 101]);
        let previous_tournament = game.tournament().unwrap();
        let challenge_code = previous_tournament.and_then(|tournament| game.challenge_code(tournament.id, 1).ok());
        match (self.sample_below(5), challenge_code) {
            (0, _) => Command::CreateDailyChallenge { fee },
            (1, Some(code)) => Command::AcceptChallenge { code },
            _ => {
                let mode = self.choose_item(TournamentMode::ALL);
                let challenge = self.choose_item(Challenge::ALL);
                Command::CreateTournament { mode, challenge, fee, seed: None }
            }
        }
    }

    /// Returns a command for the current stage of the active `tournament`.
    pub(super) fn generate_tournament_command(&mut self, game: &Game, tournament: &TournamentFigures) -> Command {
        let profile = Some(self.choose_profile_id(game));
        let entrant = self.choose_item(&tournament.entrants).id;
        if tournament.stage == TournamentStage::Playing {
            self.generate_turn_command(profile)
        } else {
            self.generate_lobby_command(profile, entrant)
        }
    }

    fn generate_turn_command(&mut self, profile: Option<i32>) -> Command {
        match self.sample_below(20) {
            0 => Command::GiveUp { profile },
            1..=4 => Command::FinishTurn,
            5 => Command::SettleTournament,
            _ => Command::BeginTurn,
        }
    }

    fn generate_lobby_command(&mut self, profile: Option<i32>, entrant: i32) -> Command {
        match self.sample_below(20) {
            0 => Command::CancelTournament,
            1 => Command::LeaveTournament { profile },
            2 => Command::KickEntrant { entrant },
            3 => Command::SetEntryFee { fee: self.choose_item(&[0, 25]) },
            4 | 5 => Command::PickTeam { entrant, team: self.choose_item(Team::ALL) },
            6..=8 => Command::AddBot { strength: self.choose_item(BotStrength::ALL) },
            9..=14 => Command::JoinTournament { profile },
            _ => Command::StartTournament,
        }
    }
}
