//! A position as the ladder sees it: pencil marks and signs.

use std::rc::Rc;

use seedcore::coach::Told;
use seedcore::grid::EMPTY;
use seedcore::latin::{Candidates, Digit, Latin, Shape, Square};
use seedcore::{Deduce, Mark, Step};

/// Two neighbours, of which `low` holds the smaller digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sign {
    pub low: Square,
    pub high: Square,
}

impl Sign {
    pub fn new(low: usize, high: usize) -> Self {
        let [low, high] = [low, high].map(|index| Square(index as u8));
        Self { low, high }
    }

    pub fn ends(self) -> [Square; 2] {
        [self.low, self.high]
    }

    /// Each end, with the digit that it can never hold.
    #[inline]
    pub fn extremes(self, shape: &Shape) -> [(Square, u16); 2] {
        [(self.low, 1 << (shape.size - 1)), (self.high, 1)]
    }

    /// Whether both ends are filled, the wrong way round.
    #[inline]
    pub fn is_broken(self, grid: &[u8]) -> bool {
        // An empty cell is the greatest byte, so only the low end needs a test.
        let [low, high] = self.ends().map(|end| grid[end.index()]);
        (low != EMPTY) & (low > high)
    }

    /// A step about the sign, whose sentence knows its ends as `{low}` and `{high}`.
    pub fn step(self, shape: &Shape, phrase: &'static str) -> Step {
        let [low, high] = self.ends().map(|end| shape.cell(end));
        let step = Step::new(phrase).cells([low, high]);
        step.arg("low", low).arg("high", high)
    }

    pub fn fault(self, shape: &Shape, grid: &[u8]) -> Step {
        let [low, high] = self.ends().map(|end| Digit::of(grid[end.index()]));
        let step = self
            .step(shape, "sign")
            .arg("greater", low)
            .arg("less", high);
        step.needs(shape.marks([self.low], shape.all ^ low.bit()))
            .needs(shape.marks([self.high], shape.all ^ high.bit()))
    }
}

#[derive(Clone)]
pub struct Position {
    pub candidates: Candidates,
    pub signs: Rc<[Sign]>,
    /// Whether the coach is telling what follows from a supposition.
    pub(crate) supposing: bool,
}

impl Position {
    pub fn new(shape: &'static Shape, signs: &[Sign], grid: &[u8]) -> Self {
        Self {
            candidates: Candidates::new(shape, grid),
            signs: signs.into(),
            supposing: false,
        }
    }

    /// A square's entry, or else its candidates.
    #[inline]
    pub fn digits(&self, square: Square) -> u16 {
        match self.candidates.grid()[square.index()] {
            EMPTY => self.candidates.options(square),
            value => Digit::of(value).bit(),
        }
    }

    fn broken_sign(&self) -> Option<&Sign> {
        let grid = self.candidates.grid();
        self.signs.iter().find(|sign| sign.is_broken(grid))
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
        self.candidates.dead() || self.broken_sign().is_some()
    }

    fn dead_end(&self) -> Step {
        match self.broken_sign() {
            Some(sign) => Step {
                phrase: "sign: dead end",
                ..sign.fault(self.candidates.shape, self.candidates.grid())
            },
            None => self.candidates.dead_end(),
        }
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
        crate::lessons::tell(self, step, wanted)
    }
}
