//! Clause learning, for the rare board on which plain backtracking stalls.
//!
//! A sparse grid can hide a small contradiction behind dozens of free choices, and backtracking
//! rediscovers it under every combination of them. Here each dead end is traced to its causes and
//! kept as a clause, so it is met only once, and guessing is drawn to the candidates involved. Each
//! step is many times dearer than a sweep, but a few hundred settle what would take millions.

use std::ops::{Not, Range};

use super::board::{Board, SLOT_OF};
use crate::board::{Cell, House};
use crate::cancel::Cancel;

/// Candidates are numbered `cell * 9 + digit`, both from 0.
const CANDIDATES: usize = 729;
/// Each dead end counts this much more than the one before when choosing a guess.
const RECENCY: f32 = 1.05;
/// After this many dead ends the guesses are made afresh, so that a poor early one does not stick.
/// The clauses are kept, so the search still ends.
const RESTART_AFTER: u32 = 20;

/// A solution of `board`. `None` if there is none, or if cancelled.
pub fn any_solution(board: &Board, cancel: Option<&Cancel>) -> Option<Board> {
    let mut prover = Prover::new(board)?;
    let mut dead_ends = 0;
    while !cancel.is_some_and(Cancel::is_cancelled) {
        match prover.propagate() {
            Err(_) if prover.guesses.is_empty() => return None,
            Err(clash) => {
                prover.learn(&clash);
                dead_ends += 1;
            }
            Ok(()) if dead_ends >= RESTART_AFTER && !prover.guesses.is_empty() => {
                prover.undo_to(0);
                dead_ends = 0;
            }
            Ok(()) => match prover.most_involved() {
                Some(candidate) => prover.guess(candidate),
                None => return Some(prover.solution()),
            },
        }
    }
    None
}

/// That a candidate is the digit of its cell, or that it is not.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Claim(u16);

impl Claim {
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

impl Not for Claim {
    type Output = Self;
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Why a claim is held.
#[derive(Clone)]
enum Cause {
    Guess,
    /// This placement rules the candidate out.
    Rival(Claim),
    /// Every other claim of this clause is false. The range is in `Prover::claims`.
    Clause(Range<usize>),
}

/// A claim that had to hold, for this cause, but is already false.
type Clash = (Claim, Cause);

struct Prover {
    /// All the clauses, end to end. At least one claim of each is true.
    claims: Vec<Claim>,
    /// By claim, the clauses that have it among their first two, and need a look if it fails.
    watchers: Vec<Vec<Range<usize>>>,
    /// By claim.
    holds: Vec<bool>,
    /// By candidate: why it was decided, and after how many guesses.
    causes: Vec<(Cause, usize)>,
    /// By candidate: how much it has had to do with recent dead ends.
    involvement: Vec<f32>,
    increment: f32,
    /// The claims held, in order. Those before `followed` have had their consequences drawn.
    trail: Vec<Claim>,
    followed: usize,
    /// Where each guess is in the trail.
    guesses: Vec<usize>,
    /// The candidates that the board started with.
    open: Vec<usize>,
}

impl Prover {
    /// `None` if some cell or house is already without a candidate.
    fn new(board: &Board) -> Option<Self> {
        let is_open = |candidate: &usize| {
            board.0[usize::from(SLOT_OF[candidate / 9])] >> (candidate % 9) & 1 == 1
        };
        let mut prover = Self {
            claims: Vec::new(),
            watchers: vec![Vec::new(); 2 * CANDIDATES],
            holds: vec![false; 2 * CANDIDATES],
            causes: vec![(Cause::Guess, 0); CANDIDATES],
            involvement: vec![0.0; CANDIDATES],
            increment: 1.0,
            trail: Vec::with_capacity(CANDIDATES),
            followed: 0,
            guesses: Vec::new(),
            open: (0..CANDIDATES).filter(is_open).collect(),
        };
        for closed in (0..CANDIDATES).filter(|candidate| !is_open(candidate)) {
            prover.holds[(!Claim::placed(closed)).index()] = true;
        }
        let mut clause = Vec::new();
        for group in &RULES.groups {
            clause.clear();
            clause.extend(group.iter().filter(|claim| is_open(&claim.candidate())));
            for claim in &clause {
                // Until there are dead ends to go by, guess where the choice is narrow.
                prover.involvement[Claim::candidate(*claim)] +=
                    1.0 / (clause.len() * clause.len()) as f32;
            }
            match clause[..] {
                [] => return None,
                [only] => prover.assert(only, Cause::Guess).ok()?,
                _ => _ = prover.add(&clause),
            }
        }
        Some(prover)
    }

    fn add(&mut self, clause: &[Claim]) -> Range<usize> {
        let range = self.claims.len()..self.claims.len() + clause.len();
        self.claims.extend(clause);
        if let [first, second, ..] = clause {
            self.watchers[first.index()].push(range.clone());
            self.watchers[second.index()].push(range.clone());
        }
        range
    }

    fn is_false(&self, claim: Claim) -> bool {
        self.holds[(!claim).index()]
    }

    #[inline]
    fn assert(&mut self, claim: Claim, cause: Cause) -> Result<(), Clash> {
        if self.is_false(claim) {
            return Err((claim, cause));
        }
        if !std::mem::replace(&mut self.holds[claim.index()], true) {
            self.causes[claim.candidate()] = (cause, self.guesses.len());
            self.trail.push(claim);
        }
        Ok(())
    }

    fn guess(&mut self, candidate: usize) {
        self.guesses.push(self.trail.len());
        let asserted = self.assert(Claim::placed(candidate), Cause::Guess);
        debug_assert!(asserted.is_ok(), "only undecided candidates are guessed");
    }

