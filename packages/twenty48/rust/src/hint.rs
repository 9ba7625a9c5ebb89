//! The next move and its reason, from the tiles and the goal alone, and a game played that way.

use seedcore::{Arg, Budget, Result, Step};

use crate::board::CELLS;
use crate::packed::TABLE;
use crate::search::{self, Choice};
use crate::{Board, Game, Goal, Move};

/// In the order in which they are tried as the reason for a move.
pub const TECHNIQUES: [(&str, u8); 5] = [
    ("goal", 1),
    ("only move", 1),
    ("escape", 1),
    ("merge", 1),
    ("look-ahead", 1),
];

fn winning_move(board: Board, goal: Goal) -> Option<Move> {
    let wins = |&(_, after): &(Move, Board)| goal.reached(after) && !goal.reached(board);
    board.options().find(wins).map(|option| option.0)
}

fn choose(board: Board, goal: Goal, budget: &mut Budget) -> Result<Choice> {
    budget.spend(1)?;
    match winning_move(board, goal) {
        Some(direction) => Ok(Choice {
            direction,
            depth: 0,
        }),
        None => search::choose(board, Some(goal), &TABLE, search::effort(board), budget),
    }
}

/// Whether some spawn leaves a board that has just slid with no move.
fn is_risky(after: Board) -> bool {
    [1, 2].into_iter().any(|rank| {
        let mut next = after;
        next.place(rank, std::array::from_fn::<_, CELLS, _>(|index| index));
        next.options().next().is_none()
    })
}

pub fn hint(board: Board, goal: Goal, budget: &mut Budget) -> Result<(Move, Step)> {
    let Choice { direction, depth } = choose(board, goal, budget)?;
    let mut merges = Vec::new();
    let after = board.slide_with(direction, |merge| merges.push(merge));
    let risky: Vec<_> = (board.options().filter(|option| is_risky(option.1)))
        .map(|option| (option.0.name(), 0))
        .collect();
    let step = if winning_move(board, goal).is_some() {
        merges.retain(|merge| merge.value == goal.tile());
        Step::new("goal").arg("goal", goal.tile() as usize)
    } else if board.options().count() == 1 {
        Step::new("only move")
    } else if !risky.is_empty() && !is_risky(after) {
        Step::new("escape").arg("risky", Arg::Terms(risky))
    } else if merges.is_empty() {
        Step::new("look-ahead").arg("moves", usize::from(depth) + 1)
    } else {
        let made = Arg::numbers(merges.iter().map(|merge| merge.value as usize));
        let step = Step::new("merge").arg("made", made);
        step.arg("moves", usize::from(depth) + 1)
    };
    let step = step.cells(merges.iter().flat_map(|merge| merge.from));
    let step = step.arg("direction", Arg::term(direction.name(), 0));
    Ok((direction, Step { tier: 1, ..step }))
}

/// Follows hints until the goal is reached or nothing can move.
pub fn play_on(game: &mut Game, goal: Goal, budget: &mut Budget) -> Result<Vec<Move>> {
    let mut moves = Vec::new();
    while !goal.reached(game.board) && game.board.options().next().is_some() {
        let direction = choose(game.board, goal, budget)?.direction;
        game.play(direction)?;
        moves.push(direction);
    }
    Ok(moves)
}
