//! The evening: who plays with which cards, and what each has paid and won.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use serde::Serialize;

use super::hand::{Hand, Held};
use super::round::{Round, Win};
use super::{CardId, Cards, Error, NUMBERS, Prize, Tombola, Who, card};
use crate::engine::{Mode, Outcome, Seat, Setup};

const MAX_NAME: usize = 40;

/// An evening of tombola.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// These two are shared with the views, of which a full room takes a thousand at each move.
    pub(super) players: Arc<Vec<Player>>,
    pub(super) round: Arc<Round>,
    /// The players who have left. Their seats stay, with their accounts of earlier rounds.
    pub(super) removed: Vec<Seat>,
    /// While the draw is paused, the players who shouted.
    pub(super) shouts: Option<Vec<Seat>>,
    /// How many of our cards come before the next one to deal on screen, once chance has picked it.
    dealt: Option<u32>,
    pub(super) in_play: BTreeSet<CardId>,
    pub(super) last: Option<Event>,
    pub(super) real_bag: bool,
    /// Kept while nothing more is planned, since every player's scene asks for it.
    pub(super) outcome: Option<Outcome>,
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
    /// This player's cards stopped waiting.
    Admit(Seat),
    /// A purchase of this player's was taken back.
    Refund(Seat),
    /// This player left.
    Remove(Seat),
    /// The host took a share of this prize from this player.
    Revoke(Prize, Seat),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Player {
    /// What the record's moves call them. Readers get the table's name for the seat.
    pub name: Option<String>,
    pub hand: Hand,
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

impl State {
    pub(super) fn new(rules: &Tombola, setup: &Setup) -> Self {
        let named = |name| Player {
            name,
            ..Player::default()
        };
        let players = setup.players.iter();
        let mut state = Self {
            players: Arc::new(players.map(|player| named(player.name.clone())).collect()),
            round: Arc::new(Round::new(1, 0)),
            removed: Vec::new(),
            shouts: None,
            dealt: None,
            in_play: BTreeSet::new(),
            last: None,
            real_bag: setup.mode == Mode::Assist,
            outcome: None,
        };
        // Without a card to deal, or a seed to deal by, there is nothing to ask of chance.
        if rules.cards == 0 || state.real_bag {
            state.deal_from(rules, *Tombola::SCREEN_SERIES.start());
        }
        state
    }

    fn player(&mut self, seat: Seat) -> &mut Player {
        &mut Arc::make_mut(&mut self.players)[seat.0]
    }

    fn round(&mut self) -> &mut Round {
        Arc::make_mut(&mut self.round)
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

    /// Deals to those who sat down at the start, unless they brought their cards.
    fn deal_from(&mut self, rules: &Tombola, series: u32) {
        self.dealt = Some((series - 1) * CardId::SERIES_LEN);
        for seat in (0..self.players.len()).map(Seat) {
            if self.players[seat.0].hand.count() == 0 && !self.removed.contains(&seat) {
                self.hand_over(rules, seat, &Cards::Screen(rules.cards), false);
            }
        }
    }

    pub(super) fn draw(&mut self, rules: &Tombola, number: u8) -> Result<Event, Error> {
        if self.awaits_series() {
            return Err(Error::NotNow);
        }
        if self.round.is_over(rules) {
            return Err(Error::RoundOver);
        }
        self.round().draw(number)?;
        self.find_winners(rules);
        Ok(Event::Number)
    }

    /// One number can settle several prizes: a barred row may have been waiting for its turn.
    fn find_winners(&mut self, rules: &Tombola) {
        // Records exist in which a card taken after the ninetieth number wins what is left.
        let is_bag_empty = self.round.drawn.len() == usize::from(NUMBERS);
        while let Some(prize) = self.round.due(rules) {
            let cards = self.players.iter().enumerate().flat_map(|(seat, player)| {
                let playing = player.hand.0.iter();
                let playing = playing.filter(|held| !held.waits || (is_bag_empty && !held.is_late));
                playing.filter_map(move |held| Some((Seat(seat), held.card.as_ref()?)))
            });
            let wins = self.round.winners(rules, prize, cards);
            if wins.is_empty() {
                break;
            }
            self.round().pay(rules, wins);
        }
    }

    pub(super) fn award(
        &mut self,
        rules: &Tombola,
        prize: Prize,
        who: &Who,
    ) -> Result<Event, Error> {
        let seat = self.find_present(who)?;
        let win = Win {
            seat,
            card: None,
            row: None,
        };
        if let Some(at) = self.round.won.iter().position(|won| won.prize == prize) {
            // A share for each card; and the host may not have written a player's cards down.
            if self.round.shares(prize, seat) >= self.players[seat.0].hand.playing().max(1) {
                return Err(Error::AlreadyAwarded(prize));
            }
            self.round().won[at].wins.push(win);
        } else if self.round.due(rules) != Some(prize) {
            return Err(Error::PrizeNotDue(prize));
        } else if self.round.drawn.len() < prize.numbers() {
            return Err(Error::TooEarly(prize));
        } else {
            self.round().pay(rules, vec![win]);
            self.find_winners(rules);
        }
        self.answer_shout(seat);
        Ok(Event::Award(prize, seat))
    }

    pub(super) fn revoke(&mut self, prize: Prize, who: &Who) -> Result<Event, Error> {
        let seat = self.find(who)?;
        self.round().revoke(prize, seat)?;
        Ok(Event::Revoke(prize, seat))
    }

    /// The draw goes on once every shout has had its answer.
    fn answer_shout(&mut self, seat: Seat) {
        if let Some(shouts) = &mut self.shouts {
            shouts.retain(|&shouter| shouter != seat);
        }
        self.shouts.take_if(|shouts| shouts.is_empty());
    }

    pub(super) fn shout(&mut self, who: Option<&Who>) -> Result<Event, Error> {
        let seat = who.map(|who| self.find_present(who)).transpose()?;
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
        self.round = Arc::new(Round::new(self.round.number + 1, self.round.pot));
        self.shouts = None;
        for (seat, totals) in totals.into_iter().enumerate() {
            let player = self.player(Seat(seat));
            player.before = totals;
            player.hand.let_in();
            let cards = player.hand.count() as i64;
            self.charge(rules, Seat(seat), cards);
        }
        Ok(Event::Round)
    }

    pub(super) fn join(
        &mut self,
        rules: &Tombola,
        name: &str,
        cards: &Cards,
        waits_if_late: bool,
    ) -> Result<Event, Error> {
        if self.awaits_series() {
            return Err(Error::NotNow);
        }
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
        Arc::make_mut(&mut self.players).push(Player {
            name: Some(name.to_owned()),
            ..Player::default()
        });
        let seat = Seat(self.players.len() - 1);
        let is_late = waits_if_late && !self.round.drawn.is_empty();
        self.hand_over(rules, seat, cards, is_late);
        Ok(Event::Join(seat))
    }

    pub(super) fn give(
        &mut self,
        rules: &Tombola,
        who: &Who,
        cards: &Cards,
    ) -> Result<Event, Error> {
        let seat = self.find(who)?;
        self.check_cards(self.players[seat.0].hand.count(), cards)?;
        self.removed.retain(|&removed| removed != seat);
        self.hand_over(rules, seat, cards, false);
        Ok(Event::Give(seat))
    }

    fn check_cards(&self, held: usize, cards: &Cards) -> Result<(), Error> {
        if self.awaits_series() && matches!(cards, Cards::Screen(_)) {
            return Err(Error::NotNow);
        }
        if cards.count() > Tombola::MAX_CARDS - held {
            return Err(Error::TooManyCards {
                most: Tombola::MAX_CARDS,
            });
        }
        let ids = cards.ids();
        for (at, id) in ids.iter().enumerate() {
            if self.in_play.contains(id) || ids[..at].contains(id) {
                return Err(Error::CardTaken(*id));
            }
        }
        Ok(())
    }

    /// Cards taken during a round play at once, unless they are late. After its end they wait for the next.
    fn hand_over(&mut self, rules: &Tombola, seat: Seat, cards: &Cards, is_late: bool) {
        let ids = match cards {
            Cards::Screen(count) => self.next_ids(*count),
            _ => cards.ids(),
        };
        let mut taken = vec![None; cards.count() - ids.len()];
        for of_one_series in ids.chunk_by(|a, b| a.series() == b.series()) {
            let series = card::series(of_one_series[0].series());
            taken.extend(
                of_one_series
                    .iter()
                    .map(|&id| Some((id, series[id.place()]))),
            );
        }
        let waits = is_late || self.round.is_over(rules);
        let held = taken.into_iter().map(|card| Held {
            card,
            waits,
            is_late,
        });
        self.player(seat).hand.0.extend(held);
        self.in_play.extend(ids);
        if !waits {
            self.charge(rules, seat, cards.count() as i64);
        }
    }

    pub(super) fn admit(&mut self, rules: &Tombola, who: &Who) -> Result<Event, Error> {
        let seat = self.find(who)?;
        let waiting = self.players[seat.0].hand.waiting();
        if self.round.is_over(rules) {
            return Err(Error::RoundOver);
        }
        if waiting == 0 {
            return Err(Error::NotWaiting);
        }
        self.player(seat).hand.let_in();
        self.charge(rules, seat, waiting as i64);
        Ok(Event::Admit(seat))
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
            self.charge(rules, seat, -(self.players[seat.0].hand.playing() as i64));
        }
        self.leave_with(seat, Hand::default());
        Ok(Event::Return(seat))
    }

    pub(super) fn refund(
        &mut self,
        rules: &Tombola,
        who: &Who,
        cards: &Cards,
    ) -> Result<Event, Error> {
        let seat = self.find(who)?;
        let left = self.players[seat.0].hand.without(cards)?;
        if left.playing() < self.players[seat.0].hand.playing() {
            self.check_no_win_is_lost(seat, &left)?;
        }
        self.undo_purchase(rules, seat, left);
        Ok(Event::Refund(seat))
    }

    pub(super) fn remove(&mut self, rules: &Tombola, who: &Who) -> Result<Event, Error> {
        let seat = self.find_present(who)?;
        self.check_no_win_is_lost(seat, &Hand::default())?;
        self.undo_purchase(rules, seat, Hand::default());
        self.removed.push(seat);
        if self.shouts.iter().flatten().any(|&shouter| shouter == seat) {
            self.answer_shout(seat);
        }
        Ok(Event::Remove(seat))
    }

    /// Nobody keeps a prize and gets back the price of the card that won it.
    fn check_no_win_is_lost(&self, seat: Seat, left: &Hand) -> Result<(), Error> {
        for won in &self.round.won {
            let own = won.wins.iter().filter(|win| win.seat == seat);
            let mut cards = own.clone().filter_map(|win| win.card);
            if own.count() > left.playing() || cards.any(|id| left.ids().all(|kept| kept != id)) {
                return Err(Error::HasWon(won.prize));
            }
        }
        Ok(())
    }

    fn undo_purchase(&mut self, rules: &Tombola, seat: Seat, left: Hand) {
        let cards = self.players[seat.0].hand.playing() - left.playing();
        let cents = cards as i64 * i64::from(rules.price);
        self.player(seat).paid -= cents;
        self.round().pay_back(rules, cents);
        self.leave_with(seat, left);
    }

    fn leave_with(&mut self, seat: Seat, left: Hand) {
        for id in self.players[seat.0].hand.ids() {
            self.in_play.remove(&id);
        }
        self.in_play.extend(left.ids());
        self.player(seat).hand = left;
    }

    fn charge(&mut self, rules: &Tombola, seat: Seat, cards: i64) {
        let cents = cards * i64::from(rules.price);
        self.player(seat).paid += cents;
        self.round().pot += cents;
    }

    fn find(&self, who: &Who) -> Result<Seat, Error> {
        who.among(self.players.iter().map(|player| player.name.as_deref()))
    }

    fn find_present(&self, who: &Who) -> Result<Seat, Error> {
        let seat = self.find(who)?;
        let is_present = !self.removed.contains(&seat);
        is_present.then_some(seat).ok_or(Error::Removed)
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

    /// Completes a move.
    pub(super) fn note(&mut self, rules: &Tombola, event: Event) {
        let is_over = self.round.is_over(rules) && self.round.number >= rules.rounds;
        self.outcome = is_over.then(|| self.standings());
        self.last = Some(event);
    }

    /// Whoever made the most tombolas wins, and each scores their net gain.
    fn standings(&self) -> Outcome {
        let totals = self.winnings(0..self.players.len());
        let tombolas: Vec<f64> = totals.iter().map(|won| won.tombolas as f64).collect();
        let gain = |(won, player): (&Winnings, &Player)| (won.cents - player.paid) as f64 / 100.0;
        let gains = totals.iter().zip(self.players.iter()).map(gain);
        let standings = Outcome::highest_wins(&tombolas).standings;
        Outcome::new(standings.iter().map(|standing| standing.verdict).zip(gains))
    }
}
