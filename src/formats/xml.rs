//! XML: OpenSudoku's collections and KSudoku's saves.

use std::time::Duration;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::error::other_size;
use super::text::{Token, from_tokens};
use super::{Document, Puzzle, ReadError};
use crate::board::{Cell, Digit, DigitSet, Sheet, Source};
use crate::words::excerpt;

const MOST_NESTING: usize = 64;

/// An element with its attributes and the text before its first child.
struct Element {
    name: String,
    attributes: Vec<(String, String)>,
    text: String,
    line: u64,
}

impl Element {
    fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    fn milliseconds(&self, name: &str) -> Duration {
        Duration::from_millis(self.attribute(name).and_then(|time| time.parse().ok()).unwrap_or(0))
    }
}

pub fn read(text: &str) -> Result<Vec<Result<Puzzle, ReadError>>, ReadError> {
    let elements = elements(text)?;
    match elements.first().map(|root| root.name.as_str()) {
        Some("opensudoku") => Ok(opensudoku(&elements)),
        Some("ksudoku") => Ok(vec![ksudoku(&elements).map(Puzzle::from)]),
        _ => Err(ReadError::NoPuzzle),
    }
}

/// Every element in document order. Neither format needs the tree.
fn elements(text: &str) -> Result<Vec<Element>, ReadError> {
    let mut reader = Reader::from_str(text);
    let (mut elements, mut depth, mut inside) = (Vec::<Element>::new(), 0_usize, false);
    let (mut line, mut counted_to) = (1, 0);
    loop {
        let position = (reader.buffer_position() as usize).clamp(counted_to, text.len());
        line += text.as_bytes()[counted_to..position].iter().filter(|&&byte| byte == b'\n').count()
            as u64;
        counted_to = position;
        let invalid = |cause: &dyn std::fmt::Display| {
            ReadError::broken(
                line,
                format!("is not valid XML: {}", excerpt(&cause.to_string(), 100)),
            )
        };
        let event = reader.read_event().map_err(|error| invalid(&error))?;
        let more = match &event {
            Event::Start(_) if depth == MOST_NESTING => {
                return Err(invalid(&format!("elements are nested over {MOST_NESTING} deep")));
            }
            Event::Start(tag) | Event::Empty(tag) => {
                elements.push(element(tag, line).map_err(|error| invalid(&error))?);
                inside = matches!(event, Event::Start(_));
                depth += usize::from(inside);
                continue;
            }
            Event::End(_) => {
                (depth, inside) = (depth.saturating_sub(1), false);
                continue;
            }
            Event::Eof if depth > 0 => return Err(invalid(&"the file ends too soon")),
            Event::Eof => return Ok(elements),
            Event::Text(text) => String::from_utf8_lossy(text).into_owned(),
            Event::CData(text) => String::from_utf8_lossy(text).into_owned(),
            Event::GeneralRef(name) => {
                let reference = format!("&{};", String::from_utf8_lossy(name));
                quick_xml::escape::unescape(&reference)
                    .map_err(|error| invalid(&error))?
                    .into_owned()
            }
            _ => continue,
        };
        if let Some(element) = elements.last_mut().filter(|_| inside) {
            element.text += &more;
        }
    }
}

fn element(tag: &BytesStart, line: u64) -> quick_xml::Result<Element> {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let mut attributes = Vec::new();
    // The check for repeated names takes quadratic time.
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0)?.into_owned();
        attributes.push((text(attribute.key.as_ref()), value));
    }
    Ok(Element { name: text(tag.name().as_ref()), attributes, text: String::new(), line })
}

fn opensudoku(elements: &[Element]) -> Vec<Result<Puzzle, ReadError>> {
    let (mut header, mut puzzles) = (Document::default(), Vec::new());
    for element in elements {
        let text = excerpt(element.text.trim(), 500);
        match element.name.as_str() {
            "name" => header.title = text,
            "author" => header.author = text,
            "level" => header.rating = text,
            "folder" => header.title = excerpt(element.attribute("name").unwrap_or_default(), 500),
            "game" => {
                let sheet = opensudoku_game(element.attribute("data").unwrap_or_default());
                let document = sheet.map(|sheet| Document {
                    sheet,
                    elapsed: element.milliseconds("time"),
                    ..header.clone()
                });
                puzzles.push(
                    document
                        .map(Puzzle::from)
                        .map_err(|problem| ReadError::broken(element.line, problem)),
                );
            }
            _ => {}
        }
    }
    puzzles
}

