//! The changes that make a draft easier or harder.

use seedcore::{Cell, Random};

use super::draft::{Draft, pick};
use crate::position::Position;
use crate::techniques::twins_round;

/// In an easy puzzle, one shaded cell in so many is made the side of a sandwich.
const SANDWICH_EVERY: usize = 5;

fn make_sandwich(draft: &mut Draft, cell: Cell, random: &mut Random) {
    let distance = |other: Cell| other.row.abs_diff(cell.row) + other.col.abs_diff(cell.col);
    draft.copy_one(cell, random, |other| distance(other) == 2);
}

/// Gives a beginner several places to start.
pub fn add_sandwiches(draft: &mut Draft, random: &mut Random) {
    for at in (0..draft.shaded.len()).step_by(SANDWICH_EVERY) {
        make_sandwich(draft, draft.shaded[at], random);
    }
}

/// Gives a shaded cell that is still open the number of a cell that is known to be white, if it can.
pub fn unstick(draft: &mut Draft, stuck: &Position, random: &mut Random) {
    let shaded = draft.shaded.iter().copied();
    if let Some(cell) = pick(shaded.filter(|&cell| stuck.is_open(cell)), random)
        && !draft.copy_one(cell, random, |other| stuck.is_white(other))
    {
        make_sandwich(draft, cell, random);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    /// Any shaded cell copies any white one.
    Any,
    /// So does one that a sandwich gives away, which takes an easy start from the puzzle.
    Opening,
    /// A shaded cell copies a white one that the simpler rungs do not find, and so must wait for it.
    Waiting,
    /// Two shaded cells make a pair and a third with a white one.
    Pair,
}

/// The equally likely ways, for each tier from 2.
const WAYS: [[Way; 4]; 3] = [
    [Way::Opening, Way::Opening, Way::Waiting, Way::Pair],
    [Way::Any, Way::Waiting, Way::Waiting, Way::Waiting],
    [Way::Any, Way::Opening, Way::Waiting, Way::Waiting],
];

/// A change that is on trial.
pub struct Change {
    /// The cells that it may have changed, with the numbers that they had.
    before: [(Cell, u8); 2],
    /// How much nearer the aim it must bring the draft. Planted pairs would pile up if they came free.
    pub must_gain: usize,
}

impl Change {
    pub fn is_idle(&self, draft: &Draft) -> bool {
        let is_same = |&(cell, number): &(Cell, u8)| draft.grid.number(cell) == number;
        self.before.iter().all(is_same)
    }

    pub fn undo(self, draft: &mut Draft) {
        for (cell, number) in self.before {
            draft.renumber(cell, number);
        }
    }
}

/// Makes a change that may bring a puzzle of a tier from 2 up nearer its aim.
pub fn harden(draft: &mut Draft, tier: u8, standstill: &Position, random: &mut Random) -> Change {
    let way = WAYS[usize::from(tier) - 2][random.below(4)];
    let (before, after) = draft.shaded.split_at(random.below(draft.shaded.len()));
    let is_opening = |&&cell: &&Cell| {
        let mut twins = draft.grid.twins(cell);
        way == Way::Opening && twins.any(|twin| twins_round(&draft.grid, twin).is_some())
    };
    let cell = *after
        .iter()
        .chain(before)
        .find(is_opening)
        .unwrap_or(&after[0]);
    let mut change = Change {
        before: [(cell, draft.grid.number(cell)); 2],
        must_gain: 0,
    };
    match way {
        Way::Any | Way::Opening => draft.reroll(cell, random),
        Way::Waiting => _ = draft.copy_one(cell, random, |other| standstill.is_open(other)),
        Way::Pair => {
            if let Some([white, third]) = pair_for(draft, cell, random) {
                (change.before[1], change.must_gain) = ((third, draft.grid.number(third)), 1);
                let number = draft.grid.number(white);
                draft.renumber(cell, number);
                draft.renumber(third, number);
            }
        }
    }
    change
}

/// A neighbour of a shaded cell, and another shaded cell in line with both.
fn pair_for(draft: &Draft, cell: Cell, random: &mut Random) -> Option<[Cell; 2]> {
    let thirds = draft.grid.in_line(cell).filter(|&one| !draft.is_white(one));
    let third = pick(thirds, random)?;
    let is_along = |white: &Cell| (third.row == cell.row) == (white.row == cell.row);
    Some([
        pick(draft.grid.beside(cell).filter(is_along), random)?,
        third,
    ])
}