    fn most_involved(&self) -> Option<usize> {
        let mut best = None;
        let mut most = -1.0;
        for &candidate in &self.open {
            let placed = Claim::placed(candidate);
            if self.involvement[candidate] > most
                && !self.holds[placed.index()]
                && !self.is_false(placed)
            {
                (best, most) = (Some(candidate), self.involvement[candidate]);
            }
        }
        best
    }

    fn propagate(&mut self) -> Result<(), Clash> {
        while let Some(&claim) = self.trail.get(self.followed) {
            self.followed += 1;
            if claim == Claim::placed(claim.candidate()) {
                for &rival in &RULES.rivals[claim.candidate()] {
                    self.assert(!rival, Cause::Rival(claim))?;
                }
            }
            self.revisit_clauses(!claim)?;
        }
        Ok(())
    }

    /// Each clause that watched `failed` watches another claim instead, or else forces its last.
    fn revisit_clauses(&mut self, failed: Claim) -> Result<(), Clash> {
        let mut next = 0;
        while let Some(clause) = self.watchers[failed.index()].get(next).cloned() {
            let (first, second) = (clause.start, clause.start + 1);
            if self.claims[first] == failed {
                self.claims.swap(first, second);
            }
            let satisfied = self.holds[self.claims[first].index()];
            let mut spares = if satisfied { 0..0 } else { second + 1..clause.end };
            if let Some(spare) = spares.find(|&at| !self.is_false(self.claims[at])) {
                self.claims.swap(second, spare);
                self.watchers[failed.index()].swap_remove(next);
                self.watchers[self.claims[second].index()].push(clause);
            } else {
                self.assert(self.claims[first], Cause::Clause(clause))?;
                next += 1;
            }
        }
        Ok(())
    }

    /// Works back from a clash to the one claim since the last guess that all of it depends on.
    /// Learns that this claim cannot stand with the earlier ones involved, undoes the guesses that
    /// had no part in that, and denies it.
    fn learn(&mut self, (claim, cause): &Clash) {
        let mut seen = [false; CANDIDATES];
        let (mut clause, mut unexplained) = (vec![*claim], 0);
        let mut suspects = vec![*claim];
        let (mut cause, mut at) = (cause.clone(), self.trail.len());
        let culprit = loop {
            match cause {
                Cause::Guess => {}
                Cause::Rival(placement) => suspects.push(!placement),
                Cause::Clause(range) => suspects.extend(&self.claims[range]),
            }
            for suspect in suspects.drain(..) {
                let (candidate, depth) = (suspect.candidate(), self.causes[suspect.candidate()].1);
                if depth > 0 && !std::mem::replace(&mut seen[candidate], true) {
                    self.involvement[candidate] += self.increment;
                    if depth == self.guesses.len() {
                        unexplained += 1
                    } else {
                        clause.push(suspect)
                    }
                }
            }
            let latest = self.trail[..at].iter().rposition(|claim| seen[claim.candidate()]);
            at = latest.expect("a clash involves a claim made since the last guess");
            unexplained -= 1;
            if unexplained == 0 {
                break self.trail[at];
            }
            cause = self.causes[self.trail[at].candidate()].0.clone();
        };
        clause[0] = !culprit;

        let depth_of = |claim: &Claim| self.causes[claim.candidate()].1;
        clause.sort_by_key(|claim| std::cmp::Reverse(depth_of(claim)));
        self.undo_to(clause.get(1).map_or(0, depth_of));
        let range = self.add(&clause);
        let asserted = self.assert(!culprit, Cause::Clause(range));
        debug_assert!(asserted.is_ok(), "the culprit has just been undone");
        self.age();
    }

    /// Keeps only the first `depth` guesses, and what followed from them.
    fn undo_to(&mut self, depth: usize) {
        self.followed = self.guesses[depth];
        self.guesses.truncate(depth);
        for claim in self.trail.drain(self.followed..) {
            self.holds[claim.index()] = false;
        }
    }

    fn age(&mut self) {
        self.increment *= RECENCY;
        if self.increment > 1e20 {
            self.involvement.iter_mut().for_each(|involvement| *involvement /= self.increment);
            self.increment = 1.0;
        }
    }

    fn solution(&self) -> Board {
        let mut board = Board::BLANK;
        for &candidate in self.open.iter().filter(|&&c| self.holds[Claim::placed(c).index()]) {
            board.0[usize::from(SLOT_OF[candidate / 9])] = 1 << (candidate % 9);
        }
        board
    }
}

struct Rules {
    /// Each cell's digits and each digit's places in a house: exactly one of every group is placed.
    groups: Vec<Vec<Claim>>,
    /// By candidate, the 28 others that share a group with it.
    rivals: Vec<Vec<Claim>>,
}

static RULES: std::sync::LazyLock<Rules> = std::sync::LazyLock::new(|| {
    let claim = |cell: Cell, digit: usize| Claim::placed(cell.index() * 9 + digit);
    let cells = Cell::all().map(|cell| (0..9).map(|digit| claim(cell, digit)).collect());
    let places = |house: House| {
        (0..9).map(move |digit| house.cells().map(|cell| claim(cell, digit)).collect())
    };
    let groups: Vec<Vec<Claim>> = cells.chain(House::all().flat_map(places)).collect();
    let mut rivals = vec![Vec::new(); CANDIDATES];
    for group in &groups {
        for member in group {
            let known: &mut Vec<Claim> = &mut rivals[member.candidate()];
            for other in group {
                if other != member && !known.contains(other) {
                    known.push(*other);
                }
            }
        }
    }
    Rules { groups, rivals }
});
