//! Fill a grid, choose the order in which its clues may go, and dig.

use seedcore::editions::Request;
use seedcore::grid::{EMPTY, Goal};
use seedcore::{Budget, Cell, Mark, Random, Result};

use super::draft::{Clue, Draft};
use super::offer::Shape;
use super::{LADDER, patterns};
use crate::count::count;
use crate::generate::fill;
use crate::position::{LineId, Position};
use crate::techniques::TOP_TIERS;

/// How often a full grid is dug before it gives way to another.
const DIGS_OF_A_GRID: usize = 3;

pub fn generate(request: Request, random: &mut Random, budget: &mut Budget) -> Result<Position> {
    let shape = Shape::of(request.variant).ok_or_else(|| request.unsupported())?;
    let level = usize::from(request.tier()?) - 1;
    let lowest = level.checked_sub(1).map_or(1, |below| TOP_TIERS[below] + 1);
    let goal = Goal::new(LADDER, lowest..=TOP_TIERS[level], request);
    loop {
        let made = match shape.has_signs {
            true => with_signs(shape, goal, random, budget)?,
            false => plain(shape, goal, random, budget)?,
        };
        if let Some(puzzle) = made {
            return Ok(puzzle);
        }
    }
}

fn plain(
    shape: Shape,
    goal: Goal<'static, Position>,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Position>> {
    let solution = fill(shape.width, shape.height, true, random, budget)?;
    let (mut zeros, mut ones): (Vec<Cell>, Vec<Cell>) = solution
        .cells()
        .partition(|&cell| solution.value(cell) == 0);
    // Tier 1 leaves a grid few sets of givens with none to spare, so one stays, for variety.
    let kept = usize::from(goal.within.iter().all(|rung| rung.tier == 1));
    // With every spare given gone, a large hard puzzle would take as long as an expert one.
    let area = shape.width * shape.height;
    let fewest = match goal.within.last().map(|rung| rung.tier) {
        Some(3 | 4) if area > 100 => area * 2 / 7,
        Some(3 | 4) => area / 4,
        _ => 0,
    };
    for _ in 0..DIGS_OF_A_GRID {
        random.shuffle(&mut zeros);
        random.shuffle(&mut ones);
        // A 0 and a 1 go in turn, so that they stay about equally many.
        let in_turn = zeros.iter().zip(&ones).flat_map(<[_; 2]>::from).skip(kept);
        let order: Vec<[Clue; 1]> = in_turn.map(|&cell| [Clue::Given(cell)]).collect();
        let mut draft = Draft {
            puzzle: solution.clone(),
            solution: &solution,
            goal,
        };
        let can_go = |puzzle: &Position, cell: Cell| {
            is_evenly_spread(puzzle, cell.with(solution.value(cell)), fewest)
        };
        if draft.reach_goal(&order, can_go, budget)? {
            return Ok(Some(draft.puzzle));
        }
    }
    Ok(None)
}

/// Without this given, its row and its column still have one, and its digit two in five of all,
/// and the grid the `fewest`.
fn is_evenly_spread(puzzle: &Position, gone: Mark, fewest: usize) -> bool {
    let has_given = |id| puzzle.line(id).holds != [0; 2];
    let (counts, value) = (givens(puzzle), usize::from(gone.value));
    LineId::through(gone.cell).into_iter().all(has_given)
        && 3 * counts[value] >= 2 * counts[1 - value]
        && counts[0] + counts[1] >= fewest
}

/// How many 0s and 1s are given.
fn givens(puzzle: &Position) -> [usize; 2] {
    let rows = (0..puzzle.height).map(|row| puzzle.line(LineId(row)).holds);
    [0, 1].map(|value| {
        rows.clone()
            .map(|row| row[value].count_ones() as usize)
            .sum()
    })
}

fn with_signs(
    shape: Shape,
    goal: Goal<'static, Position>,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Position>> {
    let (Shape { width, height, .. }, area) = (shape, shape.width * shape.height);
    let solution = fill(width, height, false, random, budget)?;
    let order = patterns::givens_and_signs(shape, area / 3, random);
    let mut draft = Draft {
        puzzle: Position::new(width, false, &vec![EMPTY; area]),
        solution: &solution,
        goal,
    };
    for clue in order.iter().flatten() {
        clue.set(&mut draft.puzzle, &solution, true);
    }
    let is_made = draft.is_finished_by(draft.direct(), budget)?
        && draft.reach_goal(&order, |_, _| true, budget)?;
    if !(is_made && is_led_by_signs(&draft.puzzle, goal)) {
        return Ok(None);
    }
    // The signs must be needed, and not only help.
    let (solutions, _) = count(Position::new(width, false, &draft.puzzle.grid()), 2, budget)?;
    Ok((solutions > 1).then_some(draft.puzzle))
}

/// Few givens, and a fair number of signs, with both digits and both signs among them.
fn is_led_by_signs(puzzle: &Position, goal: Goal<Position>) -> bool {
    let area = puzzle.width * puzzle.height;
    let signs = LineId::each(puzzle.lines()).map(|id| puzzle.signs(id));
    let [equal, differ] = signs.fold([0; 2], |[equal, differ], signs| {
        [
            equal + signs.equal.count_ones(),
            differ + signs.differ.count_ones(),
        ]
    });
    let [zeros, ones] = givens(puzzle);
    let most_givens = match goal.within.last().map(|rung| rung.tier) {
        Some(1) => area / 3,
        Some(2) => area / 4,
        _ => area / 5,
    };
    equal.min(differ) > 0
        && zeros.min(ones) > 0
        && (equal + differ) as usize >= area / 8
        && zeros + ones <= most_givens
}
