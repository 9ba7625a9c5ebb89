//! How the coach tells Futoshiki's steps.

use seedcore::coach::Told;
use seedcore::latin;
use seedcore::{Arg, Deduce, Mark, Step};

use crate::position::Position;
use crate::techniques::LADDER;

pub fn tell(position: &Position, mut step: Step, wanted: &[Mark]) -> Vec<Told> {
    if position.supposing {
        step.removes.retain(|mark| wanted.contains(mark));
    }
    let step = match step.phrase {
        "contradiction" => {
            return vec![latin::tell_contradiction(position, step, |trial| {
                trial.supposing = true
            })];
        }
        "sign: chain down" | "sign: chain up" => chain(step),
        _ => step,
    };
    if position.supposing {
        return vec![step.into()];
    }
    match all_ends(position, &step) {
        Some(step) => vec![step.into()],
        None => position.candidates.tell(step, wanted),
    }
}

/// The ends of every sign between two empty cells as one lesson, if that does all that `step` does.
fn all_ends(position: &Position, step: &Step) -> Option<Step> {
    let (candidates, shape) = (&position.candidates, position.candidates.shape);
    let (mut all, mut signs) = (Step::new("sign: all ends"), Vec::new());
    for sign in position.signs.iter() {
        let struck = sign
            .extremes(shape)
            .map(|(end, digit)| candidates.marks([end], digit));
        let struck: Vec<Mark> = struck.concat();
        let is_open = !sign.ends().into_iter().any(|end| candidates.is_filled(end));
        if is_open && !struck.is_empty() {
            signs.extend(sign.ends().map(|end| shape.cell(end)));
            for mark in struck {
                if !all.removes.contains(&mark) {
                    all = all.cells([mark.cell]).removes([mark]);
                }
            }
        }
    }
    let covers = step.removes.iter().all(|mark| all.removes.contains(mark));
    let rung = LADDER.iter().find(|rung| rung.name == "ends of a sign")?;
    (all.technique, all.tier) = (rung.name, rung.tier);
    (covers && step.places.is_empty() && signs.len() > 2).then(|| {
        all.arg("signs", Arg::Cells(signs))
            .arg("highest", shape.size)
    })
}

/// Gives each cell of a chain its limit, and ends the chain at the last that loses a candidate.
fn chain(mut step: Step) -> Step {
    let loses = |cell: &_| step.removes.iter().any(|mark| mark.cell == *cell);
    let links = step.cells.iter().rposition(loses).unwrap_or(0);
    step.cells.truncate(links + 1);
    let digit = step.args.iter().find_map(|(name, arg)| match arg {
        Arg::Numbers(digits) if *name == "digit" => digits.first().copied(),
        _ => None,
    });
    let is_down = step.phrase == "sign: chain down";
    let limit = |link: i64| digit.unwrap_or(0) + if is_down { -link } else { link };
    let limits = Arg::Numbers((1..=links as i64).map(limit).collect());
    if links == 1 {
        step.phrase =
            ["sign: greater than a limit", "sign: less than a limit"][usize::from(is_down)];
    }
    let (signs, others) = (
        step.cells.windows(2).flatten().copied().collect(),
        step.cells[1..].to_vec(),
    );
    step.args.retain(|(name, _)| *name != "others");
    step.arg("others", Arg::Cells(others))
        .arg("limits", limits)
        .arg("signs", Arg::Cells(signs))
}
