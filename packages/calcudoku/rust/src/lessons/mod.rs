//! Finds as steps with sentences, and how the coach tells them.

mod cages;
mod totals;

use seedcore::bits::ones;
use seedcore::coach::Told;
use seedcore::grid::EMPTY;
use seedcore::latin::{Candidates, Digit, Shape, link_singles};
use seedcore::{Arg, Deduce, Step};

use crate::cages::Cages;
use crate::cells::{self, Cells, Digits, LINE, SIDE, covered, each, first, spot, value};
use crate::clue::Clue;
use crate::find::{Filter, Find, Move};
use crate::notes::{Notes, marks_of};
use crate::position::LADDER;

/// Gives a sentence the arguments by which it names a cage, as in "the 12× cage at r1c1".
pub fn naming(step: Step, clue: Option<&Clue>, cells: Cells) -> Step {
    let name = match clue {
        Some(clue) => Arg::Named("cage", clue.to_string()),
        None => Arg::Named("lone cell", String::new()),
    };
    step.arg("cage", name).arg("head", spot(first(cells)))
}

fn houses(lines: u32) -> Arg {
    let term = |line| (["row", "column"][line / SIDE], (line % SIDE + 1) as i64);
    Arg::Terms(ones(lines).map(term).collect())
}

fn spots(cells: Cells) -> Arg {
    Arg::Cells(each(cells).map(spot).collect())
}

fn signed(step: Step, rung: usize) -> Step {
    Step {
        technique: LADDER[rung].name,
        tier: LADDER[rung].tier,
        ..step
    }
}

/// Gives each sentence a frame, but for the last two, which share the conclusion's.
pub fn in_frames(mut step: Step) -> Told {
    let last = step.reasons.split_off(step.reasons.len().saturating_sub(2));
    let earlier = std::mem::take(&mut step.reasons);
    let is_main = |sentence: &&Step| !sentence.phrase.ends_with("settled");
    let main: Vec<Step> = earlier.iter().filter(is_main).cloned().collect();
    // After parity or a second unsettled cage, the summary has no words to spare for the ways left.
    let room = 3 - usize::from(main.iter().any(|one| one.phrase.starts_with("parity")));
    let summary = main.iter().chain(&last).take(room).cloned();
    let summary = step.clone().reasons(summary);
    let unsigned = |sentence: Step| {
        Told::from(Step {
            tier: 0,
            ..sentence
        })
    };
    Told {
        parts: earlier.into_iter().map(unsigned).collect(),
        closing: Some(step.reasons(last)),
        ..summary.into()
    }
}

/// The position in which a find is told.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub cages: &'a Cages,
    pub notes: &'a Notes,
}

