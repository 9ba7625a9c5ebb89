//! A figure as a player sees it: entries, digits struck from edges, triples struck from triangles.

use std::rc::Rc;

use seedcore::bits::ones;
use seedcore::coach::Told;
use seedcore::coach::refute::Refute;
use seedcore::grid::EMPTY;
use seedcore::{Arg, Cell, Deduce, Mark, Step};

use crate::figure::{Figure, spelled};
use crate::series::{Digits, Options, Sum};
use crate::settle::{Ways, opening};
use crate::shape::{Side, TRIANGLES, sides};
use crate::{MOST, lessons};

/// A mark of this value plus `i` is triple `i` of the series. It stands on a triangle's left side.
pub const TRIPLE: u8 = 100;

#[derive(Clone)]
pub struct Position {
    pub figure: Rc<Figure>,
    /// What no entry or step has struck out.
    pub unstruck: [Options; MOST],
    /// The ways that use nothing struck out.
    pub ways: Ways,
    /// What those ways leave open.
    pub options: [Options; MOST],
    written: [[bool; 3]; MOST],
}

impl Position {
    /// The triples of finished triangles are crossed off from the start.
    pub fn new(figure: &Rc<Figure>, entries: &[Digits]) -> Self {
        let everything = Options {
            digits: [figure.series.digits(); 3],
            triples: u8::MAX,
        };
        let mut position = Self {
            figure: figure.clone(),
            unstruck: [everything; MOST],
            ways: opening(figure),
            options: [everything; MOST],
            written: [[false; 3]; MOST],
        };
        for (triangle, &digits) in entries.iter().enumerate() {
            position.keep_ways(triangle, u64::MAX);
            for (at, digit) in sides(triangle).into_iter().zip(digits) {
                if digit != EMPTY {
                    position.write(at, digit);
                }
            }
        }
        for triangle in figure.shape.triangles() {
            if position.written[triangle] == [true; 3] {
                let used = position.options[triangle].triples;
                for other in position.rivals(triangle, used) {
                    position.strike_triples(other, used);
                }
            }
        }
        position
    }

    #[inline]
    pub fn digits(&self, at: Side) -> u8 {
        self.options[at.triangle].digits[at.side]
    }

    /// The digits that the triangles on both sides of an edge allow.
    #[inline]
    pub fn agreed(&self, at: Side) -> u8 {
        let twin = self.figure.shape.twin(at);
        self.digits(at) & twin.map_or(u8::MAX, |twin| self.digits(twin))
    }

    #[inline]
    pub fn is_open(&self, at: Side) -> bool {
        !self.written[at.triangle][at.side]
    }

    /// The other triangles of the same sum that could take one of `triples`.
    pub fn rivals(&self, triangle: usize, triples: u8) -> Vec<usize> {
        let group = self.figure.group(self.figure.sum(triangle));
        let others = group.iter().map(|&t| usize::from(t));
        let wants =
            |&other: &usize| other != triangle && self.options[other].triples & triples != 0;
        others.filter(wants).collect()
    }

    fn keep_ways(&mut self, triangle: usize, kept: u64) {
        self.ways[triangle] &= kept;
        self.options[triangle] = self.figure.sum(triangle).options(self.ways[triangle]);
    }

    pub fn keep_digits(&mut self, at: Side, kept: u8) {
        for Side { triangle, side } in self.figure.shape.both(at) {
            self.unstruck[triangle].digits[side] &= kept;
            let digits = self.unstruck[triangle].digits[side];
            self.keep_ways(triangle, self.figure.sum(triangle).with(side, digits));
        }
    }

    pub fn write(&mut self, at: Side, digit: u8) {
        self.keep_digits(at, 1 << digit);
        for Side { triangle, side } in self.figure.shape.both(at) {
            self.written[triangle][side] = true;
        }
    }

    pub fn strike_triples(&mut self, triangle: usize, triples: u8) {
        self.unstruck[triangle].triples &= !triples;
        self.keep_ways(triangle, self.figure.sum(triangle).laying(!triples));
    }

    pub fn digit_marks(&self, at: Side, digits: u8) -> impl Iterator<Item = Mark> + use<> {
        let cell = self.figure.shape.spot(at);
        ones(digits).map(move |digit| cell.with(digit as u8))
    }

    pub fn triple_marks(&self, triangle: usize, set: u8) -> impl Iterator<Item = Mark> + use<> {
        let cell = self.figure.shape.spot(sides(triangle)[0]);
        let first = self.figure.sum(triangle).triples.start;
        ones(set).map(move |triple| cell.with(TRIPLE + (first + triple) as u8))
    }

    /// The triangle of a mark and its triple as a set, if that is a triple of the triangle's sum.
    pub fn triple_of(&self, mark: Mark) -> Option<(usize, u8)> {
        let shape = &self.figure.shape;
        let is_marked = |&t: &usize| shape.spot(sides(t)[0]) == mark.cell;
        let triangle = shape.triangles().find(is_marked)?;
        let triples = &self.figure.sum(triangle).triples;
        let index = usize::from(mark.value.checked_sub(TRIPLE)?);
        let is_own = triples.contains(&index);
        is_own.then(|| (triangle, 1 << (index - triples.start)))
    }

