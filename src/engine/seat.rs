//! Who sits at a table, and who made a move.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A place at the table. The index counts from 0; people and JSON count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "number"))]
pub struct Seat(pub usize);

impl Seat {
    /// Which of two seats has the greater score.
    pub(crate) fn ahead<T: Ord>([first, second]: [T; 2]) -> Option<Seat> {
        (first != second).then(|| Seat(usize::from(second > first)))
    }

    /// The seat as people count it, from 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    /// The following seat round a table of `seats`.
    #[must_use]
    pub fn next(self, seats: usize) -> Seat {
        Seat((self.0 + 1) % seats.max(1))
    }
}

impl Serialize for Seat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.number().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let index = usize::deserialize(deserializer)?.checked_sub(1);
        index
            .map(Seat)
            .ok_or_else(|| de::Error::custom("seats count from 1"))
    }
}

/// The author of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(
    rename_all = "lowercase",
    expecting = "`by` must be a seat's number, \"chance\", \"answer\" or \"host\""
)]
pub enum By {
    /// Dice, shuffles and secrets.
    Chance,
    /// A fact rather than a choice: marks, hit or miss.
    Answer,
    /// Whoever runs the table. The host needs no turn.
    Host,
    /// A player's decision.
    #[serde(untagged)]
    Seat(Seat),
}

/// What fills a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Role {
    /// A person.
    Human,
    /// The game's solver.
    Best,
    /// A plausible, beatable opponent.
    Casual,
    /// Any legal move.
    Random,
    /// Another program.
    Bot,
}

impl Role {
    pub(crate) const ALL: [Role; 5] = [
        Role::Human,
        Role::Best,
        Role::Casual,
        Role::Random,
        Role::Bot,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Role::Human => "human",
            Role::Best => "best",
            Role::Casual => "casual",
            Role::Random => "random",
            Role::Bot => "bot",
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Role> {
        Role::ALL.into_iter().find(|role| role.name() == name)
    }
}

impl fmt::Display for Role {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

/// The occupant of a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// Who or what chooses the moves.
    pub role: Role,
    /// The name that the player gave, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

impl Player {
    /// A player with a name.
    pub fn named(role: Role, name: impl Into<String>) -> Player {
        Player {
            role,
            name: Some(name.into()),
        }
    }
}

impl From<Role> for Player {
    fn from(role: Role) -> Player {
        Player { role, name: None }
    }
}

/// The seats of `players` that have this `role`.
pub(crate) fn seats_of(role: Role, players: &[Player]) -> impl Iterator<Item = Seat> {
    (0..players.len())
        .map(Seat)
        .filter(move |seat| players[seat.0].role == role)
}

/// Where the game takes place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// In the program, which draws chance and holds the secrets.
    #[default]
    Play,
    /// On a real table: a person types in the chance outcomes and the answers.
    Assist,
}

/// All that is fixed before the first move, apart from the rules and the seed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// Where the game takes place.
    pub mode: Mode,
    /// The players, in seat order.
    #[serde(rename = "seats")]
    pub players: Vec<Player>,
    /// Moves that stand in for the first draws of chance, such as a chosen secret.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub supplied: Vec<String>,
}

impl Setup {
    /// A game played in the program.
    pub fn play(players: impl IntoIterator<Item = impl Into<Player>>) -> Setup {
        Setup {
            players: players.into_iter().map(Into::into).collect(),
            ..Setup::default()
        }
    }

    /// A game followed on a real table.
    pub fn assist(players: impl IntoIterator<Item = impl Into<Player>>) -> Setup {
        Setup {
            mode: Mode::Assist,
            ..Setup::play(players)
        }
    }

    /// Has the next draw of chance give the move written as `text`.
    #[must_use]
    pub fn supplying(mut self, text: impl Into<String>) -> Setup {
        self.supplied.push(text.into());
        self
    }

    /// How many seats there are.
    pub fn seats(&self) -> usize {
        self.players.len()
    }

    /// Whether `seat` exists and a person sits there.
    pub fn is_human(&self, seat: Seat) -> bool {
        self.players
            .get(seat.0)
            .is_some_and(|player| player.role == Role::Human)
    }
}
