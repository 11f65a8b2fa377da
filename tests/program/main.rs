//! The program, run as a user would. One test binary builds far sooner than one for each file.

#![cfg(feature = "app")]

mod batch;
mod battleship;
mod beggar;
#[cfg(unix)]
mod bots;
mod cluedo;
mod clueno;
mod coach;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod corrections;
#[cfg(unix)]
mod docs;
mod hangman;
mod locales;
#[cfg(unix)]
mod mark;
mod mastermind;
mod practice;
#[cfg(target_os = "linux")]
mod raw_keys;
mod records;
#[cfg(unix)]
mod screen;
mod small_games;
mod tombola;
mod width;
mod yahtzee;
