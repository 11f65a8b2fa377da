//! One round: the numbers that are out, the prizes won, and the pot.

use super::{Card, CardId, Error, NUMBERS, Prize, Tombola};
use crate::engine::Seat;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Round {
    /// From 1.
    pub number: usize,
    pub drawn: Vec<u8>,
    /// A bit for each number in `drawn`.
    out: u128,
    /// The cents that no prize has taken yet.
    pub pot: i64,
    /// The prizes won so far, in order.
    pub won: Vec<Won>,
    /// The shares that the host took back.
    revoked: Vec<(Prize, Win)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Won {
    pub prize: Prize,
    /// How many numbers were out.
    pub draw: usize,
    pub cents: i64,
    pub wins: Vec<Win>,
}

/// One share of a prize.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Win {
    pub seat: Seat,
    /// `None` for a prize awarded by hand.
    pub card: Option<CardId>,
    /// `None` for a whole card, too.
    pub row: Option<usize>,
}

impl Won {
    /// Each share with its cents. The odd cents go to the first, so that none is lost.
    pub fn split(&self) -> impl Iterator<Item = (&Win, i64)> {
        let ways = self.wins.len() as i64;
        let part = move |place| self.cents / ways + i64::from(place < self.cents % ways);
        self.wins.iter().zip((0..ways).map(part))
    }
}

impl Round {
    pub fn new(number: usize, pot: i64) -> Self {
        Self {
            number,
            drawn: Vec::new(),
            out: 0,
            pot,
            won: Vec::new(),
            revoked: Vec::new(),
        }
    }

    pub fn is_out(&self, number: u8) -> bool {
        self.out >> number & 1 == 1
    }

    pub fn is_over(&self, rules: &Tombola) -> bool {
        self.due(rules).is_none() || self.drawn.len() == usize::from(NUMBERS)
    }

    /// The prize that is being played for.
    pub fn due(&self, rules: &Tombola) -> Option<Prize> {
        self.open(rules).next()
    }

    fn open(&self, rules: &Tombola) -> impl Iterator<Item = Prize> + Clone {
        let prizes = rules.prizes().iter().copied();
        prizes.filter(|&prize| self.won(prize).is_none())
    }

    pub fn won(&self, prize: Prize) -> Option<&Won> {
        self.won.iter().find(|won| won.prize == prize)
    }

    /// How many shares of `prize` the player has.
    pub fn shares(&self, prize: Prize, seat: Seat) -> usize {
        let wins = self.won(prize).into_iter().flat_map(|won| &won.wins);
        wins.filter(|win| win.seat == seat).count()
    }

    /// The prizes still to be won, with what each would pay from the pot as it stands.
    pub fn on_offer(&self, rules: &Tombola) -> Vec<(Prize, i64)> {
        divide(rules, self.pot, self.open(rules))
    }

    pub fn draw(&mut self, number: u8) -> Result<(), Error> {
        if !(1..=NUMBERS).contains(&number) {
            return Err(Error::NotANumber(number.to_string()));
        }
        if self.is_out(number) {
            return Err(Error::AlreadyOut(number));
        }
        self.drawn.push(number);
        self.out |= 1 << number;
        Ok(())
    }

    /// Takes the prize that is due out of the pot, for these winners.
    pub fn pay(&mut self, rules: &Tombola, wins: Vec<Win>) {
        if let Some(&(prize, cents)) = self.on_offer(rules).first() {
            self.pot -= cents;
            self.won.push(Won {
                prize,
                draw: self.drawn.len(),
                cents,
                wins,
            });
            self.won.sort_by_key(|won| won.prize);
        }
    }

