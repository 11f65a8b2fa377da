//! What frames every page: the bar at the top and the keys at the bottom.

use crossterm::event::KeyCode;

use super::art::{Art, Size};
use super::palette::{self, Ink};
use super::pointer::Act;
use super::prose;
use crate::app::{Lang, Text, text};

/// A key and what it does, as the footer lists it.
pub type Shortcut = (KeyCode, Text);

/// A strip across the window.
pub fn strip(width: usize) -> Art {
    Art::new(width, 1).tinted(Ink::new().bg(palette::RAISED))
}

/// An empty page with its title, whatever stays in the corner, and its keys.
pub fn page(size: Size, title: &str, corner: &Art, shortcuts: &[Shortcut], lang: Lang) -> Art {
    let mut header = strip(size.width);
    let corner_x = size.width.saturating_sub(corner.width() + 1);
    let end = header.text(1, 0, "◆ ", palette::ACCENT);
    header.text(
        end,
        0,
        &prose::clip(title, corner_x.saturating_sub(end + 2)),
        palette::STRONG,
    );
    header.paste(corner_x, 0, corner);
    let mut art = Art::new(size.width, size.height);
    art.paste(0, 0, &header);
    art.paste(1, size.height - 1, &footer(shortcuts, size.width - 2, lang));
    art
}

/// The keys, of which the last always shows and the others do while there is room.
fn footer(shortcuts: &[Shortcut], width: usize, lang: Lang) -> Art {
    let draw = |(key, label): &Shortcut| {
        let (name, label) = (key_name(*key, lang), label.render(lang));
        Art::spans(&[
            (&name, palette::ACCENT),
            (" ", palette::PLAIN),
            (&label, palette::MUTED),
        ])
        .clickable(Act::Key(*key))
    };
    let mut keys: Vec<Art> = shortcuts.iter().map(draw).collect();
    let last = keys.pop().unwrap_or_default();
    let room = width.saturating_sub(last.width());
    let mut art = Art::new(width, 1);
    art.paste(
        0,
        0,
        &Art::rows_within(keys, 2, room.saturating_sub(2))
            .into_iter()
            .next()
            .unwrap_or_default(),
    );
    art.paste(room, 0, &last);
    art
}

pub fn key_name(key: KeyCode, lang: Lang) -> String {
    match key {
        KeyCode::Enter => text!("screen-key-enter").render(lang),
        KeyCode::Delete => text!("screen-key-delete").render(lang),
        KeyCode::Down => "↑↓".to_owned(),
        KeyCode::Right => "←→".to_owned(),
        KeyCode::Tab => "Tab".to_owned(),
        KeyCode::Esc => "Esc".to_owned(),
        KeyCode::F(number) => format!("F{number}"),
        other => other.to_string(),
    }
}

/// Marks the edge of `page` where rows `top..top + height` of `total`, drawn from row `y`, leave some out.
pub fn scroll_marks(
    page: &mut Art,
    x: usize,
    y: usize,
    (top, height, total): (usize, usize, usize),
) {
    if top > 0 {
        page.paste(
            x,
            y,
            &Art::label("▲", palette::ACCENT).clickable(Act::Key(KeyCode::PageUp)),
        );
    }
    if top + height < total {
        page.paste(
            x,
            y + height.saturating_sub(1),
            &Art::label("▼", palette::ACCENT).clickable(Act::Key(KeyCode::PageDown)),
        );
    }
}
