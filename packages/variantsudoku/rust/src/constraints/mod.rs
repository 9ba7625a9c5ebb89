//! The constraints. Each file has one [`Kind`] or a few alike: the rule, and the [`Part`]s by which it
//! narrows candidates and says why. The counter, the ladder and the generator all run those parts.

pub mod arrow;
pub mod cage;
pub mod chess;
mod choices;
pub mod distinct;
pub mod kropki;
pub mod leftovers;
mod pairs;
pub mod parity;
mod part;
pub mod renban;
pub mod thermo;
pub mod totals;
pub mod whisper;
pub mod xv;

pub use part::{Change, Family, Narrow, Part, Rule, Sets, View};

use seedcore::grid::EMPTY;

use crate::rules::Layout;
use crate::sets::{Cells, gather, only};

/// In the order of their numbers in a packed board.
pub static KINDS: [&Kind; 14] = [
    &distinct::DISTINCT,
    &cage::CAGE,
    &thermo::THERMO,
    &arrow::ARROW,
    &whisper::WHISPER,
    &renban::RENBAN,
    &kropki::WHITE_DOT,
    &kropki::BLACK_DOT,
    &xv::X,
    &xv::V,
    &parity::ODD,
    &parity::EVEN,
    &chess::ANTI_KNIGHT,
    &chess::ANTI_KING,
];

pub struct Kind {
    /// The `type` in a board. In `hints.json` it is the key of its term and of its fault.
    pub name: &'static str,
    /// The fewest and the most cells, for a size.
    pub lengths: fn(usize) -> (usize, usize),
    /// Which cells it makes differ, if any.
    pub peers: Option<Peers>,
    /// The filled cells that break the rule, other than by being equal peers.
    pub broken: fn(&Constraint, &Entries) -> Cells,
    pub parts: fn(&Constraint, &Layout, &mut Vec<Part>),
}

#[derive(Clone, Copy)]
pub struct Peers {
    /// The cells that must differ from one, for a size.
    pub of: fn(&Constraint, usize, usize) -> Cells,
    /// The phrase which says that two cells see each other in this way.
    pub phrase: &'static str,
}

impl Peers {
    /// No digit repeats among the constraint's cells.
    const fn within(phrase: &'static str) -> Option<Self> {
        let of = |constraint: &Constraint, cell, _| match constraint.mask & only(cell) {
            0 => 0,
            own => constraint.mask ^ own,
        };
        Some(Self { of, phrase })
    }
}

#[derive(Clone)]
pub struct Constraint {
    pub kind: &'static Kind,
    pub sum: u8,
    pub cells: Vec<usize>,
    pub mask: Cells,
}

impl Constraint {
    pub fn new(kind: &'static Kind, cells: Vec<usize>) -> Self {
        Self {
            kind,
            sum: 0,
            mask: gather(cells.iter().copied()),
            cells,
        }
    }

    pub fn is(&self, kind: &Kind) -> bool {
        std::ptr::eq(self.kind, kind)
    }

    /// Its kind's number in a packed board.
    pub fn number(&self) -> usize {
        KINDS.iter().take_while(|kind| !self.is(kind)).count()
    }

    pub fn peers(&self, cell: usize, size: usize) -> Cells {
        let peers = self.kind.peers.as_ref();
        peers.map_or(0, |peers| (peers.of)(self, cell, size))
    }
}

/// A grid that may have empty cells.
pub struct Entries<'a> {
    pub size: usize,
    pub grid: &'a [u8],
}

impl Entries<'_> {
    #[inline]
    fn at(&self, cell: usize) -> Option<usize> {
        (self.grid[cell] != EMPTY).then_some(self.grid[cell].into())
    }

    /// Those of some cells that are filled, each with its digit.
    #[inline]
    fn among(&self, cells: &[usize]) -> impl Iterator<Item = (usize, usize)> + Clone {
        let filled = |&cell: &usize| Some((cell, self.at(cell)?));
        cells.iter().filter_map(filled)
    }

    /// The filled cells among some, if `is_broken`.
    #[inline]
    fn blame(&self, cells: &[usize], is_broken: bool) -> Cells {
        match is_broken {
            true => gather(self.among(cells).map(|(cell, _)| cell)),
            false => 0,
        }
    }

    /// Whether the digits in some cells are too large for a sum, or are all there and too small.
    #[inline]
    fn miss(&self, cells: &[usize], sum: usize) -> bool {
        let total: usize = self.among(cells).map(|(_, value)| value).sum();
        total > sum || (total < sum && self.among(cells).count() == cells.len())
    }
}
