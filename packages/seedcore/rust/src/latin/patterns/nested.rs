//! A contradiction within a contradiction: suppose a candidate, rule out others by suppositions that
//! singles refute, and reach a dead end.

use crate::bits::size;
use crate::contradiction::{contradiction_among, explain};
use crate::ladder::Mode;
use crate::latin::{Candidates, Digit, Houses, Square, hidden_single, naked_single};
use crate::{Budget, Deduce, Mark, Result, Rung, Work};

/// The inner suppositions that one search may try, divided by the board's squares. It is more than a
/// 9x9 board can use, and makes a larger one give up in good time.
const EFFORT: usize = 16_000_000;
/// A survey stops after this many, as each takes long to explain.
const MOST_SURVEYED: usize = 4;

/// Rules out the first candidate that falls, trying first those whose loss comes nearest to an entry.
/// `lower` explains it, and must be the two singles and [`inner_contradiction`].
pub fn nested_contradiction<H: Houses>(
    board: &mut Candidates<H>,
    work: &mut Work,
    lower: &[Rung<Candidates<H>>],
) -> bool {
    // A spent budget stays spent, so the ladder reports it.
    search(board, work, lower).unwrap_or(false)
}

/// The shortest contradiction that `singles` reach, by choice one that leaves a single.
pub fn inner_contradiction<H: Houses>(
    board: &mut Candidates<H>,
    work: &mut Work,
    singles: &[Rung<Candidates<H>>],
) -> bool {
    let marks = board.open_marks().into_iter();
    let (narrow, wide) = marks.partition(|&mark| rivals(board, mark) == 1);
    [narrow, wide]
        .into_iter()
        .any(|marks| contradiction_among(board, work, singles, usize::MAX, marks))
}

fn search<H: Houses>(
    board: &mut Candidates<H>,
    work: &mut Work,
    lower: &[Rung<Candidates<H>>],
) -> Result<bool> {
    let mut marks = board.open_marks();
    marks.sort_by_key(|&mark| rivals(board, mark));
    let (mut allowance, mut surveyed) = (EFFORT / board.grid().len(), 0);
    for mark in marks {
        // True candidates are tried too, so that the allowance ends at the same place for every caller.
        if !collapses(board, mark, &mut allowance, work.budget)? {
            continue;
        }
        if work.mode != Mode::Quiet {
            work.steps.push(explain(board, mark, lower, work.budget)?);
        }
        if work.mode != Mode::Survey {
            board.remove(mark);
            return Ok(true);
        }
        surveyed += 1;
        if surveyed == MOST_SURVEYED {
            break;
        }
    }
    Ok(false)
}

/// The fewest other choices that a candidate's square has, or its digit in one of its houses.
fn rivals(board: &Candidates<impl Houses>, mark: Mark) -> usize {
    let (square, digit) = board.shape.locate(mark);
    let homes = board.shape.every_home(square);
    let spots = homes.map(|&(house, _)| size(board.spots(house)[digit.index()]));
    spots.fold(size(board.options(square)), usize::min) - 1
}

/// Whether the inner suppositions lead from `mark` to a dead end. Their order makes no difference.
fn collapses<H: Houses>(
    board: &Candidates<H>,
    mark: Mark,
    allowance: &mut usize,
    budget: &mut Budget,
) -> Result<bool> {
    let (mut outer, area) = (board.clone(), board.grid().len());
    outer.place(mark);
    follow_singles(&mut outer, budget);
    // What a supposition forces without a dead end cannot lead to one itself.
    let mut harmless = [0u16; 256];
    let (mut index, mut quiet_squares) = (0, 0);
    while !outer.dead() && quiet_squares < area {
        let square = Square(index as u8);
        let Some(digit) = Digit::each(outer.options(square) & !harmless[index]).next() else {
            (index, quiet_squares) = ((index + 1) % area, quiet_squares + 1);
            continue;
        };
        let Some(left) = allowance.checked_sub(1) else {
            return Ok(false);
        };
        *allowance = left;
        budget.spend(1)?;
        let mut inner = outer.clone();
        inner.fill(square, digit);
        follow_singles(&mut inner, budget);
        if inner.dead() {
            outer.strike(square, digit.bit());
            follow_singles(&mut outer, budget);
            (harmless, quiet_squares) = ([0; 256], 0);
        } else if inner.solved() {
            return Ok(false);
        } else {
            for other in inner
                .shape
                .squares()
                .filter(|&other| inner.is_filled(other))
            {
                harmless[other.index()] |= Digit::of(inner.grid()[other.index()]).bit();
            }
        }
    }
    Ok(outer.dead())
}

fn follow_singles(board: &mut Candidates<impl Houses>, budget: &mut Budget) {
    let work = &mut Work::new(Mode::Quiet, budget);
    while !board.dead() && (naked_single(board, work) || hidden_single(board, work)) {}
}
