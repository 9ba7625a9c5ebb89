//! Tier 1 in bulk, for cages that have a solution. It leaves the candidates that the ladder leaves.

use seedcore::bits::{at_most_one, ones};
use seedcore::grid::EMPTY;
use seedcore::latin::{House, Shape, Square, all_singles};

use crate::Killer;
use crate::cages::{Cage, Cells, MAX_CELLS, MAX_SIZE, squares};
use crate::position::Position;
use crate::support::{MOST_LINKED, Options, distinct, linked};

/// The candidates of each cell. An entry is a cell with one.
pub struct Opening {
    shape: &'static Shape,
    sets: [u16; MAX_CELLS],
    /// The houses, by index, that have changed since singles were looked for in them.
    unchecked: u64,
    /// The cells that have changed since their cages were narrowed.
    changed: Cells,
}

impl Opening {
    pub fn of(shape: &'static Shape, cages: &[Cage]) -> Self {
        let mut opening = Self {
            shape,
            sets: [shape.all; MAX_CELLS],
            unchecked: 0,
            changed: cages
                .iter()
                .fold(Cells::EMPTY, |all, cage| all | cage.cells),
        };
        while !opening.changed.is_empty() {
            let mut due = Cells::EMPTY;
            for (index, cage) in cages.iter().enumerate() {
                due.insert_if(index, !(cage.cells & opening.changed).is_empty());
            }
            due.iter().for_each(|index| opening.narrow(&cages[index]));
            opening.changed = Cells::EMPTY;
            for house in ones(std::mem::take(&mut opening.unchecked)) {
                opening.check(House(house as u8));
            }
        }
        opening
    }

    /// The cells that have more than one candidate.
    pub fn empty(&self) -> Cells {
        let mut empty = Cells::EMPTY;
        for (cell, &set) in self.sets[..self.shape.size.pow(2)].iter().enumerate() {
            empty.insert_if(cell, !at_most_one(set));
        }
        empty
    }

    pub fn options(&self, square: Square) -> u16 {
        self.sets[square.index()]
    }

    /// The same candidates, for the higher tiers to go on from.
    pub fn position(&self, puzzle: &Killer) -> Position {
        let entry = |square| match self.options(square) {
            set if at_most_one(set) => set.trailing_zeros() as u8 + 1,
            _ => EMPTY,
        };
        let grid: Vec<u8> = self.shape.squares().map(entry).collect();
        let mut position = Position::new(puzzle.0.clone(), &grid);
        for square in squares(position.empty) {
            position.candidates.strike(square, !self.options(square));
        }
        position.settle();
        position
    }

    fn narrow(&mut self, cage: &Cage) {
        let (mut options, mut count): (Options, _) = (Default::default(), 0);
        for square in squares(cage.cells) {
            options[count] = self.options(square);
            count += 1;
        }
        let (options, sum) = (&options[..count], cage.sum as isize);
        let support = match count {
            ..=MOST_LINKED => linked(options, sum, |_, _| true),
            _ => distinct(options, sum, 0).map(|fit| fit.support),
        };
        for (square, kept) in squares(cage.cells).zip(support.unwrap_or_default()) {
            self.set(square, kept);
        }
    }

    fn check(&mut self, house: House) {
        let members = self.shape.members(house);
        let mut sets = [0; MAX_SIZE];
        for (set, &square) in sets.iter_mut().zip(members) {
            *set = self.options(square);
        }
        let before = sets;
        all_singles(&mut sets[..members.len()]);
        if sets != before {
            for (&square, kept) in members.iter().zip(sets) {
                self.set(square, kept);
            }
        }
    }

    #[inline]
    fn set(&mut self, square: Square, kept: u16) {
        if std::mem::replace(&mut self.sets[square.index()], kept) != kept {
            self.changed.insert(square.index());
            for (house, _) in self.shape.homes(square) {
                self.unchecked |= 1 << house.index();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use seedcore::grid::GridGame;
    use seedcore::ladder::{finishes, up_to};
    use seedcore::latin::fill;
    use seedcore::{Budget, Random};

    use super::super::{PLANS, Tiler};
    use super::*;
    use crate::techniques::LADDER;

    #[test]
    fn it_ends_where_the_ladder_ends() {
        let (mut random, mut met) = (Random::new("opening"), [0; 2]);
        for round in 0..800 {
            let plan = &PLANS[round % 2];
            let shape = Shape::get(plan.box_size.0, plan.box_size.1).unwrap();
            let solution = fill(shape, &mut random);
            let style = &plan.styles[round / 2 % 4];
            let tiler = Tiler::new(shape.size, plan.symmetry, &solution, style);
            let Some(tiling) = tiler.draw(&mut random) else {
                continue;
            };
            let puzzle = Killer::new(shape, tiler.cages(&tiling));
            let quick = Opening::of(shape, &puzzle.0.cages).position(&puzzle);
            let mut slow = puzzle.position(&puzzle.start());
            let solved = finishes(up_to(LADDER, 1), &mut slow, &mut Budget::unlimited()).unwrap();
            assert_eq!(quick.candidates.grid(), slow.candidates.grid());
            let same = |square| quick.candidates.options(square) == slow.candidates.options(square);
            assert!(shape.squares().all(same));
            met[usize::from(solved)] += 1;
        }
        assert!(met.iter().all(|&times| times > 10), "{met:?}");
    }
}
