//! Colourings. The colours are named by letters, so that the text makes sense without the board.

use super::phrases::*;
use super::{Explanation, Figure, LinkStyle, Tint};
use crate::board::CandidateColour::{A, B, C, D};
use crate::board::{Candidate, CandidateColour, CellSet, Digit};
use crate::logic::pattern::{Cluster, Colouring, Node};

impl Explanation {
    pub(super) fn colouring(&mut self, colouring: &Colouring) {
        let &Colouring { digit, ref first, ref second, is_wrap } = colouring;
        self.say(phrase!(
            "Each solid line joins the only two places for {digit} in a row, column or box, so \
             either all of {A} are {digit} or all of {B}.",
            digit,
            A,
            B
        ));
        self.cluster(digit, first, A);
        if let Some(second) = second {
            self.say(phrase!("The same goes for {C} and {D}.", C, D));
            self.cluster(digit, second, C);
        }
        let a = first.colours[0];
        match (second, is_wrap) {
            (None, false) => {
                self.say(phrase!(
                    "So no cell that sees both an {A} and a {B} can be {digit}.",
                    A,
                    B,
                    digit
                ));
            }
            (None, true) => self.clash(
                digit,
                a,
                a,
                phrase!("and both are {A}, so {A} cannot be {digit}", A, digit),
            ),
            (Some(second), false) => {
                let so = phrase!("so {A} and {C} cannot both be {digit}", A, C, digit);
                self.clash(digit, a, second.colours[0], so);
                self.say(phrase!(
                    "That leaves {B} or {D}, so no cell that sees both a {B} and a {D} can be {digit}.",
                    B, D, digit
                ));
            }
            (Some(second), true) => {
                self.clash(digit, a, second.colours[0], phrase!("so {A} rules out {C}", A, C));
                self.clash(digit, a, second.colours[1], phrase!("so {A} rules out {D}", A, D));
                self.say(phrase!(
                    "One of {C} and {D} must be {digit}, so {A} cannot be.",
                    C,
                    D,
                    digit,
                    A
                ));
            }
        }
    }

    fn cluster(&mut self, digit: Digit, cluster: &Cluster, first: CandidateColour) {
        let lines = cluster.links.iter().map(|link| Figure::Link {
            from: link.from,
            to: link.to,
            style: LinkStyle::Conjugate,
            tint: Tint::Off,
        });
        if let Some(heading) = self.sentences.last_mut() {
            heading.draw(lines);
        }
        for (colour, cells) in [first, first.partner()].into_iter().zip(cluster.colours) {
            let tint = Tint::from(colour);
            self.say(phrase!("{colour} is {cells}.", colour, cells = all_cells(cells)))
                .bullet(tint)
                .draw([Figure::Cells(cells, tint), Figure::node(Node { digit, cells }, tint)]);
        }
    }

    /// Points out a cell of `these` that sees one of `those`.
    fn clash(&mut self, digit: Digit, these: CellSet, those: CellSet, so: Phrase) {
        if let Some((a, b)) =
            these.iter().find_map(|cell| Some((cell, (cell.peers() & those).first()?)))
        {
            let [from, to] = [a, b].map(|cell| Candidate::new(cell, digit));
            self.say(phrase!("{a} sees {b}, {so}.", a, b, so)).draw([Figure::weak(
                from,
                to,
                Tint::Bad,
            )]);
        }
    }
}
