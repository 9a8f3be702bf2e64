//! Performs the commands that build the demo zoo and the benchmark zoos.

use anyhow::{Context, Result};
use isozoo::{Command, Game, Receipt};

/// Performs `command`, which is expected to succeed. The error names the command.
pub fn perform_command(game: &Game, command: Command) -> Result<Receipt> {
    game.perform(command.clone()).with_context(|| format!("{command:?}"))
}
