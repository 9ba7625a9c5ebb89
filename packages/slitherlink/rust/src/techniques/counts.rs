//! Corner counts. The two edges at a corner of a cell have no line, one or two. A clue and the dot at
//! that corner each limit the count, and pass it on to their other corners until an edge is decided.

use seedcore::bits::ones;
use seedcore::{Arg, Step, Work};

use super::ahead::{self, Walk};
use crate::lattice::{facing, is_cell};
use crate::position::Position;
use crate::ways::{Counts, OPEN, Ways, agreed, counts_at, with_counts};
use crate::words;

/// By the set of counts, which is never empty or full.
const TERMS: [&str; 7] = [
    "",
    "no line",
    "one line",
    "at most one",
    "two lines",
    "both or neither",
    "at least one",
];
/// From a dot and from a clue: on its own, after the last fact, and after several.
const LINKS: [[&str; 3]; 2] = [
    ["count: dot", "count: dot next", "count: dot after all"],
    ["count: clue", "count: clue next", "count: clue after all"],
];
/// At a dot and at a clue: when an edge is decided, and when no way is left.
const ENDS: [[&str; 2]; 2] = [
    ["count: so at a dot", "dead end: counts at a dot"],
    ["count: so at a clue", "dead end: counts at a clue"],
];

/// Something that narrows the ways of a node.
#[derive(Clone, Copy)]
pub struct Fact {
    to: usize,
    round: usize,
    kind: Kind,
}

#[derive(Clone, Copy)]
enum Kind {
    /// The counts that a node allows at one of its corners, where it meets `to`.
    Corner {
        from: usize,
        corner: usize,
        counts: Counts,
    },
    /// A way that would close a small loop.
    Closing(usize),
}

impl Fact {
    /// The ways that it leaves.
    fn ways(self) -> Ways {
        match self.kind {
            Kind::Corner { corner, counts, .. } => with_counts(facing(corner), counts),
            Kind::Closing(way) => !(1 << way),
        }
    }

    /// The cell whose corner it counts, that corner, and the counts.
    fn place(self) -> Option<(usize, usize, Counts)> {
        match self.kind {
            Kind::Corner {
                from,
                corner,
                counts,
            } if is_cell(from) => Some((from, corner, counts)),
            Kind::Corner { corner, counts, .. } => Some((self.to, facing(corner), counts)),
            Kind::Closing(_) => None,
        }
    }
}

/// The steps of an explanation so far, each with the index of its fact if it has one.
pub type Parts = Vec<(Option<usize>, Step)>;

/// All counts spread together, round by round, so that the shortest chain is met first.
pub struct Spread<'a> {
    position: &'a Position,
    pub ways: Vec<Ways>,
    facts: Vec<Fact>,
    /// The nodes that the last round narrowed.
    narrowed: Vec<usize>,
    round: usize,
}

impl<'a> Spread<'a> {
    /// With `ahead`, it starts without the ways that would close a small loop.
    pub fn new(position: &'a Position, ahead: bool) -> Self {
        let (mut ways, mut narrowed) = (vec![0; position.marks.len()], Vec::new());
        let (mut facts, mut walk) = (Vec::new(), Walk::default());
        for to in position.nodes() {
            ways[to] = position.ways(to);
            if ways[to].count_ones() < 2 {
                continue;
            }
            narrowed.push(to);
            for way in
                ones(ways[to]).filter(|&way| ahead && walk.closes_too_soon(position, to, way))
            {
                facts.push(Fact {
                    to,
                    round: 0,
                    kind: Kind::Closing(way),
                });
                ways[to] &= !(1 << way);
            }
        }
        Self {
            position,
            ways,
            facts,
            narrowed,
            round: 1,
        }
    }

    /// What a node now allows at a corner.
    pub fn at_corner(&self, from: usize, corner: usize) -> Fact {
        let (to, counts) = (
            self.position.lattice.corners(from)[corner],
            counts_at(self.ways[from], corner),
        );
        Fact {
            to,
            round: self.round,
            kind: Kind::Corner {
                from,
                corner,
                counts,
            },
        }
    }

    /// Returns whether anything changed.
    pub fn next_round(&mut self) -> bool {
        let first = self.facts.len();
        for &from in self.narrowed.iter().filter(|&&from| self.ways[from] != 0) {
            for corner in 0..4 {
                let fact = self.at_corner(from, corner);
                self.facts
                    .extend((self.ways[fact.to] & !fact.ways() != 0).then_some(fact));
            }
        }
        self.narrowed.clear();
        for fact in &self.facts[first..] {
            self.ways[fact.to] &= fact.ways();
            self.narrowed.push(fact.to);
        }
        self.narrowed.sort_unstable();
        self.narrowed.dedup();
        self.round += 1;
        !self.narrowed.is_empty()
    }

    /// The edges that some ways of a node decide, and that its own rule does not.
    fn decided(&self, node: usize, ways: Ways) -> impl Iterator<Item = (usize, u8)> + use<> {
        let (own, sides) = (self.position.ways(node), self.position.lattice.sides(node));
        let open = (0..4).filter(move |&side| ways != 0 && agreed(own, side) == OPEN);
        open.map(move |side| (sides[side], agreed(ways, side)))
            .filter(|&(_, mark)| mark != OPEN)
    }

