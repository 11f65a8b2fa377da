//! Reads codes, marks and clues as people type them.

use super::code::{Clue, Code, Marking, Marks, Sign};
use super::{Error, Mastermind};

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ','
}

impl Mastermind {
    /// Reads a code: `927`, `9 2 7` or `9,2,7`.
    pub fn code(&self, text: &str) -> Result<Code, Error> {
        let typed = text.chars().filter(|&c| !is_separator(c));
        let digit = |found: char| {
            found
                .to_digit(10)
                .map(|digit| digit as u8)
                .ok_or(self.no_such_symbol(found))
        };
        let digits = typed.map(digit).collect::<Result<Vec<u8>, Error>>()?;
        self.check_digits(&digits)?;
        Ok(Code::from_digits(digits))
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
            Marking::Counts => read_counts(&typed).ok_or(Error::Counts)?,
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
