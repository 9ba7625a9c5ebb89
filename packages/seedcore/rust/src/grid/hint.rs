//! What a ladder says of a position that a player has reached.

use super::grade::guess;
use super::{EMPTY, GridGame, Ladder, check_entries, solve};
use crate::coach::{self, Lesson, writes};
use crate::ladder::{Mode, Trail};
use crate::{Budget, Deduce, Error, Mark, Result, Step, Work};

/// The steps to the next entry, or the first wrong entry as a step that removes it.
pub fn hint<'a, G: GridGame<'a>>(
    game: &G,
    ladder: &Ladder<G::Position>,
    entries: &[u8],
    budget: &mut Budget,
) -> Result<Vec<Step>> {
    check_entries(game, entries)?;
    let solution = solve(game, budget)?;
    let mut position = game.position(entries);
    if let Some(step) = first_mistake(game, &position, entries, &solution)? {
        return Ok(vec![step]);
    }
    let mut trail = Trail::follow(ladder.rungs, &mut position, budget, |_, step| writes(step))?;
    if !writes(trail.last()) {
        let step = guess(game, ladder, &position, &solution)?;
        trail.push(position, step);
    }
    let mut steps = trail.essentials();
    let last = steps.pop().map(G::focus);
    steps.extend(last);
    Ok(steps)
}

/// One deduction from the entries, once the candidates `removed` are gone. A wrong entry comes first,
/// and then a true candidate among those, as a step that places it.
pub fn coach<'a, G: GridGame<'a>>(
    game: &G,
    ladder: &Ladder<G::Position>,
    entries: &[u8],
    removed: &[Mark],
    budget: &mut Budget,
) -> Result<Lesson> {
    check_entries(game, entries)?;
    let solution = solve(game, budget)?;
    let mut position = game.position(entries);
    if let Some(step) = first_mistake(game, &position, entries, &solution)? {
        return Ok((step, Vec::new()));
    }
    if let Some(mistake) = rule_out(game, &mut position, entries, removed, &solution) {
        return Ok((mistake, Vec::new()));
    }
    let truths = truths(game, &solution);
    match coach::lesson(ladder.rungs, &position, &truths, budget)? {
        Some(lesson) => Ok(lesson),
        None => Ok((guess(game, ladder, &position, &solution)?, Vec::new())),
    }
}

/// Takes the candidates `removed` from a position. It stops at one that is true, and gives the mistake.
pub(super) fn rule_out<'a, G: GridGame<'a>>(
    game: &G,
    position: &mut G::Position,
    entries: &[u8],
    removed: &[Mark],
    solution: &[u8],
) -> Option<Step> {
    for &mark in removed {
        if !game.values().contains(&mark.value) {
            match game.rule_out(position, mark, solution) {
                Some(mistake) => return Some(mistake),
                None => continue,
            }
        }
        let place = game.places().at_spot(mark.cell);
        let is_open = |&place: &usize| {
            let allows = |&entry: &u8| entry == EMPTY || G::grows(entry, mark.value);
            entries.get(place).is_some_and(allows)
        };
        let Some(place) = place.filter(is_open) else {
            continue;
        };
        let mark = game.places().spot(place).with(mark.value);
        if solution[place] == mark.value {
            let mut step = position.name(Step::new("mistake: ruled out"), mark.cell);
            step.technique = "mistake";
            return Some(step.places([mark]).arg("value", usize::from(mark.value)));
        }
        // With two marks, to rule one out would write the other, which the player's board lacks.
        if G::Position::opposite(mark).is_none() && position.allows(mark) {
            position.remove(mark);
        }
    }
    None
}

/// The marks of a solution in order, for [`Work::truths`].
pub fn truths<'a>(game: &impl GridGame<'a>, solution: &[u8]) -> Vec<Mark> {
    let mut truths: Vec<Mark> = Vec::with_capacity(solution.len());
    for (place, &value) in solution.iter().enumerate() {
        let mark = game.places().spot(place).with(value);
        // Cells come in order, but edges need not.
        if truths.last().is_none_or(|&last| last < mark) {
            truths.push(mark);
        }
    }
    truths
}

/// The first wrong entry. A finished puzzle is an error.
fn first_mistake<'a, G: GridGame<'a>>(
    game: &G,
    position: &G::Position,
    entries: &[u8],
    solution: &[u8],
) -> Result<Option<Step>> {
    let is_wrong = |&place: &usize| {
        let (entry, truth) = (entries[place], solution[place]);
        entry != EMPTY && entry != truth && !G::grows(entry, truth)
    };
    match (0..entries.len()).find(is_wrong) {
        None if game.complete(entries) => {
            Err(Error::IllegalMove("the puzzle is already solved".into()))
        }
        place => Ok(place.map(|place| mistake(game, position, entries, place))),
    }
}

/// A wrong entry, with the rule that it breaks if it breaks one yet.
fn mistake<'a, G: GridGame<'a>>(
    game: &G,
    position: &G::Position,
    entries: &[u8],
    place: usize,
) -> Step {
    let mark = game.places().spot(place).with(entries[place]);
    let mut faults = game.faults(entries).into_iter();
    let fault = faults.find(|fault| game.places().touches(place, &fault.cells));
    let phrase = fault.as_ref().map_or("mistake", |_| "mistake: broken rule");
    let mut step = position
        .name(Step::new(phrase), mark.cell)
        .cells(fault.iter().flat_map(|fault| fault.cells.clone()))
        .removes([mark])
        .arg("value", usize::from(mark.value))
        .reasons(fault);
    step.technique = "mistake";
    step
}

/// Every instance of one technique, once the candidates `removed` are gone.
pub fn survey<'a, G: GridGame<'a>>(
    game: &G,
    ladder: &Ladder<G::Position>,
    entries: &[u8],
    technique: &str,
    removed: &[Mark],
    budget: &mut Budget,
) -> Result<Vec<Step>> {
    check_entries(game, entries)?;
    let rung = ladder.rungs.iter().find(|rung| rung.name == technique);
    let rung = rung.ok_or_else(|| Error::Unsupported(format!("no technique '{technique}'")))?;
    let mut position = game.position(entries);
    let open = position.open_marks();
    for &mark in removed {
        budget.listen()?;
        if open.contains(&mark) {
            position.remove(mark);
        }
    }
    if position.dead() {
        return Err(Error::NoSolution);
    }
    let mut work = Work::new(Mode::Survey, budget);
    work.attempt(rung, &mut position);
    work.budget.spend(1)?;
    Ok(work.steps)
}
