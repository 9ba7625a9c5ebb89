//! What several patterns ask of a position.

use crate::bits::{BitSet, size};
use crate::latin::{Candidates, Digit, House, Houses, MAX_SIZE, Shape, Square};
use crate::{Arg, Mark};

pub type Squares = BitSet<4>;

impl Shape {
    /// The squares that are peers of all of these.
    #[inline]
    pub fn seen_by_all(&self, squares: impl IntoIterator<Item = Square>) -> Squares {
        let peers = squares.into_iter().map(|square| self.peers(square));
        peers.reduce(|a, b| a & b).unwrap_or(BitSet::EMPTY)
    }

    #[inline]
    pub fn sees(&self, one: Square, other: Square) -> bool {
        self.peers(one).contains(other.index())
    }

    /// Squares for a sentence.
    pub fn list(&self, squares: impl IntoIterator<Item = Square>) -> Arg {
        Arg::Cells(squares.into_iter().map(|s| self.cell(s)).collect())
    }
}

impl<H: Houses> Candidates<H> {
    /// For each digit, the squares where it is a candidate.
    pub fn holders(&self) -> [Squares; MAX_SIZE] {
        let mut holders = [BitSet::EMPTY; MAX_SIZE];
        for square in self.shape.squares() {
            for digit in Digit::each(self.options(square)) {
                holders[digit.index()].insert(square.index());
            }
        }
        holders
    }

    /// The squares that have this many candidates.
    pub fn squares_with(&self, count: usize) -> Squares {
        let mut squares = BitSet::EMPTY;
        for square in self.shape.squares() {
            squares.insert_if(square.index(), size(self.options(square)) == count);
        }
        squares
    }

    /// A digit's places in a house, if it has just two.
    #[inline]
    pub fn two_spots(&self, house: House, digit: Digit) -> Option<[Square; 2]> {
        let spots = self.spots(house)[digit.index()];
        let mut squares = self.shape.at(house, spots);
        (size(spots) == 2).then(|| Some([squares.next()?, squares.next()?]))?
    }

    /// The digits that are no candidates of these squares, for a step's `needs`.
    pub fn absent_in(&self, squares: impl IntoIterator<Item = Square>) -> Vec<Mark> {
        let absent = |s| self.shape.marks([s], self.shape.all ^ self.options(s));
        squares.into_iter().flat_map(absent).collect()
    }

    /// The places in a house where a digit is no candidate, likewise.
    pub fn absent_from(&self, house: House, digit: Digit) -> Vec<Mark> {
        let elsewhere = self.shape.all ^ self.spots(house)[digit.index()];
        self.shape
            .marks(self.shape.at(house, elsewhere), digit.bit())
    }
}
