//! Deducing in bulk. It ends where the ladder would, but looks again only where something changed.

use std::collections::VecDeque;

use super::{Change, Deduction, Rule, counting};
use crate::position::Position;

pub struct Follower {
    /// The islands to count again. Those nearest to the first change come first.
    waiting: VecDeque<usize>,
    is_waiting: Vec<bool>,
    pub made: Vec<Deduction>,
    /// It stops once it has made this many deductions.
    pub most: usize,
    /// How often counting stood still, and the rules about groups got it going again.
    pub rescues: usize,
}

impl Follower {
    /// One that looks only where [`Self::make`] has changed something.
    pub fn new(position: &Position) -> Self {
        let count = position.islands().len();
        Self {
            waiting: VecDeque::with_capacity(count),
            is_waiting: vec![false; count],
            made: Vec::with_capacity(2 * count),
            most: usize::MAX,
            rescues: 0,
        }
    }

    /// Starts afresh, and follows the rules up to `hardest` from every island.
    pub fn settle(&mut self, position: &mut Position, hardest: Rule) {
        self.reset();
        position
            .islands()
            .for_each(|island| self.wake(position, island));
        self.follow(position, hardest);
    }

    /// Forgets all that it was doing.
    pub fn reset(&mut self) {
        self.waiting
            .drain(..)
            .for_each(|island| self.is_waiting[island] = false);
        self.made.clear();
        self.rescues = 0;
    }

    #[inline]
    fn wake(&mut self, position: &Position, island: usize) {
        if position.need(island) > 0 && !std::mem::replace(&mut self.is_waiting[island], true) {
            self.waiting.push_back(island);
        }
    }

    /// Makes a change, and notes the islands whose room it may have changed.
    #[inline]
    pub fn make(&mut self, position: &mut Position, island: usize, change: Change) {
        change.make(position, island);
        let ways = position.ways(island);
        self.wake(position, island);
        ways.iter().for_each(|way| self.wake(position, way.other()));
        let Change::Add(more) = change else { return };
        for (way, _) in ways.into_iter().zip(more).filter(|&(_, more)| more > 0) {
            // An island that still needs two leaves its neighbours all their room.
            if position.need(way.other()) < 2 {
                for beyond in position.ways(way.other()) {
                    self.wake(position, beyond.other());
                }
            }
            for crosser in position.map.crossers(way.span()) {
                for end in position.map.spans[crosser].ends {
                    self.wake(position, end);
                }
            }
        }
    }

    /// Applies the rules up to `hardest` until they stand still. At a dead end it stops, and gives an
    /// island that is short of room or cut off.
    pub fn follow(&mut self, position: &mut Position, hardest: Rule) -> Option<usize> {
        loop {
            while let Some(island) = self.waiting.pop_front() {
                self.is_waiting[island] = false;
                if position.need(island) == 0 {
                    continue;
                }
                let rooms = position.rooms(island);
                if position.spare(island, rooms) < 0 {
                    return Some(island);
                }
                if let Some(found) = counting::count(position, island, rooms) {
                    self.take(position, found, hardest);
                    let (size, lack) = position.group(island);
                    if lack == 0 && size < position.islands().len() {
                        return Some(island);
                    }
                    if self.made.len() >= self.most {
                        return None;
                    }
                }
            }
            let before = self.made.len();
            if hardest < Rule::CutOffPair {
                return None;
            }
            for island in position.islands() {
                if position.leader(island) == island && position.is_cut_off(island) {
                    return Some(island);
                }
                for rule in [Rule::OnlyWayOut, Rule::CutOffGroup, Rule::EscapeRoute] {
                    for side in rule.sides(position, island) {
                        if let Some(found) = rule.look(position, island, side) {
                            self.take(position, found, hardest);
                        }
                    }
                }
            }
            if self.made.len() == before || self.made.len() >= self.most {
                return None;
            }
            self.rescues += 1;
        }
    }

    #[inline]
    fn take(&mut self, position: &mut Position, found: Deduction, hardest: Rule) {
        if found.rule <= hardest {
            self.make(position, found.island, found.change);
            self.made.push(found);
        }
    }
}
