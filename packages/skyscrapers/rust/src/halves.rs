//! The orders of a line, counted without a list.
//!
//! The tallest tower hides each end from the other. What an end sees on the way to it, and which
//! towers it will see next, depend only on the set of towers passed. So each half of the line is a
//! walk over sets, and two walks make an order if their sets share out the lower towers.

use seedcore::bits::{ones, size};

use crate::clues::{MAX_SIZE, up_to_height};
use crate::orders::{Marks, Tally, heights_at, pack};

const SETS: usize = 1 << (MAX_SIZE - 1);
/// The bits of one count. At most 13,132 orders of eight towers show the same number.
const LANE: u32 = 14;

pub fn tally(length: usize, ends: [u8; 2], candidates: Marks) -> Tally {
    let (lower, tallest) = (up_to_height(length - 1), 1 << (length - 1));
    let mut left = Walk::new(length, ends[0], |at| heights_at(candidates, at));
    let mut right = Walk::new(length, ends[1], |at| {
        heights_at(candidates, length - 1 - at)
    });
    let (mut count, mut kept) = (0, [0; MAX_SIZE]);
    for set in (0..=lower).filter(|&set| heights_at(candidates, size(set)) & tallest != 0) {
        let orders = left.arrivals(set) * right.arrivals(lower ^ set);
        if orders > 0 {
            count += orders;
            kept[size(set)] = tallest;
            left.end_at(set);
            right.end_at(lower ^ set);
        }
    }
    let (from_left, from_right) = (left.retrace(), right.retrace());
    let both = |at: usize| kept[at] | from_left[at] | from_right[length - 1 - at];
    Tally {
        count,
        supported: pack((0..length).map(both)),
    }
}

/// The ways in from one end. Without a clue no tower counts as seen.
struct Walk {
    clue: u8,
    lower: u16,
    /// The candidates at each distance, without the tallest.
    heights: [u16; MAX_SIZE],
    /// For each set of towers, how many of its orders show each number, a [`LANE`] a number.
    ways: [u128; SETS],
    /// The same as a bit for each number that some order shows.
    reached: [u16; SETS],
    /// Those of them that go on to meet both clues.
    useful: [u16; SETS],
}

impl Walk {
    #[inline]
    fn new(length: usize, clue: u8, candidates: impl Fn(usize) -> u16) -> Self {
        let lower = up_to_height(length - 1);
        let mut walk = Self {
            clue,
            lower,
            heights: std::array::from_fn(|at| {
                if at < length {
                    candidates(at) & lower
                } else {
                    0
                }
            }),
            ways: [0; SETS],
            reached: [0; SETS],
            useful: [0; SETS],
        };
        (walk.ways[0], walk.reached[0]) = (1, 1);
        for set in 0..usize::from(lower) {
            let (ways, reached) = (walk.ways[set], walk.reached[set]);
            for (next, seen) in walk.steps(set) {
                walk.ways[next] += if seen { ways << LANE } else { ways };
                walk.reached[next] |= reached << u8::from(seen);
            }
        }
        walk
    }

    /// The sets that one more tower leads to, and whether that tower is seen.
    #[inline]
    fn steps(&self, set: usize) -> impl Iterator<Item = (usize, bool)> + use<> {
        let (counted, passed) = (self.clue != 0, set as u16);
        let towers = self.heights[size(passed)] & !passed;
        let towers = ones(if self.reached[set] != 0 { towers } else { 0 });
        towers.map(move |tower| (set | 1 << tower, counted & (1 << tower > set)))
    }

    /// How many orders of a set meet the clue if the tallest tower comes next.
    #[inline]
    fn arrivals(&self, set: u16) -> u32 {
        let ways = self.ways[usize::from(set)];
        match u32::from(self.clue) {
            0 => ways as u32,
            clue => (ways >> (LANE * (clue - 1))) as u32 % (1 << LANE),
        }
    }

    fn end_at(&mut self, set: u16) {
        self.useful[usize::from(set)] = 1 << self.clue.saturating_sub(1);
    }

    /// The heights at each distance that lie on a way to one of the ends.
    fn retrace(&mut self) -> [u16; MAX_SIZE] {
        let mut kept = [0; MAX_SIZE];
        for set in (0..usize::from(self.lower)).rev() {
            for (next, seen) in self.steps(set) {
                let useful = self.useful[next] >> u8::from(seen) & self.reached[set];
                self.useful[set] |= useful;
                kept[size(set as u16)] |= if useful != 0 { (next ^ set) as u16 } else { 0 };
            }
        }
        kept
    }
}
