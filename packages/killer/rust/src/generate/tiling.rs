//! Draws cages over a full grid, if asked so that the pattern looks the same after a half turn
//! or in a mirror.

use seedcore::Random;
use seedcore::bits::{BitSet, size};
use seedcore::latin::Digit;
use seedcore::sums::{combinations, total};

use crate::cages::{Cage, Cells};

/// How often drawing is tried before the grid is found to have no room for the style.
const ATTEMPTS: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symmetry {
    None,
    HalfTurn,
    /// Left to right.
    Mirror,
}

impl Symmetry {
    #[inline]
    fn opposite(self, cell: usize, width: usize) -> usize {
        match self {
            Self::None => cell,
            Self::HalfTurn => width * width - 1 - cell,
            Self::Mirror => cell + width - 1 - 2 * (cell % width),
        }
    }
}

/// What the cages of a level look like.
pub struct Style {
    /// A cage aims for one of these sizes, and none exceeds the last.
    pub sizes: &'static [usize],
    /// The most cages of one cell.
    pub singles: usize,
    /// Of this many shapes for a cage, the one whose sums have the fewest combinations is kept.
    pub drafts: usize,
}

/// One cage of each pair that the symmetry swaps. A cage on its axis is its own twin, as
/// is every cage of a pattern without symmetry.
pub type Tiling = Vec<Cells>;

pub struct Tiler<'a> {
    solution: &'a [u8],
    style: &'a Style,
    neighbours: Vec<Cells>,
    /// Where the symmetry takes each cell. Looking it up is quicker than dividing.
    opposites: Vec<usize>,
    width: usize,
    symmetry: Symmetry,
    /// The cells that the symmetry leaves in place: the centre, or the middle column.
    axis: Cells,
    /// One cell of each pair that it swaps, and the axis.
    half: Cells,
}

impl<'a> Tiler<'a> {
    pub fn new(width: usize, symmetry: Symmetry, solution: &'a [u8], style: &'a Style) -> Self {
        let beside = |cell: usize| {
            let (row, col) = (cell / width, cell % width);
            let sides = [
                (row.wrapping_sub(1), col),
                (row, col.wrapping_sub(1)),
                (row, col + 1),
                (row + 1, col),
            ];
            let on_grid = sides
                .into_iter()
                .filter(|&(row, col)| row < width && col < width);
            on_grid.map(|(row, col)| row * width + col).collect()
        };
        let middle = |cell: &usize| match symmetry {
            Symmetry::None => false,
            Symmetry::HalfTurn => 2 * cell + 1 == solution.len(),
            Symmetry::Mirror => 2 * (cell % width) + 1 == width,
        };
        let opposite = |cell| symmetry.opposite(cell, width);
        let opposites: Vec<_> = (0..solution.len()).map(opposite).collect();
        let is_first = |&cell: &usize| cell <= opposites[cell];
        Self {
            half: (0..solution.len()).filter(is_first).collect(),
            opposites,
            solution,
            style,
            neighbours: (0..solution.len()).map(beside).collect(),
            width,
            symmetry,
            axis: (0..solution.len()).filter(middle).collect(),
        }
    }

    pub fn cages(&self, tiling: &Tiling) -> Vec<Cage> {
        let caged = |cells| Cage {
            cells,
            sum: total(self.digits(cells)),
        };
        let twin = |&cells: &Cells| Some(self.twin(cells)).filter(|&twin| twin != cells);
        let mut cages = Vec::with_capacity(2 * tiling.len());
        cages.extend(tiling.iter().copied().map(caged));
        cages.extend(tiling.iter().filter_map(twin).map(caged));
        cages
    }

    pub fn draw(&self, random: &mut Random) -> Option<Tiling> {
        let all = (0..self.solution.len()).collect();
        (0..ATTEMPTS).find_map(|_| self.cover(Vec::new(), all, random))
    }

    /// Another tiling, in which the cages at and beside one of the cells `trouble` are new.
    pub fn redraw(&self, tiling: &Tiling, trouble: Cells, random: &mut Random) -> Option<Tiling> {
        (0..ATTEMPTS).find_map(|_| {
            let cell = trouble.pick(random)?;
            let mut near = self.neighbours[cell];
            near.insert(cell);
            near = near | self.twin(near);
            let (mut kept, mut free) = (Vec::with_capacity(2 * tiling.len()), Cells::EMPTY);
            for &cage in tiling {
                match (cage & near).is_empty() {
                    true => kept.push(cage),
                    false => free = free | cage | self.twin(cage),
                }
            }
            let is_new =
                |cage: &Cells| !tiling.contains(cage) && !tiling.contains(&self.twin(*cage));
            // New cages come last.
            self.cover(kept, free, random)
                .filter(|next| next.iter().rev().any(is_new))
        })
    }

