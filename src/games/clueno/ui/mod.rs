//! Clueno in the catalogue.

#[cfg(feature = "app")]
mod generate;
mod news;
mod scene;
#[cfg(feature = "app")]
mod solve;

use super::call::{Code, DECK, PLAYERS, SUSPECTS, number};
use super::notation::Action;
use super::view::{Accusation, Event, Phase};
use super::{Clueno, Detective, Error, Move, View, exam, prolog, solver};
use crate::app::coach::Grade;
use crate::app::scene::{Ending, Scene, Tone};
use crate::app::{
    Args, CommandResult, Family, Flag, FlagKind, GameUi, Info, PlayerNames, Preset, Problem,
    Report, Speaker, Text, Verb, text,
};
use crate::engine::{Advice, Budget, Chance, Game, Role};
use crate::games::common::deduction::report::Labels;
use crate::games::common::deduction::{Card, Cards, Owner};

const GENERATE: &[Verb] = &[Verb::Generate];
const MAX_EXAMS: u64 = 10_000;

impl GameUi for Clueno {
    const INFO: Info = Info {
        presets: &[Preset {
            name: "classic",
            values: &[],
            seats: &[Role::Human, Role::Casual, Role::Casual, Role::Casual],
        }],
        flags: &[
            Flag::text("hands", "3,3,2,2").only(&[
                Verb::Play,
                Verb::Assist,
                Verb::Solve,
                Verb::Simulate,
                Verb::Mark,
            ]),
            Flag::new("file", FlagKind::Operand).only(&[Verb::Solve]),
            Flag::switch("explain").only(&[Verb::Solve]),
            Flag::number("count", 1..=MAX_EXAMS).only(GENERATE),
            Flag::choice("unique", &["deal", "envelope"]).only(GENERATE),
            Flag::number("calls", 1..=exam::MOST_CALLS as u64).only(GENERATE),
            Flag::switch("needs-hand-sizes").only(GENERATE),
            Flag::number("seed", 0..=u64::MAX).only(GENERATE),
            Flag::new("output", FlagKind::File).only(GENERATE),
        ],
        verbs: &[
            Verb::Play,
            Verb::Assist,
            Verb::Solve,
            Verb::Simulate,
            Verb::Generate,
            Verb::Mark,
        ],
        hidden_views: true,
        commands: &[("save", "salva")],
        ..Info::new(Self::NAME, Family::Deduction)
    };

    /// Losses as a multiple of the envelopes that the best move leaves. Passing up a certain
    /// accusation is a mistake, and a blind one a blunder.
    const GRADES: [f64; 3] = [0.15, 0.5, 1.5];

    type Solver = Detective;

    fn from_args(args: &Args, _: &mut Vec<Text>) -> Result<Self, Problem> {
        let Some(hands) = args.text("hands").filter(|hands| !hands.trim().is_empty()) else {
            return Ok(Self::default());
        };
        let sizes: Option<Vec<usize>> = hands
            .split(',')
            .map(|size| size.trim().parse().ok())
            .collect();
        let sizes = sizes
            .and_then(|sizes| sizes.try_into().ok())
            .ok_or(Error::HandSizes)?;
        Ok(Self::with_hands(sizes)?)
    }

    fn solver(&self) -> Detective {
        Detective
    }

    #[cfg(feature = "app")]
    fn tasks(&self) -> Result<crate::app::task::Tasks, Problem> {
        Ok(super::tasks::all(self))
    }

    fn news(&self, view: &View, names: &PlayerNames) -> Vec<Text> {
        news::news(Narrator { view, names })
    }

    fn ending(&self, view: &View, names: &PlayerNames, usual: Ending) -> Ending {
        let accusation = view.events.iter().rev().find_map(|event| match event {
            Event::Accusation(accusation) if accusation.right => Some(accusation),
            _ => None,
        });
        let Some(accusation) = accusation else {
            return usual;
        };
        let envelope = text!(
            "deduction-in-envelope",
            cards = card_names(accusation.pair.cards())
        );
        let winner = text!(
            "table-wins",
            name = Narrator { view, names }.name(accusation.player),
            you = false
        );
        // At a real table the winner may have no seat here.
        let ending = match usual.tone {
            Tone::Draw => Ending::new(winner, Tone::Neutral),
            Tone::Loss => Ending::new(winner, Tone::Loss),
            _ => usual,
        };
        ending.detail(envelope)
    }

    fn scene(&self, view: &View, names: &PlayerNames) -> Scene {
        scene::scene(Narrator { view, names })
    }

    fn casual(&self, _: &Detective, view: &View, chance: &mut Chance) -> Option<Move> {
        solver::casual(view, chance)
    }

