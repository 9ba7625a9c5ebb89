//! A position as a human solver sees it, and a record of what has changed in it, so that a
//! technique need not look at the same cells twice.

use std::rc::Rc;

use seedcore::bits::BitSet;
use seedcore::coach::Told;
use seedcore::coach::refute::Refute;
use seedcore::grid::EMPTY;
use seedcore::latin::{Candidates, Digit, Latin, Shape, Square};
use seedcore::{Budget, Deduce, Mark, Result, Rung, Step};

use crate::cages::{Cage, Cells, Layout, MAX_CELLS, squares};
use crate::leftovers::Leftover;
use crate::techniques::{combinations, forty_five};
use crate::{lessons, second};

/// The techniques that go through a list of areas.
#[derive(Clone, Copy)]
pub enum Watcher {
    Cages,
    Crossings,
    OneHouse,
    SeveralHouses,
    LargeInOne,
    LargeInSeveral,
}

#[derive(Clone, Copy)]
struct Watch {
    /// The cells that have changed since the technique last ran.
    changed: Cells,
    /// The areas that it has yet to look at. No list has more than 224.
    pending: BitSet<4>,
}

/// A sum that can no longer be made.
#[derive(Clone, Copy)]
pub enum Broken {
    Cage(Cage),
    Leftover(Leftover),
}

#[derive(Clone)]
pub struct Position {
    pub layout: Rc<Layout>,
    /// Call [`Position::settle`] after changing these.
    pub candidates: Candidates,
    pub empty: Cells,
    pub broken: Option<Broken>,
    /// Whether the coach is telling the steps of a supposition.
    pub supposing: bool,
    /// Each cell's candidates when the position was last settled.
    settled: [u16; MAX_CELLS.next_multiple_of(16)],
    watches: [Watch; 6],
}

impl Position {
    pub fn new(layout: Rc<Layout>, grid: &[u8]) -> Self {
        let all: Cells = (0..grid.len()).collect();
        let watch = Watch {
            changed: all,
            pending: BitSet::EMPTY,
        };
        let mut position = Self {
            candidates: Candidates::new(layout.shape, grid),
            settled: std::array::from_fn(|cell| {
                if cell < grid.len() {
                    layout.shape.all
                } else {
                    0
                }
            }),
            layout,
            empty: all,
            broken: None,
            supposing: false,
            watches: [watch; 6],
        };
        position.settle();
        position
    }

    /// Strikes new entries from their cages, and notes which cells have changed.
    pub fn settle(&mut self) {
        let mut changed = Cells::EMPTY;
        // Sixteen cells at a time without a branch, which compiles to vector instructions.
        for (chunk, known) in self.settled.chunks_exact_mut(16).enumerate() {
            let mut differences = 0u16;
            for (lane, known) in known.iter_mut().enumerate() {
                let options = self.candidates.options(Square((16 * chunk + lane) as u8));
                differences |= if *known == options { 0 } else { 1 << lane };
                *known = options;
            }
            changed.0[chunk / 4] |= u64::from(differences) << (chunk % 4 * 16);
        }
        for cell in changed.iter() {
            let value = self.candidates.grid()[cell];
            if value != EMPTY {
                self.empty.remove(cell);
                changed = changed | self.enter_in_cage(cell, Digit::of(value));
            }
        }
        for watch in &mut self.watches {
            watch.changed = watch.changed | changed;
        }
    }

    /// Returns the cells that this may have changed.
    fn enter_in_cage(&mut self, cell: usize, digit: Digit) -> Cells {
        let Some(&cage) = self.layout.cage_of(cell) else {
            return Cells::EMPTY;
        };
        let rest = cage.cells & self.empty;
        let grid = self.candidates.grid();
        let repeated = rest.iter().any(|other| grid[other] == digit.value());
        if repeated || rest.is_empty() && self.entered(cage.cells) != cage.sum {
            self.broken = Some(Broken::Cage(cage));
        }
        for square in squares(rest) {
            self.candidates.strike(square, digit.bit());
        }
        rest
    }

    /// The sum of the entries in some cells.
    #[inline]
    pub fn entered(&self, cells: Cells) -> usize {
        let grid = self.candidates.grid();
        (cells - self.empty)
            .iter()
            .map(|cell| usize::from(grid[cell]))
            .sum()
    }

