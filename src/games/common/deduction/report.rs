//! A notebook as people and programs read it.

use serde::Serialize;

use super::cards::{Card, ENVELOPE, Owner};
use super::{Cards, Certainty, Notebook, Setup};
use crate::app::scene::{Panel, Row, Sheet, Value};
use crate::app::{Text, text};

/// How many of the likeliest envelopes a report lists.
const ENVELOPES_SHOWN: usize = 6;
/// A verdict names up to this many possible cards of a kind, and only counts more.
const CARDS_NAMED: usize = 4;

/// A kind of card, by its place in the deck: its name in JSON, its heading, and its part in the crime.
const KINDS: [(&str, &str, &str); 3] = [
    ("suspect", "deduction-suspects", "deduction-murderer"),
    ("weapon", "deduction-weapons", "deduction-weapon"),
    ("room", "deduction-rooms", "deduction-room"),
];

/// What a reader calls the cards and the players of a game.
pub(crate) struct Labels {
    pub setup: Setup,
    /// Each card as it stands in a sentence.
    pub cards: Vec<Text>,
    /// Each card as it stands under the heading of its kind.
    pub short_cards: Vec<Text>,
    pub players: Vec<Text>,
}

impl Labels {
    pub fn list(&self, cards: Cards) -> Text {
        Text::all_of(cards.iter().map(|card| &self.cards[card]))
    }

    /// The grid of a detective's notebook, with a mark for each card and owner.
    pub fn grid(&self, mark: impl Fn(Card, Owner) -> Value) -> Sheet {
        let row = |card: Card| {
            let label = &self.short_cards[card];
            if self.setup.face_up.contains(card) {
                let marks = (0..self.setup.owners()).map(|_| Value::No);
                return Row::new(text!("deduction-face-up", card = label), marks);
            }
            let marks = (0..self.setup.owners()).map(|owner| mark(card, owner));
            Row::new(label, marks).marked_if(mark(card, ENVELOPE) == Value::Yes)
        };
        let mut rows = Vec::new();
        for (cards, (_, heading, _)) in self.setup.kinds.iter().zip(KINDS) {
            rows.push(Row::heading(Text::key(heading)));
            rows.extend(cards.iter().map(row));
        }
        Sheet::new(
            std::iter::once(text!("deduction-envelope")).chain(self.players.clone()),
            rows,
        )
    }

    /// The grid of an exact count, under a title that says what its figures are.
    pub fn notebook(&self, notebook: &Notebook) -> Panel {
        let grid = self.grid(|card, owner| match notebook.owners(card)[owner] {
            0 => Value::No,
            deals if deals == notebook.deals() => Value::Yes,
            deals => Value::Share(notebook.share(deals)),
        });
        Panel::titled(
            text!("deduction-notebook", deals = Text::count(notebook.deals())),
            grid,
        )
    }

