//! How far towards one end of a line its blocks can go, found in steps that a reader can follow.
//!
//! Each block goes to the first place where it fits. If that leaves a filled cell uncovered, the
//! blocks beyond the cell cannot come back to it, so the block before it is pulled along to reach it.
//! When no filled cell is left uncovered, this is the arrangement that lies nearest to that end.

use std::mem::take;

use seedcore::{Arg, Step};

use super::rest::Rest;
use crate::line::{Known, Line};
use crate::word::Word;

/// The most blocks whose places a frame lists.
const LISTED: usize = 6;

/// A block must reach at least as far as a filled cell.
#[derive(Clone, Copy)]
struct Pull {
    block: usize,
    cell: usize,
}

/// Inside, cells and blocks are counted from the end that the push goes towards.
#[derive(Clone)]
pub struct Push<W> {
    backwards: bool,
    len: usize,
    filled: W,
    /// Each block's length, and the cells at which it could start if it were alone.
    blocks: Vec<(usize, W)>,
    pulls: Vec<Pull>,
}

/// The cells at which a block can start: it covers no cross, and no filled cell would lengthen it.
pub fn fits<W: Word>(line: Line<W>, length: usize) -> W {
    let Known { filled, empty } = line.known;
    (W::below(line.len) & !empty).run_starts(length) & !(filled << 1 | filled >> length)
}

impl<W: Word> Push<W> {
    /// Towards the start of the line, or `backwards` towards its end.
    pub fn new(line: Line<W>, backwards: bool) -> Self {
        let mut push = Self {
            backwards,
            len: line.len,
            filled: W::ZERO,
            blocks: Vec::new(),
            pulls: Vec::new(),
        };
        let known = Known::new(push.turn(line.known.filled), push.turn(line.known.empty));
        let lengths = line.clue.iter().map(|&length| usize::from(length));
        push.blocks = lengths
            .map(|length| (length, fits(Line { known, ..line }, length)))
            .collect();
        if backwards {
            push.blocks.reverse();
        }
        push.filled = known.filled;
        while let Some(pull) = push.next_pull() {
            push.pulls.push(pull);
        }
        push
    }

    /// From the line's count of cells to the push's, or back.
    fn turn(&self, cells: W) -> W {
        let mirror = |all: W, at: usize| all | W::bit(self.len - 1 - at);
        match self.backwards {
            true => cells.ones().fold(W::ZERO, mirror),
            false => cells,
        }
    }

    /// The same for a block.
    fn turn_block(&self, block: usize) -> usize {
        match self.backwards {
            true => self.blocks.len() - 1 - block,
            false => block,
        }
    }

    /// The cells of each block after the first `pulls`, as far as the blocks find a place.
    fn laid(&self, pulls: usize) -> Vec<W> {
        let mut from = 0;
        let lay = |(block, &(length, fits)): (usize, &(usize, W))| {
            for pull in self.pulls[..pulls].iter().filter(|p| p.block == block) {
                from = (pull.cell + 1).saturating_sub(length).max(from);
            }
            let start = (fits & !W::below(from)).pop_lowest()?;
            from = start + length + 1;
            Some(W::span(start, start + length))
        };
        self.blocks.iter().enumerate().map_while(lay).collect()
    }

    fn uncovered(&self, laid: &[W]) -> W {
        laid.iter().fold(self.filled, |left, &block| left & !block)
    }

    fn next_pull(&self) -> Option<Pull> {
        let laid = self.laid(self.pulls.len());
        let uncovered = self.uncovered(&laid);
        let is_stuck = laid.len() < self.blocks.len() || self.is_stranded(&laid);
        let cell = (uncovered.any() && !is_stuck).then(|| uncovered.highest())?;
        let block = laid.iter().rposition(|block| block.lowest() < cell)?;
        Some(Pull { block, cell })
    }

    /// Whether a filled cell lies before the first block.
    fn is_stranded(&self, laid: &[W]) -> bool {
        let before = |first: &W| (self.filled & W::below(first.lowest())).any();
        laid.first().is_some_and(before)
    }

    /// Whether the line has no arrangement.
    pub fn fails(&self) -> bool {
        let laid = self.laid(self.pulls.len());
        laid.len() < self.blocks.len() || self.is_stranded(&laid)
    }

    /// Each block's first cell, or backwards its last, in the line's own order and count.
    pub fn limits(&self) -> Vec<usize> {
        let mut limits: Vec<usize> = self
            .laid(self.pulls.len())
            .iter()
            .map(|b| b.lowest())
            .collect();
        if self.backwards {
            limits.reverse();
            limits.iter_mut().for_each(|at| *at = self.len - 1 - *at);
        }
        limits
    }