    /// Takes back the player's latest share. A prize that nobody else shares is played for again.
    pub fn revoke(&mut self, prize: Prize, seat: Seat) -> Result<(), Error> {
        let not_awarded = Error::NotAwarded(prize);
        let at = self.won.iter().position(|won| won.prize == prize);
        let at = at.ok_or(not_awarded.clone())?;
        let wins = &mut self.won[at].wins;
        let share = wins.iter().rposition(|win| win.seat == seat);
        self.revoked
            .push((prize, wins.remove(share.ok_or(not_awarded)?)));
        if wins.is_empty() {
            self.pot += self.won.remove(at).cents;
        }
        Ok(())
    }

    /// Takes `cents` out of the round's takings, so that the prizes already won shrink with the others.
    pub fn pay_back(&mut self, rules: &Tombola, cents: i64) {
        if cents == 0 {
            return;
        }
        self.pot += self.won.iter().map(|won| won.cents).sum::<i64>() - cents;
        for (prize, cents) in divide(rules, self.pot, rules.prizes().iter().copied()) {
            if let Some(won) = self.won.iter_mut().find(|won| won.prize == prize) {
                won.cents = cents;
                self.pot -= cents;
            }
        }
    }

    /// Whether a card's row, or with `None` the whole card, must sit this prize out.
    pub fn is_barred(&self, rules: &Tombola, prize: Prize, id: CardId, row: Option<usize>) -> bool {
        let has_won = |other: Prize| {
            let mut wins = self.won(other).into_iter().flat_map(|won| &won.wins);
            wins.any(|win| win.card == Some(id) && win.row == row)
        };
        match prize {
            Prize::Ambo => false,
            Prize::Tombola => has_won(Prize::Tombolino),
            Prize::Tombolino => has_won(Prize::Tombola),
            _ => rules.bar_row && has_won(Prize::ALL[prize as usize - 1]),
        }
    }

    /// The draw, from 1, at which `count` of these numbers were out.
    pub fn completion(&self, numbers: &[u8], count: usize) -> Option<usize> {
        let mut draws = (1..).zip(&self.drawn).filter(|(_, n)| numbers.contains(n));
        draws.nth(count.checked_sub(1)?).map(|(draw, _)| draw)
    }

    /// Those of `cards` that win `prize`. One that the host took back goes to whichever card had it first.
    pub fn winners<'a>(
        &self,
        rules: &Tombola,
        prize: Prize,
        cards: impl Iterator<Item = (Seat, &'a (CardId, Card))>,
    ) -> Vec<Win> {
        let revoked = || self.revoked.iter().filter(|(known, _)| *known == prize);
        let is_reopened = revoked().next().is_some();
        let mut wins = Vec::new();
        for (seat, &(id, card)) in cards {
            let marks = card.marks(|number| self.is_out(number));
            let count = |row: Option<usize>| row.map_or(marks.iter().sum(), |row| marks[row]);
            let since = |row| {
                let completion = || self.completion(&card.part(row), prize.numbers());
                is_reopened.then(completion)
            };
            let best = prize
                .parts()
                .iter()
                .filter(|&&row| count(row) >= prize.numbers())
                .filter(|&&row| !self.is_barred(rules, prize, id, row))
                .map(|&row| (since(row), row))
                .min()
                .filter(|_| revoked().all(|(_, win)| win.card != Some(id)));
            let card = Some(id);
            wins.extend(best.map(|(since, row)| (since, Win { seat, card, row })));
        }
        let first = wins.iter().map(|&(since, _)| since).min();
        let earliest = wins.into_iter().filter(|&(since, _)| Some(since) == first);
        earliest.map(|(_, win)| win).collect()
    }
}

/// What each of `prizes` takes of `pot`. The last with a share takes the odd cents.
fn divide(
    rules: &Tombola,
    mut pot: i64,
    prizes: impl Iterator<Item = Prize> + Clone,
) -> Vec<(Prize, i64)> {
    let mut shares: i64 = prizes.clone().map(|prize| rules.share(prize)).sum();
    let offer = |prize| {
        let cents = (pot * rules.share(prize)).checked_div(shares).unwrap_or(0);
        pot -= cents;
        shares -= rules.share(prize);
        (prize, cents)
    };
    prizes.map(offer).collect()
}
