//! How the coach tells the patterns. A step names one of these with [`Step::told_by`].

use crate::coach::{Told, restate};
use crate::latin::told::link_frames;
use crate::{Mark, Step};

/// A frame or more for each of the step's `reasons`. The last of them has the step's removals.
pub fn in_frames(step: Step) -> Told {
    let tell = |reason: Step| match reason.teller {
        Some(teller) => teller.0(reason),
        None => reason.into(),
    };
    let parts = step.reasons.iter().cloned().map(tell).collect();
    Told {
        parts,
        ..step.into()
    }
}

/// An arrow from the first mark to the last of each run of the pattern.
fn arrows<'a>(runs: impl Iterator<Item = &'a [Mark]>) -> Vec<[Mark; 2]> {
    runs.map(|run| [run[0], run[run.len() - 1]]).collect()
}

/// An arrow from each mark of the pattern to the next.
pub(super) fn along_a_path(step: Step) -> Told {
    Told {
        arrows: arrows(step.pattern.windows(2)),
        ..step.into()
    }
}

/// The pattern is in threes: a mark, one that it rules out, and the one that is then forced.
pub(super) fn by_what_is_forced(step: Step) -> Told {
    Told {
        arrows: arrows(step.pattern.chunks_exact(3)),
        ..step.into()
    }
}

/// The pattern is in pairs, each of which gets an arrow. A mark may be in several.
pub(super) fn in_pairs(mut step: Step) -> Told {
    let arrows = arrows(step.pattern.chunks_exact(2));
    step.pattern.sort_unstable();
    step.pattern.dedup();
    Told {
        arrows,
        ..step.into()
    }
}

/// One case of a forcing chain. Its pattern is the supposed mark, those that its `reasons` force, and
/// the one that it rules out. No later frame takes any of it for granted.
pub(super) fn case(step: Step) -> Told {
    let (start, last) = (step.pattern[0], step.pattern.len() - 1);
    let opening = restate(&step, "suppose").cells([start.cell]);
    let mut parts = vec![opening.places([start]).into()];
    let mut arrows = link_frames(&step.reasons, vec![start], &mut parts);
    arrows.push([step.pattern[last - 1], step.pattern[last]]);
    let closing = restate(&step, "case: end").pattern(step.pattern[..last].iter().copied());
    Told {
        closing: Some(closing),
        step,
        parts,
        arrows,
    }
}