/// 81 digits, or `version: N` and then `value|notes|editable|` for each cell.
fn opensudoku_game(data: &str) -> Result<Sheet, String> {
    let versioned = data
        .trim()
        .strip_prefix("version:")
        .and_then(|rest| rest.trim_start().split_once(char::is_whitespace));
    let Some((version, cells)) = versioned else {
        let tokens: Vec<Token> = data.trim().chars().take(1000).map(Token::from_char).collect();
        return from_tokens(&tokens).map(|puzzle| puzzle.to_document().sheet);
    };
    let fields: Vec<&str> =
        cells.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    if !["1", "2", "3"].contains(&version) || fields.len() != 3 * 81 {
        return Err(format!(
            "has a game of version {} with {} fields, expected version 1 to 3 with 243",
            excerpt(version, 8),
            fields.len()
        ));
    }
    let mut sheet = Sheet::default();
    for (cell, fields) in Cell::all().zip(fields.chunks(3)) {
        let value = fields[0].parse().ok().filter(|&value| value <= 9);
        let notes = match version {
            "1" => Some(fields[1].chars().filter_map(Digit::from_char).collect()),
            _ => fields[1].parse().ok().map(DigitSet::from_mask),
        };
        let (value, notes) = value
            .zip(notes)
            .ok_or_else(|| format!("has a game with a wrong value or notes in {cell}"))?;
        let source = if fields[2] == "0" { Source::Given } else { Source::Player };
        sheet[cell].entry = Digit::new(value).map(|digit| (digit, source));
        sheet[cell].notes.centre = notes;
    }
    Ok(sheet)
}

fn ksudoku(elements: &[Element]) -> Result<Document, ReadError> {
    // KSudoku counts down the columns.
    let cell_at = |index: usize| Cell::new(index % 9, index / 9);
    let (mut document, mut has_values) = (Document::default(), false);
    for element in elements {
        let broken = |problem: String| Err(ReadError::broken(element.line, problem));
        let differs = |name, usual| element.attribute(name).filter(|&value| value != usual);
        match element.name.as_str() {
            "game" => document.elapsed = element.milliseconds("msecs-elapsed"),
            "graph" => {
                if let Some(side) = differs("order", "9").map(|side| excerpt(side, 4)) {
                    return broken(other_size(side));
                }
                if let Some(kind) = differs("type", "sudoku").or(differs("specific-type", "Plain"))
                {
                    return broken(format!(
                        "is the variant {:?}, not a classic Sudoku",
                        excerpt(kind, 30)
                    ));
                }
            }
            "values" => {
                let letters = element.text.trim().as_bytes();
                if letters.len() != 81
                    || !letters.iter().all(|letter| matches!(letter, b'_' | b'b'..=b'j'))
                {
                    return broken("has wrong values, expected 81 of _ and b to j".to_owned());
                }
                for (cell, letter) in (0..81).filter_map(cell_at).zip(letters) {
                    document.sheet[cell].entry =
                        Digit::new(letter.wrapping_sub(b'a')).map(|digit| (digit, Source::Given));
                }
                has_values = true;
            }
            "simple-event" => {
                let Some(cell) =
                    element.attribute("index").and_then(|index| cell_at(index.parse().ok()?))
                else {
                    return broken("has a move with a wrong index".to_owned());
                };
                // A hint is marked as given too, but it is no part of the puzzle.
                let square = &mut document.sheet[cell];
                if square.source() != Some(Source::Given) {
                    let digit = element
                        .attribute("value")
                        .and_then(|value| Digit::new(value.parse().ok()?));
                    square.entry = digit.map(|digit| (digit, Source::Player));
                    let flags =
                        Digit::all().zip(element.attribute("markers").unwrap_or_default().chars());
                    square.notes.centre =
                        flags.filter(|&(_, flag)| flag == '1').map(|(digit, _)| digit).collect();
                }
            }
            _ => {}
        }
    }
    if has_values { Ok(document) } else { Err(ReadError::NoPuzzle) }
}
