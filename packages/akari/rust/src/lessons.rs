//! Which step the coach takes, and how it tells it.

use seedcore::coach::Told;
use seedcore::ladder::{Mode, Trail, up_to};
use seedcore::{Arg, Budget, Mark, Result, Rung, Step, Work};

use crate::position::{BULB, CROSS, Position};

fn has_bulb(step: &Step) -> bool {
    step.places.iter().any(|mark| mark.value == BULB)
}

/// A bulb that tier 1 gives at once, or else the first step that the next bulb rests on. So the coach
/// spends no lesson on a cross that light will make needless. If that bulb takes a supposition, this
/// gives nothing, and the coach follows the ladder.
pub fn towards_a_bulb(
    position: &Position,
    rungs: &[Rung<Position>],
    budget: &mut Budget,
) -> Result<Option<Told>> {
    let mut order = up_to(rungs, 3).to_vec();
    // The ladder starts with the full number, which only crosses out.
    order[..up_to(rungs, 1).len()].rotate_left(1);
    let trail = Trail::follow(&order, &mut position.clone(), budget, |_, last| {
        last.is_some_and(has_bulb)
    })?;
    if !trail.last().is_some_and(has_bulb) {
        return Ok(None);
    }
    let mut step = trail.essentials().swap_remove(0);
    // Steps that were dropped may have crossed out some of its cells, so it is found again from here.
    if let Some(rung) = rungs.iter().find(|rung| rung.name == step.technique) {
        let mut work = Work::new(Mode::Survey, budget);
        work.attempt(rung, &mut position.clone());
        let same = work
            .steps
            .into_iter()
            .find(|other| other.cells == step.cells);
        step = same.unwrap_or(step);
    }
    Ok(Some(tell(position, step)))
}

pub fn tell(position: &Position, step: Step) -> Told {
    let (value, phrases) = match step.phrase {
        "contradiction: bulb" => (BULB, ["bulb: in brief", "suppose: bulb", "bulb: so"]),
        "contradiction: cross" => (CROSS, ["cross: in brief", "suppose: cross", "cross: so"]),
        _ => return in_frames(step),
    };
    let mark = step.places[0].cell.with(value);
    Told::supposing(position, step, mark, phrases)
}

/// A frame for each sentence, with an arrow along each line of sight.
fn in_frames(step: Step) -> Told {
    let mut told = Told::from(step);
    told.parts = told.step.reasons.iter().cloned().map(in_frames).collect();
    let step = &told.step;
    if let Some((_, Arg::Cells(ends))) = step.args.iter().find(|(name, _)| *name == "sight") {
        let shown = |end| {
            step.places
                .iter()
                .chain(&step.pattern)
                .find(|mark| mark.cell == end)
        };
        let arrow =
            |ends: &[_]| -> Option<[Mark; 2]> { Some([*shown(ends[0])?, *shown(ends[1])?]) };
        told.arrows = ends.chunks(2).filter_map(arrow).collect();
    }
    told
}
