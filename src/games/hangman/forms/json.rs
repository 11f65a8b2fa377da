//! The words in a JSON file.

use serde_json::{Deserializer, Map, Value};

use super::columns::{Row, heads_words};
use super::{Reader, quoted};
use crate::app::{Problem, text};
use crate::games::hangman::list::heading;

/// Whether `text` begins as JSON does, and not with a category such as `[animals]`.
pub(super) fn is_meant(text: &str) -> bool {
    let text = text.trim();
    let begins_an_array = |rest: &str| rest.trim_start().starts_with(['"', '{', '[', ']']);
    let heads_a_list = |(first, rest): (&str, &str)| {
        heading(first.trim()).is_some() && rest.trim_start().starts_with(char::is_alphabetic)
    };
    text.starts_with('{')
        || (text.strip_prefix('[').is_some_and(begins_an_array)
            && !text.split_once('\n').is_some_and(heads_a_list))
}

impl Reader<'_> {
    pub(super) fn json(&mut self, text: &str) -> Result<(), Problem> {
        let values: Result<Vec<Value>, _> = Deserializer::from_str(text).into_iter().collect();
        let values = values.map_err(|error| {
            Problem(text!("hangman-list-bad-json", column = error.column()))
                .at(self.path, error.line())
        })?;
        // JSON Lines has a value on each line.
        match &values[..] {
            [only] => self.value(only),
            _ => self.items(&values),
        }
        Ok(())
    }

    fn value(&mut self, value: &Value) {
        match value {
            Value::Array(items) => self.items(items),
            Value::Object(fields) => self.object(fields),
            _ => self.items(std::slice::from_ref(value)),
        }
    }

    fn object(&mut self, fields: &Map<String, Value>) {
        let holders = Vec::from_iter(
            fields
                .iter()
                .filter(|(_, value)| value.is_array() || value.is_object()),
        );
        let lists = Vec::from_iter(holders.iter().filter(|(_, value)| value.is_array()));
        let named = holders.iter().find(|(key, _)| heads_words(key));
        let only = match (&holders[..], &lists[..]) {
            ([only], _) | (_, &[only]) => Some(only),
            _ => None,
        };
        if let Some((_, words)) = named.or(only) {
            self.value(words);
        } else if let Some((first, _)) = lists.first().filter(|_| lists.len() == holders.len()) {
            self.notices.push(text!(
                "hangman-list-keys-are-categories",
                key = quoted(first)
            ));
            for (category, words) in holders {
                self.listing.heading(heading(&format!("[{category}]")));
                self.value(words);
            }
        } else {
            self.notices.extend(
                fields
                    .keys()
                    .next()
                    .map(|first| text!("hangman-list-keys-are-words", key = quoted(first))),
            );
            for (number, key) in (1..).zip(fields.keys()) {
                self.listing.word(number, key, key);
            }
        }
    }

    /// Strings, or objects or arrays that are the rows of a table.
    fn items(&mut self, items: &[Value]) {
        let keys = items
            .iter()
            .find_map(Value::as_object)
            .map(|fields| Vec::from_iter(fields.keys().cloned()));
        let row = |(number, item): (usize, &Value)| {
            let cells = match (item, &keys) {
                (Value::Object(_), Some(keys)) => keys.iter().map(|key| cell(&item[key])).collect(),
                (Value::Array(cells), _) => cells.iter().map(cell).collect(),
                _ => vec![cell(item)],
            };
            Row { number, cells }
        };
        let rows = Vec::from_iter((1..).zip(items).map(row));
        let header = keys.map(|cells| Row { number: 0, cells });
        self.table(header.as_ref(), &rows);
    }
}

/// Any value but a string is put so that it passes for no word: `null` and `true` would.
fn cell(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        _ => format!("({value})"),
    }
}
