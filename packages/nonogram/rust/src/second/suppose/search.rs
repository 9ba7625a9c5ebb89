//! Finding the marks that lead to a dead end.

use std::cmp::Reverse;

use seedcore::{Budget, Mark, Result, Work};

use super::Kind;
use super::trial::{End, Trial, other};
use crate::count::{self, Trail};
use crate::sheet::Sheet;
use crate::word::Word;

/// A line, the lines across it, and one along it. Where single lines stand still, no dead end is
/// nearer: a line with one new mark always has an arrangement.
const FEWEST_ROUNDS: usize = 3;
/// The most open cells among which a nested contradiction is looked for, as its cost grows with
/// their square.
const NESTED_CELLS: usize = 1500;
/// The most nested contradictions that are found only to be compared.
const NESTED_CHOICES: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    All,
    /// At most this many, of those that take the fewest rounds.
    Nearest(usize),
}

pub struct Refutation {
    pub trial: Trial,
    /// The marks that fail in turn while the trial's is supposed.
    pub inner: Vec<Mark>,
}

pub fn refutations<W: Word>(
    kind: Kind,
    sheet: Sheet<W>,
    wanted: Wanted,
    work: &mut Work,
) -> Result<Vec<Refutation>> {
    let mut trials = match kind {
        Kind::Edge => along_edges(&sheet),
        Kind::TwoLines => along_pairs(&sheet),
        Kind::Nested if sheet.open_count() > NESTED_CELLS => Vec::new(),
        Kind::Anywhere | Kind::Nested => anywhere(&sheet),
    };
    trials.retain(|trial| work.may_be_false(trial.mark));
    let mut trail = Trail::new(sheet);
    if kind == Kind::Nested {
        return nested(&mut trail, trials, wanted, work.budget);
    }
    let plain = |trial| Refutation {
        trial,
        inner: Vec::new(),
    };
    let failed = failing(&mut trail, trials, wanted, work.budget)?;
    Ok(failed.into_iter().map(plain).collect())
}

/// Both marks of each open cell of a line.
fn along<W: Word>(sheet: &Sheet<W>, axis: usize, index: usize) -> impl Iterator<Item = Trial> {
    let line = sheet.clues.line(axis, index);
    let marks = sheet.line(line).open().ones().flat_map(move |at| {
        let cell = sheet.clues.cell(line, at);
        [cell.with(1), cell.with(0)]
    });
    marks.map(move |mark| Trial {
        axis,
        ..Trial::free(mark)
    })
}

/// The trials in the outermost lines that are not finished.
fn along_edges<W: Word>(sheet: &Sheet<W>) -> Vec<Trial> {
    let mut trials = Vec::new();
    for axis in 0..2 {
        let lines = sheet.unfinished(axis);
        let is_edge = |&index: &usize| index == lines.lowest() || index == lines.highest();
        for index in lines.ones().filter(is_edge) {
            trials.extend(along(sheet, axis, index).map(|trial| Trial {
                rounds: FEWEST_ROUNDS,
                ..trial
            }));
        }
    }
    trials
}

/// The trials in each line, with each of its neighbours.
fn along_pairs<W: Word>(sheet: &Sheet<W>) -> Vec<Trial> {
    let mut trials = Vec::new();
    for axis in 0..2 {
        let lines = sheet.unfinished(axis);
        for index in lines.ones() {
            let neighbours = (W::bit(index) >> 1 | W::bit(index) << 1) & lines;
            for beside in neighbours.ones().map(Some) {
                trials.extend(along(sheet, axis, index).map(|trial| Trial { beside, ..trial }));
            }
        }
    }
    trials
}

fn anywhere<W: Word>(sheet: &Sheet<W>) -> Vec<Trial> {
    let rows = 0..sheet.clues.height;
    rows.flat_map(|row| along(sheet, 0, row)).collect()
}

/// The marks that need no trial, or no second one.
struct Spared {
    width: usize,
    marks: Vec<[bool; 2]>,
}

