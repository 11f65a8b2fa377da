//! A game's page put together: the stage between its frame and its footer.

use std::mem::discriminant;
use std::time::Instant;

use crossterm::event::KeyCode;

use super::correct::entry_list;
use super::{Handover, Play};
use crate::app::room::Phase;
use crate::app::scene::{Banner, Cue, Panel, Signal, Typing};
use crate::app::text;
use crate::front::screen::app::HELP;
use crate::front::screen::art::{Art, Size, area, centred};
use crate::front::screen::chrome;
use crate::front::screen::layout::Shape;
use crate::front::screen::pointer::{self, Act};
use crate::front::screen::widgets::Brush;
use crate::front::screen::{palette, stage};

/// From this width the news has a column of its own.
const WIDE: usize = 130;
const STORY_WIDTH: usize = 36;

/// The rows that the footer usually takes. The stage is centred as if it always did, so that it stays still.
const USUAL_FOOTER: usize = 2;

impl Play {
    pub(super) fn picture(&mut self, size: Size, now: Instant) -> Art {
        if self.handover == Some(Handover::Covered) {
            return self.cover(size);
        }
        let hidden =
            self.typing() == Typing::Secret || self.filling.is_some() || self.editor.is_fresh();
        self.hand.typed = if hidden {
            String::new()
        } else {
            self.editor.text()
        };
        let (mut page, body_top) = self.frame(size);
        let brush = Brush::new(
            self.style,
            Size::new(size.width - 2, size.height),
            &self.hand,
        );
        let footer = self.footer(size.width, if size.height < 30 { 2 } else { 4 }, &brush);
        let footer_top = size.height - 1 - footer.height();
        page.paste(0, footer_top, &footer);

        let story_width = if size.width >= WIDE && !self.room.session().info().is_timed() {
            STORY_WIDTH
        } else {
            0
        };
        let (width, body) = (
            size.width - story_width - 2,
            footer_top.saturating_sub(body_top),
        );
        let reply = self.reply(width).map(|reply| reply.window(0, body / 2));
        let news_rows = match size.height {
            _ if story_width > 0 => 1,
            ..18 => 1,
            _ if self.is_over() && self.motion.is_none() => self.bulletin(width, 4).height().max(2),
            18..32 => 2,
            _ => 3,
        };
        let room = Size::new(width, body.saturating_sub(news_rows).max(1));
        let motion = self.motion.as_ref().map(|motion| motion.progress(now));
        let stage = self.stage(&Brush {
            room,
            motion,
            ..brush
        });
        if let Some(spot) =
            pointer::find(&stage.spots, self.hand.focus).filter(|_| !self.cursor.scrolled)
        {
            self.cursor.top = pointer::scrolled_to(
                self.cursor.top,
                spot.row as usize,
                room.height,
                stage.height(),
            );
        }
        self.cursor.top = self
            .cursor
            .top
            .min(stage.height().saturating_sub(room.height));
        let shown = stage.window(self.cursor.top, room.height);
        let usual_room = (size.height - 1 - USUAL_FOOTER - body_top).saturating_sub(news_rows);
        let y = body_top + centred(usual_room, shown.height()).min(room.height - shown.height());
        page.paste(1 + centred(width, shown.width()), y, &shown);
        chrome::scroll_marks(
            &mut page,
            width + 1,
            body_top,
            (self.cursor.top, room.height, stage.height()),
        );

        let spare = footer_top
            .saturating_sub(y + shown.height() + 1)
            .clamp(news_rows, 6);
        let news = reply.unwrap_or_else(|| {
            if story_width > 0 {
                Art::default()
            } else {
                self.bulletin(width, spare)
            }
        });
        let news_top = footer_top.saturating_sub(news.height());
        // A long reply lies over the foot of the stage.
        page.paste(
            1,
            news_top,
            &Art::new(width, news.height()).tinted(palette::on(palette::CHALK, palette::TABLE)),
        );
        page.paste(1, news_top, &news);
        if story_width > 0 {
            page.paste(
                width + 2,
                body_top,
                &self.story_column(Size::new(story_width, body)),
            );
        }
        if self
            .table
            .scene
            .cue
            .as_ref()
            .is_some_and(|cue| self.timing.is_flashing(cue, now))
        {
            page.tint(
                area(0, body_top, size.width, body),
                palette::chip(palette::GOLD),
            );
        }
        page
    }

