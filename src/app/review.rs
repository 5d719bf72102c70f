//! Checking what was read from a picture. The document is left alone until it is accepted.

use std::sync::Arc;

use image::RgbaImage;
use kurbo::Vec2;

use super::storage::documents::Opened;
use super::{Action, App, Departure, Draft, Selecting};
use crate::board::{Cell, CellSet, Digit, Grid, Sheet};
use crate::cancel::{Cancel, Cancelled};
use crate::formats::{Document, ReadError};
use crate::picture::{Picture, Quad, Raster, Reading, Scan};
use crate::solver::{self, Outcome};

/// In pixels: a cell of the straightened picture, and the longer side of the whole one.
const PITCH: usize = 112;
const PREVIEW: usize = 1_600;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reviewing {
    /// Goes to the next cell that is still in doubt.
    NextDoubt,
    /// Shows the whole picture, with a handle on each corner of the grid.
    Frame,
    MoveCorner(usize, Vec2),
    /// Reads within the corners, or accepts what has been read.
    Confirm,
    /// Goes back from the corners to the reading, or gives the picture up.
    Leave,
}

pub struct Review {
    title: String,
    picture: Arc<Picture>,
    pub preview: Arc<Raster<3>>,
    /// Where the handles are, while they show.
    pub frame: Option<Quad>,
    /// `None` until a grid has been found or marked.
    pub proof: Option<Proof>,
}

/// A reading, beside the picture that it came from.
pub struct Proof {
    pub straightened: Arc<Raster<3>>,
    pub reading: Reading,
    pub sheet: Sheet,
    /// The doubtful cells that have not been typed into.
    pub doubts: CellSet,
    pub cursor: Cell,
    pub outcome: Outcome,
    outline: Quad,
    /// The clues, the doubts and the cursor before each fix.
    history: Vec<(Grid, CellSet, Cell)>,
}

impl Review {
    pub fn of(picture: Picture, title: String, cancel: &Cancel) -> Result<Self, Cancelled> {
        let scan = picture.scan(cancel)?;
        Ok(Self::new(Arc::new(picture), title, scan))
    }

    fn new(picture: Arc<Picture>, title: String, scan: Option<Scan>) -> Self {
        let size = picture.size();
        let reach = 0.4 * size.x.min(size.y);
        let middle = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        Self {
            title,
            preview: Arc::new(picture.preview(PREVIEW)),
            frame: scan
                .is_none()
                .then(|| Quad(middle.map(|way| size / 2.0 + Vec2::from(way) * reach))),
            proof: scan.map(|scan| Proof::new(&picture, &scan)),
            picture,
        }
    }

    pub fn size(&self) -> Vec2 {
        self.picture.size()
    }

    /// The reading, unless the corners are being marked.
    pub fn shown_proof(&self) -> Option<&Proof> {
        self.proof.as_ref().filter(|_| self.frame.is_none())
    }
}

