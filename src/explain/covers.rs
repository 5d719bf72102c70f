//! Arguments by counting: intersections, subsets, fish and Sue de Coq.

use super::phrases::*;
use super::{Explanation, Figure, Tint};
use crate::board::{CandidateSet, Digit, House, Position};
use crate::logic::Fact;
use crate::logic::pattern::{Cover, Node, SueDeCoq};
use crate::words::sentence;

fn outlines(houses: &[House], tint: Tint) -> impl Iterator<Item = Figure> {
    houses.iter().map(move |&house| Figure::House(house, tint))
}

impl Explanation {
    pub(super) fn cover(&mut self, position: &Position, cover: &Cover) {
        let options: CandidateSet = cover.base.iter().map(|fact| fact.options(position)).collect();
        let (base, across) = (houses_of(&cover.base), houses_of(&cover.cover));
        let (cells, digits, size) = (options.cells(), options.digits(), cover.base.len());
        let marked = [Figure::Cells(cells, Tint::First), Figure::Candidates(options, Tint::First)];
        match (cover.base[0], cover.cover[0]) {
            (Fact::Cell(_), _) => {
                self.say(format!("{} can only hold {}.", all_cells(cells), all_digits(digits)))
                    .bullet(Tint::First)
                    .draw(marked);
                self.say(format!(
                    "These {} cells use up {} digits, which leaves none for the rest of {}.",
                    number_word(size),
                    all_of(size),
                    houses(&across)
                ))
                .draw(outlines(&across, Tint::Key));
            }
            (_, Fact::Cell(_)) => {
                self.say(sentence(format!(
                    "{} has room for {} only in {}",
                    houses(&base),
                    all_digits(digits),
                    all_cells(cells)
                )))
                .bullet(Tint::First)
                .draw(outlines(&base, Tint::Key))
                .draw(marked);
                self.say(format!(
                    "These {} digits fill {} cells, which leaves no room for any other.",
                    number_word(size),
                    all_of(size)
                ));
            }
            (Fact::House(digit, _), _) if size == 1 => {
                self.say(format!(
                    "The {digit} of {} can only be in {}.",
                    houses(&base),
                    any_cell(cells)
                ))
                .bullet(Tint::First)
                .draw(outlines(&base, Tint::First))
                .draw(marked);
                let other = houses(&across);
                self.say(format!("Whichever it is, it is also the {digit} of {other}, so no other cell there can be {digit}."))
                    .bullet(Tint::Second)
                    .draw(outlines(&across, Tint::Second));
            }
            (Fact::House(digit, _), _) => self.fish(digit, &base, &across, options, cover.fins),
        }
    }

    fn fish(
        &mut self,
        digit: Digit,
        base: &[House],
        cover: &[House],
        places: CandidateSet,
        fins: Option<Node>,
    ) {
        let (base_names, cover_names) = (houses(base), houses(cover));
        self.say(sentence(format!("{base_names} each need their own {digit}")))
            .bullet(Tint::First)
            .draw(outlines(base, Tint::First))
            .draw([Figure::Candidates(places, Tint::First)]);
        let apart =
            fins.map_or(String::new(), |fins| format!(", apart from {}", all_cells(fins.cells)));
        self.say(format!("Their places for it all lie in {cover_names}{apart}."))
            .bullet(Tint::Second)
            .draw(outlines(cover, Tint::Second));
        let taken = format!(
            "those {} {digit}s are all that {cover_names} can hold",
            number_word(base.len())
        );
        let Some(fins) = fins else {
            self.say(format!("So {taken}."));
            return;
        };
        let (fin, it) =
            if fins.cells.len() == 1 { ("the fin", "it") } else { ("a fin", "them all") };
        self.say(format!(
            "If {fin}, {}, is {digit}, no cell that sees {it} can be.",
            any_cell(fins.cells)
        ))
        .bullet(Tint::Third)
        .draw([Figure::Cells(fins.cells, Tint::Third), Figure::node(fins, Tint::Third)]);
        self.say(format!("If not, {taken}. What both cases rule out can go."));
    }

    pub(super) fn sue_de_coq(&mut self, position: &Position, pattern: &SueDeCoq) {
        let of = |digits, cells| CandidateSet::of(digits, cells) & position.candidates();
        let crossing = pattern.crossing;
        let shared = position.digits_among(crossing);
        self.say(format!(
            "{} hold {} of {}.",
            all_cells(crossing),
            number_word(crossing.len()),
            all_digits(shared)
        ))
        .bullet(Tint::Key)
        .draw([
            Figure::Cells(crossing, Tint::Key),
            Figure::Candidates(of(shared, crossing), Tint::Third),
        ]);
        for (index, (house, cells)) in pattern.wings.into_iter().enumerate() {
            let (digits, tint) = (position.digits_among(cells), Tint::nth(index));
            let verb = if cells.len() == 1 { "holds" } else { "hold" };
            self.say(format!(
                "In {}, {} {verb} {} of {}.",
                house.in_words(),
                all_cells(cells),
                number_word(cells.len()),
                all_digits(digits)
            ))
            .bullet(tint)
            .draw([Figure::House(house, tint), Figure::Cells(cells, tint)])
            .draw([Figure::Candidates(of(digits, cells | crossing), tint)]);
        }
        let [line, block] = [0, 1].map(|wing| {
            format!(
                "{} to {}",
                all_digits(pattern.digits_for(wing, position)),
                pattern.wings[wing].0.in_words()
            )
        });
        self.say(format!(
            "That is only just enough digits for these {} cells, so all are needed: they give {line}, and {block}.",
            pattern.cells().len()
        ));
    }
}
