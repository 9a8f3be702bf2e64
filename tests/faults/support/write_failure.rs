//! Makes a save's SQL statements fail, by a trigger that a second connection installs.

use rusqlite::Connection;

use super::{TestGame, close_without_checkpoint};

/// An installed trigger. It stays in the save until [`WriteFailure::remove`] is called, and a save with a
/// trigger does not open.
pub struct WriteFailure {
    connection: Connection,
    trigger_name: String,
    trigger_event: String,
}

impl WriteFailure {
    /// Aborts every statement that matches `trigger_event`, such as `INSERT ON journal`, in the save at `save_path`.
    pub fn inject(save_path: &str, trigger_event: &str) -> Self {
        let connection = Connection::open(save_path).unwrap();
        let trigger_name = format!("fail_{}", trigger_event.replace(' ', "_"));
        let action = "SELECT RAISE(ABORT, 'injected write failure')";
        let sql = format!("CREATE TRIGGER {trigger_name} BEFORE {trigger_event} BEGIN {action}; END");
        connection.execute_batch(&sql).unwrap();
        Self { connection, trigger_name, trigger_event: trigger_event.to_owned() }
    }

    /// Crashes `game` while its writes fail, and injects the failure again once it has reopened.
    pub fn simulate_crash(self, game: &mut TestGame) -> Self {
        close_without_checkpoint(game);
        let trigger_event = self.trigger_event.clone();
        self.remove();
        game.simulate_crash();
        Self::inject(&game.get_save_path(), &trigger_event)
    }

    pub fn remove(self) {
        self.connection.execute_batch(&format!("DROP TRIGGER {}", self.trigger_name)).unwrap();
    }
}
