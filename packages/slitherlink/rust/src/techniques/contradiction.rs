//! Suppose a line or a cross, and follow it to a dead end. It is never nested.
//!
//! A short one uses tiers 1 and 2, and is all that a generated puzzle asks for. Others use all
//! the quick rungs.

use seedcore::coach::needed;
use seedcore::ladder::{Mode, advance};
use seedcore::{Arg, Budget, Deduce, Result, Step, Work};

use super::{Finding, LADDER, LOOKS, QUICK, counts, cut_off, trips};
use crate::position::Position;
use crate::solver::Solver;
use crate::ways::{CROSS, LINE};
use crate::{faults, words};

/// The most steps in a short one, with its dead end. Its lesson has two frames more.
const SHORT: usize = 8;
/// The most findings that a search for one makes, as most of them turn out to play no part.
const FOLLOWED: usize = 32;

/// An edge and its mark.
type Supposed = (usize, u8);

/// A supposition, and the steps from it to its dead end.
struct Refuted {
    supposed: Supposed,
    steps: Vec<Step>,
}

/// Lines come first, as people find it easier to follow one.
fn suppositions(position: &Position) -> Vec<Supposed> {
    let open = position
        .lattice
        .edges()
        .filter(|&edge| position.is_open(edge));
    [LINE, CROSS]
        .into_iter()
        .flat_map(|mark| open.clone().map(move |edge| (edge, mark)))
        .collect()
}

/// A copy of a position in which suppositions are followed, nearest consequences first.
struct Trial {
    position: Position,
    waiting: Vec<usize>,
    findings: Vec<Finding>,
    /// A node that has no way left.
    broken: Option<usize>,
}

impl Trial {
    fn set(&mut self, edge: usize, mark: u8) {
        let (lattice, ends) = (self.position.lattice, self.position.set(edge, mark));
        let position = &self.position;
        let nodes = lattice
            .nodes(edge)
            .into_iter()
            .filter(|&node| position.has_rule(node));
        self.broken = self
            .broken
            .or_else(|| nodes.clone().find(|&node| position.ways(node) == 0));
        let clues = lattice
            .cells_past(edge)
            .into_iter()
            .filter(|&cell| position.has_rule(cell));
        self.waiting
            .extend(nodes.chain(clues).chain(ends.map(|ends| ends[0])));
    }

    fn reaches_dead_end(&mut self, start: &Position, (edge, mark): Supposed) -> bool {
        self.position.reset(start);
        self.waiting.clear();
        self.findings.clear();
        self.broken = None;
        self.set(edge, mark);
        let mut next = 0;
        while self.broken.is_none() && !self.position.has_wrong_loop() {
            let Some(&node) = self
                .waiting
                .get(next)
                .filter(|_| self.findings.len() < FOLLOWED)
            else {
                return false;
            };
            match LOOKS.iter().find_map(|look| look(&self.position, node)) {
                Some(finding) => {
                    finding
                        .writes()
                        .for_each(|(edge, mark)| self.set(edge, mark));
                    self.findings.push(finding);
                }
                None => next += 1,
            }
        }
        true
    }

    /// About how many steps the dead end that was just reached rests on, without making them.
    fn length(&self) -> usize {
        let position = &self.position;
        let piece = |dot| {
            position
                .holding(dot, LINE)
                .take(1)
                .flat_map(|line| position.piece(line))
        };
        let mut needed: Vec<usize> = match self.broken {
            Some(node) => position.lattice.sides(node).to_vec(),
            None => position
                .closed
                .map(|line| position.piece(line))
                .unwrap_or_default(),
        };
        let mut length = 1;
        for finding in self.findings.iter().rev() {
            if finding.writes().any(|(edge, _)| needed.contains(&edge)) {
                let (edges, end) = finding.grounds();
                needed.extend(edges.into_iter().chain(end.into_iter().flat_map(piece)));
                length += 1;
            }
        }
        length
    }

    /// The way to the dead end that was just reached.
    fn retrace(&mut self, start: &Position, supposed: Supposed) -> Refuted {
        let position = &mut self.position;
        position.reset(start);
        position.set(supposed.0, supposed.1);
        let mut steps = Vec::new();
        for finding in &self.findings {
            steps.push(finding.describe(position));
            position.write(finding.writes());
        }
        steps.push(faults::dead_end(position, self.broken));
        Refuted {
            supposed,
            steps: needed::<Position>(steps),
        }
    }
}

