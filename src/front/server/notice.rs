//! A refusal as a page, for a person who followed a link or typed an address.

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};

use crate::app::{Lang, Text, text};

/// The first of the browser's languages that we speak.
pub fn language(headers: &HeaderMap) -> Option<Lang> {
    let wishes = headers.get(header::ACCEPT_LANGUAGE)?.to_str().ok()?;
    let mut codes = wishes
        .split(',')
        .filter_map(|wish| wish.trim().split(['-', ';']).next());
    codes.find_map(Lang::from_code)
}

/// `reason` must hold nothing that came with the request. A refused visitor can load no style sheet either.
pub fn page(status: StatusCode, reason: &Text, lang: Lang) -> Response {
    let way_out = match status {
        StatusCode::NOT_FOUND => format!(
            r#"<p><a href="/">{}</a></p>"#,
            text!("web-page-all-games").render(lang)
        ),
        _ => String::new(),
    };
    let (code, reason) = (lang.code(), reason.render(lang));
    let html = format!(
        r#"<!doctype html>
<html lang="{code}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Ludoteca</title>
<h1>Ludoteca</h1>
<p>{reason}</p>
{way_out}
</html>
"#
    );
    (status, Html(html)).into_response()
}
