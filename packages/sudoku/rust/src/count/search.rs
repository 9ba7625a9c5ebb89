//! The 9x9 search. A position is 160 bytes, so a guess is a copy.

use seedcore::bits::ones;
use seedcore::{Budget, Result};

use super::Ban;
use super::bands::{
    CELLS, EACH_ROW, claim_rows, lone_in_row, match_columns_to_boxes, match_rows_to_boxes,
};
use super::lanes::{Lanes, Plane};

/// A plane for each digit. The tenth repeats the ninth, to fill a vector of two.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Position([Plane; 10]);

/// A cell as its band and its bit in that band's word.
#[derive(Clone, Copy)]
struct Place {
    band: usize,
    bit: usize,
}

impl Place {
    const fn of(square: usize) -> Self {
        Self {
            band: square / 27,
            bit: square % 27 / 9 * 10 + square % 9,
        }
    }
}

/// By `band * 32 + bit`: the cell alone, and the cells that share a house with it.
static CELL_AND_PEERS: [(Plane, Plane); 96] = {
    let mut table = [([0; 4], [0; 4]); 96];
    let mut square = 0;
    while square < 81 {
        let Place { band, bit } = Place::of(square);
        let column = EACH_ROW << (bit % 10);
        let (mut cell, mut peers) = ([0; 4], [column, column, column, 0]);
        cell[band] = 1 << bit;
        peers[band] = (0o777 << (bit / 10 * 10) | (7 * EACH_ROW) << (bit % 10 / 3 * 3)) ^ 1 << bit;
        table[band * 32 + bit] = (cell, peers);
        square += 1;
    }
    table
};

/// The cells with at least one candidate, and with at least two.
#[derive(Clone, Copy)]
struct Tally<V> {
    one: V,
    two: V,
}

impl<V: Lanes> Tally<V> {
    #[inline(always)]
    fn add(self, digit: V) -> Self {
        Self {
            one: self.one | digit,
            two: self.two | self.one & digit,
        }
    }
}

enum Outcome<V> {
    Dead,
    Solved,
    /// Holds the undecided cells.
    Stuck(V),
}

impl Position {
    #[inline(always)]
    fn new(givens: &[u8; 81], ban: Option<Ban>) -> Self {
        // Indexed by a cell's low four bits, which are 15 for an empty one.
        let mut holders = [[0; 4]; 16];
        for (band, cells) in givens.chunks_exact(27).enumerate() {
            for (square, &value) in cells.iter().enumerate() {
                holders[usize::from(value & 15)][band] |= 1 << Place::of(square).bit;
            }
        }
        if let Some((square, digit)) = ban {
            let Place { band, bit } = Place::of(square.index());
            holders[15][band] &= !(1 << bit);
            for value in (1..=9).filter(|&value| value != digit.value()) {
                holders[usize::from(value)][band] |= 1 << bit;
            }
        }
        Self(std::array::from_fn(|digit| {
            std::array::from_fn(|band| holders[digit.min(8) + 1][band] | holders[15][band])
        }))
    }

    #[inline(always)]
    fn vector<V: Lanes>(&self, index: usize) -> V {
        V::load(&self.0[index * V::PLANES..])
    }

    #[inline(always)]
    fn set_vector<V: Lanes>(&mut self, index: usize, vector: V) {
        vector.store(&mut self.0[index * V::PLANES..]);
    }

    #[inline(always)]
    fn tally<V: Lanes>(&self) -> Tally<V> {
        let ninth = 8 / V::PLANES;
        let mut tally = Tally {
            one: self.vector(0),
            two: V::bands(0),
        };
        for index in 1..ninth {
            tally = tally.add(self.vector(index));
        }
        if V::PLANES == 2 {
            tally.two = tally.two | tally.two.swapped();
            tally = tally.add(tally.one.swapped());
        }
        tally.add(self.vector(ninth))
    }

    /// One round of deductions for every digit.
    #[inline(always)]
    fn sweep<V: Lanes>(&mut self, undecided: V) {
        let ninth = 8 / V::PLANES;
        let mut lone = [V::bands(0); 9];
        // Stage by stage rather than digit by digit: each stage is one long chain of dependent
        // instructions, and the processor overlaps the digits' chains only if they stand close.
        for index in 0..ninth + 1 {
            self.set_vector(index, claim_rows(self.vector(index), undecided));
        }
        for index in 0..ninth + 1 {
            self.set_vector(index, match_rows_to_boxes::<V>(self.vector(index)));
        }
        for index in 0..ninth + 1 {
            self.set_vector(index, match_columns_to_boxes::<V>(self.vector(index)));
        }
        for (index, lone) in lone[..ninth + 1].iter_mut().enumerate() {
            *lone = lone_in_row(self.vector(index));
        }
        // By exclusive or, a cell that two digits both need is emptied, which shows the dead end.
        let mut taken = lone[0];
        for &lone in &lone[1..ninth] {
            taken = taken ^ lone;
        }
        if V::PLANES == 2 {
            taken = taken ^ taken.swapped();
        }
        taken = taken ^ lone[ninth];
        for (index, &lone) in lone.iter().enumerate().take(ninth + 1) {
            self.set_vector(index, self.vector::<V>(index).without(taken ^ lone));
        }
    }

