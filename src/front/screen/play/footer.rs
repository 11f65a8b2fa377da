//! The foot of a game's page: the news, the question, its buttons and the line being typed.

use crossterm::event::KeyCode;

use super::{Handover, Message, Play};
use crate::app::room::Phase;
use crate::app::scene::{Form, Panel, Typing, Widget};
use crate::app::{Text, text};
use crate::front::screen::art::Art;
use crate::front::screen::pointer::{self, Act};
use crate::front::screen::widgets::Brush;
use crate::front::screen::{chrome, palette, prose};

/// The columns kept for typing when buttons share its line.
const TYPING_WIDTH: usize = 16;

/// How many of the latest news can be on show at once.
const NEWS_SHOWN: usize = 40;

impl Play {
    pub(super) fn next_person(&self) -> Text {
        self.table.pass_to.clone().unwrap_or_default()
    }

    /// The latest news, a sentence a line: what the viewer has read already, and then what is new.
    pub(super) fn news(&self) -> (Vec<String>, Vec<String>) {
        let untold = self
            .motion
            .as_ref()
            .map_or(usize::MAX, |motion| motion.position);
        let told = &self.story[..self
            .story
            .partition_point(|(position, _)| *position < untold)];
        let latest = &told[told.len().saturating_sub(NEWS_SHOWN)..];
        let (read, unread) =
            latest.split_at(latest.partition_point(|(position, _)| *position < self.unread_from));
        let render = |news: &[(usize, Text)]| {
            let unshown = news.iter().filter(|(_, news)| !self.is_a_note(news));
            unshown.map(|(_, news)| self.say(news)).collect()
        };
        (render(read), render(unread))
    }

    /// Whether the stage says this already.
    fn is_a_note(&self, news: &Text) -> bool {
        let says_it =
            |panel: &Panel| matches!(&panel.widget, Widget::Note { text } if text == news);
        self.table.scene.panels.iter().any(says_it)
    }

    /// The reply to the last key, if there is one.
    pub(super) fn reply(&self, width: usize) -> Option<Art> {
        let (sign, text, ink) = match self.message.as_ref()? {
            Message::Told(text) => ("›", text.clone(), palette::fg(palette::CYAN)),
            Message::Refused(text) => ("✕", text.clone(), palette::bold(palette::RED)),
            Message::Unsaved => ("!", text!("screen-unsaved"), palette::ACCENT),
        };
        Some(Art::row(
            [
                Art::label(sign, ink),
                Art::paragraph(&self.say(&text), width - 2, ink),
            ],
            1,
        ))
    }

    /// The new sentences in `rows` lines: one to a line if they fit so, and else the latest run together.
    pub(super) fn bulletin(&self, width: usize, rows: usize) -> Art {
        let (read, unread) = self.news();
        let ink = if self.is_over() && self.motion.is_none() {
            palette::ACCENT
        } else {
            palette::STRONG.not_bold()
        };
        let (news, ink) = match read.last() {
            Some(last) if unread.is_empty() => (vec![last.clone()], palette::MUTED),
            _ => (unread, ink),
        };
        let run_together = |first: usize| prose::run_together(&news[first..].join("\n"));
        let mut ways = std::iter::once(news.join("\n")).chain((0..news.len()).map(run_together));
        let fitting = ways.find(|text| prose::wrap(text, width).len() <= rows);
        let text = fitting.unwrap_or_else(|| {
            prose::ending(&run_together(news.len().saturating_sub(1)), width, rows)
        });
        Art::paragraph(&text, width, ink)
    }

    fn question(&self) -> String {
        if let Some(filling) = &self.filling {
            return filling.question(self.style.lang);
        }
        let question = match (self.table.phase, self.prompt()) {
            _ if self.motion.is_some()
                || self.handover.is_some()
                || self.table.failure.is_some() =>
            {
                Text::default()
            }
            _ if self.is_correcting() => self.asked_then.clone().unwrap_or_default(),
            (Phase::Conflict, _) => text!("screen-conflict"),
            _ if self.entries.is_some() => text!("screen-which-entry"),
            _ if self.advice.pending && !self.is_assisting() => text!("screen-finding-hint"),
            // The game's own question invites a whole word, which would be played a letter at a time.
            (_, Some(prompt)) if prompt.entry == Typing::Letter => text!("screen-press-letter"),
            (_, Some(prompt)) => prompt.question.clone(),
            _ if self.grading => {
                let done = Text::percent(self.room.host().progress().unwrap_or(0.0), 0);
                Text::join([text!("screen-grading"), done], " ")
            }
            _ if self.is_paused() => Text::default(),
            _ => (self.table.thinking.as_ref())
                .map(|name| text!("screen-thinking", name = name))
                .unwrap_or_default(),
        };
        self.say(&question)
    }

