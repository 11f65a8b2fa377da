//! A scene with an earlier answer filled in, so that it can be corrected where it was made.

use super::{FieldKind, Form, Scene, Widget};

/// Stands between the items of a field that holds several.
const BETWEEN_ITEMS: &str = ", ";

impl Scene {
    /// Of this scene's ways to move, those that gave `line` or could give another like it.
    #[must_use]
    pub fn filled_in(mut self, line: &str) -> Scene {
        let cells = self.panels.iter().flat_map(|panel| match &panel.widget {
            Widget::Sheet(sheet) => &sheet.rows[..],
            _ => &[],
        });
        let mut lists = cells.flat_map(|row| &row.cells).map(|cell| &cell.choices);
        let chosen_from = lists.find(|choices| choices.iter().any(|choice| choice.play == line));
        if let Some(prompt) = &mut self.prompt {
            prompt.default = None;
            prompt.forms.retain(|form| !form.is_a_command());
            if let Some(choices) = chosen_from {
                prompt.choices.clone_from(choices);
            }
            if let Some(filled) = prompt.forms.iter().find_map(|form| form.filled_in(line)) {
                prompt.forms = vec![filled];
            } else if prompt.choices.iter().any(|choice| choice.play == line) {
                prompt.forms.clear();
            }
        }
        (self.status, self.tools, self.cue) = (Vec::new(), Vec::new(), None);
        self
    }
}

impl Form {
    /// This form with the values that give `line`, if any do.
    fn filled_in(&self, line: &str) -> Option<Form> {
        let mut pieces = self.template.split("{}");
        let rest = line.strip_prefix(pieces.next()?)?;
        let mut form = self.clone();
        let kinds = form.fields.iter_mut().map(|field| &mut field.kind);
        let mut fields = Vec::from_iter(kinds.zip(pieces));
        fill(&mut fields, rest).then_some(form)
    }
}

/// Shares `line` out between the fields, each of which is followed by a piece of the template.
fn fill(fields: &mut [(&mut FieldKind, &str)], line: &str) -> bool {
    let Some(((kind, after), later)) = fields.split_first_mut() else {
        return line.is_empty();
    };
    let ends = (0..=line.len()).filter(|&end| line.is_char_boundary(end));
    ends.rev().any(|end| {
        let (value, rest) = line.split_at(end);
        // A line does not keep the spaces and commas round the fields that were left empty.
        let is_trailing = rest.is_empty() && after.trim_matches([' ', ',']).is_empty();
        let rest = rest.strip_prefix(*after).or(is_trailing.then_some(""));
        rest.is_some_and(|rest| kind.take(value) && fill(later, rest))
    })
}

impl FieldKind {
    /// Makes `value` the field's own, if it can hold it.
    fn take(&mut self, value: &str) -> bool {
        let items = || Vec::from_iter(value.split(BETWEEN_ITEMS).map(String::from));
        match self {
            FieldKind::Pick { options, chosen } => {
                *chosen = Some(value.to_owned());
                options.iter().any(|option| option.play == value)
            }
            FieldKind::Several {
                options, chosen, ..
            } => {
                *chosen = items();
                let is_offered = |item| options.iter().any(|option| &option.play == item);
                chosen.iter().all(is_offered)
            }
            FieldKind::Names { initial, .. } => {
                *initial = items();
                true
            }
            FieldKind::Text { initial } => {
                value.clone_into(initial);
                true
            }
            FieldKind::Number { initial, .. } => {
                value.parse().map(|number| *initial = number).is_ok()
            }
        }
    }
}
