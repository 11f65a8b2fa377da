//! A game with one deliberate fault at a time, for each check to catch.
//!
//! Chance hides a digit, and the only seat has four guesses at it.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use serde::{Deserialize, Serialize};

use super::knowledge::secret_first;
use super::opening::Opening;
use super::{clicks, moves, secrecy};
use crate::app::scene::{Choice, Form, Panel, Prompt, Scene};
use crate::app::{
    Args, CommandResult, Explain, Family, GameUi, Info, NoSolver, PlayerNames, Problem, Speaker,
    Text, Words, catalogue_entry,
};
use crate::engine::{Advice, By, Chance, Game, Key, Mode, Outcome, Role, Seat, Setup, Table, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Fault {
    None,
    ViewLeaks,
    SceneLeaks,
    NewsLeaks,
    LateNewsLeaks,
    HintLeaks,
    RefusalLeaks,
    CommandLeaks,
    HasOneSecret,
    NeverEnds,
    IgnoresSeed,
    MisreadsRecord,
    ListsIllegalMove,
    MisreadsMove,
    MissaysMove,
    RefusalCounts,
    BlankNews,
    NoPrompt,
    NoButtons,
    DeadButton,
    DeadForm,
}

#[derive(Clone, Serialize, Deserialize)]
struct Faulty {
    fault: Fault,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
struct Position {
    /// A view keeps it too, unwritten, so that there is something to leak.
    #[serde(skip)]
    secret: Option<u8>,
    revealed: Option<u8>,
    guesses: Vec<u8>,
}

#[derive(Debug, thiserror::Error)]
#[error("refused {0}")]
struct Refused(String);

impl Explain for Refused {
    fn explain(&self) -> Text {
        Text::plain(self)
    }
}

impl Faulty {
    fn has(&self, fault: Fault) -> bool {
        self.fault == fault
    }

    /// The secret if the game has this fault, and else nothing of it.
    fn leak(&self, fault: Fault, position: &Position) -> String {
        format!("{:?}", position.secret.filter(|_| self.has(fault)))
    }
}

impl Game for Faulty {
    const NAME: &'static str = "faulty";

    type State = Position;
    type Move = u8;
    type View = Position;
    type Error = Refused;

    fn seats(&self, _: Mode) -> RangeInclusive<usize> {
        1..=1
    }

    fn start(&self, _: &Setup) -> Position {
        Position::default()
    }

    fn turn(&self, state: &Position) -> Turn {
        let Some(secret) = state.secret else {
            return Turn::Chance(Key::new("secret", []));
        };
        let is_found = state.guesses.last() == Some(&secret);
        if (is_found || state.guesses.len() == 4) && !self.has(Fault::NeverEnds) {
            Turn::Over(Outcome::won_by(is_found.then_some(Seat(0)), 1))
        } else {
            Turn::of(Seat(0))
        }
    }

    fn parse(&self, _: &Position, by: By, text: &str) -> Result<u8, Refused> {
        let digit = text.parse().unwrap_or(u8::MAX);
        Ok(match (self.fault, by) {
            (Fault::MisreadsRecord, By::Chance) | (Fault::MisreadsMove, By::Seat(_)) => digit ^ 1,
            _ => digit,
        })
    }

    fn apply(&self, state: &mut Position, by: By, &digit: &u8) -> Result<(), Refused> {
        match (by, digit) {
            (By::Chance, 0..=9) => state.secret = Some(digit),
            (By::Seat(_), 0..=9) => {
                // An endless game must not grow, or the test of it would be slow.
                if self.has(Fault::NeverEnds) {
                    state.guesses.clear();
                }
                state.guesses.push(digit);
            }
            _ => {
                if self.has(Fault::RefusalCounts) {
                    state.guesses.push(digit);
                }
                return Err(Refused(self.leak(Fault::RefusalLeaks, state)));
            }
        }
        Ok(())
    }

    fn view(&self, state: &Position, _: Option<Seat>) -> Position {
        let is_over = matches!(self.turn(state), Turn::Over(_));
        let is_shown = is_over || self.has(Fault::ViewLeaks);
        Position {
            revealed: state.secret.filter(|_| is_shown),
            ..state.clone()
        }
    }

    fn legal(&self, _: &Position) -> Option<Vec<u8>> {
        Some((0..10 + u8::from(self.has(Fault::ListsIllegalMove))).collect())
    }

    fn draw(&self, _: &Position, chance: &mut Chance) -> Option<u8> {
        static DRAWS: AtomicU8 = AtomicU8::new(0);
        Some(match self.fault {
            Fault::IgnoresSeed => DRAWS.fetch_add(1, Relaxed) % 10,
            Fault::HasOneSecret => 7,
            _ => chance.below(10) as u8,
        })
    }
}

impl GameUi for Faulty {
    const INFO: Info = Info {
        commands: &[("peek", "sbircia")],
        ..Info::new(Self::NAME, Family::Deduction)
    };

    type Solver = NoSolver;

    fn from_args(_: &Args, _: &mut Vec<Text>) -> Result<Faulty, Problem> {
        Ok(Faulty { fault: Fault::None })
    }

    fn solver(&self) -> NoSolver {
        NoSolver
    }

    fn news(&self, view: &Position, _: &PlayerNames) -> Vec<Text> {
        vec![match self.fault {
            Fault::BlankNews => Text::default(),
            _ if view.guesses.len() == 3 => self.leak(Fault::LateNewsLeaks, view).into(),
            _ => self.leak(Fault::NewsLeaks, view).into(),
        }]
    }

    fn scene(&self, view: &Position, _: &PlayerNames) -> Scene {
        let prompt = Prompt::new("Guess".into());
        let form = |digit: u8| {
            Form::new("Guess".into(), "{}").pick("Digit".into(), [Choice::new(digit, digit)])
        };
        let prompt = match self.fault {
            Fault::NoPrompt => None,
            Fault::NoButtons => Some(prompt),
            Fault::DeadButton => Some(prompt.choice(1, 1).choice(10, 10)),
            Fault::DeadForm => Some(prompt.choice(1, 1).form(form(10))),
            _ => Some(prompt.choice(1, 1).form(form(2))),
        };
        let note = Panel::note(self.leak(Fault::SceneLeaks, view).into());
        Scene::default().show(note).ask(prompt)
    }

    fn say(&self, digit: &u8) -> Text {
        Text::plain(digit ^ u8::from(self.has(Fault::MissaysMove)))
    }

    fn hint_notes(
        &self,
        _: &NoSolver,
        view: &Position,
        _: &PlayerNames,
        _: &Advice<u8>,
    ) -> Vec<Text> {
        vec![self.leak(Fault::HintLeaks, view).into()]
    }

    fn command(
        &self,
        view: &Position,
        _: &PlayerNames,
        _: Speaker,
        _: &str,
        _: &str,
    ) -> Result<CommandResult<u8>, Problem> {
        let told = self.leak(Fault::CommandLeaks, view);
        Ok(CommandResult::Tell(vec![told.into()]))
    }
}

fn opening(fault: Fault) -> Opening {
    let (entry, setup) = (catalogue_entry::<Faulty>(), Setup::play([Role::Human]));
    let table = Table::new(Faulty { fault }, setup.clone(), 0).unwrap();
    let table = entry.replay(&table.record(), Words::Unneeded, &mut Vec::new());
    Opening {
        entry,
        rules: table.unwrap().rules(),
        setup,
    }
}

fn secrets(opening: &Opening) {
    secrecy::check(opening, Some(secret_first));
}

fn no_secrets(opening: &Opening) {
    secrecy::check(opening, None);
}

#[test]
fn the_game_passes_without_its_faults() {
    for check in [moves::check, secrets, clicks::check] {
        check(&opening(Fault::None));
    }
}

macro_rules! caught {
    ($($test:ident: $fault:ident, $check:path, $complaint:literal;)+) => {
        $(#[test]
        #[should_panic(expected = $complaint)]
        fn $test() {
            $check(&opening(Fault::$fault));
        })+
    };
}

caught! {
    a_secret_in_the_view: ViewLeaks, secrets, "the view gives a secret away";
    a_secret_in_the_scene: SceneLeaks, secrets, "the scene gives a secret away";
    a_secret_in_the_news: NewsLeaks, secrets, "the news gives a secret away";
    a_secret_told_late_in_the_game: LateNewsLeaks, secrets, "the news gives a secret away";
    a_secret_in_a_hint: HintLeaks, secrets, "a hint gives a secret away";
    a_secret_in_a_refusal: RefusalLeaks, secrets, "a refusal gives a secret away";
    a_secret_told_by_a_command: CommandLeaks, secrets, "a command gives a secret away";
    a_check_with_nothing_to_compare: HasOneSecret, secrets, "no twins were found";
    a_secret_that_nobody_declared: None, no_secrets, "undeclared secrets";
    an_endless_game: NeverEnds, moves::check, "random play does not end";
    chance_from_outside_the_seed: IgnoresSeed, moves::check, "gives two games";
    a_record_read_wrongly: MisreadsRecord, moves::check, "replays to another game";
    an_illegal_move_in_the_list: ListsIllegalMove, moves::check, "a legal move is refused";
    a_move_read_wrongly: MisreadsMove, moves::check, "not written as it was listed";
    a_move_said_wrongly: MissaysMove, moves::check, "said as another";
    a_refusal_that_costs_a_guess: RefusalCounts, moves::check, "a refusal changes the game";
    blank_news: BlankNews, moves::check, "is blank";
    a_turn_without_a_prompt: NoPrompt, clicks::check, "without a prompt";
    a_prompt_without_buttons: NoButtons, clicks::check, "nothing to click";
    a_button_that_is_refused: DeadButton, clicks::check, "a click is refused";
    a_form_that_is_refused: DeadForm, clicks::check, "a form is always refused";
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "no message faulty-title")]
fn a_game_without_a_locale_file() {
    super::words::check_info(&Faulty::INFO);
}
