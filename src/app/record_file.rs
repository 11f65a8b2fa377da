//! A record from the bytes of a file.

use std::path::Path;

use super::{Problem, text};
use crate::engine::Record;

pub fn parse_record(path: &Path, bytes: &[u8]) -> Result<Record, Problem> {
    // A torn last line may end in the middle of a character; anywhere else a bad byte is damage.
    if let Err(error) = str::from_utf8(bytes)
        && (error.error_len().is_some() || error.valid_up_to() < whole_lines(bytes))
    {
        let line = 1 + bytes[..error.valid_up_to()]
            .iter()
            .filter(|&&byte| byte == b'\n')
            .count();
        return Err(Problem(text!("record-not-utf8")).at(path, line));
    }
    String::from_utf8_lossy(bytes)
        .parse()
        .map_err(|error| Problem::from(error).in_file(path))
}

/// The length of `bytes` up to its last newline.
pub fn whole_lines(bytes: &[u8]) -> usize {
    bytes
        .iter()
        .rposition(|&byte| byte == b'\n')
        .map_or(0, |last| last + 1)
}