    fn say(&self, mv: &Move) -> Text {
        let code = |card| {
            text!(
                "clueno-code",
                suspect = SUSPECTS.contains(card),
                number = number(card)
            )
        };
        match mv.0 {
            Action::Call(pair) => text!("clueno-say-call", pair = Text::plain(pair))
                .or_tapped(text!("clueno-tap-call", cards = card_names(pair.cards()))),
            Action::Accuse(pair) => text!("clueno-say-accuse", pair = Text::plain(pair))
                .or_tapped(text!("clueno-tap-accuse", cards = card_names(pair.cards()))),
            Action::Show(card) => text!("clueno-say-show", card = code(card))
                .or_tapped(text!("clueno-tap-show", card = card_name(card))),
            Action::Note(Event::Hand { player, cards }) => {
                text!(
                    "clueno-say-hand",
                    player = player,
                    cards = Text::join(cards.iter().map(code), " ")
                )
            }
            Action::Note(Event::Call {
                call,
                shown: Some(Code(card)),
            }) => {
                let heard = Move(Action::Note(Event::Call { call, shown: None }));
                Text::plain(heard).and(code(card))
            }
            Action::Note(Event::Accusation(Accusation {
                player,
                pair,
                right,
            })) => {
                text!(
                    "clueno-say-accuses",
                    player = player,
                    pair = Text::plain(pair),
                    right = right
                )
            }
            _ => Text::plain(mv),
        }
    }

    fn describe_value(&self, unit: &str, value: f64) -> Text {
        match unit {
            "cards" => text!("deduction-worth-showing", seen = value == 0.0),
            _ if value == 0.0 => text!("clueno-worth-win"),
            _ => text!("clueno-worth-envelopes", count = Text::decimal(value, 2)),
        }
    }

    fn remark(&self, _: &Detective, view: &View, mv: &Move) -> Option<Text> {
        let Action::Accuse(pair) = mv.0 else {
            return None;
        };
        let share = view.notebook().share_of(pair.cards());
        Some(text!(
            "clueno-remark-accusation",
            share = Text::percent(share, 0)
        ))
    }

    fn hint_notes(
        &self,
        _: &Detective,
        view: &View,
        names: &PlayerNames,
        _: &Advice<Move>,
    ) -> Vec<Text> {
        let notebook = view.notebook();
        if notebook.deals() == 0 || matches!(view.phase, Phase::Showing { .. }) {
            return Vec::new();
        }
        let narrator = Narrator { view, names };
        let labels = labels(
            self,
            (1..=PLAYERS).map(|player| narrator.name(player)).collect(),
        );
        // On a real table the notebook shows every deduction already.
        let shown: Cards = view.calls().filter_map(|(_, shown)| shown).collect();
        let unseen = DECK - view.hand - shown;
        let deduced = labels
            .deductions(unseen, &notebook)
            .filter(|_| !view.is_on_real_table());
        deduced
            .into_iter()
            .chain([labels.verdict(&notebook)])
            .collect()
    }

    fn grade(&self, unit: &str, best: f64, loss: f64) -> Grade {
        match unit {
            "cards" if loss > 0.0 => Grade::Inaccuracy,
            _ => Grade::by_thresholds(loss / best.max(1.0), Self::GRADES),
        }
    }

    fn command(
        &self,
        view: &View,
        _: &PlayerNames,
        _: Speaker,
        _name: &str,
        rest: &str,
    ) -> Result<CommandResult<Move>, Problem> {
        let name = if rest.is_empty() { "risposte.pl" } else { rest };
        let facts = prolog::write(view.calls().map(|(call, _)| call));
        Ok(CommandResult::Export {
            name: name.to_owned(),
            contents: Text::file(facts.lines()),
        })
    }

    #[cfg(feature = "app")]
    fn solve(&self, args: &Args, _: &Budget) -> Result<Report, Problem> {
        solve::solve(self, args)
    }

    #[cfg(feature = "app")]
    fn generate(&self, args: &Args, budget: &Budget) -> Result<Report, Problem> {
        generate::generate(args, budget)
    }
}

/// A view, and what its reader calls the players.
#[derive(Clone, Copy)]
struct Narrator<'a> {
    view: &'a View,
    names: &'a PlayerNames<'a>,
}

/// "suspect 3".
fn card_name(card: Card) -> Text {
    text!(
        "clueno-card",
        suspect = SUSPECTS.contains(card),
        number = number(card)
    )
}

fn card_names(cards: Cards) -> Text {
    Text::all_of(cards.iter().map(card_name))
}

fn player_name(player: Owner) -> Text {
    text!("clueno-player", number = player)
}

fn numbered_players() -> Vec<Text> {
    (1..=PLAYERS).map(player_name).collect()
}

fn labels(rules: &Clueno, players: Vec<Text>) -> Labels {
    Labels {
        setup: rules.setup(),
        cards: DECK.iter().map(card_name).collect(),
        short_cards: DECK.iter().map(|card| number(card).into()).collect(),
        players,
    }
}