    /// Adds the steps of some facts from before a round that narrow a node enough, and of which none
    /// is spare. It gives those facts.
    pub fn ground(
        &self,
        node: usize,
        round: usize,
        is_enough: &dyn Fn(Ways) -> bool,
        parts: &mut Parts,
    ) -> Vec<usize> {
        let reaches = |&at: &usize| self.facts[at].to == node && self.facts[at].round < round;
        let mut kept: Vec<usize> = (0..self.facts.len()).filter(reaches).collect();
        for place in (0..kept.len()).rev() {
            let spare = kept.remove(place);
            let narrow = |ways, &at: &usize| ways & self.facts[at].ways();
            if !is_enough(kept.iter().fold(self.position.ways(node), narrow)) {
                kept.insert(place, spare);
            }
        }
        for &at in &kept {
            if parts.iter().all(|part| part.0 != Some(at)) {
                let step = self.tell(self.facts[at], parts);
                parts.push((Some(at), step));
            }
        }
        kept
    }

    /// For the picture: the row, column, corner and counts of some facts.
    pub fn drawn(&self, facts: impl IntoIterator<Item = Fact>) -> Arg {
        Arg::numbers(facts.into_iter().filter_map(Fact::place).flat_map(
            |(cell, corner, counts)| {
                let cell = self.position.lattice.cell(cell);
                [cell.row.into(), cell.col.into(), corner, counts.into()]
            },
        ))
    }

    pub fn facts(&self, indices: &[usize]) -> impl Iterator<Item = Fact> {
        indices.iter().map(|&at| self.facts[at])
    }

    /// A fact's step. Those that it rests on are added to `parts`.
    pub fn tell(&self, fact: Fact, parts: &mut Parts) -> Step {
        let position = self.position;
        let (from, corner, counts) = match fact.kind {
            Kind::Corner {
                from,
                corner,
                counts,
            } => (from, corner, counts),
            Kind::Closing(way) => return ahead::describe(position, fact.to, way),
        };
        let grounds = self.ground(
            from,
            fact.round,
            &|ways| counts_at(ways, corner) & !counts == 0,
            parts,
        );
        let kind = match grounds[..] {
            [] => 0,
            [only] if parts.last().is_some_and(|last| last.0 == Some(only)) => 1,
            _ => 2,
        };
        let (cell, corner, _) = fact.place().unwrap_or_default();
        let step = Step::new(LINKS[usize::from(is_cell(from))][kind]);
        let step = words::at_corner(position, step, cell, corner)
            .arg("count", Arg::term(TERMS[usize::from(counts)], 0))
            .arg("corners", self.drawn(self.facts(&grounds)))
            .arg("new corner", self.drawn([fact]));
        words::using(position, step, position.lattice.sides(from))
    }

    /// The chain that decides a node's edges, or leaves it no way.
    fn describe(&self, phrase: &'static str, node: usize) -> Step {
        let (position, left, mut parts) = (self.position, self.ways[node], Vec::new());
        let is_same = |ways| {
            (ways == 0) == (left == 0) && self.decided(node, ways).eq(self.decided(node, left))
        };
        let grounds = self.ground(node, self.round, &is_same, &mut parts);
        let writes: Vec<(usize, u8)> = self.decided(node, left).collect();
        let mut edges: Vec<usize> = writes.iter().map(|write| write.0).collect();
        let last = if self.facts(&grounds).all(|fact| fact.place().is_none()) {
            edges.clear();
            Step::new("ahead: so")
        } else {
            Step::new(ENDS[usize::from(is_cell(node))][usize::from(left == 0)])
        };
        let last = words::at_node(position, last, node, &edges)
            .arg("corners", self.drawn(self.facts(&grounds)));
        let last = words::using(position, last, position.lattice.sides(node));
        let parts = parts.into_iter().map(|part| part.1).chain([last]);
        words::ending(
            position,
            words::in_parts(phrase, parts.collect()),
            position.marks_of(writes),
        )
    }

    /// What the shortest chain decides. A survey has all of that length, as longer ones may rest on them.
    fn first_writes(mut self, phrase: &'static str, work: &mut Work) -> Vec<(usize, u8)> {
        loop {
            let decides = |&node: &usize| self.decided(node, self.ways[node]).next().is_some();
            let mut nodes = self.narrowed.iter().copied().filter(decides).peekable();
            if nodes.peek().is_some() {
                let node = nodes.find(|&node| work.found(|| self.describe(phrase, node)));
                return node
                    .into_iter()
                    .flat_map(|node| self.decided(node, self.ways[node]))
                    .collect();
            }
            if !self.next_round() {
                return Vec::new();
            }
        }
    }
}

pub fn corner_counts(position: &mut Position, work: &mut Work) -> bool {
    position.write(Spread::new(position, false).first_writes("counts", work))
}

pub fn small_loop_ahead(position: &mut Position, work: &mut Work) -> bool {
    position.write(Spread::new(position, true).first_writes("ahead", work))
}

/// The dead end of a position whose counts leave some node no way.
pub fn clash(position: &Position) -> Option<Step> {
    let mut spread = Spread::new(position, false);
    while spread.next_round() {
        if let Some(&node) = spread.narrowed.iter().find(|&&node| spread.ways[node] == 0) {
            return Some(spread.describe("counts", node));
        }
    }
    None
}
