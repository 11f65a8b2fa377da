//! The server, as pages and scripts meet it over loopback.

#![cfg(feature = "app")]

#[path = "../common/mod.rs"]
mod common;
mod addresses;
#[cfg(unix)]
mod few_files;
mod harness;
mod play;
mod requests;
mod saving;
