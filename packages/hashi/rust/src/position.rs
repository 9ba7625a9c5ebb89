//! A position as the ladder sees it: the bridges that are drawn, and the most that each span may carry.
//!
//! The entry 1 says that a span has a bridge, and leaves open whether it has a second. So what is
//! known of a span's least number is always on the board.

use std::rc::Rc;

use seedcore::coach::Told;
use seedcore::{Arg, Cell, Deduce, Mark, Step};

use crate::lessons;
use crate::map::{Map, Way};

#[derive(Clone, Copy)]
struct Load {
    drawn: u8,
    most: u8,
}

/// An island. Those that bridges join form a group, which one of them leads.
#[derive(Clone, Copy)]
struct Member {
    need: i8,
    leader: u16,
    /// The members of a group form a ring.
    next: u16,
    /// For a leader, the number of members and the sum of their needs.
    size: u16,
    lack: i32,
}

#[derive(Clone)]
pub struct Position {
    pub(crate) map: Rc<Map>,
    loads: Vec<Load>,
    members: Vec<Member>,
}

impl Position {
    /// The position before the first bridge.
    pub(crate) fn new(map: &Rc<Map>, numbers: &[u8]) -> Self {
        let mut loads = vec![Load { drawn: 0, most: 2 }; map.spans.len() + 1];
        loads[map.spans.len()].most = 0;
        let member = |(island, &number): (usize, &u8)| Member {
            need: number as i8,
            leader: island as u16,
            next: island as u16,
            size: 1,
            lack: number.into(),
        };
        Self {
            map: map.clone(),
            loads,
            members: numbers.iter().enumerate().map(member).collect(),
        }
    }

    #[inline]
    pub(crate) fn islands(&self) -> std::ops::Range<usize> {
        0..self.members.len()
    }

    #[inline]
    pub(crate) fn ways(&self, island: usize) -> [Way; 4] {
        self.map.islands[island].ways
    }

    /// How many bridges an island lacks. It is below 0 if the island has too many.
    #[inline]
    pub(crate) fn need(&self, island: usize) -> i8 {
        self.members[island].need
    }

    pub(crate) fn number(&self, island: usize) -> usize {
        let drawn: u8 = self
            .ways(island)
            .map(|way| self.drawn(way.span()))
            .iter()
            .sum();
        (self.need(island) + drawn as i8) as usize
    }

    /// The sum of all needs.
    pub(crate) fn total_need(&self) -> usize {
        self.members
            .iter()
            .map(|one| one.need.max(0) as usize)
            .sum()
    }

    #[inline]
    pub(crate) fn drawn(&self, span: usize) -> u8 {
        self.loads[span].drawn
    }

    /// The most bridges that a span may carry, whatever its islands need.
    #[inline]
    pub(crate) fn most(&self, span: usize) -> u8 {
        self.loads[span].most
    }

    #[inline]
    fn room_between(&self, span: usize, one: usize, other: usize) -> i8 {
        let Load { drawn, most } = self.loads[span];
        let need = self.need(one).min(self.need(other));
        (most as i8 - drawn as i8).min(need).max(0)
    }

    /// How many more bridges fit on a span.
    #[inline]
    pub(crate) fn room(&self, span: usize) -> i8 {
        let [one, other] = self.map.spans[span].ends;
        self.room_between(span, one, other)
    }

    /// The room on each side of an island.
    #[inline]
    pub(crate) fn rooms(&self, island: usize) -> [i8; 4] {
        let [top, left, right, bottom] = self.ways(island);
        let room = |way: Way| self.room_between(way.span(), island, way.other());
        [room(top), room(left), room(right), room(bottom)]
    }

    /// How much more room an island has than it needs.
    #[inline]
    pub(crate) fn spare(&self, island: usize, [top, left, right, bottom]: [i8; 4]) -> i8 {
        top + left + right + bottom - self.need(island)
    }

    #[inline]
    pub(crate) fn leader(&self, island: usize) -> usize {
        self.members[island].leader.into()
    }

    /// The number of islands in an island's group, and the sum of their needs.
    #[inline]
    pub(crate) fn group(&self, island: usize) -> (usize, i32) {
        let leader = self.members[self.leader(island)];
        (leader.size.into(), leader.lack)
    }

    /// The islands of a group, from one of them.
    #[inline]
    pub(crate) fn members(&self, first: usize) -> impl Iterator<Item = usize> {
        let next = move |&island: &usize| {
            Some(usize::from(self.members[island].next)).filter(|&next| next != first)
        };
        std::iter::successors(Some(first), next)
    }

