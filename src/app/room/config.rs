//! What a room is, apart from its game's moves: the rules asked for, and who holds which seat.

use std::collections::{BTreeMap, HashMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::Token;
use crate::app::session::Launch;
use crate::app::{Args, CatalogueEntry, Lang, Problem, Verb};
use crate::engine::{Mode, Player, Role, Seat};

/// A seat, and the device that holds it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Place {
    #[serde(flatten)]
    pub player: Player,
    pub holder: Option<Token>,
}

impl Place {
    /// Whether it is a person's, and no device has it.
    pub fn is_free(&self) -> bool {
        self.player.role == Role::Human && self.holder.is_none()
    }
}

/// Its fields are those of a room's file, which every later release must read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoomConfig {
    pub game: String,
    pub mode: Mode,
    pub preset: Option<String>,
    pub flags: BTreeMap<String, String>,
    /// The language of the game's material, such as its word list.
    pub lang: Lang,
    pub host: Token,
    pub places: Vec<Place>,
    /// Whether hints and undo are allowed between people.
    pub coaching: bool,
    /// How many games have begun here.
    pub games: u32,
}

impl RoomConfig {
    pub fn seats_of(&self, token: Token) -> Vec<Seat> {
        let places = self.places.iter().enumerate();
        let held = places.filter(|(_, place)| place.holder == Some(token));
        held.map(|(seat, _)| Seat(seat)).collect()
    }

    /// What starts a game here.
    pub fn launch(&self, entry: &'static dyn CatalogueEntry, seed: u64) -> Result<Launch, Problem> {
        let verb = if self.mode == Mode::Assist {
            Verb::Assist
        } else {
            Verb::Play
        };
        let args = Args::from_page(
            entry.info(),
            verb,
            self.lang,
            self.preset.as_deref(),
            &self.flags,
        )?;
        let players = || self.places.iter().map(|place| &place.player);
        Ok(Launch {
            roles: Some(players().map(|player| player.role).collect()),
            names: players()
                .map(|player| player.name.clone().unwrap_or_default())
                .collect(),
            ..Launch::new(entry, args, seed)
        })
    }

    /// Takes the names from the room's record, which has the last word on them, if it has as many seats.
    pub fn rename(&mut self, players: &[Player]) {
        if players.len() == self.places.len() {
            for (place, player) in self.places.iter_mut().zip(players) {
                place.player = player.clone();
            }
        }
    }

    /// Follows the table's players, who can come and go, and says whether any did. Each person keeps their device,
    /// and a newcomer's seat goes to `holder`.
    pub fn follow(&mut self, players: &[Player], holder: Option<Token>) -> bool {
        let pairs = self.places.iter().zip(players);
        let same = pairs
            .take_while(|(place, player)| place.player == **player)
            .count();
        let changed = same < self.places.len().max(players.len());
        let mut holders: HashMap<_, VecDeque<_>> = HashMap::new();
        for Place { player, holder } in self.places.drain(same..) {
            let namesakes = holders.entry((player.role.name(), player.name));
            namesakes.or_default().push_back(holder);
        }
        for player in &players[same..] {
            let known = holders.get_mut(&(player.role.name(), player.name.clone()));
            let newcomer = holder.filter(|_| player.role == Role::Human);
            self.places.push(Place {
                player: player.clone(),
                holder: known.and_then(VecDeque::pop_front).unwrap_or(newcomer),
            });
        }
        changed
    }
}
