//! Tests that run the `isozoo` executable as a child process.

mod balance;
mod demo;
mod errors;
mod faults;
mod fields;
mod overwriting;
mod script;
mod storage;
mod support;
