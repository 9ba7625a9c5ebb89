//! The clues round a grid, and the lines that they look along.

use seedcore::Arg;
use seedcore::latin::{Digit, Square};
pub use seedcore::setter::{LINES, Line, MAX_SIZE};

/// A place for a clue: an end of a line, 0 for the top or left and 1 for the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub line: Line,
    pub end: usize,
}

impl View {
    /// Top, bottom, left, then right: the order of a packed puzzle.
    pub fn each(size: usize) -> impl Iterator<Item = Self> + Clone {
        (0..4).flat_map(move |side| {
            (0..size).map(move |number| Self {
                line: Line(side / 2 * MAX_SIZE + number),
                end: side % 2,
            })
        })
    }

    #[inline]
    pub fn side(self) -> usize {
        2 * usize::from(self.line.is_row()) + self.end
    }

    /// The line's squares, nearest first.
    #[inline]
    pub fn squares(self, size: usize) -> impl Iterator<Item = Square> + Clone {
        (0..size).map(move |at| {
            self.line
                .square(if self.end == 0 { at } else { size - 1 - at }, size)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clues {
    pub size: usize,
    /// The two clues of each line, 0 for none.
    ends: [[u8; 2]; LINES],
}

impl Clues {
    /// From values in the order of [`View::each`].
    pub fn new(size: usize, values: impl IntoIterator<Item = u8>) -> Self {
        let mut clues = Self {
            size,
            ends: [[0; 2]; LINES],
        };
        View::each(size)
            .zip(values)
            .for_each(|(view, value)| clues.set(view, value));
        clues
    }

    /// Every clue of a full grid.
    pub fn of(size: usize, grid: &[u8]) -> Self {
        let seen = |view: View| visible(view.squares(size).map(|square| grid[square.index()]));
        Self::new(size, View::each(size).map(seen))
    }

    #[inline]
    pub fn ends(&self, line: Line) -> [u8; 2] {
        self.ends[line.0]
    }

    #[inline]
    pub fn get(&self, view: View) -> u8 {
        self.ends[view.line.0][view.end]
    }

    pub fn set(&mut self, view: View, value: u8) {
        self.ends[view.line.0][view.end] = value;
    }

    /// The places that have a clue, each with it.
    #[inline]
    pub fn given(&self) -> impl Iterator<Item = (View, u8)> + use<> {
        let clues = *self;
        View::each(self.size)
            .map(move |view| (view, clues.get(view)))
            .filter(|&(_, clue)| clue != 0)
    }

    /// Some clues in words, as "3 from the left".
    pub fn describe(&self, views: impl IntoIterator<Item = View>) -> Arg {
        const SIDES: [&str; 4] = [
            "from the top",
            "from the bottom",
            "from the left",
            "from the right",
        ];
        let given = views.into_iter().filter(|&view| self.get(view) != 0);
        Arg::Terms(
            given
                .map(|view| (SIDES[view.side()], self.get(view).into()))
                .collect(),
        )
    }

    pub fn describe_line(&self, line: Line) -> Arg {
        self.describe([0, 1].map(|end| View { line, end }))
    }

    /// The set of heights that can stand at a distance from a clue, from 0. The clue's other towers
    /// must each be taller, apart from those that can stand before it.
    #[inline]
    pub fn low_enough(&self, clue: u8, distance: usize) -> u16 {
        up_to_height((self.size + 1 + distance - usize::from(clue)).min(self.size))
    }

    /// The tower that a clue fixes at a distance. Only the tallest hides all the others, and all
    /// are seen only if they rise one by one.
    #[inline]
    pub fn fixed(&self, clue: u8, distance: usize) -> Option<Digit> {
        match usize::from(clue) {
            1 if distance == 0 => Some(Digit::of(self.size as u8)),
            all if all == self.size => Some(Digit(distance as u8)),
            _ => None,
        }
    }
}

/// How many towers are taller than all before them.
#[inline]
pub fn visible(heights: impl IntoIterator<Item = u8>) -> u8 {
    let look = |(seen, tallest): (u8, u8), height: u8| {
        (seen + u8::from(height > tallest), tallest.max(height))
    };
    heights.into_iter().fold((0, 0), look).0
}

/// The set of heights from 1 to `tallest`.
#[inline]
pub fn up_to_height(tallest: usize) -> u16 {
    (1 << tallest) - 1
}
