//! Drawing a table's settings, in a player's words.

use super::setup::{Setting, Setup};
use crate::app::{Flag, FlagKind, Lang, Text, role_about, role_title, text};
use crate::engine::{Player, Role};
use crate::front::screen::art::{Art, Size, centred};
use crate::front::screen::pointer::{self, Act};
use crate::front::screen::{chrome, palette, prose};

const VALUE_WIDTH: usize = 22;

/// The columns that a value's arrows and the gap before them take.
const TRIMMINGS: usize = 6;

struct Wording {
    label: Text,
    value: Text,
    /// What it means, or how to change it.
    about: Text,
}

fn wording(setup: &Setup, setting: Setting) -> Wording {
    let (place, place_about) = if setup.is_assisting() {
        (text!("screen-assist"), text!("screen-assist-about"))
    } else {
        (text!("screen-play"), text!("screen-play-about"))
    };
    let preset_about = setup.info().preset_about(setup.preset());
    let (label, value, about) = match setting {
        Setting::Start if setup.is_assisting() => {
            (Text::default(), text!("screen-start"), place_about)
        }
        Setting::Start => (Text::default(), text!("screen-start"), preset_about),
        Setting::Mode => (text!("screen-where"), place, place_about),
        Setting::Preset => (
            text!("screen-preset"),
            setup.info().preset_title(setup.preset().name),
            preset_about,
        ),
        Setting::Seats => (
            text!("screen-players"),
            setup.seats().len().into(),
            text!("screen-players-about"),
        ),
        Setting::Seat(seat) => {
            let Player { role, name } = setup.seats().swap_remove(seat);
            let name = name
                .filter(|name| role == Role::Human && !name.is_empty())
                .map(Text::from);
            let about = match role {
                Role::Human => text!("screen-person-about"),
                computer => role_about(computer),
            };
            (
                text!("screen-seat", number = seat + 1),
                name.unwrap_or_else(|| role_title(role)),
                about,
            )
        }
        Setting::Language => (
            text!("screen-language"),
            text!("screen-this-language"),
            text!("screen-language-about"),
        ),
        Setting::Flag(flag) => return flag_wording(setup, flag),
    };
    Wording {
        label,
        value,
        about,
    }
}

fn flag_wording(setup: &Setup, flag: &Flag) -> Wording {
    let value = match (flag.kind, setup.flag_value(flag)) {
        (FlagKind::Switch, value) if value == "true" => text!("screen-yes"),
        (FlagKind::Switch, _) => text!("screen-no"),
        (_, value) if value.is_empty() => "–".into(),
        (FlagKind::Choice { .. }, option) => setup.info().option_title(&option),
        (_, value) => value.into(),
    };
    let how = match flag.kind {
        FlagKind::Number { min, max } => {
            text!("screen-type-number", min = min, max = Text::count(max))
        }
        FlagKind::Switch | FlagKind::Choice { .. } => text!("screen-turn-value"),
        _ => text!("screen-type-value"),
    };
    Wording {
        label: setup.info().flag_help(flag),
        value,
        // A refusal by the rules names the flag, so the player must be able to tell which it is.
        about: Text::join([how, text!("screen-flag-name", flag = flag.name)], " "),
    }
}

/// The settings, and under them a sentence about the chosen one.
pub fn draw(setup: &mut Setup, room: Size, lang: Lang) -> Art {
    let (lines, chosen_line) = list(setup, room.width - 1, lang);
    let about_rows = (room.height / 4).min(2);
    let height = room.height - about_rows - 1;
    setup.top = pointer::scrolled_to(setup.top, chosen_line, height, lines.height());
    let mut art = Art::new(room.width, room.height);
    art.paste(
        centred(room.width - 1, lines.width()),
        centred(height, lines.height()),
        &lines.window(setup.top, height),
    );
    let scroll = (setup.top, height, lines.height());
    chrome::scroll_marks(&mut art, room.width - 1, 0, scroll);
    let about = wording(setup, setup.chosen()).about.render(lang);
    let about = prose::beginning(&about, room.width, about_rows).join("\n");
    let about = Art::paragraph(&about, room.width, palette::fg(palette::GOLD));
    art.paste(0, height + 1, &about);
    art
}

/// Every setting, and the line of the chosen one. A blank line comes after the button, and before the rules.
fn list(setup: &Setup, width: usize, lang: Lang) -> (Art, usize) {
    let settings = setup.settings();
    let label = |setting: Setting| wording(setup, setting).label.render(lang);
    let value_width = VALUE_WIDTH.min(width / 2 - 2);
    let label_width = prose::widest(settings.iter().copied().map(label));
    let label_width = label_width.min(width - value_width - TRIMMINGS);
    let first_rule = settings
        .iter()
        .position(|setting| matches!(setting, Setting::Flag(_)));
    let (mut lines, mut chosen_line) = (Vec::new(), 0);
    for (row, &setting) in settings.iter().enumerate() {
        if row == 1 || Some(row) == first_rule {
            lines.push(Art::new(1, 1));
        }
        let ink = if row == setup.row() {
            chosen_line = lines.iter().map(Art::height).sum();
            palette::STRONG
        } else {
            palette::MUTED
        };
        let label = prose::wrap(&label(setting), label_width);
        let label = label
            .iter()
            .map(|line| Art::label(&prose::right(line, label_width), ink));
        let label = Art::stack(label, 0).within(label_width, 1);
        let value = value(setup, row, setting, value_width, lang);
        lines.push(Art::row([label.clickable(Act::Setting(row)), value], 2));
    }
    (Art::stack(lines, 0), chosen_line)
}

/// A setting's value, between the arrows that change it.
fn value(setup: &Setup, row: usize, setting: Setting, width: usize, lang: Lang) -> Art {
    let (chosen, plain) = (
        row == setup.row(),
        palette::on(palette::WHITE, palette::RAISED),
    );
    let ink = if chosen { palette::FOCUS } else { plain };
    let value = wording(setup, setting).value.render(lang);
    if let Setting::Start = setting {
        let label = prose::middle(&format!("{value} ▸"), width + 4);
        return Art::label(&label, ink).clickable(Act::Proceed);
    }
    let middle = match setup.editor.as_ref().filter(|_| chosen) {
        Some(editor) => {
            let mut field = chrome::strip(width);
            field.paste_centred(&editor.draw(width, false));
            field
        }
        None => Art::label(&prose::middle(&value, width), ink),
    };
    if !setup.can_turn(setting) {
        let edge = || Art::label("  ", ink);
        return Art::row([edge(), middle, edge()], 0).clickable(Act::Setting(row));
    }
    let turn = |forward| Act::Turn { row, forward };
    let back = Art::label("‹ ", ink).clickable(turn(false));
    let onward = Art::row([middle, Art::label(" ›", ink)], 0).clickable(turn(true));
    Art::row([back, onward], 0)
}
