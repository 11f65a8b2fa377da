//! Battleship in the catalogue: its flags, its words and its report.

mod news;
mod scene;
mod solve;

use super::grid::MAX_SIZE;
use super::rules::MIN_SIZE;
use super::view::Event;
use super::{Announce, Battleship, Cell, Error, Gunner, Move, Phase, Report, View};
use crate::app::coach::Grade;
use crate::app::scene::{Ending, Scene};
use crate::app::{
    self, Args, Family, Flag, GameUi, Info, PlayerNames, Preset, Problem, Text, Verb, text,
};
use crate::engine::{Advice, Better, Budget, Chance, Game, Mode, Role, Seat};

const SEATS: &[Role] = &[Role::Human, Role::Casual];

impl GameUi for Battleship {
    const INFO: Info = Info {
        aliases: &["battaglia-navale"],
        presets: &[
            Preset {
                name: "classic",
                values: &[
                    ("size", "10"),
                    ("fleet", "5,4,3,3,2"),
                    ("no-touch", "false"),
                    ("announce", "sinkings"),
                ],
                seats: SEATS,
            },
            Preset {
                name: "no-touch",
                values: &[
                    ("size", "10"),
                    ("fleet", "4,3,3,2,2,2,1,1,1,1"),
                    ("no-touch", "true"),
                    ("announce", "sinkings"),
                ],
                seats: SEATS,
            },
        ],
        flags: &[
            Flag::number("size", MIN_SIZE as u64..=MAX_SIZE as u64),
            Flag::text("fleet", "5,4,3,3,2"),
            Flag::switch("no-touch"),
            Flag::switch("again"),
            Flag::choice("announce", &["sinkings", "hits", "nothing"]),
            Flag::switch("own-fleet").only(&[Verb::Assist]),
            Flag::switch("row-letters").only(&[Verb::Play, Verb::Assist, Verb::Solve]),
            Flag::repeated("shots", "SHOTS").only(&[Verb::Solve]),
            Flag::switch("look-ahead").only(&[Verb::Solve]),
        ],
        verbs: &[Verb::Play, Verb::Assist, Verb::Solve, Verb::Simulate],
        hidden_views: true,
        score: Some(Better::Lower),
        daily: Some("classic"),
        solve_example: "--shots \"E5:miss F6:hit\"",
        ..Info::new(Self::NAME, Family::Strategy)
    };

    const GRADES: [f64; 3] = [0.05, 0.15, 0.4];

    type Solver = Gunner;

    fn from_args(args: &Args, _: &mut Vec<Text>) -> Result<Self, Problem> {
        let given = args.text("fleet").unwrap_or_default();
        let lengths = given.split([',', ' ']).filter(|length| !length.is_empty());
        // A length past a byte is as much too long as one past the board.
        let fleet: Result<Vec<u8>, _> = lengths
            .map(|length| {
                length
                    .parse::<u64>()
                    .map(|length| u8::try_from(length).unwrap_or(u8::MAX))
            })
            .collect();
        let fleet = fleet.map_err(|_| text!("battleship-bad-fleet", given = given))?;
        let mut rules = Self::new(args.value("size")?, fleet, !args.switch("no-touch"))?
            .with_again(args.switch("again"))
            .with_announce(args.choice("announce")?);
        rules.own_fleet = args.switch("own-fleet");
        rules.row_letters = args.switch("row-letters");
        Ok(rules)
    }

    fn solver(&self) -> Gunner {
        Gunner::new(self)
    }

    fn news(&self, view: &View, names: &PlayerNames) -> Vec<Text> {
        news::news(self, view, names)
    }

    fn ending(&self, view: &View, names: &PlayerNames, usual: Ending) -> Ending {
        usual.detail(news::all_sunk(view, names))
    }

    fn scene(&self, view: &View, names: &PlayerNames) -> Scene {
        scene::scene(self, view, names)
    }

    fn casual(&self, solver: &Gunner, view: &View, chance: &mut Chance) -> Option<Move> {
        solver.casual(view, chance)
    }

    fn say(&self, mv: &Move) -> Text {
        match *mv {
            Move::Random => text!("battleship-say-random"),
            Move::Remove(cell) => text!("battleship-say-remove", cell = cell),
            Move::Report(Report::Miss) => text!("battleship-say-miss"),
            Move::Report(Report::Hit) => text!("battleship-say-hit"),
            Move::Incoming(cell) => text!("battleship-say-incoming", cell = cell),
            Move::Pass => text!("battleship-say-pass"),
            Move::Report(Report::HitOn(length)) => text!("battleship-say-hit-on", length = length),
            Move::Report(Report::Sunk(length)) => text!("battleship-say-sunk", length = length),
            _ => Text::plain(mv),
        }
    }

    fn describe_value(&self, _: &str, value: f64) -> Text {
        Text::percent(value, 1)
    }

    fn cost(&self, _: &str, loss: f64) -> Text {
        text!("battleship-cost", share = Text::percent(loss, 1))
    }

    fn total_cost(&self, _: &str, loss: f64) -> Text {
        text!("battleship-total-cost", hits = Text::decimal(loss, 2))
    }

    fn remarks_explain(&self, solver: &Gunner, view: &View, played: &Move, best: &Move) -> bool {
        let odds = solver.odds(&view.shots, &Budget::for_move());
        let chance = |mv: &Move| match *mv {
            Move::Fire(cell) => odds.chances.get(self.grid().index(cell)).copied(),
            _ => None,
        };
        // Closer chances are worded alike.
        chance(best) > chance(played).map(|chance| 1.1 * chance)
    }

