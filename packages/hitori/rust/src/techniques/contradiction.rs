//! Suppose one mark, follow it to a broken rule, and write the other.

use seedcore::coach::needed;
use seedcore::contradiction::contradiction_among;
use seedcore::ladder::Mode;
use seedcore::{Arg, Cell, Deduce, Mark, Rung, Step, Work};

use super::links::{beside_step, twin_step};
use super::{BESIDE, CUT_OFF, TWIN};
use crate::position::{Position, SHADED, WHITE, opposite};

/// The most links from a supposition to its dead end in a generated puzzle.
const SHORT: usize = 6;
/// The rungs that a supposition can give new work. The others read only the numbers.
const FOLLOWING: &[Rung<Position>] = &[BESIDE, TWIN, CUT_OFF];

pub fn short_contradiction(position: &mut Position, work: &mut Work) -> bool {
    by_links(position, work, SHORT)
}

/// Short chains come first, then longer ones, and last those that need a cut-off on the way.
pub fn contradiction(position: &mut Position, work: &mut Work) -> bool {
    let known = work.steps.len();
    for longest in [SHORT, usize::MAX] {
        // A survey makes no step, and it too stops at the first kind that it finds.
        let is_made = by_links(position, work, longest);
        if is_made || work.steps.len() > known {
            return is_made;
        }
    }
    let marks = suppositions(position);
    let is_made = contradiction_among(position, work, FOLLOWING, usize::MAX, marks);
    for step in &mut work.steps[known..] {
        let mut reasons = needed::<Position>(std::mem::take(&mut step.reasons));
        for reason in &mut reasons {
            reason.phrase = match reason.phrase {
                "beside" => "then: white",
                "twin" => "then: shaded",
                other => other,
            };
        }
        *step = refutation(position, opposite(step.places[0]), reasons);
    }
    is_made
}

fn suppositions(position: &Position) -> Vec<Mark> {
    let mut marks = Vec::new();
    position.find_contested(|cell| {
        marks.extend([cell.with(SHADED), cell.with(WHITE)]);
        false
    });
    marks
}

/// Takes the supposition that neighbours and twins refute in the fewest links, `longest` at most.
fn by_links(position: &mut Position, work: &mut Work, mut longest: usize) -> bool {
    let mut best = None;
    for mark in suppositions(position) {
        if !work.may_be_false(mark) {
            continue;
        }
        // A spent budget stays spent, so the ladder reports it.
        if work.budget.spend_slow().is_err() {
            return false;
        }
        let Some(chain) = Chain::follow(position, mark, longest) else {
            continue;
        };
        if work.mode == Mode::Survey {
            work.steps.push(chain.step(position));
        } else {
            longest = chain.used.len().saturating_sub(1);
            best = Some(chain);
        }
    }
    let Some(chain) = best else { return false };
    let mark = chain.links[0].mark;
    let is_made = work.found(|| chain.step(position));
    position.remove(mark);
    is_made
}

#[derive(Clone, Copy)]
struct Link {
    mark: Mark,
    /// The index of the link that forces it.
    cause: usize,
    depth: usize,
}

/// What follows from a supposition, breadth first, up to the first broken rule.
struct Chain {
    /// The supposition comes first.
    links: Vec<Link>,
    /// The indices of the others that the dead end rests on, in order.
    used: Vec<usize>,
    dead_end: Step,
}

impl Chain {
    fn follow(position: &Position, mark: Mark, longest: usize) -> Option<Self> {
        let (mut trial, mut links) = (position.clone(), Vec::with_capacity(32));
        trial.place(mark);
        let (cause, depth) = (0, 0);
        links.push(Link { mark, cause, depth });
        for cause in 0.. {
            if trial.dead() {
                break;
            }
            let from = *links.get(cause).filter(|link| link.depth < longest)?;
            let (value, depth) = (from.mark.value ^ 1, from.depth + 1);
            let mut force = |cell: Cell| {
                if !trial.dead() && trial.is_open(cell) {
                    let mark = cell.with(value);
                    trial.place(mark);
                    links.push(Link { mark, cause, depth });
                }
            };
            match value {
                WHITE => position.grid.beside(from.mark.cell).for_each(&mut force),
                _ => position.grid.twins(from.mark.cell).for_each(&mut force),
            }
        }
        let dead_end = trial.dead_end();
        let mut is_used: Vec<bool> = (links.iter())
            .map(|link| dead_end.cells.contains(&link.mark.cell))
            .collect();
        for at in (1..links.len()).rev() {
            is_used[links[at].cause] |= is_used[at];
        }
        let used: Vec<usize> = (1..links.len()).filter(|&at| is_used[at]).collect();
        (used.len() <= longest).then_some(Self {
            links,
            used,
            dead_end,
        })
    }

    /// The links that are used, with each branch told to its end before the next begins.
    fn in_telling_order(&self) -> Vec<Link> {
        let (mut told, mut waiting) = (Vec::new(), vec![0]);
        while let Some(cause) = waiting.pop() {
            told.extend((cause != 0).then_some(self.links[cause]));
            let forced = self
                .used
                .iter()
                .filter(|&&at| self.links[at].cause == cause);
            waiting.extend(forced.rev());
        }
        told
    }

    fn step(&self, position: &Position) -> Step {
        let tell = |Link { mark, cause, .. }| {
            let from = self.links[cause].mark.cell;
            match mark.value {
                WHITE => beside_step("then: white", from, [mark.cell].into_iter()),
                _ => twin_step(position, "then: shaded", from, mark.cell),
            }
        };
        let reasons = self.in_telling_order().into_iter().map(tell);
        let reasons = reasons.chain([self.dead_end.clone()]).collect();
        refutation(position, self.links[0].mark, reasons)
    }
}

/// The step whose `reasons` lead from a mark to a dead end.
fn refutation(position: &Position, mark: Mark, reasons: Vec<Step>) -> Step {
    let needs = reasons.iter().flat_map(|step| step.needs.iter().flatten());
    let is_settled = |need: &Mark| need.cell != mark.cell && !position.allows(*need);
    Step::new("contradiction")
        .cells([mark.cell])
        .cells(reasons.iter().flat_map(|step| step.cells.clone()))
        .marking(reasons.iter().flat_map(|step| step.places.clone()))
        .needs(needs.copied().filter(is_settled))
        .places([opposite(mark)])
        .arg("cell", mark.cell)
        .arg(
            "state",
            Arg::term(["white", "shaded"][usize::from(mark.value)], 0),
        )
        .reasons(reasons)
}
