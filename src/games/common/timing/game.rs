//! The one `Game` behind both reflex games.

/// Makes a game of `$rules`, which has a `drill` field, and whose signals are of the kind `$stimulus`.
macro_rules! reflex_game {
    ($rules:ty, $name:literal, $stimulus:expr) => {
        // The block keeps the imports out of the game's module.
        const _: () = {
            use std::ops::RangeInclusive;

            use $crate::engine::{By, Chance, Game, Mode, Seat, Setup, Turn};
            use $crate::games::common::timing::{Error, Move, View};

            impl Game for $rules {
                const NAME: &'static str = $name;
                const HAS_HOST_MOVES: bool = false;

                type State = View;
                type Move = Move;
                type View = View;
                type Error = Error;

                fn seats(&self, _mode: Mode) -> RangeInclusive<usize> {
                    1..=1
                }

                fn check(&self) -> Result<(), Error> {
                    self.drill.check()
                }

                fn start(&self, _setup: &Setup) -> View {
                    View::default()
                }

                fn turn(&self, state: &View) -> Turn {
                    self.drill.turn(state)
                }

                fn parse(&self, _view: &View, _by: By, text: &str) -> Result<Move, Error> {
                    text.parse()
                }

                fn apply(&self, state: &mut View, by: By, mv: &Move) -> Result<(), Error> {
                    self.drill.apply($stimulus, state, by, *mv)
                }

                fn view(&self, state: &View, seat: Option<Seat>) -> View {
                    state.seen_by(seat)
                }

                fn legal(&self, _view: &View) -> Option<Vec<Move>> {
                    None
                }

                fn random(&self, view: &View, chance: &mut Chance) -> Option<Move> {
                    self.drill.random(view, chance)
                }

                fn draw(&self, _state: &View, chance: &mut Chance) -> Option<Move> {
                    Some(self.drill.draw($stimulus, chance))
                }
            }
        };
    };
}

pub(crate) use reflex_game;
