//! A position as seedcore's ladder and coach see it.

use std::rc::Rc;

use seedcore::coach::Told;
use seedcore::grid::EMPTY;
use seedcore::ladder::Mode;
use seedcore::{Budget, Deduce, Mark, Result, Rung, Step, Work};

use crate::cages::Cages;
use crate::cells::{self, Digits, SIDE, each, on_board};
use crate::find::Find;
use crate::lessons::Scene;
use crate::notes::{Notes, Sets};
use crate::techniques::{self, COMBINATIONS, COUNT, TECHNIQUES, contradiction};
use crate::way;

const fn rung<const RUNG: usize>() -> Rung<Position> {
    let technique = &TECHNIQUES[RUNG];
    Rung::new(
        technique.name,
        technique.tier,
        technique.weight,
        |position, work| position.attempt(RUNG, work),
    )
}

macro_rules! ladder {
    ($($index:literal)*) => {
        [$(rung::<$index>(),)* Rung::new("contradiction", 4, 120, Position::contradiction)]
    };
}

pub static LADDER: [Rung<Position>; COUNT + 1] = ladder!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14);

#[derive(Clone)]
pub struct Position {
    cages: Rc<Cages>,
    notes: Notes,
    /// Whether an entry was no candidate of its cell.
    clashes: bool,
}

fn locate(mark: Mark) -> (usize, Digits) {
    (mark.cell.index(SIDE), 1 << (mark.value - 1))
}

impl Position {
    pub(crate) fn new(cages: Rc<Cages>, entries: &[u8]) -> Self {
        let (notes, size) = (Notes::new(&cages), cages.size);
        let mut position = Self {
            cages,
            notes,
            clashes: false,
        };
        for cell in each(cells::grid(size)) {
            match entries[on_board(cell, size)] {
                EMPTY => {}
                value => position.place(cells::spot(cell).with(value)),
            }
        }
        position
    }

    fn scene(&self) -> Scene<'_> {
        Scene {
            cages: &self.cages,
            notes: &self.notes,
        }
    }

    /// Makes the first of some deductions, or records them all for a survey.
    fn take(&mut self, finds: impl IntoIterator<Item = Find>, work: &mut Work) -> bool {
        let mut finds = finds.into_iter().filter(|find| !find.is_dead_end());
        let taken = finds.find(|find| {
            work.budget.spend(self.cages.cost).is_ok() && work.found(|| self.scene().step(find))
        });
        taken
            .map(|find| find.apply(&self.cages, &mut self.notes))
            .is_some()
    }

    fn attempt(&mut self, rung: usize, work: &mut Work) -> bool {
        let mut finds = Vec::new();
        techniques::scan(rung, &self.cages, &mut self.notes, &mut |find| {
            finds.push(find);
            work.mode != Mode::Survey
        });
        self.take(finds, work)
    }

    fn contradiction(&mut self, work: &mut Work) -> bool {
        let mut truths: Sets = [0; _];
        for (cell, digit) in work.truths.iter().copied().map(locate) {
            truths[cell] = digit;
        }
        // A spent budget stays spent, so the ladder reports it.
        let finds =
            contradiction::all(&self.cages, &self.notes, &truths, work.budget).unwrap_or_default();
        match work.mode {
            Mode::Survey => self.take(finds, work),
            _ => self.take(contradiction::nearest(finds), work),
        }
    }

    fn stuck(&self) -> Option<Find> {
        let (mut notes, mut end) = (self.notes.clone(), None);
        (0..=COMBINATIONS).find_map(|rung| {
            techniques::scan(rung, &self.cages, &mut notes, &mut |find| {
                end = Some(find).filter(Find::is_dead_end);
                end.is_some()
            });
            end.take()
        })
    }
}

impl Deduce for Position {
    fn solved(&self) -> bool {
        self.notes.open == 0
    }

    fn dead(&self) -> bool {
        self.clashes || self.stuck().is_some()
    }

    fn dead_end(&self) -> Step {
        self.stuck()
            .map_or_else(|| Step::new("dead end"), |end| self.scene().step(&end))
    }

    fn open_marks(&self) -> Vec<Mark> {
        self.notes.marks(!0, !0)
    }

    fn allows(&self, mark: Mark) -> bool {
        let (cell, digit) = locate(mark);
        self.notes.sets[cell] & digit != 0
    }

    fn place(&mut self, mark: Mark) {
        let (cell, digit) = locate(mark);
        self.clashes |= !self.allows(mark);
        self.notes.fill(&self.cages, cell, digit);
    }

    fn remove(&mut self, mark: Mark) {
        let (cell, digit) = locate(mark);
        if self.notes.is_open(cell) {
            self.notes.strike(&self.cages, cell, digit);
        }
    }

    fn teach(&self, _: &[Rung<Self>], budget: &mut Budget) -> Result<Option<Told>> {
        let lesson = way::lesson(&self.cages, &mut self.notes.clone(), &[0; _], budget)?;
        Ok(lesson.map(|step| self.scene().tell(&step)))
    }
}
