//! A refutation without the marks that play no part in its dead end, and the step that tells it.

use seedcore::{Arg, Budget, Error, Mark, Result, Step};

use super::Kind;
use super::search::Refutation;
use super::trial::{End, Trial, other};
use crate::coach::supposed;
use crate::count::Trail;
use crate::line::{Known, Line};
use crate::sheet::Sheet;
use crate::word::{Wide, Word};

struct Proof {
    trial: Trial,
    links: Vec<Link>,
    broken: usize,
}

enum Link {
    /// A line, and those of its new marks that are used later.
    Line(usize, Known<Wide>),
    Inner(Proof),
}

/// `trail` holds the marks of `real` and no others, and is left so.
pub fn step(
    kind: Kind,
    trail: &mut Trail<Wide>,
    real: &Sheet<Wide>,
    found: &Refutation,
    budget: &mut Budget,
) -> Result<Step> {
    let (proof, _) = trace(trail, real, found.trial, &found.inner, budget)?;
    Ok(proof.describe(kind, real, real.clone()))
}

/// Follows a trial, and goes back from its dead end. Also gives the marks of an outer supposition
/// that the proof rests on.
fn trace(
    trail: &mut Trail<Wide>,
    real: &Sheet<Wide>,
    trial: Trial,
    inner: &[Mark],
    budget: &mut Budget,
) -> Result<(Proof, Vec<Mark>)> {
    let (start, mut turns) = (trail.now(), Vec::new());
    let mut end = trial.follow(trail, budget)?;
    for &mark in inner {
        turns.push((trail.now(), mark));
        end = Trial::free(other(mark)).follow(trail, budget)?;
    }
    let End::Broken { line: broken, .. } = end else {
        return Err(Error::NoSolution);
    };
    let (mut needed, mut links) = (Vec::new(), Vec::new());
    add_support(&mut needed, &trail.sheet, real, broken, None);
    while trail.now() > start + 1
        && let Some((line, marks)) = trail.undo()
    {
        let turn = turns.pop_if(|(point, _)| *point == trail.now());
        let mut used = Known::default();
        for (mark, alone) in each(real, line, marks) {
            if let Some(place) = needed.iter().position(|&one| one == mark) {
                needed.swap_remove(place);
                used = used.with(alone);
            }
        }
        match turn {
            _ if !used.cells().any() => {}
            Some((_, mark)) => {
                let (proof, mut more) = trace(trail, real, Trial::free(mark), &[], budget)?;
                more.retain(|mark| !needed.contains(mark));
                needed.extend(more);
                links.push(Link::Inner(proof));
            }
            None => {
                add_support(&mut needed, &trail.sheet, real, line, Some(used));
                links.push(Link::Line(line, used));
            }
        }
    }
    trail.rewind(start);
    needed.retain(|&mark| mark != trial.mark);
    links.reverse();
    let proof = Proof {
        trial,
        links,
        broken,
    };
    Ok((proof, needed))
}

/// Each of some marks of a line, as a mark of the grid and as the line holds it.
fn each(
    sheet: &Sheet<Wide>,
    line: usize,
    marks: Known<Wide>,
) -> impl Iterator<Item = (Mark, Known<Wide>)> {
    marks.cells().ones().map(move |at| {
        let filled = marks.filled.has(at);
        let mark = sheet.clues.cell(line, at).with(filled.into());
        (mark, Known::all(Wide::bit(at), filled))
    })
}

/// Adds the supposed marks without which a line would not settle `used`, or would not break.
fn add_support(
    needed: &mut Vec<Mark>,
    sheet: &Sheet<Wide>,
    real: &Sheet<Wide>,
    number: usize,
    used: Option<Known<Wide>>,
) {
    let mut line = sheet.line(number);
    for (mark, alone) in each(sheet, number, line.known.without(real.known(number))) {
        if needed.contains(&mark) {
            continue;
        }
        let known = line.known.without(alone);
        let suffices = |solved| used.is_some_and(|used| !used.without(solved).cells().any());
        match (Line { known, ..line }).solve().is_none_or(suffices) {
            true => line.known = known,
            false => needed.push(mark),
        }
    }
}

fn write(sheet: &mut Sheet<Wide>, mark: Mark) {
    let marks = Known::all(Wide::bit(mark.cell.col.into()), mark.value == 1);
    sheet.toggle(mark.cell.row.into(), marks);
}

impl Proof {
    /// `shown` has the marks that a reader has seen so far, real or supposed.
    fn describe(&self, kind: Kind, real: &Sheet<Wide>, mut shown: Sheet<Wide>) -> Step {
        let (Trial { mark, axis, .. }, clues) = (self.trial, &real.clues);
        let (mut reasons, mut needs) = (Vec::new(), Vec::new());
        let absent = |line| each(real, line, real.known(line)).map(|(mark, _)| other(mark));
        write(&mut shown, mark);
        for link in &self.links {
            match link {
                &Link::Line(line, new) => {
                    reasons.extend(supposed::link(&shown, line, new));
                    needs.extend(absent(line));
                    shown.toggle(line, new);
                }
                Link::Inner(proof) => {
                    let mut step = proof.describe(Kind::Anywhere, real, shown.clone());
                    needs.extend(step.needs.take().unwrap_or_default());
                    reasons.push(step);
                    write(&mut shown, other(proof.trial.mark));
                }
            }
        }
        let known = shown.known(self.broken);
        reasons.extend(supposed::dead_end(real, self.broken, known));
        let state = ["empty", "filled"][usize::from(mark.value)];
        let mut step = Step::new(kind.phrases()[0])
            .cells([mark.cell])
            .arg("cell", mark.cell)
            .arg("state", Arg::term(state, 0))
            .arg("broken", clues.term(self.broken));
        if matches!(kind, Kind::Edge | Kind::TwoLines) {
            step = step.arg(
                "own",
                clues.term(clues.line(axis, self.trial.indices()[axis])),
            );
        }
        if let Some(index) = self.trial.beside {
            step = step.arg("beside", clues.term(clues.line(axis, index)));
        }
        step.places([other(mark)])
            .needs(needs.into_iter().chain(absent(self.broken)))
            .reasons(reasons)
    }
}
