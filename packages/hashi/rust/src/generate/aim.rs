//! Changing a draft, span by span, until the rules of a level finish it.

use seedcore::{Budget, Deduce, Random, Result};

use super::draft::Draft;
use crate::position::Position;
use crate::techniques::{Follower, Rule};

pub struct Aim {
    /// The rules up to this must finish the puzzle.
    pub within: Rule,
    /// Those up to this must stand still, with `undone` of the sum of its numbers left.
    pub below: Option<Rule>,
    pub undone: usize,
    /// How often the rules about groups must be called on.
    pub rescues: usize,
    /// A draft that starts at a greater distance is not worth changing.
    pub farthest: usize,
}

impl Aim {
    /// How far a draft is from the aim, and where its solving ends.
    fn judge(&self, draft: &Draft, follower: &mut Follower) -> (usize, Position) {
        let (mut position, mut lacking) = (draft.start(), 0);
        if let Some(below) = self.below {
            follower.settle(&mut position, below);
            lacking = self.undone.saturating_sub(position.total_need());
        }
        follower.settle(&mut position, self.within);
        lacking += 4 * self.rescues.saturating_sub(follower.rescues);
        (2 * position.total_need() + lacking, position)
    }

    /// Changes a draft for as long as it comes nearer, and says whether it met the aim.
    pub fn reach(
        &self,
        draft: &mut Draft,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<bool> {
        let mut follower = Follower::new(&draft.start());
        let (mut distance, mut end) = self.judge(draft, &mut follower);
        let (patience, mut waited) = (10 + draft.numbers.len() / 3, 0);
        while (1..=self.farthest).contains(&distance) && waited < patience {
            budget.spend_slow()?;
            waited += 1;
            // Where solving stood still, only a change in that part can help.
            let (spans, is_solved) = (draft.bridges.len(), end.solved());
            let mut span = random.below(spans);
            while !is_solved && end.room(span) == 0 {
                span = random.below(spans);
            }
            let Some(undo) = draft.vary(span, random) else {
                continue;
            };
            let judged = self.judge(draft, &mut follower);
            if judged.0 < distance {
                ((distance, end), waited) = (judged, 0);
            } else if judged.0 == distance && draft.keeps_style(undo) {
                end = judged.1;
            } else {
                draft.undo(undo);
            }
        }
        Ok(distance == 0)
    }
}
