//! The techniques without their steps, for the counter, the generator and long contradictions.
//!
//! A technique that holds in a position still holds when more is known. So in whatever order they are
//! used, they end in the same position as the ladder. This looks only where something has changed.

use seedcore::Deduce;

use crate::lattice::{facing, is_cell};
use crate::position::Position;
use crate::techniques::sides::Sides;
use crate::techniques::{self as rung, Finding, LOOKS, small_loop, trips};
use crate::ways::{OPEN, Ways, agreed, counts_at, with_counts};

#[derive(Clone)]
pub struct Solver {
    pub position: Position,
    /// How many rungs of the ladder it uses, from all those of tier 1 to all that are quick.
    rungs: usize,
    /// The ways of each node that the corner counts leave, if those are used.
    ways: Vec<Ways>,
    sides: Sides,
    /// The nodes to look at.
    waiting: Vec<u16>,
    is_waiting: Vec<bool>,
    /// The edges that `sides` has not been told of.
    unjoined: Vec<u16>,
    /// The latest dot whose piece could close. What forbids that may come from anywhere on the grid.
    closing: Option<usize>,
    is_dead: bool,
}

impl Solver {
    pub fn new(position: Position, rungs: usize) -> Self {
        let (lattice, has) = (position.lattice, |rung| rungs > rung);
        let mut waiting = Vec::with_capacity(lattice.extent());
        let mut is_waiting = vec![false; lattice.extent()];
        for node in position.nodes() {
            waiting.push(node as u16);
            is_waiting[node] = true;
        }
        let mut unjoined = Vec::new();
        if has(rung::SIDES) && position.open < lattice.edge_count() {
            unjoined.extend(
                lattice
                    .edges()
                    .filter(|&edge| !position.is_open(edge))
                    .map(|edge| edge as u16),
            );
        }
        Self {
            ways: vec![
                Ways::MAX;
                if has(rung::COUNTS) {
                    lattice.extent()
                } else {
                    0
                }
            ],
            sides: if has(rung::SIDES) {
                Sides::new(lattice)
            } else {
                Sides::default()
            },
            position,
            rungs,
            waiting,
            is_waiting,
            unjoined,
            closing: None,
            is_dead: false,
        }
    }

    /// Becomes a copy of a solver of the same grid and rungs, which has settled.
    pub fn reset(&mut self, other: &Self) {
        self.position.reset(&other.position);
        self.ways.copy_from_slice(&other.ways);
        self.sides.reset(&other.sides);
        self.waiting.clear();
        self.is_waiting.fill(false);
        self.unjoined.clear();
        (self.closing, self.is_dead) = (other.closing, other.is_dead);
    }

    pub fn is_dead(&self) -> bool {
        self.is_dead || self.position.has_wrong_loop()
    }

    pub fn is_solved(&self) -> bool {
        !self.is_dead && self.position.solved()
    }

    pub fn add_clue(&mut self, cell: usize, clue: u8) {
        self.position.add_clue(cell, clue);
        self.wake(cell);
        let lattice = self.position.lattice;
        // A pattern of 3s is looked for from each of them, and may now run through this cell.
        let has_patterns = self.rungs <= rung::COUNTS && clue >= 2;
        for corner in (0..4).filter(|_| has_patterns) {
            self.wake(rung::beyond_twos(&self.position, cell, corner));
        }
        lattice
            .neighbours(cell)
            .into_iter()
            .for_each(|other| self.wake(other));
        if self.rungs > rung::SIDES && self.position.open < lattice.edge_count() {
            self.look_across(cell);
        }
    }

    #[inline]
    fn wake(&mut self, node: usize) {
        if self.position.has_rule(node) && !std::mem::replace(&mut self.is_waiting[node], true) {
            self.waiting.push(node as u16);
        }
    }

