//! Hints, and routes put into steps.
//!
//! A hint depends on the board alone, never on the budget or the history. Within reach it starts a
//! shortest route, which keeps the board within reach. Beyond it, a 5x5 board goes by stages, which
//! end within reach, and a 4x4 board by [`search::for_a_hint`]. So following hints always finishes.

use seedcore::{Arg, Budget, Cell, Error, Result, Step};

use crate::tables::large::Large;
use crate::{Board, search, stages};

const SHORTEST: &str = "shortest route";
const STAGE: &str = "rows and columns";
const QUICK: &str = "quick route";
pub const TECHNIQUES: [(&str, u8); 3] = [(SHORTEST, 1), (STAGE, 1), (QUICK, 1)];

/// The hint for a 4x4 board for which [`search::near`] has no route.
pub fn far(board: &Board, large: &Large, budget: &mut Budget) -> Result<Step> {
    let (route, shortest) = search::for_a_hint(board, large, budget)?;
    along(board, &route, shortest)
}

/// A hint that needs only the small tables. Its step places the tile to slide.
pub fn hint(board: &Board, budget: &mut Budget) -> Result<Step> {
    if let Some(route) = search::near(board, budget)? {
        return along(board, &route, true);
    }
    let stage = stages::next(board, budget)?.ok_or(Error::NoSolution)?;
    let phrase = match stage.moves {
        1 => "rows and columns: last move",
        _ => STAGE,
    };
    let tiles = stage.tiles.iter().map(|&tile| usize::from(tile));
    let home = |tile: usize| Cell::at(tile - 1, board.size()).with(tile as u8);
    Ok(slide(board, stage.first, STAGE, phrase)?
        .pattern(tiles.clone().map(home))
        .arg("tiles", Arg::numbers(tiles))
        .arg("moves", stage.moves))
}

pub(crate) fn route_technique(shortest: bool) -> &'static str {
    if shortest { SHORTEST } else { QUICK }
}

/// The first move of a route.
pub fn along(board: &Board, route: &[u8], shortest: bool) -> Result<Step> {
    let solved = || Error::IllegalMove("the puzzle is already solved".into());
    let (&tile, rest) = route.split_first().ok_or_else(solved)?;
    let technique = route_technique(shortest);
    let phrase = match rest.len() {
        0 => "route: last move",
        1 => "route: one left",
        _ => technique,
    };
    let step = slide(board, tile, technique, phrase)?;
    Ok(step.arg("left", rest.len()).arg("aim", aim(route)))
}

/// For the nudge: the first tile to make its last move. It is not named if that move is the hint.
fn aim(route: &[u8]) -> Arg {
    let is_last = |&index: &usize| !route[index + 1..].contains(&route[index]);
    match (0..route.len()).find(is_last) {
        Some(index @ 1..) => Arg::term("aim", route[index].into()),
        _ => Arg::term("aim now", 0),
    }
}

/// A step for each move of a route.
pub fn explain(mut board: Board, route: &[u8], shortest: bool) -> Result<Vec<Step>> {
    let mut steps = Vec::new();
    for (played, &tile) in route.iter().enumerate() {
        steps.push(along(&board, &route[played..], shortest)?);
        board.play(tile)?;
    }
    Ok(steps)
}

fn slide(board: &Board, tile: u8, technique: &'static str, phrase: &'static str) -> Result<Step> {
    let direction = { *board }.play(tile)?;
    let step = Step {
        technique,
        tier: 1,
        ..Step::new(phrase)
    };
    Ok(step
        .cells([Cell::at(board.cell_of(tile), board.size())])
        .places([Cell::at(board.blank(), board.size()).with(tile)])
        .arg("slide", Arg::term(direction, tile.into())))
}
