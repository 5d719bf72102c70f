//! Numbers, lists and errors as they read in an English sentence.

use std::fmt::Display;
use std::io::{self, ErrorKind};

/// `1,234,567`.
pub fn number(value: u64) -> String {
    let digits = value.to_string();
    let mut grouped = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// `1 clue`, `27 clues`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    match count.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {noun}"),
        count => format!("{} {noun}s", number(count)),
    }
}

/// `a`, `a and b`, `a, b and c`, with `conjunction` for "and".
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// `0:07`, `12:34`, `1:02:03`.
pub fn clock(time: std::time::Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// Turns an error's clause into a sentence, with a capital and a full stop.
pub fn sentence(clause: impl Display) -> String {
    let clause = clause.to_string();
    let mut characters = clause.trim_end_matches('.').chars();
    let capital = characters.next().map(|first| first.to_ascii_uppercase());
    capital.into_iter().chain(characters).chain(['.']).collect()
}

/// Input text, prepared for quoting in a message: on one line, and at most `limit` characters long.
pub fn excerpt(text: &str, limit: usize) -> String {
    let mut characters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut excerpt: String = characters.by_ref().take(limit).collect();
    excerpt.extend(characters.next().map(|_| '…'));
    excerpt
}

/// What went wrong with a file, as a clause without an error number.
pub fn io_error(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => "there is no such file or folder",
        ErrorKind::PermissionDenied => "permission is denied",
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full",
        ErrorKind::IsADirectory => "it is a folder",
        ErrorKind::NotADirectory => "part of the path is a file, not a folder",
        _ => return error.to_string(),
    }
    .to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_in_threes() {
        let grouped = [0, 999, 1000, 69_175_316].map(number);
        assert_eq!(grouped, ["0", "999", "1,000", "69,175,316"]);
    }

    #[test]
    fn lists_take_commas_and_one_conjunction() {
        let lists = [0, 1, 2, 3].map(|length| list(1..=length, "or"));
        assert_eq!(lists, ["", "1", "1 or 2", "1, 2 or 3"]);
    }
}
