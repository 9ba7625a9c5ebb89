//! A line's cells as the bits of one word: a `u64` where that is enough, else a [`Wide`].

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// The longest line for a `u64`. The line solver needs two bits past the last cell.
pub const NARROW: usize = 62;

pub trait Word:
    Copy
    + Eq
    + Default
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const ZERO: Self;
    const ONE: Self;
    /// The base 2 logarithm of the number of bits.
    const DOUBLINGS: usize;

    fn wrapping_add(self, other: Self) -> Self;
    fn count(self) -> usize;
    /// The lowest set bit, of a word that has one.
    fn lowest(self) -> usize;
    /// The highest set bit, of a word that has one.
    fn highest(self) -> usize;
    /// 64 bits that depend on the whole word, for hashing.
    fn digest(self) -> u64;

    #[inline]
    fn bit(index: usize) -> Self {
        Self::ONE << index
    }

    /// The bits in `0..end`.
    #[inline]
    fn below(end: usize) -> Self {
        !(!Self::ZERO << end)
    }

    /// The bits in `start..end`, which may be none.
    #[inline]
    fn span(start: usize, end: usize) -> Self {
        Self::below(end) & !Self::below(start)
    }

    #[inline]
    fn any(self) -> bool {
        self != Self::ZERO
    }

    #[inline]
    fn has(self, index: usize) -> bool {
        (self & Self::bit(index)).any()
    }

    #[inline]
    fn pop_lowest(&mut self) -> Option<usize> {
        self.any().then(|| {
            let index = self.lowest();
            // Adding all ones subtracts 1, which clears the lowest bit and keeps the higher ones.
            *self = *self & self.wrapping_add(!Self::ZERO);
            index
        })
    }

    #[inline]
    fn ones(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.pop_lowest())
    }

    /// The bits at which `length` set bits in a row start.
    #[inline]
    fn run_starts(self, length: usize) -> Self {
        double_up(self, length, |word, stride| word & word >> stride)
    }

    /// The bits covered by a run of `length` from each set bit.
    #[inline]
    fn runs_from(self, length: usize) -> Self {
        double_up(self, length, |word, stride| word | word << stride)
    }

    /// The bits reached from set ones by stepping up over bits of `passable`. An addition carries
    /// each set bit to just past its run of `passable`, and flips all the bits on the way.
    #[inline]
    fn walk_up(self, passable: Self) -> Self {
        self | ((self & passable).wrapping_add(passable) ^ passable)
    }
}

/// Takes a run of one bit to `length` by strides that at most double it.
///
/// The first three strides are always taken, be they 0: most blocks need no more, and a loop whose
/// end the processor cannot foresee costs more than they do.
#[inline]
fn double_up<W>(mut word: W, length: usize, extend: impl Fn(W, usize) -> W) -> W {
    const FIRST_STRIDES: [[u8; 3]; 8] = [
        [0, 0, 0],
        [1, 0, 0],
        [1, 1, 0],
        [1, 2, 0],
        [1, 2, 1],
        [1, 2, 2],
        [1, 2, 3],
        [1, 2, 4],
    ];
    for stride in FIRST_STRIDES[(length - 1).min(7)] {
        word = extend(word, stride.into());
    }
    let mut run = 8;
    while run < length {
        word = extend(word, run.min(length - run));
        run *= 2;
    }
    word
}

/// The way back from [`Word::walk_up`]. No carry runs downwards, so it takes strides of 1, 2, 4 and
/// so on, and holds for each the bits from which a stride is passable all the way.
pub struct Descent<W>([W; Wide::DOUBLINGS]);

impl<W: Word> Descent<W> {
    #[inline]
    pub fn over(passable: W) -> Self {
        let mut strides = [passable; Wide::DOUBLINGS];
        for doubling in 1..W::DOUBLINGS {
            let half = strides[doubling - 1];
            strides[doubling] = half & half >> (1 << (doubling - 1));
        }
        Self(strides)
    }

    /// The bits from which walking up reaches one of `goals`.
    #[inline]
    pub fn walk_down(&self, goals: W) -> W {
        (0..W::DOUBLINGS).fold(goals, |reached, doubling| {
            reached | self.0[doubling] & reached >> (1 << doubling)
        })
    }
}

impl Word for u64 {
    const ZERO: Self = 0;
    const ONE: Self = 1;
    const DOUBLINGS: usize = 6;

    #[inline]
    fn wrapping_add(self, other: Self) -> Self {
        u64::wrapping_add(self, other)
    }

    #[inline]
    fn count(self) -> usize {
        self.count_ones() as usize
    }

    #[inline]
    fn lowest(self) -> usize {
        self.trailing_zeros() as usize
    }

    #[inline]
    fn highest(self) -> usize {
        63 - self.leading_zeros() as usize
    }

    #[inline]
    fn digest(self) -> u64 {
        self
    }
}

/// 256 bits: the low half, then the high half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wide(u128, u128);

impl Word for Wide {
    const ZERO: Self = Self(0, 0);
    const ONE: Self = Self(1, 0);
    const DOUBLINGS: usize = 8;

    #[inline]
    fn wrapping_add(self, other: Self) -> Self {
        let (low, carry) = self.0.overflowing_add(other.0);
        Self(low, self.1.wrapping_add(other.1).wrapping_add(carry.into()))
    }

    #[inline]
    fn count(self) -> usize {
        (self.0.count_ones() + self.1.count_ones()) as usize
    }

    #[inline]
    fn lowest(self) -> usize {
        match self.0 {
            0 => 128 + self.1.trailing_zeros() as usize,
            low => low.trailing_zeros() as usize,
        }
    }

    #[inline]
    fn highest(self) -> usize {
        match self.1 {
            0 => 127 - self.0.leading_zeros() as usize,
            high => 255 - high.leading_zeros() as usize,
        }
    }

    #[inline]
    fn digest(self) -> u64 {
        let folded = self.0 ^ self.1.rotate_left(29);
        folded as u64 ^ ((folded >> 64) as u64).rotate_left(13)
    }
}

macro_rules! half_by_half {
    ($($trait:ident $method:ident),*) => {$(
        impl $trait for Wide {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0), self.1.$method(other.1))
            }
        }
    )*};
}

half_by_half!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Wide {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0, !self.1)
    }
}

impl Shl<usize> for Wide {
    type Output = Self;

    #[inline]
    fn shl(self, by: usize) -> Self {
        match by {
            0 => self,
            1..128 => Self(self.0 << by, self.1 << by | self.0 >> (128 - by)),
            _ => Self(0, self.0 << (by - 128)),
        }
    }
}

impl Shr<usize> for Wide {
    type Output = Self;

    #[inline]
    fn shr(self, by: usize) -> Self {
        match by {
            0 => self,
            1..128 => Self(self.0 >> by | self.1 << (128 - by), self.1 >> by),
            _ => Self(self.1 >> (by - 128), 0),
        }
    }
}
