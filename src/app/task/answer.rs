//! Reads an answer from the end of a program's output, past its prompts and its punctuation.

/// What may stand between the parts of an answer.
fn is_filler(character: char) -> bool {
    character.is_whitespace() || ",;.|()[]{}'\"".contains(character)
}

/// The output without the escape sequences that colour it, whose digits are no answer.
pub(super) fn without_colours(output: &str) -> String {
    let mut pieces = output.split("\u{1b}[");
    let plain = pieces.next().into_iter().chain(pieces.map(|piece| {
        let end = piece.find(|c: char| ('@'..='~').contains(&c));
        end.map_or("", |end| &piece[end + 1..])
    }));
    plain.collect()
}

/// The numbers of `text` as they are written, last first. Words between them are passed over.
fn numerals(text: &str) -> impl Iterator<Item = &str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut rest = text;
    std::iter::from_fn(move || {
        let through = &rest[..=rest.rfind(is_digit)?];
        rest = through.trim_end_matches(is_digit);
        if let Some(whole) = rest
            .strip_suffix('.')
            .filter(|whole| whole.ends_with(is_digit))
        {
            rest = whole.trim_end_matches(is_digit);
        }
        // In `3-6-2` and `---4` the dash is no minus.
        let is_dash = |before: &&str| before.ends_with(|c: char| c == '-' || is_digit(c));
        rest = rest
            .strip_suffix('-')
            .filter(|before| !is_dash(before))
            .unwrap_or(rest);
        Some(&through[rest.len()..])
    })
}

/// A whole number in its plainest form: `02` and `2.000` are `2`. Anything else stays as it is.
fn tidy(numeral: &str) -> String {
    let whole = match numeral.split_once('.') {
        Some((whole, fraction)) if fraction.bytes().all(|digit| digit == b'0') => whole,
        _ => numeral,
    };
    let clipped = |_| numeral.chars().take(40).collect();
    whole
        .parse::<i64>()
        .map_or_else(clipped, |number| number.to_string())
}

/// The last `count` numbers, with spaces between them.
pub fn numbers(output: &str, count: usize) -> Option<String> {
    let mut found: Vec<String> = numerals(output).take(count).map(tidy).collect();
    found.reverse();
    (found.len() == count).then(|| found.join(" "))
}

/// The last number, whose minus may stand apart (`- 2`) or before a currency (`-$2`).
pub fn amount(output: &str) -> Option<String> {
    let number = numbers(output, 1)?;
    let before = output[..output.rfind(numerals(output).next()?)?].trim_end_matches([' ', '$']);
    // In `Gain - 5` the dash belongs to the prompt.
    let is_minus = before.strip_suffix('-').is_some_and(|prompt| {
        !prompt
            .trim_end_matches(' ')
            .ends_with(|c: char| c.is_alphanumeric() || c == '-')
    });
    Some(if is_minus {
        tidy(&format!("-{number}"))
    } else {
        number
    })
}

/// The last `count` digits, written apart or together: `9 2 7` or `927`. `None` if they would split a longer number.
pub fn digits(output: &str, count: usize) -> Option<Vec<u8>> {
    let (mut found, mut numerals) = (Vec::new(), numerals(output));
    while found.len() < count {
        for character in numerals.next()?.chars().rev() {
            found.push(character.to_digit(10)? as u8);
        }
    }
    found.reverse();
    (found.len() == count).then_some(found)
}

/// The last `count` characters that `belong`, in lower case. Only filler may stand between them.
pub fn symbols(output: &str, count: usize, belongs: impl Fn(char) -> bool) -> Option<String> {
    let backwards = output.chars().rev().skip_while(|&c| !belongs(c));
    let run = backwards
        .filter(|&c| !is_filler(c))
        .take_while(|&c| belongs(c));
    let found: Vec<char> = run.take(count).collect();
    (found.len() == count).then(|| found.iter().rev().map(char::to_ascii_lowercase).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_past_prompts_and_punctuation() {
        for output in [
            "3 16 2",
            "Give 3 numbers (1-9): [3, 16, 2]\r\n",
            "3-16-2",
            "first: 03\nsecond: 16.000\nwinner: 2.\nBye!",
            &without_colours("\u{1b}[1;32m3 16 2\u{1b}[0m"),
        ] {
            assert_eq!(numbers(output, 3).unwrap(), "3 16 2", "{output}");
        }
        assert_eq!(numbers("16 2", 3), None);
    }

    #[test]
    fn a_number_is_not_taken_for_another() {
        for output in ["-1", "0.1", "11", "99999999999999999999991"] {
            assert_eq!(numbers(output, 1).unwrap(), output);
        }
    }

    #[test]
    fn an_amount_keeps_its_minus() {
        for output in ["-2", "Gain: - 2\n", "-$2", "gain -2 dollars"] {
            assert_eq!(amount(output).unwrap(), "-2", "{output}");
        }
        for output in ["+2", "Gain - 2", "-----\n2", "--> 2"] {
            assert_eq!(amount(output).unwrap(), "2", "{output}");
        }
    }

    #[test]
    fn digits_stand_apart_or_together() {
        for output in ["027", "Row 1: 0 2 7", "(0,2,7)"] {
            assert_eq!(digits(output, 3).unwrap(), [0, 2, 7], "{output}");
        }
        for output in ["27", "1027", "0 2 -7"] {
            assert_eq!(digits(output, 3), None, "{output}");
        }
    }

    #[test]
    fn symbols_are_one_run() {
        let signs = |output| symbols(output, 3, |c| "+=-".contains(c));
        for output in ["=-+", "marks = = - +\nWell done", "['=', '-', '+']"] {
            assert_eq!(signs(output).unwrap(), "=-+", "{output}");
        }
        assert_eq!(signs("digits 0-9: = +"), None);
    }
}
