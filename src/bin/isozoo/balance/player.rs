//! A model player's game and clock, and the operations that all styles share.

use std::ops::Deref;
use std::sync::Arc;

use isozoo::{
    Advice, Book, Command, EntryKind, Game, GameError, Moment, NewGame, Receipt, Result, TopicFigures, TopicState,
};

/// 2027-01-02, 08:00 UTC.
pub const START_MS: i64 = 1_798_876_800_000;

/// A game in memory with a simulated wall clock. Dereferences to [`Game`].
pub struct Player {
    game: Arc<Game>,
    /// Real time since the game was created.
    pub elapsed_ms: i64,
}

impl Deref for Player {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

impl Player {
    /// Creates a starter zoo at [`START_MS`]. `rules` is the text of a rules file.
    pub fn new(seed: i64, rules: &str) -> Result<Self> {
        let game = Game::create(None, NewGame::new(seed, "Model"), Moment::utc(START_MS), Some(rules.to_owned()))?;
        Ok(Self { game, elapsed_ms: 0 })
    }

    /// Advances the game to `elapsed_ms` after [`START_MS`].
    pub fn advance_to(&mut self, elapsed_ms: i64) -> Result<()> {
        self.elapsed_ms = elapsed_ms;
        self.advance(Moment::utc(START_MS + elapsed_ms))?;
        Ok(())
    }

    /// Performs `command`, and returns `None` if the game rejects it. Only `Internal` and `Closed` are errors.
    pub fn try_perform(&self, command: Command) -> Result<Option<Receipt>> {
        match self.perform(command) {
            Err(error @ (GameError::Internal { .. } | GameError::Closed)) => Err(error),
            result => Ok(result.ok()),
        }
    }

    /// Performs `command` if it costs at most the funds divided by `budget_divisor`. Returns `None` otherwise.
    pub fn try_perform_within_budget(&self, command: Command, budget_divisor: i64) -> Result<Option<Receipt>> {
        let funds = self.get_funds()?;
        match self.check(command.clone()) {
            Ok(receipt) if receipt.cost * budget_divisor <= funds => self.try_perform(command),
            _ => Ok(None),
        }
    }

    pub fn get_funds(&self) -> Result<i64> {
        Ok(self.status()?.coins)
    }

    /// Returns the sum of all entries in `book` whose kind satisfies `predicate`. Payments are negative.
    pub fn sum_entries(&self, book: Book, predicate: impl Fn(EntryKind) -> bool) -> Result<i64> {
        let totals = self.history(book)?.totals;
        Ok(totals.iter().filter(|total| predicate(total.kind)).map(|total| total.coins).sum())
    }

    /// Tries the most urgent advice that is affordable and satisfies `predicate`, if there is one.
    pub fn follow_advice(&self, predicate: impl Fn(&Advice) -> bool) -> Result<()> {
        if let Some(advice) = self.advice()?.into_iter().find(|advice| advice.affordable && predicate(advice)) {
            self.try_perform(advice.command)?;
        }
        Ok(())
    }

    /// Returns the research topics that are available and cost no more than the funds.
    pub fn list_affordable_topics(&self) -> Result<Vec<TopicFigures>> {
        let funds = self.get_funds()?;
        let mut topics = self.research()?;
        topics.retain(|topic| topic.state == TopicState::Available && topic.cost <= funds);
        Ok(topics)
    }

    /// Claims every available reward. Temporary passes stay unused, so a player without VIP never has its benefits.
    pub fn claim_rewards(&self) -> Result<()> {
        for goal in self.progress()?.goals.into_iter().filter(|goal| goal.claimable) {
            self.try_perform(Command::ClaimGoal { goal: goal.id })?;
        }
        for command in [Command::ClaimPassTier { tier: None }, Command::DrawDividend, Command::ClaimDailyBonus] {
            self.try_perform(command)?;
        }
        Ok(())
    }
}