    fn remark(&self, solver: &Gunner, view: &View, mv: &Move) -> Option<Text> {
        let &Move::Fire(cell) = mv else { return None };
        let odds = solver.odds(&view.shots, &Budget::for_move());
        let chance = *odds.chances.get(self.grid().index(cell))?;
        let how_often = match chance {
            0.0 if odds.is_exact() => return Some(text!("battleship-remark-never")),
            1.0 if odds.is_exact() => return Some(text!("battleship-remark-always")),
            ..0.005 => text!("battleship-remark-seldom"),
            0.9.. => text!("battleship-remark-mostly"),
            _ => text!(
                "battleship-remark-one-in",
                tries = Text::decimal(1.0 / chance, 1)
            ),
        };
        let beside =
            |hit: &Cell| hit.row.abs_diff(cell.row) + hit.column.abs_diff(cell.column) == 1;
        Some(match self.open_hits(view).into_iter().find(beside) {
            Some(hit) => text!("battleship-remark-beside", remark = how_often, cell = hit),
            None => how_often,
        })
    }

    fn hint_notes(
        &self,
        solver: &Gunner,
        view: &View,
        _: &PlayerNames,
        advice: &Advice<Move>,
    ) -> Vec<Text> {
        let open_hits = self.open_hits(view);
        let mut notes = match (view.phase, view.afloat.last()) {
            (Phase::Placing, _) if !view.own_fleet => vec![text!("battleship-hint-placing")],
            _ if !view.may_fire() => Vec::new(),
            _ if self.announce == Announce::Nothing && !open_hits.is_empty() => vec![text!(
                "battleship-hint-unannounced",
                count = self.hits_to_go(&view.shots)
            )],
            _ if !open_hits.is_empty() => vec![text!(
                "battleship-hint-finish",
                cells = Text::all_of(open_hits)
            )],
            (_, Some(&length)) if length > 1 => {
                vec![text!("battleship-hint-search", length = length)]
            }
            _ => Vec::new(),
        };
        if let Some(likeliest) = advice.best() {
            let planned =
                solver.planned(&view.shots, &solver.odds(&view.shots, &Budget::for_move()));
            let other = planned.first().filter(|_| !planned.contains(&likeliest.mv));
            notes.extend(other.map(|shot| text!("battleship-hint-plan", cell = Text::plain(shot))));
        }
        notes
    }

    fn grade(&self, _: &str, best: f64, loss: f64) -> Grade {
        // A shot that could not hit throws the whole turn away.
        if loss >= best {
            Grade::Blunder
        } else {
            Grade::by_thresholds(loss, Self::GRADES)
        }
    }

    fn split(&self, view: &View, line: &str) -> Vec<String> {
        // On the other side's turn, a cell is where they fired.
        if view.awaits_incoming() {
            let is_whole = matches!(line.parse(), Ok(Move::Incoming(_) | Move::Pass));
            return vec![if is_whole {
                line.to_owned()
            } else {
                format!("they {line}")
            }];
        }
        if view.mode == Mode::Assist
            && view.phase == Phase::Firing
            && let Ok(shots @ [_, ..]) = self.read_shots(&view.shots, line).as_deref()
        {
            let moves = shots
                .iter()
                .flat_map(|shot| [shot.cell.to_string(), shot.report.to_string()]);
            // The shot may have been entered already.
            return moves
                .skip(usize::from(view.aimed == Some(shots[0].cell)))
                .collect();
        }
        // A slip in the result is then blamed on the result.
        if view.mode == Mode::Assist
            && view.may_fire()
            && let Some((cell, result)) = line.split_once([' ', ':'])
            && matches!(cell.parse(), Ok(Move::Fire(_)))
        {
            return vec![cell.to_owned(), result.to_owned()];
        }
        let words: Vec<&str> = line
            .split([' ', ',', ';'])
            .filter(|word| !word.is_empty())
            .collect();
        let is_ship = |word: &&str| {
            matches!(
                word.parse(),
                Ok(Move::Place(_) | Move::Fire(_)) | Err(Error::Crooked(..))
            )
        };
        // Two bare cells are the ends of one ship.
        let is_several = words.len() > 2 || line.contains('-');
        if view.phase == Phase::Placing && is_several && words.iter().all(is_ship) {
            return words.into_iter().map(String::from).collect();
        }
        vec![line.to_owned()]
    }

    /// A bare cell is read as the shot of whoever seems due, and an earlier correction may have changed who that is.
    fn restate(&self, then: &View, now: &View, mv: Move) -> Move {
        let was_theirs = matches!(then.last, Some(Event::Reported(Seat(1), _)));
        match mv {
            Move::Incoming(cell) if now.awaits_incoming() && then.aimed.is_some() => {
                Move::Fire(cell)
            }
            Move::Fire(cell) if now.own_fleet && now.may_fire() && was_theirs => {
                Move::Incoming(cell)
            }
            _ => mv,
        }
    }

    fn solve(&self, args: &Args, budget: &Budget) -> Result<app::Report, Problem> {
        solve::report(self, args, budget)
    }
}

impl Battleship {
    /// The viewer's hits that may belong to a ship afloat, if any does.
    fn open_hits(&self, view: &View) -> Vec<Cell> {
        let position = self.position(&view.shots);
        if !position.has_open_hits() {
            return Vec::new();
        }
        let sunk = position.sunk_cells();
        let hits = view
            .shots
            .iter()
            .filter(|shot| matches!(shot.report, Report::Hit | Report::HitOn(_)))
            .map(|shot| shot.cell);
        hits.filter(|&cell| !sunk.contains(self.grid().index(cell)))
            .collect()
    }
}

impl From<Cell> for Text {
    fn from(cell: Cell) -> Text {
        Text::plain(cell)
    }
}