impl Spared {
    fn new<W: Word>(sheet: &Sheet<W>) -> Self {
        let width = sheet.clues.width;
        let marks = vec![[false; 2]; width * sheet.clues.height];
        Self { width, marks }
    }

    fn at(&mut self, mark: Mark) -> &mut bool {
        &mut self.marks[mark.cell.index(self.width)][usize::from(mark.value)]
    }

    /// What follows from a mark that leads to no dead end cannot lead to one either.
    fn add_since<W: Word>(&mut self, trail: &Trail<W>, point: usize) {
        for (cell, filled) in trail.since(point) {
            *self.at(cell.with(filled.into())) = true;
        }
    }
}

/// The trials that end in a broken line, one for each mark.
fn failing<W: Word>(
    trail: &mut Trail<W>,
    trials: Vec<Trial>,
    wanted: Wanted,
    budget: &mut Budget,
) -> Result<Vec<Trial>> {
    let (mut spared, point) = (Spared::new(&trail.sheet), trail.now());
    let mut found: Vec<Trial> = Vec::new();
    let mut most_rounds = usize::MAX;
    for mut trial in trials {
        if *spared.at(trial.mark) {
            continue;
        }
        trial.rounds = trial.rounds.min(most_rounds);
        match trial.follow(trail, budget)? {
            End::Broken { rounds, .. } => {
                *spared.at(trial.mark) = true;
                let place = found.partition_point(|earlier| earlier.rounds <= rounds);
                found.insert(place, Trial { rounds, ..trial });
            }
            End::Standstill if trial.beside.is_none() => spared.add_since(trail, point),
            _ => {}
        }
        trail.rewind(point);
        if let Wanted::Nearest(most) = wanted
            && found.len() >= most
        {
            found.truncate(most);
            most_rounds = found[most - 1].rounds - 1;
            if most_rounds < FEWEST_ROUNDS {
                break;
            }
        }
    }
    Ok(found)
}

/// The marks that fail by way of other contradictions. These are not ranked by their rounds.
fn nested<W: Word>(
    trail: &mut Trail<W>,
    trials: Vec<Trial>,
    wanted: Wanted,
    budget: &mut Budget,
) -> Result<Vec<Refutation>> {
    let (mut spared, point) = (Spared::new(&trail.sheet), trail.now());
    let (mut ranked, mut found) = (Vec::new(), Vec::new());
    trail.start_caching();
    for trial in trials {
        if let End::Standstill = trial.follow(trail, budget)? {
            ranked.push((trail.settled, trial));
        }
        trail.rewind(point);
    }
    // A mark that settles much is the likeliest to fail, and spares the most if it does not.
    ranked.sort_by_key(|&(settled, _)| Reverse(settled));
    for (_, trial) in ranked {
        if *spared.at(trial.mark) {
            continue;
        }
        trial.follow(trail, budget)?;
        let supposed = trail.now();
        // The counter's probing is quicker, and finds all that contradictions do.
        if count::probing_fails(trail, budget)? {
            trail.rewind(supposed);
            let inner = way_to_a_dead_end(trail, budget)?;
            found.extend(inner.map(|inner| Refutation { trial, inner }));
        } else {
            spared.add_since(trail, point);
        }
        trail.rewind(point);
        if matches!(wanted, Wanted::Nearest(most) if found.len() >= most.min(NESTED_CHOICES)) {
            break;
        }
    }
    Ok(found)
}

/// Rules out the nearest failing mark again and again, if that ends in a broken line.
fn way_to_a_dead_end<W: Word>(
    trail: &mut Trail<W>,
    budget: &mut Budget,
) -> Result<Option<Vec<Mark>>> {
    let mut way = Vec::new();
    loop {
        let trials = anywhere(&trail.sheet);
        let Some(trial) = failing(trail, trials, Wanted::Nearest(1), budget)?.pop() else {
            return Ok(None);
        };
        way.push(trial.mark);
        if let End::Broken { .. } = Trial::free(other(trial.mark)).follow(trail, budget)? {
            return Ok(Some(way));
        }
    }
}
