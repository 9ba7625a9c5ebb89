//! A position as the ladder sees it: clues, lines and crosses, and where each piece of the loop ends.

use seedcore::coach::Told;
use seedcore::grid::EMPTY;
use seedcore::{Budget, Cell, Deduce, Mark, Result, Rung, Step};

use crate::lattice::Lattice;
use crate::ways::{ALLOWED, BLANK, CROSS, DOT, LINE, OPEN, Ways, fitting};
use crate::{faults, lessons, words};

#[derive(Clone)]
pub struct Position {
    pub(crate) lattice: Lattice,
    /// What each edge holds, and what each node is. In the margin, every edge is a cross.
    pub(crate) marks: Vec<u8>,
    /// For a dot where a piece ends, its other end. A dot without a line has itself.
    other_ends: Vec<u16>,
    /// How many lines the clues still lack, in all.
    pub(crate) lacking: i32,
    /// How many pieces the lines make. It means nothing once a dot has three.
    pub(crate) pieces: i32,
    /// An edge that has closed a loop.
    pub(crate) closed: Option<usize>,
    /// How many edges are undecided.
    pub(crate) open: usize,
    /// Whether a ring round two neighbouring 3s meets every clue.
    pub(crate) has_ring: bool,
}

impl Position {
    /// A grid without clues.
    pub(crate) fn blank(lattice: Lattice) -> Self {
        let mut marks = vec![CROSS; lattice.extent()];
        for dot in lattice.dots() {
            marks[dot] = DOT;
            lattice
                .corners(dot)
                .into_iter()
                .for_each(|cell| marks[cell] = BLANK);
        }
        lattice
            .cells()
            .flat_map(|cell| lattice.sides(cell))
            .for_each(|edge| marks[edge] = OPEN);
        Self {
            lattice,
            other_ends: (0..marks.len() as u16).collect(),
            marks,
            lacking: 0,
            pieces: 0,
            closed: None,
            open: lattice.edge_count(),
            has_ring: false,
        }
    }

    /// `clues` has a byte for each cell.
    pub(crate) fn new(lattice: Lattice, clues: &[u8]) -> Self {
        let mut position = Self::blank(lattice);
        for (cell, &clue) in lattice
            .cells()
            .zip(clues)
            .filter(|(_, clue)| **clue != EMPTY)
        {
            position.add_clue(cell, clue);
        }
        position.has_ring = position.is_met_by_a_ring();
        position
    }

    fn is_met_by_a_ring(&self) -> bool {
        // The six lines of a ring each count for two cells at most.
        self.lacking <= 12
            && self.lattice.edges().any(|middle| {
                let cells = self.lattice.flanks(middle);
                let is_on = |edge: &usize| {
                    *edge != middle
                        && self
                            .lattice
                            .flanks(*edge)
                            .iter()
                            .any(|one| cells.contains(one))
                };
                let lines = |cell| self.lattice.sides(cell).into_iter().filter(is_on).count();
                let is_met = |cell| self.clue(cell).is_none_or(|clue| clue == lines(cell));
                cells.map(|cell| self.marks[cell]) == [3, 3] && self.lattice.cells().all(is_met)
            })
    }

    pub(crate) fn add_clue(&mut self, cell: usize, clue: u8) {
        self.marks[cell] = clue;
        self.lacking += i32::from(clue) - self.count(cell, LINE) as i32;
    }

    /// Becomes a copy of a position of the same size.
    pub(crate) fn reset(&mut self, other: &Self) {
        self.marks.copy_from_slice(&other.marks);
        self.other_ends.copy_from_slice(&other.other_ends);
        (self.lacking, self.pieces) = (other.lacking, other.pieces);
        (self.closed, self.open) = (other.closed, other.open);
    }

    #[inline]
    pub(crate) fn clue(&self, node: usize) -> Option<usize> {
        (self.marks[node] < DOT).then_some(self.marks[node].into())
    }

    /// Whether a node is a dot or has a clue.
    #[inline]
    pub(crate) fn has_rule(&self, node: usize) -> bool {
        self.marks[node] != BLANK
    }

    #[inline]
    pub(crate) fn is_open(&self, edge: usize) -> bool {
        self.marks[edge] == OPEN
    }

    /// A node's edges that hold a mark.
    #[inline]
    pub(crate) fn holding(&self, node: usize, mark: u8) -> impl Iterator<Item = usize> {
        let sides = self.lattice.sides(node).into_iter();
        sides.filter(move |&edge| self.marks[edge] == mark)
    }

    #[inline]
    pub(crate) fn count(&self, node: usize, mark: u8) -> usize {
        self.holding(node, mark).count()
    }

    /// The ways that a node's rule and its edges leave.
    #[inline]
    pub(crate) fn ways(&self, node: usize) -> Ways {
        let sides = self.lattice.sides(node);
        let narrow = |ways, side| ways & fitting(side, self.marks[sides[side]]);
        (0..4).fold(ALLOWED[usize::from(self.marks[node] % 8)], narrow)
    }

