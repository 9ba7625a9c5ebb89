//! One line on its own, and what can be seen in it at a glance.

use seedcore::bits::{at_most_one, ones};

use super::sight::{self, Sight};
use crate::clues::{MAX_SIZE, up_to_height};
use crate::orders::{self, Marks, Orders, Tally, at_place, at_places, everywhere, spread};

/// The most orders that a dead end spells out.
const FAILING: u32 = 4;

#[derive(Clone, Copy)]
pub struct Strip {
    pub size: usize,
    pub ends: [u8; 2],
    pub marks: Marks,
    /// The places that hold an entry.
    pub filled: u16,
}

/// One of the two ways to miss one of the two clues.
#[derive(Clone, Copy)]
pub struct Miss {
    pub end: usize,
    pub is_over: bool,
}

impl Miss {
    pub fn each() -> impl Iterator<Item = Self> {
        (0..4).map(|index| Self {
            end: index % 2,
            is_over: index < 2,
        })
    }
}

/// Why a line cannot be finished.
pub enum DeadEnd {
    NoCandidate(usize),
    NoPlace(u16),
    Clue(Miss),
    /// The candidates leave so few orders that each can be held against the clues.
    Orders(Vec<Marks>),
}

impl Strip {
    pub fn heights(&self, at: usize) -> u16 {
        orders::heights_at(self.marks, at)
    }

    pub fn places(&self, heights: u16) -> u16 {
        spread(self.marks & everywhere(heights)).0
    }

    pub fn open(&self) -> Marks {
        self.marks & !at_places(self.filled)
    }

    pub fn without(mut self, marks: Marks) -> Self {
        self.marks &= !marks;
        self
    }

    /// The line if one of some marks is true. They share a place or a height; one alone is entered.
    pub fn supposing(mut self, tried: Marks) -> Self {
        let (places, heights) = spread(tried);
        if at_most_one(places) {
            self.marks &= tried | !at_places(places);
        }
        if at_most_one(heights) {
            self.marks &= tried | !everywhere(heights);
        }
        if tried.count_ones() == 1 {
            self.filled |= places;
        }
        self
    }

    /// The orders that fit the candidates and the clues.
    pub fn tally(&self) -> Tally {
        Orders::get(self.size, self.ends).tally(self.marks)
    }

    /// The orders that fit the candidates, whatever they show, if there are at most `most`.
    pub fn few_orders(&self, most: u32) -> Option<Vec<Marks>> {
        let (mut found, mut tries) = (Vec::new(), 0);
        let mut stack = vec![(0, 0, 0)];
        while let Some((at, used, order)) = stack.pop() {
            tries += 1;
            if at == self.size {
                found.insert(0, order);
            } else {
                let heights = ones(self.heights(at) & !used).map(|index| 1 << index);
                stack.extend(heights.map(|h| (at + 1, used | h, order | at_place(at, h))));
            }
            // Orders that are few only after many false starts are not evident.
            if found.len() > most as usize || tries > 2 * most as usize * self.size {
                return None;
            }
        }
        Some(found)
    }

    pub fn sight(&self, miss: Miss) -> Option<Sight> {
        let clue = usize::from(self.ends[miss.end]);
        if clue == 0 {
            return None;
        }
        let mut sets: [u16; MAX_SIZE] = std::array::from_fn(|at| self.heights(at));
        let line = &mut sets[..self.size];
        let heights = line.iter().fold(0, |all, set| all | set);
        if line.contains(&0) || heights != up_to_height(self.size) {
            return None;
        }
        if miss.end == 1 {
            line.reverse();
        }
        match miss.is_over {
            true => sight::too_many(line, clue),
            false => sight::too_few(line, clue),
        }
    }

    pub fn dead_end(&self) -> Option<DeadEnd> {
        let (all, (places, heights)) = (up_to_height(self.size), spread(self.marks));
        let failing = |few: &Vec<Marks>| !few.is_empty() && self.tally().count == 0;
        (ones(all & !places).next().map(DeadEnd::NoCandidate))
            .or_else(|| {
                ones(all & !heights)
                    .next()
                    .map(|h| DeadEnd::NoPlace(1 << h))
            })
            .or_else(|| {
                Miss::each()
                    .find(|&miss| self.sight(miss).is_some())
                    .map(DeadEnd::Clue)
            })
            .or_else(|| {
                self.few_orders(FAILING)
                    .filter(failing)
                    .map(DeadEnd::Orders)
            })
    }
}
