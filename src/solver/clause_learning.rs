//! Clause learning, for the rare board on which plain backtracking stalls.
//!
//! A sparse grid can hide a small contradiction behind dozens of free choices, and backtracking
//! rediscovers it under every combination of them. Here each dead end is traced to its causes and
//! kept as a clause, so it is met only once, and guessing is drawn to the candidates involved. Each
//! step is many times slower than a sweep, but a few hundred settle what would take millions.

use std::ops::{Not, Range};

use super::board::{Board, SLOT_OF};
use crate::board::{Cell, House};
use crate::cancel::Cancel;

/// Candidates are numbered `cell * 9 + digit`, both from 0.
const CANDIDATES: usize = 729;
/// Each dead end counts this much more than the one before when choosing a guess.
const ACTIVITY_GROWTH: f32 = 1.05;
/// After this many dead ends the guesses are made afresh, so that a poor early one does not stick.
/// The clauses are kept, so the search still ends.
const RESTART_AFTER: u32 = 20;

/// A solution of `board`. `None` if there is none, or if cancelled.
pub fn any_solution(board: &Board, cancel: Option<&Cancel>) -> Option<Board> {
    let mut learner = ClauseLearner::new(board)?;
    let mut dead_ends = 0;
    while !cancel.is_some_and(Cancel::is_cancelled) {
        match learner.propagate() {
            Err(_) if learner.guesses.is_empty() => return None,
            Err(violation) => {
                learner.learn(&violation);
                dead_ends += 1;
            }
            Ok(()) if dead_ends >= RESTART_AFTER && !learner.guesses.is_empty() => {
                learner.undo_to(0);
                dead_ends = 0;
            }
            Ok(()) => match learner.most_active() {
                Some(candidate) => learner.guess(candidate),
                None => return Some(learner.solution()),
            },
        }
    }
    None
}

/// That a candidate is the digit of its cell, or that it is not.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Literal(u16);

impl Literal {
    fn placed(candidate: usize) -> Self {
        Self(2 * candidate as u16)
    }

    fn candidate(self) -> usize {
        self.index() / 2
    }

    fn index(self) -> usize {
        self.0.into()
    }
}

impl Not for Literal {
    type Output = Self;
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Why a literal is held.
#[derive(Clone)]
enum Cause {
    Guess,
    /// This placement rules the candidate out.
    Placement(Literal),
    /// Every other literal of this clause is false. The range is in `ClauseLearner::literals`.
    Clause(Range<usize>),
}

/// A literal that had to hold, for this cause, but is already false.
type Violation = (Literal, Cause);

struct ClauseLearner {
    /// All the clauses, end to end. At least one literal of each is true.
    literals: Vec<Literal>,
    /// By literal, the clauses that have it among their first two, and need a look if it fails.
    watchers: Vec<Vec<Range<usize>>>,
    /// By literal.
    holds: Vec<bool>,
    /// By candidate: why it was decided, and after how many guesses.
    causes: Vec<(Cause, usize)>,
    /// By candidate: how often it took part in recent dead ends.
    activity: Vec<f32>,
    increment: f32,
    /// The literals held, in order. Those before `followed` have had their consequences drawn.
    trail: Vec<Literal>,
    followed: usize,
    /// Where each guess is in the trail.
    guesses: Vec<usize>,
    /// The candidates that the board started with.
    open: Vec<usize>,
}

impl ClauseLearner {
    /// `None` if some cell or house is already without a candidate.
    fn new(board: &Board) -> Option<Self> {
        let is_open = |candidate: &usize| {
            board.0[usize::from(SLOT_OF[candidate / 9])] >> (candidate % 9) & 1 == 1
        };
        let mut learner = Self {
            literals: Vec::new(),
            watchers: vec![Vec::new(); 2 * CANDIDATES],
            holds: vec![false; 2 * CANDIDATES],
            causes: vec![(Cause::Guess, 0); CANDIDATES],
            activity: vec![0.0; CANDIDATES],
            increment: 1.0,
            trail: Vec::with_capacity(CANDIDATES),
            followed: 0,
            guesses: Vec::new(),
            open: (0..CANDIDATES).filter(is_open).collect(),
        };
        for closed in (0..CANDIDATES).filter(|candidate| !is_open(candidate)) {
            learner.holds[(!Literal::placed(closed)).index()] = true;
        }
        let mut clause = Vec::new();
        for group in &CONSTRAINTS.groups {
            clause.clear();
            clause.extend(group.iter().filter(|literal| is_open(&literal.candidate())));
            for literal in &clause {
                // Until there are dead ends to go by, guess where the choice is narrow.
                learner.activity[Literal::candidate(*literal)] +=
                    1.0 / (clause.len() * clause.len()) as f32;
            }
            match clause[..] {
                [] => return None,
                [only] => learner.assert(only, Cause::Guess).ok()?,
                _ => _ = learner.add(&clause),
            }
        }
        Some(learner)
    }

