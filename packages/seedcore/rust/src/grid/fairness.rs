//! The limits that keep a generated puzzle fair: little trial and error, and no long wait for an entry.

use super::GridGame;
use super::hint::{rule_out, truths};
use crate::ladder::{Mode, advance};
use crate::{Budget, Deduce, Result, Rung, Work, coach};

#[derive(Clone, Copy)]
pub struct Limits {
    /// The most suppositions, both in the grade and in the coach's lessons.
    pub contradictions: usize,
    /// The most frames in one of them.
    pub frames: usize,
    /// The most lessons to the next entry, counting the one that makes it.
    pub lessons: usize,
    /// The techniques that suppose.
    pub trials: &'static [&'static str],
    /// How many of the first rungs only make entries, as singles do. Their lessons pass no limit, and end
    /// in the same position in whatever order they come, so they are not told. That only saves time.
    pub entering: usize,
}

impl Limits {
    pub fn of(level: &str) -> Self {
        let lessons = match level {
            "easy" => 6,
            "medium" => 10,
            "hard" => 14,
            _ => 20,
        };
        Self {
            contradictions: 3,
            frames: 10,
            lessons,
            trials: &["contradiction"],
            entering: 0,
        }
    }

    /// The position at which a puzzle first passes a limit or needs a guess, if there is one. A
    /// generator may add a clue there. `rungs` are the edition's whole ladder, and `solution` is the
    /// puzzle's only one.
    pub fn breach<'a, G: GridGame<'a>>(
        &self,
        game: &G,
        rungs: &[Rung<G::Position>],
        solution: &[u8],
        budget: &mut Budget,
    ) -> Result<Option<G::Position>> {
        let truths = truths(game, solution);
        let (mut position, mut supposed) = (game.position(&game.start()), 0);
        let mut work = Work {
            truths: &truths,
            ..Work::new(Mode::Quiet, budget)
        };
        while !position.solved() {
            let Some(rung) = advance(rungs, &mut position, &mut work)? else {
                return Ok(Some(position));
            };
            supposed += usize::from(self.trials.contains(&rungs[rung].name));
            if supposed > self.contradictions {
                return Ok(Some(position));
            }
        }
        // With two marks every lesson makes an entry, so only a supposition can pass a limit.
        let has_two_marks = |&mark| G::Position::opposite(mark).is_some();
        if supposed == 0 && truths.first().is_some_and(has_two_marks) {
            return Ok(None);
        }
        self.breach_in_lessons(game, rungs, solution, budget)
    }

    /// The part of [`Self::breach`] that follows the coach. It does so as a host does, which builds each
    /// position anew from entries and removals.
    pub fn breach_in_lessons<'a, G: GridGame<'a>>(
        &self,
        game: &G,
        rungs: &[Rung<G::Position>],
        solution: &[u8],
        budget: &mut Budget,
    ) -> Result<Option<G::Position>> {
        let truths = truths(game, solution);
        let (mut entries, mut removed) = (game.start(), Vec::new());
        let (mut supposed, mut waited) = (0, 0);
        while !game.complete(&entries) {
            let mut position = game.position(&entries);
            rule_out(game, &mut position, &entries, &removed, solution);
            let (work, mut steps) = (&mut Work::new(Mode::Quiet, budget), 0);
            while self.entering > 0
                && advance(&rungs[..self.entering], &mut position, work)?.is_some()
            {
                steps += 1;
            }
            if steps > 0 {
                let open = position.open_marks();
                let is_open = |place| {
                    open.binary_search_by_key(&game.places().spot(place), |mark| mark.cell)
                        .is_ok()
                };
                for (place, entry) in entries.iter_mut().enumerate() {
                    *entry = if is_open(place) {
                        *entry
                    } else {
                        solution[place]
                    };
                }
                waited = 0;
                continue;
            }
            let Some((step, frames)) = coach::lesson(rungs, &position, &truths, budget)? else {
                return Ok(Some(position));
            };
            let supposes = self.trials.contains(&step.technique);
            supposed += usize::from(supposes);
            waited = if step.places.is_empty() {
                waited + 1
            } else {
                0
            };
            let is_long = supposes && frames.len() > self.frames;
            if is_long || supposed > self.contradictions || waited >= self.lessons {
                return Ok(Some(position));
            }
            for mark in step.places {
                if let Some(place) = game.places().at_spot(mark.cell) {
                    entries[place] = mark.value;
                }
            }
            removed.extend(step.removes);
        }
        Ok(None)
    }
}
