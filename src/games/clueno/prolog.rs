//! Reads the exam's Prolog facts: `risposta(Asker, Responder, Suspect, Weapon).`

use std::ops::RangeInclusive;

use super::call::{Call, KIND_SIZE, PLAYERS, Pair};

const PREDICATE: &str = "risposta";

/// Goals that add facts, remove them, or decide which are loaded.
const CHANGES_FACTS: [&str; 23] = [
    "abolish",
    "assert",
    "asserta",
    "assertz",
    "compile",
    "compile_aux_clauses",
    "compile_term",
    "consult",
    "elif",
    "else",
    "endif",
    "ensure_loaded",
    "erase",
    "halt",
    "if",
    "include",
    "load_files",
    "reconsult",
    "reexport",
    "retract",
    "retract_all",
    "retractall",
    "use_module",
];

/// Where and why a file of facts cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct ReadError {
    pub(super) line: usize,
    pub(super) fault: Fault,
}

impl ReadError {
    /// The line at fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("expected a `{PREDICATE}` fact, found `{found}`")]
    NotAFact { found: String },
    /// `found` is empty at the end of the file.
    #[error("expected `{symbol}`, found `{found}`")]
    Missing { symbol: char, found: String },
    #[error("the {field:?} cannot be `{found}`")]
    BadValue { field: Field, found: String },
    #[error("player {player} answers their own call")]
    OwnCall { player: usize },
    #[error("a comment is never closed")]
    OpenComment,
    #[error("a directive has no full stop")]
    OpenDirective,
    #[error("the directive `{name}` could change the facts")]
    ChangesFacts { name: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Asker,
    Responder,
    Suspect,
    Weapon,
}

impl Field {
    pub fn range(self) -> RangeInclusive<usize> {
        match self {
            Self::Asker => 1..=PLAYERS,
            Self::Responder => 0..=PLAYERS,
            Self::Suspect | Self::Weapon => 1..=KIND_SIZE,
        }
    }
}

/// The calls of a file, each with the line on which it starts.
pub(super) fn read(text: &str) -> Result<Vec<(usize, Call)>, ReadError> {
    let mut reader = Reader {
        rest: text,
        line: 1,
    };
    let mut calls = Vec::new();
    loop {
        reader.skip_layout()?;
        if reader.rest.is_empty() {
            return Ok(calls);
        } else if reader.rest.starts_with(":-") || reader.rest.starts_with("?-") {
            reader.skip_directive()?;
        } else {
            calls.push((reader.line, reader.fact()?));
        }
    }
}

/// The calls as a file that [`read`] and any Prolog can load.
pub(super) fn write(calls: impl IntoIterator<Item = Call>) -> String {
    let fact = |Call {
                    asker,
                    responder,
                    pair,
                }: Call| {
        let responder = responder.unwrap_or(0);
        format!(
            "{PREDICATE}({asker},{responder},{},{}).\n",
            pair.suspect(),
            pair.weapon()
        )
    };
    calls.into_iter().map(fact).collect()
}

struct Reader<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Reader<'a> {
    fn fact(&mut self) -> Result<Call, ReadError> {
        let line = self.line;
        let name = self.token()?;
        if name != PREDICATE {
            return Err(self.error(Fault::NotAFact {
                found: excerpt(name),
            }));
        }
        self.symbol('(')?;
        let asker = self.argument(Field::Asker, ',')?;
        let responder = self.argument(Field::Responder, ',')?;
        let suspect = self.argument(Field::Suspect, ',')?;
        let weapon = self.argument(Field::Weapon, ')')?;
        self.symbol('.')?;
        if responder == asker {
            return Err(ReadError {
                line,
                fault: Fault::OwnCall { player: asker },
            });
        }
        let responder = (responder > 0).then_some(responder);
        Ok(Call {
            asker,
            responder,
            pair: Pair::numbered(suspect, weapon),
        })
    }

    fn argument(&mut self, field: Field, closer: char) -> Result<usize, ReadError> {
        let token = self.token()?;
        let value = token
            .parse()
            .ok()
            .filter(|value| field.range().contains(value));
        let value = value.ok_or_else(|| {
            self.error(Fault::BadValue {
                field,
                found: excerpt(token),
            })
        })?;
        self.symbol(closer)?;
        Ok(value)
    }

