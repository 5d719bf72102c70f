//! The one way in: bytes to puzzles, with the format recognised by content.

mod lines;

use std::collections::VecDeque;
use std::io::Read;

use lines::Lines;

use crate::cancel::uncancelled;
use crate::formats::text::Assembler;
use crate::formats::xml::XmlReader;
use crate::formats::{Doubts, Puzzle, ReadError, json, native};
use crate::picture::{Picture, PictureError, PictureFormat};

// Limits for the formats that are read whole. Lines and XML stream, and have none.
/// Room for the longest history, with every cell changed in every move.
const MAX_NATIVE_BYTES: usize = 32 << 20;
const MAX_JSON_BYTES: usize = 128 << 20;
const MAX_PICTURE_BYTES: usize = 256 << 20;

pub type ReadResult = Result<Puzzle, ReadError>;

/// The family of formats that an input belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputKind {
    Text,
    Json,
    Xml,
    Native,
}

/// The puzzles of an input, in order, with an error in the place of each broken one.
/// There is always at least one entry: an input without puzzles is an error.
pub struct Puzzles<R> {
    lines: Lines<R>,
    kind: Option<InputKind>,
    assembler: Assembler,
    xml: Option<Box<XmlReader>>,
    /// Entries of a format that is read whole, or the error that ended the input.
    queued: VecDeque<ReadResult>,
    /// Once one line has been a JSON value, a line that only starts like one is a broken puzzle.
    has_json_lines: bool,
    finished: bool,
    yielded: bool,
}

impl<R: Read> Puzzles<R> {
    pub fn new(reader: R) -> Self {
        Self {
            lines: Lines::new(reader),
            kind: None,
            assembler: Assembler::default(),
            xml: None,
            queued: VecDeque::new(),
            has_json_lines: false,
            finished: false,
            yielded: false,
        }
    }

    /// Known once an entry has been read.
    pub fn kind(&self) -> Option<InputKind> {
        self.kind
    }

    /// The next entry, unless the reader has yet to begin it and may keep us waiting.
    #[inline]
    pub fn next_at_hand(&mut self) -> Option<ReadResult> {
        self.next_plain().or_else(|| self.next_entry(false))
    }

    /// How many bytes have been taken from the reader ahead of the last entry.
    pub fn read_ahead(&self) -> usize {
        self.lines.read_ahead()
    }

    /// Whether the input is a picture, if nothing has been read yet.
    pub fn is_picture(&mut self) -> bool {
        self.lines.peek().is_ok_and(|start| PictureFormat::of(start).is_some())
    }

    /// The input as a picture, if it is one and nothing has been read yet. That uses it up.
    pub fn picture(&mut self) -> Result<Option<Picture>, ReadError> {
        if self.lines.number() > 0 {
            return Ok(None);
        }
        let Some(encoding) = PictureFormat::of(self.lines.peek()?) else { return Ok(None) };
        self.finished = true;
        let format = encoding.format()?;
        Ok(Some(Picture::decode(&self.lines.rest("the picture", MAX_PICTURE_BYTES)?, format)?))
    }

    fn read_line(&mut self) -> Result<(), ReadError> {
        if let Some(picture) = self.picture()? {
            let scan = uncancelled(|cancel| picture.scan(cancel))?;
            let doubts =
                Doubts { cells: scan.recognition.doubtful(), warning: scan.recognition.warning() };
            self.queued.push_back(Ok(Puzzle::with_doubts(scan.recognition.sheet, doubts)));
            return Ok(());
        }
        if let Some(xml) = &mut self.xml {
            let line = self.lines.next_line()?;
            self.finished = line.is_none();
            self.queued.extend(match &line {
                Some(line) => xml.push(if is_fence(line) { "" } else { line })?,
                None => xml.finish()?,
            });
            return Ok(());
        }
        let Some(line) = self.lines.next_line()? else {
            self.assembler.finish();
            self.finished = true;
            return Ok(());
        };
        // A JSON value to a line streams like any other collection of lines.
        if line.starts_with("[[") || line.starts_with("{\"") {
            let entries = json::read(&line, self.lines.number());
            if entries.is_ok() || self.has_json_lines && line.starts_with('{') {
                (self.kind, self.has_json_lines) = (Some(InputKind::Text), true);
                let entries = entries.unwrap_or_else(|error| vec![Err(error)]);
                entries.into_iter().for_each(|entry| self.assembler.push_parsed(entry));
                return Ok(());
            }
        }
        self.kind = self.kind.or_else(|| recognise(&line));
        match self.kind {
            // A comment may be a puzzle's header.
            None => self.assembler.push(self.lines.number(), &line),
            // Read as text, its rows of digits would pass for several puzzles.
            Some(InputKind::Text) if line.trim() == "givens: [" => {
                let line = self.lines.number();
                let cause =
                    format!("line {line} belongs to one, but the file does not start with \"(\"");
                return Err(ReadError::Damaged(cause));
            }
            Some(InputKind::Text) => self.assembler.push(self.lines.number(), &line),
            Some(InputKind::Json) => {
                let text = self.read_whole(&line, MAX_JSON_BYTES)?;
                if text.len() > json::MAX_VALUE_BYTES {
                    self.queued = json::read_long_list(&text)?.into();
                    return Ok(());
                }
                self.queued = json::read(&text, 1)
                    .or_else(|error| as_json_lines(&text).ok_or(error))
                    .or_else(|error| as_program_text(&text, error))?
                    .into();
            }
            Some(InputKind::Xml) => {
                self.xml = Some(Box::new(XmlReader::new(&line, self.lines.number())));
            }
            Some(InputKind::Native) => {
                let text = self.read_whole(&line, MAX_NATIVE_BYTES)?;
                match native::read(&text) {
                    Ok(document) => self.queued.push_back(Ok(document.into())),
                    // A tuple starts as a document does, but has no named fields.
                    Err(error) if !text.contains(':') => {
                        self.kind = Some(InputKind::Text);
                        self.queued = as_program_text(&text, error)?.into();
                    }
                    Err(error) => return Err(error),
                }
            }
        }
        Ok(())
    }

