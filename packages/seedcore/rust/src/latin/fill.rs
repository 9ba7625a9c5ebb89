//! A random full grid.
//!
//! Every id depends on the order in which this draws from the stream, so it uses no solver that
//! might be tuned.

use super::{Digit, Shape, Square};
use crate::Random;
use crate::bits::size;
use crate::grid::EMPTY;

/// Fills a shape from [`Shape::get`] row by row, within a row the most constrained square first.
pub fn fill(shape: &'static Shape, random: &mut Random) -> Vec<u8> {
    loop {
        let mut filler = Filler {
            shape,
            random,
            grid: vec![EMPTY; shape.size * shape.size],
            held: [0; 64],
            // Starting again is cheaper than backing out of an early bad choice.
            tries_left: 4 * shape.size * shape.size,
        };
        if filler.complete(0, shape.all) {
            return filler.grid;
        }
    }
}

struct Filler<'a> {
    shape: &'a Shape,
    random: &'a mut Random,
    grid: Vec<u8>,
    held: [u16; 64],
    tries_left: usize,
}

impl Filler<'_> {
    fn options(&self, square: Square) -> u16 {
        let [a, b, c] = self.shape.homes(square).map(|(h, _)| self.held[h.index()]);
        self.shape.all & !(a | b | c)
    }

    fn toggle(&mut self, square: Square, digit: Digit) {
        for (house, _) in self.shape.homes(square) {
            self.held[house.index()] ^= digit.bit();
        }
    }

    /// Fills the columns `open` of `row`, then the rows below.
    fn complete(&mut self, row: usize, open: u16) -> bool {
        let width = self.shape.size;
        let square_at = |col: usize| Square((row * width + col) as u8);
        let ranked =
            crate::bits::ones(open).map(|col| size(self.options(square_at(col))) << 4 | col);
        let Some(col) = ranked.min().map(|rank| rank & 15) else {
            return row + 1 == width || self.complete(row + 1, self.shape.all);
        };
        let square = square_at(col);
        let mut options = self.options(square);
        while options != 0 && self.tries_left > 0 {
            self.tries_left -= 1;
            let pick = match size(options) {
                1 => 0,
                count => self.random.below(count),
            };
            let rest = (0..pick).fold(options, |rest, _| rest & (rest - 1));
            let digit = Digit(rest.trailing_zeros() as u8);
            options ^= digit.bit();
            self.grid[square.index()] = digit.value();
            self.toggle(square, digit);
            if self.complete(row, open ^ 1 << col) {
                return true;
            }
            self.toggle(square, digit);
        }
        false
    }
}
