//! Bulbs, crosses and light. A lit cell is settled, and so needs no mark.

use std::rc::Rc;

use seedcore::coach::Told;
use seedcore::grid::{BLOCKED, EMPTY};
use seedcore::{Budget, Deduce, Mark, Result, Rung, Step};

use crate::layout::{Few, Layout, WHITE};
use crate::lessons;

pub const CROSS: u8 = 0;
pub const BULB: u8 = 1;

/// What is known of a run or a number: its bulbs, and its cells that may still take one.
#[derive(Clone, Copy)]
pub(crate) struct Tally {
    pub bulbs: u8,
    pub free: u8,
}

/// Why a position is dead: a dark cell or a number by its index, or a bulb that was lit already.
#[derive(Clone, Copy)]
enum Failure {
    Dark(usize),
    Number(usize),
    Clash,
}

#[derive(Clone)]
pub struct Position {
    pub(crate) layout: Rc<Layout>,
    /// Entries, in which every lit cell counts as crossed out.
    pub(crate) cells: Vec<u8>,
    pub(crate) runs: Vec<Tally>,
    pub(crate) numbers: Vec<Tally>,
    /// Every dark cell that has one source of light left, and some that have been lit since.
    pub(crate) lonely: Vec<u16>,
    /// How many cells are free.
    pub(crate) free: usize,
    failure: Option<Failure>,
}

impl Position {
    /// The position before the first move.
    pub(crate) fn new(layout: Rc<Layout>) -> Self {
        let tally = |free| Tally { bulbs: 0, free };
        let start = |&wall| if wall == WHITE { EMPTY } else { BLOCKED };
        let beside = layout
            .numbers
            .iter()
            .map(|number| number.beside.len() as u8);
        let is_alone = |&cell: &usize| {
            layout
                .homes(cell)
                .iter()
                .all(|&run| layout.runs[run].length == 1)
        };
        let mut position = Self {
            cells: layout.walls.iter().map(start).collect(),
            runs: layout.runs.iter().map(|run| tally(run.length)).collect(),
            numbers: beside.map(tally).collect(),
            lonely: layout
                .whites()
                .filter(is_alone)
                .map(|cell| cell as u16)
                .collect(),
            free: layout.whites().count(),
            failure: None,
            layout,
        };
        (0..position.numbers.len()).for_each(|number| position.check_number(number));
        position
    }

    #[inline]
    pub(crate) fn is_free(&self, cell: usize) -> bool {
        self.cells[cell] == EMPTY
    }

    /// Whether a cell is white, and no bulb lights it.
    #[inline]
    pub(crate) fn is_dark(&self, cell: usize) -> bool {
        let [across, down] = self.layout.homes(cell);
        self.cells[cell] != BLOCKED && self.runs[across].bulbs + self.runs[down].bulbs == 0
    }

    /// How many free cells could light a white one.
    #[inline]
    pub(crate) fn source_count(&self, cell: usize) -> u8 {
        let [across, down] = self.layout.homes(cell);
        self.runs[across].free + self.runs[down].free - u8::from(self.is_free(cell))
    }

    #[inline]
    pub(crate) fn sources(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.layout.sight(cell).filter(|&other| self.is_free(other))
    }

    /// The free cells that see both of two others, from a corner of the rectangle that those span.
    #[inline]
    pub(crate) fn onlookers(&self, [one, other]: [usize; 2]) -> impl Iterator<Item = usize> {
        let (left, right) = (one % self.layout.width, other % self.layout.width);
        let corners = [one - left + right, other - right + left];
        corners.into_iter().filter(move |&corner| {
            let sees = |cell| self.layout.lane(corner, cell).is_some();
            self.is_free(corner) && sees(one) && sees(other)
        })
    }

    /// How many more bulbs a number takes.
    #[inline]
    pub(crate) fn need(&self, number: usize) -> u8 {
        let value = self.layout.numbers[number].value;
        value.saturating_sub(self.numbers[number].bulbs)
    }

    #[inline]
    pub(crate) fn free_beside(&self, number: usize) -> Few {
        let beside = self.layout.numbers[number].beside.each();
        beside.filter(|&cell| self.is_free(cell)).collect()
    }

