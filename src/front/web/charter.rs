//! What a room is, apart from its game's moves: the rules asked for, and who holds which seat. It is kept on disk.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::limits;
use crate::app::session::{Launch, default_roles};
use crate::app::{Args, Flag, FlagKind, Info, Lang, Problem, Verb, files, store, text};
use crate::engine::{Mode, Player, Role};
use crate::games;

const FORMAT: u32 = 1;

/// A device's secret: 128 random bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Token(u128);

impl Token {
    pub fn new() -> Result<Token, Problem> {
        Ok(Token(u128::from_le_bytes(random_bytes()?)))
    }
}

impl From<Token> for String {
    fn from(token: Token) -> String {
        format!("{:032x}", token.0)
    }
}

impl TryFrom<String> for Token {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Token, Self::Error> {
        u128::from_str_radix(&text, 16).map(Token)
    }
}

fn random_bytes<const N: usize>() -> Result<[u8; N], Problem> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes)
        .map_err(|error| text!("web-cannot-serve", cause = error.to_string()))?;
    Ok(bytes)
}

/// The part of a room's link that lets people in: 50 random bits, short enough to type on a television.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomId([u8; 10]);

impl RoomId {
    const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

    pub fn new() -> Result<RoomId, Problem> {
        Ok(RoomId(random_bytes()?.map(|byte| {
            RoomId::ALPHABET[usize::from(byte) % RoomId::ALPHABET.len()]
        })))
    }

    fn path(self) -> PathBuf {
        folder().join(format!("{self}.json"))
    }

    pub fn is_saved(self) -> bool {
        self.path().is_file()
    }
}

impl FromStr for RoomId {
    type Err = Problem;

    fn from_str(text: &str) -> Result<RoomId, Problem> {
        let letters = <[u8; 10]>::try_from(text.to_ascii_lowercase().as_bytes()).ok();
        let letters = letters.filter(|letters| {
            letters
                .iter()
                .all(|letter| RoomId::ALPHABET.contains(letter))
        });
        letters
            .map(RoomId)
            .ok_or_else(|| Problem(text!("web-no-such-room")))
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&String::from_utf8_lossy(&self.0))
    }
}

fn folder() -> PathBuf {
    store::home().join("rooms")
}

pub fn forget_old_rooms() {
    for entry in fs::read_dir(folder()).into_iter().flatten().flatten() {
        let age = entry
            .metadata()
            .and_then(|metadata| metadata.modified())
            .ok()
            .and_then(|time| time.elapsed().ok());
        let is_room = entry
            .path()
            .file_stem()
            .is_some_and(|stem| stem.to_string_lossy().parse::<RoomId>().is_ok());
        if is_room && age.is_some_and(|age| age > limits::ROOM_LIFE) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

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

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Charter {
    format: u32,
    pub game: String,
    pub mode: Mode,
    preset: Option<String>,
    flags: BTreeMap<String, String>,
    lang: Lang,
    pub host: Token,
    pub places: Vec<Place>,
    /// Whether hints and undo are allowed between people.
    pub coaching: bool,
    /// How many games have begun here.
    pub games: u32,
    /// The record of the latest one.
    pub record: Option<PathBuf>,
}

impl Charter {
    pub fn new(order: Order, lang: Lang) -> Result<Charter, Problem> {
        let Order {
            game,
            mode,
            preset,
            flags,
            seats,
            coaching,
        } = order;
        let (game, host) = (games::find(&game)?.info().name.to_owned(), Token::new()?);
        let mut charter = Charter {
            format: FORMAT,
            game,
            mode,
            preset,
            flags,
            lang,
            host,
            places: Vec::new(),
            coaching,
            games: 0,
            record: None,
        };
        let usual = |role: Role| Place {
            player: role.into(),
            holder: (role == Role::Human).then_some(host),
        };
        let ordered = |SeatOrder { who, name }| {
            let role = match who {
                Who::Here | Who::Friend => Role::Human,
                Who::Best => Role::Best,
                Who::Casual => Role::Casual,
                Who::Random => Role::Random,
            };
            let name = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
            Place {
                player: Player { role, name },
                holder: (who == Who::Here).then_some(host),
            }
        };
        charter.places = match seats {
            Some(seats) => seats.into_iter().map(ordered).collect(),
            None => {
                let launch = charter.launch()?;
                default_roles(launch.listing.info(), &launch.args)
                    .into_iter()
                    .map(usual)
                    .collect()
            }
        };
        Ok(charter)
    }

    /// What starts a game here.
    pub fn launch(&self) -> Result<Launch, Problem> {
        let listing = games::find(&self.game)?;
        let verb = if self.mode == Mode::Assist {
            Verb::Assist
        } else {
            Verb::Play
        };
        let args = checked_args(
            listing.info(),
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
            ..Launch::new(listing, args)
        })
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

    pub fn load(id: RoomId) -> Result<Charter, Problem> {
        let bytes = files::read_bytes(&id.path()).map_err(|_| text!("web-no-such-room"))?;
        // Its age counts from now.
        let _ = File::options()
            .append(true)
            .open(id.path())
            .and_then(|file| file.set_modified(SystemTime::now()));
        let charter = serde_json::from_slice(&bytes)
            .ok()
            .filter(|charter: &Charter| charter.format == FORMAT);
        charter.ok_or_else(|| Problem(text!("web-room-damaged")))
    }

    /// Replaces the file whole, so that a crash leaves the old or the new. Only its owner can read the tokens.
    pub fn save(&self, id: RoomId) -> Result<(), Problem> {
        let (path, draft) = (id.path(), id.path().with_extension("new"));
        let mut options = File::options();
        options.write(true).create(true).truncate(true);
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let write = || {
            fs::create_dir_all(folder())?;
            options
                .open(&draft)?
                .write_all(&serde_json::to_vec(self)?)?;
            fs::rename(&draft, &path)
        };
        write().map_err(|error| Problem::writing(&path, &error))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_id_can_name_no_other_file() {
        let id = RoomId::new().unwrap();
        assert_eq!(id.to_string().to_uppercase().parse(), Ok(id));
        for text in ["", "../../room", "abcde.json", "abcdefghjkm", "abcdefghè"] {
            assert!(text.parse::<RoomId>().is_err(), "{text}");
        }
    }

    #[test]
    fn no_game_takes_a_path_from_a_browser() {
        for info in games::catalogue().map(|listing| listing.info()) {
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

    #[test]
    fn people_keep_their_devices_when_an_earlier_seat_goes() {
        let game = games::catalogue()
            .map(|listing| listing.info())
            .find(|info| info.can(Verb::Play))
            .unwrap()
            .name;
        let seats = [("friend", "Anna"), ("here", "Bruno")]
            .map(|(who, name)| serde_json::json!({"who": who, "name": name}));
        let order =
            serde_json::from_value(serde_json::json!({"game": game, "seats": seats})).unwrap();
        let mut charter = Charter::new(order, Lang::English).unwrap();
        assert!(charter.follow(&["Bruno", "Carla"].map(|name| Player::named(Role::Human, name))));
        let holders: Vec<_> = charter.places.iter().map(|place| place.holder).collect();
        assert_eq!(holders, [Some(charter.host), None]);
    }
}
