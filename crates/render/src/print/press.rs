//! What a printer on demand asks of a book. The figures are those that Amazon's KDP publishes for paperbacks.

use std::ops::RangeInclusive;

use ninefold_language::{Phrase, tr};

use super::Printing;

const PAGES: RangeInclusive<usize> = 24..=828;
/// In points, as are the lengths below.
pub const MIN_TYPE_SIZE: f32 = 7.0;
pub const MIN_LINE_WIDTH: f32 = 0.75;
/// From 4 by 6 inches to 8.5 by 11.69.
const WIDTHS: RangeInclusive<f32> = 288.0..=612.0;
const HEIGHTS: RangeInclusive<f32> = 432.0..=842.0;

impl Printing<'_> {
    /// A clause on each rule that the book breaks, with what to change.
    pub fn warnings(&self) -> Vec<Phrase> {
        let (count, [width, height]) = (self.page_count(), self.layout.paper.size());
        if !self.layout.is_book || count == 0 {
            return Vec::new();
        }
        let mut warnings = Vec::new();
        if count < *PAGES.start() {
            warnings.push(tr!("book-too-thin", count, least = *PAGES.start()));
        } else if count > *PAGES.end() {
            warnings.push(tr!("book-too-thick", count, most = *PAGES.end()));
        }
        let smallest =
            self.typical_pages().map(|page| page.smallest_type()).fold(MIN_TYPE_SIZE, f32::min);
        if smallest < MIN_TYPE_SIZE {
            let (size, least) =
                (Phrase::decimal((smallest * 10.0).floor() / 10.0), MIN_TYPE_SIZE as usize);
            warnings.push(if self.layout.marks {
                tr!("book-candidates-too-small", size, least)
            } else {
                tr!("book-type-too-small", size, least)
            });
        }
        if !WIDTHS.contains(&width) || !HEIGHTS.contains(&height) {
            warnings.push(tr!("book-size-not-taken"));
        }
        warnings
    }
}
