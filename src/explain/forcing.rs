//! Suppositions that end in a contradiction, as a tree.

use super::phrases::{any_digit, is_broken, is_false};
use super::{Explanation, Figure, Sentence, Tint};
use crate::board::{Candidate, CandidateSet, CellSet, Position};
use crate::logic::Fact;
use crate::logic::pattern::{Inference, Node, Refutation};
use crate::words::counted;

/// With more inferences than this, each one's reasons are drawn only while it is being read.
const MAX_DRAWN_AT_ONCE: usize = 6;

struct RefutationWriter<'a> {
    position: &'a Position,
    /// What is true under the suppositions in force.
    truths: Vec<Candidate>,
    is_crowded: bool,
}

impl Explanation {
    pub(super) fn refutation(&mut self, position: &Position, refutation: &Refutation) {
        let is_crowded = refutation.length() > MAX_DRAWN_AT_ONCE + 2;
        RefutationWriter { position, truths: Vec::new(), is_crowded }.write(self, refutation, 0);
    }
}

impl RefutationWriter<'_> {
    fn write(&mut self, out: &mut Explanation, refutation: &Refutation, level: usize) {
        let Refutation { supposed, inferences, broken } = refutation;
        let outer_truths = self.truths.len();
        let start = if level == 0 { Tint::Second } else { Tint::nth(level + 1) };
        let tint = if level == 0 { Tint::First } else { start };
        out.say(format!("Suppose {} is {}.", supposed.cell, supposed.digit)).bullet(start).draw([
            Figure::Cells(CellSet::only(supposed.cell), start),
            Figure::node(*supposed, start),
        ]);
        self.truths.push(*supposed);
        let mut write_inferences = |out: &mut Explanation| {
            inferences.iter().for_each(|inference| self.inference(out, inference, level, tint))
        };
        if level == 0 && inferences.len() > MAX_DRAWN_AT_ONCE {
            out.say(format!(
                "Then {} follow, one from another.",
                counted(inferences.len(), "deduction")
            ));
            out.in_detail(write_inferences);
        } else {
            write_inferences(out);
        }
        let options = broken.options(self.position);
        let last = out.say(format!("But now {}.", is_broken(*broken))).bullet(Tint::Bad);
        last.draw([match *broken {
            Fact::Cell(cell) => Figure::Cells(CellSet::only(cell), Tint::Bad),
            Fact::House(_, house) => Figure::House(house, Tint::Bad),
        }]);
        last.draw(self.reasons(options, Tint::Bad));
        self.truths.truncate(outer_truths);
    }

    fn inference(
        &mut self,
        out: &mut Explanation,
        inference: &Inference,
        level: usize,
        tint: Tint,
    ) {
        match *inference {
            Inference::Forced(fact, forced @ Candidate { cell, digit }) => {
                let others = fact.options(self.position) - CandidateSet::only(forced);
                let sentence = out.say(match fact {
                    Fact::Cell(_) if others.is_empty() => format!("{cell} can only be {digit}."),
                    Fact::House(_, house) if others.is_empty() => {
                        format!("The {digit} of {} can only be in {cell}.", house.in_words())
                    }
                    Fact::Cell(_) => {
                        format!(
                            "Then {cell} is not {}, so it must be {digit}.",
                            any_digit(others.digits())
                        )
                    }
                    Fact::House(_, house) => {
                        let lost = is_false(Node { digit, cells: others.cells() });
                        format!(
                            "Then {lost}, so the {digit} of {} must be in {cell}.",
                            house.in_words()
                        )
                    }
                });
                sentence.bullet(tint).draw([Figure::node(forced, tint)]);
                self.draw_reasons(sentence, fact, forced, tint);
                self.truths.push(forced);
            }
            Inference::RuledOut(ref inner) => {
                let Candidate { cell, digit } = inner.supposed;
                let heading = out
                    .say(format!("{cell} cannot be {digit}."))
                    .draw([Figure::node(inner.supposed, Tint::Off)]);
                heading.is_nested_case = true;
                out.in_detail(|out| self.write(out, inner, level + 1));
            }
        }
    }

    fn draw_reasons(&self, sentence: &mut Sentence, fact: Fact, forced: Candidate, tint: Tint) {
        let others = fact.options(self.position) - CandidateSet::only(forced);
        let reasons =
            if self.is_crowded { &mut sentence.focus_figures } else { &mut sentence.figures };
        reasons.extend(self.reasons(others, tint));
        reasons.extend(others.iter().map(|other| Figure::Link {
            from: other.into(),
            to: forced.into(),
            is_strong: true,
            tint,
        }));
        sentence.focus_figures.extend(fact.house().map(|house| Figure::House(house, tint)));
    }

    /// Greys out `lost`, and links each to the truth that ruled it out.
    fn reasons(&self, lost: CandidateSet, tint: Tint) -> Vec<Figure> {
        let links = lost.iter().filter_map(|one| {
            let cause = self.truths.iter().find(|truth| truth.exclusions().contains(one))?;
            Some(Figure::weak(*cause, one, tint))
        });
        links.chain([Figure::Candidates(lost, Tint::Off)]).collect()
    }
}
