//! Cages with every way to fill them.

use std::rc::Rc;

use seedcore::bits::ones;

use crate::cells::{self, AREA, Cells, Digits, LINES, SIDE, each, lines_of};
use crate::clue::{Clue, Sign};
use crate::large::Large;
use crate::notes::{CAGE_LINES, OWN_LINES, Sets};

/// A set of digits for each cell of a cage, nine bits a cell. In a way to fill it each set has one.
pub type Packed = u64;

const MOST_CELLS: usize = 7;
/// Enough for any cage of six cells.
const MOST_WAYS: usize = 60_000;
const SLOT: Packed = (1 << SIDE) - 1;

/// The digits of one cell.
#[inline]
pub fn slot(packed: Packed, index: usize) -> Digits {
    (packed >> (SIDE * index) & SLOT) as Digits
}

/// The digits of all the cells.
#[inline]
pub fn union(mut packed: Packed) -> Digits {
    packed |= packed >> (4 * SIDE);
    packed |= packed >> (2 * SIDE);
    slot(packed | packed >> SIDE, 0)
}

/// The digits of a way, cell by cell.
#[inline]
pub fn values(way: Packed) -> impl Iterator<Item = u8> + Clone {
    const VALUES: [u8; 64] = {
        let (mut values, mut bit) = ([0; 64], 0);
        while bit < 64 {
            values[bit] = (bit % SIDE) as u8 + 1;
            bit += 1;
        }
        values
    };
    ones(way).map(|bit| VALUES[bit % 64])
}

pub struct Cage {
    /// None for a lone cell, which is in no cage or in a [`Large`] one.
    pub clue: Option<Clue>,
    pub cells: Cells,
    members: [u8; MOST_CELLS],
    len: usize,
    /// The lines that it has a cell in.
    pub lines: u32,
    /// Those in which it has several.
    along: u32,
    /// For each line, all the bits of its cells there.
    pub slots: [Packed; LINES],
    /// Each gives the number, and repeats no digit in a line.
    pub ways: Vec<Packed>,
}

impl Cage {
    fn without_ways(clue: Option<Clue>, cells: Cells) -> Self {
        let mut cage = Self {
            clue,
            cells,
            members: [0; MOST_CELLS],
            len: 0,
            lines: 0,
            along: 0,
            slots: [0; LINES],
            ways: Vec::with_capacity(if cells.count_ones() < 4 { 48 } else { 256 }),
        };
        for cell in each(cells) {
            for line in lines_of(cell) {
                cage.along |= cage.lines & 1 << line;
                cage.lines |= 1 << line;
                cage.slots[line] |= SLOT << (SIDE * cage.len);
            }
            cage.members[cage.len] = cell as u8;
            cage.len += 1;
        }
        cage
    }

    fn lone(cell: usize, size: usize) -> Self {
        let mut cage = Self::without_ways(None, 1 << cell);
        cage.ways.extend((0..size).map(|digit| 1 << digit));
        cage
    }

    /// None if it has too many cells or ways to list.
    pub fn new(clue: &Clue, size: usize) -> Option<Self> {
        if clue.len() > MOST_CELLS {
            return None;
        }
        let mut cage = Self::without_ways(Some(clue.clone()), clue.cells);
        let meanings = clue.sign.meanings(cage.len);
        if let Some(number) = clue.number.small() {
            for &sign in meanings {
                cage.list(sign, size as u32, (0, 0), number);
            }
        }
        let is_whole = cage.ways.len() <= MOST_WAYS;
        if meanings.len() > 1 {
            cage.ways.sort_unstable();
            cage.ways.dedup();
        }
        is_whole.then_some(cage)
    }

    /// Adds the ways that go on from the first `done` cells. The others must make `left`.
    fn list(&mut self, sign: Sign, size: u32, (way, done): (Packed, usize), left: u32) {
        let [row, column] = lines_of(self.members[done].into()).map(|line| self.slots[line]);
        let free = ((1 << size) - 1) & !union(way & (row | column));
        let with = |digit: u32| way | 1 << (SIDE * done + digit as usize - 1);
        let later = (self.len - done - 1) as u32;
        if later == 0 {
            if (1..=size).contains(&left) && free >> (left - 1) & 1 == 1 {
                self.ways.push(with(left));
            }
            return;
        }
        for digit in ones(free).map(|index| index as u32 + 1) {
            let quotient = |a: u32, b: u32| a.checked_div(b).filter(|whole| whole * b == a);
            let rests = match sign {
                Sign::Multiply => [
                    quotient(left, digit).filter(|&n| n <= size.pow(later)),
                    None,
                ],
                Sign::Subtract => [digit.checked_add(left), digit.checked_sub(left)],
                Sign::Divide => [digit.checked_mul(left), quotient(digit, left)],
                _ => [
                    left.checked_sub(digit)
                        .filter(|n| (later..=later * size).contains(n)),
                    None,
                ],
            };
            for (index, &rest) in rests.iter().enumerate() {
                // Equal digits differ by 0 and divide to 1, whichever comes first.
                let is_repeat = index == 1 && rest == rests[0];
                if let Some(rest) = rest.filter(|_| !is_repeat && self.ways.len() <= MOST_WAYS) {
                    self.list(sign, size, (with(digit), done + 1), rest);
                }
            }
        }
    }

