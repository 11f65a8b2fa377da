//! Giving a player another name.

use super::{Reply, Session, check_name};
use crate::app::{Problem, Speaker, Viewer, old_and_new_name, text};

impl Session {
    /// `rest` is a player's name or number, and the new name. A guest can rename only themselves.
    pub(super) fn rename(&mut self, speaker: Speaker, rest: &str) -> Result<Reply, Problem> {
        let (who, name) = old_and_new_name(rest)?;
        let names = self.names(Viewer::SPECTATOR);
        let seat = names.find(who);
        let seat = seat.ok_or_else(|| text!("table-no-such-player", given = who))?;
        if !speaker.host && speaker.seat != Some(seat) {
            return Err(Problem(text!("table-rename-own")));
        }
        let (old, name) = (names.name(seat), check_name(name)?);
        if self.players()[seat.0].name.as_ref() == Some(&name) {
            return Ok(Reply::Told(vec![text!("table-name-kept", name = name)]));
        }
        if names.find(&name).is_some_and(|other| other != seat) {
            return Err(Problem(text!("table-same-name", name = name)));
        }
        self.change(|table| table.rename(seat, &name))?;
        Ok(Reply::Renamed(text!(
            "table-renamed",
            old = old,
            new = name
        )))
    }
}
