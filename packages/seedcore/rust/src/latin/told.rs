//! How the coach tells the Latin techniques: a single with the entries that block the alternatives,
//! and a chain link by link.

use super::{Candidates, Digit, House, Houses, Square};
use crate::bits::size;
use crate::coach::{self, Told, restate};
use crate::{Arg, Cell, Mark, Step};

pub(super) fn tell<H: Houses>(board: &Candidates<H>, step: Step) -> Told {
    if let Some(teller) = step.teller {
        return teller.0(step);
    }
    match step.phrase {
        // An entry may also block a peer that shares no house with it, and only the game knows why.
        "naked single" if !H::GENERAL => tell_naked_single(board, step).into(),
        "hidden single" if !H::GENERAL => tell_hidden_single(board, step).into(),
        "y-wing" => y_wing(step),
        "chain" => chain(step),
        _ => coach::tell(board, step),
    }
}

/// Marks one entry for each other digit, from as few houses as come easily. A digit that only a
/// peer outside those houses holds is left among the `others`.
pub fn tell_naked_single(board: &Candidates<impl Houses>, mut step: Step) -> Step {
    let shape = &board.shape;
    let (square, digit) = shape.locate(step.places[0]);
    let (mut others, mut houses) = (shape.all ^ digit.bit(), Vec::new());
    loop {
        let taken = |house: House| others & !board.missing(house);
        // In a plain Latin square the box repeats the row, and the row comes first.
        let mut best = shape.homes(square)[0].0;
        for &(house, _) in shape.every_home(square) {
            if size(taken(house)) > size(taken(best)) {
                best = house;
            }
        }
        let taken = taken(best);
        if taken == 0 {
            break;
        }
        for &peer in shape.members(best) {
            if board.is_filled(peer) && Digit::of(board.grid()[peer.index()]).bit() & taken != 0 {
                step.cells.push(shape.cell(peer));
            }
        }
        others ^= taken;
        houses.push(shape.term(best));
    }
    step.phrase = match (houses.len(), others) {
        (0, _) => "naked single: ruled out",
        (1, 0) => "naked single: last",
        (_, 0) => "naked single: taken",
        _ => "naked single: both",
    };
    step.arg("cell", shape.cell(square))
        .arg("houses", Arg::Terms(houses))
        .arg("others", Digit::list(others))
}

/// Marks the entries of the digit that block the other empty squares, the most useful first.
pub fn tell_hidden_single(board: &Candidates<impl Houses>, mut step: Step) -> Step {
    let (shape, mark) = (&board.shape, step.places[0]);
    let mut others = std::mem::take(&mut step.cells);
    let square = |cell: Cell| Square(cell.index(shape.size) as u8);
    others.retain(|&cell| cell != mark.cell && !board.is_filled(square(cell)));
    let mut blockers = Vec::new();
    loop {
        let blocks = |by: Square, cell: Cell| shape.peers(by).contains(square(cell).index());
        let mut best = (0, Square(0));
        for by in shape.squares() {
            if board.grid()[by.index()] == mark.value {
                let blocked = others.iter().filter(|&&cell| blocks(by, cell)).count();
                best = if blocked > best.0 {
                    (blocked, by)
                } else {
                    best
                };
            }
        }
        if best.0 == 0 {
            break;
        }
        others.retain(|&cell| !blocks(best.1, cell));
        blockers.push(shape.cell(best.1));
    }
    step.phrase = match (blockers.is_empty(), others.is_empty()) {
        (true, true) => "hidden single",
        (true, false) => "hidden single: ruled out",
        (false, true) => "hidden single: blocked",
        (false, false) => "hidden single: both",
    };
    step.cells = blockers.clone();
    step.cells.push(mark.cell);
    step.arg("blockers", Arg::Cells(blockers))
        .arg("others", Arg::Cells(others))
}

/// An arrow from each candidate of the pivot to the one that it forces in a pincer.
fn y_wing(step: Step) -> Told {
    let (pivot, pincers) = step.pattern.split_at(2);
    let mut arrows = Vec::new();
    for pincer in pincers.chunks(2) {
        for &from in pivot {
            for at in [0, 1] {
                if pincer[at].value == from.value {
                    arrows.push([from, pincer[1 - at]]);
                }
            }
        }
    }
    Told {
        arrows,
        ..step.into()
    }
}

/// The step's pattern has a false and a true candidate for each of its `reasons`.
fn chain(step: Step) -> Told {
    let first = step.pattern[0];
    let opening = restate(&step, "chain: suppose").cells([first.cell]);
    let mut parts = vec![opening.removes([first]).into()];
    let arrows = link_frames(&step.reasons, Vec::new(), &mut parts);
    let ends = [first, step.pattern[step.pattern.len() - 1]];
    let conclude = |phrase| {
        let told = restate(&step, phrase).pattern(ends);
        told.removes(step.removes.clone())
    };
    Told {
        step: conclude("chain: in brief"),
        closing: Some(conclude("chain: so")),
        parts,
        arrows,
    }
}

/// Adds a frame for each link, which strikes its false candidate and rings the true ones so far. Gives
/// the arrows of the last.
pub(super) fn link_frames(
    links: &[Step],
    mut trues: Vec<Mark>,
    parts: &mut Vec<Told>,
) -> Vec<[Mark; 2]> {
    let mut arrows = Vec::new();
    for link in links {
        let (off, on, mut link) = (link.pattern[0], link.pattern[1], link.clone());
        if let Some(&last) = trues.last() {
            arrows.push([last, off]);
            link = link.cells([last.cell]).removes([off]);
            link = link.arg("last_cell", last.cell);
            link = link.arg("last_digit", usize::from(last.value));
        }
        arrows.push([off, on]);
        trues.push(on);
        link.pattern = trues.clone();
        parts.push(Told {
            arrows: arrows.clone(),
            ..link.into()
        });
    }
    arrows
}
