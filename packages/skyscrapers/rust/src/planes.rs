//! Tier 1 on a whole grid at once, for a puzzle that has a solution. An easy puzzle with few givens
//! is rare, so its search asks little else than whether singles finish.

use seedcore::bits::ones;
use seedcore::latin::Square;

use crate::settle::Heights;

/// A row takes a byte, whose high bit must stay free.
pub const LARGEST: usize = 7;
const ROWS: u64 = u64::MAX / 255;

/// For each height, the squares that may have it.
#[derive(Clone, Copy)]
pub struct Planes {
    size: usize,
    planes: [u64; LARGEST],
}

impl Planes {
    pub fn of(heights: &Heights) -> Self {
        let size = heights.clues.size;
        let mut this = Self {
            size,
            planes: [0; LARGEST],
        };
        for index in 0..size * size {
            let bit = this.bit(index);
            for height in ones(heights.get(Square(index as u8))) {
                this.planes[height] |= bit;
            }
        }
        this
    }

    fn bit(&self, index: usize) -> u64 {
        1 << (index / self.size * 8 + index % self.size)
    }

    pub fn give(&mut self, index: usize, tower: u8) {
        let bit = self.bit(index);
        self.planes.iter_mut().for_each(|plane| *plane &= !bit);
        self.planes[usize::from(tower) - 1] |= bit;
    }

    /// Deduces to a standstill, and returns whether every square then has one height.
    pub fn settle(&mut self) -> bool {
        loop {
            let (mut once, mut open) = (0, 0);
            for plane in self.planes {
                open |= once & plane;
                once |= plane;
            }
            if open == 0 {
                return true;
            }
            let sure = self.planes.map(|plane| plane & !(open & crowded(plane)));
            let taken = sure.iter().fold(0, |all, sure| all | sure);
            let next = std::array::from_fn(|height| {
                let (plane, sure) = (self.planes[height], sure[height]);
                sure | plane & !(taken | rows(sure) | columns(sure).0)
            });
            if std::mem::replace(&mut self.planes, next) == next {
                return false;
            }
        }
    }
}

/// The rows that hold one of these squares.
#[inline]
fn rows(squares: u64) -> u64 {
    let carries = (squares + 127 * ROWS) & ROWS << 7;
    carries - (carries >> 7)
}

/// The columns that hold one of these squares, and those that hold several.
#[inline]
fn columns(squares: u64) -> (u64, u64) {
    [32, 16, 8]
        .into_iter()
        .fold((squares, 0), |(once, twice), by| {
            let turned = once.rotate_left(by);
            (once | turned, twice | twice.rotate_left(by) | once & turned)
        })
}

/// Where both the row and the column hold several of these squares.
#[inline]
fn crowded(squares: u64) -> u64 {
    let without_first = squares & ((squares | ROWS << 7) - ROWS);
    rows(without_first) & columns(squares).1
}

#[cfg(test)]
mod tests {
    use seedcore::Random;
    use seedcore::grid::EMPTY;
    use seedcore::latin::{Shape, fill};

    use super::*;
    use crate::clues::Clues;

    #[test]
    fn it_ends_where_tier_1_ends() {
        let (mut random, mut met) = (Random::new("planes"), [0; 2]);
        for round in 0..2000 {
            let size = 4 + round % 4;
            let solution = fill(Shape::get(1, size).unwrap(), &mut random);
            let clues = Clues::of(size, &solution);
            let mut grid = vec![EMPTY; size * size];
            let mut quick = Planes::of(&Heights::new(&clues, &grid, 1));
            for index in (0..size * size).filter(|_| random.below(3) == 0) {
                grid[index] = solution[index];
                quick.give(index, solution[index]);
            }
            let mut slow = Heights::new(&clues, &grid, 1);
            assert!(slow.settle().is_ok());
            assert_eq!(quick.settle(), slow.solved());
            assert_eq!(quick.planes, Planes::of(&slow).planes);
            met[usize::from(slow.solved())] += 1;
        }
        assert!(met.iter().all(|&times| times > 200), "{met:?}");
    }
}
