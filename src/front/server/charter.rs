//! What a room is, apart from its game's moves: the rules asked for, and who holds which seat.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::keys::Token;
use super::order::checked_args;
use crate::app::session::Launch;
use crate::app::{Lang, Problem, Verb};
use crate::engine::{Mode, Player, Role};
use crate::games;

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
pub struct Charter {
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
    /// The record of the latest one, as a path within the data folder.
    pub record: Option<String>,
}

impl Charter {
    /// What starts a game here.
    pub fn launch(&self) -> Result<Launch, Problem> {
        let entry = games::find(&self.game)?;
        let verb = if self.mode == Mode::Assist {
            Verb::Assist
        } else {
            Verb::Play
        };
        let args = checked_args(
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
            ..Launch::new(entry, args)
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

    /// Follows the table's players, who can come and go. Each named person keeps their device.
    pub fn follow(&mut self, players: &[Player]) -> bool {
        if players
            .iter()
            .eq(self.places.iter().map(|place| &place.player))
        {
            return false;
        }
        let mut known = std::mem::take(&mut self.places);
        for player in players {
            let found = known.iter().position(|place| place.player == *player);
            self.places.push(Place {
                player: player.clone(),
                holder: found.and_then(|index| known.remove(index).holder),
            });
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::front::server::order::Order;

    #[test]
    fn people_keep_their_devices_when_an_earlier_seat_goes() {
        let game = games::catalogue()
            .map(|entry| entry.info())
            .find(|info| info.can(Verb::Play))
            .unwrap()
            .name;
        let seats = [("friend", "Anna"), ("here", "Bruno")]
            .map(|(who, name)| serde_json::json!({"who": who, "name": name}));
        let order: Order =
            serde_json::from_value(serde_json::json!({"game": game, "seats": seats})).unwrap();
        let mut charter = order.into_charter(Lang::English).unwrap();
        assert!(charter.follow(&["Bruno", "Carla"].map(|name| Player::named(Role::Human, name))));
        let holders: Vec<_> = charter.places.iter().map(|place| place.holder).collect();
        assert_eq!(holders, [Some(charter.host), None]);
    }
}
