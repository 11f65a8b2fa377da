//! Who sits where: people arriving, and seats passing from one device to another.

use std::collections::HashSet;

use super::context::require;
use super::protocol::{Holding, Whereabouts};
use super::requests::Granted;
use super::{Effect, Place, Room, Token, Update};
use crate::app::session::check_name;
use crate::app::{Problem, Text, Viewer, text};
use crate::engine::{Player, Role, Seat};

impl Room {
    /// Whether a newcomer can have a seat by giving a name.
    pub(super) fn is_open(&self) -> bool {
        self.session
            .as_ref()
            .is_none_or(|session| session.table().takes_latecomers())
    }

    /// Whether seats can be at other devices than the host's. At a real table only latecomers' can.
    pub(super) fn has_guest_seats(&self) -> bool {
        let mut people = self
            .config
            .places
            .iter()
            .filter(|place| place.player.role == Role::Human);
        let has_company = people.nth(usize::from(!self.is_open())).is_some();
        self.sole_holder().is_none() && has_company && (self.is_open() || !self.is_assisted())
    }

    /// The tokens of the devices that are connected.
    pub(super) fn present(&self) -> HashSet<Token> {
        self.clients
            .iter()
            .filter_map(|client| client.token)
            .collect()
    }

    /// What the first `count` seats are called.
    pub(super) fn names(&self, count: usize) -> Vec<Text> {
        let places = self.config.places.iter().take(count);
        let players: Vec<Player> = places.map(|place| place.player.clone()).collect();
        let names = Viewer::SPECTATOR.names(&players);
        (0..players.len())
            .map(|seat| names.name(Seat(seat)))
            .collect()
    }

    pub(super) fn join(&mut self, index: usize, name: &str, careful: bool) -> Granted {
        self.check_unseated(index)?;
        let (name, seats) = (check_name(name)?, self.config.places.len());
        let seat = self.seat_for(&name)?;
        if careful && self.session.is_some() && seat.0 < seats {
            let name = name.into();
            self.reply(index, Update::Namesake { seat, name });
            return Ok(());
        }
        self.give(seat, index)
    }

    /// Gives the device a free seat, under the name that it has. The host's device may hold any number.
    pub(super) fn claim(&mut self, index: usize, seat: Seat) -> Granted {
        let is_host = self.is_host(self.clients[index].token);
        if !is_host {
            self.check_unseated(index)?;
        }
        let place = self.config.places.get(seat.0);
        require(place.is_some_and(Place::is_free), "web-seat-taken")?;
        self.give(seat, index)
    }

    /// Takes a seat from its device, whose token then opens nothing.
    pub(super) fn release(&mut self, seat: Seat) -> Granted {
        require(self.has_guest_seats(), "web-host-assists")?;
        let place = self.config.places.get_mut(seat.0);
        let holder = place.and_then(|place| place.holder.take());
        let holder = holder.ok_or_else(|| text!("web-stale"))?;
        for index in 0..self.clients.len() {
            if self.clients[index].token != Some(holder) {
                continue;
            }
            self.cancel_job_of(index);
            self.clients[index].heard = None;
            if holder != self.config.host {
                self.clients[index].token = None;
                let lines = vec![text!("web-seat-released")];
                self.reply(index, Update::Told { lines });
            }
        }
        self.effects.push(Effect::SaveRoom);
        self.publish_now();
        Ok(())
    }

    /// Tells the host of every person's seat, first those whose device has gone.
    pub(super) fn list_seats(&mut self, index: usize) {
        let (places, present) = (&self.config.places, self.present());
        let whereabouts = |place: &Place| match place.holder {
            None => Whereabouts::Nowhere,
            Some(holder) if holder == self.config.host => Whereabouts::Host,
            Some(holder) if present.contains(&holder) => Whereabouts::Connected,
            Some(_) => Whereabouts::Away,
        };
        let named = places.iter().zip(self.names(places.len())).enumerate();
        let mut seats: Vec<Holding> = named
            .filter(|(_, (place, _))| place.player.role == Role::Human)
            .map(|(seat, (place, name))| Holding {
                seat: Seat(seat),
                name,
                device: whereabouts(place),
            })
            .collect();
        seats.sort_by_key(|holding| holding.device != Whereabouts::Away);
        self.reply(index, Update::Seats { seats });
    }

    /// Gives the free seats to the computer, and begins.
    pub(super) fn start(&mut self) -> Granted {
        require(self.session.is_none(), "web-stale")?;
        let waiting = self.config.places.clone();
        for place in self
            .config
            .places
            .iter_mut()
            .filter(|place| place.is_free())
        {
            place.player = Role::Casual.into();
        }
        self.begin_first()
            .inspect_err(|_| self.config.places = waiting)
    }

    fn check_unseated(&self, index: usize) -> Granted {
        let seats = self.seats_of(self.clients[index].token);
        require(seats.is_empty(), "web-already-seated")
    }

    /// Finds or adds the place of a person who has just come.
    fn seat_for(&mut self, name: &str) -> Result<Seat, Problem> {
        let holder = self.sole_holder();
        let (places, folded) = (&mut self.config.places, name.to_lowercase());
        let namesake = places.iter().position(|place| {
            let known = place.player.name.as_ref();
            known.is_some_and(|known| known.to_lowercase() == folded)
        });
        match (namesake, &mut self.session) {
            // The host wrote their name down before they came, or has freed their seat.
            (Some(seat), _) if places[seat].is_free() => Ok(Seat(seat)),
            (Some(_), _) => Err(Problem(text!("web-name-taken", name = name))),
            (None, Some(session)) => {
                let seat = session.welcome(name)?;
                self.effects.push(Effect::Append(session.take_lines()));
                self.config.follow(session.players(), holder);
                Ok(seat)
            }
            (None, None) => {
                let seat = places.iter().position(Place::is_free);
                let seat = seat.ok_or_else(|| text!("table-no-latecomers"))?;
                places[seat].player.name = Some(name.to_owned());
                Ok(Seat(seat))
            }
        }
    }

    /// Puts the device at `index` in a seat, and begins if that was the last.
    fn give(&mut self, seat: Seat, index: usize) -> Granted {
        let client = &mut self.clients[index];
        let token = *client.token.get_or_insert_with(|| self.entropy.token());
        client.heard = None;
        self.config.places[seat.0].holder = Some(token);
        self.effects.push(Effect::SaveRoom);
        self.reply(index, Update::Seated { token });
        self.publish_soon();
        if self.session.is_none() && !self.config.places.iter().any(Place::is_free) {
            self.begin_first()?;
        }
        Ok(())
    }
}
