//! Tombola in the catalogue: its flags, and its parts for the front ends.

mod commands;
mod news;
mod print;
mod scene;
mod solve;
mod tools;

use super::{CardId, Cards, Move, Prize, Tombola, View};
use crate::app::scene::{Ending, Scene, Tone};
use crate::app::{
    Args, CommandResult, Family, Flag, GameUi, Info, Lang, NoSolver, PlayerNames, Preset, Problem,
    Report, Speaker, Text, Verb, text,
};
use crate::engine::{Better, Budget, Game, Role};
use crate::games::dice::Cents;

/// The commands that take house rules.
const RULED: &[Verb] = &[Verb::Play, Verb::Assist, Verb::Solve, Verb::Simulate];
const SHARES: &str = "5,10,15,20,50,15";

impl GameUi for Tombola {
    const INFO: Info = Info {
        presets: &[
            Preset {
                name: "board",
                values: &[
                    ("cards", "0"),
                    ("price", "1"),
                    ("shares", SHARES),
                    ("rounds", "1"),
                ],
                seats: &[],
            },
            Preset {
                name: "cards",
                values: &[
                    ("cards", "1"),
                    ("price", "1"),
                    ("shares", SHARES),
                    ("rounds", "1"),
                ],
                seats: &[Role::Human, Role::Casual],
            },
        ],
        flags: &[
            Flag::number("cards", 0..=Tombola::MAX_CARDS as u64).only(RULED),
            Flag::text("price", "AMOUNT").only(RULED),
            Flag::text("shares", "N,N,N,N,N").only(RULED),
            Flag::number("rounds", 1..=Tombola::MAX_ROUNDS as u64).only(RULED),
            Flag::switch("tombolino").only(RULED),
            Flag::switch("bar-row").only(RULED),
            Flag::number("cards", 1..=print::MAX_CARDS).only(&[Verb::Print]),
            Flag::number("first", 1..=CardId::COUNT as u64).only(&[Verb::Print]),
        ],
        verbs: &[
            Verb::Play,
            Verb::Assist,
            Verb::Solve,
            Verb::Simulate,
            Verb::Print,
        ],
        decisions: false,
        score: Some(Better::Higher),
        assist_seats: 0,
        commands: &[
            ("check", "verifica"),
            ("join", "entra"),
            ("give", "dai"),
            ("return", "ritira"),
            ("shout", "grida"),
            ("award", "premia"),
            ("resume", "riprendi"),
            ("round", "giro"),
            ("totals", "conti"),
        ],
        ..Info::new(Tombola::NAME, Family::Luck)
    };

    type Solver = NoSolver;

    fn from_args(args: &Args, _: &mut Vec<Text>) -> Result<Self, Problem> {
        if args.verb == Verb::Print {
            return Ok(Self::board());
        }
        let (price, shares) = (
            args.value::<String>("price")?,
            args.value::<String>("shares")?,
        );
        let most = money(Self::MAX_PRICE.into());
        Ok(Self {
            cards: args.value("cards")?,
            price: cents(&price)
                .filter(|&cents| cents <= Self::MAX_PRICE)
                .ok_or_else(|| text!("tombola-bad-price", given = &price, most = most))?,
            shares: parse_shares(&shares)
                .ok_or_else(|| text!("tombola-bad-shares", given = &shares))?,
            tombolino: args.switch("tombolino"),
            bar_row: args.switch("bar-row"),
            rounds: args.value("rounds")?,
        })
    }

    fn solver(&self) -> NoSolver {
        NoSolver
    }

    fn news(&self, view: &View, names: &PlayerNames) -> Vec<Text> {
        news::news(self, view, names)
    }

    fn ending(&self, view: &View, _: &PlayerNames, usual: Ending) -> Ending {
        let own = view
            .accounts
            .iter()
            .find(|account| Some(account.seat) == view.seat && self.price > 0);
        let ending = match usual.tone {
            _ if view.player_count == 0 => Ending::new(text!("tombola-bag-empty"), Tone::Neutral),
            Tone::Loss if own.is_some_and(|own| own.won > own.paid) => Ending {
                tone: Tone::Profit,
                ..usual
            },
            _ => usual,
        };
        ending.detail(own.map(|own| {
            text!(
                "tombola-own-totals",
                paid = money(own.paid),
                won = money(own.won)
            )
        }))
    }

