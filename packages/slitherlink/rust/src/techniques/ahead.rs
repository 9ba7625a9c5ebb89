//! A way at a clue or a dot whose lines would be led into a small loop: along the pieces that they
//! join, and through dots that have only one way on.

use seedcore::{Arg, Step};

use crate::lattice::is_cell;
use crate::position::Position;
use crate::ways::{CROSS, LINE, OPEN};
use crate::words;

const DIRECTIONS: [&str; 4] = ["up", "to the right", "down", "to the left"];

/// What the lines of one way lead to. It is kept from way to way, to save its lists.
#[derive(Default)]
pub struct Walk {
    /// The open edges that it has taken, after those of the way itself.
    edges: Vec<usize>,
    /// The dots that it has come to, and the first end of each piece that it has run along.
    dots: Vec<usize>,
    pieces: Vec<usize>,
}

impl Walk {
    /// Whether a way of a node must close a loop that is not the whole answer.
    pub fn closes_too_soon(&mut self, position: &Position, node: usize, way: usize) -> bool {
        let sides = position.lattice.sides(node);
        let is_new = |side: &usize| way >> side & 1 == 1 && position.is_open(sides[*side]);
        let new = (0..4).filter(is_new).map(|side| sides[side]);
        new.clone().any(|edge| {
            let [first, second] = position.lattice.ends(edge);
            self.edges.clear();
            self.dots.clear();
            self.pieces.clear();
            self.edges.push(edge);
            let ends = self
                .go(position, (sides, way), edge, second, first)
                .and_then(|end| {
                    let start = if end == first {
                        end
                    } else {
                        self.go(position, (sides, way), edge, first, end)?
                    };
                    Some(start == end)
                });
            let gains: i32 = self
                .edges
                .iter()
                .map(|&edge| position.clues_beside(edge))
                .sum();
            let is_whole = self.pieces.len() as i32 == position.pieces && gains == position.lacking;
            ends == Some(true) && !is_whole
        })
    }

    /// The dot at which a line has a choice or reaches `goal`. There is none if it runs into itself.
    fn go(
        &mut self,
        position: &Position,
        (sides, way): ([usize; 4], usize),
        mut came: usize,
        mut dot: usize,
        goal: usize,
    ) -> Option<usize> {
        let is_chosen = |edge| {
            sides
                .iter()
                .position(|&side| side == edge)
                .map(|side| way >> side & 1 == 1)
        };
        while dot != goal {
            if self.dots.contains(&dot) {
                return None;
            }
            self.dots.push(dot);
            if position.marks[came] == OPEN
                && let Some(line) = position.holding(dot, LINE).next()
            {
                self.pieces.push(line);
                (came, dot) = (line, position.other_end(dot));
                continue;
            }
            let exits = || {
                position
                    .holding(dot, OPEN)
                    .filter(|&edge| edge != came && is_chosen(edge) != Some(false))
            };
            let only = || exits().next().filter(|_| exits().count() == 1);
            let Some(edge) = exits()
                .find(|&edge| is_chosen(edge).is_some())
                .or_else(only)
            else {
                break;
            };
            self.edges.push(edge);
            (came, dot) = (edge, 2 * edge - dot);
        }
        Some(dot)
    }
}

/// The step that rules out such a way. Its pattern has the whole loop.
pub fn describe(position: &Position, node: usize, way: usize) -> Step {
    let mut walk = Walk::default();
    walk.closes_too_soon(position, node, way);
    let taken = (0..4).filter(|side| way >> side & 1 == 1);
    let edges: Vec<usize> = taken
        .clone()
        .map(|side| position.lattice.sides(node)[side])
        .collect();
    let step = if is_cell(node) {
        Step::new("ahead: clue").arg("sides", words::sides(position, node, &edges))
    } else {
        Step::new("ahead: dot").arg(
            "ways",
            Arg::Terms(taken.map(|side| (DIRECTIONS[side], 0)).collect()),
        )
    };
    let lines = walk.pieces.iter().flat_map(|&line| position.piece(line));
    let bare = walk.dots.iter().filter(|&&dot| {
        position
            .holding(dot, OPEN)
            .any(|edge| walk.edges.contains(&edge))
    });
    let walls = bare.flat_map(|&dot| position.holding(dot, CROSS));
    let mut step = words::using(
        position,
        words::at_node(position, step, node, &[]),
        lines.chain(walls),
    );
    let open = edges
        .iter()
        .filter(|&&edge| position.is_open(edge) && !walk.edges.contains(&edge));
    step.pattern.extend(
        walk.edges
            .iter()
            .chain(open)
            .map(|&edge| position.mark(edge, LINE)),
    );
    step
}
