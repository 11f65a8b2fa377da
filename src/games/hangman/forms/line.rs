//! What stands round the word on a line.

const BULLETS: [char; 14] = [
    '-', '*', '+', '•', '·', '◦', '▪', '●', '○', '‣', '–', '—', '>', '\u{f0b7}',
];
const QUOTES: [(char, char); 3] = [('"', '"'), ('“', '”'), ('«', '»')];

/// Parts of speech, and the pieces of their abbreviations: "s.m." is `s` and `m`.
const TAGS: [&str; 44] = [
    "n",
    "v",
    "adj",
    "adv",
    "prep",
    "conj",
    "pron",
    "det",
    "interj",
    "pl",
    "noun",
    "verb",
    "adjective",
    "adverb",
    "nn",
    "nns",
    "nnp",
    "vb",
    "jj",
    "rb",
    "s",
    "m",
    "f",
    "sm",
    "sf",
    "sost",
    "agg",
    "avv",
    "tr",
    "intr",
    "cong",
    "inv",
    "art",
    "ver",
    "nome",
    "sostantivo",
    "verbo",
    "aggettivo",
    "avverbio",
    "preposizione",
    "preposition",
    "congiunzione",
    "pronome",
    "pronoun",
];

/// The line without its comment, bullet, number in the list and quotes.
pub(super) fn tidy(line: &str) -> &str {
    let line = line.trim();
    if line.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return line;
    }
    let line = match line.split_once(" #").or_else(|| line.split_once("\t#")) {
        _ if line.starts_with('#') || line.starts_with("```") => "",
        Some((before, _)) => before.trim_end(),
        None => line,
    };
    let line = after_bullet(line).unwrap_or(line).trim_start();
    let line = ["[ ] ", "[x] "]
        .iter()
        .find_map(|tick| line.strip_prefix(tick))
        .unwrap_or(line);
    QUOTES
        .iter()
        .find_map(|&quotes| between(line, quotes))
        .unwrap_or(line)
        .trim()
}

fn between(text: &str, (open, close): (char, char)) -> Option<&str> {
    text.strip_prefix(open)?.strip_suffix(close)
}

fn after_bullet(line: &str) -> Option<&str> {
    if let Some(rest) = line.strip_prefix(BULLETS) {
        // A hyphen that touches the word may be part of it.
        let is_bullet = !line.starts_with('-') || rest.starts_with(char::is_whitespace);
        return is_bullet.then_some(rest);
    }
    let (label, rest) = line.trim_start_matches('(').split_once(['.', ')'])?;
    let is_letter = label.len() == 1 && rest.starts_with(char::is_whitespace);
    let is_number = label.parse::<u32>().is_ok() && !rest.starts_with(|c: char| c.is_ascii_digit());
    (is_letter || is_number)
        .then_some(rest)
        .filter(|rest| !rest.is_empty())
}

/// Without a leading hyphen or single quotes, which are no part of the words if most lines have them.
pub(super) fn unmarked(line: &str) -> &str {
    let unquoted = between(line, ('\'', '\'')).or_else(|| between(line, ('‘', '’')));
    unquoted.or_else(|| line.strip_prefix('-')).unwrap_or(line)
}

/// Whether `delimiter` parts the line into cells. A comma within a number does not.
pub(super) fn is_parted(line: &str, delimiter: char) -> bool {
    let mut pieces = line
        .split(' ')
        .filter(|piece| delimiter != ',' || !is_number(piece));
    pieces.any(|piece| piece.contains(delimiter))
}

/// `12`, `9,120`, `0.53%` or `1.2e-05`.
pub(super) fn is_number(text: &str) -> bool {
    let digits = text.trim_matches(['(', ')', '%', '-']);
    let is_digit = |c: char| c.is_ascii_digit();
    digits.starts_with(is_digit)
        && digits.ends_with(is_digit)
        && digits.chars().all(|c| is_digit(c) || ".,eE-+".contains(c))
}

/// The line without the numbers before and after its word.
pub(super) fn without_numbers(line: &str) -> &str {
    let between = |c: char| c.is_whitespace() || ":=|".contains(c);
    let mut word = line;
    while let Some((_, rest)) = word
        .split_once(between)
        .filter(|(first, _)| is_number(first))
    {
        word = rest.trim_start_matches(between).trim_start_matches("- ");
    }
    while let Some((rest, _)) = word
        .rsplit_once(between)
        .filter(|(_, last)| is_number(last))
    {
        word = rest.trim_end_matches(between).trim_end_matches(" -");
    }
    word
}

/// `cat` in `cat - gatto`, `cat = gatto`, or two columns that spaces line up.
pub(super) fn before_gloss(line: &str) -> &str {
    let signs = [" - ", " – ", " — ", "=", ":", "|", " -> ", "→", " / ", "  "];
    let end = signs.iter().filter_map(|sign| line.find(sign)).min();
    end.map_or(line, |end| line[..end].trim_end())
}

/// `gatto` in `gatto s.m.`, `gatto (nome)` or `gatto NOUN`.
pub(super) fn before_tag(line: &str) -> &str {
    let is_tag = |rest: &str| {
        let mut pieces = rest
            .split(['.', ' ', '/'])
            .filter(|piece| !piece.is_empty());
        rest.starts_with(['(', '['])
            || pieces.all(|piece| TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(piece)))
    };
    let mut spaces = line.match_indices(' ').map(|(at, _)| at).take(8);
    spaces
        .find(|&at| is_tag(&line[at + 1..]))
        .map_or(line, |at| &line[..at])
}

/// The word of a hunspell entry, without its flags (`/OU`) and its fields (`po:noun`).
pub(super) fn stem(line: &str) -> &str {
    let entry = line.split(['/', '\t']).next().unwrap_or(line);
    let fields = entry
        .split_once(':')
        .and_then(|(before, _)| before.rsplit_once(' '));
    fields.map_or(entry, |(word, _)| word)
}
