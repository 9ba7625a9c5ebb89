//! A position as the ladder sees it: pencil marks and the rules.

use std::rc::Rc;

use seedcore::coach::Told;
use seedcore::grid::EMPTY;
use seedcore::latin::{Candidates, Latin, Shape, Square};
use seedcore::{Budget, Deduce, Mark, Result, Rung, Step};

use crate::constraints::{Part, Sets, View};
use crate::lessons;
use crate::marks::Marks;
use crate::rules::Rules;
use crate::sets::{at_most, digit, each};

#[derive(Clone)]
pub struct Position {
    pub candidates: Candidates<Rc<Shape>>,
    pub(crate) rules: Rc<Rules>,
    /// Whether the coach is telling what follows from a supposition.
    pub(crate) supposing: bool,
}

impl Position {
    pub(crate) fn new(rules: &Rc<Rules>, grid: &[u8]) -> Self {
        Self {
            candidates: Candidates::new(rules.shape().clone(), grid),
            rules: rules.clone(),
            supposing: false,
        }
    }

    pub(crate) fn of_marks(rules: &Rc<Rules>, marks: &Marks) -> Self {
        let mut position = Self::new(rules, &marks.grid(rules.size()));
        each(marks.open).for_each(|cell| position.strike(cell, !marks.sets[cell]));
        position
    }

    pub(crate) fn to_marks(&self) -> Marks {
        let mut marks = Marks::new(&self.rules, self.candidates.grid());
        each(marks.open).for_each(|cell| marks.keep(&self.rules, cell, self.digits(cell)));
        marks
    }

    /// An empty cell's candidates. A filled one has none.
    #[inline]
    pub(crate) fn options(&self, cell: usize) -> u16 {
        self.candidates.options(Square(cell as u8))
    }

    /// A cell's entry, or else its candidates.
    #[inline]
    pub(crate) fn digits(&self, cell: usize) -> u16 {
        self.entry(cell).unwrap_or_else(|| self.options(cell))
    }

    #[inline]
    pub(crate) fn entry(&self, cell: usize) -> Option<u16> {
        let value = self.candidates.grid()[cell];
        (value != EMPTY).then(|| digit(value.into()))
    }

    #[inline]
    pub(crate) fn read(&self, part: &Part, view: View) -> Sets {
        match view {
            View::Entries => part.read(|cell| self.entry(cell).unwrap_or(at_most(part.size))),
            View::Candidates => part.read(|cell| self.digits(cell)),
        }
    }

    #[inline]
    pub(crate) fn strike(&mut self, cell: usize, digits: u16) {
        self.candidates.strike(Square(cell as u8), digits);
    }

    /// Some digits in a cell, whether or not they are candidates.
    pub(crate) fn marks(&self, cell: usize, digits: u16) -> impl Iterator<Item = Mark> + use<> {
        let size = self.rules.size();
        let place = seedcore::Cell::at(cell, size);
        crate::sets::values(digits & at_most(size)).map(move |value| place.with(value as u8))
    }
}

impl Latin for Position {
    type Houses = Rc<Shape>;

    #[inline]
    fn candidates(&mut self) -> &mut Candidates<Rc<Shape>> {
        &mut self.candidates
    }
}

impl Deduce for Position {
    fn solved(&self) -> bool {
        self.candidates.solved()
    }

    fn dead(&self) -> bool {
        self.candidates.dead() || self.rules.broken(self.candidates.grid()).next().is_some()
    }

    fn dead_end(&self) -> Step {
        let Some(broken) = self.rules.broken(self.candidates.grid()).next() else {
            return self.candidates.dead_end();
        };
        let needs = each(broken.1).flat_map(|cell| self.marks(cell, !self.digits(cell)));
        let fault = self.rules.fault(broken);
        let step = Step::new("dead end: broken").cells(fault.cells.clone());
        step.needs(needs).reasons([fault])
    }

    fn open_marks(&self) -> Vec<Mark> {
        self.candidates.open_marks()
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
        vec![lessons::tell(self, step, wanted)]
    }

    fn teach(&self, rungs: &[Rung<Self>], budget: &mut Budget) -> Result<Option<Told>> {
        lessons::teach(self, rungs, budget)
    }
}
