//! Suppositions that are worth teaching: those that lead to an entry, with few steps to the dead end.
//!
//! The ladder takes the nearest dead end, whatever it gains, and reaches it by the simplest steps.
//! A grade depends on that choice. A lesson does not, so the coach chooses here.

use super::Told;
use crate::contradiction::refutation_length;
use crate::ladder::{Mode, advance};
use crate::{Budget, Deduce, Mark, Result, Rung, Step, Work};

/// How many candidates get the slow search for a short way.
const SHORTLIST: usize = 3;
/// The most candidates in a place that is tried. A wider one seldom leads to an entry.
const NARROW: usize = 3;

/// Steps that have been taken, with a bit for each.
type Way = u128;

pub trait Refute: Deduce {
    /// How many places have no entry.
    fn blanks(&self) -> usize;

    /// The dead end, if there is one. A game overrides this if only its techniques notice some.
    fn stuck(&self) -> Option<Step> {
        self.dead().then(|| self.dead_end())
    }
}

/// When the coach is asking, rules out a candidate that `lower` refutes in `longest` steps or fewer,
/// and without which `lower` finds an entry. Returns whether there was one.
pub fn for_the_coach<P: Refute>(
    position: &mut P,
    work: &mut Work,
    lower: &[Rung<P>],
    mut longest: usize,
) -> Result<bool> {
    if !work.coaching {
        return Ok(false);
    }
    let mut refuted = Vec::new();
    let marks = position.open_marks();
    let narrow = marks.chunk_by(|one, other| one.cell == other.cell);
    for &mark in narrow.filter(|place| place.len() <= NARROW).flatten() {
        if work.may_be_false(mark) && frees_an_entry(position, mark, lower, work.budget)? {
            let length = refutation_length(position, mark, lower, usize::MAX, work.budget)?;
            refuted.extend(length.map(|length| (length, mark)));
        }
    }
    let mut best = None;
    for _ in 0..SHORTLIST {
        let Some(nearest) = (0..refuted.len()).min_by_key(|&at| refuted[at]) else {
            break;
        };
        let (_, mark) = refuted.swap_remove(nearest);
        if let Some(way) = shortest(position, mark, lower, longest, work.budget)? {
            // The way ends with its dead end, and the next must have a step fewer.
            longest = way.len().saturating_sub(2);
            best = Some((mark, way));
        }
    }
    let Some((mark, way)) = best else {
        return Ok(false);
    };
    let needs = way.iter().flat_map(|step| step.needs.iter().flatten());
    let step = position
        .name(Step::new("contradiction"), mark.cell)
        .arg("value", usize::from(mark.value))
        .needs(needs.copied().filter(|&need| !position.allows(need)))
        .removes([mark]);
    work.steps.push(step.reasons(way));
    position.remove(mark);
    Ok(true)
}

fn frees_an_entry<P: Refute>(
    position: &P,
    mark: Mark,
    lower: &[Rung<P>],
    budget: &mut Budget,
) -> Result<bool> {
    let (mut trial, blanks) = (position.clone(), position.blanks());
    trial.remove(mark);
    let mut work = Work::new(Mode::Quiet, budget);
    while trial.blanks() == blanks && advance(lower, &mut trial, &mut work)?.is_some() {}
    Ok(trial.blanks() < blanks)
}

/// Tells a step whose `reasons` lead from `mark` to a dead end, as [`Told::supposing`] does, but by a
/// shorter way if `lower` has one. It ends at the first part that neither places nor removes.
pub fn tell<P: Refute>(position: &P, mut step: Step, mark: Mark, lower: &[Rung<P>]) -> Told {
    // The coach's own choice is already as short as it can find. Unlike the ladder's, it has no pattern.
    if !step.pattern.is_empty()
        && let Some(longest) = step.reasons.len().checked_sub(2)
        && let Ok(Some(way)) = shortest(position, mark, lower, longest, &mut Budget::new(u64::MAX))
    {
        step.reasons = way;
    }
    let phrases = ["contradiction: in brief", "suppose", "contradiction: so"];
    let mut told = Told::supposing(position, step, mark, phrases);
    let goes_on = |part: &&Told| !(part.step.places.is_empty() && part.step.removes.is_empty());
    let end = told.parts.iter().take_while(goes_on).count();
    told.parts.truncate(end + 1);
    told
}

