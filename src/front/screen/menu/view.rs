//! Drawing the games room.

use crossterm::event::KeyCode;

use super::{BROWSER, Item, LANGUAGE, Menu, settings};
use crate::app::scene::Hue;
use crate::app::scene::Panel;
use crate::app::{Family, Info, Text, text};
use crate::front::screen::app::HELP;
use crate::front::screen::art::{Art, Size, centred};
use crate::front::screen::pointer::{self, Act};
use crate::front::screen::widgets::{Brush, Hand};
use crate::front::screen::{chrome, palette, pixels, prose, stage};

const NAME: &str = "LUDOTECA";
const SHELF_WIDTH: usize = 26;

/// A narrower window shows the shelf or the table, not both.
const TWO_PANES: usize = 66;

/// The same while the table is being set, which takes more room.
const TWO_PANES_SETTING: usize = 112;

/// The room stops growing at this size, and is centred.
const LARGEST: Size = Size {
    width: 124,
    height: 42,
};

impl Menu {
    fn say(&self, text: &Text) -> String {
        text.render(self.style.lang)
    }

    pub(super) fn picture(&mut self, size: Size) -> Art {
        let (mut shortcuts, leave) = match self.setup {
            Some(_) => (
                vec![
                    (KeyCode::Enter, text!("screen-start")),
                    (KeyCode::Right, text!("screen-change")),
                    (HELP, text!("screen-help-rules")),
                ],
                text!("screen-back"),
            ),
            None => (
                vec![
                    (KeyCode::Enter, text!("screen-open")),
                    (HELP, text!("screen-rules-or-ctrl")),
                ],
                text!("screen-quit"),
            ),
        };
        shortcuts.extend([
            (LANGUAGE, text!("screen-other-language")),
            (BROWSER, text!("screen-browser")),
            (KeyCode::Esc, leave),
        ]);
        let motto = if size.width < TWO_PANES {
            String::new()
        } else {
            self.say(&text!("screen-motto"))
        };
        let mut page = chrome::page(
            size,
            "",
            &Art::label(&motto, palette::MUTED),
            &shortcuts,
            self.style.lang,
        );
        page.paste(1, 0, &wordmark());

        let room = Size::new(
            size.width.min(LARGEST.width) - 2,
            size.height.min(LARGEST.height) - 3,
        );
        let sign = Some(sign())
            .filter(|sign| !self.style.ascii && room.height >= 31 && sign.width() <= room.width);
        let height = room.height - sign.as_ref().map_or(0, |sign| sign.height() + 1);
        let two_panes = match self.setup {
            Some(_) => TWO_PANES_SETTING,
            None => TWO_PANES,
        };
        let panes = if size.width >= two_panes {
            let table = self.table(Size::new(room.width - SHELF_WIDTH - 1, height));
            Art::row([self.shelf(Size::new(SHELF_WIDTH, height)), table], 1)
        } else if self.setup.is_some() || self.problem.is_some() {
            self.table(Size::new(room.width, height))
        } else {
            self.shelf(Size::new(room.width, height))
        };
        let body = Art::column(sign.into_iter().chain([panes]), 1);
        page.paste(
            centred(size.width, body.width()),
            2 + centred(size.height - 3, body.height()),
            &body,
        );
        page
    }

    fn title_of(&self, item: &Item) -> String {
        self.say(&match item {
            Item::Daily {
                entry, done: true, ..
            } => entry.info().title().and("✓"),
            Item::Practice { due: 0, .. } => text!("practice-title"),
            Item::Practice { due, .. } => text!("practice-title").and(format!("({due})")),
            _ => item
                .info()
                .map_or(text!("screen-open-browser"), Info::title),
        })
    }

