//! The coach's lesson: one deduction from the view. Nothing here can see a layout.
//!
//! A hint proves every mine that its safe cell rests on. A lesson has the player flag them, one
//! deduction at a time, and takes a flag as known once the view makes its mine certain.

mod count;
mod suppose;

use seedcore::coach::Frame;
use seedcore::{Budget, Error, Result, Step};

use crate::board::Verb;
use crate::hint::{self, Promise};
use crate::position::Known;
use crate::view::FLAG;
use crate::{Position, View};

/// The moves, the deduction in brief, and its frames.
pub type Lesson = (Vec<String>, Step, Vec<Frame>);

pub fn lesson(view: &View, mines: usize, promise: Promise, budget: &mut Budget) -> Result<Lesson> {
    let as_hinted = |step: Step| Ok((hint::moves(view, &step)?, step.clone(), alone(step)));
    if let Some(step) = hint::first_click(view, promise) {
        return as_hinted(step);
    }
    let all = hint::certainties(view, mines, budget)?;
    if let Some((step, _)) = hint::mistake_or_guess(view, &all, budget)? {
        return as_hinted(step);
    }
    let mut position = Position::new(view, mines);
    for cell in view.shape.cells() {
        if view.seen[cell] == FLAG && all.known[cell] == Known::Mine {
            position.decide(cell, true);
        }
    }
    let step = first_needed(&position, view, budget)?;
    let (step, frames) = match step.technique {
        "enumeration" => suppose::enumeration(&position, &step, budget)?,
        "mine count" if position.mines_left > 0 => match count::all_needed(&position, &step) {
            Some(step) => Some((step.clone(), alone(step))),
            None => suppose::mine_count(&position, &step, budget)?,
        },
        _ => None,
    }
    .unwrap_or_else(|| (step.clone(), alone(step)));
    Ok((moves(view, &step), step, frames))
}

fn alone(step: Step) -> Vec<Frame> {
    vec![(step, 0, Vec::new())]
}

/// The first step on the way to a safe cell. It rests on no mine that lacks a flag.
fn first_needed(position: &Position, view: &View, budget: &mut Budget) -> Result<Step> {
    let mut steps = hint::until_safe(position.clone(), budget)?;
    // A player can count the mines that are left only if the known ones have flags.
    for step in steps
        .iter_mut()
        .filter(|step| step.technique == "mine count")
    {
        step.needs = Some(step.pattern.clone());
    }
    let mut needed = hint::needed(steps, view).into_iter();
    needed.next().ok_or(Error::NoSolution)
}

/// Flags a step's mines, and opens a safe cell. Only a chord can open several, since opening one
/// may open the next, which would make the next move illegal.
fn moves(view: &View, step: &Step) -> Vec<String> {
    let shape = view.shape;
    let cells = |mine: bool| {
        let marks = step
            .places
            .iter()
            .filter(move |mark| (mark.value == 1) == mine);
        marks.map(move |mark| shape.of_cell(mark.cell))
    };
    let opening = if step.technique == "one number" && cells(false).count() > 1 {
        Some(Verb::Chord.on(shape, shape.of_cell(step.cells[0])))
    } else {
        cells(false).next().map(|cell| Verb::Open.on(shape, cell))
    };
    let flags = cells(true).map(|cell| Verb::Flag.on(shape, cell));
    flags.chain(opening).collect()
}