    /// Decides an open edge.
    #[inline]
    pub fn set(&mut self, edge: usize, mark: u8) {
        let lattice = self.position.lattice;
        if let Some([end, _]) = self.position.set(edge, mark) {
            self.wake(end);
        }
        lattice
            .nodes(edge)
            .into_iter()
            .for_each(|node| self.wake(node));
        if self.rungs > rung::SIDES {
            self.unjoined.push(edge as u16);
        } else if (rung::PATTERNS + 1..=rung::COUNTS).contains(&self.rungs) {
            lattice
                .cells_past(edge)
                .into_iter()
                .for_each(|cell| self.wake(cell));
        }
    }

    /// Deduces to a standstill or a dead end.
    pub fn settle(&mut self) {
        self.settle_down_to(0);
    }

    /// The same, but it gives up once fewer edges than `open` are left. Returns whether it did not.
    pub fn settle_down_to(&mut self, open: usize) -> bool {
        let mut next = 0;
        while !self.is_dead() {
            if self.position.open < open {
                return false;
            }
            if let Some(&node) = self.waiting.get(next) {
                next += 1;
                self.is_waiting[usize::from(node)] = false;
                self.look(node.into());
                continue;
            }
            next = 0;
            self.waiting.clear();
            if let Some(edge) = self.unjoined.pop() {
                self.join(edge.into());
            } else if let Some(finding) = self
                .closing
                .and_then(|dot| small_loop::look(&self.position, dot))
            {
                self.apply(finding);
            } else {
                break;
            }
        }
        true
    }

    #[inline]
    fn look(&mut self, node: usize) {
        let mut ways = self.position.ways(node);
        if self.rungs > rung::COUNTS {
            ways &= self.ways[node];
            // With one way left, the edges will say it all.
            if !ways.is_power_of_two() {
                self.pass_on(node, ways);
            }
        }
        self.write(node, ways);
        if !is_cell(node) {
            if self.rungs > rung::SMALL_LOOP && small_loop::gap(&self.position, node).is_some() {
                match small_loop::look(&self.position, node) {
                    Some(finding) => self.apply(finding),
                    None => self.closing = Some(node),
                }
            }
            return;
        }
        // The corner counts do the work of every pattern but that of neighbouring 3s.
        let patterns = match self.rungs {
            rungs if rungs > rung::COUNTS => &LOOKS[rung::THREES..=rung::THREES],
            rungs => &LOOKS[rung::PATTERNS..rungs.min(rung::SMALL_LOOP)],
        };
        for look in patterns {
            while let Some(finding) = look(&self.position, node) {
                self.apply(finding);
            }
        }
    }

    /// Tells the nodes at a node's corners how many lines each corner can have.
    #[inline]
    fn pass_on(&mut self, node: usize, ways: Ways) {
        for (corner, other) in self.position.lattice.corners(node).into_iter().enumerate() {
            let narrowed = self.ways[other] & with_counts(facing(corner), counts_at(ways, corner));
            if std::mem::replace(&mut self.ways[other], narrowed) != narrowed {
                self.wake(other);
            }
        }
    }

    /// Decides the edges on which a node's ways agree.
    #[inline]
    fn write(&mut self, node: usize, ways: Ways) {
        self.is_dead |= ways == 0;
        for (side, edge) in self.position.lattice.sides(node).into_iter().enumerate() {
            let mark = agreed(ways, side);
            if self.position.is_open(edge) && mark != OPEN {
                self.set(edge, mark);
            }
        }
    }

    fn apply(&mut self, finding: Finding) {
        finding
            .writes()
            .for_each(|(edge, mark)| self.set(edge, mark));
    }

    fn join(&mut self, edge: usize) {
        let Some(moved) = self.sides.join(
            self.position.lattice.flanks(edge),
            self.position.marks[edge],
        ) else {
            self.is_dead = true;
            return;
        };
        let mut cell = moved.first;
        for _ in 0..moved.count {
            self.look_across(cell);
            for other in self.position.lattice.neighbours(cell) {
                if self.position.has_rule(other) {
                    self.look_across(other);
                }
            }
            cell = self.sides.next(cell);
        }
    }

    #[inline]
    fn look_across(&mut self, cell: usize) {
        while !self.is_dead
            && let Some(trip) = trips::look(&self.position, &self.sides, cell, || {
                self.position.ways(cell)
            })
        {
            self.write(cell, trip.ways);
        }
    }
}
