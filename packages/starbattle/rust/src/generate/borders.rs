//! Changes to the regions that keep each one joined, with its stars.

use seedcore::Random;

use super::Plan;
use super::sketch::shortest_path;
use crate::layout::{Cells, Layout, meet, only};
use crate::position::Position;

/// The most cells that a region gives away in one change.
const MOST_GIFTS: usize = 4;

pub struct Borders<'a, const W: usize> {
    pub plan: &'a Plan,
    pub stars: Cells<W>,
    pub layout: Layout<W>,
}

impl<const W: usize> Borders<'_, W> {
    /// Makes one region give away open cells that hold no star, and take closed ones in return.
    /// Returns whether that changed anything within the plan's sizes.
    pub fn tighten(&mut self, stuck: &Position<W>, random: &mut Random) -> bool {
        let wrong = stuck.open - self.stars;
        let closed = self.layout.all - stuck.open - self.stars;
        // Of two regions with such cells, the one that is nearer to being decided.
        let loose = self
            .layout
            .regions()
            .filter(|&r| meet(self.layout.houses[r], wrong));
        let loose: Cells<W> = loose.collect();
        let draws = (0..2).filter_map(|_| loose.pick(random));
        let Some(region) = draws.min_by_key(|&r| (self.layout.houses[r] & wrong).len()) else {
            return false;
        };
        // A new cell can open another way between the stars, and so free the old one.
        for (offer, odds) in [(closed, 4), (wrong, 8)] {
            if random.below(odds) == 0 {
                self.take(region, offer, random);
            }
        }
        let mut untried = stuck.layout.houses[region] & wrong;
        let (wanted, mut given) = (random.between(1, MOST_GIFTS), 0);
        while given < wanted {
            let own = self.layout.houses[region];
            let edge = own & self.layout.with_sides(self.layout.all - own);
            let Some(cell) = (untried & edge).pick(random) else {
                break;
            };
            untried.remove(cell);
            if let Some(taker) = self.give(cell, stuck, random) {
                given += 1;
                if self.size(taker) + 2 > self.plan.largest {
                    self.shed(taker, closed, random);
                }
            }
        }
        for _ in self.size(region)..self.plan.small {
            self.take(region, closed, random);
        }
        given > 0 && self.plan.allows(&self.layout)
    }

    /// Hands an open cell that holds no star to the nearest other region, with the way to it.
    /// Returns whether that could be done within the plan's sizes.
    pub fn tunnel(&mut self, stuck: &Position<W>, random: &mut Random) -> bool {
        let Some(cell) = (stuck.open - self.stars).pick(random) else {
            return false;
        };
        let (layout, giver) = (&self.layout, self.owner(cell));
        let (own, outside) = (layout.houses[giver], layout.all - layout.houses[giver]);
        let free = outside | (own - self.stars - only(cell));
        let way = shortest_path(layout, only(cell), free, outside, random);
        let (Some(way), Some(anchor)) = (way, (own & self.stars).first()) else {
            return false;
        };
        let gift = own - layout.joined(anchor, own - way - only(cell));
        let Some(end) = (way - own).first().filter(|_| !meet(gift, self.stars)) else {
            return false;
        };
        self.layout.hand_over(gift, self.owner(end));
        self.plan.allows(&self.layout)
    }

    /// Hands a cell to a neighbour, and returns that. One with many open cells loses the least.
    fn give(&mut self, cell: usize, stuck: &Position<W>, random: &mut Random) -> Option<usize> {
        let piece = self.piece(cell)?;
        let outside = self.layout.with_sides(piece) - self.layout.houses[self.owner(cell)];
        let taker = (0..2)
            .filter_map(|_| outside.pick(random))
            .map(|side| self.owner(side))
            .filter(|&region| self.size(region) + piece.len() <= self.plan.largest)
            .max_by_key(|&region| stuck.open_in(region).len())?;
        self.layout.hand_over(piece, taker);
        Some(taker)
    }

    /// Gives a region one of the neighbouring cells among `offer`.
    fn take(&mut self, region: usize, offer: Cells<W>, random: &mut Random) {
        let own = self.layout.houses[region];
        let cell = ((self.layout.with_sides(own) - own) & offer).pick(random);
        if let Some(piece) = cell.and_then(|cell| self.piece(cell)) {
            self.layout.hand_over(piece, region);
        }
    }

    /// Makes a region pass one of its cells among `offer` to a smaller neighbour.
    fn shed(&mut self, region: usize, offer: Cells<W>, random: &mut Random) {
        let (layout, size) = (&self.layout, self.size(region));
        let smaller = layout.union(layout.regions().filter(|&r| self.size(r) + 2 < size));
        let edge = layout.houses[region] & layout.with_sides(smaller);
        if let Some(piece) = (edge & offer)
            .pick(random)
            .and_then(|cell| self.piece(cell))
            && let Some(side) = (layout.with_sides(piece) & smaller).pick(random)
        {
            self.layout.hand_over(piece, self.owner(side));
        }
    }

    /// Moves some cell to a neighbouring region, less often at the cost of a longer border.
    pub fn jiggle(&mut self, random: &mut Random) {
        for _ in 0..self.plan.size.pow(2) {
            let taker = self.layout.regions().start + random.below(self.plan.size);
            let own = self.layout.houses[taker];
            let offer = self.layout.with_sides(own) - own - self.stars;
            let Some(cell) = offer.pick(random) else {
                continue;
            };
            let frays = self.grip(taker, cell) < self.grip(self.owner(cell), cell);
            if (!frays || random.below(2) == 0) && self.shift(cell, taker) {
                return;
            }
        }
    }

    /// Moves a cell to a neighbour if that shortens the borders, or evens the sizes at no cost.
    pub fn smooth(&mut self, cell: usize) -> bool {
        let side_worth = self.plan.size as isize;
        let appeal = |region: usize| {
            let others = self.layout.houses[region] - only(cell);
            side_worth * self.grip(region, cell) as isize - others.len() as isize
        };
        let sides = self.layout.with_sides(only(cell)).iter();
        let best = sides
            .map(|side| self.owner(side))
            .max_by_key(|&region| appeal(region));
        // Winding borders keep their bends, and lose only the single cells that stick out.
        let halves = if self.plan.winding { 3 } else { 1 };
        let bar = appeal(self.owner(cell)) + halves * side_worth / 2;
        best.filter(|&region| appeal(region) >= bar)
            .is_some_and(|region| self.shift(cell, region))
    }

    /// Moves one cell, if its region stays joined and the plan allows the sizes.
    fn shift(&mut self, cell: usize, taker: usize) -> bool {
        let giver = self.owner(cell);
        if self.piece(cell) != Some(only(cell)) {
            return false;
        }
        self.layout.hand_over(only(cell), taker);
        let allowed = self.plan.allows(&self.layout);
        if !allowed {
            self.layout.hand_over(only(cell), giver);
        }
        allowed
    }

    /// A cell with what its loss would cut off from its region, unless that holds a star.
    fn piece(&self, cell: usize) -> Option<Cells<W>> {
        let region = self.layout.houses[self.owner(cell)];
        let anchor = (region & self.stars).first()?;
        let piece = region - self.layout.joined(anchor, region - only(cell));
        (!meet(piece, self.stars)).then_some(piece)
    }

    /// How many sides of a cell a region holds.
    fn grip(&self, region: usize, cell: usize) -> usize {
        let sides = self.layout.with_sides(only(cell)) - only(cell);
        (sides & self.layout.houses[region]).len()
    }

    fn owner(&self, cell: usize) -> usize {
        self.layout.homes(cell)[2]
    }

    fn size(&self, region: usize) -> usize {
        self.layout.houses[region].len()
    }
}