    /// With `fold`, the game's tools go behind one button.
    fn buttons(&self, fold: bool) -> Vec<(Text, Act)> {
        if let Some(filling) = &self.filling {
            let options = filling
                .options(&self.editor.text(), self.style.lang)
                .unwrap_or_default();
            return options
                .iter()
                .enumerate()
                .map(|(place, option)| (option.label.clone(), Act::Item(place)))
                .collect();
        }
        let form_button = |(index, form): (usize, &Form)| (form.label.clone(), Act::Form(index));
        let mut forms: Vec<(Text, Act)> = self.forms().enumerate().map(form_button).collect();
        if self.tools_open {
            return forms.split_off(forms.len() - self.table.scene.tools.len());
        }
        let mut buttons = Vec::new();
        match (self.handover, &self.table.scene.pause) {
            (Some(Handover::Lingering), _) => {
                return vec![(
                    text!("screen-pass-to", name = self.next_person()),
                    Act::Proceed,
                )];
            }
            _ if self.entries.is_some() || (self.is_busy() && !self.speed.running) => {
                return buttons;
            }
            _ if self.table.scene.cue.is_some() && self.timing.has_begun() => return buttons,
            _ if self.table.scene.cue.is_some() => {
                buttons.push((text!("screen-ready"), Act::Proceed))
            }
            _ if self.is_over() => {
                buttons.push(
                    match self.table.exercise.as_ref().map(|known| &known.sequel) {
                        Some(Some(sequel)) => (sequel.clone(), Act::Again),
                        Some(None) => (text!("practice-finish"), Act::Key(KeyCode::Esc)),
                        None => (text!("screen-again"), Act::Again),
                    },
                );
                buttons.extend(
                    self.table
                        .can
                        .review
                        .then(|| (text!("screen-review"), Act::Review)),
                );
            }
            _ if self.speed.running && self.is_self_playing() => {
                buttons.push((text!("screen-pause"), Act::Key(KeyCode::Tab)))
            }
            (_, Some(pause)) if self.is_paused() => {
                buttons.push((pause.label.clone(), Act::Proceed));
                buttons.extend(
                    self.is_self_playing()
                        .then(|| (text!("screen-run"), Act::Key(KeyCode::Tab))),
                );
            }
            _ => {}
        }
        let choices = self.prompt().into_iter().flat_map(|prompt| &prompt.choices);
        buttons
            .extend(choices.map(|choice| (choice.label.clone(), Act::Play(choice.play.clone()))));
        let folded = if fold {
            self.table.scene.tools.len()
        } else {
            0
        };
        buttons.extend(forms.into_iter().rev().skip(folded).rev());
        buttons.extend((folded > 0).then(|| (text!("screen-tools"), Act::Tools)));
        buttons
    }

    /// The question, the buttons and the line, with at most `button_rows` rows of buttons above the line.
    pub(super) fn footer(&self, width: usize, button_rows: usize, brush: &Brush) -> Art {
        let button =
            |(part, (label, act)): (usize, (Text, Act))| brush.button(part, &self.say(&label), act);
        let rows = |fold| {
            Art::rows_within(
                self.buttons(fold).into_iter().enumerate().map(button),
                1,
                width - 2,
            )
        };
        let roomy = |rows: &Vec<Art>| {
            rows.len() < 2
                && rows
                    .iter()
                    .all(|row| row.width() + TYPING_WIDTH + 3 <= width)
        };
        let rows = Some(rows(false))
            .filter(roomy)
            .unwrap_or_else(|| rows(true));
        let typing_width = TYPING_WIDTH.max(self.editor.text().chars().count() + 4);
        let mut buttons = Art::stack(rows, 0);
        let mut line = chrome::strip(width);
        if self.prompt().is_none_or(|_| self.table.scene.cue.is_some())
            && self.filling.is_none()
            && self.editor.is_empty()
            && buttons.height() <= 1
        {
            line.paste_centred(&std::mem::take(&mut buttons));
        } else if buttons.height() == 1 && buttons.width() + typing_width + 3 <= width {
            line.paste(1, 0, &self.typed_line(width - buttons.width() - 3));
            line.paste(
                width - buttons.width() - 1,
                0,
                &std::mem::take(&mut buttons),
            );
        } else {
            line.paste(1, 0, &self.typed_line(width - 2));
        }
        let question = Art::paragraph(&self.question(), width - 2, palette::fg(palette::GOLD))
            .window(0, 3)
            .within(0, usize::from(!self.is_over()));
        let focus_row =
            pointer::find(&buttons.spots, self.hand.focus).map_or(0, |spot| spot.row as usize);
        let top = pointer::scrolled_to(0, focus_row, button_rows, buttons.height());
        let shown = buttons.window(top, button_rows);
        let mut footer = Art::new(width, question.height() + shown.height() + 1);
        footer.paste(1, 0, &question);
        footer.paste(1, question.height(), &shown);
        chrome::scroll_marks(
            &mut footer,
            width - 1,
            question.height(),
            (top, button_rows, buttons.height()),
        );
        footer.paste(0, footer.height() - 1, &line);
        footer
    }

    /// The line being typed, or its move preview.
    fn typed_line(&self, width: usize) -> Art {
        let secret = self.typing() == Typing::Secret;
        let move_preview = self
            .move_preview
            .as_ref()
            .map_or("", |move_preview| &move_preview.said);
        let move_preview = Art::label(&prose::clip(move_preview, width - 4), palette::MUTED);
        Art::row(
            [
                Art::label("›", palette::ACCENT),
                self.editor.draw(width - 2, secret),
                move_preview,
            ],
            1,
        )
    }
}
