//! Tiers 1 to 3 in bulk, for the counter and the generator. It applies the same rules of `Clues` and
//! `Orders` as the ladder, and leaves the same candidates. But its state is small and it revisits
//! only the lines that changed, which is several times as fast. Singles and pairs are written again
//! for that state.

use seedcore::bits::{at_most_one, ones, size};
use seedcore::grid::EMPTY;
use seedcore::latin::{Digit, Square, all_singles};

use crate::clues::{Clues, Line, MAX_SIZE, up_to_height};
use crate::orders::{self, Orders};

type Sets = [u16; MAX_SIZE];

/// The heights that each square may have. An entry is a square with one.
#[derive(Clone, Copy)]
pub struct Heights<'a> {
    pub clues: &'a Clues,
    tier: u8,
    sets: [u16; MAX_SIZE * MAX_SIZE],
    /// The lines that have changed since singles were looked for in them.
    unchecked: u32,
    /// The lines that have changed since their pairs or orders were tried.
    unanalysed: u32,
    /// The nodes that long lists have cost, for the caller to take and spend.
    pub cost: u64,
}

impl<'a> Heights<'a> {
    /// The givens, and what the clues alone say at a tier.
    pub fn new(clues: &'a Clues, grid: &[u8], tier: u8) -> Self {
        let size = clues.size;
        let lines = Line::each(size).fold(0, |set, line| set | 1 << line.0);
        let mut sets = [0; MAX_SIZE * MAX_SIZE];
        for (set, &value) in sets.iter_mut().zip(grid) {
            *set = if value == EMPTY {
                up_to_height(size)
            } else {
                Digit::of(value).bit()
            };
        }
        for (view, clue) in clues.given() {
            for (distance, square) in view.squares(size).enumerate() {
                sets[square.index()] &= match clues.fixed(clue, distance) {
                    Some(height) => height.bit(),
                    None if tier >= 2 => clues.low_enough(clue, distance),
                    None => !0,
                };
            }
        }
        Self {
            clues,
            tier,
            sets,
            unchecked: lines,
            unanalysed: lines,
            cost: 0,
        }
    }

    #[inline]
    pub fn get(&self, square: Square) -> u16 {
        self.sets[square.index()]
    }

    /// The squares that have more than one height left.
    #[inline]
    pub fn open(&self) -> impl Iterator<Item = Square> {
        let squares = (0..self.clues.size.pow(2)).map(|index| Square(index as u8));
        squares.filter(|&square| !at_most_one(self.get(square)))
    }

    pub fn solved(&self) -> bool {
        self.open().next().is_none()
    }

    /// The grid of a solved position.
    pub fn grid(&self) -> Vec<u8> {
        let sets = self.sets[..self.clues.size.pow(2)].iter();
        sets.map(|set| set.trailing_zeros() as u8 + 1).collect()
    }

    /// A square's column and row.
    #[inline]
    pub fn lines_of(&self, square: Square) -> [Line; 2] {
        let column = Line(square.index() % self.clues.size);
        [column, column.crossing(square.index() / self.clues.size)]
    }

    pub fn keep(&mut self, square: Square, heights: u16) {
        self.sets[square.index()] &= heights;
        for line in self.lines_of(square) {
            self.unchecked |= 1 << line.0;
            self.unanalysed |= 1 << line.0;
        }
    }

    /// Deduces to a standstill. An error is a line that cannot be finished.
    pub fn settle(&mut self) -> Result<(), Line> {
        loop {
            if let Some(line) = ones(self.unchecked).next().map(Line) {
                self.unchecked ^= 1 << line.0;
                self.revise(line, all_singles)?;
            } else if let Some(line) = ones(self.unanalysed)
                .next()
                .map(Line)
                .filter(|_| self.tier >= 2)
            {
                self.unanalysed ^= 1 << line.0;
                let ends = self.clues.ends(line);
                if self.tier >= 3 && ends != [0; 2] {
                    let orders = Orders::get(self.clues.size, ends);
                    self.cost += orders.cost();
                    self.revise(line, |sets| keep_supported(orders, sets))?;
                    // What every order supports holds no single that is not already spent.
                    self.unchecked &= !(1 << line.0);
                    self.unanalysed &= !(1 << line.0);
                } else {
                    self.revise(line, pairs)?;
                }
            } else {
                return Ok(());
            }
        }
    }

