//! Lessons for a cell that all arrangements agree on, though no block's stretch settles it.

use seedcore::coach::Told;
use seedcore::{Arg, Step};

use super::push::{Push, fits};
use super::rest::{Rest, runs};
use super::slide::{Slide, in_frames};
use crate::line::{Known, Line};
use crate::techniques::longest;
use crate::word::Word;

/// The most ways to cover a run that a lesson lists.
const LISTED: usize = 5;

/// The plainest lesson for some of the cells `settled`.
pub fn lesson<W: Word>(rest: &Rest<W>, settled: Known<W>) -> Option<Told> {
    too_long(rest, settled.empty)
        .or_else(|| few_ways(rest))
        .or_else(|| supposition(rest, settled))
}

/// Cells that would join filled ones into a run that is longer than any block.
fn too_long<W: Word>(rest: &Rest<W>, empty: W) -> Option<Told> {
    let (filled, length) = (rest.line.known.filled, longest(rest.line));
    let (mut crosses, mut joined) = (W::ZERO, W::ZERO);
    for cell in empty.ones().map(W::bit) {
        let run = runs(filled | cell).find(|&run| (run & cell).any())?;
        if run.count() > length {
            (crosses, joined) = (crosses | cell, joined | run & filled);
        }
    }
    let reason = Step::new("too long: join");
    let sentences = vec![rest.opening(), reason.arg("marked", rest.ranges(crosses))];
    let step = rest.conclude("too long", sentences, Known::all(crosses, false));
    let step = step.marking(rest.marks(Known::all(joined, true)));
    crosses.any().then(|| step.into())
}

/// The places where a block could cover a filled run, if each block keeps to its stretch.
fn ways<W: Word>(line: Line<W>, stretches: &[W], run: W) -> Vec<W> {
    let mut ways = Vec::new();
    for (&length, stretch) in line.clue.iter().zip(stretches) {
        let length = usize::from(length);
        for start in (fits(line, length) & stretch.run_starts(length)).ones() {
            let way = W::span(start, start + length);
            if way & run == run && !ways.contains(&way) {
                ways.push(way);
            }
        }
    }
    ways
}

/// The open cells that each way fills, and those that lie at an end of each.
fn shared<W: Word>(line: Line<W>, ways: &[W]) -> Known<W> {
    let both = |all: Known<W>, &way: &W| {
        Known::new(all.filled & way, all.empty & (way << 1 | way >> 1) & !way)
    };
    ways.iter().fold(Known::new(line.open(), line.open()), both)
}

/// A filled run that can be covered in only a few ways.
fn few_ways<W: Word>(rest: &Rest<W>) -> Option<Told> {
    let line = rest.line;
    let mut slide = Slide::new(line);
    let stretches = slide.stretches();
    let (run, new) = runs(line.known.filled).find_map(|run| {
        let ways = ways(line, &stretches, run);
        let new = shared(line, &ways);
        (ways.len() <= LISTED && new.cells().any()).then_some((run, new))
    })?;
    let enough = |stretches: &[W]| {
        let ways = ways(line, stretches, run);
        ways.len() <= LISTED && shared(line, &ways) == new
    };
    let anywhere = vec![W::below(line.len); line.clue.len()];
    let is_plain = enough(&anywhere);
    slide.trim(enough);
    let stretches = if is_plain {
        anywhere
    } else {
        slide.stretches()
    };
    let covers = |&block: &usize| {
        let clue = &line.clue[block..=block];
        !ways(Line { clue, ..line }, &stretches[block..], run).is_empty()
    };
    let all: Vec<usize> = (0..line.clue.len()).collect();
    let owners: Vec<usize> = all.iter().copied().filter(covers).collect();
    let ways = ways(line, &stretches, run);
    let (reason, moves) = match ways.len() {
        1 => ("ways: one", ["fill", "cross"]),
        _ => ("ways: several", ["fill: overlap", "cross: beside"]),
    };
    let conclude = |phrase, mut sentences: Vec<Step>| {
        let reason = Step::new(reason)
            .arg("owners", rest.blocks(&owners))
            .arg("filled", rest.ranges(run));
        sentences.push(reason.arg("ways", rest.list(ways.iter().copied())));
        rest.conclude_in(phrase, sentences, new, moves)
            .marking(rest.marks(Known::all(run, true)))
            .arg("blocks", rest.ringed(owners.iter().copied()))
            .arg("filled", rest.ranges(run))
    };
    let (brief, last) = (
        conclude("ways", vec![rest.opening()]),
        conclude("frame", Vec::new()),
    );
    if is_plain {
        return Some(Told {
            parts: vec![last.into()],
            ..brief.into()
        });
    }
    let mut frames = slide.frames(rest, &all);
    frames.push(last);
    Some(in_frames(brief, frames))
}

/// The cell whose other mark leaves the blocks no arrangement in the fewest steps.
fn supposition<W: Word>(rest: &Rest<W>, settled: Known<W>) -> Option<Told> {
    let trials = settled.cells().ones().flat_map(|at| {
        let wrong = Known::all(W::bit(at), settled.empty.has(at));
        let known = rest.line.known.with(wrong);
        [false, true].map(|backwards| {
            let mut push = Push::new(Line { known, ..rest.line }, backwards);
            push.trim(Push::fails);
            (at, wrong, push)
        })
    });
    let (at, wrong, push) = trials.min_by_key(|(_, _, push)| push.pulls())?;
    let new = Known::new(wrong.empty, wrong.filled);
    let state = Arg::term(
        if wrong.filled.any() {
            "filled"
        } else {
            "empty"
        },
        0,
    );
    let about = |phrase| {
        let step = Step::new(phrase).arg("cell", rest.cell(at));
        step.arg("state", state.clone())
    };
    let opening = rest.say("frame: suppose", vec![about("trial: opening")]);
    let mut frames = vec![opening.places(rest.marks(wrong))];
    frames.extend(push.pull_frames(rest, false));
    frames.push(push.dead_end(rest));
    let brief = rest.conclude("trial", vec![rest.opening(), about("trial: fails")], new);
    Some(Told {
        closing: Some(rest.conclude("frame", vec![about("trial: so")], new)),
        ..in_frames(brief.arg("cell", rest.cell(at)), frames)
    })
}
