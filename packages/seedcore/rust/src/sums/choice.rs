//! Which of several arguments a lesson gives.

use super::open::Sets;
use crate::bits::size;
use crate::coach::Sentence;

/// What it costs a reader to start on a lesson, in words.
const OVERHEAD: usize = 30;

#[derive(Default)]
pub struct Argument {
    pub sentences: Vec<Sentence>,
    pub gone: Sets,
    /// Whether it spells out what each cell can hold.
    pub is_direct: bool,
}

/// Keeps the argument that removes most for its length. Removals that are `wanted` count more.
pub struct Choice {
    pub wanted: Sets,
    best: Option<(usize, Argument)>,
}

impl Choice {
    pub fn new(wanted: Sets) -> Self {
        Self { wanted, best: None }
    }

    pub fn is_empty(&self) -> bool {
        self.best.is_none()
    }

    pub fn best(self) -> Option<Argument> {
        self.best.map(|best| best.1)
    }

    /// `effort` is what checking it takes besides the reading, in words.
    pub fn offer(&mut self, gone: Sets, effort: usize, sentences: impl FnOnce() -> Vec<Sentence>) {
        let count = |among: Sets| -> usize { (0..9).map(|at| size(gone[at] & among[at])).sum() };
        // What is wanted and stays will need another lesson.
        let is_all = (0..9).all(|at| self.wanted[at] & !gone[at] == 0);
        let worth = (3 * count(self.wanted) + count(gone)) * if is_all { 1500 } else { 1000 };
        let to_beat = self.best.as_ref().map_or(0, |best| best.0);
        if count(self.wanted) == 0 || worth / (OVERHEAD + effort) <= to_beat {
            return;
        }
        let sentences = sentences();
        let words: usize = sentences.iter().map(|sentence| sentence.words).sum();
        let score = worth / (OVERHEAD + effort + words);
        if score > to_beat {
            let is_direct = sentences
                .last()
                .is_none_or(|last| ["orders", "hidden: one"].contains(&last.step.phrase));
            self.best = Some((
                score,
                Argument {
                    sentences,
                    gone,
                    is_direct,
                },
            ));
        }
    }
}
