//! The enums of tournaments.

use super::define_enum;

define_enum! {
    /// How a tournament's winners are determined.
    TournamentMode {
        /// The highest score wins.
        FreeForAll,
        /// The team with the highest mean score wins.
        Teams,
        /// The entrant with the lowest score is eliminated at each checkpoint.
        LastSurvivor,
    }
}

define_enum! {
    /// The quantity that a turn is scored on.
    Challenge {
        /// Ticket and shop revenue, in coins.
        Takings,
        /// Each visitor's satisfaction above its initial level, summed per minute.
        HappyVisitors,
        /// The mean welfare of the arena's initial, neglected animals over the turn, from 0 to 1000.
        Welfare,
        /// Shop revenue during a heatwave, in coins.
        Heatwave,
    }
}

define_enum! {
    /// A bot's skill level.
    BotStrength {
        /// The lowest level.
        Novice,
        /// The middle level.
        Skilled,
        /// The highest level.
        Expert,
    }
}

define_enum! {
    /// One side of a team tournament.
    Team {
        /// The red team.
        Red,
        /// The blue team.
        Blue,
    }
}

define_enum! {
    /// The stage of a tournament.
    TournamentStage {
        /// Entrants may join and leave.
        Lobby,
        /// Turns are being played, or the payout is pending. The pool is held.
        Playing,
        /// The pool has been paid out.
        Finished,
        /// Every fee has been refunded.
        Cancelled,
    }
}

define_enum! {
    /// The stage of an entrant's only turn.
    TurnStage {
        /// The turn has not started.
        Waiting,
        /// The turn is active.
        Playing,
        /// The turn is complete.
        Played,
        /// The entrant forfeited.
        GaveUp,
    }
}

define_enum! {
    /// The result of a tournament for its human entrants.
    TournamentOutcome {
        /// At least one human entrant won, and at least one lost.
        WinnersAndLosers,
        /// Every human entrant won.
        NoPersonLost,
        /// A bot or a challenge code's run won.
        BotWon,
        /// No entrant won.
        Draw,
    }
}

define_enum! {
    /// A profile's rank, determined by its trophies.
    League {
        /// The lowest league.
        Bronze,
        /// The second league.
        Silver,
        /// The third league.
        Gold,
        /// The fourth league.
        Platinum,
        /// The highest league.
        Diamond,
    }
}
