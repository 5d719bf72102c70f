//! JSON arrays of nine rows: `[["5","3",".",…],…]`.

use serde_json::Value;

use super::ReadError;
use super::text::cell_from_char;
use crate::board::{Digit, Grid};
use crate::words::{counted, excerpt};

/// Reads the arrays in `text`, one after another.
pub fn read(text: &str) -> Vec<Result<Grid, ReadError>> {
    let mut grids = Vec::new();
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<Vec<Vec<Value>>>();
    let (mut line, mut counted_to) = (1, 0);
    loop {
        let start = text.len() - text[values.byte_offset()..].trim_start().len();
        line += text[counted_to..start].matches('\n').count() as u64;
        counted_to = start;
        match values.next() {
            None => return grids,
            Some(Ok(rows)) => {
                grids.push(grid(&rows).map_err(|problem| {
                    ReadError::broken(line, format!("starts an array {problem}"))
                }))
            }
            Some(Err(error)) => {
                let message = error.to_string();
                let cause = message.rsplit_once(" at line ").map_or(&*message, |split| split.0);
                let (cause, column) = (excerpt(cause, 100), error.column());
                let problem = format!("is not a JSON array of rows at column {column}: {cause}");
                grids.push(Err(ReadError::broken(error.line() as u64, problem)));
                return grids;
            }
        }
    }
}

fn grid(rows: &[Vec<Value>]) -> Result<Grid, String> {
    if rows.len() != 9 {
        return Err(format!("of {}, expected 9", counted(rows.len(), "row")));
    }
    let mut digits = Vec::new();
    for (number, row) in (1..).zip(rows) {
        if row.len() != 9 {
            let found = counted(row.len(), "cell");
            return Err(format!("whose row {number} has {found}, expected 9"));
        }
        for value in row {
            digits.push(cell(value).ok_or_else(|| {
                let value = excerpt(&value.to_string(), 20);
                format!("whose row {number} holds {value}, expected a digit or a blank")
            })?);
        }
    }
    Ok(Grid::from_fn(|cell| digits[cell.index()]))
}

fn cell(value: &Value) -> Option<Option<Digit>> {
    let text = match value {
        Value::Null => String::new(),
        Value::Number(number) => number.to_string(),
        Value::String(text) => text.trim().to_owned(),
        _ => return None,
    };
    if text.is_empty() { Some(None) } else { cell_from_char(text.parse().ok()?) }
}