    fn symbol(&mut self, symbol: char) -> Result<(), ReadError> {
        // What is missing belongs after the last token, however far off the next one is.
        let line = self.line;
        match self.token()? {
            token if token.starts_with(symbol) => Ok(()),
            token => Err(ReadError {
                line,
                fault: Fault::Missing {
                    symbol,
                    found: excerpt(token),
                },
            }),
        }
    }

    /// The next word, number or symbol. It is empty at the end of the file.
    fn token(&mut self) -> Result<&'a str, ReadError> {
        self.skip_layout()?;
        let in_word = |c: char| c.is_alphanumeric() || c == '_' || c == '-';
        let word = self.rest.find(|c| !in_word(c)).unwrap_or(self.rest.len());
        Ok(self.advance(self.rest.ceil_char_boundary(word.max(1))))
    }

    fn skip_layout(&mut self) -> Result<(), ReadError> {
        loop {
            self.advance(self.rest.len() - self.rest.trim_start().len());
            if self.rest.starts_with('%') {
                self.advance(self.rest.find('\n').unwrap_or(self.rest.len()));
            } else if let Some(comment) = self.rest.strip_prefix("/*") {
                let length = comment
                    .find("*/")
                    .ok_or_else(|| self.error(Fault::OpenComment))?;
                self.advance("/*".len() + length + "*/".len());
            } else {
                return Ok(());
            }
        }
    }

    fn skip_directive(&mut self) -> Result<(), ReadError> {
        let unfinished = self.error(Fault::OpenDirective);
        let mut previous = self.advance(":-".len());
        let (line, mut depth) = (self.line, 0_usize);
        let refuse = |name: &str| ReadError {
            line,
            fault: Fault::ChangesFacts {
                name: name.to_owned(),
            },
        };
        loop {
            let token = self.token()?;
            match token {
                "" => return Err(unfinished),
                // A list in the place of a goal loads the files in it.
                "[" if depth == 0 && matches!(previous, ":-" | "?-" | "," | ";" | ">" | "(") => {
                    return Err(refuse("[…]"));
                }
                "(" if depth > 0 || (ends_term(previous) && previous != "initialization") => {
                    depth += 1
                }
                ")" => depth = depth.saturating_sub(1),
                _ if CHANGES_FACTS.contains(&token) && !self.names_a_library()? => {
                    return Err(refuse(token));
                }
                "'" | "\"" => self.skip_quoted(token).ok_or_else(|| unfinished.clone())?,
                "." if previous != "." && self.ends_clause() => return Ok(()),
                // With no operator before it, this is the next fact: skipping it would lose a call.
                PREDICATE if self.rest.starts_with('(') && ends_term(previous) => {
                    return Err(unfinished);
                }
                _ => {}
            }
            previous = token;
        }
    }

    /// Whether the argument that follows is `library(…)`, which holds no calls.
    fn names_a_library(&self) -> Result<bool, ReadError> {
        let mut ahead = Reader { ..*self };
        let opening = ahead.token()?;
        let first = match ahead.token()? {
            "[" => ahead.token()?,
            first => first,
        };
        Ok(opening == "(" && first == "library")
    }

    /// Whether the full stop just read ends a clause.
    fn ends_clause(&self) -> bool {
        self.rest.starts_with(PREDICATE)
            || self
                .rest
                .chars()
                .next()
                .is_none_or(|c| c.is_whitespace() || c == '%')
    }

    fn skip_quoted(&mut self, quote: &str) -> Option<()> {
        let mut characters = self.rest.char_indices();
        loop {
            match characters.next()? {
                (_, '\n') => return None,
                (_, '\\') => _ = characters.next(),
                (at, c) if quote.starts_with(c) => {
                    self.advance(at + 1);
                    return Some(());
                }
                _ => {}
            }
        }
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let (passed, rest) = self.rest.split_at(length);
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        passed
    }

    fn error(&self, fault: Fault) -> ReadError {
        ReadError {
            line: self.line,
            fault,
        }
    }
}