    /// Crosses a cell out, if it is free.
    #[inline]
    pub(crate) fn cross(&mut self, cell: usize) {
        if self.is_free(cell) {
            self.settle(cell, CROSS);
        }
    }

    /// Puts a bulb in a white cell, and settles the cells that it lights.
    pub(crate) fn light(&mut self, cell: usize) {
        if !self.is_free(cell) {
            if self.cells[cell] != BULB {
                self.failure.get_or_insert(Failure::Clash);
            }
            return;
        }
        for run in self.layout.homes(cell) {
            self.runs[run].bulbs = 1;
        }
        self.settle(cell, BULB);
        self.layout.sight(cell).for_each(|other| self.cross(other));
    }

    fn settle(&mut self, cell: usize, value: u8) {
        self.cells[cell] = value;
        self.free -= 1;
        for number in self.layout.touched[cell].each() {
            self.numbers[number].free -= 1;
            self.numbers[number].bulbs += value;
            self.check_number(number);
        }
        let homes = self.layout.homes(cell);
        homes.iter().for_each(|&run| self.runs[run].free -= 1);
        for run in homes {
            if self.runs[run].bulbs == 0 && self.runs[run].free <= 1 {
                self.check_light(run);
            }
        }
    }

    #[inline]
    fn check_number(&mut self, number: usize) {
        let Tally { bulbs, free } = self.numbers[number];
        if !(bulbs..=bulbs + free).contains(&self.layout.numbers[number].value) {
            self.failure.get_or_insert(Failure::Number(number));
        }
    }

    /// Looks for cells that are running out of light, in a run that has just lost a free cell.
    fn check_light(&mut self, run: usize) {
        for cell in self.layout.runs[run].cells() {
            match self.source_count(cell) {
                0 if self.is_dark(cell) => _ = self.failure.get_or_insert(Failure::Dark(cell)),
                1 if self.is_dark(cell) => self.lonely.push(cell as u16),
                _ => {}
            }
        }
    }

    fn index(&self, mark: Mark) -> Option<usize> {
        let cell = mark.cell.index(self.layout.width);
        (usize::from(mark.cell.col) < self.layout.width && cell < self.cells.len()).then_some(cell)
    }
}

impl Deduce for Position {
    fn solved(&self) -> bool {
        self.free == 0 && !self.dead()
    }

    fn dead(&self) -> bool {
        self.failure.is_some()
    }

    fn dead_end(&self) -> Step {
        match self.failure {
            Some(Failure::Dark(cell)) => self.about_dark(Step::new("dead end: dark"), cell),
            Some(Failure::Number(number)) => {
                let phrase = match self.need(number) {
                    0 => "dead end: too many",
                    _ => "dead end: too few",
                };
                self.about_number(Step::new(phrase), number)
            }
            _ => Step::new("dead end"),
        }
    }

    fn open_marks(&self) -> Vec<Mark> {
        let free = (0..self.cells.len()).filter(|&cell| self.is_free(cell));
        let both = |cell| [CROSS, BULB].map(|value| self.layout.spot(cell).with(value));
        free.flat_map(both).collect()
    }

    fn allows(&self, mark: Mark) -> bool {
        let fits = |cell| self.is_free(cell) || self.cells[cell] == mark.value;
        self.index(mark).is_some_and(fits)
    }

    fn place(&mut self, mark: Mark) {
        match self.index(mark) {
            Some(cell) if mark.value == BULB => self.light(cell),
            Some(cell) => self.cross(cell),
            None => {}
        }
    }

    fn remove(&mut self, mark: Mark) {
        self.place(mark.cell.with(mark.value ^ 1));
    }

    fn opposite(mark: Mark) -> Option<Mark> {
        Some(mark.cell.with(mark.value ^ 1))
    }

    fn tell(&self, step: Step, _wanted: &[Mark]) -> Vec<Told> {
        vec![lessons::tell(self, step)]
    }

    fn teach(&self, rungs: &[Rung<Self>], budget: &mut Budget) -> Result<Option<Told>> {
        lessons::towards_a_bulb(self, rungs, budget)
    }
}
