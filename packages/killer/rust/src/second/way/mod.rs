//! The coach's way to the next entry in edition 2.
//!
//! The shared coach uses a harder technique only when the simpler ones stand still, and describes
//! every step that it weighs. Here it may use any that the puzzle needs, as a player opens with the
//! rule of 45, and it is quick enough for the generator to follow through every draft.

mod search;
mod tool;

use seedcore::coach::Told;
use seedcore::grid::EMPTY;
use seedcore::ladder::{Mode, advance, up_to};
use seedcore::latin::{Digit, Square};
use seedcore::{Budget, Deduce, Result, Rung, Work};

use super::ladder::{COMBINATIONS, ONE_HOUSE, PATTERNS, SEVERAL_HOUSES, climb};
use crate::position::Position;
use search::Search;

/// The singles, which come before any way.
const SINGLES: &[Rung<Position>] = PATTERNS.split_at(2).0;
/// A way this short by the simplest sums is taken at once. Each stage adds one technique.
const STAGES: [(&str, usize); 3] = [(COMBINATIONS, 3), (ONE_HOUSE, 3), (SEVERAL_HOUSES, 4)];
/// The longest way by the plain techniques that is preferred to any by those of tier 4.
const PLAIN: usize = 6;
/// The longest way that is looked for.
const LONGEST: usize = 24;

/// The next lesson, unless an entry is in plain sight or no pattern leads to one.
pub fn teach(position: &Position, budget: &mut Budget) -> Result<Option<Told>> {
    if enter(&mut position.clone(), budget)? {
        return Ok(None);
    }
    let blank = vec![EMPTY; position.layout.cell_count()];
    let mut start = Position::new(position.layout.clone(), &blank);
    let needed = climb(PATTERNS, &mut start, budget)?;
    Ok(next_lesson(position, needed, budget)?.map(|(told, _)| told))
}

/// Makes an entry that is a single or the last of its cage, if there is one.
fn enter(position: &mut Position, budget: &mut Budget) -> Result<bool> {
    if advance(SINGLES, position, &mut Work::new(Mode::Quiet, budget))?.is_some() {
        return Ok(true);
    }
    let last = position.layout.cages.iter().find_map(|cage| {
        let mut open = (cage.cells & position.empty).iter();
        let cell = open.next().filter(|_| open.next().is_none())?;
        Some((cell, cage.sum - position.entered(cage.cells)))
    });
    if let Some((cell, value)) = last {
        let (square, digit) = (Square(cell as u8), Digit::of(value as u8));
        position.candidates.fill(square, digit);
        position.settle();
    }
    Ok(last.is_some())
}

/// The first lesson of a way by the first `needed` rungs, and about how many lessons the way has.
fn next_lesson(
    position: &Position,
    needed: usize,
    budget: &mut Budget,
) -> Result<Option<(Told, usize)>> {
    let rungs = PATTERNS.get(SINGLES.len()..needed).unwrap_or_default();
    let (mut search, mut plan) = (Search::new(position), None);
    for (name, most) in STAGES {
        if let Some(rung) = rungs
            .iter()
            .find(|rung| rung.name == name && plan.is_none())
        {
            search.add(rung);
            // With no other rung to wait for, one search does it all.
            let is_all = rungs.len() == 1;
            let found = search.run(if is_all { LONGEST } else { most }, budget)?;
            plan = found.filter(|plan| is_all || plan.length() <= most);
        }
    }
    let (plain, hard) = rungs.split_at(up_to(rungs, 3).len());
    for (more, is_last) in [(plain, hard.is_empty()), (hard, true)] {
        if plan.is_none() && !more.is_empty() {
            let is_new = |rung: &&Rung<_>| STAGES.iter().all(|stage| stage.0 != rung.name);
            more.iter().filter(is_new).for_each(|rung| search.add(rung));
            let found = search.run(if is_last { LONGEST } else { PLAIN }, budget)?;
            plan = found.filter(|plan| is_last || plan.length() <= PLAIN);
        }
    }
    Ok(plan.and_then(|plan| Some((search.first_lesson(&plan)?, plan.length()))))
}

/// Follows the coach from `position` through a puzzle that takes the first `needed` rungs. It stops
/// where the next entry is more than `most` lessons away, and returns whether it got to the end.
pub fn follow(
    position: &mut Position,
    needed: usize,
    most: usize,
    budget: &mut Budget,
) -> Result<bool> {
    let mut waited = 0;
    loop {
        // The order of these entries does not matter, as the coach makes them all before anything else.
        while enter(position, budget)? {
            waited = 0;
        }
        if position.solved() {
            return Ok(true);
        }
        let Some((told, length)) = next_lesson(position, needed, budget)? else {
            return Ok(false);
        };
        let ahead = usize::from(told.step.places.is_empty());
        if waited + length.max(1 + ahead) > most {
            return Ok(false);
        }
        told.step.apply(position);
        waited = ahead * (waited + 1);
    }
}
