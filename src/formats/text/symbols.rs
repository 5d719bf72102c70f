//! The many ways of typing a digit, a blank or a bar, brought down to ASCII.

use std::borrow::Cow;

use crate::board::Digit;

/// Stands for every line-drawing character that is not upright.
pub const RULE: char = '─';

pub fn normalise(line: &str) -> Cow<'_, str> {
    if line.is_ascii() && !line.contains(['&', '\x1b']) && !line.contains("code]") {
        return Cow::Borrowed(line);
    }
    let line = line.replace("&quot;", "\"").replace("&nbsp;", " ").replace('…', "...");
    let line = line.replace("[code]", "").replace("[/code]", "");
    let mut in_colour_code = false;
    let plain = line.chars().filter_map(|character| {
        let hidden = in_colour_code || character == '\x1b';
        in_colour_code = hidden && !character.is_ascii_alphabetic();
        if hidden { None } else { plain(character) }
    });
    Cow::Owned(plain.collect())
}

fn plain(character: char) -> Option<char> {
    Some(match character {
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{fe0f}' | '\u{20e3}' => return None,
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0)?,
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' | '‚' => '\'',
        '–' | '—' | '−' | '‐' | '‑' => '-',
        '·' | '•' | '∙' | '⋅' | '․' | '‧' | '・' | '。' | '◦' | '○' | '●' | '□' | '■' | '▢'
        | '▫' | '◻' | '⬜' | '×' => '.',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => '|',
        '─'..='╿' => RULE,
        '、' => ',',
        '\t' => '\t',
        _ if character.is_whitespace() => ' ',
        _ => character,
    })
}

/// The cell that a character stands for, if it stands for one.
pub fn cell_from_char(character: char) -> Option<Option<Digit>> {
    match character {
        '1'..='9' => Some(Digit::from_char(character)),
        '0' | '.' | '_' | '-' | '*' | '?' | 'o' | 'x' | 'X' => Some(None),
        _ => None,
    }
}

pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || "|!,;:/\"'[]{}>".contains(character)
}
