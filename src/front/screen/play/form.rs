//! Putting a move together from a form, one field at a time, with the position still in sight.

use std::time::Instant;

use super::Play;
use crate::app::scene::{Choice, Field, FieldKind, Form};
use crate::app::{Lang, text};
use crate::front::screen::app::Goto;
use crate::front::screen::editor::Editor;
use crate::front::screen::prose;

pub struct Filling {
    form: Form,
    /// What the fields so far were given.
    given: Vec<Choice>,
}

impl Filling {
    pub fn new(form: Form) -> Filling {
        Filling {
            form,
            given: Vec::new(),
        }
    }

    fn field(&self) -> Option<&Field> {
        self.form.fields.get(self.given.len())
    }

    /// The line, once every field has a value.
    fn line(&self) -> Option<String> {
        let values: Vec<&str> = self
            .given
            .iter()
            .map(|choice| choice.play.as_str())
            .collect();
        self.field().is_none().then(|| self.form.fill(&values))
    }

    /// The form's name, what has been given, and what is wanted now.
    pub fn question(&self, lang: Lang) -> String {
        let wanted = self.field().map(|field| match field.kind {
            FieldKind::Number { min, max, .. } => {
                format!("{} ({min}–{max})?", field.label.render(lang))
            }
            FieldKind::Several { .. } | FieldKind::Names { .. } => {
                text!("screen-with-commas", label = &field.label).render(lang)
            }
            _ => format!("{}?", field.label.render(lang).trim_end_matches(['?', ':'])),
        });
        let labels = [&self.form.label]
            .into_iter()
            .chain(self.given.iter().map(|choice| &choice.label));
        labels
            .map(|label| label.render(lang))
            .filter(|label| !label.is_empty())
            .chain(wanted)
            .collect::<Vec<_>>()
            .join(" › ")
    }

    /// The options that fit what was `typed`, those that begin with it first; `None` if the field is free.
    pub fn options(&self, typed: &str, lang: Lang) -> Option<Vec<&Choice>> {
        let FieldKind::Pick { options, .. } = &self.field()?.kind else {
            return None;
        };
        let typed = typed.trim().to_lowercase();
        let mut fitting: Vec<&Choice> = options
            .iter()
            .filter(|option| prose::begins_a_word(&option.label.render(lang), &typed))
            .collect();
        fitting.sort_by_key(|option| !option.label.render(lang).to_lowercase().starts_with(&typed));
        Some(fitting)
    }

    /// The line that the present field starts with.
    pub fn editor(&self) -> Editor {
        match self.field().map(|field| &field.kind) {
            Some(FieldKind::Text { initial }) => Editor::offering(initial),
            Some(FieldKind::Number { initial, .. }) => Editor::offering(&initial.to_string()),
            _ => Editor::default(),
        }
    }

    fn give(&mut self, value: Choice) {
        self.given.push(value);
    }

    /// Goes back a field, and says whether there was one.
    pub fn step_back(&mut self) -> bool {
        self.given.pop().is_some()
    }
}

impl Play {
    /// Gives the form's field an option, or else what was typed.
    pub(super) fn fill(&mut self, option: Option<usize>, now: Instant) -> Option<Goto> {
        let (filling, typed) = (self.filling.as_mut()?, self.editor.text());
        let value = match filling.options(&typed, self.style.lang) {
            Some(options) => (*options.get(option?)?).clone(),
            None => Choice::new(&typed, &typed),
        };
        filling.give(value);
        self.next_field(now)
    }

    pub(super) fn next_field(&mut self, now: Instant) -> Option<Goto> {
        let filling = self.filling.as_ref()?;
        self.editor = filling.editor();
        self.cursor.reset();
        let line = filling.line()?;
        (self.filling, self.editor, self.cursor.steered) = (None, Editor::holding(&line), false);
        self.submit(now);
        None
    }
}
