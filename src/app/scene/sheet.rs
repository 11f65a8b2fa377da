//! Tables and bar charts, for scores, notebooks and reports.

use serde::Serialize;

use super::Choice;
use crate::app::Text;

/// A table whose rows have labels: a score sheet, a detective's notebook.
///
/// A short screen may set it in several columns, breaking it before a heading or after a total.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sheet {
    /// The headings over the cells; there may be none.
    pub columns: Vec<Text>,
    pub rows: Vec<Row>,
    /// The column of whoever is to move.
    pub active: Option<usize>,
}

impl Sheet {
    pub fn new(
        columns: impl IntoIterator<Item = Text>,
        rows: impl IntoIterator<Item = Row>,
    ) -> Sheet {
        Sheet {
            columns: columns.into_iter().collect(),
            rows: rows.into_iter().collect(),
            active: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Row {
    pub label: Text,
    pub kind: RowKind,
    pub cells: Vec<SheetCell>,
    /// The command that says more of the whole row.
    #[serde(skip_serializing_if = "Option::is_none", default)]
    pub explain: Option<String>,
}

impl Row {
    pub fn new(
        label: impl Into<Text>,
        cells: impl IntoIterator<Item = impl Into<SheetCell>>,
    ) -> Row {
        Row {
            label: label.into(),
            kind: RowKind::Plain,
            cells: cells.into_iter().map(Into::into).collect(),
            explain: None,
        }
    }

    pub fn heading(label: Text) -> Row {
        Row {
            label,
            kind: RowKind::Heading,
            cells: Vec::new(),
            explain: None,
        }
    }

    #[must_use]
    pub fn kind(self, kind: RowKind) -> Row {
        Row { kind, ..self }
    }

    #[must_use]
    pub fn marked_if(self, is_marked: bool) -> Row {
        if is_marked {
            self.kind(RowKind::Marked)
        } else {
            self
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum RowKind {
    Plain,
    /// Names the rows below it, and has no cells.
    Heading,
    Total,
    /// Stands out: the box just filled, the card in the envelope.
    Marked,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SheetCell {
    #[serde(flatten)]
    pub value: Value,
    pub play: Option<String>,
    /// What can be written in it, where that is more than one thing.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub choices: Vec<Choice>,
    /// The number of the entry that wrote it, where that can be corrected.
    #[serde(skip_serializing_if = "Option::is_none", default)]
    pub entry: Option<usize>,
    /// The command that says why it holds what it does.
    #[serde(skip_serializing_if = "Option::is_none", default)]
    pub explain: Option<String>,
}

impl From<Value> for SheetCell {
    fn from(value: Value) -> SheetCell {
        SheetCell {
            value,
            play: None,
            choices: Vec::new(),
            entry: None,
            explain: None,
        }
    }
}

impl From<Text> for SheetCell {
    fn from(text: Text) -> SheetCell {
        Value::Figure(text).into()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "value", rename_all = "kebab-case")]
pub enum Value {
    Empty,
    /// A number or the like, set to the right.
    Figure(Text),
    /// Words, set to the left.
    Words(Text),
    /// What the cell would hold if it were chosen.
    Offer(Text),
    /// Certainly so.
    Yes,
    /// Certainly not.
    No,
    /// A share strictly between 0 and 1.
    Share(f64),
}

/// A bar chart, a bar a row.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Bars {
    pub bars: Vec<Bar>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Bar {
    pub label: Text,
    /// The length, zero or more, on a scale that the longest bar sets.
    pub size: f64,
    /// The figure beside the bar.
    pub caption: Text,
}

impl Bars {
    /// A bar for each label, captioned with its count.
    pub fn counting(counts: impl IntoIterator<Item = (impl Into<Text>, u64)>) -> Bars {
        let bars = counts.into_iter().map(|(label, count)| Bar {
            label: label.into(),
            size: count as f64,
            caption: Text::count(count),
        });
        Bars {
            bars: bars.collect(),
        }
    }
}
