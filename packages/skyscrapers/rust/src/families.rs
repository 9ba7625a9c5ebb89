//! The candidates that stand in some order of a line, for lines with too many orders to list.
//!
//! These are the two walks of [`crate::halves`]. But with nothing to count, a set of towers needs just
//! one bit, and a walk steps on from all of its sets at once.

use seedcore::bits::{BitSet, ones};

use crate::clues::{MAX_SIZE, up_to_height};
use crate::orders::{Marks, heights_at, pack};

/// Sets of the towers below the tallest, with a bit for each set.
type Family = BitSet<4>;

/// For each tower, the sets that lack it, and those of only lower towers, over which it is seen.
const FAMILIES: [[Family; 2]; MAX_SIZE - 1] = {
    let mut families = [[Family::EMPTY; 2]; MAX_SIZE - 1];
    let mut index = 0;
    while index < 256 * (MAX_SIZE - 1) {
        let (tower, set) = (index / 256, index % 256);
        families[tower][0].0[set / 64] |= ((set >> tower & 1 == 0) as u64) << (set % 64);
        families[tower][1].0[set / 64] |= ((set >> tower == 0) as u64) << (set % 64);
        index += 1;
    }
    families
};

/// Adds a tower to each set, none of which has it. That adds `1 << tower` to the set's number.
#[inline]
fn with(BitSet([a, b, c, d]): Family, tower: usize) -> Family {
    BitSet(match tower {
        7 => [0, 0, a, b],
        6 => [0, a, 0, c],
        _ => [a, b, c, d].map(|word| word << (1 << tower)),
    })
}

/// The sets that [`with`] would take into a family, and others that have the tower.
#[inline]
fn before(BitSet([a, b, c, d]): Family, tower: usize) -> Family {
    BitSet(match tower {
        7 => [c, d, 0, 0],
        6 => [b, 0, d, 0],
        _ => [a, b, c, d].map(|word| word >> (1 << tower)),
    })
}

/// For each set, the other lower towers. Their numbers count down as its number counts up.
fn complements(BitSet([a, b, c, d]): Family, length: usize) -> Family {
    let reversed = BitSet([d, c, b, a].map(u64::reverse_bits));
    (length - 1..MAX_SIZE - 1).fold(reversed, before)
}

pub fn supported(length: usize, ends: [u8; 2], candidates: Marks) -> Marks {
    let left = Walk::new(length, ends[0], |at| heights_at(candidates, at));
    let right = Walk::new(length, ends[1], |at| {
        heights_at(candidates, length - 1 - at)
    });
    let meeting = left.arrivals & complements(right.arrivals, length);
    let (left, right) = (
        left.retrace(meeting),
        right.retrace(complements(meeting, length)),
    );
    pack((0..length).map(|at| left[at] | right[length - 1 - at]))
}

/// The ways in from one end. Without a clue no tower counts as seen.
struct Walk {
    tallest: u16,
    is_counted: bool,
    /// The towers that must be seen in front of the tallest.
    goal: usize,
    /// The furthest that the tallest can stand.
    depth: usize,
    heights: [u16; MAX_SIZE],
    /// For each distance and each number of towers seen, the sets that can stand in front.
    reached: [[Family; MAX_SIZE + 1]; MAX_SIZE],
    /// The sets that meet the clue if the tallest comes next.
    arrivals: Family,
}

impl Walk {
    #[inline]
    fn new(length: usize, clue: u8, candidates: impl Fn(usize) -> u16) -> Self {
        let tallest = 1 << (length - 1);
        let heights = std::array::from_fn(|at| if at < length { candidates(at) } else { 0 });
        let mut walk = Self {
            tallest,
            is_counted: clue != 0,
            goal: usize::from(clue.saturating_sub(1)),
            depth: heights
                .iter()
                .rposition(|set| set & tallest != 0)
                .unwrap_or(0),
            heights,
            reached: [[Family::EMPTY; MAX_SIZE + 1]; MAX_SIZE],
            arrivals: Family::EMPTY,
        };
        walk.reached[0][0].insert(0);
        for at in 0..=walk.depth {
            if walk.heights[at] & tallest != 0 {
                walk.arrivals = walk.arrivals | walk.reached[at][walk.goal];
            }
            for seen in walk.counts(at).filter(|_| at < walk.depth) {
                let sets = walk.reached[at][seen];
                let [mut same, mut more] = [Family::EMPTY; 2];
                for tower in ones(walk.heights[at] & up_to_height(length - 1)) {
                    let [hiding, showing] = walk.split(sets, tower);
                    (same, more) = (same | with(hiding, tower), more | with(showing, tower));
                }
                let next = &mut walk.reached[at + 1];
                (next[seen], next[seen + 1]) = (next[seen] | same, more);
            }
        }
        walk
    }

    /// The numbers of towers that can have been seen at a distance, on a way that meets the clue.
    #[inline]
    fn counts(&self, at: usize) -> std::ops::Range<usize> {
        let fewest = (self.goal + at).saturating_sub(self.depth);
        fewest.max(usize::from(self.is_counted && at > 0))..self.goal.min(at) + 1
    }

    /// The sets that a tower can follow: those that hide it, and those over which it is seen.
    #[inline]
    fn split(&self, sets: Family, tower: usize) -> [Family; 2] {
        let [lacking, lower] = FAMILIES[tower];
        let showing = if self.is_counted {
            sets & lower
        } else {
            Family::EMPTY
        };
        [(sets & lacking) - showing, showing]
    }

    /// The heights at each distance that lie on a way to one of these arrivals.
    #[inline]
    fn retrace(&self, ends: Family) -> [u16; MAX_SIZE] {
        let (mut kept, mut onward) = ([0; MAX_SIZE], [Family::EMPTY; MAX_SIZE + 1]);
        for at in (0..=self.depth).rev() {
            let mut useful = [Family::EMPTY; MAX_SIZE + 1];
            for seen in self.counts(at).filter(|_| at < self.depth) {
                for tower in ones(self.heights[at] & (self.tallest - 1)) {
                    let [hiding, showing] = self.split(self.reached[at][seen], tower);
                    let sets = hiding & before(onward[seen], tower)
                        | showing & before(onward[seen + 1], tower);
                    kept[at] |= u16::from(!sets.is_empty()) << tower;
                    useful[seen] = useful[seen] | sets;
                }
            }
            let ending = self.reached[at][self.goal] & ends;
            kept[at] |= if ending.is_empty() { 0 } else { self.tallest };
            useful[self.goal] = useful[self.goal] | ending;
            onward = useful;
        }
        kept
    }
}
