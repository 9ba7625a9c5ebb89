//! The ladder in bulk, for the generator. Tiers 1 and 2 end in the same place in any order, so they
//! take all of a line's moves at once. Tier 3 keeps the ladder's order, as a level counts its steps.

use seedcore::{Budget, Result};

use super::finished::FinishedLine;
use super::overlap::{Forcing, SimpleBoxes};
use super::reach::OutOfReach;
use super::{Technique, spaces};
use crate::line::Known;
use crate::sheet::{Lines, Sheet};
use crate::word::Word;

/// A sheet that has a solution, with the lines that each kind of technique has yet to see.
pub struct Settler {
    pub sheet: Sheet<u64>,
    /// Lines with new marks, for tiers 1 and 2.
    marked: Lines<u64>,
    /// Those among them with new crosses, in which blocks must be slid again.
    crossed: Lines<u64>,
    /// Lines with new marks, for forcing and for out of reach.
    unseen: [Lines<u64>; 2],
}

impl Settler {
    pub fn new(sheet: Sheet<u64>) -> Self {
        let all = sheet.all_lines();
        Self {
            sheet,
            marked: all,
            crossed: all,
            unseen: [all; 2],
        }
    }

    /// Deduces with tier 1, or with tiers 1 and 2, and returns whether the grid is then full.
    pub fn settle(&mut self, tier: u8, budget: &mut Budget) -> Result<bool> {
        while self.marked != [0; 2] {
            for axis in 0..2 {
                let lines = std::mem::take(&mut self.marked[axis]) & self.sheet.unfinished(axis);
                for index in lines.ones() {
                    budget.spend(1)?;
                    self.revise(axis, index, tier);
                }
            }
        }
        Ok(self.sheet.is_full())
    }

    /// Goes on from [`Settler::settle`] at tier 2 with tier 3, to a standstill or until forcing has
    /// been used `most` times. Returns how often it was.
    pub fn force(&mut self, most: u32, budget: &mut Budget) -> Result<u32> {
        let mut forcing = 0;
        while forcing < most {
            if self.step::<Forcing>(0) {
                forcing += 1;
            } else if !self.step::<OutOfReach>(1) {
                break;
            }
            if self.settle(2, budget)? {
                break;
            }
        }
        Ok(forcing)
    }

    #[inline]
    fn revise(&mut self, axis: usize, index: usize, tier: u8) {
        let mut line = self.sheet.line(self.sheet.clues.line(axis, index));
        let before = line.known;
        if self.crossed[axis].has(index) {
            self.crossed[axis] ^= 1 << index;
            // Of a line's crosses alone, the complete solver finds just split lines and gaps.
            line.known = before.with(match tier {
                1 => SimpleBoxes::deduce(line),
                _ => line.crosses_only().solve().unwrap_or_default(),
            });
        }
        line.known = line.known.with(FinishedLine::deduce(line));
        let mut caps = 0;
        if tier > 1 && line.open() != 0 {
            caps = spaces::caps(line);
            line.known.empty |= caps;
        }
        let new = line.known.without(before);
        self.note(axis, u64::from(caps != 0) << index, Known::all(caps, false));
        self.write(axis, index, new);
    }

    /// Applies a technique to the first line in which it finds something, rows before columns.
    fn step<T: Technique>(&mut self, kind: usize) -> bool {
        for axis in 0..2 {
            self.unseen[kind][axis] &= self.sheet.unfinished(axis);
            while let Some(index) = self.unseen[kind][axis].pop_lowest() {
                let line = self.sheet.line(self.sheet.clues.line(axis, index));
                let new = T::deduce(line).without(line.known);
                if new.cells() != 0 {
                    self.note(axis, 1 << index, new);
                    self.write(axis, index, new);
                    return true;
                }
            }
        }
        false
    }

    /// Has tiers 1 and 2 look again at `lines`, for the sake of their own `new` marks.
    #[inline]
    fn note(&mut self, axis: usize, lines: u64, new: Known<u64>) {
        self.marked[axis] |= lines;
        self.crossed[axis] |= if new.empty != 0 { lines } else { 0 };
    }

    #[inline]
    fn write(&mut self, axis: usize, index: usize, new: Known<u64>) {
        self.sheet.toggle(self.sheet.clues.line(axis, index), new);
        self.marked[1 - axis] |= new.cells();
        self.crossed[1 - axis] |= new.empty;
        for unseen in &mut self.unseen {
            unseen[axis] |= u64::from(new.cells() != 0) << index;
            unseen[1 - axis] |= new.cells();
        }
    }
}

#[cfg(test)]
mod tests {
    use seedcore::Random;
    use seedcore::editions::LEVELS;

    use super::*;
    use crate::picture::Picture;
    use crate::techniques::{Position, level};

    #[test]
    fn it_ends_where_the_ladder_ends_at_the_same_level() {
        let (mut random, budget) = (Random::new("settle"), &mut Budget::unlimited());
        let mut met = Vec::new();
        for round in 0..1500 {
            let (height, width) = (5 + round % 14, 4 + round % 13);
            let picture = Picture::from_fn(height, width, |_| random.below(100) < 58 + round % 20);
            let mut found = None;
            for tier in 1..=3 {
                let mut quick = Settler::new(picture.sheet());
                quick.settle(tier.min(2), budget).unwrap();
                let forcing = quick.force(if tier == 3 { u32::MAX } else { 0 }, budget);
                found = found.or(quick.sheet.is_full().then(|| level(tier, forcing.unwrap())));
                let mut slow = Position::new(picture.sheet());
                assert_eq!(slow.climb(tier, budget).unwrap(), found);
                assert!((0..height).all(|row| quick.sheet.known(row) == slow.sheet.known(row)));
            }
            met.extend(found);
        }
        assert!(LEVELS.iter().all(|level| met.contains(level)));
    }
}
