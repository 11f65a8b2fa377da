//! The server, as pages and scripts meet it over loopback.

#![cfg(feature = "app")]

mod addresses;
#[path = "../common/mod.rs"]
mod common;
#[cfg(unix)]
mod few_files;
mod harness;
mod play;
mod requests;
mod saving;
