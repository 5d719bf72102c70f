/// Defines a set of `$item`s held in the low `$size` bits of a `$word`.
///
/// Each set is its own type, so a mask of digits cannot be mistaken for a mask of cells.
/// `$item` must have `index` and `from_index`.
macro_rules! bit_set {
    ($(#[$doc:meta])* $name:ident of $size:literal $item:ident in $word:ty) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $name($word);

        impl $name {
            pub const EMPTY: Self = Self(0);
            pub const ALL: Self = Self((1 << $size) - 1);

            pub const fn only(item: $item) -> Self {
                Self(1 << item.index())
            }

            pub const fn contains(self, item: $item) -> bool {
                self.0 & Self::only(item).0 != 0
            }

            pub const fn insert(&mut self, item: $item) {
                self.0 |= Self::only(item).0;
            }

            pub const fn remove(&mut self, item: $item) {
                self.0 &= !Self::only(item).0;
            }

            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// The lowest member.
            pub const fn first(self) -> Option<$item> {
                if self.is_empty() {
                    return None;
                }
                Some($item::from_index(self.0.trailing_zeros() as usize))
            }

            /// The members in ascending order.
            pub fn iter(mut self) -> impl Iterator<Item = $item> + Clone {
                std::iter::from_fn(move || {
                    let item = self.first()?;
                    self.0 &= self.0 - 1;
                    Some(item)
                })
            }
        }

        impl FromIterator<$item> for $name {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, |set, item| set | Self::only(item))
            }
        }

        impl std::ops::BitOr for $name {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl std::ops::BitAnd for $name {
            type Output = Self;
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl std::ops::Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }
    };
}

pub(super) use bit_set;
