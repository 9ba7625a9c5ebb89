//! Singles that rest on a digit's standing in a cage, which the sentences for houses cannot say.

use seedcore::coach::Told;
use seedcore::{Arg, Cell, Deduce, Mark, Step};

use crate::position::Position;

/// The most cells that the sentences for a hidden single can list in one frame.
const MOST_LISTED: usize = 9;

/// The step as any Latin square tells it, after a sentence about the cages that it needs.
pub fn tell(position: &Position, step: Step, wanted: &[Mark]) -> Vec<Told> {
    let needs = step.needs.iter().flatten();
    let caged: Vec<(Mark, Cell)> = needs
        .filter_map(|&mark| Some((mark, cage_blocker(position, mark)?)))
        .collect();
    let (plain, is_naked) = (step.clone(), step.phrase == "naked single");
    let mut told = position.candidates.tell(step, wanted);
    if !plain.places.is_empty() && !caged.is_empty() {
        told[0] = with_cages(told[0].step.clone(), &caged, is_naked)
            .unwrap_or(plain)
            .into();
    }
    told
}

/// The entry that rules a mark out by sharing its cage, if none in its houses does.
fn cage_blocker(position: &Position, mark: Mark) -> Option<Cell> {
    let (shape, grid) = (position.layout.shape, position.candidates.grid());
    let square = shape.locate(mark).0;
    let peers = position.layout.peers(square.index());
    let mut blockers = peers.iter().filter(|&peer| grid[peer] == mark.value);
    let first = blockers.next()?;
    let is_apart = |peer| !shape.peers(square).contains(peer);
    (position.empty.contains(square.index()) && is_apart(first) && blockers.all(is_apart))
        .then(|| Cell::at(first, shape.size))
}

/// `single` takes the `caged` marks for the work of earlier steps. This names their entries instead.
fn with_cages(mut single: Step, caged: &[(Mark, Cell)], is_naked: bool) -> Option<Step> {
    let barred: Vec<Cell> = caged.iter().map(|(mark, _)| mark.cell).collect();
    let digits: Vec<i64> = caged.iter().map(|(mark, _)| mark.value.into()).collect();
    let mut mates: Vec<Cell> = caged.iter().map(|&(_, mate)| mate).collect();
    mates.sort();
    mates.dedup();
    let others = match &mut single.args.iter_mut().find(|arg| arg.0 == "others")?.1 {
        Arg::Numbers(others) => {
            others.retain(|digit| !digits.contains(digit));
            others.len()
        }
        Arg::Cells(others) => {
            others.retain(|cell| !barred.contains(cell));
            others.len()
        }
        _ => return None,
    };
    if !is_naked && others + barred.len() + mates.len() + single.cells.len() - 1 > MOST_LISTED {
        return None;
    }
    single.phrase = match (single.phrase, others) {
        ("naked single: both", 0) => "naked single: taken",
        ("naked single: ruled out", 0) => "naked single",
        ("hidden single: both", 0) => "hidden single: blocked",
        ("hidden single: ruled out", 0) => "hidden single",
        (phrase, _) => phrase,
    };
    let (phrase, opening) = match is_naked {
        true => (
            "naked single: cage",
            Step::new("cage: has")
                .arg("cell", barred[0])
                .arg("digits", Arg::Numbers(digits)),
        ),
        false => (
            "hidden single: cage",
            Step::new("cage: blocks")
                .arg("digit", digits[0] as usize)
                .arg("barred", Arg::Cells(barred)),
        ),
    };
    let mut whole = single.clone().cells(mates.clone());
    whole.phrase = phrase;
    whole.reasons = vec![opening.arg("cages", Arg::Cells(mates)), single];
    Some(whole)
}
