//! The one reader of text files, however people saved them, and the writer of whole files.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use crate::app::{Problem, Text, text};

pub const MAX_FILE_MIB: u64 = 64;

/// The bytes of a file, or of standard input for `-`.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Problem> {
    if path == Path::new("-") {
        return read_limited(path, io::stdin().lock(), 0);
    }
    read_open(
        path,
        &File::open(path).map_err(|error| Problem::reading(path, &error))?,
    )
}

/// The bytes of a file that is open already.
pub fn read_open(path: &Path, file: &File) -> Result<Vec<u8>, Problem> {
    read_limited(
        path,
        file,
        file.metadata().map_or(0, |metadata| metadata.len()),
    )
}

fn read_limited(path: &Path, source: impl Read, known_size: u64) -> Result<Vec<u8>, Problem> {
    let limit = MAX_FILE_MIB << 20;
    let too_big = || Problem(text!("common-file-too-big", limit = MAX_FILE_MIB)).in_file(path);
    if known_size > limit {
        return Err(too_big());
    }
    let mut bytes = Vec::with_capacity(known_size as usize + 1);
    source
        .take(limit + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| Problem::reading(path, &error))?;
    if bytes.len() as u64 > limit {
        Err(too_big())
    } else {
        Ok(bytes)
    }
}

/// A text file (`-` is standard input) with `\n` line ends, composed accents and plain spaces.
pub fn read_text(path: &Path) -> Result<String, Problem> {
    decode(&read_bytes(path)?).map_err(|(line, cause)| Problem(cause).at(path, line))
}

/// Clean text from bytes in UTF-8, UTF-16 or Windows-1252, or the line and the cause of a failure.
pub fn decode(bytes: &[u8]) -> Result<String, (usize, Text)> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
    let (text, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let text = tidy(&text);
    match text.find(['\0', char::REPLACEMENT_CHARACTER]) {
        Some(place) => Err((
            1 + text[..place].matches('\n').count(),
            text!("common-not-text"),
        )),
        None => Ok(text),
    }
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // Latin letters in UTF-16 have a zero for their high byte.
    let pairs = || bytes.chunks_exact(2).take(256);
    let mostly_zero =
        |half: usize| 2 * pairs().filter(|pair| pair[half] == 0).count() > pairs().count();
    if mostly_zero(1) {
        UTF_16LE
    } else if mostly_zero(0) {
        UTF_16BE
    } else if is_meant_as_utf8(bytes) {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

/// A file with more good UTF-8 accents than bad bytes is damaged UTF-8: reading it otherwise would garble them all.
fn is_meant_as_utf8(bytes: &[u8]) -> bool {
    let (mut accents, mut faults) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        accents += chunk
            .valid()
            .chars()
            .filter(|character| !character.is_ascii())
            .count();
        faults += usize::from(!chunk.invalid().is_empty());
    }
    faults <= accents
}

fn tidy(text: &str) -> String {
    // DOS editors end a file with Ctrl-Z.
    let text = text
        .trim_end_matches('\u{1a}')
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n");
    let plain = text.chars().filter_map(|character| match character {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{a0}' | '\u{2007}' | '\u{202f}' => Some(' '),
        '\u{feff}' | '\u{200b}' => None,
        other => Some(other),
    });
    if is_nfc_quick(text.chars()) == IsNormalized::Yes {
        plain.collect()
    } else {
        plain.nfc().collect()
    }
}

/// Writes a whole file, replacing any that is there.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Problem> {
    std::fs::write(path, contents).map_err(|error| Problem::writing(path, &error))
}

/// Replaces a file whole, so that a reader, a crash or a full disk finds the old or the new.
pub fn replace(path: &Path, contents: &[u8]) -> Result<(), Problem> {
    let draft = path.with_extension(format!("{:08x}.new", super::store::fresh_seed() as u32));
    let replaced = std::fs::write(&draft, contents).and_then(|()| std::fs::rename(&draft, path));
    replaced.map_err(|error| {
        let _ = std::fs::remove_file(&draft);
        Problem::writing(path, &error)
    })
}

/// Refuses to let an output replace a file of another kind: one that does not begin with `opening`.
pub fn check_replaceable(path: &Path, opening: &str) -> Result<(), Problem> {
    if !path
        .metadata()
        .is_ok_and(|found| found.is_file() && found.len() > 0)
    {
        return Ok(());
    }
    let mut begins = vec![0; opening.len()];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut begins));
    if read.is_ok() && begins == opening.as_bytes() {
        Ok(())
    } else {
        Err(Problem::writing(path, &io::ErrorKind::AlreadyExists.into()))
    }
}

/// Writes a file that must not exist yet.
pub fn write_new(path: &Path, contents: &str) -> Result<(), Problem> {
    let written = File::create_new(path)
        .and_then(|mut file| io::Write::write_all(&mut file, contents.as_bytes()));
    written.map_err(|error| Problem::writing(path, &error))
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "perché sì\ncittà\n";

    fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(to_bytes).collect()
    }

    #[test]
    fn every_way_of_saving_reads_the_same() {
        let marked = format!("\u{feff}{CLEAN}");
        let files = [
            marked.clone().into_bytes(),
            CLEAN.replace('\n', "\r\n").into_bytes(),
            CLEAN.replace('\n', "\r").into_bytes(),
            CLEAN.replace(' ', "\u{a0}").into_bytes(),
            CLEAN.nfd().collect::<String>().into_bytes(),
            WINDOWS_1252.encode(CLEAN).0.into_owned(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(CLEAN, u16::to_le_bytes),
            utf16(CLEAN, u16::to_be_bytes),
        ];
        for file in files {
            assert_eq!(decode(&file).unwrap(), CLEAN, "{file:?}");
        }
    }

    #[test]
    fn binary_and_damaged_files_name_the_line() {
        assert_eq!(
            decode(b"first line\nPK\x03\x04\0 of an archive")
                .unwrap_err()
                .0,
            2
        );
        assert_eq!(
            decode(&[CLEAN.as_bytes(), b"caff\xe8"].concat())
                .unwrap_err()
                .0,
            3
        );
    }
}