    /// The rest of the input, with the lines before it left empty so that numbers still hold.
    fn read_whole(&mut self, first_line: &str, limit: usize) -> Result<String, ReadError> {
        let skipped = self.lines.number().saturating_sub(1).min(limit as u64);
        let mut text = "\n".repeat(skipped as usize) + first_line;
        while let Some(line) = self.lines.next_line()? {
            text.extend(["\n", if is_fence(&line) { "" } else { &line }]);
            if text.len() > limit {
                let what = "the document".to_owned();
                return Err(ReadError::TooLong { what, limit });
            }
        }
        self.finished = true;
        Ok(text)
    }

    #[inline(always)]
    fn next_plain(&mut self) -> Option<ReadResult> {
        if self.finished || self.xml.is_some() || !self.assembler.is_between_lines() {
            return None;
        }
        let grid = self.lines.next_plain_puzzle()?;
        self.assembler.note_line(grid);
        Some(Ok(grid.into()))
    }

    fn next_entry(&mut self, may_wait: bool) -> Option<ReadResult> {
        loop {
            let entry = self.assembler.pop().or_else(|| self.queued.pop_front());
            if entry.is_some() || self.finished {
                let first = !std::mem::replace(&mut self.yielded, true);
                return entry.or_else(|| first.then(|| Err(self.assembler.no_puzzle_error())));
            }
            if !may_wait && self.lines.is_drained() {
                return None;
            }
            if let Err(error) = self.read_line() {
                self.queued.push_back(Err(error));
                self.finished = true;
            }
        }
    }
}

impl<R: Read> Iterator for Puzzles<R> {
    type Item = ReadResult;

    #[inline]
    fn next(&mut self) -> Option<ReadResult> {
        self.next_plain().or_else(|| self.next_entry(true))
    }
}

impl From<PictureError> for ReadError {
    fn from(error: PictureError) -> Self {
        Self::Picture(error.to_string())
    }
}

/// An object to a line, of which the first is broken.
fn as_json_lines(text: &str) -> Option<Vec<ReadResult>> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let read = |(number, line): (u64, &str)| {
        let entries = || json::read(line, number).unwrap_or_else(|error| vec![Err(error)]);
        line.starts_with("{\"").then(entries)
    };
    lines.map(read).collect::<Option<Vec<_>>>().map(|lines| lines.into_iter().flatten().collect())
}

/// An array that is not JSON may still be a literal of some other language.
fn as_program_text(text: &str, error: ReadError) -> Result<Vec<ReadResult>, ReadError> {
    let mut assembler = Assembler::default();
    (1..).zip(text.lines()).for_each(|(number, line)| assembler.push(number, line));
    assembler.finish();
    let entries: Vec<ReadResult> = std::iter::from_fn(|| assembler.pop()).collect();
    // A damaged object could be misread, since its rows of givens and of progress look alike.
    if entries.is_empty() || text.contains("\":") { Err(error) } else { Ok(entries) }
}

/// The edge of a block of code in Markdown.
fn is_fence(line: &str) -> bool {
    line.starts_with("```") && line.len() < 20
}

/// The kind of an input that starts with this line, unless it is blank or a comment.
fn recognise(line: &str) -> Option<InputKind> {
    let mut symbols = line.chars().filter(|c| !c.is_whitespace());
    match (symbols.next()?, symbols.next()) {
        _ if is_fence(line) => None,
        ('#', _) | ('/', Some('/')) => None,
        ('[', None | Some('[' | '{' | '"')) | ('{', None | Some('"')) => Some(InputKind::Json),
        ('<', _) if ["<?xml", "<opensudoku", "ksudoku"].iter().any(|mark| line.contains(mark)) => {
            Some(InputKind::Xml)
        }
        ('(', None) => Some(InputKind::Native),
        ('(', _) if line.contains("version") => Some(InputKind::Native),
        _ => Some(InputKind::Text),
    }
}
