//! A position as the ladder sees it: pencil marks and clues.

use seedcore::bits::size;
use seedcore::coach::Told;
use seedcore::grid::EMPTY;
use seedcore::latin::{Candidates, Digit, Latin, Shape, Square};
use seedcore::{Deduce, Mark, Step};

use crate::clues::{Clues, LINES, Line};
use crate::orders::{self, Marks, Tally};
use crate::{lessons, rules};

#[derive(Clone)]
pub struct Position {
    pub candidates: Candidates,
    pub clues: Clues,
    /// Each line's marks when its orders were last tried, and the outcome.
    pub(crate) tried: [(Marks, Tally); LINES],
    /// A line that a technique has found no order for.
    pub(crate) stuck: Option<Line>,
    /// Whether only squares with two candidates are offered for assumptions.
    pub(crate) two_way_only: bool,
    /// Whether the coach is telling what follows from a supposition.
    pub(crate) supposing: bool,
}

impl Position {
    pub fn new(shape: &'static Shape, clues: Clues, grid: &[u8]) -> Self {
        Self {
            candidates: Candidates::new(shape, grid),
            clues,
            tried: Default::default(),
            stuck: None,
            two_way_only: false,
            supposing: false,
        }
    }

    /// A line's entries and candidates.
    pub fn marks(&self, line: Line) -> Marks {
        let squares = self.candidates.shape.members(line.house()).iter();
        orders::pack(squares.map(|&square| self.heights(square)))
    }

    /// A line's entries, and the candidates that no entry rules out.
    pub fn evident(&self, line: Line) -> Marks {
        let (candidates, size) = (&self.candidates, self.clues.size);
        let lacks = |line: Line| candidates.missing(line.house());
        orders::pack((0..size).map(
            |at| match candidates.grid()[line.square(at, size).index()] {
                EMPTY => lacks(line) & lacks(line.crossing(at)),
                height => Digit::of(height).bit(),
            },
        ))
    }

    /// A square's entry, or else its candidates.
    #[inline]
    pub fn heights(&self, square: Square) -> u16 {
        match self.candidates.grid()[square.index()] {
            EMPTY => self.candidates.options(square),
            height => Digit::of(height).bit(),
        }
    }

    /// Some marks of a line, as steps name them.
    pub fn spell(&self, line: Line, marks: Marks) -> Vec<Mark> {
        let shape = self.candidates.shape;
        let squares = shape.members(line.house()).iter().enumerate();
        squares
            .flat_map(|(at, &square)| shape.marks([square], orders::heights_at(marks, at)))
            .collect()
    }
}

impl Latin for Position {
    type Houses = &'static Shape;

    #[inline]
    fn candidates(&mut self) -> &mut Candidates {
        &mut self.candidates
    }
}

impl Deduce for Position {
    fn solved(&self) -> bool {
        self.candidates.solved()
    }

    fn dead(&self) -> bool {
        self.candidates.dead()
            || self.stuck.is_some()
            || rules::any_clue_fails(&self.clues, self.candidates.grid())
    }

    fn dead_end(&self) -> Step {
        let candidates = &self.candidates;
        match self.stuck {
            Some(line) => crate::techniques::no_order(self, line),
            None if candidates.dead() => candidates.dead_end(),
            None => {
                rules::clue_faults(candidates.shape, &self.clues, candidates.grid()).swap_remove(0)
            }
        }
    }

    fn open_marks(&self) -> Vec<Mark> {
        let (candidates, shape) = (&self.candidates, self.candidates.shape);
        let offered =
            |&square: &Square| !self.two_way_only || size(candidates.options(square)) == 2;
        candidates.marks(shape.squares().filter(offered), shape.all)
    }

    fn allows(&self, mark: Mark) -> bool {
        self.candidates.allows(mark)
    }

    fn place(&mut self, mark: Mark) {
        self.candidates.place(mark);
    }

    fn remove(&mut self, mark: Mark) {
        self.candidates.remove(mark);
    }

    fn tell(&self, step: Step, wanted: &[Mark]) -> Vec<Told> {
        lessons::tell(self, step, wanted)
    }
}