    /// The islands and sides by which an island's group can still reach another.
    #[inline]
    pub(crate) fn exits(&self, island: usize) -> impl Iterator<Item = (usize, usize)> {
        let leader = self.leader(island);
        let needy = self.members(island).filter(|&member| self.need(member) > 0);
        needy.flat_map(move |member| {
            let (ways, rooms) = (self.ways(member), self.rooms(member));
            let leaves =
                move |&side: &usize| rooms[side] > 0 && self.leader(ways[side].other()) != leader;
            (0..4).filter(leaves).map(move |side| (member, side))
        })
    }

    /// Whether an island has too many bridges, or too little room for the rest.
    #[inline]
    pub(crate) fn is_short(&self, island: usize) -> bool {
        self.need(island) < 0 || self.spare(island, self.rooms(island)) < 0
    }

    /// Whether an island's group can never join the other islands.
    pub(crate) fn is_cut_off(&self, island: usize) -> bool {
        self.group(island).0 < self.members.len() && self.exits(island).next().is_none()
    }

    /// Brings a span up to `count` bridges.
    #[inline]
    pub(crate) fn draw(&mut self, span: usize, count: u8) {
        let before = self.loads[span].drawn;
        let (added, ends) = (count.saturating_sub(before), self.map.spans[span].ends);
        self.loads[span].drawn += added;
        for end in ends {
            let leader = self.leader(end);
            self.members[end].need -= added as i8;
            self.members[leader].lack -= i32::from(added);
        }
        if before == 0 && added > 0 {
            for other in self.map.crossers(span) {
                self.loads[other].most = 0;
            }
            self.join(ends.map(|end| self.leader(end)));
        }
    }

    #[inline]
    pub(crate) fn limit(&mut self, span: usize, most: u8) {
        self.loads[span].most = self.most(span).min(most);
    }

    /// The smaller group takes the larger one's leader.
    fn join(&mut self, [mut large, mut small]: [usize; 2]) {
        if large == small {
            return;
        }
        if self.members[large].size < self.members[small].size {
            (large, small) = (small, large);
        }
        let Member {
            next, size, lack, ..
        } = self.members[small];
        let mut member = small;
        for _ in 0..size {
            self.members[member].leader = large as u16;
            member = self.members[member].next.into();
        }
        self.members[small].next = std::mem::replace(&mut self.members[large].next, next);
        self.members[large].size += size;
        self.members[large].lack += lack;
    }

    /// An island that shows that the position is dead.
    fn culprit(&self) -> Option<usize> {
        let mut spans = self.map.spans.iter().zip(&self.loads);
        let crossed = spans.find(|(_, load)| load.drawn > load.most);
        let is_lost = |&island: &usize| {
            self.is_short(island) || (self.leader(island) == island && self.is_cut_off(island))
        };
        crossed
            .map(|(span, _)| span.ends[0])
            .or_else(|| self.islands().find(is_lost))
    }

    fn values(&self, span: usize) -> std::ops::RangeInclusive<u8> {
        self.drawn(span)..=self.drawn(span) + self.room(span) as u8
    }
}

impl Deduce for Position {
    fn solved(&self) -> bool {
        self.members.iter().all(|member| member.need == 0)
    }

    fn dead(&self) -> bool {
        self.culprit().is_some()
    }

    fn dead_end(&self) -> Step {
        lessons::dead_end(self, self.culprit().unwrap_or(0))
    }

    fn open_marks(&self) -> Vec<Mark> {
        let open = (0..self.map.spans.len()).filter(|&span| self.room(span) > 0);
        let marks = |span| {
            self.values(span)
                .map(move |value| self.map.spot(span).with(value))
        };
        open.flat_map(marks).collect()
    }

    fn allows(&self, mark: Mark) -> bool {
        let span = self.map.at_spot(mark.cell);
        span.is_some_and(|span| self.values(span).contains(&mark.value))
    }

    /// To place what is drawn already, as a guess may, says that there is no more.
    fn place(&mut self, mark: Mark) {
        match self.map.at_spot(mark.cell) {
            Some(span) if mark.value == self.drawn(span) => self.limit(span, mark.value),
            Some(span) => self.draw(span, mark.value),
            None => {}
        }
    }

    /// Only the greatest candidate can go. To drop the least would draw a bridge that the board lacks.
    fn remove(&mut self, mark: Mark) {
        if let Some(span) = self.map.at_spot(mark.cell)
            && self.room(span) > 0
            && mark.value == *self.values(span).end()
        {
            self.limit(span, mark.value - 1);
        }
    }

    fn name(&self, step: Step, spot: Cell) -> Step {
        let Some(span) = self.map.at_spot(spot) else {
            return step;
        };
        let entry = ["cross", "bridge", "double bridge"][usize::from(self.drawn(span))];
        self.map.name(step, span).arg("entry", Arg::term(entry, 0))
    }

    fn tell(&self, step: Step, _wanted: &[Mark]) -> Vec<Told> {
        vec![lessons::tell(step)]
    }
}
