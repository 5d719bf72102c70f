//! JSON: arrays of rows, ipuz, GNOME Sudoku's saves, and what `convert --json` prints.

use std::time::Duration;

use serde::de::{self, Deserializer, SeqAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use super::error::other_size;
use super::text::{self, Token, from_tokens};
use super::{Document, Puzzle, ReadError};
use crate::board::{Cell, CellSet, Digit, DigitSet, Sheet, Source};
use crate::words::{counted, excerpt};

/// A value takes many times its size once parsed. A longer list is parsed an item at a time.
pub const MAX_VALUE_BYTES: usize = 8 << 20;

/// Reads the values in `text`, which starts on `first_line`. The outer error means it is not JSON.
pub fn read(text: &str, first_line: u64) -> Result<Vec<Result<Puzzle, ReadError>>, ReadError> {
    let mut entries = Vec::new();
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    let (mut line, mut counted_to) = (first_line, 0);
    loop {
        let start = text.len() - text[values.byte_offset()..].trim_start().len();
        line += text[counted_to..start].matches('\n').count() as u64;
        counted_to = start;
        let Some(value) = values.next() else { return Ok(entries) };
        let value = value.map_err(|error| invalid(&error, first_line))?;
        let is_puzzle = |item: &Value| {
            item.is_object()
                || item[0].is_array()
                || item.as_str().is_some_and(|s| s.len() > text::MAX_FRAGMENT_LEN)
        };
        let items = value.as_array().filter(|items| items.iter().all(is_puzzle));
        let items = items.map_or(std::slice::from_ref(&value), Vec::as_slice);
        entries.extend(items.iter().map(|item| puzzle(item, line)));
    }
}

/// Reads a document of more than [`MAX_VALUE_BYTES`], which must be one list of puzzles.
pub fn read_long_list(text: &str) -> Result<Vec<Result<Puzzle, ReadError>>, ReadError> {
    let mut parser = serde_json::Deserializer::from_str(text);
    let too_long = || {
        let what = "JSON that is not one list of puzzles".to_owned();
        ReadError::TooLong { what, limit: MAX_VALUE_BYTES }
    };
    match parser.deserialize_seq(PuzzleListVisitor(text)) {
        Ok(entries) if parser.end().is_ok() => Ok(entries),
        Err(error) if !error.is_data() => Err(invalid(&error, 1)),
        _ => Err(too_long()),
    }
}

/// Holds the whole document, to find the line that each item starts on.
struct PuzzleListVisitor<'a>(&'a str);

impl<'a> Visitor<'a> for PuzzleListVisitor<'a> {
    type Value = Vec<Result<Puzzle, ReadError>>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a list of puzzles")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let (mut entries, mut line, mut counted_to) = (Vec::new(), 1, 0);
        while let Some(item) = items.next_element::<&RawValue>()?.map(RawValue::get) {
            if !(81..=MAX_VALUE_BYTES).contains(&item.len()) {
                return Err(de::Error::invalid_length(item.len(), &self));
            }
            let start = item.as_ptr().addr() - self.0.as_ptr().addr();
            line += self.0[counted_to..start].matches('\n').count() as u64;
            counted_to = start;
            let value = serde_json::from_str(item).map_err(|error| invalid(&error, line));
            entries.push(value.and_then(|value| puzzle(&value, line)));
        }
        Ok(entries)
    }
}

fn invalid(error: &serde_json::Error, first_line: u64) -> ReadError {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |split| split.0);
    ReadError::broken(
        first_line - 1 + error.line() as u64,
        format!("is not valid JSON at column {}: {cause}", error.column()),
    )
}

fn puzzle(value: &Value, line: u64) -> Result<Puzzle, ReadError> {
    let broken = |problem| ReadError::broken(line, format!("starts {problem}"));
    document(value).map(Puzzle::from).map_err(broken)
}

