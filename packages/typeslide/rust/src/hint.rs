//! The next move from any position, as a step.

use seedcore::{Arg, Budget, Cell, Error, Result, Step};

use crate::board::{Grid, Move};
use crate::lexicon::Lexicon;
use crate::search::{self, Goal};

/// How many moves a hint looks ahead. Each one more costs over ten times as much.
pub const REACH: usize = 6;

pub(crate) const SHORTEST: &str = "shortest route";
const UNDO: &str = "undo";
pub const TECHNIQUES: [(&str, u8); 2] = [(SHORTEST, 1), (UNDO, 1)];

fn step(technique: &'static str, phrase: &'static str, size: usize, slide: Move) -> Step {
    let line = slide.line() % size;
    let cell = |along| match slide.line() < size {
        true => Cell::new(line, along),
        false => Cell::new(along, line),
    };
    let term = ["right", "left", "down", "up"][slide.direction(size)];
    let step = Step {
        technique,
        tier: 1,
        ..Step::new(phrase)
    };
    step.cells((0..size).map(cell))
        .arg("slide", Arg::term(term, line + 1))
}

/// A step for each move of a shortest route.
pub fn explain(size: usize, route: &[Move]) -> impl Iterator<Item = (Move, Step)> {
    let lefts = (0..route.len()).rev();
    route.iter().zip(lefts).map(move |(&slide, left)| {
        let phrase = match left {
            0 => "shortest route: last move",
            1 => "shortest route: one left",
            _ => SHORTEST,
        };
        (slide, step(SHORTEST, phrase, size, slide).arg("left", left))
    })
}

/// For the nudge: a word that a route ends in, if possible one that is not yet a row.
fn word_to_make(here: Grid, route: &[Move]) -> String {
    let end = route.iter().copied().fold(here, Grid::play);
    let is_new = |row| !here.rows().contains(row);
    let row = end.rows().iter().position(is_new).unwrap_or(0);
    end.letters()[row * here.size()..][..here.size()].to_uppercase()
}

/// The first move of a route within reach, or of what is left of the puzzle's own route. Failing
/// both, it takes back the move that first led here, so hints head for ever earlier positions.
pub fn hint(
    start: &Grid,
    history: &[Move],
    lexicon: &Lexicon,
    budget: &mut Budget,
) -> Result<(Move, Step)> {
    let (size, visited) = (start.size(), start.along(history));
    let here = visited[history.len()];
    let first_of = |route: &[Move]| {
        let solved = || Error::IllegalMove("the puzzle is already solved".into());
        let (slide, step) = explain(size, route).next().ok_or_else(solved)?;
        Ok((
            slide,
            step.arg("word", Arg::Text(word_to_make(here, route))),
        ))
    };
    if let Some(route) = search::within(REACH, &here, lexicon, Goal::Clean, budget)? {
        return first_of(&route);
    }
    let route = search::solve(start, lexicon, budget)?;
    if let Some(done) = start.along(&route).iter().position(|&grid| grid == here) {
        return first_of(&route[done..]);
    }
    // The start is on the route, so at least one move came before the first visit here.
    let earlier = visited.iter().take_while(|&&grid| grid != here).count();
    let back = history[earlier - 1].inverse();
    Ok((back, step(UNDO, UNDO, size, back).arg("reach", REACH)))
}