    /// The list of games, under their families.
    fn shelf(&mut self, size: Size) -> Art {
        let (mut lines, mut chosen_row, mut last_heading) = (Vec::new(), 0, None);
        let airy = size.height >= self.items.len() + 2 * (Family::ALL.len() + 3);
        for (index, item) in self.items.iter().enumerate() {
            let (heading, colour) = heading_of(item);
            if last_heading.replace(heading.clone()).as_ref() != Some(&heading) {
                lines.extend((airy && index > 0).then(|| Art::new(1, 1)));
                let mut rule = Art::label(&"─".repeat(size.width - 2), palette::FAINT);
                rule.text(
                    0,
                    0,
                    &format!("{} ", self.say(&heading)),
                    palette::bold(colour),
                );
                lines.push(rule);
            }
            let (sign, ink) = match (index == self.chosen, &self.setup) {
                (true, None) => ("▸", palette::FOCUS),
                (true, Some(_)) => ("▸", palette::ACCENT),
                (false, None) => (" ", palette::PLAIN),
                (false, Some(_)) => (" ", palette::MUTED),
            };
            if index == self.chosen {
                chosen_row = lines.len();
            }
            let line = prose::left(&format!("{sign} {}", self.title_of(item)), size.width - 2);
            lines.push(Art::label(&line, ink).clickable(Act::Item(index)));
        }
        let list = Art::stack(lines, 0);
        self.top = pointer::scrolled_to(self.top, chosen_row, size.height, list.height());
        let mut art = Art::new(size.width, size.height);
        art.paste(0, 0, &list.window(self.top, size.height));
        chrome::scroll_marks(
            &mut art,
            size.width - 1,
            0,
            (self.top, size.height, list.height()),
        );
        art
    }

    /// The chosen game in a frame: what it is, and then a glimpse of it or its settings.
    fn table(&mut self, size: Size) -> Art {
        let (item, lang, width) = (&self.items[self.chosen], self.style.lang, size.width - 4);
        let mut art = Art::new(size.width, size.height);
        art.outline(palette::FAINT);
        art.text(
            2,
            0,
            &format!(" {} ", prose::clip(&self.title_of(item), width - 2)),
            palette::bold(heading_of(item).1),
        );
        let (about, panels) = match item {
            Item::Resume { panels, .. } => (text!("screen-resume-about"), Some(panels)),
            Item::Game(entry) => (
                entry.info().about(),
                self.previews.get(&(entry.info().name, lang)),
            ),
            Item::Daily { entry, words, .. } => (
                text!("practice-daily-about", state = words),
                self.previews.get(&(entry.info().name, lang)),
            ),
            Item::Practice { words, .. } => (text!("practice-about", state = words), None),
            Item::Browser => (text!("screen-browser-about"), None),
        };
        let about = match &self.problem {
            Some(problem) => Art::paragraph(
                &format!("✕ {}", self.say(&problem.0)),
                width,
                palette::bold(palette::RED),
            ),
            None => Art::paragraph(&self.say(&about), width, palette::PLAIN),
        };
        let about = about.window(0, size.height / 2);
        art.paste(2, 1, &about);
        let top = 1 + about.height().max(2);
        let room = Size::new(width, size.height - 1 - top);
        let glimpse = panels
            .filter(|_| self.setup.is_none())
            .map(|panels| self.glimpse(panels, room));
        let body = glimpse.or_else(|| Some(settings::draw(self.setup.as_mut()?, room, lang)));
        art.paste(2, top, &body.unwrap_or_default());
        art
    }

    fn glimpse(&self, panels: &[Panel], room: Size) -> Art {
        let hand = Hand {
            idle: true,
            ..Hand::default()
        };
        let brush = Brush::new(self.style, room, &hand);
        let mut art = stage::draw(stage::shapes(panels, &brush), &brush).window(0, room.height);
        art.spots.clear();
        art.within(room.width, room.height)
            .clickable(Act::Item(self.chosen))
    }
}

fn heading_of(item: &Item) -> (Text, ratatui::style::Color) {
    match item {
        Item::Resume { .. } => (text!("screen-unfinished"), palette::GOLD),
        Item::Daily { .. } | Item::Practice { .. } => (text!("practice-today"), palette::CYAN),
        Item::Game(entry) => {
            let family = entry.info().family;
            let place = Family::ALL
                .iter()
                .position(|&other| other == family)
                .unwrap_or(0);
            (
                family.title(),
                [
                    palette::BLUE,
                    palette::GREEN,
                    palette::ORANGE,
                    palette::VIOLET,
                    palette::RED,
                ][place % 5],
            )
        }
        Item::Browser => (text!("screen-elsewhere"), palette::CYAN),
    }
}

/// The name on a row of coloured pegs.
fn wordmark() -> Art {
    Art::row(
        NAME.chars()
            .zip(Hue::ALL.map(palette::hue))
            .map(|(letter, colour)| Art::label(&format!(" {letter} "), palette::chip(colour))),
        0,
    )
}

/// The name in large letters, for a tall window.
fn sign() -> Art {
    let letters = NAME.chars().zip(Hue::ALL.map(palette::hue));
    Art::row(
        letters.filter_map(|(letter, colour)| {
            pixels::headline(&letter.to_string(), 1, palette::fg(colour))
        }),
        2,
    )
}