    /// Each cell, after its index in the cage.
    #[inline]
    pub fn members(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        let cells = self.members[..self.len].iter();
        cells.map(|&cell| usize::from(cell)).enumerate()
    }

    #[inline]
    pub fn pack(&self, sets: &Sets) -> Packed {
        let shifted = |(index, cell)| Packed::from(sets[cell]) << (SIDE * index);
        self.members().map(shifted).fold(0, |all, one| all | one)
    }

    /// All the bits of those of its cells that are among these.
    pub fn slots_of(&self, cells: Cells) -> Packed {
        let inside = self.members().filter(|&(_, cell)| cells >> cell & 1 == 1);
        inside.fold(0, |all, (index, _)| all | SLOT << (SIDE * index))
    }

    /// The ways that fit some candidates.
    #[inline]
    pub fn fitting(&self, candidates: Packed) -> impl Iterator<Item = Packed> + Clone {
        let fits = move |way: &Packed| way & !candidates == 0;
        self.ways.iter().copied().filter(fits)
    }

    /// The candidates that one of those ways uses. It has no branch, as none could be predicted.
    #[inline]
    pub fn used(&self, candidates: Packed) -> Packed {
        let kept = |&way: &Packed| if way & !candidates == 0 { way } else { 0 };
        self.ways.iter().map(kept).fold(0, |all, one| all | one)
    }
}

/// All the cages of a puzzle. Each cell is in one of `listed`.
pub struct Cages {
    pub size: usize,
    /// Those with the fewest ways first, as a player would take them.
    pub listed: Vec<Rc<Cage>>,
    pub large: Vec<Large>,
    /// For each line, the listed cages that have a cell in it.
    pub crossing: [u128; LINES],
    /// Those of them that have several.
    pub along: [u128; LINES],
    /// For each cell, the units that a change to it makes stale.
    pub wakes: [u128; AREA],
    /// What one step counts as in a budget, as it may read every way.
    pub cost: u64,
}

impl Cages {
    pub fn of_clues(size: usize, clues: &[Clue]) -> Self {
        let (mut listed, mut large, mut lone) = (Vec::new(), Vec::new(), cells::grid(size));
        for clue in clues {
            match Cage::new(clue, size) {
                Some(cage) => {
                    lone &= !cage.cells;
                    listed.push(Rc::new(cage));
                }
                None => large.push(Large::new(clue)),
            }
        }
        listed.extend(each(lone).map(|cell| Rc::new(Cage::lone(cell, size))));
        Self::new(size, listed, large)
    }

    pub fn new(size: usize, mut listed: Vec<Rc<Cage>>, large: Vec<Large>) -> Self {
        listed.sort_unstable_by_key(|cage| (cage.ways.len(), cage.members[0]));
        let (mut crossing, mut wakes, mut ways) = ([0; LINES], [0; AREA], 0);
        let mut along = [0; LINES];
        for (index, cage) in listed.iter().enumerate() {
            ones(cage.along).for_each(|line| along[line] |= 1 << index);
            let shared = 1 << index | u128::from(cage.lines) << CAGE_LINES;
            for (_, cell) in cage.members() {
                let [row, column] = lines_of(cell);
                wakes[cell] = shared | (1u128 << row | 1 << column) << OWN_LINES;
                crossing[row] |= 1 << index;
                crossing[column] |= 1 << index;
            }
            ways += cage.ways.len();
        }
        for (index, cage) in large.iter().enumerate() {
            each(cage.clue.cells).for_each(|cell| wakes[cell] |= 1 << (listed.len() + index));
            ways += 2048 * cage.clue.len();
        }
        Self {
            size,
            listed,
            large,
            crossing,
            along,
            wakes,
            cost: 1 + ways as u64 / 1024,
        }
    }

    /// The large cage that has this index, which follows those of the listed ones.
    #[inline]
    pub fn large(&self, index: usize) -> Option<&Large> {
        self.large.get(index.checked_sub(self.listed.len())?)
    }

    pub fn all_digits(&self) -> Digits {
        (1 << self.size) - 1
    }
}
