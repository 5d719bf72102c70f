//! Colourings. The colours are named by letters, so that the text makes sense without the board.

use super::phrases::all_cells;
use super::{Explanation, Figure, Tint};
use crate::board::{Candidate, CellSet, Digit};
use crate::logic::pattern::{Cluster, Colouring, Node};

impl Explanation {
    pub(super) fn colouring(&mut self, colouring: &Colouring) {
        let Colouring { digit, first, second, is_wrap } = colouring;
        self.say(format!("Each solid line joins the only two places for {digit} in a row, column or box, so either all of A are {digit} or all of B."));
        self.cluster(*digit, first, 0);
        if let Some(second) = second {
            self.say("The same goes for C and D.");
            self.cluster(*digit, second, 2);
        }
        let a = first.colours[0];
        match (second, is_wrap) {
            (None, false) => {
                self.say(format!("So no cell that sees both an A and a B can be {digit}."));
            }
            (None, true) => {
                self.clash(*digit, a, a, &format!("and both are A, so A cannot be {digit}"))
            }
            (Some(second), false) => {
                self.clash(
                    *digit,
                    a,
                    second.colours[0],
                    &format!("so A and C cannot both be {digit}"),
                );
                self.say(format!(
                    "That leaves B or D, so no cell that sees both a B and a D can be {digit}."
                ));
            }
            (Some(second), true) => {
                self.clash(*digit, a, second.colours[0], "so A rules out C");
                self.clash(*digit, a, second.colours[1], "so A rules out D");
                self.say(format!("One of C and D must be {digit}, so A cannot be."));
            }
        }
    }

    fn cluster(&mut self, digit: Digit, cluster: &Cluster, first_colour: usize) {
        let lines = cluster.links.iter().map(|link| Figure::Link {
            from: link.from,
            to: link.to,
            is_strong: true,
            tint: Tint::Off,
        });
        if let Some(heading) = self.sentences.last_mut() {
            heading.draw(lines);
        }
        for (colour, cells) in (first_colour..).zip(cluster.colours) {
            let (letter, tint) = (['A', 'B', 'C', 'D'][colour], Tint::nth(colour));
            self.say(format!("{letter} is {}.", all_cells(cells)))
                .bullet(tint)
                .draw([Figure::Cells(cells, tint), Figure::node(Node { digit, cells }, tint)]);
        }
    }

    /// Points out a cell of `these` that sees one of `those`.
    fn clash(&mut self, digit: Digit, these: CellSet, those: CellSet, so: &str) {
        if let Some((a, b)) =
            these.iter().find_map(|cell| Some((cell, (cell.peers() & those).first()?)))
        {
            let [from, to] = [a, b].map(|cell| Candidate::new(cell, digit));
            self.say(format!("{a} sees {b}, {so}.")).draw([Figure::weak(from, to, Tint::Bad)]);
        }
    }
}
