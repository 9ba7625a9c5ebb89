//! Which squares belong together.

use std::sync::OnceLock;

use super::{Digit, House, MAX_SIZE, Square};
use crate::bits::{BitSet, ones};
use crate::grid::EMPTY;
use crate::{Arg, Cell, Mark, Step};

/// A house, and the bit of a square's position in it.
type Home = (House, u16);

#[derive(Clone)]
pub struct Shape {
    pub size: usize,
    /// A box's rows and columns. With one row, a box is a row, which gives a plain Latin square.
    pub box_size: (usize, usize),
    /// The set of all digits, and of all positions in a house.
    pub all: u16,
    /// Boxes first, as that is where people look first; no boxes in a plain Latin square.
    pub houses: Vec<House>,
    homes: [[Home; 3]; 256],
    /// For each square, the extra houses that hold it.
    extra_homes: Vec<Vec<Home>>,
    /// For each square, the peers that [`Self::with_peers`] has added.
    loose_peers: Vec<BitSet<4>>,
    /// The term for each box, region and extra house.
    terms: [&'static str; 32],
    members: [[Square; MAX_SIZE]; 64],
    peers: [BitSet<4>; 256],
    overlaps: [[u16; 64]; 64],
}

impl Shape {
    /// The shape whose boxes have these rows and columns, if its size is from 1 to 16.
    pub fn get(box_rows: usize, box_cols: usize) -> Option<&'static Self> {
        static SHAPES: [OnceLock<Box<Shape>>; 256] = [const { OnceLock::new() }; 256];
        let size = box_rows.checked_mul(box_cols)?;
        (1..=MAX_SIZE).contains(&size).then(|| {
            let slot = &SHAPES[(box_rows - 1) * MAX_SIZE + box_cols - 1];
            &**slot.get_or_init(|| Box::new(Self::build(box_rows, box_cols)))
        })
    }

    fn build(box_rows: usize, box_cols: usize) -> Self {
        let size = box_rows * box_cols;
        let box_of = |index| index / size / box_rows * box_rows + index % size / box_cols;
        let mut shape = Self::with_third_houses(size, box_of, "box");
        shape.box_size = (box_rows, box_cols);
        if box_rows == 1 {
            shape.houses.drain(..size);
        }
        shape
    }

    /// The shape that has regions for boxes, if each of them has as many squares as a row. `regions`
    /// has each square's number, from 0.
    pub fn of_regions(size: usize, regions: &[u8]) -> Option<Self> {
        let members = |number| regions.iter().filter(move |&&n| usize::from(n) == number);
        let sound = (1..=MAX_SIZE).contains(&size)
            && regions.len() == size * size
            && (0..size).all(|number| members(number).count() == size);
        sound.then(|| Self::with_third_houses(size, |index| regions[index].into(), "region"))
    }

    fn with_third_houses(size: usize, third: impl Fn(usize) -> usize, term: &'static str) -> Self {
        let kinds = [House::BOX, House::ROW, House::COLUMN].into_iter();
        let houses = kinds.flat_map(|kind| (0..size).map(move |n| House::new(kind, n)));
        let mut shape = Self {
            size,
            box_size: (1, size),
            all: u16::MAX >> (MAX_SIZE - size),
            houses: houses.collect(),
            homes: [Default::default(); 256],
            extra_homes: Vec::new(),
            loose_peers: Vec::new(),
            terms: [term; 32],
            members: [Default::default(); 64],
            peers: [BitSet::EMPTY; 256],
            overlaps: [[0; 64]; 64],
        };
        let mut filled = [0; 64];
        for index in 0..size * size {
            for (kind, number) in [index / size, index % size, third(index)]
                .into_iter()
                .enumerate()
            {
                let house = House::new(kind, number);
                let at = &mut filled[house.index()];
                shape.homes[index][kind] = (house, 1 << *at);
                shape.members[house.index()][*at % MAX_SIZE] = Square(index as u8);
                *at += 1;
            }
        }
        for square in shape.squares() {
            shape.link(square, &shape.homes[square.index()].clone());
        }
        shape
    }

    /// Records the peers and the overlaps that come of a square's homes.
    fn link(&mut self, square: Square, homes: &[Home]) {
        for &(house, position) in homes {
            for at in 0..self.size {
                let other = self.members(house)[at];
                self.peers[square.index()].insert_if(other.index(), other != square);
            }
            for (other, _) in homes {
                self.overlaps[house.index()][other.index()] |= position;
            }
        }
    }

    /// The shape with one more house, if that has as many squares as a row and is not the 17th. Its
    /// `term` gets its number among the extra houses.
    pub fn with_house(mut self, term: &'static str, squares: BitSet<4>) -> Option<Self> {
        let area = self.size * self.size;
        let number = self
            .houses
            .iter()
            .filter(|h| h.kind() == House::EXTRA)
            .count();
        if number == MAX_SIZE || squares.len() != self.size || squares.iter().any(|s| s >= area) {
            return None;
        }
        let house = House::new(House::EXTRA, number);
        self.houses.push(house);
        self.terms[MAX_SIZE + number] = term;
        self.extra_homes.resize(area, Vec::new());
        for (at, square) in Square::each(squares).enumerate() {
            self.members[house.index()][at] = square;
            self.extra_homes[square.index()].push((house, 1 << at));
        }
        for square in Square::each(squares) {
            self.link(
                square,
                &[self.homes(square), self.extra_homes(square)].concat(),
            );
        }
        Some(self)
    }