/// At most `longest` steps from `mark` to a dead end, and then the dead end.
///
/// As in Dijkstra's algorithm, each round takes the deductions that rest on the fewest others.
fn shortest<P: Refute>(
    position: &P,
    mark: Mark,
    lower: &[Rung<P>],
    longest: usize,
    budget: &mut Budget,
) -> Result<Option<Vec<Step>>> {
    let mut start = position.clone();
    start.place(mark);
    let mut trial = start.clone();
    let mut taken: Vec<Taken<P>> = Vec::new();
    // A survey may report a deduction only once, so those that must wait are kept.
    let mut waiting: Vec<(Step, Way)> = Vec::new();
    let mut end = trial.stuck();
    while end.is_none() {
        let mut work = Work::new(Mode::Survey, budget);
        for rung in lower {
            work.attempt(rung, &mut trial);
        }
        work.budget.spend(1)?;
        for step in work.steps {
            let way = rests_on(&step, &taken);
            waiting.push((step, way));
        }
        let open = trial.open_marks();
        waiting.retain(|(step, way)| {
            let is_new = step.places.iter().all(|mark| open.contains(mark));
            (way.count_ones() as usize) < longest && is_new && applies(step, &trial)
        });
        let Some(least) = waiting.iter().map(|(_, way)| way.count_ones()).min() else {
            return Ok(None);
        };
        let first = taken.len();
        for (step, way) in waiting.extract_if(.., |(_, way)| way.count_ones() == least) {
            let repeats = |other: &Taken<P>| other.step.places == step.places;
            let is_placed = !step.places.is_empty() && taken[first..].iter().any(repeats);
            if end.is_some() || is_placed || !applies(&step, &trial) {
                continue;
            }
            let Some(own) = Way::checked_shl(1, taken.len() as u32) else {
                return Ok(None);
            };
            let (before, way) = (trial.clone(), way | own);
            step.apply(&mut trial);
            taken.push(Taken { before, step, way });
            end = trial.stuck();
        }
    }
    let way = end.map_or(0, |end| rests_on(&end, &taken));
    let kept = (0..taken.len()).filter(|at| way >> at & 1 == 1);
    let way = prune(&start, kept.map(|at| &taken[at].step).collect());
    Ok(way.filter(|way| way.len() <= longest + 1))
}

struct Taken<P> {
    before: P,
    step: Step,
    /// The step itself, and all that it rests on.
    way: Way,
}

fn rests_on<P: Deduce>(step: &Step, taken: &[Taken<P>]) -> Way {
    let Some(needs) = &step.needs else {
        return taken.iter().fold(0, |way, one| way | one.way);
    };
    // The last position that allows a mark is the one whose step removed it.
    let remover = |&mark: &Mark| {
        let alive = taken.partition_point(|one| one.before.allows(mark));
        alive.checked_sub(1)
    };
    let removers = needs.iter().filter_map(remover);
    removers.fold(0, |way, at| way | taken[at].way)
}

/// Whether a step holds in a position, and has something to do there.
fn applies<P: Deduce>(step: &Step, position: &P) -> bool {
    let allows = |&mark: &Mark| position.allows(mark);
    !step.needs.iter().flatten().any(allows)
        && step.places.iter().all(allows)
        && (!step.places.is_empty() || step.removes.iter().any(allows))
}

/// Drops each step that a dead end can do without, and adds the dead end.
fn prune<P: Refute>(start: &P, steps: Vec<&Step>) -> Option<Vec<Step>> {
    let (mut steps, mut end) = replay(start, &steps, None)?;
    for skipped in (0..steps.len()).rev() {
        if let Some(shorter) = replay(start, &steps, Some(skipped)) {
            (steps, end) = shorter;
        }
    }
    Some(steps.into_iter().cloned().chain([end]).collect())
}

/// Those of the steps that still apply without the one `skipped`, and their dead end if they reach one.
fn replay<'a, P: Refute>(
    start: &P,
    steps: &[&'a Step],
    skipped: Option<usize>,
) -> Option<(Vec<&'a Step>, Step)> {
    let (mut trial, mut used) = (start.clone(), Vec::new());
    for (at, &step) in steps.iter().enumerate() {
        if Some(at) != skipped && !trial.dead() && applies(step, &trial) {
            step.apply(&mut trial);
            used.push(step);
        }
    }
    Some((used, trial.stuck()?))
}