    /// How many of the cells beside an edge have a clue.
    #[inline]
    pub(crate) fn clues_beside(&self, edge: usize) -> i32 {
        self.lattice
            .flanks(edge)
            .into_iter()
            .map(|cell| i32::from(self.has_rule(cell)))
            .sum()
    }

    #[inline]
    pub(crate) fn other_end(&self, dot: usize) -> usize {
        self.other_ends[dot].into()
    }

    /// Decides an open edge. For a line it gives the ends of the piece that the line is now part of.
    #[inline]
    pub(crate) fn set(&mut self, edge: usize, mark: u8) -> Option<[usize; 2]> {
        self.marks[edge] = mark;
        self.open -= 1;
        if mark == CROSS {
            return None;
        }
        self.lacking -= self.clues_beside(edge);
        let [one, other] = self.lattice.ends(edge);
        let [first, last] = [one, other].map(|dot| self.other_end(dot));
        if first == other {
            self.closed = Some(edge);
        } else {
            self.pieces += 1 - i32::from(first != one) - i32::from(last != other);
            (self.other_ends[first], self.other_ends[last]) = (last as u16, first as u16);
        }
        Some([first, last])
    }

    /// Decides some open edges, and returns whether there were any.
    pub(crate) fn write(&mut self, writes: impl IntoIterator<Item = (usize, u8)>) -> bool {
        let open = self.open;
        for (edge, mark) in writes {
            self.set(edge, mark);
        }
        self.open < open
    }

    /// Whether a loop has closed that is not the whole answer, or no edge is left for one.
    #[inline]
    pub(crate) fn has_wrong_loop(&self) -> bool {
        !self.solved() && (self.closed.is_some() || self.open == 0)
    }

    /// The lines that are joined to one.
    pub(crate) fn piece(&self, line: usize) -> Vec<usize> {
        let (mut lines, mut is_in) = (vec![line], vec![false; self.marks.len()]);
        is_in[line] = true;
        let mut next = 0;
        while let Some(&line) = lines.get(next) {
            let joined = self
                .lattice
                .ends(line)
                .into_iter()
                .flat_map(|dot| self.holding(dot, LINE));
            lines.extend(joined.filter(|&line| !std::mem::replace(&mut is_in[line], true)));
            next += 1;
        }
        lines
    }

    /// The dots and the clues.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = usize> {
        let clues = self.lattice.cells().filter(|&cell| self.has_rule(cell));
        clues.chain(self.lattice.dots())
    }

    pub(crate) fn marks_of(&self, writes: impl IntoIterator<Item = (usize, u8)>) -> Vec<Mark> {
        writes
            .into_iter()
            .map(|(edge, value)| self.mark(edge, value))
            .collect()
    }

    pub(crate) fn mark(&self, edge: usize, value: u8) -> Mark {
        self.lattice.spot(edge).with(value)
    }
}

impl Deduce for Position {
    /// The crosses need not be written.
    #[inline]
    fn solved(&self) -> bool {
        self.closed.is_some() && self.pieces == 1 && self.lacking == 0
    }

    fn dead(&self) -> bool {
        self.has_wrong_loop() || self.nodes().any(|node| self.ways(node) == 0)
    }

    fn dead_end(&self) -> Step {
        faults::dead_end(self, self.nodes().find(|&node| self.ways(node) == 0))
    }

    fn open_marks(&self) -> Vec<Mark> {
        let open = self.lattice.edges().filter(|&edge| self.is_open(edge));
        open.flat_map(|edge| [CROSS, LINE].map(|value| self.mark(edge, value)))
            .collect()
    }

    fn allows(&self, mark: Mark) -> bool {
        [OPEN, mark.value].contains(&self.marks[self.lattice.at(mark.cell)])
    }

    fn place(&mut self, mark: Mark) {
        let edge = self.lattice.at(mark.cell);
        if self.is_open(edge) {
            self.set(edge, mark.value);
        }
    }

    fn remove(&mut self, mark: Mark) {
        self.place(mark.cell.with(1 - mark.value));
    }

    fn opposite(mark: Mark) -> Option<Mark> {
        Some(mark.cell.with(1 - mark.value))
    }

    fn name(&self, step: Step, place: Cell) -> Step {
        let edge = self.lattice.at(place);
        words::at_edge(self, step, self.lattice.owner(edge), edge)
    }

    fn tell(&self, step: Step, _wanted: &[Mark]) -> Vec<Told> {
        vec![lessons::tell(self, step)]
    }

    fn teach(&self, rungs: &[Rung<Self>], budget: &mut Budget) -> Result<Option<Told>> {
        lessons::teach(self, rungs, budget)
    }
}
