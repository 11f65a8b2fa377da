//! Reads codes, marks and clues as people type them.

use super::code::{Clue, Code, Marking, Marks, Sign};
use super::colour::Colour;
use super::{Error, Mastermind};

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ','
}

impl Mastermind {
    /// Reads a code: `927`, `9 2 7`, `9,2,7` or `red red blu verde`.
    pub fn code(&self, text: &str) -> Result<Code, Error> {
        let digits = if self.names_colours(text) {
            let places = Colour::places_in(&self.colours(), text)?;
            places.into_iter().map(|place| place as u8 + 1).collect()
        } else {
            self.read_digits(text)?
        };
        self.check_digits(&digits)?;
        Ok(Code::from_digits(digits))
    }

    /// Whether `text` begins with a code that is given by its colours.
    pub(super) fn names_colours(&self, text: &str) -> bool {
        self.has_colours() && text.trim_start().starts_with(char::is_alphabetic)
    }

    fn read_digits(&self, text: &str) -> Result<Vec<u8>, Error> {
        let typed = text.chars().filter(|&c| !is_separator(c));
        let digit = |found: char| {
            found
                .to_digit(10)
                .map(|digit| digit as u8)
                .ok_or(self.no_such_symbol(found))
        };
        typed.map(digit).collect()
    }

    /// Reads a guess and its marks: `1122:1,0`, `1347:EAA` or `927:=-+`.
    pub fn clue(&self, text: &str) -> Result<Clue, Error> {
        let (guess, marks) = text.split_once(':').ok_or(Error::Clue)?;
        Ok(Clue {
            guess: self.code(guess)?,
            marks: self.read_marks(marks)?,
        })
    }

    pub(super) fn read_marks(&self, text: &str) -> Result<Marks, Error> {
        let typed: Vec<char> = text.chars().filter(|&c| !is_separator(c)).collect();
        let marks = match self.marking() {
            Marking::Counts => read_counts(&typed)
                .or_else(|| read_named_counts(text))
                .ok_or(Error::Counts)?,
            Marking::Positions => read_signs(&typed).ok_or(Error::Signs { pegs: self.pegs() })?,
        };
        self.check_marks(&marks)?;
        Ok(marks)
    }

    pub(super) fn check_digits(&self, digits: &[u8]) -> Result<(), Error> {
        let shape = self.shape();
        if digits.len() != shape.pegs {
            return Err(Error::Length {
                pegs: shape.pegs,
                found: digits.len(),
            });
        }
        for (place, &digit) in digits.iter().enumerate() {
            if !shape.digits().contains(&digit) {
                return Err(self.no_such_symbol(char::from(b'0' + digit)));
            }
            if shape.distinct && digits[..place].contains(&digit) {
                return Err(Error::Repeated(digit));
            }
        }
        Ok(())
    }

    pub(super) fn check_marks(&self, marks: &Marks) -> Result<(), Error> {
        let pegs = self.pegs();
        match (self.marking(), marks) {
            (Marking::Counts, &Marks::Counts { black, white })
                if usize::from(black) + usize::from(white) <= pegs =>
            {
                Ok(())
            }
            (Marking::Counts, Marks::Counts { .. }) => Err(Error::TooManyMarks { pegs }),
            (Marking::Counts, _) => Err(Error::Counts),
            (Marking::Positions, Marks::Positions(signs)) if signs.len() == pegs => Ok(()),
            (Marking::Positions, _) => Err(Error::Signs { pegs }),
        }
    }

    fn no_such_symbol(&self, found: char) -> Error {
        let digits = self.shape().digits();
        Error::Symbol {
            found,
            first: digits.start,
            last: digits.end - 1,
        }
    }
}

/// Two digits, or a letter or dot for each mark; `0` or `-` for none.
fn read_counts(typed: &[char]) -> Option<Marks> {
    let count = |kinds: &str| typed.iter().filter(|&&c| kinds.contains(c)).count();
    let (black, white) = match *typed {
        [] => return None,
        ['0' | '-'] => (0, 0),
        [black @ '0'..='9', white @ '0'..='9'] => {
            (black as usize - '0' as usize, white as usize - '0' as usize)
        }
        _ => Some((count("Ee●"), count("Aa○")))
            .filter(|(black, white)| black + white == typed.len())?,
    };
    let capped = |count: usize| u8::try_from(count).unwrap_or(u8::MAX);
    Some(Marks::Counts {
        black: capped(black),
        white: capped(white),
    })
}

/// `1 black 2 white`, `2 bianchi e 1 nero` or `1 white`.
fn read_named_counts(text: &str) -> Option<Marks> {
    let text = text.to_lowercase();
    let words = text
        .split(is_separator)
        .filter(|word| !matches!(*word, "" | "and" | "e"));
    let (mut black, mut white) = (None, None);
    for pair in Vec::from_iter(words).chunks(2) {
        let count = match *pair {
            [_, "black" | "nero" | "neri"] => &mut black,
            [_, "white" | "bianco" | "bianchi"] => &mut white,
            _ => return None,
        };
        if count.replace(pair[0].parse().ok()?).is_some() {
            return None;
        }
    }
    black.or(white).map(|_| Marks::Counts {
        black: black.unwrap_or(0),
        white: white.unwrap_or(0),
    })
}

fn read_signs(typed: &[char]) -> Option<Marks> {
    // Phones and word processors turn a hyphen into a dash or a minus sign.
    let plain = |c: char| if matches!(c, '–' | '−') { '-' } else { c };
    let sign = |&c: &char| Sign::ALL.into_iter().find(|sign| sign.symbol() == plain(c));
    typed
        .iter()
        .map(sign)
        .collect::<Option<_>>()
        .map(Marks::Positions)
}
