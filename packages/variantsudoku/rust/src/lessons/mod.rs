//! Which step the coach takes, and how it tells it.

mod sight;
mod way;

use seedcore::coach::Told;
use seedcore::ladder::{Mode, advance};
use seedcore::{Budget, Cell, Deduce, Mark, Result, Rung, Step, Work, latin};

use crate::constraints::{Family, Part, View};
use crate::position::Position;
use crate::sets::lowest;
use crate::techniques::parts::{describe, losses};
use way::Deduction;

/// The next lesson, unless it is a single or is left to seedcore's coach.
pub fn teach(
    position: &Position,
    rungs: &[Rung<Position>],
    budget: &mut Budget,
) -> Result<Option<Told>> {
    let work = &mut Work::new(Mode::Quiet, budget);
    if advance(&rungs[..2], &mut position.clone(), work)?.is_some() {
        return Ok(None);
    }
    Ok(match way::first(position, rungs, budget)? {
        Some(Deduction::Part(part, view)) => by_part(position, part, view).map(Told::from),
        Some(Deduction::Step(step)) => Some(tell(position, *step, &[])),
        None => None,
    })
}

/// A part's step. If it leaves a cell with one candidate, the lesson writes that and makes no notes.
fn by_part(position: &Position, part: &Part, mut view: View) -> Option<Step> {
    let mut lost = losses(position, part, view)?;
    let left = |at: usize, lost: &[u16]| position.options(part.cell(at)) & !lost[at];
    let settled = |lost: &[u16]| (0..part.len).find(|&at| left(at, lost).is_power_of_two());
    let plain = losses(position, part, View::Entries).filter(|_| part.rule.is_plain);
    if let Some(plain) = plain.filter(|plain| *plain == lost || settled(plain).is_some()) {
        (view, lost) = (View::Entries, plain);
    }
    let mut step = match settled(&lost) {
        None => describe(position, part, view, lost),
        Some(at) => {
            let (cell, value) = (Cell::at(part.cell(at), part.size), lowest(left(at, &lost)));
            let kept = part.narrowed(position.read(part, view))?[at];
            lost = std::array::from_fn(|other| if other == at { lost[at] } else { 0 });
            let mut step = describe(position, part, view, lost).places([cell.with(value as u8)]);
            // A sentence about limits does not name the candidates that lie within them.
            let gives_limits = part.rule.is_implied || part.rule.family == Family::Thermo;
            step.phrase =
                match kept.is_power_of_two() && !(gives_limits && view == View::Candidates) {
                    true => "clue: entry",
                    false => "clue: last candidate",
                };
            step.removes.clear();
            step.arg("cell", cell).arg("digit", value)
        }
    };
    (step.technique, step.tier) = part.rule.family.technique(view);
    Some(step)
}

pub fn tell(position: &Position, mut step: Step, wanted: &[Mark]) -> Told {
    if position.supposing {
        step.removes.retain(|mark| wanted.contains(mark));
        return step.into();
    }
    match step.phrase {
        "contradiction" => {
            restore_entries(position, &mut step);
            latin::tell_contradiction(position, step, |trial| trial.supposing = true)
        }
        "clue" | "clue: no way" | "confined digit" => step.into(),
        "naked single" => sight::naked_single(position, step).into(),
        "hidden single" => sight::hidden_single(position, step).into(),
        "required digit" => {
            let facts = Step {
                phrase: "clue: facts",
                pattern: Vec::new(),
                removes: Vec::new(),
                ..step.clone()
            };
            let told = sight::with_unusual_sight(position, step.into());
            after(facts, told)
        }
        _ => {
            let told = position.candidates.tell(step, wanted).remove(0);
            sight::with_unusual_sight(position, told)
        }
    }
}

/// A supposition keeps only the steps that remove something it needs, and so may lose the single that
/// writes a cell's last candidate. A constraint's sentence speaks of that entry, so the single goes back.
fn restore_entries(position: &Position, contradiction: &mut Step) {
    let (mut trial, size) = (position.clone(), position.rules.size());
    trial.place(contradiction.removes[0]);
    for step in std::mem::take(&mut contradiction.reasons) {
        let reads_entries = matches!(step.phrase, "clue" | "clue: no way" | "dead end: broken");
        for &cell in step.cells.iter().filter(|_| reads_entries) {
            let left = trial.options(cell.index(size));
            if left.is_power_of_two() {
                let single = Step::new("naked single")
                    .cells([cell])
                    .arg("digit", lowest(left));
                let needs = trial.marks(cell.index(size), !left);
                let mut single = single.places([cell.with(lowest(left) as u8)]).needs(needs);
                single.tier = 1;
                single.apply(&mut trial);
                contradiction.reasons.push(single);
            }
        }
        step.apply(&mut trial);
        contradiction.reasons.push(step);
    }
}

/// The same lesson, with one more frame at its start.
fn after(frame: Step, told: Told) -> Told {
    let step = told.step.clone();
    Told {
        parts: vec![frame.into(), told],
        ..step.into()
    }
}
