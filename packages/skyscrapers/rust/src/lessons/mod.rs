//! How the coach tells Skyscrapers' steps. The ladder only knows that no order of a line uses a
//! candidate; a lesson says why.

mod choice;
mod proof;
mod sight;
mod strip;
mod words;

use seedcore::coach::Told;
use seedcore::latin::{self, Digit};
use seedcore::{Arg, Cell, Deduce, Mark, Step};

use crate::clues::{Line, MAX_SIZE, View};
use crate::orders::Marks;
use crate::position::Position;
pub use choice::suppose;
use proof::Goal;
use strip::Strip;
use words::Teller;

/// The most frames that reasons may take in place of one list of orders: on their own, and within a
/// supposition.
const LONGEST: [usize; 2] = [3, 1];

pub fn tell(position: &Position, mut step: Step, wanted: &[Mark]) -> Vec<Told> {
    // A list of orders makes its entries at once, so later steps may find theirs made, or fail sooner.
    let candidates = &position.candidates;
    let is_open = |mark: &Mark| !candidates.is_filled(candidates.shape.locate(*mark).0);
    let is_dead_end = step.places.is_empty() && step.removes.is_empty();
    step.places.retain(is_open);
    step.removes
        .retain(|mark| is_open(mark) && position.allows(*mark));
    if is_dead_end {
        return dead_end(position, step);
    }
    if step.places.is_empty() && step.removes.is_empty() || position.dead() {
        return Vec::new();
    }
    if position.supposing && step.removes.iter().any(|mark| wanted.contains(mark)) {
        step.removes.retain(|mark| wanted.contains(mark));
    }
    match step.phrase {
        "contradiction" => vec![latin::tell_contradiction(position, step, |trial| {
            trial.supposing = true
        })],
        "clue 1" => {
            step.cells.truncate(1);
            vec![step.into()]
        }
        "distance from the clue" => vec![distance(position, step).into()],
        _ if step.technique == "line permutations" => {
            permutations(position, &step, wanted).unwrap_or_else(|| vec![step.into()])
        }
        // `link_singles` words the singles of a supposition.
        _ if position.supposing => vec![step.into()],
        _ => candidates.tell(step, wanted),
    }
}

/// Works out the limit of the first cell that loses a candidate, and marks the cells up to the last.
fn distance(position: &Position, mut step: Step) -> Step {
    let clues = &position.clues;
    let is_meant = |&(view, _): &(View, u8)| {
        let args = [
            ("house", view.line.house().into()),
            ("clues", clues.describe([view])),
        ];
        step.args == args
    };
    let loses = |cell: &Cell| step.removes.iter().any(|mark| mark.cell == *cell);
    let (Some((_, clue)), Some(first), Some(last)) = (
        clues.given().find(is_meant),
        step.cells.iter().position(loses),
        step.cells.iter().rposition(loses),
    ) else {
        return step;
    };
    let (cell, taller) = (step.cells[first], usize::from(clue) - 1 - first);
    step.phrase = match (first, first == last) {
        _ if clue == 2 => "distance: clue 2",
        (0, true) => "distance: first",
        (0, false) => "distance: first and on",
        (_, true) => "distance: further",
        (_, false) => "distance: further and on",
    };
    step.cells.truncate(last + 1);
    step.arg("first", cell)
        .arg("near", first + 1)
        .arg("taller", taller)
        .arg("limit", clues.size - taller)
}

fn line_of(position: &Position, step: &Step) -> Option<Line> {
    let names = |line: &Line| step.args.contains(&("house", Arg::from(line.house())));
    Line::each(position.clues.size).find(names)
}

fn strip(position: &Position, line: Line) -> Strip {
    let size = position.clues.size;
    let is_filled = |at| position.candidates.is_filled(line.square(at, size));
    Strip {
        size,
        ends: position.clues.ends(line),
        marks: position.marks(line),
        filled: (0..size).fold(0, |filled, at| filled | u16::from(is_filled(at)) << at),
    }
}

fn permutations(position: &Position, step: &Step, wanted: &[Mark]) -> Option<Vec<Told>> {
    let line = line_of(position, step)?;
    let bit = |mark: &Mark| {
        let at = if line.is_row() {
            mark.cell.col
        } else {
            mark.cell.row
        };
        Marks::from(Digit::of(mark.value).bit()) << (usize::from(at) * MAX_SIZE)
    };
    let (strip, wanted) = (strip(position, line), wanted.iter().map(bit).sum::<Marks>());
    let longest = LONGEST[usize::from(position.supposing)];
    let reasons = proof::prove(strip, Goal::Without(wanted), longest)?;
    Some(Teller { position, line }.reasons(strip, &reasons, wanted).0)
}

/// The dead end as it is in this position, with a reason if it lies in a clue.
fn dead_end(position: &Position, step: Step) -> Vec<Told> {
    let step = if position.dead() {
        position.dead_end()
    } else {
        step
    };
    let argue = || {
        let line = line_of(position, &step).filter(|_| !position.candidates.dead())?;
        let (teller, strip) = (Teller { position, line }, strip(position, line));
        let reasons = proof::prove(strip, Goal::DeadEnd, usize::MAX)?;
        let (mut parts, end) = teller.reasons(strip, &reasons, 0);
        parts.push(teller.dead_end(end).into());
        Some(parts)
    };
    argue().unwrap_or_else(|| vec![step.into()])
}
