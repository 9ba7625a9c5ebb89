//! Says so when a step rests on two cells that see each other without sharing a house.

use seedcore::coach::Told;
use seedcore::latin::{Digit, tell_hidden_single, tell_naked_single};
use seedcore::{Arg, Cell, Step};

use super::after;
use crate::position::Position;
use crate::sets::{Cells, digit, each, gather, listed, only};

fn cells_of(cells: &[Cell], size: usize) -> Cells {
    gather(cells.iter().map(|cell| cell.index(size)))
}

/// The term for the way in which two cells see each other.
fn way_of(position: &Position, one: usize, other: usize) -> Option<(&'static str, i64)> {
    position
        .rules
        .sight(one, other)
        .map(|(_, step)| (step.phrase, 0))
}

fn distinct(terms: impl Iterator<Item = (&'static str, i64)>) -> Arg {
    let mut terms: Vec<_> = terms.collect();
    terms.sort_unstable();
    terms.dedup();
    Arg::Terms(terms)
}

/// Names the entries that take a digit from the cell from outside its houses.
pub fn naked_single(position: &Position, step: Step) -> Step {
    let (rules, mark) = (&position.rules, step.places[0]);
    let (size, cell) = (rules.size(), mark.cell.index(rules.size()));
    let mut step = tell_naked_single(&position.candidates, step);
    let entries = step
        .cells
        .iter()
        .filter_map(|one| position.entry(one.index(size)));
    let in_houses = entries.fold(0, |all, entry| all | entry);
    let (mut seen, mut peers) = (0, 0);
    for peer in each(rules.loose_peers(cell)) {
        if let Some(entry) = position
            .entry(peer)
            .filter(|entry| entry & (seen | in_houses) == 0)
        {
            (seen, peers) = (seen | entry, peers | only(peer));
        }
    }
    if peers == 0 {
        return step;
    }
    let others = position.candidates.shape.all & !(seen | in_houses | digit(mark.value.into()));
    step.phrase = match (others, in_houses) {
        (0, 0) => "naked single: peers alone",
        (0, _) => "naked single: peers",
        (_, 0) => "naked single: peers and earlier steps",
        _ => "naked single: all three",
    };
    step.args.retain(|(name, _)| *name != "others");
    step.cells(each(peers).map(|peer| Cell::at(peer, size)))
        .arg("others", Digit::list(others))
        .arg("seen", Digit::list(seen))
        .arg("peers", listed(each(peers), size))
        .arg(
            "ways",
            distinct(each(peers).filter_map(|peer| way_of(position, cell, peer))),
        )
}

/// Names the ways in which the entries block cells outside their houses.
pub fn hidden_single(position: &Position, step: Step) -> Step {
    let (rules, size) = (&position.rules, position.rules.size());
    let house = cells_of(&step.cells, size) & !only(step.places[0].cell.index(size));
    let mut step = tell_hidden_single(&position.candidates, step);
    let blockers = cells_of(&step.cells[..step.cells.len() - 1], size);
    let mut ways = Vec::new();
    for cell in each(house).filter(|&cell| position.entry(cell).is_none()) {
        let (seen, loose) = (blockers & rules.layout.peers[cell], rules.loose_peers(cell));
        if let Some(blocker) = each(seen).next().filter(|_| seen & !loose == 0) {
            ways.extend(way_of(position, cell, blocker));
        }
    }
    if ways.is_empty() {
        return step;
    }
    step.phrase = match step.phrase {
        "hidden single: blocked" => "hidden single: peers",
        _ => "hidden single: peers and earlier steps",
    };
    step.arg("ways", distinct(ways.into_iter()))
}

/// Puts a frame before a pattern, if a cell that loses a candidate sees the pattern in such a way, or
/// else if two cells of the pattern do.
pub fn with_unusual_sight(position: &Position, told: Told) -> Told {
    let (rules, step) = (&position.rules, &told.step);
    if matches!(step.phrase, "locked candidates" | "hidden subset" | "fish") {
        return told;
    }
    let sight = step.removes.iter().chain(&step.pattern).find_map(|mark| {
        let cell = mark.cell.index(rules.size());
        let alike = step
            .pattern
            .iter()
            .filter(|other| other.value == mark.value);
        let alike = gather(alike.map(|other| other.cell.index(rules.size())));
        rules.sight(cell, each(alike & rules.loose_peers(cell)).next()?)
    });
    match sight {
        Some((_, frame)) => after(frame, told),
        None => told,
    }
}
