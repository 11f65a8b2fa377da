//! Each piece in words, for screen readers and for news.

use super::{CardFace, Face, LetterState, Letters, Mark, Reels, Suit, Value, Word};
use crate::app::{Text, text};

impl Face {
    pub fn spoken(self) -> Text {
        match self {
            Face::Empty => text!("piece-empty"),
            Face::Cross => text!("piece-cross"),
            Face::Nought => text!("piece-nought"),
            Face::Ship => text!("piece-ship"),
            Face::Miss => text!("piece-miss"),
            Face::Hit => text!("piece-hit"),
            Face::HitOn { number } => text!("piece-hit-on", length = number),
            Face::Sunk => text!("piece-sunk"),
            Face::Number { number, lit: true } => text!("piece-lit", number = number),
            Face::Number { number, lit: false } => number.into(),
        }
    }
}

impl Mark {
    /// The mark as one character.
    pub fn symbol(self) -> char {
        match self {
            Mark::Right(symbol) => symbol.unwrap_or('●'),
            Mark::Misplaced(symbol) => symbol.unwrap_or('○'),
            Mark::Absent(symbol) => symbol.unwrap_or('·'),
        }
    }

    /// A row's marks, as symbols and in words.
    pub fn text(marks: &[Mark]) -> Text {
        if marks.is_empty() {
            return text!("piece-no-marks");
        }
        let spoken = marks.iter().map(|mark| match mark {
            Mark::Right(_) => text!("piece-right"),
            Mark::Misplaced(_) => text!("piece-misplaced"),
            Mark::Absent(_) => text!("piece-absent"),
        });
        Text::spelled(
            Text::join(marks.iter().map(|mark| mark.symbol()), " "),
            Text::join(spoken, ", "),
        )
    }
}

impl Suit {
    pub fn name(self) -> Text {
        Text::key(format!("piece-suit-{}", format!("{self:?}").to_lowercase()))
    }

    pub fn is_italian(self) -> bool {
        Suit::ITALIAN.contains(&self)
    }

    /// A rank of this suit as the corner of its card shows it.
    pub fn index(self, rank: u8) -> String {
        let court = match (self.is_italian(), rank) {
            (_, 1) => "A",
            (true, 8) => "F",
            (true, 9) => "C",
            (true, 10) => "R",
            (false, 11) => "J",
            (false, 12) => "Q",
            (false, 13) => "K",
            _ => return rank.to_string(),
        };
        court.to_owned()
    }
}

impl CardFace {
    /// The card in short, and in words.
    pub fn text(&self) -> Text {
        match self {
            CardFace::Suited { rank, suit } => {
                let index = suit.index(*rank);
                let sign = match suit {
                    Suit::Hearts => "♥".into(),
                    Suit::Diamonds => "♦".into(),
                    Suit::Clubs => "♣".into(),
                    Suit::Spades => "♠".into(),
                    _ => Text::join([" ".into(), suit.name()], ""),
                };
                let spoken = text!("piece-card", rank = &index, suit = suit.name());
                Text::spelled(Text::join([index.into(), sign], ""), spoken)
            }
            CardFace::Named { name, .. } => name.clone(),
            CardFace::Back { count } => text!("piece-face-down", count = *count),
        }
    }
}

impl Word {
    /// `- - o -`, and in words.
    pub fn text(&self) -> Text {
        let shown = self.letters.iter().map(|letter| match letter {
            // A hyphen of the word itself would pass for a gap.
            Some('-') => Text::from("(-)"),
            letter => letter.unwrap_or('-').into(),
        });
        let spoken = self
            .letters
            .iter()
            .map(|letter| letter.map_or_else(|| text!("piece-blank"), spoken_symbol));
        Text::spelled(Text::join(shown, " "), Text::join(spoken, ", "))
    }
}

impl Letters {
    /// The letters that missed, if any did.
    pub fn text(&self) -> Option<Text> {
        let wrong = self
            .letters
            .iter()
            .filter(|key| key.state == LetterState::Wrong);
        let wrong: Vec<char> = wrong.map(|key| key.letter).collect();
        let letters = Text::spelled(
            Text::join(wrong.clone(), " "),
            Text::join(wrong.clone(), ", "),
        );
        (!wrong.is_empty()).then(|| text!("piece-wrong-letters", letters = letters))
    }
}

impl Reels {
    /// `$ ! *`, and in words.
    pub fn text(&self) -> Text {
        let symbols = || self.showing.iter().copied();
        Text::spelled(
            Text::join(symbols(), " "),
            Text::join(symbols().map(spoken_symbol), ", "),
        )
    }
}

/// Readers skip punctuation, so it is named.
fn spoken_symbol(symbol: char) -> Text {
    match symbol {
        '$' => text!("piece-dollar"),
        '!' => text!("piece-exclamation"),
        '*' => text!("piece-star"),
        '?' => text!("piece-question"),
        ' ' => text!("piece-space"),
        '-' => text!("piece-hyphen"),
        '\'' | '’' => text!("piece-apostrophe"),
        _ => symbol.into(),
    }
}

impl Value {
    /// The cell as plain text, and in words.
    pub fn text(&self) -> Text {
        match self {
            Value::Empty => Text::spelled("", text!("piece-empty")),
            Value::Figure(text) | Value::Words(text) => text.clone(),
            Value::Offer(text) => Text::spelled(
                Text::join(["(".into(), text.clone(), ")".into()], ""),
                text!("piece-offer", value = text),
            ),
            Value::Yes => Text::spelled(text!("piece-yes-mark"), text!("piece-yes")),
            Value::No => Text::spelled(".", text!("piece-no")),
            Value::Share(share) => Text::percent(*share, 0),
        }
    }
}
