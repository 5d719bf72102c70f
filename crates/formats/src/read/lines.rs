//! Bytes to numbered lines, whatever their encoding and line endings, in bounded memory.

use std::io::{BufRead, BufReader, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use ninefold_core::Grid;
use ninefold_language::Phrase;

use super::gzip::Unpacked;
use super::whole::MAX_JSON_BYTES;
use crate::{Place, ReadError};

const MAX_LINE_BYTES: usize = 8 << 20;
const BUFFER_BYTES: usize = 128 << 10;
/// How many bytes the first read waits for. They are enough to recognise any picture format, and fewer than
/// any puzzle has, so a program that pipes in one puzzle is not kept waiting for its answer.
const START_BYTES: usize = 12;

pub struct Lines<R> {
    reader: BufReader<WholeStart<DecodeReaderBytes<Unpacked<R>, Vec<u8>>>>,
    is_gzip: Arc<AtomicBool>,
    number: u64,
    /// The last line ended in a carriage return, so a line feed next belongs to it.
    after_return: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(reader: R) -> Self {
        let is_gzip = Arc::default();
        let reader = Unpacked::new(reader, Arc::clone(&is_gzip));
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader);
        let reader =
            BufReader::with_capacity(BUFFER_BYTES, WholeStart { decoded, wanted: START_BYTES });
        Self { reader, is_gzip, number: 0, after_return: false }
    }

    /// Whether the input is gzipped. This is known once anything has been read.
    pub fn is_gzip(&self) -> bool {
        self.is_gzip.load(Ordering::Relaxed)
    }

    /// The next bytes, without using them up. At the start there are [`START_BYTES`] or all there is.
    pub fn peek(&mut self) -> std::io::Result<&[u8]> {
        self.reader.fill_buf()
    }

    /// All the bytes that are left, for an input that is not text.
    pub fn rest(&mut self, what: Phrase, limit: usize) -> Result<Vec<u8>, ReadError> {
        let mut bytes = Vec::new();
        self.reader.by_ref().take(limit as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > limit {
            return Err(ReadError::TooLong { what, limit });
        }
        Ok(bytes)
    }

    /// The number of the last line read, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Whether the next line needs the reader, which may block.
    pub fn is_drained(&self) -> bool {
        self.reader.buffer().len() <= usize::from(self.after_return)
    }

    /// The bytes that have been taken from the reader, and not yet used.
    pub fn at_hand(&self) -> &[u8] {
        self.reader.buffer()
    }

    /// How many bytes have been taken from the reader and not yet used. It is 0 for gzip, where the buffer
    /// holds unpacked bytes and not those of the input.
    pub fn read_ahead(&self) -> usize {
        if self.is_gzip() { 0 } else { self.reader.buffer().len() }
    }

    /// Takes the next line as a puzzle if it is already buffered, is just 81 digits and dots, and has
    /// another puzzle after it. Big collections are made of such lines, and the general reader would take
    /// longer to read them than the solver takes to solve them.
    #[inline(always)]
    pub fn next_plain_puzzle(&mut self) -> Option<Grid> {
        let skipped = usize::from(self.after_return && self.reader.buffer().starts_with(b"\n"));
        let (line, rest) = self.reader.buffer()[skipped..].split_first_chunk::<81>()?;
        let ending = *rest.first().filter(|&&byte| is_ending(byte))?;
        let grid = Grid::from_ascii(line)?;
        if !starts_puzzle(rest) {
            return None;
        }
        self.end_line(skipped + 81, ending);
        Some(grid)
    }

    /// Whether the next line is already buffered and starts like a puzzle on one line.
    pub fn is_at_puzzle(&self) -> bool {
        starts_puzzle(self.reader.buffer())
    }

    /// The next line without its ending. One that is not UTF-8 is taken as Windows-1252.
    pub fn next_line(&mut self) -> Result<Option<String>, ReadError> {
        if std::mem::take(&mut self.after_return) && self.reader.fill_buf()?.starts_with(b"\n") {
            self.reader.consume(1);
        }
        let mut line = Vec::new();
        loop {
            let buffer = self.reader.fill_buf()?;
            if buffer.is_empty() {
                if line.is_empty() {
                    return Ok(None);
                }
                self.number += 1;
                break;
            }
            let length = memchr::memchr3(b'\n', b'\r', 0, buffer).unwrap_or(buffer.len());
            if buffer.get(length) == Some(&0) {
                return Err(ReadError::Binary);
            }
            line.extend_from_slice(&buffer[..length]);
            let is_json = matches!(line.first(), Some(b'[' | b'{'));
            let limit = if is_json { MAX_JSON_BYTES } else { MAX_LINE_BYTES };
            if line.len() > limit {
                let what = Place::Line(self.number + 1).in_words();
                return Err(ReadError::TooLong { what, limit });
            }
            if let Some(&ending) = buffer.get(length) {
                self.end_line(length, ending);
                break;
            }
            self.reader.consume(length);
        }
        let legacy = |bytes: &[u8]| {
            encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned()
        };
        Ok(Some(String::from_utf8(line).unwrap_or_else(|error| legacy(error.as_bytes()))))
    }

    fn end_line(&mut self, length: usize, ending: u8) {
        self.reader.consume(length + 1);
        self.after_return = ending == b'\r';
        self.number += 1;
    }
}

/// A reader whose first read returns at least `wanted` bytes, if the input has so many. A pipe may deliver
/// the start in smaller pieces, and the decoder always does.
struct WholeStart<R> {
    decoded: R,
    wanted: usize,
}

impl<R: Read> Read for WholeStart<R> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let (wanted, mut length) = (std::mem::take(&mut self.wanted), 0);
        loop {
            let more = self.decoded.read(&mut buffer[length..])?;
            length += more;
            if more == 0 || length >= wanted {
                return Ok(length);
            }
        }
    }
}

fn is_ending(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// Whether `bytes` start like a puzzle on one line, with 16 digits and dots together, which is more than a
/// row of a grid has. The first two bytes are skipped, since they may be a line ending.
#[inline]
fn starts_puzzle(bytes: &[u8]) -> bool {
    let is_cell = |byte: &u8| (b'.'..=b'9').contains(byte);
    bytes.get(2..18).is_some_and(|cells| cells.iter().fold(true, |all, byte| all & is_cell(byte)))
}
