//! The empty cells of a sum, as a lesson reasons about them.

use super::combinations;
use crate::bits::{ones, size};
use crate::{Arg, Cell, Mark};

/// A set of digits for each cell.
pub type Sets = [u16; 9];

/// Up to nine cells. A *place* is an index among them, and a set of places has a bit for each.
#[derive(Clone)]
pub struct OpenSum {
    pub cells: Vec<Cell>,
    pub options: Sets,
    /// What the cells add up to.
    pub left: isize,
    /// Digits that the cells are known to hold.
    pub including: u16,
    /// For each place, the others that may hold the same digit. Only a sum of few cells has any.
    pub alike: Sets,
    /// Within a supposition, a lesson shows only the removals that lead on.
    pub supposing: bool,
}

/// Digits as a sum, such as `1+3+8`.
pub fn spell(digits: impl IntoIterator<Item = usize>) -> String {
    let terms: Vec<String> = digits.into_iter().map(|term| term.to_string()).collect();
    terms.join("+")
}

pub fn digits(set: u16) -> impl Iterator<Item = usize> + Clone {
    ones(set).map(|index| index + 1)
}

/// Those of some digits for which a test holds.
pub fn those(digits: u16, test: impl Fn(u16) -> bool) -> u16 {
    let each = ones(digits).map(|index| 1 << index);
    each.filter(|&digit| test(digit)).sum()
}

/// The set of one digit, or of none if the number is no digit.
pub fn set_of(number: isize) -> u16 {
    match number {
        1..=9 => 1 << (number - 1),
        _ => 0,
    }
}

impl OpenSum {
    /// Cells that hold different digits, each with its candidates.
    pub fn new(cells: impl IntoIterator<Item = (Cell, u16)>, left: isize) -> Self {
        let mut sum = Self {
            cells: Vec::new(),
            options: [0; 9],
            left,
            including: 0,
            alike: [0; 9],
            supposing: false,
        };
        for (cell, options) in cells {
            sum.options[sum.cells.len()] = options;
            sum.cells.push(cell);
        }
        sum
    }

    /// The set of all places.
    pub(super) fn all(&self) -> u16 {
        (1 << self.cells.len()) - 1
    }

    /// Whether some places must all hold different digits.
    pub(super) fn differ(&self, places: u16) -> bool {
        ones(places).all(|place| self.alike[place] & places == 0)
    }

    /// The candidates of some places.
    pub(super) fn held(&self, places: u16) -> u16 {
        ones(places).fold(0, |all, place| all | self.options[place])
    }

    /// The places that can hold one of some digits.
    pub(super) fn homes(&self, digits: u16) -> u16 {
        let places = ones(self.all()).filter(|&place| self.options[place] & digits != 0);
        places.fold(0, |all, place| all | 1 << place)
    }

    pub(super) fn named(&self, places: u16) -> Arg {
        Arg::Cells(ones(places).map(|place| self.cells[place]).collect())
    }

    /// The candidates of each place that are in its set.
    pub fn marks(&self, sets: Sets) -> Vec<Mark> {
        let mut marks = Vec::new();
        for (place, cell) in self.cells.iter().enumerate() {
            let digits = digits(self.options[place] & sets[place]);
            marks.extend(digits.map(|digit| cell.with(digit as u8)));
        }
        marks
    }

    /// The inverse of [`Self::marks`].
    pub(super) fn sets(&self, marks: &[Mark]) -> Sets {
        let mut sets = [0; 9];
        for mark in marks {
            if let Some(place) = self.cells.iter().position(|&cell| cell == mark.cell) {
                sets[place] |= set_of(mark.value.into()) & self.options[place];
            }
        }
        sets
    }

    /// Those of some digits that are candidates in some places.
    pub(super) fn within(&self, places: u16, digits: u16) -> Sets {
        std::array::from_fn(|place| match places >> place & 1 {
            1 => self.options[place] & digits,
            _ => 0,
        })
    }

    /// The combinations, whatever the candidates.
    pub(super) fn possible(&self) -> Vec<u16> {
        let sum = usize::try_from(self.left).unwrap_or(0);
        let all = combinations(self.cells.len(), sum).iter().copied();
        all.filter(|set| self.including & !set == 0).collect()
    }

    /// The combinations whose digits are all candidates somewhere.
    pub(super) fn on_offer(&self) -> Vec<u16> {
        let (mut sets, held) = (self.possible(), self.held(self.all()));
        sets.retain(|set| set & !held == 0);
        sets
    }

    /// Gives as many of `digits` as can be to `places`, one each, preferring those that come first.
    ///
    /// The sets of digits that can be handed out form a matroid, so this greedy choice has the least
    /// sum if the digits rise, and the greatest if they fall.
    pub(super) fn hand_out(&self, places: u16, digits: impl Iterator<Item = usize>) -> Sets {
        let mut given = [0; 9];
        for index in digits {
            self.find_room(1 << index, &mut given, &mut { places });
        }
        given
    }

    /// Gives a digit to one of the `untried` places, moving on the digit that is there if need be.
    fn find_room(&self, digit: u16, given: &mut Sets, untried: &mut u16) -> bool {
        while let Some(place) = ones(self.homes(digit) & *untried).next() {
            *untried ^= 1 << place;
            if given[place] == 0 || self.find_room(given[place], given, untried) {
                given[place] = digit;
                return true;
            }
        }
        false
    }

    /// Whether each cell can take another digit of a combination.
    pub(super) fn fits(&self, set: u16) -> bool {
        let given = self.hand_out(self.all(), ones(set));
        size(given.iter().fold(0, |all, digit| all | digit)) == self.cells.len()
    }

    /// Every way to fill the cells, in rising order. It tries them all, so the cells must be few.
    pub(super) fn fillings(&self) -> Vec<Sets> {
        let mut fillings = Vec::new();
        self.fill(0, self.left, [0; 9], &mut fillings);
        fillings
    }

    fn fill(&self, place: usize, left: isize, mut way: Sets, fillings: &mut Vec<Sets>) {
        if place == self.cells.len() {
            if left == 0 && ones(self.including).all(|index| way.contains(&(1 << index))) {
                fillings.push(way);
            }
            return;
        }
        let rivals = (0..place).filter(|other| self.alike[place] >> other & 1 == 0);
        let mut free = rivals.fold(self.options[place], |free, other| free & !way[other]);
        if place + 1 == self.cells.len() {
            free &= set_of(left);
        }
        for index in ones(free) {
            way[place] = 1 << index;
            self.fill(place + 1, left - 1 - index as isize, way, fillings);
        }
    }
}