    /// Adds cages until no cell is free, starting each in the tightest corner.
    fn cover(&self, mut tiling: Tiling, mut free: Cells, random: &mut Random) -> Option<Tiling> {
        while let Some(start) = self.next_start(free, random) {
            let target = self.style.sizes[random.below(self.style.sizes.len())];
            let drafts = (0..self.style.drafts).map(|_| self.grow(start, target, free, random));
            let cage = drafts.min_by_key(|&cage| (cage.len() == 1, self.vagueness(cage)))?;
            free = free - cage - self.twin(cage);
            if cage.len() > 1 || !self.attach(&mut tiling, start) {
                tiling.push(cage);
            }
        }
        let singles = tiling.iter().filter(|cage| cage.len() == 1);
        let singles: usize = singles.map(|&cage| (cage | self.twin(cage)).len()).sum();
        (singles <= self.style.singles).then_some(tiling)
    }

    fn next_start(&self, free: Cells, random: &mut Random) -> Option<usize> {
        if let Some(cell) = (self.axis & free).pick(random) {
            return Some(cell);
        }
        let mut by_room = [Cells::EMPTY; 5];
        for cell in (free & self.half).iter() {
            by_room[(self.neighbours[cell] & free).len()].insert(cell);
        }
        by_room
            .into_iter()
            .find(|cells| !cells.is_empty())?
            .pick(random)
    }

    fn grow(&self, start: usize, target: usize, free: Cells, random: &mut Random) -> Cells {
        let mut cage: Cells = [start].into_iter().collect();
        let (mut reach, mut untried) = (self.neighbours[start], free - cage - self.twin(cage));
        while cage.len() < target {
            let Some(cell) = (reach & untried).pick(random) else {
                break;
            };
            untried.remove(cell);
            if let Some(larger) = self.with(cage, cell) {
                (cage, reach) = (larger, reach | self.neighbours[cell]);
                untried.remove(self.opposite(cell));
            }
        }
        cage
    }

    /// Gives a stranded cell to the smallest cage beside it, or beside its twin, that can take it.
    fn attach(&self, tiling: &mut Tiling, stranded: usize) -> bool {
        let cells = [stranded, self.opposite(stranded)];
        let hosts = cells.into_iter().flat_map(|cell| {
            let touches =
                move |(_, cage): &(usize, &Cells)| !(**cage & self.neighbours[cell]).is_empty();
            let beside = tiling.iter().enumerate().filter(touches);
            beside.filter_map(move |(index, &cage)| Some((index, self.with(cage, cell)?)))
        });
        let host = hosts.min_by_key(|(_, cage)| cage.len());
        let is_centre = self.symmetry == Symmetry::HalfTurn && self.axis.contains(stranded);
        let host = host.filter(|_| !is_centre);
        host.map(|(index, cage)| tiling[index] = cage).is_some()
    }

    /// A cage with one more cell, unless it gets too large or it or its twin repeats a digit.
    fn with(&self, mut cage: Cells, cell: usize) -> Option<Cells> {
        cage.insert(cell);
        if !(cage & self.axis).is_empty() {
            cage = cage | self.twin(cage);
        }
        let count = cage.len();
        let differ = |cells| size(self.digits(cells)) == count;
        (Some(&count) <= self.style.sizes.last() && differ(cage) && differ(self.twin(cage)))
            .then_some(cage)
    }

    /// How many combinations a cage and its twin have, multiplied.
    fn vagueness(&self, cage: Cells) -> usize {
        let all_digits = 1 << self.width;
        let ways = |cells: Cells| {
            let sets = combinations(cells.len(), total(self.digits(cells)));
            sets.partition_point(|&set| set < all_digits)
        };
        ways(cage) * ways(self.twin(cage))
    }

    fn digits(&self, cells: Cells) -> u16 {
        cells
            .iter()
            .fold(0, |all, cell| all | Digit::of(self.solution[cell]).bit())
    }

    fn opposite(&self, cell: usize) -> usize {
        self.opposites[cell]
    }

    fn twin(&self, cells: Cells) -> Cells {
        match self.symmetry {
            Symmetry::None => return cells,
            Symmetry::Mirror => return cells.iter().map(|cell| self.opposite(cell)).collect(),
            Symmetry::HalfTurn => {}
        }
        let [low, high] = cells.0.map(u128::from);
        let turned = (high << 64 | low).reverse_bits() >> (128 - self.solution.len());
        BitSet([turned as u64, (turned >> 64) as u64])
    }
}
