//! Where a grid lies in a picture: the 10 by 10 points at which its lines cross.

use kurbo::Vec2;

use crate::board::Cell;

/// Four corners, clockwise from the top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad(pub [Vec2; 4]);

impl Quad {
    pub fn centre(&self) -> Vec2 {
        self.0.into_iter().sum::<Vec2>() / 4.0
    }

    pub fn sides(&self) -> [Vec2; 4] {
        std::array::from_fn(|side| self.0[(side + 1) % 4] - self.0[side])
    }

    pub fn area(&self) -> f64 {
        (self.0[2] - self.0[0]).cross(self.0[3] - self.0[1]) / 2.0
    }

    /// Whether it could be a view of a square: every corner turns to the right.
    pub fn is_convex(&self) -> bool {
        let sides = self.sides();
        (0..4).all(|side| sides[side].cross(sides[(side + 1) % 4]) > 0.0)
    }

    pub fn contains(&self, point: Vec2) -> bool {
        self.0.iter().zip(self.sides()).all(|(&corner, side)| side.cross(point - corner) >= 0.0)
    }

    /// Where a point of the unit square goes when the square is seen, in perspective, as this.
    pub fn project(&self, across: f64, down: f64) -> Vec2 {
        let [a, b, c, d] = self.0;
        let (skew, right, bottom) = (a - b + c - d, b - c, d - c);
        let (g, h) =
            (skew.cross(bottom) / right.cross(bottom), right.cross(skew) / right.cross(bottom));
        (a + (b - a + b * g) * across + (d - a + d * h) * down) / (1.0 + g * across + h * down)
    }

    /// The point at these shares of the way along the sides, which is near enough within one cell.
    pub fn blend(&self, across: f64, down: f64) -> Vec2 {
        let [a, b, c, d] = self.0;
        a.lerp(b, across).lerp(d.lerp(c, across), down)
    }
}

/// The crossings of a grid's lines, by row and then column.
#[derive(Clone, Debug, PartialEq)]
pub struct Mesh([[Vec2; 10]; 10]);

impl Mesh {
    pub fn from_fn(mut crossing: impl FnMut(usize, usize) -> Vec2) -> Self {
        Self(std::array::from_fn(|row| std::array::from_fn(|column| crossing(row, column))))
    }

    /// A flat grid with these corners.
    pub fn flat(outline: &Quad) -> Self {
        Self::from_fn(|row, column| outline.project(column as f64 / 9.0, row as f64 / 9.0))
    }

    pub fn crossing(&self, row: usize, column: usize) -> Vec2 {
        self.0[row][column]
    }

    pub fn outline(&self) -> Quad {
        self.square(0, 0, 9)
    }

    pub fn cell(&self, cell: Cell) -> Quad {
        self.square(cell.row(), cell.column(), 1)
    }

    /// The side of a typical cell.
    pub fn cell_size(&self) -> f64 {
        self.outline().area().abs().sqrt() / 9.0
    }

    /// The same grid, read as if the picture had been given a quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self::from_fn(|row, column| self.0[9 - column][row])
    }

    fn square(&self, top: usize, left: usize, side: usize) -> Quad {
        let (bottom, right) = (top + side, left + side);
        Quad([self.0[top][left], self.0[top][right], self.0[bottom][right], self.0[bottom][left]])
    }
}
