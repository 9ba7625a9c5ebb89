//! The frames inside a supposition: what a line then settles, and why one has no arrangement.

use seedcore::Step;

use super::push::Push;
use super::rest::{Rest, runs};
use super::slide::{Slide, overlap, stretch_sentence};
use crate::line::Known;
use crate::sheet::Sheet;
use crate::techniques::{FinishedLine, OutOfReach, Technique, longest};
use crate::word::Word;

/// The most blocks whose stretches a frame gives.
const NAMED: usize = 2;

/// The frame in which a line settles the `new` cells.
pub fn link<W: Word>(sheet: &Sheet<W>, number: usize, new: Known<W>) -> Option<Step> {
    let rest = Rest::of(sheet, number)?;
    let (line, new) = (rest.line, rest.cut(new));
    let stretches = Slide::new(line).stretches();
    let (mut blocks, mut left) = (Vec::new(), new);
    for (block, (&stretch, &length)) in stretches.iter().zip(line.clue).enumerate() {
        let filled = overlap(stretch, length);
        let ends = (filled << 1 | filled >> 1) & !filled;
        let own = Known::new(filled, if filled == stretch { ends } else { W::ZERO });
        if left.without(own) != left {
            blocks.push(block);
            left = left.without(own);
        }
    }
    let (mut sentences, mut cross) = (vec![rest.opening()], "cross");
    let unreached = OutOfReach::deduce(line);
    if FinishedLine::deduce(line).cells().any() {
        sentences = vec![super::count(&rest, new)];
        blocks.clear();
    } else if blocks.len() <= NAMED && !left.without(unreached).cells().any() {
        let sentence = |&block: &usize| stretch_sentence(&rest, block, stretches[block]);
        sentences.extend(blocks.iter().map(sentence));
        if left.empty.any() {
            cross = "cross: out of reach";
        }
    } else {
        sentences.push(Step::new("all agree"));
        blocks.clear();
    }
    for (phrase, cells) in [("fill", new.filled), (cross, new.empty)] {
        if cells.any() {
            sentences.push(Step::new(phrase).arg("marked", rest.ranges(cells)));
        }
    }
    let step = rest.say("frame", sentences).places(rest.marks(new));
    Some(step.arg("blocks", rest.ringed(blocks.into_iter())))
}

/// The frames that show why a line of `real` has no arrangement with the marks `known`.
pub fn dead_end<W: Word>(real: &Sheet<W>, number: usize, known: Known<W>) -> Vec<Step> {
    let Some(mut rest) = Rest::of(real, number) else {
        return Vec::new();
    };
    rest.line.known = rest.cut(known);
    let line = rest.line;
    let marked = |sentences, cells| {
        let marks = rest.marks(Known::all(cells, true));
        vec![rest.say("frame", sentences).marking(marks)]
    };
    if line.known.filled.count() > line.total() {
        let sentence = rest.piece("dead end: too many");
        return marked(vec![sentence.arg("total", rest.whole.total())], W::ZERO);
    }
    if let Some(run) = runs(line.known.filled).find(|run| run.count() > longest(line)) {
        let sentence = Step::new("dead end: too long").arg("filled", rest.ranges(run));
        return marked(vec![rest.opening(), sentence], run);
    }
    let [early, late] = [false, true].map(|backwards| {
        let mut push = Push::new(line, backwards);
        push.trim(Push::fails);
        push
    });
    let push = if late.pulls() < early.pulls() {
        late
    } else {
        early
    };
    let mut frames = push.pull_frames(&rest, true);
    frames.push(push.dead_end(&rest));
    frames[0].reasons.insert(0, rest.opening());
    frames
}