    /// The digits that are candidates somewhere in these cells.
    #[inline]
    pub fn offered(&self, cells: Cells) -> u16 {
        squares(cells & self.empty).fold(0, |all, square| all | self.candidates.options(square))
    }

    /// Those of some cells that have one of these digits as a candidate.
    #[inline]
    pub fn holders(&self, cells: Cells, digits: u16) -> Cells {
        let holds = |&cell: &usize| self.candidates.options(Square(cell as u8)) & digits != 0;
        (cells & self.empty).iter().filter(holds).collect()
    }

    /// Takes digits from the candidates of some cells, and returns true, as a technique then does.
    pub fn strike(&mut self, cells: Cells, digits: u16) -> bool {
        squares(cells).for_each(|square| self.candidates.strike(square, digits));
        true
    }

    /// The other digits of the filled ones of some cells, on whose absence their entries rest.
    pub fn displaced(&self, cells: Cells) -> Vec<Mark> {
        let shape = self.layout.shape;
        let mut marks = shape.marks(squares(cells - self.empty), shape.all);
        marks.retain(|&mark| !self.allows(mark));
        marks
    }

    /// Calls `look` on the items whose area has changed since it last saw them, until it returns
    /// true. Those of low `rank` come first, and those without one are passed over.
    #[inline]
    pub fn scan<T>(
        &mut self,
        watcher: Watcher,
        items: &[T],
        area: impl Fn(&T) -> Cells,
        rank: impl Fn(&Self, &T) -> Option<usize>,
        mut look: impl FnMut(&mut Self, &T) -> bool,
    ) -> bool {
        let Watch {
            changed,
            mut pending,
        } = self.watches[watcher as usize];
        if !changed.is_empty() {
            for (index, item) in items.iter().enumerate() {
                pending.insert_if(index, !(area(item) & changed).is_empty());
            }
        }
        let mut ranks = [BitSet::<4>::EMPTY; 5];
        for index in pending.iter() {
            match rank(self, &items[index]) {
                Some(rank) => ranks[rank.min(4)].insert(index),
                None => pending.remove(index),
            }
        }
        self.watches[watcher as usize].changed = Cells::EMPTY;
        let progress = ranks.into_iter().any(|rank| {
            rank.iter().any(|index| {
                pending.remove(index);
                look(self, &items[index])
            })
        });
        self.watches[watcher as usize].pending = pending;
        progress
    }
}

impl Latin for Position {
    type Houses = &'static Shape;

    #[inline]
    fn candidates(&mut self) -> &mut Candidates {
        &mut self.candidates
    }
}

impl Refute for Position {
    fn blanks(&self) -> usize {
        self.empty.len()
    }

    /// A survey passes over a cage that cannot be completed, so this looks for one.
    fn stuck(&self) -> Option<Step> {
        if self.dead() {
            return Some(self.dead_end());
        }
        let mut cages = self.layout.cages.iter();
        let cage = cages.find(|cage| !combinations::is_possible(self, cage))?;
        Some(combinations::dead_end(self, cage))
    }
}

impl Deduce for Position {
    #[inline]
    fn solved(&self) -> bool {
        self.candidates.solved()
    }

    #[inline]
    fn dead(&self) -> bool {
        self.candidates.dead() || self.broken.is_some()
    }

    fn dead_end(&self) -> Step {
        match self.broken {
            Some(Broken::Cage(cage)) => combinations::dead_end(self, &cage),
            Some(Broken::Leftover(leftover)) => forty_five::dead_end(self, &leftover),
            None => self.candidates.dead_end(),
        }
    }

    fn open_marks(&self) -> Vec<Mark> {
        self.candidates.open_marks()
    }

    fn allows(&self, mark: Mark) -> bool {
        self.candidates.allows(mark)
    }

    fn place(&mut self, mark: Mark) {
        self.candidates.place(mark);
        self.settle();
    }

    fn remove(&mut self, mark: Mark) {
        self.candidates.remove(mark);
        self.settle();
    }

    fn tell(&self, step: Step, wanted: &[Mark]) -> Vec<Told> {
        lessons::tell(self, step, wanted)
    }

    fn teach(&self, rungs: &[Rung<Self>], budget: &mut Budget) -> Result<Option<Told>> {
        match second::ladder::is_ours(rungs) {
            true => second::way::teach(self, budget),
            false => Ok(None),
        }
    }
}