impl Scene<'_> {
    /// Says that a step rests on all that some cells have lost of some digits.
    fn resting(self, step: Step, cells: Cells, digits: Digits) -> Step {
        let lost = |cell: usize| {
            marks_of(
                cell,
                digits & self.cages.all_digits() & !self.notes.sets[cell],
            )
        };
        step.needs(each(cells & cells::grid(self.cages.size)).flat_map(lost))
    }

    /// The step of a find, with what it places and removes here.
    pub fn step(self, find: &Find) -> Step {
        let (cages, notes) = (self.cages, self.notes);
        let subset = |phrase, line: usize, cells, digits| {
            let step = Step::new(phrase).pattern(notes.marks(cells, digits));
            step.arg("digits", Digit::list(digits))
                .arg("house", houses(1 << line))
        };
        let step = match *find {
            Find::NakedSingle(cell) => {
                let (digit, step) = (
                    notes.sets[cell],
                    Step::new("naked single").cells([spot(cell)]),
                );
                self.resting(step, 1 << cell, !0)
                    .places(marks_of(cell, digit))
                    .arg("digit", Digit::list(digit))
            }
            Find::HiddenSingle { line, cell, digit } => {
                let step = Step::new("hidden single")
                    .cells(each(LINE[line] & cells::grid(cages.size)).map(spot));
                let step = step
                    .arg("digit", Digit::list(digit))
                    .arg("house", houses(1 << line));
                self.resting(step, LINE[line], digit)
                    .places(marks_of(cell, digit))
                    .arg("cell", spot(cell))
            }
            Find::Cage(index, filter) => {
                return self.concluding(self.filtered(index, filter), find);
            }
            Find::Large(index) => {
                return self
                    .concluding(self.bounded("cage: bounds", &cages.large[index].clue), find);
            }
            Find::Locked { cage, line, digits } => self.locked(cage, line, digits),
            Find::NakedSubset {
                line,
                cells,
                digits,
            } => self.resting(subset("naked subset", line, cells, digits), cells, !digits),
            Find::HiddenSubset {
                line,
                cells,
                digits,
            } => self.resting(
                subset("hidden subset", line, cells, digits),
                LINE[line] & !cells,
                digits,
            ),
            Find::Fish {
                digit,
                bases,
                covers,
            } => {
                let step = Step::new("fish").pattern(notes.marks(covered(bases), digit));
                let step = step
                    .arg("bases", houses(bases))
                    .arg("covers", houses(covers));
                self.resting(step, covered(bases) & !covered(covers), digit)
                    .arg("digit", Digit::list(digit))
            }
            Find::Contradiction {
                cell,
                digit,
                ref way,
            } => self.contradiction(cell, digit, way),
            Find::NoDigit(cell) => self.resting(
                Step::new("dead end: no candidate").cells([spot(cell)]),
                1 << cell,
                !0,
            ),
            Find::NoPlace { line, digit } => {
                let step = Step::new("dead end: no place").arg("digit", Digit::list(digit));
                self.resting(step, LINE[line], digit)
                    .arg("house", houses(1 << line))
            }
            Find::NoWay(index) => self.no_way(index),
        };
        let (cells, digits) = find.strikes(cages).unwrap_or_default();
        step.removes(notes.marks(cells, digits))
    }

    /// Calls `visit` with each move of a supposition, in the position that it is made in.
    fn suppose(
        self,
        cell: usize,
        digit: Digits,
        way: &[Move],
        mut visit: impl FnMut(Scene, &Move),
    ) {
        let mut notes = self.notes.clone();
        notes.fill(self.cages, cell, digit);
        for step in way {
            visit(
                Scene {
                    notes: &notes,
                    ..self
                },
                step,
            );
            step.1.apply(self.cages, &mut notes);
        }
    }

    fn about(phrase: &'static str, cell: usize, digit: Digits) -> Step {
        let step = Step::new(phrase)
            .cells([spot(cell)])
            .arg("cell", spot(cell));
        step.arg("value", Digit::list(digit))
    }

    fn contradiction(self, cell: usize, digit: Digits, way: &[Move]) -> Step {
        let mut step = Self::about("contradiction", cell, digit);
        let is_gone = |mark: &&seedcore::Mark| {
            self.notes.sets[mark.cell.index(SIDE)] >> (mark.value - 1) & 1 == 0
        };
        self.suppose(cell, digit, way, |scene, (rung, find)| {
            let reason = signed(scene.step(find), *rung);
            let needs = reason.needs.iter().flatten().filter(is_gone).copied();
            step.pattern.extend(&reason.places);
            step = std::mem::take(&mut step)
                .cells(reason.cells.clone())
                .needs(needs)
                .reasons([reason.clone()]);
        });
        step
    }

    /// The position as seedcore's tellers of singles read it.
    fn candidates(self) -> Option<Candidates> {
        let (notes, size) = (self.notes, self.cages.size);
        let entry = |cell| {
            if notes.is_open(cell) {
                EMPTY
            } else {
                value(notes.sets[cell])
            }
        };
        let entries: Vec<u8> = each(cells::grid(size)).map(entry).collect();
        let mut candidates = Candidates::new(Shape::get(1, size)?, &entries);
        let lost = |cell: usize| marks_of(cell, self.cages.all_digits() & !notes.sets[cell]);
        each(notes.open)
            .flat_map(lost)
            .for_each(|mark| candidates.remove(mark));
        Some(candidates)
    }

    /// A move in frames, with its singles left as they are.
    fn frames(self, (rung, find): &Move) -> Told {
        let step = signed(self.step(find), *rung);
        match *find {
            Find::Cage(_, Filter::Total(_) | Filter::Blocked { .. }) => in_frames(step),
            _ => step.into(),
        }
    }

    pub fn tell(self, lesson @ (rung, find): &Move) -> Told {
        let Some(candidates) = self.candidates() else {
            return self.frames(lesson);
        };
        match *find {
            Find::NakedSingle(_) | Find::HiddenSingle { .. } => candidates
                .tell(signed(self.step(find), *rung), &[])
                .swap_remove(0),
            Find::Contradiction {
                cell,
                digit,
                ref way,
            } => {
                let say = |phrase| signed(Self::about(phrase, cell, digit), *rung);
                let conclude = |phrase| say(phrase).removes(marks_of(cell, digit));
                let mut told = Told::from(conclude("contradiction: in brief"));
                told.parts
                    .push(say("suppose").places(marks_of(cell, digit)).into());
                self.suppose(cell, digit, way, |scene, step| {
                    told.parts.push(scene.frames(step))
                });
                told.closing = Some(conclude("contradiction: so"));
                link_singles(&candidates, &mut told);
                told
            }
            _ => self.frames(lesson),
        }
    }
}
