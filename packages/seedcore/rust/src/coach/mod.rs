//! The coach: one deduction on a short way to the next entry, told so that a reader can check it.
//!
//! `way` chooses the step. A game may then reword or split it, in [`Deduce::tell`], which costs
//! nothing when grading.
//!
//! Generators hold their puzzles to [`grid::fairness`](crate::grid::fairness) by following these lessons.
//! So once an edition that does is released, its choice of steps and their frames must not change.

mod needed;
pub mod refute;
mod sentences;
mod told;
mod way;

pub use needed::needed;
pub use sentences::{Sentence, narrate};
pub(crate) use told::restate;
pub use told::{Frame, Told, tell, tell_in_turn};

use crate::ladder::{Mode, Trail};
use crate::{Budget, Deduce, Mark, Result, Rung, Step, Work};

/// The step in brief, with all that it places and removes, and its frames. With no frames, the step
/// is its own.
pub type Lesson = (Step, Vec<Frame>);

/// The next lesson, or `None` if the rungs stand still before they reach an entry. `truths` are the
/// marks of the solution, in order, which save time.
pub fn lesson<P: Deduce>(
    rungs: &[Rung<P>],
    position: &P,
    truths: &[Mark],
    budget: &mut Budget,
) -> Result<Option<Lesson>> {
    if let Some(told) = position.teach(rungs, budget)? {
        return Ok(Some(told.into_lesson()));
    }
    let work = Work {
        truths,
        coaching: true,
        ..Work::new(Mode::Explain, budget)
    };
    let trail = Trail::follow_with(rungs, &mut position.clone(), work, |_, last| writes(last))?;
    if !writes(trail.last()) {
        return Ok(None);
    }
    let way = way::shorten(rungs, position, trail.essentials(), budget)?;
    // A step that changes no candidate leaves the player nothing to keep, so it goes with the next.
    let shows = |step: &Step| !(step.places.is_empty() && step.removes.is_empty());
    let count = way.iter().position(shows).map_or(0, |first| first + 1);
    let mut parts = tell_in_turn(position, way[..count].to_vec(), &way[count..]);
    parts.truncate(parts.iter().take_while(|told| !shows(&told.step)).count() + 1);
    Ok(Some(Told::in_turn(parts).into_lesson()))
}

pub(crate) fn writes(step: Option<&Step>) -> bool {
    step.is_some_and(|step| !step.places.is_empty())
}

/// Those of a step's removals that later steps rest on. If none is known to, all of them.
fn wanted(step: &Step, later: &[Step]) -> Vec<Mark> {
    let is_needed = |mark: &Mark| {
        let needs = |step: &Step| step.needs.as_ref().is_none_or(|needs| needs.contains(mark));
        later.iter().any(needs)
    };
    let needed: Vec<Mark> = step.removes.iter().copied().filter(is_needed).collect();
    if needed.is_empty() {
        step.removes.clone()
    } else {
        needed
    }
}
