//! The article of a player who has no name: Italian says "vince il computer", and "la flotta del giocatore 2".
//!
//! Which form is right depends on the words around it, so it is chosen once the whole text has been written.

/// These enclose such a player. No other text can hold control characters.
const OPEN: char = '\u{1}';
const CLOSE: char = '\u{2}';

/// The prepositions that merge with "il".
const MERGED: [(&str, &str); 5] = [
    ("a", "al"),
    ("da", "dal"),
    ("di", "del"),
    ("in", "nel"),
    ("su", "sul"),
];

pub fn enclose(noun: &str) -> String {
    format!("{OPEN}{noun}{CLOSE}")
}

/// `text` with an article before each enclosed noun, except one that is a label or is spoken to.
pub fn supply(text: String) -> String {
    if !text.contains(OPEN) {
        return text;
    }
    let mut pieces = text.split(OPEN);
    let mut done = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (noun, rest) = piece.split_once(CLOSE).unwrap_or((piece, ""));
        let before = done.trim_end_matches(' ');
        let opens = before.is_empty() || before.ends_with(['.', '!', '?', '\n']);
        if opens && (rest.is_empty() || rest.starts_with([',', ':'])) {
            done.push_str(noun);
        } else {
            let last_word = before.rsplit(' ').next().unwrap_or_default();
            match MERGED.iter().find(|(bare, _)| *bare == last_word) {
                Some((bare, merged)) => done.replace_range(before.len() - bare.len().., merged),
                None => done.push_str(if opens { "Il" } else { "il" }),
            }
            done.push(' ');
            done.push_str(&noun.to_lowercase());
        }
        done.push_str(rest);
    }
    done
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_article_suits_the_sentence() {
        for (template, expected) in [
            ("Vince {}!", "Vince il computer!"),
            (
                "Passi. {} deve comprare.",
                "Passi. Il computer deve comprare.",
            ),
            ("La flotta di {}", "La flotta del computer"),
            (
                "{} mostra una carta a {}.",
                "Il computer mostra una carta al computer.",
            ),
            ("{}, dove metti la X?", "Computer, dove metti la X?"),
            ("{}", "Computer"),
        ] {
            assert_eq!(
                supply(template.replace("{}", &enclose("Computer"))),
                expected
            );
        }
    }
}