    /// Some triples of a sum, for a sentence.
    pub fn spell(&self, sum: &Sum, triples: u8) -> Arg {
        spelled(ones(triples).map(|triple| self.figure.series.triples[sum.triples.start + triple]))
    }

    /// Struck marks that account for the loss of those of `ways` that a triangle has lost.
    /// Entries are blamed first, since a hint need not explain them.
    pub fn blame(&self, triangle: usize, ways: u64) -> Vec<Mark> {
        let (sum, unstruck) = (self.figure.sum(triangle), self.unstruck[triangle]);
        let mut lost = ways & self.figure.ways(triangle) & !self.ways[triangle];
        let mut marks = Vec::new();
        for open in [false, true] {
            for at in sides(triangle) {
                if self.is_open(at) == open {
                    let struck = sum.options(lost).digits[at.side] & !unstruck.digits[at.side];
                    marks.extend(self.digit_marks(at, struck));
                    lost &= !sum.with(at.side, struck);
                }
            }
            let struck = sum.options(lost).triples & !unstruck.triples;
            marks.extend(self.triple_marks(triangle, struck));
            lost &= !sum.laying(struck);
        }
        marks
    }

    /// [`Self::blame`] for the loss of some triples, in each of some triangles.
    pub fn blame_triples(&self, triangles: impl Iterator<Item = usize>, set: u8) -> Vec<Mark> {
        let blame = |t| self.blame(t, self.figure.sum(t).laying(set));
        triangles.flat_map(blame).collect()
    }

    pub fn impossible_triangle(&self) -> Option<usize> {
        self.figure.shape.triangles().find(|&t| self.ways[t] == 0)
    }

    /// A sum, and those of its triples that fit nowhere.
    pub fn homeless(&self) -> Option<(&'static Sum, u8)> {
        self.figure.series.sums.iter().find_map(|sum| {
            let group = self.figure.group(sum).iter();
            let fitting = group.map(|&t| self.options[usize::from(t)].triples);
            let homeless = fitting.fold(sum.all(), |rest, triples| rest & !triples);
            (homeless != 0).then_some((sum, homeless))
        })
    }
}

impl Refute for Position {
    fn blanks(&self) -> usize {
        let edges = self.figure.shape.edges();
        edges.filter(|&at| self.is_open(at)).count()
    }
}

impl Deduce for Position {
    fn solved(&self) -> bool {
        let mut triangles = self.figure.shape.triangles();
        triangles.all(|t| self.written[t] == [true; 3])
    }

    fn dead(&self) -> bool {
        self.impossible_triangle().is_some() || self.homeless().is_some()
    }

    fn dead_end(&self) -> Step {
        if let Some(triangle) = self.impossible_triangle() {
            let step = self.figure.about("dead end: no triple", triangle);
            return step.needs(self.blame(triangle, u64::MAX));
        }
        let Some((sum, homeless)) = self.homeless() else {
            return Step::new("dead end");
        };
        let triple = 1 << homeless.trailing_zeros();
        let group = || self.figure.group(sum).iter().map(|&t| usize::from(t));
        Step::new("dead end: no home")
            .cells(group().map(|t| self.figure.shape.place(t)))
            .arg("triple", self.spell(sum, triple))
            .needs(self.blame_triples(group(), triple))
    }

    fn open_marks(&self) -> Vec<Mark> {
        let open = self.figure.shape.edges().filter(|&at| self.is_open(at));
        let marks = open.flat_map(|at| self.digit_marks(at, self.agreed(at)));
        marks.collect()
    }

    fn allows(&self, mark: Mark) -> bool {
        let at = self.figure.shape.side(mark.cell);
        let unstruck = self.unstruck[at.triangle];
        let first = self.figure.sum(at.triangle).triples.start;
        match mark.value.checked_sub(TRIPLE) {
            Some(triple) => unstruck.triples >> (usize::from(triple) - first) & 1 != 0,
            None => unstruck.digits[at.side] >> mark.value & 1 != 0,
        }
    }

    fn place(&mut self, mark: Mark) {
        self.write(self.figure.shape.side(mark.cell), mark.value);
    }

    fn remove(&mut self, mark: Mark) {
        if mark.value < TRIPLE {
            self.keep_digits(self.figure.shape.side(mark.cell), !(1 << mark.value));
        } else if let Some((triangle, triple)) = self.triple_of(mark) {
            self.strike_triples(triangle, triple);
        }
    }

    fn tell(&self, step: Step, _wanted: &[Mark]) -> Vec<Told> {
        lessons::tell(self, step).into_iter().collect()
    }

    fn name(&self, step: Step, spot: Cell) -> Step {
        let shape = &self.figure.shape;
        TRIANGLES.name(step, shape.named(shape.side(spot)))
    }
}
