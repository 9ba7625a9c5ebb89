//! Which step the coach teaches, and how it tells one.

use seedcore::coach::{self, Told, tell_in_turn};
use seedcore::ladder::{Mode, advance};
use seedcore::{Arg, Budget, Mark, Result, Rung, Step, Work};

use crate::position::Position;
use crate::techniques::QUICK;
use crate::ways::LINE;
use crate::words::IN_PARTS;

/// The first step that the next line rests on, so that a player is not told of crosses that lead nowhere.
///
/// It stops at the upper rungs too. So the coach meets the same contradictions as the grade, and no more.
pub fn teach(
    position: &Position,
    rungs: &[Rung<Position>],
    budget: &mut Budget,
) -> Result<Option<Told>> {
    let (mut trial, mut work) = (position.clone(), Work::new(Mode::Explain, budget));
    let is_goal = |step: &Step| {
        rungs
            .iter()
            .skip(QUICK)
            .any(|rung| rung.name == step.technique)
            || step.places.iter().any(|mark| mark.value == LINE)
    };
    while !work.steps.last().is_some_and(is_goal) {
        if advance(rungs, &mut trial, &mut work)?.is_none() {
            return Ok(None);
        }
    }
    let (mut first, mut is_needed) = (None, vec![false; position.marks.len()]);
    let at = |mark: &Mark| position.lattice.at(mark.cell);
    for step in work.steps.into_iter().rev() {
        if first.is_none() || step.places.iter().any(|mark| is_needed[at(mark)]) {
            step.needs
                .iter()
                .flatten()
                .for_each(|mark| is_needed[at(mark)] = true);
            first = Some(step);
        }
    }
    Ok(first.and_then(|step| tell_in_turn(position, vec![step], &[]).pop()))
}

/// A step in parts has a frame for each, and is summed up by the last one's ending.
pub fn tell(position: &Position, mut step: Step) -> Told {
    let Some(kind) = IN_PARTS.iter().position(|&phrase| phrase == step.phrase) else {
        return coach::tell(position, step);
    };
    let parts = std::mem::take(&mut step.reasons);
    step.phrase = [
        "counts: in brief",
        "ahead: in brief",
        "trip: in brief",
        "cut off: in brief",
    ][kind];
    step.reasons.extend(
        parts
            .last()
            .into_iter()
            .flat_map(|last| last.reasons.clone()),
    );
    // The picture of the whole shows every corner and the whole trip.
    for name in ["new corner", "trip"] {
        let numbers = parts
            .iter()
            .flat_map(|part| &part.args)
            .filter(|arg| arg.0 == name);
        let numbers = numbers.flat_map(|(_, arg)| match arg {
            Arg::Numbers(numbers) => numbers.clone(),
            _ => Vec::new(),
        });
        step = step.arg(name, Arg::Numbers(numbers.collect()));
    }
    Told {
        parts: parts.into_iter().map(Told::from).collect(),
        ..step.into()
    }
}