fn document(value: &Value) -> Result<Document, String> {
    if !value.is_object() {
        return grid(value).map(Document::from);
    }
    if value["cells"][0]["position"].is_array() {
        return gnome(value);
    }
    let kinds = value["kind"].as_array();
    if kinds.is_some_and(|kinds| {
        !kinds.iter().any(|kind| kind.as_str().is_some_and(|k| k.contains("ipuz.org/sudoku")))
    }) {
        return Err("an ipuz file of another kind than Sudoku".to_owned());
    }
    let has = |name: &&str| {
        !matches!(&value[name], Value::Null | Value::Bool(false))
            && value[name] != Value::Array(Vec::new())
    };
    if ["zones", "cages"].iter().any(has) || value["boxes"] == false {
        return Err("a variant with other rules, not a classic Sudoku".to_owned());
    }
    let field =
        |names: &[&str]| names.iter().map(|name| &value[name]).find(|field| !field.is_null());
    let givens = field(&["puzzle", "givens", "board", "grid"])
        .ok_or("a JSON object that holds no puzzle")?;
    let mut sheet = grid(givens)?;
    if let Some(progress) = field(&["saved", "values"]) {
        let progress = grid(progress)?;
        for cell in (CellSet::ALL - sheet.values().filled()).iter() {
            sheet[cell].entry = progress[cell].digit().map(|digit| (digit, Source::Player));
            sheet[cell].notes = progress[cell].notes;
        }
    }
    for (cell, marks) in Cell::all().zip(value["candidates"].as_array().into_iter().flatten()) {
        if sheet[cell].entry.is_none() {
            sheet[cell].notes.centre = token(marks).digits();
        }
    }
    // ipuz writes these as HTML.
    let text = |name: &str| {
        let html = value[name].as_str().unwrap_or_default();
        quick_xml::escape::unescape(html).map_or_else(|_| html.to_owned(), Into::into)
    };
    Ok(Document {
        title: text("title"),
        author: text("author"),
        rating: text("difficulty"),
        ..sheet.into()
    })
}

/// Nine rows, or 81 cells in one list or string.
fn grid(value: &Value) -> Result<Sheet, String> {
    let cells = |value: &Value| match value {
        Value::String(text) => Some(text.chars().map(Token::from_char).collect::<Vec<_>>()),
        _ => Some(value.as_array()?.iter().map(token).collect()),
    };
    let rows = value.as_array().filter(|rows| rows.len() <= 27);
    let Some(rows) = rows.and_then(|rows| rows.iter().map(cells).collect::<Option<Vec<_>>>())
    else {
        let puzzle = from_tokens(&cells(value).ok_or("a JSON value that is no puzzle")?);
        return puzzle
            .map(|puzzle| puzzle.to_document().sheet)
            .map_err(|problem| format!("a puzzle that {problem}"));
    };
    let side = rows.len();
    if side != 9 {
        return Err(match side > 3 && rows.iter().all(|row| row.len() == side) {
            true => format!("an array that {}", other_size(side)),
            false => format!("an array of {}, expected 9", counted(side, "row")),
        });
    }
    for (number, row) in (1..).zip(&rows) {
        if row.len() != 9 {
            return Err(format!(
                "an array whose row {number} has {}, expected 9",
                counted(row.len(), "cell")
            ));
        }
        if let Some(Token::Invalid(text)) = row.iter().find(|token| token.is_invalid()) {
            return Err(format!(
                "an array whose row {number} holds {text}, expected a digit or a blank"
            ));
        }
    }
    Ok(text::sheet(&rows.concat()))
}

fn token(value: &Value) -> Token {
    match value {
        Value::Null => Token::Blank,
        Value::String(text) => Token::from_word(text),
        Value::Array(marks) => Token::Candidates(digits(marks)),
        Value::Object(_) => token(&value["given"]),
        // Only a list or a string can hold several candidates.
        _ => match Token::from_word(&value.to_string()) {
            Token::Candidates(_) => Token::Invalid(excerpt(&value.to_string(), 12)),
            token => token,
        },
    }
}

fn digits(values: &[Value]) -> DigitSet {
    values.iter().flat_map(|value| token(value).digits().iter()).collect()
}

fn gnome(save: &Value) -> Result<Document, String> {
    let mut sheet = Sheet::default();
    for (number, saved) in (1..).zip(save["cells"].as_array().into_iter().flatten()) {
        let coordinate = |at: usize| usize::try_from(saved["position"][at].as_u64()?).ok();
        let cell =
            coordinate(0).zip(coordinate(1)).and_then(|(row, column)| Cell::new(row, column));
        let value = saved["value"].as_u64().filter(|&value| value <= 9);
        let (cell, value) = cell.zip(value).ok_or_else(|| {
            format!("a saved game whose cell {number} has a wrong position or value")
        })?;
        let source = if saved["fixed"] == true { Source::Given } else { Source::Player };
        sheet[cell].entry = Digit::new(value as u8).map(|digit| (digit, source));
        sheet[cell].notes.centre =
            saved["earmarks"].as_array().map_or(DigitSet::EMPTY, |marks| digits(marks));
    }
    let elapsed =
        save["time_elapsed"].as_f64().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let rating = save["difficulty_category"].as_str().unwrap_or_default().to_owned();
    Ok(Document { elapsed: elapsed.unwrap_or_default(), rating, ..sheet.into() })
}
