//! Arguments by counting: intersections, subsets, fish and Sue de Coq.

use super::phrases::*;
use super::{Explanation, Figure, Tint};
use crate::board::{CandidateSet, Digit, House, Position};
use crate::logic::Fact;
use crate::logic::pattern::{Cover, Node, SueDeCoq};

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
                self.say(phrase!(
                    "{cells} can only hold {digits}.",
                    cells = all_cells(cells),
                    digits = all_digits(digits)
                ))
                .bullet(Tint::First)
                .draw(marked);
                self.say(phrase!("These {count} cells use up {all} digits, which leaves none for the rest of {houses}.", count = number_word(size), all = all_of(size), houses = houses(&across)))
                .draw(outlines(&across, Tint::Key));
            }
            (_, Fact::Cell(_)) => {
                self.say(phrase!(
                    "{house} has room for {digits} only in {cells}.",
                    house = houses(&base),
                    digits = all_digits(digits),
                    cells = all_cells(cells)
                ))
                .bullet(Tint::First)
                .draw(outlines(&base, Tint::Key))
                .draw(marked);
                self.say(phrase!(
                    "These {count} digits fill {all} cells, which leaves no room for any other.",
                    count = number_word(size),
                    all = all_of(size)
                ));
            }
            (Fact::House(digit, _), _) if size == 1 => {
                self.say(phrase!(
                    "The {digit} of {house} can only be in {cells}.",
                    digit,
                    house = houses(&base),
                    cells = any_cell(cells)
                ))
                .bullet(Tint::First)
                .draw(outlines(&base, Tint::First))
                .draw(marked);
                self.say(phrase!(
                    "Whichever it is, it is also the {digit} of {other}, so no other cell there \
                     can be {digit}.",
                    digit,
                    other = houses(&across)
                ))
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
        self.say(phrase!("{base} each need their own {digit}.", base = houses(base), digit))
            .bullet(Tint::First)
            .draw(outlines(base, Tint::First))
            .draw([Figure::Candidates(places, Tint::First)]);
        let apart = fins.map(|fins| phrase!(", apart from {fins}", fins = all_cells(fins.cells)));
        let apart = apart.unwrap_or_default();
        self.say(phrase!(
            "Their places for it all lie in {cover}{apart}.",
            cover = houses(cover),
            apart
        ))
        .bullet(Tint::Second)
        .draw(outlines(cover, Tint::Second));
        let taken = phrase!(
            "those {count} {digit}s are all that {cover} can hold",
            count = number_word(base.len()),
            digit,
            cover = houses(cover)
        );
        let Some(fins) = fins else {
            self.say(phrase!("So {taken}.", taken));
            return;
        };
        let (fin, it) =
            if fins.cells.len() == 1 { ("the fin", "it") } else { ("a fin", "them all") };
        let cells = any_cell(fins.cells);
        self.say(phrase!(
            "If {fin}, {cells}, is {digit}, no cell that sees {it} can be.",
            fin,
            cells,
            digit,
            it
        ))
        .bullet(Tint::Third)
        .draw([Figure::Cells(fins.cells, Tint::Third), Figure::node(fins, Tint::Third)]);
        self.say(phrase!("If not, {taken}. What both cases rule out can go.", taken));
    }

    pub(super) fn sue_de_coq(&mut self, position: &Position, pattern: &SueDeCoq) {
        let of = |digits, cells| CandidateSet::of(digits, cells) & position.candidates();
        let crossing = pattern.crossing;
        let shared = position.digits_among(crossing);
        self.say(phrase!(
            "{cells} hold {count} of {digits}.",
            cells = all_cells(crossing),
            count = number_word(crossing.len()),
            digits = all_digits(shared)
        ))
        .bullet(Tint::Key)
        .draw([
            Figure::Cells(crossing, Tint::Key),
            Figure::Candidates(of(shared, crossing), Tint::Third),
        ]);
        for (index, (house, cells)) in pattern.wings.into_iter().enumerate() {
            let (digits, tint) = (position.digits_among(cells), Tint::nth(index));
            let verb = if cells.len() == 1 { "holds" } else { "hold" };
            self.say(phrase!(
                "In {house}, {cells} {verb} {count} of {digits}.",
                house,
                cells = all_cells(cells),
                verb,
                count = number_word(cells.len()),
                digits = all_digits(digits)
            ))
            .bullet(tint)
            .draw([Figure::House(house, tint), Figure::Cells(cells, tint)])
            .draw([Figure::Candidates(of(digits, cells | crossing), tint)]);
        }
        let [line, block] = [0, 1].map(|wing| {
            let digits = all_digits(pattern.digits_for(wing, position));
            phrase!("{digits} to {house}", digits, house = pattern.wings[wing].0)
        });
        self.say(phrase!(
            "That is only just enough digits for these {count} cells, so all are needed: they give \
             {line}, and {block}.",
            count = pattern.cells().len(),
            line,
            block
        ));
    }
}
