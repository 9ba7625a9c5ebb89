//! A grid as a person works on it, one line at a time.

use seedcore::coach::Told;
use seedcore::ladder::{Mode, advance, up_to};
use seedcore::{Budget, Deduce, Mark, Result, Step, Work};

use super::{
    ANCHORED, FIRST_COSTLY, FORCING, ONLY_CROSS, ONLY_FILL, READ_ONLY_CROSSES, RUNGS, Technique,
    about, broken_lines, level,
};
use crate::coach;
use crate::line::Known;
use crate::second::suppose;
use crate::sheet::{Lines, Sheet};
use crate::word::Word;

#[derive(Clone)]
pub struct Position<W> {
    pub sheet: Sheet<W>,
    /// For each rung, the lines in which it may find something that it has not seen.
    unseen: [Lines<W>; ANCHORED + 1],
    /// The lines that have changed since the complete solver last screened them.
    unscreened: Lines<W>,
    /// Whether a cell was told to hold both values.
    torn: bool,
}

impl<W: Word> Position<W> {
    pub fn new(sheet: Sheet<W>) -> Self {
        Self {
            unseen: [sheet.all_lines(); ANCHORED + 1],
            unscreened: sheet.all_lines(),
            sheet,
            torn: false,
        }
    }

    /// Deduces with the tiers up to `tier`. Returns the level if that fills the grid.
    pub fn climb(&mut self, tier: u8, budget: &mut Budget) -> Result<Option<&'static str>> {
        let ladder = Self::LADDER;
        let mut work = Work::new(Mode::Quiet, budget);
        let (mut highest, mut forcing) = (1, 0);
        while let Some(rung) = advance(up_to(&ladder, tier), self, &mut work)? {
            highest = ladder[rung].tier.max(highest);
            forcing += u32::from(ladder[rung].name == FORCING);
        }
        Ok(self.solved().then(|| level(highest, forcing)))
    }

    fn write(&mut self, line: usize, new: Known<W>) {
        let (axis, index) = self.sheet.clues.locate(line);
        self.sheet.toggle(line, new);
        let add = |lines: &mut Lines<W>, cells: W| {
            if cells.any() {
                lines[axis] = lines[axis] | W::bit(index);
                lines[1 - axis] = lines[1 - axis] | cells;
            }
        };
        add(&mut self.unscreened, new.cells());
        for (rung, unseen) in self.unseen.iter_mut().enumerate() {
            let blind = READ_ONLY_CROSSES.contains(&rung);
            add(unseen, if blind { new.empty } else { new.cells() });
        }
    }

    /// The costly rungs each take as long as the complete solver, and find only what it finds. So
    /// one run of it spares those that have nothing to find in the line.
    fn screen(&mut self, axis: usize, index: usize) {
        self.unscreened[axis] = self.unscreened[axis] & !W::bit(index);
        let line = self.sheet.line(self.sheet.clues.line(axis, index));
        let Some(new) = line.solve().map(|all| all.without(line.known)) else {
            return;
        };
        for (rung, unseen) in self.unseen.iter_mut().enumerate().skip(FIRST_COSTLY) {
            let wanted = match rung {
                _ if ONLY_FILL.contains(&rung) => new.filled,
                _ if ONLY_CROSS.contains(&rung) => new.empty,
                _ => new.cells(),
            };
            if !wanted.any() {
                unseen[axis] = unseen[axis] & !W::bit(index);
            }
        }
    }

    /// Applies a technique to the first line in which it finds something, rows before columns.
    pub(crate) fn apply<const RUNG: usize, T: Technique>(&mut self, work: &mut Work) -> bool {
        // What a survey finds is not written, so it is still there to be found.
        let mut surveyed = [W::ZERO; 2];
        for (axis, surveyed) in surveyed.iter_mut().enumerate() {
            while self.unseen[RUNG][axis].any() {
                let index = self.unseen[RUNG][axis].lowest();
                let number = self.sheet.clues.line(axis, index);
                let open = self.sheet.line(number).open().any();
                let is_costly = (FIRST_COSTLY..RUNGS).contains(&RUNG);
                if is_costly && open && self.unscreened[axis].has(index) {
                    self.screen(axis, index);
                    continue;
                }
                self.unseen[RUNG][axis].pop_lowest();
                if !open {
                    continue;
                }
                let line = self.sheet.line(number);
                let new = T::deduce(line).without(line.known);
                if !new.cells().any() {
                    continue;
                }
                if work.found(|| self.step::<T>(number, new)) {
                    self.write(number, new);
                    return true;
                }
                *surveyed = *surveyed | W::bit(index);
            }
        }
        self.unseen[RUNG] = surveyed;
        false
    }

    #[cold]
    fn step<T: Technique>(&self, line: usize, new: Known<W>) -> Step {
        let cell = |position| self.sheet.clues.cell(line, position);
        let places = new
            .cells()
            .ones()
            .map(|at| cell(at).with(new.filled.has(at).into()));
        let step = T::describe(self.sheet.line(line), new, &cell);
        about(step, &self.sheet, line).places(places)
    }
}

impl<W: Word> Deduce for Position<W> {
    fn solved(&self) -> bool {
        self.sheet.is_full()
    }

    fn dead(&self) -> bool {
        self.torn || broken_lines(&self.sheet).next().is_some()
    }

    fn dead_end(&self) -> Step {
        broken_lines(&self.sheet)
            .next()
            .unwrap_or_else(|| Step::new("dead end"))
    }

    fn open_marks(&self) -> Vec<Mark> {
        self.sheet
            .open_cells()
            .flat_map(|cell| [cell.with(0), cell.with(1)])
            .collect()
    }

    fn allows(&self, mark: Mark) -> bool {
        let known = self.sheet.known(mark.cell.row.into());
        let against = if mark.value == 1 {
            known.empty
        } else {
            known.filled
        };
        !against.has(mark.cell.col.into())
    }

    fn place(&mut self, mark: Mark) {
        self.torn |= !self.allows(mark);
        if self.sheet.is_open(mark.cell) {
            let new = Known::all(W::bit(mark.cell.col.into()), mark.value == 1);
            self.write(mark.cell.row.into(), new);
        }
    }

    fn remove(&mut self, mark: Mark) {
        self.place(mark.cell.with(1 - mark.value));
    }

    fn opposite(mark: Mark) -> Option<Mark> {
        Some(mark.cell.with(1 - mark.value))
    }

    /// No step in a single line rests on another, so the lesson may be about a better line. The steps
    /// inside a supposition, which have no tier, are told as they are.
    fn tell(&self, step: Step, _: &[Mark]) -> Vec<Told> {
        let better = match step.technique {
            _ if step.tier == 0 || suppose::is_supposition(&step) => None,
            "anchored block" => coach::anchored_lesson(&self.sheet),
            _ => coach::lesson(&self.sheet),
        };
        vec![better.unwrap_or_else(|| suppose::tell(self, step))]
    }
}
