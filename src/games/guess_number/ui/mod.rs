//! The game's entry in the catalogue.

mod scene;

use serde::Serialize;

use super::game::THINKER;
use super::rules::MAX_NUMBER;
use super::{Analysis, Answers, GuessNumber, Halver, Move, Question, View};
use crate::app::scene::{Bars, Ending, Panel, Scene};
use crate::app::{
    Args, Family, Flag, GameUi, Info, PlayerNames, Preset, Problem, Report, Text, Verb, text,
};
use crate::engine::{Advice, Better, Budget, Chance, Game, Role};

impl GameUi for GuessNumber {
    const INFO: Info = Info {
        aliases: &["indovina"],
        presets: &[
            Preset {
                name: "high-low",
                values: &[
                    ("answers", "high-low"),
                    ("min", "1"),
                    ("max", "1000"),
                    ("attempts", "15"),
                ],
                seats: &[Role::Human],
            },
            Preset {
                name: "yes-no",
                values: &[("answers", "yes-no"), ("min", "1"), ("max", "100")],
                seats: &[Role::Best, Role::Human],
            },
        ],
        flags: &[
            Flag::choice("answers", &["high-low", "yes-no"]),
            Flag::number("min", 0..=MAX_NUMBER),
            Flag::number("max", 0..=MAX_NUMBER),
            Flag::number("attempts", 1..=1000),
            Flag::outcome("secret", "N"),
        ],
        verbs: &[Verb::Play, Verb::Assist, Verb::Solve, Verb::Simulate],
        keeper: Some(THINKER.0),
        score: Some(Better::Lower),
        ..Info::new(GuessNumber::NAME, Family::Deduction)
    };

    const GRADES: [f64; 3] = [0.1, 0.35, 0.9];

    type Solver = Halver;

    fn supplied(&self, args: &Args) -> Result<Vec<Move>, Problem> {
        let Some(secret) = args.text("secret") else {
            return Ok(Vec::new());
        };
        let refusal = |_| text!("guess-number-error-secret", min = self.min, max = self.max);
        Ok(vec![Move::Secret(
            self.check_secret(secret.parse().ok()).map_err(refusal)?,
        )])
    }

    fn solver(&self) -> Halver {
        Halver::new(*self).expect("listed rules are checked")
    }

    fn news(&self, view: &View, names: &PlayerNames) -> Vec<Text> {
        scene::news(self, view, names)
    }

    fn ending(&self, view: &View, names: &PlayerNames, usual: Ending) -> Ending {
        usual.detail(scene::ending(self, view, names))
    }

    fn scene(&self, view: &View, names: &PlayerNames) -> Scene {
        scene::scene(self, view, names)
    }

    /// Aims by eye: anywhere but the outer eighths of what is left.
    fn casual(&self, _: &Halver, view: &View, chance: &mut Chance) -> Option<Move> {
        let candidates = self.candidates(view);
        let last = candidates.count().checked_sub(1)?;
        let margin = last.div_ceil(8).min(last / 2);
        let rank = margin + chance.below(last + 1 - 2 * margin);
        Some(Move::Ask(self.question_at(&candidates, rank)))
    }

    fn say(&self, mv: &Move) -> Text {
        match mv {
            Move::Reply(reply) => text!("guess-number-say", reply = reply.word())
                .or_tapped(text!("guess-number-button", reply = reply.word())),
            Move::Ask(Question::Above(number)) => Text::spelled(
                mv.to_string(),
                text!("guess-number-say-above", number = *number),
            )
            .or_tapped(text!("guess-number-above", number = *number)),
            _ => Text::plain(mv),
        }
    }

    fn remarks_explain(&self, solver: &Halver, view: &View, played: &Move, best: &Move) -> bool {
        let candidates = self.candidates(view);
        let left = |mv: &Move| match *mv {
            Move::Ask(question) => solver.parts(&candidates, question).into_iter().max(),
            _ => None,
        };
        left(best) < left(played)
    }

    fn remark(&self, solver: &Halver, view: &View, mv: &Move) -> Option<Text> {
        let Move::Ask(question) = *mv else {
            return None;
        };
        let candidates = self.candidates(view);
        let left = solver.parts(&candidates, question).into_iter().max()?;
        Some(match left {
            0 => text!("guess-number-remark-last"),
            _ if left == candidates.count() => text!("guess-number-remark-useless"),
            _ => text!("guess-number-remark-leaves", count = Text::count(left)),
        })
    }

    fn hint_notes(
        &self,
        _: &Halver,
        view: &View,
        _: &PlayerNames,
        advice: &Advice<Move>,
    ) -> Vec<Text> {
        let count = self.candidates(view).count();
        if advice.moves.is_empty() || count < 2 {
            return Vec::new();
        }
        vec![text!(
            "guess-number-hint",
            count = Text::count(count),
            worst = self.answers.worst_case(count)
        )]
    }

    /// A question and its reply may share a line: `500 high`.
    fn split(&self, view: &View, line: &str) -> Vec<String> {
        let reply_starts = line
            .find(char::is_alphabetic)
            .filter(|_| view.typed_replies && view.awaits_question());
        match reply_starts.map(|start| line.split_at(start)) {
            Some((question, reply)) if !question.is_empty() => {
                vec![
                    question.trim_end_matches([' ', ':', ',']).to_owned(),
                    reply.to_owned(),
                ]
            }
            _ => vec![line.to_owned()],
        }
    }

    fn always_offers_another(&self) -> bool {
        self.answers == Answers::HighLow
    }

    fn solve(&self, _: &Args, _: &Budget) -> Result<Report, Problem> {
        #[derive(Serialize)]
        struct Solution<'a> {
            #[serde(flatten)]
            analysis: &'a Analysis,
            mean_guesses: f64,
            first_guess: &'a str,
        }

        let analysis = self.analyse()?;
        let mean_guesses = analysis.total_guesses as f64 / analysis.secrets as f64;
        let everything = self.candidates(&View::default());
        let first_guess = Move::Ask(self.question_at(&everything, (analysis.secrets - 1) / 2));
        let mut report = Report::new(&Solution {
            analysis: &analysis,
            mean_guesses,
            first_guess: &first_guess.to_string(),
        })
        .say(text!(
            "guess-number-solve-method",
            min = self.min,
            max = self.max,
            first = self.say(&first_guess)
        ))
        .say(text!(
            "guess-number-solve-cost",
            worst = analysis.worst_case,
            total = Text::count(analysis.total_guesses),
            mean = Text::decimal(mean_guesses, 3)
        ));
        if let Some(attempts) = self.attempts {
            let found = self.answers.found_within(analysis.secrets, attempts);
            let (found, secrets) = (Text::count(found), Text::count(analysis.secrets));
            report = report.say(text!(
                "guess-number-solve-within",
                attempts = attempts,
                found = found,
                secrets = secrets
            ));
        }
        let counts = (1_u32..).zip(analysis.histogram);
        let chart = Bars::counting(counts.filter(|&(_, count)| count > 0));
        if !chart.bars.is_empty() {
            report = report.show(Panel::titled(text!("guess-number-solve-histogram"), chart));
        }
        Ok(report)
    }
}