    fn stage(&self, brush: &Brush) -> Art {
        if let Some(entries) = &self.entries {
            return entry_list(entries.iter(), brush.room.width, brush);
        }
        if let Some(Cue {
            signal: Signal::Letter { letter },
            ..
        }) = self
            .table
            .scene
            .cue
            .as_ref()
            .filter(|_| self.timing.is_given())
        {
            let banner = Banner {
                value: letter.to_string(),
                caption: None,
                call: None,
            };
            return stage::draw(stage::shapes(&[banner.into()], brush), brush);
        }
        let mut panels = stage::shapes(&self.table.scene.panels, brush);
        if let Some(motion) = self
            .motion
            .as_ref()
            .filter(|motion| motion.before.panels.len() == panels.len())
        {
            let unspoilt = |(now, before): (&Panel, &Panel)| {
                !now.fresh && discriminant(&now.widget) == discriminant(&before.widget)
            };
            for (place, pair) in self
                .table
                .scene
                .panels
                .iter()
                .zip(&motion.before.panels)
                .enumerate()
                .filter(|(_, pair)| unspoilt(*pair))
            {
                panels[place] = stage::shapes_at(
                    place,
                    pair.1,
                    &Brush {
                        motion: None,
                        ..*brush
                    },
                );
            }
        }
        if panels.is_empty() && self.table.scene.cue.is_none() {
            panels = stage::shapes(
                &[Panel::note(self.room.session().info().moves()).optional()],
                brush,
            );
        }
        if self.table.phase == Phase::Conflict {
            let entries = || self.table.conflict.iter().map(|disputed| &disputed.entry);
            let widths = [(Shape::USUAL, brush.room.width), (Shape::TIGHT, 36)];
            panels.push(
                widths
                    .map(|(merit, width)| Shape::new(merit, entry_list(entries(), width, brush)))
                    .into(),
            );
        }
        panels.extend(self.advice.shapes(!self.is_assisting(), brush));
        if panels.len() == self.table.scene.panels.len() {
            return stage::draw(panels, brush);
        }
        let whole = stage::draw(panels.clone(), brush);
        if whole.height() <= brush.room.height {
            return whole;
        }
        // Advice and conflicts must not be what scrolls out of sight.
        panels.rotate_right(1);
        stage::draw(panels, brush)
    }

    fn story_column(&self, size: Size) -> Art {
        let (read, unread) = self.news();
        let paragraph =
            |news: &[String], ink| Art::paragraph(&news.join("\n"), size.width - 3, ink);
        let story = Art::stack(
            [
                paragraph(&read, palette::MUTED),
                paragraph(&unread, palette::STRONG),
            ],
            0,
        );
        let shown = story.window(story.height().saturating_sub(size.height), size.height);
        let mut art = Art::new(size.width, size.height);
        for y in 0..size.height {
            art.text(0, y, "│", palette::FAINT);
        }
        art.paste(2, size.height - shown.height(), &shown);
        art
    }

    /// What hides the game while the keyboard changes hands.
    fn cover(&self, size: Size) -> Art {
        let shortcuts = [
            (HELP, text!("screen-help")),
            (KeyCode::Esc, text!("screen-leave")),
        ];
        let mut page = chrome::page(
            size,
            &self.say(&self.room.session().title()),
            &Art::default(),
            &shortcuts,
            self.style.lang,
        );
        for y in 1..size.height - 1 {
            page.text(0, y, &"░".repeat(size.width), palette::fg(palette::SEA));
        }
        let (name, width) = (self.next_person(), size.width - 10);
        let brush = Brush::new(self.style, Size::new(width, size.height), &self.hand);
        let lines = [
            Art::paragraph(
                &self.say(&text!("screen-pass-to", name = &name)),
                width,
                palette::ACCENT,
            ),
            Art::paragraph(&self.say(&text!("screen-look-away")), width, palette::MUTED),
            brush.button(
                0,
                &self.say(&text!("screen-i-am", name = name)),
                Act::Proceed,
            ),
        ];
        let lines = Art::column(lines, 1);
        let mut card = lines.within(lines.width() + 8, lines.height() + 4);
        card.outline(palette::fg(palette::GOLD));
        page.paste_centred(&card);
        page
    }
}