    /// The shape in which the two squares of each pair must differ too.
    pub fn with_peers(mut self, pairs: impl IntoIterator<Item = [Square; 2]>) -> Self {
        self.loose_peers.resize(256, BitSet::EMPTY);
        for [a, b] in pairs {
            if a != b && !self.peers(a).contains(b.index()) {
                for (square, other) in [(a, b), (b, a)] {
                    self.peers[square.index()].insert(other.index());
                    self.loose_peers[square.index()].insert(other.index());
                }
            }
        }
        self
    }

    #[inline]
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        (0..self.size * self.size).map(|index| Square(index as u8))
    }

    /// A square's row, column and box, each with the bit of the square's position there.
    #[inline]
    pub fn homes(&self, square: Square) -> &[Home; 3] {
        &self.homes[square.index()]
    }

    #[inline]
    pub(super) fn extra_homes(&self, square: Square) -> &[Home] {
        self.extra_homes
            .get(square.index())
            .map_or(&[], Vec::as_slice)
    }

    #[inline]
    pub(super) fn loose_peers(&self, square: Square) -> BitSet<4> {
        let peers = self.loose_peers.get(square.index());
        peers.copied().unwrap_or(BitSet::EMPTY)
    }

    /// A house as a term of `hints.json`, and its number.
    pub fn term(&self, house: House) -> (&'static str, i64) {
        let (usual, number) = house.term();
        let own = house.index().checked_sub(House::BOX * MAX_SIZE);
        (own.map_or(usual, |index| self.terms[index]), number)
    }

    /// A house for a sentence.
    pub fn name(&self, house: House) -> Arg {
        Arg::Terms(vec![self.term(house)])
    }

    #[inline]
    pub fn members(&self, house: House) -> &[Square] {
        &self.members[house.index()][..self.size]
    }

    /// The squares at a set of positions in a house.
    #[inline]
    pub fn at(&self, house: House, positions: u16) -> impl Iterator<Item = Square> + Clone {
        ones(positions).map(move |at| self.members[house.index()][at % MAX_SIZE])
    }

    /// The indices of the squares that must differ from this one.
    #[inline]
    pub fn peers(&self, square: Square) -> BitSet<4> {
        self.peers[square.index()]
    }

    /// The positions in `house` of the squares that are also in `other`.
    #[inline]
    pub fn overlap(&self, house: House, other: House) -> u16 {
        self.overlaps[house.index()][other.index()]
    }

    pub fn cell(&self, square: Square) -> Cell {
        Cell::at(square.index(), self.size)
    }

    pub fn mark(&self, square: Square, digit: Digit) -> Mark {
        self.cell(square).with(digit.value())
    }

    /// Every pair of one of the squares and one of the digits.
    pub fn marks(&self, squares: impl IntoIterator<Item = Square>, digits: u16) -> Vec<Mark> {
        let of = |square| Digit::each(digits).map(move |digit| self.mark(square, digit));
        squares.into_iter().flat_map(of).collect()
    }

    #[inline]
    pub fn locate(&self, mark: Mark) -> (Square, Digit) {
        let square = Square(mark.cell.index(self.size) as u8);
        (square, Digit::of(mark.value))
    }

    /// The digits that each house holds in a grid, and whether any house holds one twice.
    #[inline]
    pub fn digits_in_houses(&self, grid: &[u8]) -> ([u16; 64], bool) {
        let (mut held, mut twice) = ([0u16; 64], 0);
        let mut enter = |value: u8, homes: &[Home]| {
            let bit = u16::from(value != EMPTY) << Digit::of(value).index();
            for (house, _) in homes {
                twice |= held[house.index()] & bit;
                held[house.index()] |= bit;
            }
        };
        for (&value, homes) in grid.iter().zip(&self.homes) {
            enter(value, homes);
        }
        for (&value, homes) in grid.iter().zip(&self.extra_homes) {
            enter(value, homes);
        }
        (held, twice != 0)
    }

    /// A fault for each digit that stands more than once in a house.
    pub fn repeats(&self, grid: &[u8]) -> Vec<Step> {
        let mut faults = Vec::new();
        if !self.digits_in_houses(grid).1 {
            return faults;
        }
        // Rows come first here, unlike in `houses`.
        for house in (0..64).map(House).filter(|h| self.houses.contains(h)) {
            for digit in Digit::each(self.all) {
                let squares = self.members(house).iter();
                let holders = squares.filter(|square| grid[square.index()] == digit.value());
                if holders.clone().count() > 1 {
                    let mut fault = Step::new("repeated digit")
                        .cells(holders.map(|&square| self.cell(square)))
                        .arg("digit", digit)
                        .arg("house", self.name(house));
                    fault.technique = self.term(house).0;
                    faults.push(fault);
                }
            }
        }
        faults
    }

    /// A fault for each two peers that share no house and hold one digit.
    pub fn equal_peers(&self, grid: &[u8]) -> Vec<Step> {
        let mut faults = Vec::new();
        for square in self.squares().filter(|s| grid[s.index()] != EMPTY) {
            let value = grid[square.index()];
            let peers = Square::each(self.loose_peers(square));
            for other in peers.filter(|other| other.0 > square.0 && grid[other.index()] == value) {
                let step = Step::new("equal peers").cells([square, other].map(|s| self.cell(s)));
                faults.push(step.arg("digit", Digit::of(value)));
            }
        }
        faults
    }
}