/// The short contradictions, shortest first.
fn short(position: &Position, work: &mut Work, most: usize) -> Result<Vec<Refuted>> {
    let (waiting, findings) = (Vec::new(), Vec::new());
    let mut trial = Trial {
        position: position.clone(),
        waiting,
        findings,
        broken: None,
    };
    let mut found = Vec::new();
    for supposed in suppositions(position) {
        work.budget.spend(1)?;
        if work.may_be_false(position.mark(supposed.0, supposed.1))
            && trial.reaches_dead_end(position, supposed)
        {
            found.extend(Some((trial.length(), supposed)).filter(|one| one.0 <= SHORT));
        }
    }
    found.sort_by_key(|one| one.0);
    let retraced = found.into_iter().map(|(_, supposed)| {
        trial.reaches_dead_end(position, supposed);
        trial.retrace(position, supposed)
    });
    Ok(retraced
        .filter(|one| one.steps.len() <= SHORT)
        .take(most)
        .collect())
}

/// The rung's first choice, for the generator.
pub fn shortest(position: &Position, work: &mut Work) -> Result<Option<Supposed>> {
    Ok(short(position, work, 1)?.first().map(|one| one.supposed))
}

/// The supposition that the quick rungs refute in the fewest edges. With `parts`, it also asks at each
/// standstill whether the lines are cut apart, which reads the whole grid.
fn long(position: &Position, parts: bool, budget: &mut Budget) -> Result<Option<Supposed>> {
    let mut start = Solver::new(position.clone(), QUICK);
    start.settle();
    let (mut trial, mut best, mut open) = (start.clone(), None, 0);
    // What follows from a supposition that stands will stand too.
    let mut stands = vec![0u8; position.marks.len()];
    for (edge, mark) in suppositions(&start.position) {
        if start.is_dead() || stands[edge] >> mark & 1 == 1 {
            continue;
        }
        budget.spend_slow()?;
        trial.reset(&start);
        trial.set(edge, mark);
        if !trial.settle_down_to(open) {
            continue;
        }
        if trial.is_dead() || parts && cut_off::clash(&trial.position).is_some() {
            (best, open) = (Some((edge, mark)), open.max(trial.position.open + 1));
        } else {
            let marks = stands.iter_mut().zip(&trial.position.marks);
            marks.for_each(|(stands, &mark)| {
                *stands |= u8::from(mark == CROSS) | u8::from(mark == LINE) << 1
            });
        }
    }
    Ok(best)
}

/// The ladder's way from a supposition that [`long`] has refuted.
fn follow(position: &Position, supposed: Supposed, budget: &mut Budget) -> Result<Refuted> {
    let (mut trial, mut work) = (position.clone(), Work::new(Mode::Explain, budget));
    trial.set(supposed.0, supposed.1);
    while !trial.dead() && advance(&LADDER[..QUICK], &mut trial, &mut work)?.is_some() {}
    let end = trial.dead().then(|| trial.dead_end());
    let end = end.or_else(|| {
        [counts::clash, trips::clash, cut_off::clash]
            .iter()
            .find_map(|clash| clash(&trial))
    });
    work.steps.push(
        end.unwrap_or_else(|| words::using(&trial, Step::new("dead end"), trial.lattice.edges())),
    );
    Ok(Refuted {
        supposed,
        steps: needed::<Position>(work.steps),
    })
}

impl Refuted {
    fn describe(self, position: &Position) -> Step {
        const MARKS: [&str; 2] = ["a cross", "a line"];
        let (edge, mark) = self.supposed;
        let mut step = position
            .name(Step::new("contradiction"), position.lattice.spot(edge))
            .arg("mark", Arg::term(MARKS[usize::from(mark)], 0))
            .arg("truth", Arg::term(MARKS[usize::from(1 - mark)], 0))
            .places([position.mark(edge, 1 - mark)])
            .needs([]);
        for mut reason in self.steps {
            let (places, needs) = (
                std::mem::take(&mut reason.places),
                reason.needs.iter().flatten(),
            );
            step = step
                .cells(reason.cells.iter().copied())
                .needs(needs.copied().filter(|&need| !position.allows(need)));
            step.pattern.extend(&places);
            step.reasons.push(words::ending(position, reason, places));
        }
        step
    }
}

fn search(position: &Position, work: &mut Work) -> Result<Option<Supposed>> {
    let most = if work.mode == Mode::Survey {
        usize::MAX
    } else {
        1
    };
    let mut found = short(position, work, most)?;
    let mut first = found.first().map(|one| one.supposed);
    for parts in [false, true] {
        if first.is_none() {
            first = long(position, parts, work.budget)?;
            if let Some(supposed) = first.filter(|_| work.mode != Mode::Quiet) {
                found.push(follow(position, supposed, work.budget)?);
            }
        }
    }
    for refuted in found {
        let _ = work.found(|| refuted.describe(position));
    }
    Ok(first.filter(|_| work.mode != Mode::Survey))
}

pub fn contradiction(position: &mut Position, work: &mut Work) -> bool {
    // A spent budget stays spent, so the ladder reports it.
    let Ok(Some((edge, mark))) = search(position, work) else {
        return false;
    };
    position.set(edge, 1 - mark);
    true
}