    #[inline(always)]
    fn settle<V: Lanes>(&mut self) -> Outcome<V> {
        let mut undecided = self.tally::<V>().two;
        loop {
            let before = *self;
            self.sweep(undecided);
            let tally = self.tally::<V>();
            if !V::bands(CELLS).without(tally.one).is_zero() {
                return Outcome::Dead;
            }
            let mut changed = V::bands(0);
            for index in 0..=8 / V::PLANES {
                changed = changed | before.vector::<V>(index) ^ self.vector(index);
            }
            if changed.is_zero() {
                return match undecided.is_zero() {
                    true => Outcome::Solved,
                    false => Outcome::Stuck(undecided),
                };
            }
            undecided = tally.two;
        }
    }

    /// The cells with exactly two candidates, or failing that three, or any undecided ones.
    #[inline(always)]
    fn narrowest<V: Lanes>(&self, undecided: V) -> V {
        let mut at_least = [V::bands(0); 4];
        for &plane in &self.0[..9] {
            let digit = V::splat(plane);
            for count in (1..4).rev() {
                at_least[count] = at_least[count] | at_least[count - 1] & digit;
            }
            at_least[0] = at_least[0] | digit;
        }
        for more in [at_least[2], at_least[3]] {
            let cells = undecided.without(more);
            if !cells.is_zero() {
                return cells;
            }
        }
        undecided
    }

    /// The narrowest cell that sees the most undecided cells, where one as narrow as itself counts
    /// half as much again: either answer there settles much.
    #[inline(always)]
    fn choose<V: Lanes>(&self, undecided: V) -> usize {
        let wide = |plane: Plane| u64::from(plane[0]) | u64::from(plane[1]) << 32;
        let narrow = self.narrowest(undecided).first();
        let open = undecided.first();
        let mut cells = u128::from(wide(narrow)) | u128::from(narrow[2]) << 64;
        let mut best = 0;
        while cells != 0 {
            let cell = cells.trailing_zeros() as usize;
            cells &= cells - 1;
            let peers = CELL_AND_PEERS[cell].1;
            let seen = |cells: Plane| {
                (wide(peers) & wide(cells)).count_ones() + (peers[2] & cells[2]).count_ones()
            };
            best = best.max(((2 * seen(open) + seen(narrow)) as usize) << 8 | cell);
        }
        best & 255
    }

    /// Commits to one candidate of a cell, and returns the position that lacks that candidate.
    /// Where that leaves the cell one digit, the digit leaves its peers here, which saves a sweep.
    #[inline(always)]
    fn split<V: Lanes>(&mut self, cell: usize) -> Self {
        let (band, bit) = (cell / 32, cell % 32);
        let mut digits = 0u32;
        for (digit, plane) in self.0[..9].iter().enumerate() {
            digits |= (plane[band] >> bit & 1) << digit;
        }
        let rest = digits & (digits - 1);
        let forced = if rest & (rest - 1) == 0 { rest } else { 1 << 9 };
        let chosen = &ONLY_DIGIT[digits.trailing_zeros() as usize];
        let forced = &ONLY_DIGIT[forced.trailing_zeros() as usize];
        let (only, peers) = CELL_AND_PEERS[cell];
        let (only, peers) = (V::splat(only), V::splat(peers));
        let mut other = *self;
        for index in 0..=8 / V::PLANES {
            let (digit, chosen) = (self.vector::<V>(index), chosen.vector(index));
            let forced = forced.vector(index);
            other.set_vector(index, digit.without(only & chosen | peers & forced));
            self.set_vector(index, digit.without(only.without(chosen) | peers & chosen));
        }
        other
    }

    fn grid(&self) -> Vec<u8> {
        let mut grid = vec![0; 81];
        for (plane, value) in self.0.iter().zip(1..=9) {
            for (band, &word) in plane[..3].iter().enumerate() {
                ones(word).for_each(|bit| grid[band * 27 + bit - bit / 10] = value);
            }
        }
        grid
    }
}

/// For each digit, a mask that is full in its planes and empty in the others; then an empty one.
static ONLY_DIGIT: [Position; 10] = {
    let mut masks = [Position([[0; 4]; 10]); 10];
    let mut plane = 0;
    while plane < 10 {
        masks[if plane < 9 { plane } else { 8 }].0[plane] = [!0; 4];
        plane += 1;
    }
    masks
};

#[inline(always)]
pub fn count<V: Lanes>(
    givens: &[u8; 81],
    ban: Option<Ban>,
    limit: u64,
    mut first: Option<&mut Vec<u8>>,
    budget: &mut Budget,
) -> Result<u64> {
    let mut position = Position::new(givens, ban);
    let mut untried = Vec::new();
    let mut found = 0;
    while found < limit {
        budget.spend(1)?;
        match position.settle::<V>() {
            Outcome::Stuck(undecided) => {
                untried.reserve(16);
                untried.push(position.split::<V>(position.choose(undecided)));
                continue;
            }
            Outcome::Solved => {
                found += 1;
                if let Some(first) = first.take() {
                    *first = position.grid();
                }
            }
            Outcome::Dead => {}
        }
        let Some(next) = untried.pop() else { break };
        position = next;
    }
    Ok(found)
}