impl Proof {
    fn new(picture: &Picture, &Scan { ref mesh, reading }: &Scan) -> Self {
        Self {
            straightened: Arc::new(picture.straightened(mesh, PITCH)),
            reading,
            sheet: Sheet::from_givens(&reading.givens),
            doubts: reading.doubtful,
            cursor: reading.doubtful.first().unwrap_or(Cell::FIRST),
            outcome: solver::solve(&reading.givens),
            outline: mesh.outline(),
            history: Vec::new(),
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// The doubts in which the rules overruled the likeliest reading.
    pub fn corrections(&self) -> CellSet {
        self.doubts & self.reading.corrected()
    }

    fn fix(&mut self, digit: Option<Digit>) {
        let (mut givens, cell) = (self.sheet.givens(), self.cursor);
        self.history.push((givens, self.doubts, cell));
        givens.set(cell, digit);
        self.show(&givens);
        if self.doubts.contains(cell) {
            self.doubts.remove(cell);
            self.go_to_next_doubt();
        }
    }

    fn undo(&mut self) {
        if let Some((givens, doubts, cursor)) = self.history.pop() {
            (self.doubts, self.cursor) = (doubts, cursor);
            self.show(&givens);
        }
    }

    fn show(&mut self, givens: &Grid) {
        (self.sheet, self.outcome) = (Sheet::from_givens(givens), solver::solve(givens));
    }

    fn go_to_next_doubt(&mut self) {
        let later = self.doubts.iter().find(|&cell| cell > self.cursor);
        self.cursor = later.or(self.doubts.first()).unwrap_or(self.cursor);
    }
}

impl App {
    pub fn review(&self) -> Option<&Review> {
        self.review.as_deref()
    }

    pub fn proof(&self) -> Option<&Proof> {
        self.review()?.shown_proof()
    }

    pub(super) fn paste_picture(&mut self, pixels: Arc<RgbaImage>) {
        self.files.opening.start(move |job| {
            let read = || {
                let picture = Picture::from_pixels(Arc::unwrap_or_clone(pixels).into())?;
                Ok::<_, ReadError>(Review::of(picture, String::new(), &job.cancel)?.into())
            };
            ("Could not paste".to_owned(), read())
        });
    }

    pub(super) fn begin_review(&mut self, review: Box<Review>) {
        self.cancel();
        (self.remark, self.playback, self.review) = (None, None, Some(review));
    }

    /// During a review, takes the actions that would change the hidden board. Says whether it did.
    pub(super) fn amend_review(&mut self, action: &Action) -> bool {
        let Some(proof) = self.review.as_mut().and_then(|review| review.proof.as_mut()) else {
            return false;
        };
        match *action {
            Action::Select(cell)
            | Action::Tap(cell)
            | Action::ChangeSelection(
                Selecting::Add(cell) | Selecting::Toggle(cell) | Selecting::Alike(cell),
            ) => proof.cursor = cell,
            Action::Move(direction) => proof.cursor = direction.step_from(proof.cursor),
            Action::Type(digit) => proof.fix(digit),
            Action::Erase | Action::Backspace => proof.fix(None),
            Action::Undo => proof.undo(),
            _ => return false,
        }
        true
    }

    pub(super) fn steer_review(&mut self, how: Reviewing) {
        let Some(review) = &mut self.review else { return };
        let size = review.size();
        match (how, &mut review.frame, &mut review.proof) {
            (Reviewing::NextDoubt, _, Some(proof)) => proof.go_to_next_doubt(),
            (Reviewing::Frame, frame @ None, Some(proof)) => *frame = Some(proof.outline),
            (Reviewing::MoveCorner(corner, to), Some(frame), _) => {
                // A corner that the picture cuts off lies a little way outside it.
                let within = |at: f64, length: f64| at.clamp(-0.1 * length, 1.1 * length);
                frame.0[corner] = Vec2::new(within(to.x, size.x), within(to.y, size.y));
            }
            (Reviewing::Confirm, &mut Some(frame), _) => {
                let (picture, title) = (Arc::clone(&review.picture), review.title.clone());
                self.files.opening.start(move |job| {
                    let scan = picture.scan_within(&frame, &job.cancel).map_err(ReadError::from);
                    let review = scan.map(|scan| Review::new(picture, title, Some(scan)).into());
                    ("Could not read the picture".to_owned(), review)
                });
            }
            (Reviewing::Confirm, None, Some(proof)) => {
                let document =
                    Document { title: review.title.clone(), ..proof.sheet.clone().into() };
                self.depart(Departure::Open(Box::new(Draft::new(document, None))));
            }
            (Reviewing::Leave, frame, proof) => {
                self.files.opening.stop();
                if frame.take().is_none() || proof.is_none() {
                    self.review = None;
                }
            }
            _ => {}
        }
    }
}

impl From<Review> for Opened {
    fn from(review: Review) -> Self {
        Self::Review(Box::new(review))
    }
}
