//! What a chain's length adds to its rating, and the easiest known way to rule out each candidate.

use seedcore::latin::{Candidates, Digit, Square};

use super::cover::{CANDIDATES, Set, candidate, parts};

/// The most nodes in a chain that adds no tenth, one tenth, and so on. A node is a candidate that is
/// supposed or found to be true or false.
const NODES: [usize; 20] = [
    6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514, 770, 1026, 1538, 2050, 3074,
];

pub fn with_length(base: u8, nodes: usize) -> u8 {
    base + NODES.partition_point(|&most| most < nodes) as u8
}

pub struct Verdicts {
    ratings: [u8; CANDIDATES],
    easiest: u8,
    /// The rating that the puzzle has reached already.
    reached: u8,
}

impl Verdicts {
    pub fn new(reached: u8) -> Self {
        Self {
            ratings: [u8::MAX; CANDIDATES],
            easiest: u8::MAX,
            reached,
        }
    }

    /// The hardest verdict that would be applied.
    pub fn ceiling(&self) -> u8 {
        self.easiest.max(self.reached)
    }

    /// Whether there is a verdict that leaves the puzzle's rating as it is.
    pub fn has_free_step(&self) -> bool {
        self.easiest <= self.reached
    }

    /// The most nodes in a chain of this kind that is still worth finding.
    pub fn most_nodes(&self, base: u8) -> usize {
        let tenths = self.ceiling().checked_sub(base);
        tenths.map_or(0, |tenths| {
            *NODES.get(usize::from(tenths)).unwrap_or(&usize::MAX)
        })
    }

    pub fn rule_out(&mut self, candidate: usize, rating: u8) {
        self.ratings[candidate] = self.ratings[candidate].min(rating);
        self.easiest = self.easiest.min(rating);
    }

    pub fn rule_out_all(&mut self, candidates: Set, rating: u8) {
        candidates
            .iter()
            .for_each(|candidate| self.rule_out(candidate, rating));
    }

    /// Rules out those of the digits that are candidates in the squares.
    pub fn strike(
        &mut self,
        board: &Candidates,
        squares: impl Iterator<Item = Square>,
        digits: u16,
        rating: u8,
    ) {
        for square in squares {
            for digit in Digit::each(board.options(square) & digits) {
                self.rule_out(candidate(square, digit), rating);
            }
        }
    }

    /// Removes the candidates up to the ceiling, and gives the easiest rating, if there is a verdict.
    pub fn apply(&self, board: &mut Candidates) -> Option<u8> {
        (self.easiest != u8::MAX).then(|| {
            for candidate in (0..CANDIDATES).filter(|&at| self.ratings[at] <= self.ceiling()) {
                let (square, digit) = parts(candidate);
                board.strike(square, digit.bit());
            }
            self.easiest
        })
    }
}
