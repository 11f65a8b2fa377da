//! What a browser may ask for when it opens a room.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::app::room::{Entropy, Place, Room, RoomConfig, Token};
use crate::app::session::{check_name, default_roles};
use crate::app::{CatalogueEntry, Lang, Problem, Session, text};
use crate::engine::{Mode, Player, Role};
use crate::games;

/// A request for a new room.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct CreateRoom {
    game: String,
    #[serde(default)]
    mode: Mode,
    preset: Option<String>,
    #[serde(default)]
    flags: BTreeMap<String, String>,
    /// Without them the preset's seats are taken, with all its people at the host's device.
    seats: Option<Vec<SeatOrder>>,
    #[serde(default)]
    coaching: bool,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
struct SeatOrder {
    who: Who,
    #[serde(default)]
    name: String,
}

/// Who may be given a seat from a browser. A bot is a command, and so is not among them.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Who {
    Here,
    Friend,
    Best,
    Casual,
    Random,
}

impl CreateRoom {
    /// The room, with a new token for its host.
    pub fn into_room(self, lang: Lang, mut entropy: Entropy) -> Result<Room, Problem> {
        let entry = games::find(&self.game)?;
        Room::create(
            entry,
            self.into_config(entry, lang, entropy.token())?,
            entropy,
        )
    }

    /// The game alone, for one device.
    pub fn into_session(self, lang: Lang, seed: u64) -> Result<Session, Problem> {
        let entry = games::find(&self.game)?;
        let config = self.into_config(entry, lang, Token::ONE_DEVICE)?;
        if config.places.iter().any(Place::is_free) {
            return Err(Problem(text!("web-needs-server")));
        }
        config.launch(entry, seed)?.open()
    }

    fn into_config(
        self,
        entry: &'static dyn CatalogueEntry,
        lang: Lang,
        host: Token,
    ) -> Result<RoomConfig, Problem> {
        let mut config = RoomConfig {
            game: entry.info().name.to_owned(),
            mode: self.mode,
            preset: self.preset,
            flags: self.flags,
            lang,
            host,
            places: Vec::new(),
            coaching: self.coaching,
            games: 0,
        };
        config.places = match self.seats {
            Some(seats) => seats
                .into_iter()
                .map(|seat| seat.into_place(self.mode, host))
                .collect::<Result<_, _>>()?,
            None => {
                let launch = config.launch(entry, 0)?;
                let usual = |role: Role| Place {
                    player: role.into(),
                    holder: (role == Role::Human).then_some(host),
                };
                let roles = default_roles(entry.info(), &launch.args);
                roles.into_iter().map(usual).collect()
            }
        };
        Ok(config)
    }
}

impl SeatOrder {
    fn into_place(self, mode: Mode, host: Token) -> Result<Place, Problem> {
        let role = match self.who {
            Who::Friend if mode == Mode::Assist => {
                return Err(Problem(text!("web-host-assists")));
            }
            Who::Here | Who::Friend => Role::Human,
            Who::Best => Role::Best,
            Who::Casual => Role::Casual,
            Who::Random => Role::Random,
        };
        // A seat is matched to its player by name, so the name must be tidied as the table will tidy it.
        let player = match self.name.trim() {
            "" => role.into(),
            name => Player::named(role, check_name(name)?),
        };
        Ok(Place {
            player,
            holder: (self.who == Who::Here).then_some(host),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Args;

    #[test]
    fn no_game_takes_a_path_from_a_browser() {
        for info in games::catalogue().map(|entry| entry.info()) {
            for flag in info.flags.iter().filter(|flag| flag.is_path()) {
                let flags = BTreeMap::from([(flag.name.to_owned(), "words.txt".to_owned())]);
                for &verb in flag.verbs.iter().filter(|&&verb| info.can(verb)) {
                    let refusal =
                        Args::from_page(info, verb, Lang::English, None, &flags).unwrap_err();
                    assert_eq!(refusal.0, text!("web-flag-not-offered", flag = flag.name));
                }
            }
        }
    }

    #[test]
    fn people_keep_their_devices_when_an_earlier_seat_goes() {
        let seats = [("friend", "Anna"), ("here", "Bruno")]
            .map(|(who, name)| serde_json::json!({"who": who, "name": name}));
        let order: CreateRoom =
            serde_json::from_value(serde_json::json!({"game": "matches", "seats": seats})).unwrap();
        let room = order
            .into_room(Lang::English, Entropy::new([0; 32]))
            .unwrap();
        let mut config = room.config().clone();
        let players = ["Bruno", "Carla"].map(|name| Player::named(Role::Human, name));
        assert!(config.follow(&players, None));
        let holders: Vec<_> = config.places.iter().map(|place| place.holder).collect();
        assert_eq!(holders, [Some(config.host), None]);
    }
}
