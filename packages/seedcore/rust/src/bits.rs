//! Small sets of indices held in machine words.

use crate::Random;

/// The indices of the set bits, lowest first.
#[inline]
pub fn ones(word: impl Into<u64>) -> Ones {
    Ones(word.into())
}

#[derive(Clone)]
pub struct Ones(u64);

impl Iterator for Ones {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        (self.0 != 0).then(|| {
            let index = self.0.trailing_zeros() as usize;
            self.0 &= self.0 - 1;
            index
        })
    }
}

/// Whether at most one bit is set: subtracting 1 clears the lowest bit and keeps the higher ones.
#[inline]
pub fn at_most_one(word: u16) -> bool {
    word & word.wrapping_sub(1) == 0
}

/// The size of a set. Baseline x86-64 has no instruction for it, and two look-ups beat the
/// arithmetic that stands in.
#[inline]
pub fn size(word: u16) -> usize {
    const SIZES: [u8; 256] = {
        let mut sizes = [0; 256];
        let mut byte = 0;
        while byte < 256 {
            sizes[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        sizes
    };
    usize::from(SIZES[usize::from(word & 255)] + SIZES[usize::from(word >> 8)])
}

/// A set of indices below `64 * WORDS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BitSet<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> BitSet<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    #[inline]
    pub fn insert(&mut self, index: usize) {
        self.insert_if(index, true);
    }

    /// Inserts without a branch, for conditions that the processor cannot predict.
    #[inline]
    pub fn insert_if(&mut self, index: usize, condition: bool) {
        self.0[index / 64] |= u64::from(condition) << (index % 64);
    }

    #[inline]
    pub fn remove(&mut self, index: usize) {
        self.0[index / 64] &= !(1 << (index % 64));
    }

    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 != 0
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn first(&self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    /// A random member. The stream is drawn from only if there is a choice.
    #[inline]
    pub fn pick(self, random: &mut Random) -> Option<usize> {
        match self.len() {
            0 | 1 => self.first(),
            count => self.iter().nth(random.below(count)),
        }
    }

    /// The members, lowest first.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || self.first().inspect(|&index| self.remove(index)))
    }
}

impl<const WORDS: usize> FromIterator<usize> for BitSet<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        let mut set = Self::EMPTY;
        indices.into_iter().for_each(|index| set.insert(index));
        set
    }
}

macro_rules! word_by_word {
    ($trait:ident, $method:ident, $combine:expr) => {
        impl<const WORDS: usize> std::ops::$trait for BitSet<WORDS> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|i| $combine(self.0[i], other.0[i])))
            }
        }
    };
}

word_by_word!(BitAnd, bitand, |a: u64, b: u64| a & b);
word_by_word!(BitOr, bitor, |a: u64, b: u64| a | b);
word_by_word!(Sub, sub, without);

#[inline]
fn without(kept: u64, dropped: u64) -> u64 {
    kept & !dropped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn set_algebra_crosses_word_boundaries() {
        let a: BitSet<3> = [0, 63, 64, 190].into_iter().collect();
        let b: BitSet<3> = [63, 100, 190].into_iter().collect();
        assert_eq!((a & b).iter().collect::<Vec<_>>(), [63, 190]);
        assert_eq!((a - b).iter().collect::<Vec<_>>(), [0, 64]);
        assert_eq!((a | b).len(), 5);
        assert!((a - a).is_empty());
    }

    #[test]
    fn word_helpers_agree_with_counting() {
        for word in 0..=u16::MAX {
            assert_eq!(size(word), ones(word).count());
            assert_eq!(at_most_one(word), word.count_ones() <= 1);
        }
    }
}