    fn add(&mut self, clause: &[Literal]) -> Range<usize> {
        let range = self.literals.len()..self.literals.len() + clause.len();
        self.literals.extend(clause);
        if let [first, second, ..] = clause {
            self.watchers[first.index()].push(range.clone());
            self.watchers[second.index()].push(range.clone());
        }
        range
    }

    fn is_false(&self, literal: Literal) -> bool {
        self.holds[(!literal).index()]
    }

    #[inline]
    fn assert(&mut self, literal: Literal, cause: Cause) -> Result<(), Violation> {
        if self.is_false(literal) {
            return Err((literal, cause));
        }
        if !std::mem::replace(&mut self.holds[literal.index()], true) {
            self.causes[literal.candidate()] = (cause, self.guesses.len());
            self.trail.push(literal);
        }
        Ok(())
    }

    fn guess(&mut self, candidate: usize) {
        self.guesses.push(self.trail.len());
        let asserted = self.assert(Literal::placed(candidate), Cause::Guess);
        debug_assert!(asserted.is_ok(), "only undecided candidates are guessed");
    }

    fn most_active(&self) -> Option<usize> {
        let mut best = None;
        let mut most = -1.0;
        for &candidate in &self.open {
            let placed = Literal::placed(candidate);
            if self.activity[candidate] > most
                && !self.holds[placed.index()]
                && !self.is_false(placed)
            {
                (best, most) = (Some(candidate), self.activity[candidate]);
            }
        }
        best
    }

    fn propagate(&mut self) -> Result<(), Violation> {
        while let Some(&literal) = self.trail.get(self.followed) {
            self.followed += 1;
            if literal == Literal::placed(literal.candidate()) {
                for &excluded in &CONSTRAINTS.exclusions[literal.candidate()] {
                    self.assert(!excluded, Cause::Placement(literal))?;
                }
            }
            self.revisit_clauses(!literal)?;
        }
        Ok(())
    }

    /// Each clause that watched `failed` watches another literal instead, or else forces its last.
    fn revisit_clauses(&mut self, failed: Literal) -> Result<(), Violation> {
        let mut next = 0;
        while let Some(clause) = self.watchers[failed.index()].get(next).cloned() {
            let (first, second) = (clause.start, clause.start + 1);
            if self.literals[first] == failed {
                self.literals.swap(first, second);
            }
            let satisfied = self.holds[self.literals[first].index()];
            let mut spares = if satisfied { 0..0 } else { second + 1..clause.end };
            if let Some(spare) = spares.find(|&at| !self.is_false(self.literals[at])) {
                self.literals.swap(second, spare);
                self.watchers[failed.index()].swap_remove(next);
                self.watchers[self.literals[second].index()].push(clause);
            } else {
                self.assert(self.literals[first], Cause::Clause(clause))?;
                next += 1;
            }
        }
        Ok(())
    }

