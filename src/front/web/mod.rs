//! The browser.

use crate::app::{Lang, Problem, text};

pub fn serve(_port: Option<u16>, _lan: bool, _lang: Lang) -> Result<(), Problem> {
    Err(Problem(text!("common-unsupported", game = "serve")))
}

pub fn serve_and_open(lang: Lang) -> Result<(), Problem> {
    serve(None, false, lang)
}
