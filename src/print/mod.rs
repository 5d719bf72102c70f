//! Puzzles on paper and as pictures. Boards are drawn from the same scenes as on the screen.

mod board;
mod book_pages;
mod grid_pages;
mod illustration;
mod layout;
mod page;
mod pdf;
mod png;
mod printing;
mod puzzle;
mod shaping;
mod svg;
mod typeface;

use std::path::Path;

pub use illustration::{of_board, of_step};
pub use layout::{PER_PAGE, PageLayout, Paper};
pub use page::Page;
pub use png::pixels;
pub use printing::Printing;
pub use puzzle::PrintedPuzzle;
pub use typeface::font_file;

/// The most puzzles in one printing.
pub const MAX_PUZZLES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    Pdf,
    Svg,
    Png,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PrintError {
    #[error("there is no puzzle to print")]
    Nothing,
    #[error("there are more than {} puzzles, which is the most that can be printed at once", crate::words::number(MAX_PUZZLES as u64))]
    TooMany,
    #[error("this takes more than one page, and only a PDF can have several")]
    SeveralPages,
    #[error("the drawing failed ({0})")]
    Drawing(String),
}

impl Output {
    pub const ALL: [Self; 3] = [Self::Pdf, Self::Svg, Self::Png];

    pub fn for_path(path: &Path) -> Option<Self> {
        Self::ALL.into_iter().find(|output| {
            path.extension().is_some_and(|end| end.eq_ignore_ascii_case(output.extension()))
        })
    }

    pub const fn extension(self) -> &'static str {
        ["pdf", "svg", "png"][self as usize]
    }

    pub const fn label(self) -> &'static str {
        ["PDF document", "SVG picture", "PNG picture"][self as usize]
    }

    pub fn write(self, pages: impl IntoIterator<Item = Page>) -> Result<Vec<u8>, PrintError> {
        let mut pages = pages.into_iter();
        let first = pages.next().ok_or(PrintError::Nothing)?;
        match self {
            Self::Pdf => pdf::write([first].into_iter().chain(pages)),
            _ if pages.next().is_some() => Err(PrintError::SeveralPages),
            Self::Svg => Ok(svg::write(&first).into_bytes()),
            Self::Png => png::write(&first),
        }
    }
}