    /// Drops each pull that the later ones do not rest on, if the push is still `enough` without it.
    pub fn trim(&mut self, enough: impl Fn(&Self) -> bool) {
        for index in (0..self.pulls.len()).rev() {
            let pull = self.pulls.remove(index);
            let holds = |later: usize| {
                let Pull { block, cell } = self.pulls[later];
                let laid = self.laid(later);
                laid.get(block + 1).is_none_or(|next| next.lowest() > cell)
            };
            if !((index..self.pulls.len()).all(holds) && enough(self)) {
                self.pulls.insert(index, pull);
            }
        }
    }

    pub fn pulls(&self) -> usize {
        self.pulls.len()
    }

    /// The filled cells that pull a block.
    pub fn pulling(&self) -> W {
        let cells = self.pulls.iter().map(|pull| W::bit(pull.cell));
        self.turn(cells.fold(W::ZERO, |all, cell| all | cell))
    }

    /// A frame with a picture of some blocks.
    fn frame(&self, rest: &Rest<W>, sentences: Vec<Step>, laid: &[W], about: &[usize]) -> Step {
        let ways = [["up", "down"], ["left", "right"]];
        let way = ways[usize::from(rest.is_row())][usize::from(self.backwards)];
        let sentences = sentences
            .into_iter()
            .map(|step| step.arg("way", Arg::term(way, 0)));
        let cells = self.turn(laid.iter().fold(W::ZERO, |all, &block| all | block));
        let ringed = about.iter().map(|&at| self.turn_block(at));
        rest.say("frame", sentences.collect())
            .marking(rest.marks(Known::all(cells, true)))
            .arg("blocks", rest.ringed(ringed))
    }

    /// The pulls, two to a frame. A frame that `opens` a lesson has room for only one.
    pub fn pull_frames(&self, rest: &Rest<W>, opens: bool) -> Vec<Step> {
        let name = |block| rest.block(self.turn_block(block));
        let (mut frames, mut sentences) = (Vec::new(), Vec::new());
        let (mut shown, mut about) = (Vec::new(), Vec::new());
        for (index, &Pull { block, cell }) in self.pulls.iter().enumerate() {
            let laid = self.laid(index);
            let next = laid.get(block + 1).copied();
            let sentence = match next {
                Some(next) => Step::new("pull: between")
                    .arg("next", name(block + 1))
                    .arg("place", rest.ranges(self.turn(next))),
                None if self.backwards => Step::new("pull: first"),
                None => Step::new("pull: last"),
            };
            let sentence = sentence.arg("filled", rest.ranges(self.turn(W::bit(cell))));
            sentences.push(sentence.arg("block", name(block)));
            shown.extend([W::bit(cell)].into_iter().chain(next));
            about.push(block);
            if index % 2 != usize::from(opens) || index + 1 == self.pulls.len() {
                // The earlier blocks show why the next can go no further.
                shown.extend(next.iter().flat_map(|_| &laid[..=block]));
                let (shown, about) = (take(&mut shown), take(&mut about));
                frames.push(self.frame(rest, take(&mut sentences), &shown, &about));
            }
        }
        frames
    }

    /// The frame that shows where the blocks end up, as far as the last of those `wanted`.
    pub fn last_frame(&self, rest: &Rest<W>, wanted: &[usize]) -> Step {
        let wanted: Vec<usize> = wanted.iter().map(|&at| self.turn_block(at)).collect();
        let count = wanted.iter().max().map_or(0, |last| last + 1);
        let laid = &self.laid(self.pulls.len())[..count];
        let sentence = match count {
            1 => Step::new("push: one").arg("block", rest.block(self.turn_block(0))),
            _ if count == self.blocks.len() => Step::new("push: all"),
            _ if self.backwards => Step::new("push: last").arg("count", count),
            _ => Step::new("push: first").arg("count", count),
        };
        let cells = self.turn(laid.iter().fold(W::ZERO, |all, &block| all | block));
        let sentence = sentence.arg("place", rest.ranges_up_to(cells, LISTED));
        self.frame(rest, vec![sentence], laid, &wanted)
    }

    /// The frame that shows why a push [`Self::fails`].
    pub fn dead_end(&self, rest: &Rest<W>) -> Step {
        let laid = self.laid(self.pulls.len());
        let (sentence, block, shown) = if self.is_stranded(&laid) {
            let filled = rest.ranges(self.turn(W::bit(self.filled.lowest())));
            let sentence = Step::new("dead end: uncovered").arg("filled", filled);
            (sentence.arg("place", rest.ranges(self.turn(laid[0]))), 0, 1)
        } else {
            (Step::new("dead end: no place"), laid.len(), laid.len())
        };
        let sentence = sentence.arg("block", rest.block(self.turn_block(block)));
        self.frame(rest, vec![sentence], &laid[..shown], &[block])
    }
}
