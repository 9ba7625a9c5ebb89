//! The next move in a view. Nothing here can see a layout.

use seedcore::{Budget, Cell, Error, Mark, Result, Step};

use crate::board::Verb;
use crate::count::{conclude, examine};
use crate::guess::best_guess;
use crate::position::Known;
use crate::techniques::{advance, marks};
use crate::view::{COVERED, FLAG};
use crate::{Position, View};

/// What a player is told of the first click.
#[derive(Clone, Copy)]
pub struct Promise {
    /// A cell that is safe.
    pub start: Option<(usize, usize)>,
    pub safe_anywhere: bool,
}

/// A hint's moves, its steps, and the chance that the cell it opens is a mine.
pub type Advice = (Vec<String>, Vec<Step>, f64);

pub fn advise(view: &View, mines: usize, promise: Promise, budget: &mut Budget) -> Result<Advice> {
    let (steps, risk) = match first_click(view, promise) {
        Some(step) => (vec![step], 0.0),
        None => hint(view, mines, budget)?,
    };
    let moves = moves(view, steps.last().ok_or(Error::NoSolution)?)?;
    Ok((moves, steps, risk))
}

/// The moves that open a step's first safe cell, or that remove its wrong flag.
pub(crate) fn moves(view: &View, last: &Step) -> Result<Vec<String>> {
    let safe = || last.places.iter().find(|mark| mark.value == 0);
    let target = last
        .removes
        .first()
        .or_else(safe)
        .ok_or(Error::NoSolution)?
        .cell;
    let cell = view.shape.checked((target.row.into(), target.col.into()))?;
    let unflag = (view.seen[cell] == FLAG).then_some(Verb::Flag);
    let open = (last.technique != "mistake").then_some(Verb::Open);
    let moves = unflag
        .into_iter()
        .chain(open)
        .map(|verb| verb.on(view.shape, cell));
    Ok(moves.collect())
}

pub(crate) fn first_click(view: &View, promise: Promise) -> Option<Step> {
    let (phrase, (row, col)) = match promise.start {
        Some(start) => ("first click: start cell", start),
        None if promise.safe_anywhere => ("first click", view.shape.opening()),
        None => return None,
    };
    let cell = Cell::new(row, col);
    let step = Step {
        technique: "first click",
        ..Step::new(phrase)
    };
    let untouched = view
        .shape
        .cells()
        .all(|cell| matches!(view.seen[cell], COVERED | FLAG));
    untouched.then(|| step.cells([cell]).places([cell.with(0)]))
}

/// The steps of a hint, and the chance that the cell it opens is a mine.
pub fn hint(view: &View, mines: usize, budget: &mut Budget) -> Result<(Vec<Step>, f64)> {
    let all = certainties(view, mines, budget)?;
    if let Some((step, risk)) = mistake_or_guess(view, &all, budget)? {
        return Ok((vec![step], risk));
    }
    let steps = until_safe(Position::new(view, mines), budget)?;
    Ok((needed(steps, view), 0.0))
}

/// The position in which every certain cell is decided.
pub(crate) fn certainties(view: &View, mines: usize, budget: &mut Budget) -> Result<Position> {
    let (mut all, tally) = examine(view, mines, budget)?;
    conclude(&mut all, &tally);
    Ok(all)
}

/// The step and its risk, if a flag is certain to be wrong or no cell is certain to be safe.
pub(crate) fn mistake_or_guess(
    view: &View,
    all: &Position,
    budget: &mut Budget,
) -> Result<Option<(Step, f64)>> {
    let wrong = |&cell: &usize| view.seen[cell] == FLAG && all.known[cell] == Known::Safe;
    if let Some(cell) = view.shape.cells().find(wrong) {
        let step = Step::new("mistake").cells([view.shape.place(cell)]);
        return Ok(Some((step.removes(marks(all, [cell], true)), 0.0)));
    }
    if all.safe.is_empty() {
        if all.is_cleared() {
            return Err(Error::IllegalMove("the puzzle is already solved".into()));
        }
        let guess = best_guess(all, budget)?;
        return Ok(Some((guess.step(all), guess.risk)));
    }
    Ok(None)
}

/// The simplest steps, up to the first that finds a safe cell.
pub(crate) fn until_safe(mut position: Position, budget: &mut Budget) -> Result<Vec<Step>> {
    let mut steps = Vec::new();
    while position.safe.is_empty() {
        steps.push(advance(&mut position, budget)?.ok_or(Error::NoSolution)?);
    }
    Ok(steps)
}

/// The last step and those that it rests on, less the proofs of mines that have a flag.
pub(crate) fn needed(mut steps: Vec<Step>, view: &View) -> Vec<Step> {
    let flagged = |mark: &Mark| view.seen[view.shape.of_cell(mark.cell)] == FLAG;
    let mut kept: Vec<Step> = Vec::new();
    let mut wanted: Vec<Mark> = Vec::new();
    while let Some(step) = steps.pop() {
        if kept.is_empty() || step.places.iter().any(|mark| wanted.contains(mark)) {
            wanted.extend(step.needs.iter().flatten().filter(|mark| !flagged(mark)));
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}
