//! Fault injection tests. `docs/reliability.md` maps each guarantee to its test.

mod aliases;
mod backups;
mod boundary;
mod files;
mod formats;
mod fuzzing;
mod io_errors;
mod long_run;
mod panics;
mod power_cuts;
mod restore;
mod simulator;
mod support;
mod transfer;
mod updates;
mod wal;
