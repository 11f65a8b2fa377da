//! What a browser may ask for when it opens a room.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::charter::{Charter, Place};
use super::keys::Token;
use crate::app::session::{check_name, default_roles};
use crate::app::{Args, Flag, FlagKind, Info, Lang, Problem, Verb, text};
use crate::engine::{Mode, Player, Role};
use crate::games;

/// A request for a new room.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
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
#[serde(deny_unknown_fields)]
struct SeatOrder {
    who: Who,
    #[serde(default)]
    name: String,
}

/// Who may be given a seat from a browser. A bot is a command, and so is not among them.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Who {
    Here,
    Friend,
    Best,
    Casual,
    Random,
}

impl Order {
    /// The charter of the room, with a new token for its host.
    pub fn into_charter(self, lang: Lang) -> Result<Charter, Problem> {
        let host = Token::new()?;
        let mut charter = Charter {
            game: games::find(&self.game)?.info().name.to_owned(),
            mode: self.mode,
            preset: self.preset,
            flags: self.flags,
            lang,
            host,
            places: Vec::new(),
            coaching: self.coaching,
            games: 0,
            record: None,
        };
        charter.places = match self.seats {
            Some(seats) => seats
                .into_iter()
                .map(|seat| seat.into_place(self.mode, host))
                .collect::<Result<_, _>>()?,
            None => {
                let launch = charter.launch()?;
                let usual = |role: Role| Place {
                    player: role.into(),
                    holder: (role == Role::Human).then_some(host),
                };
                let roles = default_roles(launch.entry.info(), &launch.args);
                roles.into_iter().map(usual).collect()
            }
        };
        Ok(charter)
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

/// Whether a browser may give this flag: it names no file, and fixes no outcome.
pub fn is_offered(flag: &Flag) -> bool {
    !flag.is_path() && !matches!(flag.kind, FlagKind::Outcome { .. })
}

/// The only way from a request's flags to a game.
pub fn checked_args(
    info: &Info,
    verb: Verb,
    lang: Lang,
    preset: Option<&str>,
    flags: &BTreeMap<String, String>,
) -> Result<Args, Problem> {
    if !info.can(verb) {
        return Err(Problem(text!("common-unsupported", game = info.name)));
    }
    if let Some(flag) = info
        .flags
        .iter()
        .find(|flag| !is_offered(flag) && flags.contains_key(flag.name))
    {
        return Err(Problem(text!("web-flag-not-offered", flag = flag.name)));
    }
    Args::new(
        info,
        verb,
        lang,
        preset,
        flags.clone().into_iter().collect(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_game_takes_a_path_from_a_browser() {
        for info in games::catalogue().map(|entry| entry.info()) {
            for flag in info.flags.iter().filter(|flag| flag.is_path()) {
                let flags = BTreeMap::from([(flag.name.to_owned(), "words.txt".to_owned())]);
                for &verb in flag.verbs.iter().filter(|&&verb| info.can(verb)) {
                    let refusal =
                        checked_args(info, verb, Lang::English, None, &flags).unwrap_err();
                    assert_eq!(refusal.0, text!("web-flag-not-offered", flag = flag.name));
                }
            }
        }
    }
}
