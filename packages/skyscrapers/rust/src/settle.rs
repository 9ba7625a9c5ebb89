//! Edition 1's tiers 1 to 3 in bulk, for the counter and that edition's generator. It applies the same
//! rules of `Clues` and `Orders` as the ladder, and leaves the same candidates.

use std::ops::{Deref, DerefMut};

use seedcore::setter::{Sketch, naked_pairs};

use crate::clues::{Clues, Line};
use crate::orders::{self, Orders};

/// The heights that each square may have.
#[derive(Clone, Copy)]
pub struct Heights<'a> {
    pub clues: &'a Clues,
    tier: u8,
    sketch: Sketch,
    /// The nodes that long lists have cost, for the caller to take and spend.
    pub cost: u64,
}

impl Deref for Heights<'_> {
    type Target = Sketch;

    #[inline]
    fn deref(&self) -> &Sketch {
        &self.sketch
    }
}

impl DerefMut for Heights<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Sketch {
        &mut self.sketch
    }
}

impl<'a> Heights<'a> {
    /// The givens, and what the clues alone say at a tier.
    pub fn new(clues: &'a Clues, grid: &[u8], tier: u8) -> Self {
        let size = clues.size;
        let sketch = Sketch::new(size, grid, |sets| {
            for (view, clue) in clues.given() {
                for (distance, square) in view.squares(size).enumerate() {
                    sets[square.index()] &= match clues.fixed(clue, distance) {
                        Some(height) => height.bit(),
                        None if tier >= 2 => clues.low_enough(clue, distance),
                        None => !0,
                    };
                }
            }
        });
        Self {
            clues,
            tier,
            sketch,
            cost: 0,
        }
    }

    /// Deduces to a standstill. An error is a line that cannot be finished.
    pub fn settle(&mut self) -> Result<(), Line> {
        self.sketch.settle(|sketch, line| {
            let ends = self.clues.ends(line);
            if self.tier >= 3 && ends != [0; 2] {
                let orders = Orders::get(self.clues.size, ends);
                self.cost += orders.cost();
                sketch.revise(line, |sets| keep_supported(orders, sets))?;
                // What every order supports holds no single that is not already spent.
                sketch.rest(line);
            } else if self.tier >= 2 {
                sketch.revise(line, naked_pairs)?;
            }
            Ok(())
        })
    }
}

#[inline]
pub(crate) fn keep_supported(orders: &Orders, sets: &mut [u16]) -> bool {
    let supported = orders.supported(orders::pack(sets.iter().copied()));
    for (at, set) in sets.iter_mut().enumerate() {
        *set = orders::heights_at(supported, at);
    }
    supported != 0
}

#[cfg(test)]
mod tests {
    use seedcore::grid::EMPTY;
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
