//! The evening: who plays with which cards, and what each has paid and won.

use std::collections::BTreeSet;
use std::ops::Range;

use serde::Serialize;

use super::round::{Round, Win};
use super::{Card, CardId, Cards, Error, Prize, Tombola, Who, card};
use crate::engine::{Mode, Outcome, Seat, Setup};

const MAX_NAME: usize = 40;

/// An evening of tombola.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub(super) players: Vec<Player>,
    pub(super) round: Round,
    /// While the draw is paused, the players who shouted.
    pub(super) shouts: Option<Vec<Seat>>,
    /// How many of our cards come before the next one to deal on screen, once chance has picked it.
    dealt: Option<u32>,
    pub(super) in_play: BTreeSet<CardId>,
    pub(super) last: Option<Event>,
    pub(super) real_bag: bool,
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Event {
    /// The first cards were dealt.
    Deal,
    /// A number came out.
    Number,
    /// This player arrived.
    Join(Seat),
    /// This player took more cards.
    Give(Seat),
    /// This player handed back their cards.
    Return(Seat),
    /// This player, or somebody in the room, shouted.
    Shout(Option<Seat>),
    /// The draw went on.
    Resume,
    /// The host awarded this prize to this player.
    Award(Prize, Seat),
    /// A further round began.
    Round,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Player {
    pub name: Option<String>,
    pub cards: Vec<(CardId, Card)>,
    pub shop_cards: usize,
    /// Cents, over the whole evening.
    pub paid: i64,
    /// In the rounds before this one.
    before: Winnings,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Winnings {
    pub cents: i64,
    tombolas: usize,
}

impl Player {
    pub fn card_count(&self) -> usize {
        self.cards.len() + self.shop_cards
    }
}

impl State {
    pub(super) fn new(rules: &Tombola, setup: &Setup) -> Self {
        let named = |name| Player {
            name,
            ..Player::default()
        };
        let mut state = Self {
            players: setup
                .players
                .iter()
                .map(|player| named(player.name.clone()))
                .collect(),
            round: Round::new(1, 0),
            shouts: None,
            dealt: None,
            in_play: BTreeSet::new(),
            last: None,
            real_bag: setup.mode == Mode::Assist,
        };
        // Without a card to deal, or a seed to deal by, there is nothing to ask of chance.
        if rules.cards == 0 || state.real_bag {
            state.deal_from(rules, *Tombola::SCREEN_SERIES.start());
        }
        state
    }

    pub(super) fn awaits_series(&self) -> bool {
        self.dealt.is_none()
    }

    pub(super) fn open_series(&mut self, rules: &Tombola, series: u32) -> Result<Event, Error> {
        if !self.awaits_series() || !(1..=CardId::LAST_SERIES).contains(&series) {
            return Err(Error::NotNow);
        }
        self.deal_from(rules, series);
        Ok(Event::Deal)
    }

    /// Deals to those who sat down at the start.
    fn deal_from(&mut self, rules: &Tombola, series: u32) {
        self.dealt = Some((series - 1) * CardId::SERIES_LEN);
        for seat in (0..self.players.len()).map(Seat) {
            self.hand_over(rules, seat, &Cards::Screen(rules.cards));
        }
    }

    pub(super) fn draw(&mut self, rules: &Tombola, number: u8) -> Result<Event, Error> {
        if self.awaits_series() {
            return Err(Error::NotNow);
        }
        if self.round.is_over(rules) {
            return Err(Error::RoundOver);
        }
        self.round.draw(number)?;
        self.find_winners(rules);
        Ok(Event::Number)
    }

    /// One number can settle several prizes: a barred row may have been waiting for its turn.
    fn find_winners(&mut self, rules: &Tombola) {
        while let Some(prize) = self.round.due(rules) {
            let mut wins = Vec::new();
            for (seat, player) in self.players.iter().enumerate() {
                let win = |(id, card): &(_, _)| self.round.win(rules, prize, Seat(seat), *id, card);
                wins.extend(player.cards.iter().filter_map(win));
            }
            if wins.is_empty() {
                break;
            }
            self.round.pay(rules, wins);
        }
    }

    pub(super) fn award(
        &mut self,
        rules: &Tombola,
        prize: Prize,
        who: &Who,
    ) -> Result<Event, Error> {
        let seat = self.find(who)?;
        let win = Win {
            seat,
            card: None,
            row: None,
        };
        if let Some(won) = self.round.won.iter_mut().find(|won| won.prize == prize) {
            if won.wins.iter().any(|win| win.seat == seat) {
                return Err(Error::AlreadyAwarded(prize));
            }
            won.wins.push(win);
        } else if self.round.due(rules) != Some(prize) {
            return Err(Error::PrizeNotDue(prize));
        } else if self.round.drawn.len() < prize.numbers() {
            return Err(Error::TooEarly(prize));
        } else {
            self.round.pay(rules, vec![win]);
            self.find_winners(rules);
        }
        // The draw goes on once every shout has had its answer.
        if let Some(shouts) = &mut self.shouts {
            shouts.retain(|&shouter| shouter != seat);
        }
        self.shouts.take_if(|shouts| shouts.is_empty());
        Ok(Event::Award(prize, seat))
    }

    pub(super) fn shout(&mut self, who: Option<&Who>) -> Result<Event, Error> {
        let seat = who.map(|who| self.find(who)).transpose()?;
        let is_repeated = self
            .shouts
            .as_ref()
            .is_some_and(|all| seat.is_none_or(|seat| all.contains(&seat)));
        if is_repeated {
            return Err(Error::Paused);
        }
        if self.round.drawn.is_empty() {
            return Err(Error::NotBegun);
        }
        self.shouts.get_or_insert_default().extend(seat);
        Ok(Event::Shout(seat))
    }

    pub(super) fn resume(&mut self) -> Result<Event, Error> {
        self.shouts.take().ok_or(Error::NotPaused)?;
        Ok(Event::Resume)
    }

    /// Whatever no prize took stays in the pot.
    pub(super) fn next_round(&mut self, rules: &Tombola) -> Result<Event, Error> {
        if self.round.drawn.is_empty() {
            return Err(Error::NotBegun);
        }
        let totals = self.winnings(0..self.players.len());
        self.round = Round::new(self.round.number + 1, self.round.pot);
        self.shouts = None;
        for (seat, totals) in totals.into_iter().enumerate() {
            let player = &mut self.players[seat];
            player.before = totals;
            let cards = player.card_count() as i64;
            self.charge(rules, Seat(seat), cards);
        }
        Ok(Event::Round)
    }

    pub(super) fn join(
        &mut self,
        rules: &Tombola,
        name: &str,
        cards: &Cards,
    ) -> Result<Event, Error> {
        if self.players.len() >= Tombola::MAX_PLAYERS {
            return Err(Error::RoomFull {
                most: Tombola::MAX_PLAYERS,
            });
        }
        let is_tidy = name == name.trim() && !name.contains(char::is_control);
        if !is_tidy || !(1..=MAX_NAME).contains(&name.chars().count()) {
            return Err(Error::BadName { most: MAX_NAME });
        }
        self.check_cards(0, cards)?;
        self.players.push(Player {
            name: Some(name.to_owned()),
            ..Player::default()
        });
        let seat = Seat(self.players.len() - 1);
        self.hand_over(rules, seat, cards);
        Ok(Event::Join(seat))
    }

    pub(super) fn give(
        &mut self,
        rules: &Tombola,
        who: &Who,
        cards: &Cards,
    ) -> Result<Event, Error> {
        let seat = self.find(who)?;
        self.check_cards(self.players[seat.0].card_count(), cards)?;
        self.hand_over(rules, seat, cards);
        Ok(Event::Give(seat))
    }

    fn check_cards(&self, held: usize, cards: &Cards) -> Result<(), Error> {
        if self.awaits_series() {
            return Err(Error::NotNow);
        }
        if cards.count() > Tombola::MAX_CARDS - held {
            return Err(Error::TooManyCards {
                most: Tombola::MAX_CARDS,
            });
        }
        if let Cards::Printed(ids) = cards {
            for (at, id) in ids.iter().enumerate() {
                if self.in_play.contains(id) || ids[..at].contains(id) {
                    return Err(Error::CardTaken(*id));
                }
            }
        }
        Ok(())
    }

    /// Cards taken during a round play at once. After its end they wait, unpaid, for the next.
    fn hand_over(&mut self, rules: &Tombola, seat: Seat, cards: &Cards) {
        let ids = match cards {
            Cards::Screen(count) => self.next_ids(*count),
            Cards::Printed(ids) => ids.clone(),
            Cards::Shop(count) => {
                self.players[seat.0].shop_cards += count;
                Vec::new()
            }
        };
        for of_one_series in ids.chunk_by(|a, b| a.series() == b.series()) {
            let series = card::series(of_one_series[0].series());
            let cards = of_one_series.iter().map(|&id| (id, series[id.place()]));
            self.players[seat.0].cards.extend(cards);
        }
        self.in_play.extend(ids);
        if !self.round.is_over(rules) {
            self.charge(rules, seat, cards.count() as i64);
        }
    }

    /// The next cards that nobody holds, from the start of a series: six of them hold every number.
    fn next_ids(&mut self, count: usize) -> Vec<CardId> {
        let mut dealt = self
            .dealt
            .unwrap_or_default()
            .next_multiple_of(CardId::SERIES_LEN);
        let mut ids = Vec::new();
        while ids.len() < count {
            dealt = dealt % CardId::COUNT + 1;
            ids.extend(CardId::nth(dealt).filter(|id| !self.in_play.contains(id)));
        }
        self.dealt = Some(dealt);
        ids
    }

    /// The price is paid back only if the round has not begun.
    pub(super) fn take_back(&mut self, rules: &Tombola, who: &Who) -> Result<Event, Error> {
        let seat = self.find(who)?;
        if self.round.drawn.is_empty() {
            self.charge(rules, seat, -(self.players[seat.0].card_count() as i64));
        }
        let player = &mut self.players[seat.0];
        player.shop_cards = 0;
        for (id, _) in player.cards.drain(..) {
            self.in_play.remove(&id);
        }
        Ok(Event::Return(seat))
    }

    fn charge(&mut self, rules: &Tombola, seat: Seat, cards: i64) {
        let cents = cards * i64::from(rules.price);
        self.players[seat.0].paid += cents;
        self.round.pot += cents;
    }

    pub(super) fn find(&self, who: &Who) -> Result<Seat, Error> {
        let name = match who {
            Who::Seat(seat) if seat.0 < self.players.len() => return Ok(*seat),
            Who::Seat(_) => return Err(Error::NoSuchPlayer(who.to_string())),
            Who::Name(name) => name,
        };
        let wanted = Some(name.to_lowercase());
        let is_wanted =
            |seat: &usize| self.players[*seat].name.as_deref().map(str::to_lowercase) == wanted;
        match (0..self.players.len())
            .filter(is_wanted)
            .collect::<Vec<_>>()[..]
        {
            [seat] => Ok(Seat(seat)),
            [] => Err(Error::NoSuchPlayer(name.clone())),
            _ => Err(Error::AmbiguousName(name.clone())),
        }
    }

    /// The cents won and the tombolas made over the evening by each of `seats`, in one pass over the prizes.
    pub(super) fn winnings(&self, seats: Range<usize>) -> Vec<Winnings> {
        let players = &self.players[seats.clone()];
        let mut totals: Vec<Winnings> = players.iter().map(|player| player.before).collect();
        for won in &self.round.won {
            for (win, cents) in won.split().filter(|(win, _)| seats.contains(&win.seat.0)) {
                let total = &mut totals[win.seat.0 - seats.start];
                total.cents += cents;
                // Two full cards in one round are one tombola.
                if won.prize == Prize::Tombola {
                    total.tombolas = self.players[win.seat.0].before.tombolas + 1;
                }
            }
        }
        totals
    }

    /// Whoever made the most tombolas wins, and each scores their net gain.
    pub(super) fn outcome(&self) -> Outcome {
        let totals = self.winnings(0..self.players.len());
        let tombolas: Vec<f64> = totals.iter().map(|won| won.tombolas as f64).collect();
        let gain = |(won, player): (&Winnings, &Player)| (won.cents - player.paid) as f64 / 100.0;
        let gains = totals.iter().zip(&self.players).map(gain);
        let standings = Outcome::highest_wins(&tombolas).standings;
        Outcome::new(standings.iter().map(|standing| standing.verdict).zip(gains))
    }
}
