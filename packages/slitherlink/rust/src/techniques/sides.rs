//! Which cells are known to lie on the same side of the loop, and which on different sides.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::lattice::Lattice;
use crate::position::Position;

/// Stands for all the cells outside the grid.
pub const MARGIN: usize = 0;

/// Groups of cells. Within one, it is known of any two whether the loop parts them.
#[derive(Clone, Default)]
pub struct Sides(Vec<Member>);

#[derive(Clone, Copy, Default)]
struct Member {
    /// Twice the place of its group's head, and 1 more if the loop parts it from that. The margin has 0.
    label: u16,
    /// The next cell of its group, in a ring.
    next: u16,
    /// For a group's head, how many cells it has.
    size: u16,
}

/// Cells that have gone over to another group, and follow one another in its ring.
pub struct Moved {
    pub first: usize,
    pub count: usize,
}

impl Sides {
    pub fn new(lattice: Lattice) -> Self {
        // Every cell has an odd number, so half of it is enough for its place.
        let mut members = vec![Member::default(); lattice.extent() / 2];
        members[MARGIN].size = u16::MAX / 2;
        for cell in lattice.cells() {
            members[cell / 2] = Member {
                label: cell as u16 - 1,
                next: cell as u16,
                size: 1,
            };
        }
        Self(members)
    }

    pub fn reset(&mut self, other: &Self) {
        self.0.copy_from_slice(&other.0);
    }

    #[inline]
    pub fn next(&self, cell: usize) -> usize {
        self.0[cell / 2].next.into()
    }

    /// The mark that an edge between two cells would have, if they are in one group.
    #[inline]
    pub fn between(&self, one: usize, other: usize) -> Option<u8> {
        let difference = self.0[one / 2].label ^ self.0[other / 2].label;
        (difference < 2).then_some(difference as u8)
    }

    /// Takes in the mark between two cells, unless the groups contradict it. The smaller group moves.
    pub fn join(&mut self, cells: [usize; 2], mark: u8) -> Option<Moved> {
        if let Some(known) = self.between(cells[0], cells[1]) {
            return (known == mark).then_some(Moved { first: 0, count: 0 });
        }
        let labels = cells.map(|cell| self.0[cell / 2].label);
        let [mut small, mut large] = labels.map(|label| usize::from(label / 2));
        if self.0[small].size > self.0[large].size {
            (small, large) = (large, small);
        }
        let Member { next, size, .. } = self.0[small];
        let (first, change) = (usize::from(next), labels[0] ^ labels[1] ^ u16::from(mark));
        let mut cell = first;
        for _ in 0..size {
            self.0[cell / 2].label ^= change;
            cell = self.next(cell);
        }
        self.0[small].next = std::mem::replace(&mut self.0[large].next, next);
        self.0[large].size += size;
        Some(Moved {
            first,
            count: size.into(),
        })
    }
}

/// A step from one cell to another, of which it is known whether it changes sides.
#[derive(Clone, Copy)]
pub struct Crossing {
    pub cells: [usize; 2],
    pub mark: u8,
    pub over: Over,
}

#[derive(Clone, Copy)]
pub enum Over {
    Edge(usize),
    /// The two edges at a corner of a node.
    Corner(usize, usize),
    /// A side of a clue, and the one that faces it.
    Across(usize, usize),
}

/// Crossings, and the groups that they make.
pub struct Map {
    lattice: Lattice,
    pub sides: Sides,
    crossings: Vec<Crossing>,
    /// The first crossing that contradicted the others. It is left out.
    pub odd: Option<Crossing>,
}

impl Map {
    /// Of the decided edges.
    pub fn new(position: &Position) -> Self {
        let lattice = position.lattice;
        let mut map = Self {
            lattice,
            sides: Sides::new(lattice),
            crossings: Vec::new(),
            odd: None,
        };
        for edge in lattice.edges().filter(|&edge| !position.is_open(edge)) {
            map.add(lattice.flanks(edge), position.marks[edge], Over::Edge(edge));
        }
        map
    }

    pub fn add(&mut self, cells: [usize; 2], mark: u8, over: Over) {
        let crossing = Crossing { cells, mark, over };
        match self.sides.join(cells, mark) {
            Some(_) => self.crossings.push(crossing),
            None => self.odd = self.odd.or(Some(crossing)),
        }
    }

    /// A cell, or [`MARGIN`].
    pub fn place(&self, cell: usize) -> usize {
        if self.lattice.holds(cell) {
            cell
        } else {
            MARGIN
        }
    }

    /// A short way between two cells of one group: each crossing, with the place that it leads to.
    pub fn way(&self, from: usize, to: usize) -> Vec<(Crossing, usize)> {
        /// A corner takes a sentence of its own, so a few more edges are better.
        const CORNER_COST: usize = 5;
        let mut exits: Vec<(usize, usize, usize)> = Vec::new();
        for (at, crossing) in self.crossings.iter().enumerate() {
            let [one, other] = crossing.cells.map(|cell| self.place(cell));
            exits.extend([(one, other, at), (other, one, at)]);
        }
        exits.sort_unstable();
        let (from, to) = (self.place(from), self.place(to));
        // From the far end, so that each place learns its next step.
        let mut onwards = vec![None; self.lattice.extent()];
        let mut waiting = BinaryHeap::from([Reverse((0, to, 0, to))]);
        while let Some(Reverse((cost, place, by, next))) =
            waiting.pop().filter(|_| onwards[from].is_none())
        {
            if onwards[place].is_some() {
                continue;
            }
            onwards[place] = Some((by, next));
            let own = exits[exits.partition_point(|exit| exit.0 < place)..].iter();
            for &(_, other, at) in own.take_while(|exit| exit.0 == place) {
                let more = if matches!(self.crossings[at].over, Over::Edge(_)) {
                    1
                } else {
                    CORNER_COST
                };
                waiting.push(Reverse((cost + more, other, at, place)));
            }
        }
        let (mut way, mut place) = (Vec::new(), from);
        while let Some((by, next)) = onwards[place].filter(|_| place != to) {
            way.push((self.crossings[by], next));
            place = next;
        }
        way
    }
}