    /// Applies a rule, which says whether the line can still be finished.
    #[inline]
    fn revise(&mut self, line: Line, rule: impl FnOnce(&mut [u16]) -> bool) -> Result<(), Line> {
        let size = self.clues.size;
        let (first, stride) = (
            line.square(0, size).index(),
            if line.is_row() { 1 } else { size },
        );
        let mut sets: Sets = [0; MAX_SIZE];
        let sets = &mut sets[..size];
        for (at, set) in sets.iter_mut().enumerate() {
            *set = self.sets[first + at * stride];
        }
        if !rule(sets) {
            return Err(line);
        }
        let mut changed = 0;
        for (at, &set) in sets.iter().enumerate() {
            changed |=
                u32::from(std::mem::replace(&mut self.sets[first + at * stride], set) != set) << at;
        }
        let touched = changed << line.crossing(0).0 | u32::from(changed != 0) << line.0;
        self.unchecked |= touched;
        self.unanalysed |= touched;
        Ok(())
    }
}

fn pairs(sets: &mut [u16]) -> bool {
    for at in 1..sets.len() {
        let pair = sets[at];
        if size(pair) == 2
            && let Some(other) = sets[..at].iter().position(|&set| set == pair)
        {
            sets.iter_mut().for_each(|set| *set &= !pair);
            (sets[at], sets[other]) = (pair, pair);
        }
    }
    !sets.contains(&0)
}

#[inline]
fn keep_supported(orders: &Orders, sets: &mut [u16]) -> bool {
    let supported = orders.supported(orders::pack(sets.iter().copied()));
    for (at, set) in sets.iter_mut().enumerate() {
        *set = orders::heights_at(supported, at);
    }
    supported != 0
}

#[cfg(test)]
mod tests {
    use seedcore::ladder::{finishes, up_to};
    use seedcore::latin::{Shape, fill};
    use seedcore::{Budget, Deduce, Random};

    use super::*;
    use crate::{clues::View, position::Position, techniques::LADDER};

    #[test]
    fn it_ends_where_the_ladder_ends() {
        let (mut random, mut budget) = (Random::new("settle"), Budget::unlimited());
        let mut dead_ends = 0;
        for round in 0..900 {
            let shape = Shape::get(1, 4 + round % 3).unwrap();
            let (size, mut grid) = (shape.size, fill(shape, &mut random));
            let mut clues = Clues::of(size, &grid);
            for view in View::each(size).filter(|_| random.below(2) == 0) {
                clues.set(view, 0);
            }
            for value in grid.iter_mut().filter(|_| random.below(6) != 0) {
                *value = EMPTY;
            }
            let guess = (round % 2 == 0).then(|| random.between(1, size) as u8);
            grid[size + 1] = guess.unwrap_or(EMPTY);
            for tier in 1..=3 {
                let mut quick = Heights::new(&clues, &grid, tier);
                let mut slow = Position::new(shape, clues, &grid);
                finishes(up_to(LADDER, tier), &mut slow, &mut budget).unwrap();
                let dead = quick.settle().is_err();
                // Below tier 3 the two notice different wrong guesses; generators make none there.
                if tier == 3 || guess.is_none() {
                    assert_eq!(dead, slow.dead());
                    dead_ends += usize::from(dead);
                    for line in Line::each(size).filter(|_| !dead) {
                        let sets = (0..size).map(|at| quick.get(line.square(at, size)));
                        assert_eq!(orders::pack(sets), slow.marks(line));
                    }
                }
            }
        }
        assert!(dead_ends > 100);
    }
}
