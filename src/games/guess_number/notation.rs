//! Questions and replies, and how they are written.

use std::fmt;

use serde::Serialize;

/// What the guesser asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Question {
    /// Is it this number? Written `42`.
    Is(u64),
    /// Is it greater than this number? Written `>42`.
    Above(u64),
}

impl Question {
    /// The number that is asked about.
    pub(super) fn number(self) -> u64 {
        match self {
            Question::Is(number) | Question::Above(number) => number,
        }
    }

    pub(super) fn read(text: &str) -> Option<Question> {
        let text = text.trim_end_matches('?');
        match text.strip_prefix('>') {
            Some(rest) => rest.trim().parse().ok().map(Question::Above),
            None => text
                .trim_start_matches('=')
                .trim()
                .parse()
                .ok()
                .map(Question::Is),
        }
    }
}

/// What the thinker replies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reply {
    /// The guess is above the secret.
    High,
    /// The guess is below the secret.
    Low,
    /// The guess is the secret.
    Correct,
    /// Yes, to a yes/no question.
    Yes,
    /// No, to a yes/no question.
    No,
}

impl Reply {
    pub(super) fn read_high_low(text: &str) -> Option<Reply> {
        let text = text.to_lowercase();
        let word = ["too", "troppo"]
            .iter()
            .find_map(|adverb| text.strip_prefix(adverb))
            .unwrap_or(&text);
        match word.trim_matches([' ', '-', '!']) {
            "high" | "h" | "alto" | "a" => Some(Reply::High),
            "low" | "l" | "basso" | "b" => Some(Reply::Low),
            "correct" | "c" | "right" | "giusto" | "g" | "esatto" | "=" => Some(Reply::Correct),
            other => (Reply::read_yes_no(other) == Some(Reply::Yes)).then_some(Reply::Correct),
        }
    }

    pub(super) fn read_yes_no(text: &str) -> Option<Reply> {
        match text.to_lowercase().trim_end_matches(['!', '.']) {
            "yes" | "y" | "sì" | "sí" | "si" | "si'" | "s" => Some(Reply::Yes),
            "no" | "n" => Some(Reply::No),
            _ => None,
        }
    }

    pub(super) fn word(self) -> &'static str {
        match self {
            Reply::High => "high",
            Reply::Low => "low",
            Reply::Correct => "correct",
            Reply::Yes => "yes",
            Reply::No => "no",
        }
    }
}

/// Anything that happens in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Chance picks the secret.
    Secret(u64),
    /// The guesser asks.
    Ask(Question),
    /// The thinker replies.
    Reply(Reply),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Secret(number) | Move::Ask(Question::Is(number)) => write!(f, "{number}"),
            Move::Ask(Question::Above(number)) => write!(f, ">{number}"),
            Move::Reply(reply) => f.write_str(reply.word()),
        }
    }
}

/// A question with its reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Clue {
    /// What was asked.
    pub question: Question,
    /// What was replied.
    pub reply: Reply,
}

impl Clue {
    pub(super) fn finds_the_secret(&self) -> bool {
        matches!(
            (self.question, self.reply),
            (Question::Is(_), Reply::Correct | Reply::Yes)
        )
    }
}
