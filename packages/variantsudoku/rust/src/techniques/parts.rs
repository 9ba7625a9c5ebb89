//! A constraint's own techniques: each of its parts narrows its cells, by their entries or candidates.

use seedcore::{Arg, Cell, Step, Work};

use crate::constraints::{Change, Family, Part, Sets, View};
use crate::position::Position;
use crate::sets::listed;

pub fn apply(position: &mut Position, work: &mut Work, family: Family, view: View) -> bool {
    let rules = position.rules.clone();
    rules.family(family).iter().any(|part| {
        (view == View::Candidates || part.rule.is_plain)
            && losses(position, part, view).is_some_and(|lost| {
                work.found(|| describe(position, part, view, lost)) && strike(position, part, lost)
            })
    })
}

pub fn strike(position: &mut Position, part: &Part, lost: Sets) -> bool {
    for (cell, digits) in part.cells().zip(lost) {
        position.strike(cell, digits);
    }
    true
}

/// The candidates that a part rules out, if any. One that cannot be filled empties its first empty cell.
#[inline]
pub fn losses(position: &Position, part: &Part, view: View) -> Option<Sets> {
    let options = part.read(|cell| position.options(cell));
    let first = options.iter().position(|&set| set != 0)?;
    let lost = match part.narrowed(position.read(part, view)) {
        Some(kept) => std::array::from_fn(|at| options[at] & !kept[at]),
        None => std::array::from_fn(|at| if at == first { options[at] } else { 0 }),
    };
    (lost != Sets::default()).then_some(lost)
}

/// A step about a part, whose sentence knows it as `{kind}` at `{first}`.
pub fn about(part: &Part, phrase: &'static str) -> Step {
    Step::new(phrase)
        .cells(part.cells().map(|cell| Cell::at(cell, part.size)))
        .arg("clue", listed(part.cells(), part.size))
        .arg("kind", Arg::term(part.term, 0))
        .arg("first", Cell::at(part.cell(0), part.size))
}

/// What the part's rule has to say, unless the part cannot be filled.
pub fn reasons(position: &Position, part: &Part, view: View, lost: Sets) -> Option<Vec<Step>> {
    let before = position.read(part, view);
    let is_open = |at: usize| position.entry(part.cell(at)).is_none();
    Some((part.rule.reasons)(&Change {
        part,
        shape: &position.candidates.shape,
        view,
        before,
        after: part.narrowed(before)?,
        open: (0..part.len).fold(0, |set, at| set | u16::from(is_open(at)) << at),
        lost,
    }))
}

/// Adds the removals, and that the step rests on all that it has read.
pub fn resting_on(step: Step, position: &Position, part: &Part, view: View, lost: Sets) -> Step {
    let marks = |sets: Sets| {
        let cells = part.cells().zip(sets);
        cells.flat_map(|(cell, digits)| position.marks(cell, digits))
    };
    let mut step = step.needs(marks(position.read(part, view).map(|set| !set)));
    for mark in marks(lost) {
        // A closed whisper line has its first cell twice.
        if !step.removes.contains(&mark) {
            step.removes.push(mark);
        }
    }
    step
}

pub fn describe(position: &Position, part: &Part, view: View, lost: Sets) -> Step {
    let step = match reasons(position, part, view, lost) {
        Some(reasons) => about(part, "clue").reasons(reasons),
        None => about(part, "clue: no way"),
    };
    resting_on(step, position, part, view, lost)
}
