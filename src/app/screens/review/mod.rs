//! Review: checking what was read from a picture before it becomes the document.

mod scanned;

use std::sync::Arc;

use kurbo::Vec2;

pub use scanned::ScannedGrid;

use super::{BoardAction, BoardView, Context, ScreenRequest, ScreenState};
use crate::app::{Action, App, JobKind, OpenDocument, Owner, Task};
use crate::board::{Cell, Sheet};
use crate::cancel::Cancel;
use crate::formats::{Document, ReadError};
use crate::phrase::tr;
use crate::picture::{Picture, PictureError, Quad, Raster};
use crate::scene::Scene;

/// The longer side of the whole picture as it is shown, in pixels.
const PREVIEW_PIXELS: usize = 1_600;
const RESCAN: JobKind = JobKind::new(Owner::Holder, &tr!("could-not-read-the-picture"))
    .labelled(&tr!("reading-the-picture"));

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewAction {
    /// Goes to the next cell that is still in doubt.
    NextDoubt,
    /// Shows the whole picture, with a handle on each corner of the grid.
    MarkCorners,
    MoveCorner(usize, Vec2),
    /// Reads within the corners, or accepts what has been read.
    Confirm,
    /// Goes back from the corners to the grid, or gives the picture up.
    Leave,
}

pub struct Review {
    title: String,
    picture: Arc<Picture>,
    pub preview: Arc<Raster<3>>,
    /// Where the handles are, while they show.
    pub corners: Option<Quad>,
    /// `None` until a grid has been found or marked.
    pub grid: Option<ScannedGrid>,
    rescanning: Task<ScannedGrid>,
}

impl Review {
    pub fn of(picture: Picture, title: String, cancel: &Cancel) -> Result<Self, ReadError> {
        let grid = match picture.scan(cancel)? {
            Ok(scan) => Some(ScannedGrid::new(&picture, scan)),
            Err(PictureError::NoGrid) => None,
            Err(error) => return Err(error.into()),
        };
        let size = picture.size();
        let corner = |way| size / 2.0 + Vec2::from(way) * 0.4 * size.x.min(size.y);
        let middle = Quad([(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(corner));
        Ok(Self {
            title,
            preview: Arc::new(picture.preview(PREVIEW_PIXELS)),
            picture: Arc::new(picture),
            corners: grid.is_none().then_some(middle),
            grid,
            rescanning: Task::default(),
        })
    }

    pub fn size(&self) -> Vec2 {
        self.picture.size()
    }

    /// The grid, unless the corners are being marked.
    fn shown_grid(&self) -> Option<&ScannedGrid> {
        self.grid.as_ref().filter(|_| self.corners.is_none())
    }

    pub(super) fn handle(&mut self, action: Action, context: &Context) -> Option<ScreenRequest> {
        match action {
            Action::Review(action) => return self.steer(action, context),
            Action::Board(BoardAction::Type(Some(digit))) => {
                self.grid.as_mut()?.write(digit, context.analysis.verdict().only_solution())
            }
            Action::Board(
                BoardAction::Type(None) | BoardAction::Erase | BoardAction::Backspace,
            ) => self.grid.as_mut()?.erase(),
            Action::Board(BoardAction::SwitchSource) => self.grid.as_mut()?.switch_source(),
            Action::Board(BoardAction::Undo) => self.grid.as_mut()?.undo(),
            Action::Board(action) => self.grid.as_mut()?.select(action),
            _ => {}
        }
        None
    }

    fn steer(&mut self, action: ReviewAction, context: &Context) -> Option<ScreenRequest> {
        match (action, self.corners) {
            (ReviewAction::NextDoubt, _) => self.grid.as_mut()?.go_to_next_doubt(),
            (ReviewAction::MarkCorners, _) => self.corners = Some(self.grid.as_ref()?.outline),
            (ReviewAction::MoveCorner(corner, to), _) => {
                // A corner that the picture cuts off lies a little way outside it.
                let within = |at: f64, length: f64| at.clamp(-0.1 * length, 1.1 * length);
                let to = Vec2::new(within(to.x, self.size().x), within(to.y, self.size().y));
                self.corners.as_mut()?.0[corner] = to;
            }
            (ReviewAction::Confirm, Some(corners)) => {
                let picture = Arc::clone(&self.picture);
                self.rescanning = context.jobs.start(RESCAN, move |job| {
                    Ok(ScannedGrid::new(&picture, picture.scan_within(&corners, &job.cancel)?))
                });
            }
            (ReviewAction::Confirm, None) => {
                let document = Document {
                    title: self.title.clone(),
                    ..self.grid.as_ref()?.sheet().clone().into()
                };
                return Some(ScreenRequest::OpenAndCheck(Box::new(document)));
            }
            (ReviewAction::Leave, Some(_)) if self.grid.is_some() => {
                (self.corners, self.rescanning) = (None, Task::default());
            }
            (ReviewAction::Leave, _) => return Some(ScreenRequest::Close),
        }
        None
    }
}

impl ScreenState for Review {
    fn can(&self, action: &Action, _: &App) -> bool {
        match (action, self.shown_grid()) {
            (Action::Review(ReviewAction::Confirm), _) => {
                self.corners.is_none_or(|corners| corners.is_convex())
            }
            (Action::Review(ReviewAction::Leave | ReviewAction::MoveCorner(..)), _) => true,
            (Action::Review(ReviewAction::MarkCorners), Some(_)) => true,
            (Action::Review(ReviewAction::NextDoubt), Some(grid)) => !grid.doubts().is_empty(),
            (Action::Board(BoardAction::Undo), Some(grid)) => grid.can_undo(),
            (
                Action::Board(BoardAction::Type(_) | BoardAction::Erase | BoardAction::Backspace),
                Some(_),
            ) => true,
            (Action::Board(BoardAction::SwitchSource), Some(grid)) => {
                grid.sheet().other_source(grid.selected()).is_some()
            }
            (Action::Board(action), Some(_)) => action.selects(),
            _ => false,
        }
    }

    fn board<'a>(&'a self, _: &'a App) -> BoardView<'a> {
        let Some(grid) = &self.grid else {
            return BoardView::new(Sheet::BLANK, Scene::plain(&Sheet::BLANK));
        };
        let (doubtful, corrected, selection) = (grid.doubts(), grid.overruled(), grid.selected());
        let scene = Scene::plain(grid.sheet()).with_doubts(doubtful, corrected);
        let board = BoardView::new(grid.sheet().clone(), scene.with_selection(selection));
        BoardView { doubtful, corrected, selection, ..board.with_cursor(grid.cursor) }
    }

    fn own_board(&self) -> Option<&Sheet> {
        Some(self.grid.as_ref().map_or(&Sheet::BLANK, ScannedGrid::sheet))
    }

    fn cursor(&self, _: &OpenDocument) -> Option<Cell> {
        self.shown_grid().map(|grid| grid.cursor)
    }

    fn is_modal(&self) -> bool {
        true
    }

    fn has_own_work(&self) -> bool {
        self.grid.as_ref().is_some_and(ScannedGrid::can_undo)
    }

    fn poll(&mut self, _: &OpenDocument, _: &Context) -> Option<ScreenRequest> {
        (self.grid, self.corners) = (Some(self.rescanning.poll()?), None);
        None
    }
}
