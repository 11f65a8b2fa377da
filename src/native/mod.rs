//! What the program needs of an operating system: files, the data folder, threads and other programs.

pub mod accuracy;
pub mod arena;
pub mod bot;
pub mod bot_log;
pub mod files;
pub mod host;
pub mod local_room;
pub mod marking;
pub mod practice;
pub mod process;
pub mod records;
pub mod reviewed;
pub mod store;
