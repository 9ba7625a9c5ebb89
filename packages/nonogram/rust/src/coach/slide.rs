//! Lessons that say where each block can lie: a cell that a block covers wherever it lies is filled,
//! and a cell that none can cover is empty.

use seedcore::Step;
use seedcore::coach::Told;

use super::push::Push;
use super::rest::{Rest, runs};
use crate::line::{Known, Line};
use crate::word::Word;

/// The most blocks that a reader is asked to slide without pictures.
const AT_A_GLANCE: usize = 3;

/// The blocks pushed to each end of a line.
pub struct Slide<W>([Push<W>; 2]);

/// The cells within which each block lies.
fn stretches<W: Word>(early: &Push<W>, late: &Push<W>) -> Vec<W> {
    let ends = early.limits().into_iter().zip(late.limits());
    ends.map(|(first, last)| W::span(first, last + 1)).collect()
}

impl<W: Word> Slide<W> {
    pub fn new(line: Line<W>) -> Self {
        Self([Push::new(line, false), Push::new(line, true)])
    }

    pub fn stretches(&self) -> Vec<W> {
        stretches(&self.0[0], &self.0[1])
    }

    /// Keeps only the pulls without which the stretches would not be `enough`.
    pub fn trim(&mut self, enough: impl Fn(&[W]) -> bool) {
        let [early, late] = &mut self.0;
        early.trim(|early| enough(&stretches(early, late)));
        late.trim(|late| enough(&stretches(early, late)));
    }

    /// For each end: the pulls, and then where the blocks `shown` end up, if any are.
    pub fn frames(&self, rest: &Rest<W>, shown: &[usize]) -> Vec<Step> {
        let mut frames = Vec::new();
        for push in &self.0 {
            frames.extend(push.pull_frames(rest, frames.is_empty()));
            frames.extend((!shown.is_empty()).then(|| push.last_frame(rest, shown)));
        }
        frames
    }
}

/// A lesson in frames, the first of which opens as the lesson does.
pub fn in_frames(brief: Step, mut frames: Vec<Step>) -> Told {
    frames[0].reasons.insert(0, brief.reasons[0].clone());
    Told {
        parts: frames.into_iter().map(Told::from).collect(),
        ..brief.into()
    }
}

/// The cells that a block covers wherever it lies in its stretch.
pub fn overlap<W: Word>(stretch: W, length: u8) -> W {
    let length = usize::from(length);
    W::span(stretch.highest() + 1 - length, stretch.lowest() + length)
}

/// The sentence that says where a block lies.
pub fn stretch_sentence<W: Word>(rest: &Rest<W>, block: usize, stretch: W) -> Step {
    let phrase = match stretch.count() == usize::from(rest.line.clue[block]) {
        true => "stretch: fixed",
        false => "stretch",
    };
    let step = Step::new(phrase).arg("block", rest.block(block));
    step.arg("stretch", rest.ranges(stretch))
}

fn finding<W: Word>(line: Line<W>, stretches: &[W]) -> Known<W> {
    let mut found = Known::all(W::below(line.len), false);
    for (&length, &stretch) in line.clue.iter().zip(stretches) {
        let starts = (stretch & !line.known.empty).run_starts(length.into());
        found.empty = found.empty & !starts.runs_from(length.into());
        found.filled = found.filled | overlap(stretch, length);
    }
    found
}

/// The blocks that fill a new cell, and those that are the nearest to a new cross or slide past it. If
/// some block slides past, those that would fit there count too, as they must be shown to stay away.
fn involved<W: Word>(line: Line<W>, stretches: &[W], new: Known<W>) -> Vec<usize> {
    let clue = line.clue;
    let reached = stretches.iter().fold(W::ZERO, |all, &own| all | own);
    let gaps = runs(W::below(line.len) & !line.known.empty);
    let passed = gaps.filter(|&gap| (gap & reached & new.empty).any());
    let widest = passed.map(W::count).max().unwrap_or(0);
    let is_involved = |&block: &usize| {
        let own = stretches[block];
        let before = block.checked_sub(1).map_or(0, |at| stretches[at].highest());
        let after = stretches
            .get(block + 1)
            .map(|next| !W::below(next.lowest()));
        let near = !W::below(before) & !after.unwrap_or_default();
        (new.filled & overlap(own, clue[block]) | new.empty & (own | near)).any()
            || usize::from(clue[block]) <= widest
    };
    (0..clue.len()).filter(is_involved).collect()
}

/// `line` is the rest with only the marks that the reader must notice.
pub fn lesson<W: Word>(rest: &Rest<W>, line: Line<W>) -> Told {
    let find = |stretches: &[W]| finding(line, stretches).without(rest.line.known);
    let mut slide = Slide::new(line);
    let new = find(&slide.stretches());
    if line.slack() == 0 {
        let sentences = vec![rest.opening(), Step::new("exact fit: gaps")];
        return rest.conclude("exact fit", sentences, new).into();
    }
    slide.trim(|stretches| find(stretches) == new);
    let stretches = slide.stretches();
    let blocks = involved(line, &stretches, new);
    let within = blocks.iter().fold(W::ZERO, |all, &at| all | stretches[at]);
    let ringed = rest.ringed(blocks.iter().copied());
    let is_fixed = |&block: &usize| stretches[block].count() == usize::from(line.clue[block]);
    let stretch = |&block: &usize| stretch_sentence(rest, block, stretches[block]);
    let fill = match blocks[..] {
        _ if blocks.len() <= 2 && blocks.iter().all(is_fixed) => "fill",
        [_] => "fill: overlap",
        _ => "fill: overlaps",
    };
    // A cross within a stretch lies in a gap that is too short.
    let moves = match (within & new.empty).any() {
        true => [fill, "cross: no fit"],
        false => [fill, "cross: out of reach"],
    };
    let conclude = |phrase, mut sentences: Vec<Step>, most: usize, otherwise| {
        match blocks.len() <= most {
            true => sentences.extend(blocks.iter().map(stretch)),
            false => sentences.push(Step::new(otherwise)),
        }
        let mut step = rest.conclude_in(phrase, sentences, new, moves);
        // Stretches that meet would show as one.
        if blocks.len() == 1 {
            step = step.marking(rest.marks(Known::all(within & !line.known.empty, true)));
        }
        step.arg("blocks", ringed.clone())
    };

    let pulling = slide.0[0].pulling() | slide.0[1].pulling();
    let mut sentences = vec![match line.known.empty == rest.line.known.empty {
        true => rest.opening(),
        false => rest.opening_in([
            "opening: whole clue, no crosses",
            "opening: rest, no crosses",
        ]),
    }];
    if pulling.any() {
        sentences.push(Step::new("must cover").arg("filled", rest.ranges(pulling)));
    }
    let phrase = match line.known {
        _ if pulling.any() => "slide: filled",
        known if known.empty.any() => "slide: crosses",
        _ => "slide",
    };
    let most = AT_A_GLANCE + 1 - sentences.len();
    let brief = conclude(phrase, sentences, most, "slide: all");
    let is_plain = line.clue.len() <= AT_A_GLANCE && blocks.len() < AT_A_GLANCE;
    if line.clue.len() == 1 || is_plain && !pulling.any() {
        return brief.into();
    }
    let mut frames = slide.frames(rest, if is_plain { &[] } else { &blocks });
    frames.push(conclude("frame", Vec::new(), AT_A_GLANCE, "slide: between"));
    in_frames(brief, frames)
}
