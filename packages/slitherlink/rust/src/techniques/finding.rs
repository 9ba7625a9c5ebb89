//! What a simple technique finds at a node. It costs little, and becomes a step only for a reader.

use seedcore::{Arg, Step};

use crate::position::Position;
use crate::techniques::small_loop;
use crate::words;

/// In a list of edges, an empty place. It lies in the margin.
const NONE: u16 = 0;

#[derive(Clone, Copy)]
pub struct Finding {
    phrase: &'static str,
    node: usize,
    /// The corner of a cell that the sentence names.
    corner: Option<usize>,
    /// A second clue, at the end of a straight or diagonal run from the first.
    partner: Option<usize>,
    writes: [(u16, u8); 4],
    written: usize,
    /// The edges that it rests on.
    uses: [u16; 4],
}

impl Finding {
    #[inline]
    pub fn new(phrase: &'static str, node: usize) -> Self {
        let (writes, uses) = ([(NONE, 0); 4], [NONE; 4]);
        Self {
            phrase,
            node,
            corner: None,
            partner: None,
            writes,
            written: 0,
            uses,
        }
    }

    #[inline]
    pub fn at(self, corner: usize) -> Self {
        Self {
            corner: Some(corner % 4),
            ..self
        }
    }

    #[inline]
    pub fn with(self, partner: usize) -> Self {
        Self {
            partner: Some(partner),
            ..self
        }
    }

    #[inline]
    pub fn using(mut self, edges: impl IntoIterator<Item = usize>) -> Self {
        self.uses
            .iter_mut()
            .zip(edges)
            .for_each(|(used, edge)| *used = edge as u16);
        self
    }

    /// Gives a mark to those of some edges that are open.
    #[inline]
    pub fn write(
        mut self,
        position: &Position,
        edges: impl IntoIterator<Item = usize>,
        mark: u8,
    ) -> Self {
        for edge in edges.into_iter().filter(|&edge| position.is_open(edge)) {
            self.writes[self.written] = (edge as u16, mark);
            self.written += 1;
        }
        self
    }

    /// Itself, if it writes anything.
    #[inline]
    pub fn if_new(self) -> Option<Self> {
        (self.written > 0).then_some(self)
    }

    #[inline]
    pub fn writes(&self) -> impl Iterator<Item = (usize, u8)> {
        self.writes[..self.written]
            .iter()
            .map(|&(edge, mark)| (edge.into(), mark))
    }

    /// The edges that it rests on, and for a small loop the dot where the piece ends.
    pub fn grounds(&self) -> ([usize; 4], Option<usize>) {
        (
            self.uses.map(usize::from),
            (self.phrase == small_loop::PHRASE).then_some(self.node),
        )
    }

    /// The step, in the position that it was found in.
    pub fn describe(&self, position: &Position) -> Step {
        let (lattice, step) = (position.lattice, Step::new(self.phrase));
        let edges: Vec<usize> = self.writes().map(|(edge, _)| edge).collect();
        let mut step = match self.corner {
            Some(corner) => words::at_corner(position, step, self.node, corner),
            None if self.phrase == small_loop::PHRASE => {
                small_loop::describe(position, self.node, edges[0])
            }
            None => words::at_node(position, step, self.node, &edges),
        };
        if let Some(partner) = self.partner {
            let (first, last) = (lattice.cell(self.node), lattice.cell(partner));
            let steps = first
                .row
                .abs_diff(last.row)
                .max(first.col.abs_diff(last.col));
            let (low, high) = (self.node.min(partner), self.node.max(partner));
            let run = (low..=high).step_by((high - low) / usize::from(steps));
            step = step
                .cells(run.map(|cell| lattice.cell(cell)))
                .arg("other", Arg::from(last));
        }
        let step = words::using(position, step, self.uses.map(usize::from));
        words::ending(position, step, position.marks_of(self.writes()))
    }
}
