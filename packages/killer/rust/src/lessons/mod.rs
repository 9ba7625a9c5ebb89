//! How the coach tells a step about a sum. The reasons themselves are in `seedcore::sums`.
//!
//! They are worked out afresh, since a lesson may have done more than the step that it told.

pub mod cages;
pub mod forty_five;
mod singles;

use seedcore::coach::{Told, refute};
use seedcore::ladder::up_to;
use seedcore::sums::{OpenSum, tell_until_gone};
use seedcore::{Arg, Deduce, Mark, Step, latin};

use crate::cages::{Cells, squares};
use crate::position::{Broken, Position};
use crate::second;
use crate::techniques::LADDER;

/// The step in one lesson or several, or in none if earlier ones have left it nothing to do.
pub fn tell(position: &Position, mut step: Step, wanted: &[Mark]) -> Vec<Told> {
    if position.dead() {
        return vec![match position.broken {
            Some(Broken::Cage(cage)) => cages::dead_end(position, &cage),
            _ => position.dead_end().into(),
        }];
    }
    let shape = position.layout.shape;
    // To place a digit is to remove the cell's others.
    let others = step.places.iter().flat_map(|&mark| {
        let (square, digit) = shape.locate(mark);
        position.candidates.marks([square], !digit.bit())
    });
    let wanted: Vec<Mark> = others.chain(wanted.iter().copied()).collect();
    let cage = match argument(&step, "head") {
        Some(Arg::Cells(head)) => position.layout.cage_of(head[0].index(shape.size)),
        _ => None,
    };
    if let Some(told) = second::lessons::tell(position, &step, cage, &wanted) {
        return vec![told];
    }
    let leftover = forty_five::leftover_of(position, &step);
    let parts = match (step.phrase, cage, leftover) {
        ("contradiction", ..) => return vec![supposition(position, step)],
        ("dead end: cage" | "dead end: wrong sum", Some(cage), _) => {
            vec![cages::dead_end(position, cage)]
        }
        ("dead end: 45", _, Some(leftover)) => {
            Vec::from_iter(forty_five::lesson(position, leftover, &[]))
        }
        (_, Some(cage), _) => {
            tell_until_gone(position, &wanted, position.supposing, |position, wanted| {
                cages::lesson(position, cage, &step, wanted)
            })
        }
        (_, _, Some(leftover)) => {
            tell_until_gone(position, &wanted, position.supposing, |position, wanted| {
                forty_five::lesson(position, leftover, wanted)
            })
        }
        _ => Vec::new(),
    };
    if !parts.is_empty() {
        return parts;
    }
    let is_open = |mark: &Mark| position.empty.contains(mark.cell.index(shape.size));
    step.places.retain(is_open);
    step.removes
        .retain(|mark| is_open(mark) && position.allows(*mark));
    if position.supposing {
        step.removes.retain(|mark| wanted.contains(mark));
    }
    match (
        &step.places[..],
        &step.removes[..],
        cage.is_some() || leftover.is_some(),
    ) {
        ([], [], _) | ([], _, true) => Vec::new(),
        (&[mark], _, true) => {
            let single = Step::new("naked single").cells([mark.cell]).places([mark]);
            vec![single.arg("digit", usize::from(mark.value)).into()]
        }
        _ if position.supposing => vec![step.into()],
        _ => singles::tell(position, step, &wanted),
    }
}

fn supposition(position: &Position, step: Step) -> Told {
    let mut trial = position.clone();
    trial.supposing = true;
    let tier = step
        .reasons
        .iter()
        .fold(1, |tier, reason| reason.tier.max(tier));
    let mark = step.removes[0];
    let mut told = refute::tell(&trial, step, mark, up_to(LADDER, tier));
    latin::link_singles(&position.candidates, &mut told);
    told
}

pub fn argument<'a>(step: &'a Step, name: &str) -> Option<&'a Arg> {
    let found = step.args.iter().find(|arg| arg.0 == name);
    found.map(|arg| &arg.1)
}

/// The empty ones of some cells that add up to `sum`.
pub fn open_sum(position: &Position, cells: Cells, sum: isize) -> OpenSum {
    let (layout, open) = (&position.layout, cells & position.empty);
    let each = squares(open).map(|s| (layout.shape.cell(s), position.candidates.options(s)));
    let mut rest = OpenSum::new(each, sum - position.entered(cells) as isize);
    rest.supposing = position.supposing;
    for (place, cell) in open.iter().enumerate() {
        let peers = layout.peers(cell);
        for (other_place, other) in open.iter().enumerate() {
            let is_free = other != cell && !peers.contains(other);
            rest.alike[place] |= u16::from(is_free) << other_place;
        }
    }
    rest
}
