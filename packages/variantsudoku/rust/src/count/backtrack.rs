//! Deductions in bulk, then a guess in a cell that has few candidates and has led to many dead ends.

use seedcore::bits::{ones, size};

use crate::marks::{Marks, Strength};
use crate::rules::Rules;
use crate::sets::{Cells, MAX_AREA, MAX_SIZE, each};

/// The blame for one dead end.
const BLAME: u32 = 1 << 8;
/// After this many dead ends all blame is halved, so that recent ones count for more.
const MEMORY: u32 = 256;

/// A cell, and the index of a digit.
type Guess = (usize, usize);

pub struct Backtrack<'a> {
    rules: &'a Rules,
    /// The positions that are still to be searched, each with the guess that it follows or denies.
    waiting: Vec<(Marks, Guess)>,
    pub limit: u64,
    pub found: u64,
    pub first: Option<Vec<u8>>,
    cell_blame: [u32; MAX_AREA],
    digit_blame: [u32; MAX_SIZE],
    dead_ends: u32,
}

impl<'a> Backtrack<'a> {
    pub fn new(rules: &'a Rules, start: Marks, limit: u64) -> Self {
        let counted = rules.active[Strength::Counting as usize];
        let mut waiting = Vec::with_capacity(32);
        waiting.push((start, (0, 0)));
        Self {
            rules,
            waiting,
            limit,
            found: 0,
            first: None,
            cell_blame: rules
                .watchers
                .map(|parts| BLAME * (1 + (parts & counted).count_ones())),
            digit_blame: [0; MAX_SIZE],
            dead_ends: 0,
        }
    }

    /// Searches one node. Returns false if the search was over.
    pub fn step(&mut self) -> bool {
        let (rules, is_over) = (self.rules, self.found >= self.limit);
        let Some((marks, last)) = self.waiting.last_mut().filter(|_| !is_over) else {
            return false;
        };
        let open = marks.open;
        if let Err(cells) = marks.settle(rules, Strength::Counting) {
            let last = *last;
            self.blame(cells & open, last);
            self.waiting.pop();
            return true;
        }
        // To multiply by these is to divide by the number of candidates.
        const SHARES: [u32; 10] = [0, 0, 1260, 840, 630, 504, 420, 360, 315, 280];
        let worth = |&cell: &usize| self.cell_blame[cell] * SHARES[size(marks.sets[cell])];
        let guess = each(marks.open).max_by_key(worth).and_then(|cell| {
            let index = ones(marks.sets[cell]).max_by_key(|&index| self.digit_blame[index])?;
            Some((cell, index))
        });
        let Some(guess @ (cell, index)) = guess else {
            self.found += 1;
            self.first.get_or_insert_with(|| marks.grid(rules.size()));
            self.waiting.pop();
            return true;
        };
        let mut trial = marks.clone();
        trial.keep(rules, cell, 1 << index);
        marks.keep(rules, cell, !(1 << index));
        *last = guess;
        self.waiting.push((trial, guess));
        true
    }

    /// The last guess takes the blame once, and the cells of the broken rule share it once more.
    fn blame(&mut self, cells: Cells, (cell, index): Guess) {
        self.cell_blame[cell] += BLAME;
        self.digit_blame[index] += BLAME;
        let share = BLAME / cells.count_ones().max(1);
        each(cells).for_each(|cell| self.cell_blame[cell] += share);
        self.dead_ends = (self.dead_ends + 1) % MEMORY;
        if self.dead_ends == 0 {
            let all = self.cell_blame.iter_mut().chain(&mut self.digit_blame);
            all.for_each(|blame| *blame = blame.div_ceil(2));
        }
    }
}