    /// What is known of the envelope, a sentence for each kind of card.
    pub fn verdict(&self, notebook: &Notebook) -> Text {
        let sentence = |(&kind, (_, _, role)): (&Cards, (_, _, &'static str))| {
            let possible: Vec<Card> = kind
                .iter()
                .filter(|&card| notebook.owners(card)[ENVELOPE] > 0)
                .collect();
            let cards = match possible.len() {
                ..=CARDS_NAMED => {
                    Text::one_of(possible.iter().map(|&card| &self.short_cards[card]))
                }
                count => text!("deduction-still-open", count = count),
            };
            text!(role, cards = cards)
        };
        Text::join(self.setup.kinds.iter().zip(KINDS).map(sentence), " ")
    }

    /// The likeliest envelopes, unless the envelope is certain.
    pub fn likeliest(&self, notebook: &Notebook) -> Option<Panel> {
        let envelopes = notebook.likeliest();
        let row =
            |&(cards, share): &(Cards, f64)| Row::new(self.list(cards), [Text::percent(share, 1)]);
        let title = text!(
            "deduction-likeliest",
            count = envelopes.len(),
            all = envelopes.len() <= ENVELOPES_SHOWN
        );
        (envelopes.len() > 1).then(|| {
            Panel::titled(
                title,
                Sheet::new([], envelopes.iter().take(ENVELOPES_SHOWN).map(row)),
            )
        })
    }

    /// "Rope is in the envelope", "Anna has Rope".
    pub fn whereabouts(&self, cards: Cards, owner: Owner) -> Text {
        match owner {
            ENVELOPE => text!("deduction-in-envelope", cards = self.list(cards)),
            player => text!(
                "deduction-with-player",
                cards = self.list(cards),
                name = &self.players[player - 1]
            ),
        }
    }

    /// Where some cards certainly are, or `None` if that is so of none of them.
    pub fn deductions(&self, cards: Cards, notebook: &Notebook) -> Option<Text> {
        let places = (0..self.setup.owners()).filter_map(|owner| {
            let held: Cards = cards
                .iter()
                .filter(|&card| notebook.owner(card) == Some(owner))
                .collect();
            (!held.is_empty()).then(|| match owner {
                ENVELOPE => text!("deduction-in-envelope-midway", cards = self.list(held)),
                player => self.whereabouts(held, player),
            })
        });
        let places: Vec<Text> = places.collect();
        (!places.is_empty()).then(|| text!("deduction-deduced", places = Text::join(places, "; ")))
    }

    /// A line for each certainty. `citation` is the message that names its clues.
    pub fn reasons(&self, certainties: &[Certainty], citation: &'static str) -> Vec<Text> {
        let reason = |Certainty { card, owner, clues }: &Certainty| {
            let fact = self.whereabouts(Cards::one(*card), *owner);
            if clues.is_empty() {
                return text!("deduction-by-the-rules", fact = fact);
            }
            text!(
                citation,
                fact = fact,
                count = clues.len(),
                numbers = Text::all_of(clues.iter().copied())
            )
        };
        let mut reasons: Vec<Text> = certainties.iter().map(reason).collect();
        if reasons.is_empty() {
            reasons.push(text!("deduction-nothing-certain"));
        }
        reasons
    }
}

/// Lines that belong together, under a title.
pub(crate) fn listed(title: Text, lines: impl IntoIterator<Item = Text>) -> Panel {
    let row = |line| Row::new(line, None::<Value>);
    Panel::titled(title, Sheet::new([], lines.into_iter().map(row)))
}

/// The JSON of `solve`.
#[derive(Serialize)]
pub(crate) struct Findings {
    deals: u128,
    cards: Vec<CardCounts>,
    envelopes: Vec<EnvelopeCount>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conflict: Option<Vec<usize>>,
    /// The first line after which the envelope was certain.
    pub solved_at_line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explain: Option<Vec<Reason>>,
}

#[derive(Serialize)]
struct CardCounts {
    kind: &'static str,
    name: String,
    owners: Vec<u128>,
}

#[derive(Serialize)]
struct EnvelopeCount {
    cards: Vec<String>,
    deals: u128,
}

#[derive(Serialize)]
struct Reason {
    kind: &'static str,
    name: String,
    owner: Owner,
    lines: Vec<usize>,
}

impl Findings {
    pub fn new(setup: &Setup, notebook: &Notebook, name: impl Fn(Card) -> String) -> Self {
        let cards = setup
            .kinds
            .iter()
            .zip(KINDS)
            .flat_map(|(cards, (kind, ..))| cards.iter().map(move |card| (kind, card)));
        let counts = |(kind, card)| CardCounts {
            kind,
            name: name(card),
            owners: notebook.owners(card).to_vec(),
        };
        let envelope = |(cards, deals): (Vec<Card>, u128)| EnvelopeCount {
            cards: cards.into_iter().map(&name).collect(),
            deals,
        };
        Self {
            deals: notebook.deals(),
            cards: cards.map(counts).collect(),
            envelopes: notebook.envelopes().map(envelope).collect(),
            conflict: None,
            solved_at_line: None,
            explain: None,
        }
    }

    /// Adds the lines behind each certainty.
    pub fn explain(&mut self, certainties: &[Certainty], line_of_clue: impl Fn(usize) -> usize) {
        let reason = |certainty: &Certainty| {
            let CardCounts { kind, name, .. } = &self.cards[certainty.card];
            let mut lines: Vec<usize> = certainty
                .clues
                .iter()
                .map(|&clue| line_of_clue(clue))
                .collect();
            lines.dedup();
            Reason {
                kind,
                name: name.clone(),
                owner: certainty.owner,
                lines,
            }
        };
        self.explain = Some(certainties.iter().map(reason).collect());
    }
}
