//! Ludoteca for a Web Worker. `ludoteca::worker` does the work, and says what the arguments are.

use ludoteca::worker;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn new_record(lang: &str, order: &str, seed: u64, now_ms: f64) -> Result<String, String> {
    worker::new_record(lang, order, seed, now_ms)
}

#[wasm_bindgen]
pub fn import_record(lang: &str, file_name: &str, bytes: &[u8]) -> Result<String, String> {
    worker::import_record(lang, file_name, bytes)
}

#[wasm_bindgen]
pub fn summary(lang: &str, record: &str) -> Result<String, String> {
    worker::summary(lang, record)
}

#[wasm_bindgen]
pub fn progress(lang: &str, games: &str) -> Result<String, String> {
    worker::progress(lang, games)
}

#[wasm_bindgen]
pub fn today(lang: &str, stored: &str, review: bool) -> Result<String, String> {
    worker::today(lang, stored, review)
}

#[wasm_bindgen]
pub fn start_game(lang: &str, stored: &str, start: &str, now_ms: f64) -> Result<String, String> {
    worker::start_game(lang, stored, start, now_ms)
}

#[wasm_bindgen]
pub fn pdf(lang: &str, game: &str, flags: &str) -> Result<Vec<u8>, String> {
    worker::pdf(lang, game, flags)
}

#[wasm_bindgen]
pub fn run_job(lang: &str, job: &str) -> Result<String, String> {
    worker::run_job(lang, job)
}

#[wasm_bindgen]
pub struct Room(worker::WorkerRoom);

#[wasm_bindgen]
impl Room {
    #[wasm_bindgen(constructor)]
    pub fn open(lang: &str, record: &str) -> Result<Room, String> {
        worker::WorkerRoom::open(lang, record).map(Room)
    }

    pub fn sitting(lang: &str, stored: &str, start: &str, seed: u64) -> Result<Room, String> {
        worker::WorkerRoom::sitting(lang, stored, start, seed).map(Room)
    }

    pub fn handle(&mut self, now_ms: f64, input: &str) -> Result<String, String> {
        self.0.handle(now_ms, input)
    }
}