    /// Works back from a violation to the one literal since the last guess that all of it depends on.
    /// Learns that this literal cannot stand with the earlier ones involved, undoes the guesses that
    /// had no part in that, and denies it.
    fn learn(&mut self, (literal, cause): &Violation) {
        let mut seen = [false; CANDIDATES];
        let (mut clause, mut unexplained) = (vec![*literal], 0);
        let mut reasons = vec![*literal];
        let (mut cause, mut at) = (cause.clone(), self.trail.len());
        let implication_point = loop {
            match cause {
                Cause::Guess => {}
                Cause::Placement(placement) => reasons.push(!placement),
                Cause::Clause(range) => reasons.extend(&self.literals[range]),
            }
            for reason in reasons.drain(..) {
                let (candidate, depth) = (reason.candidate(), self.causes[reason.candidate()].1);
                if depth > 0 && !std::mem::replace(&mut seen[candidate], true) {
                    self.activity[candidate] += self.increment;
                    if depth == self.guesses.len() { unexplained += 1 } else { clause.push(reason) }
                }
            }
            let latest = self.trail[..at].iter().rposition(|literal| seen[literal.candidate()]);
            at = latest.expect("a violation involves a literal made since the last guess");
            unexplained -= 1;
            if unexplained == 0 {
                break self.trail[at];
            }
            cause = self.causes[self.trail[at].candidate()].0.clone();
        };
        clause[0] = !implication_point;

        let depth_of = |literal: &Literal| self.causes[literal.candidate()].1;
        clause.sort_by_key(|literal| std::cmp::Reverse(depth_of(literal)));
        self.undo_to(clause.get(1).map_or(0, depth_of));
        let range = self.add(&clause);
        let asserted = self.assert(!implication_point, Cause::Clause(range));
        debug_assert!(asserted.is_ok(), "the implication point has just been undone");
        self.decay_activity();
    }

    /// Keeps only the first `depth` guesses, and what followed from them.
    fn undo_to(&mut self, depth: usize) {
        self.followed = self.guesses[depth];
        self.guesses.truncate(depth);
        for literal in self.trail.drain(self.followed..) {
            self.holds[literal.index()] = false;
        }
    }

    fn decay_activity(&mut self) {
        self.increment *= ACTIVITY_GROWTH;
        if self.increment > 1e20 {
            self.activity.iter_mut().for_each(|activity| *activity /= self.increment);
            self.increment = 1.0;
        }
    }

    fn solution(&self) -> Board {
        let mut board = Board::BLANK;
        for &candidate in self.open.iter().filter(|&&c| self.holds[Literal::placed(c).index()]) {
            board.0[usize::from(SLOT_OF[candidate / 9])] = 1 << (candidate % 9);
        }
        board
    }
}

struct Constraints {
    /// Each cell's digits and each digit's places in a house: exactly one of every group is placed.
    groups: Vec<Vec<Literal>>,
    /// By candidate, the 28 others that share a group with it.
    exclusions: Vec<Vec<Literal>>,
}

static CONSTRAINTS: std::sync::LazyLock<Constraints> = std::sync::LazyLock::new(|| {
    let literal = |cell: Cell, digit: usize| Literal::placed(cell.index() * 9 + digit);
    let cells = Cell::all().map(|cell| (0..9).map(|digit| literal(cell, digit)).collect());
    let places = |house: House| {
        (0..9).map(move |digit| house.cells().map(|cell| literal(cell, digit)).collect())
    };
    let groups: Vec<Vec<Literal>> = cells.chain(House::all().flat_map(places)).collect();
    let mut exclusions = vec![Vec::new(); CANDIDATES];
    for group in &groups {
        for member in group {
            let known: &mut Vec<Literal> = &mut exclusions[member.candidate()];
            for other in group {
                if other != member && !known.contains(other) {
                    known.push(*other);
                }
            }
        }
    }
    Constraints { groups, exclusions }
});
