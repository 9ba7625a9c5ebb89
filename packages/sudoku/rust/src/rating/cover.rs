//! A position as an exact cover, which lets chains treat squares and houses alike. A *unit* is a square,
//! or a digit in a house. Exactly one of its nine candidates is true.

use std::sync::LazyLock;

use seedcore::bits::{BitSet, ones, size};
use seedcore::latin::{Candidates, Digit, Square};

pub const CANDIDATES: usize = 729;
/// The first 81 are the squares.
pub const UNITS: usize = 324;

pub type Set = BitSet<12>;

pub fn candidate(square: Square, digit: Digit) -> usize {
    square.index() * 9 + digit.index()
}

pub fn parts(candidate: usize) -> (Square, Digit) {
    (Square((candidate / 9) as u8), Digit((candidate % 9) as u8))
}

struct Tables {
    /// For each candidate, its square and then its other units, each with its bit there.
    units: Vec<[(u16, u16); 4]>,
    members: Vec<[u16; 9]>,
    clashes: Vec<Set>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let (mut units, mut members) = (Vec::new(), vec![[0; 9]; UNITS]);
    for candidate in 0..CANDIDATES {
        let (row, col, digit) = (candidate / 81, candidate / 9 % 9, candidate % 9);
        let (block, within) = (row / 3 * 3 + col / 3, row % 3 * 3 + col % 3);
        let homes = [
            (row * 9 + col, digit),
            (81 + row * 9 + digit, col),
            (162 + col * 9 + digit, row),
            (243 + block * 9 + digit, within),
        ];
        homes
            .iter()
            .for_each(|&(unit, at)| members[unit][at] = candidate as u16);
        units.push(homes.map(|(unit, at)| (unit as u16, 1 << at)));
    }
    let clashes = (0..CANDIDATES).map(|candidate| {
        let rivals = units[candidate]
            .iter()
            .flat_map(|&(unit, _)| members[usize::from(unit)]);
        rivals
            .map(usize::from)
            .filter(|&rival| rival != candidate)
            .collect()
    });
    Tables {
        clashes: clashes.collect(),
        units,
        members,
    }
});

#[derive(Clone)]
pub struct Cover {
    tables: &'static Tables,
    /// For each unit, a bit for each of its candidates that is left.
    pub live: [u16; UNITS],
    pub open: Set,
    /// The candidates of the solution, which no supposition can refute.
    pub truths: Set,
}

impl Cover {
    pub fn of(board: &Candidates, solution: &[u8]) -> Self {
        let mut cover = Self {
            tables: &TABLES,
            live: [0; UNITS],
            open: Set::EMPTY,
            truths: Set::EMPTY,
        };
        for square in board.shape.squares() {
            cover
                .truths
                .insert(candidate(square, Digit::of(solution[square.index()])));
            for candidate in
                Digit::each(board.options(square)).map(|digit| candidate(square, digit))
            {
                cover.open.insert(candidate);
                for (unit, bit) in cover.units(candidate) {
                    cover.live[unit] |= bit;
                }
            }
        }
        cover
    }

    /// A candidate's square and then its other units, each with its bit there.
    #[inline]
    pub fn units(&self, candidate: usize) -> [(usize, u16); 4] {
        self.tables.units[candidate].map(|(unit, bit)| (unit.into(), bit))
    }

    /// The candidates at some bits of a unit.
    #[inline]
    pub fn at(&self, unit: usize, bits: u16) -> impl Iterator<Item = usize> + Clone + use<> {
        let members = &self.tables.members[unit];
        ones(bits).map(|at| members[at].into())
    }

    #[inline]
    pub fn members(&self, unit: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        self.at(unit, self.live[unit])
    }

    /// The other candidate of a unit that has two.
    #[inline]
    pub fn partner(&self, (unit, bit): (usize, u16)) -> Option<usize> {
        self.at(unit, self.live[unit] ^ bit)
            .next()
            .filter(|_| size(self.live[unit]) == 2)
    }

    #[inline]
    pub fn clash(&self, one: usize, other: usize) -> bool {
        self.tables.clashes[one].contains(other)
    }

    /// The open candidates that clash with one.
    #[inline]
    pub fn rivals(&self, candidate: usize) -> Set {
        self.tables.clashes[candidate] & self.open
    }
}
