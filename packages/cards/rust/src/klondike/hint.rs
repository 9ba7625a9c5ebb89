//! Hints. They cannot loop, as each ends in a move that no later hint takes back: a card leaves
//! the place where it was dealt, an unseen card is drawn, or a card goes home.

use std::collections::VecDeque;

use seedcore::{Budget, Result};

use super::position::{Layout, Position, Step};
use super::table::{Move, Place, Table};
use super::visited::Visited;
use super::{plain, route, search};

/// What a move is for, with its tier.
pub const TECHNIQUES: [(&str, u8); 9] = [
    ("safe foundation", 1),
    ("turn a card", 1),
    ("foundation", 1),
    ("make a space", 1),
    ("build", 1),
    ("draw", 1),
    ("split a run", 2),
    ("take back", 2),
    ("look ahead", 3),
];

/// The start of a win, or `None` if there is none.
pub fn peeking(table: &Table, budget: &mut Budget) -> Result<Option<Vec<Move>>> {
    let layout = Layout::of(table);
    let start = layout.position(table);
    Ok(search::search(start, budget)?.map(|steps| {
        let steps = route::tidy(start, steps);
        // Steps that advance nothing leave the bases and the talon as they are at the start.
        let last = steps
            .iter()
            .position(|&step| start.advances(step))
            .unwrap_or(0);
        route::moves(table, &steps[..steps.len().min(last + 1)])
    }))
}

/// Plain play that overlooks nothing, or `None` if no move leads anywhere. Grades count its moves,
/// so any change here is a new edition.
pub fn plain_moves(table: &Table, budget: &mut Budget) -> Result<Option<Vec<Move>>> {
    let layout = Layout::of(table);
    let start = layout.position(table);
    let in_sight = |step: &Step| {
        table.unseen == 0
            || start.in_talon & step.card.bit() == 0
            || table.waste_top() == Some(step.card)
    };
    Ok(match plain::choose(&start, || true).filter(in_sight) {
        Some(step) => Some(route::moves(table, &[step])),
        None if table.won() => None,
        None if table.unseen > 0 => Some(vec![Move::Draw]),
        None => way_on(start, budget)?.map(|steps| route::moves(table, &steps)),
    })
}

/// Whether the player can see that the game is lost: there is no fair hint.
pub fn stuck(table: &Table) -> Result<bool> {
    Ok(!table.won() && plain_moves(table, &mut Budget::unlimited())?.is_none())
}

/// The fewest steps that end in an advance. Until then only the foundations change, so there are
/// at most 14^4 positions, and none shows a new card.
fn way_on(start: Position, budget: &mut Budget) -> Result<Option<Vec<Step>>> {
    let mut visited = Visited::new();
    let mut queue = VecDeque::from([(start, Vec::new())]);
    while let Some((position, steps)) = queue.pop_front() {
        budget.spend(1)?;
        for step in position.steps() {
            let then = || [&steps[..], &[step]].concat();
            if position.advances(step) {
                return Ok(Some(then()));
            }
            let mut next = position;
            next.take(step);
            if visited.insert(next.key(), budget)? {
                queue.push_back((next, then()));
            }
        }
    }
    Ok(None)
}

/// The technique of each move of the game that `plain_moves` plays, be it won or lost.
pub fn play_out(table: &Table) -> Result<Vec<&'static str>> {
    let (mut table, mut techniques) = (table.clone(), Vec::new());
    while let Some(moves) = plain_moves(&table, &mut Budget::unlimited())? {
        for chosen in moves {
            techniques.push(technique(&table, chosen));
            table.make(chosen);
        }
    }
    Ok(techniques)
}

pub(super) fn technique(table: &Table, chosen: Move) -> &'static str {
    let Move::Card { card, from, to } = chosen else {
        return "draw";
    };
    let layout = Layout::of(table);
    let position = layout.position(table);
    let base = position.bases & card.bit() != 0;
    match (from, to) {
        (_, Place::Foundation) if position.safe() & card.bit() != 0 && from != Place::Waste => {
            "safe foundation"
        }
        _ if base && layout.depth(card) > 0 => "turn a card",
        (_, Place::Foundation) => "foundation",
        (Place::Foundation, _) => "take back",
        (Place::Waste, _) => "build",
        _ if base => "make a space",
        _ => "split a run",
    }
}
