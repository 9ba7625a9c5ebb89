//! The coach tells routine grass all at once, so that a player who marks none is not told it tent by tent.

use seedcore::coach::Told;
use seedcore::ladder::Mode;
use seedcore::{Arg, Budget, Rung, Step, Work};

use crate::position::Position;
use crate::words::{MOST_NAMED, with_marked};

/// The first rungs after "far from trees", and the phrases that tell several of their steps as one.
const CHORES: [&str; 3] = ["all: touch", "all: full", "all: taken"];

/// One lesson for all the steps of the simplest technique, if that is routine and has several.
pub fn chores(position: &Position, rungs: &[Rung<Position>], budget: &mut Budget) -> Option<Told> {
    let (mut position, mut work) = (position.clone(), Work::new(Mode::Survey, budget));
    let index = rungs.iter().take(1 + CHORES.len()).position(|rung| {
        work.attempt(rung, &mut position);
        !work.steps.is_empty()
    })?;
    let mut all = Step {
        phrase: CHORES[index.checked_sub(1).filter(|_| work.steps.len() > 1)?],
        technique: rungs[index].name,
        tier: rungs[index].tier,
        ..Step::default()
    };
    let mut lines = Vec::new();
    for step in work.steps {
        all.cells.extend(step.cells);
        all.places.extend(step.places);
        if let Some((_, Arg::Terms(names))) = step.args.iter().find(|arg| arg.0 == "houses") {
            lines.extend_from_slice(names);
        }
    }
    all.cells.sort_unstable();
    all.cells.dedup();
    if lines.len() > MOST_NAMED {
        all.phrase = "all: many full";
    }
    Some(with_marked(all.arg("houses", Arg::Terms(lines))).into())
}
