//! A set of small numbers that is too large for one integer.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use ninefold_core::set_bits;

/// A set of the numbers below `64 * WORDS`, with a bit for each.
#[derive(Clone, Copy)]
pub struct BitArray<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> BitArray<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    pub fn insert(&mut self, number: impl Into<usize>) {
        let number = number.into();
        self.0[number / 64] |= 1 << (number % 64);
    }

    pub fn contains(&self, number: impl Into<usize>) -> bool {
        let number = number.into();
        self.0[number / 64] >> (number % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    /// The members in ascending order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        // Many sets are empty, and one test of the whole is quicker than a test of each word.
        let words = if self.is_empty() { 0 } else { WORDS };
        (0..words).flat_map(move |word| set_bits(self.0[word]).map(move |bit| word * 64 + bit))
    }
}

macro_rules! operator {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const WORDS: usize> $assign for BitArray<WORDS> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                for ($a, $b) in self.0.iter_mut().zip(other.0) {
                    $word;
                }
            }
        }

        impl<const WORDS: usize> $op for BitArray<WORDS> {
            type Output = Self;
            #[inline]
            fn $method(mut self, other: Self) -> Self {
                self.$assign_method(other);
                self
            }
        }
    };
}

operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| *a |= b);
operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| *a &= b);
operator!(Sub sub, SubAssign sub_assign, |a, b| *a &= !b);