    fn scene(&self, view: &View, names: &PlayerNames) -> Scene {
        scene::scene(self, view, names)
    }

    fn command(
        &self,
        view: &View,
        names: &PlayerNames,
        speaker: Speaker,
        name: &str,
        rest: &str,
    ) -> Result<CommandResult<Move>, Problem> {
        commands::run(self, view, names, speaker, name, rest)
    }

    fn welcome(&self, name: &str) -> Option<Move> {
        Some(Move::Join(name.to_owned(), Cards::Screen(self.cards)))
    }

    fn solve(&self, _: &Args, _: &Budget) -> Result<Report, Problem> {
        Ok(solve::report())
    }

    fn print(&self, args: &Args) -> Result<Vec<u8>, Problem> {
        print::cards(args)
    }
}

/// Reads `2`, `0,5` or `1.50`.
fn cents(amount: &str) -> Option<u32> {
    let Cents(cents) = amount.trim().parse().ok()?;
    cents.try_into().ok()
}

/// Reads five shares, or six with the tombolino's.
fn parse_shares(text: &str) -> Option<[u32; 6]> {
    let mut shares: Vec<u32> = super::notation::items(text)
        .map(|share| share.parse().ok())
        .collect::<Option<_>>()?;
    // Without a share of its own, the tombolino pays as the quaterna does.
    if shares.len() == 5 {
        shares.push(shares[Prize::Quaterna as usize]);
    }
    shares.try_into().ok()
}

fn money(cents: i64) -> Text {
    Text::decimal(cents as f64 / 100.0, 2)
}

/// A prize's name, to begin a sentence or a row.
fn title(prize: Prize) -> Text {
    let (first, rest) = prize.name().split_at(1);
    Text::plain(first.to_uppercase() + rest)
}

/// A number's traditional name, in the reader's language.
fn smorfia(number: u8) -> Text {
    Text::key(format!("tombola-smorfia-{number}"))
}

/// The same in Italian, and then translated for other readers.
fn smorfia_in_full(number: u8) -> Text {
    text!(
        "tombola-smorfia",
        italian = smorfia(number).render(Lang::Italian),
        own = smorfia(number)
    )
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::{Seat, Setup, Table};

    #[test]
    fn the_presets_are_the_librarys_rules() {
        for (preset, rules) in [("board", Tombola::board()), ("cards", Tombola::cards())] {
            let args = Args::new(
                &Tombola::INFO,
                Verb::Play,
                Lang::English,
                Some(preset),
                Vec::new(),
            );
            assert_eq!(
                Tombola::from_args(&args.unwrap(), &mut Vec::new()),
                Ok(rules)
            );
        }
    }

    #[test]
    fn a_players_scene_is_no_larger_in_a_full_room() {
        let size = |players| {
            let mut table =
                Table::new(Tombola::cards(), Setup::play(vec![Role::Human; players]), 1).unwrap();
            table.advance().unwrap();
            let names = PlayerNames {
                players: table.players(),
                you: Some(Seat(1)),
            };
            Lang::English
                .to_json(&table.game().scene(&table.view(names.you), &names))
                .len()
        };
        assert!(size(1000) < size(3));
    }

    #[test]
    fn prices_are_whole_cents() {
        assert_eq!(
            ["2", "0,5", "1.50", "0"].map(cents),
            [200, 50, 150, 0].map(Some)
        );
        assert_eq!(
            ["", ".", "+", "-1", "1.505", "1,5,0", "due", "1e9"].map(cents),
            [None; 8]
        );
    }

    #[test]
    fn every_number_has_a_name_of_its_own() {
        for lang in Lang::ALL {
            assert_eq!(
                (1..=90)
                    .map(|number| smorfia(number).render(lang))
                    .collect::<HashSet<_>>()
                    .len(),
                90
            );
        }
        assert_eq!(smorfia_in_full(90).render(Lang::Italian), "la paura");
        assert_eq!(
            smorfia_in_full(25).render(Lang::English),
            "Natale (Christmas)"
        );
    }
}
