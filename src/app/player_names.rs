//! What to call the players when speaking to one reader.

use super::{Problem, Text, text};
use crate::engine::{Player, Role, Seat};

/// The players of a table, as one reader knows them.
#[derive(Clone, Copy, Debug)]
pub struct PlayerNames<'a> {
    pub players: &'a [Player],
    /// The seat that is addressed as "you". There is none when people share a screen.
    pub you: Option<Seat>,
}

impl PlayerNames<'_> {
    /// For a position that has no table: its players go by their numbers.
    pub const UNNAMED: PlayerNames<'static> = PlayerNames {
        players: &[],
        you: None,
    };

    /// A name for use in a sentence: "Anna", "Player 2", "il computer".
    pub fn name(&self, seat: Seat) -> Text {
        match self.bare_name(seat) {
            name @ Text::Plain(_) => name,
            noun => Text::noun(noun),
        }
    }

    fn bare_name(&self, seat: Seat) -> Text {
        let is_computer = |player: &&Player| player.role != Role::Human;
        match self.players.get(seat.0) {
            Some(Player {
                name: Some(name), ..
            }) => name.into(),
            None
            | Some(Player {
                role: Role::Human, ..
            }) => text!("table-player", number = seat.number()),
            Some(Player {
                role: Role::Bot, ..
            }) => text!("table-bot", number = seat.number()),
            _ if self.players.iter().filter(is_computer).count() == 1 => text!("table-computer"),
            _ => text!("table-computer-numbered", number = seat.number()),
        }
    }

    /// The seat with this name, in any letter case, or else this number.
    pub fn find(&self, who: &str) -> Option<Seat> {
        let who = who.trim().to_lowercase();
        let is_called = |player: &Player| {
            player
                .name
                .as_ref()
                .is_some_and(|name| name.to_lowercase() == who)
        };
        let numbered = || who.parse::<usize>().ok()?.checked_sub(1);
        let seat = self.players.iter().position(is_called).or_else(numbered)?;
        (seat < self.players.len()).then_some(Seat(seat))
    }

    /// A heading for the seat's column or hand: its name, or "You" for a reader who gave none.
    pub fn label(&self, seat: Seat) -> Text {
        let unnamed = self
            .players
            .get(seat.0)
            .is_some_and(|player| player.name.is_none());
        if unnamed && self.you == Some(seat) {
            text!("table-you")
        } else {
            self.bare_name(seat)
        }
    }

    /// Gives `message` the arguments `$name`, and `$you` (`yes` or `no`) to choose the person of its verb.
    pub fn about(&self, seat: Seat, message: Text) -> Text {
        message
            .with("name", self.name(seat))
            .with("you", self.you == Some(seat))
    }

    /// "You win!", "Anna wins." or, for nobody, "It is a draw."
    pub fn winner(&self, winner: Option<Seat>) -> Text {
        winner.map_or_else(
            || text!("table-draw"),
            |seat| self.about(seat, text!("table-wins")),
        )
    }
}

/// The two names after `:rename`. Without a comma between them, the old one is a single word.
pub fn old_and_new_name(rest: &str) -> Result<(&str, &str), Problem> {
    let names = rest.split_once(',').or_else(|| rest.split_once(' '));
    let names = names.map(|(old, new)| (old.trim(), new.trim()));
    let names = names.filter(|(old, new)| !old.is_empty() && !new.is_empty());
    names.ok_or_else(|| Problem(text!("table-usage-rename")))
}

/// What a menu calls whoever fills a seat: "Casual computer".
pub fn role_title(role: Role) -> Text {
    Text::key(format!("table-role-{role}"))
}

/// How such a seat plays, in a sentence.
pub fn role_about(role: Role) -> Text {
    Text::key(format!("table-role-{role}-about"))
}

/// A computer's level in one word.
pub fn level_name(role: Role) -> Text {
    match role {
        Role::Human => role_title(role),
        _ => Text::key(format!("table-level-{role}")),
    }
}