fn ends_term(token: &str) -> bool {
    token.ends_with(|c: char| c.is_alphanumeric() || ")]'\"".contains(c))
}

fn excerpt(token: &str) -> String {
    token.chars().take(30).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault(text: &str) -> (usize, Fault) {
        let error = read(text).unwrap_err();
        (error.line, error.fault)
    }

    #[test]
    fn reads_facts_however_they_are_laid_out() {
        let text = "% risposta(9,9,9,9).\n:- dynamic risposta/4, X =.. Y, write('a. \\' b').\n\
                    risposta(1,2,3,4). risposta( 2 , 0 , 6 , 1 ).\r\n/* one\n two */ risposta(4, % why\n 3,\n 5,5).";
        let calls = read(text).unwrap();
        assert_eq!(
            calls.iter().map(|&(line, _)| line).collect::<Vec<_>>(),
            [3, 3, 5]
        );
        assert_eq!(
            write(calls.into_iter().map(|(_, call)| call)),
            "risposta(1,2,3,4).\nrisposta(2,0,6,1).\nrisposta(4,3,5,5).\n"
        );
    }

    #[test]
    fn names_the_line_and_the_cause() {
        let bad = |field, found: &str| Fault::BadValue {
            field,
            found: found.into(),
        };
        let missing = |symbol, found: &str| Fault::Missing {
            symbol,
            found: found.into(),
        };
        assert_eq!(fault("\nrisposta(0,2,3,4)."), (2, bad(Field::Asker, "0")));
        assert_eq!(
            fault("risposta(1,-2,3,4)."),
            (1, bad(Field::Responder, "-2"))
        );
        assert_eq!(fault("risposta(1,2,\nX,4)."), (2, bad(Field::Suspect, "X")));
        assert_eq!(fault("risposta(1,2,3,7)."), (1, bad(Field::Weapon, "7")));
        assert_eq!(fault("risposta(1,2,3)."), (1, missing(',', ")")));
        assert_eq!(
            fault("risposta(1,2,3,4)\n\nrisposta(1,2,3,4)."),
            (1, missing('.', "risposta"))
        );
        assert_eq!(fault("risposta(1,2,3,4)"), (1, missing('.', "")));
        assert_eq!(
            fault("risposta(2,2,3,4)."),
            (1, Fault::OwnCall { player: 2 })
        );
        assert_eq!(
            fault("→"),
            (
                1,
                Fault::NotAFact {
                    found: "→".into()
                }
            )
        );
        assert_eq!(fault("\n/*/ risposta(1,2,3,4)."), (2, Fault::OpenComment));
    }

    #[test]
    fn a_directive_that_could_change_the_facts_is_refused_by_name() {
        for (directive, name) in [
            (":- include('more.pl').", "include"),
            (":-assertz(risposta(1,2,3,4)).", "assertz"),
            (":- if(fail).", "if"),
            ("?- true, [more].", "[…]"),
            (":- initialization([more]).", "[…]"),
            (":- use_module(more).", "use_module"),
            (
                ":- forall(member(X, [1,2]),\n retract(risposta(X,_,_,_))).",
                "retract",
            ),
        ] {
            let text = format!("risposta(1,2,3,4).\n{directive}\nrisposta(2,3,4,5).");
            assert_eq!(fault(&text), (2, Fault::ChangesFacts { name: name.into() }));
        }
        let harmless = ":- module(calls, [risposta/4]).\n:- use_module(library(clpfd)). :- lib(fd).\n\
                        :- dynamic([risposta/4]). :- write('include'). % if\nrisposta(1,2,3,4).";
        assert_eq!(read(harmless).unwrap().len(), 1);
    }

    #[test]
    fn a_directive_without_its_full_stop_swallows_no_call() {
        for directive in [":- lib(fd)", ":- dynamic risposta/4", ":- write('a)."] {
            assert_eq!(
                fault(&format!("{directive}\nrisposta(1,2,3,4).\n")),
                (1, Fault::OpenDirective)
            );
        }
        assert_eq!(read(":- lib(fd).risposta(1,2,3,4).").unwrap().len(), 1);
    }
}
