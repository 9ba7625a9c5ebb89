//! Changing a draft until it needs a technique that supposes something.

use seedcore::grid::fairness::Limits;
use seedcore::grid::{Goal, GridGame};
use seedcore::ladder::finishes;
use seedcore::{Budget, Deduce, Random, Result};

use super::draft::Draft;
use crate::Hashi;
use crate::position::Position;
use crate::techniques::{Follower, Rule, supposing};

/// The changes to try, for each island, before a draft is given up.
const PATIENCE: usize = 12;

/// Wanders among drafts that the simpler rungs finish, until one stops them early and is finished by
/// the goal's own, within the limits. Says whether it found one.
pub fn harden(
    draft: &mut Draft,
    goal: Goal<Position>,
    level: &str,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<bool> {
    let (limits, mut follower) = (Limits::of(level), Follower::new(&draft.start()));
    let undone = (draft.start().total_need() / 4).min(40);
    for _ in 0..PATIENCE * draft.numbers.len() {
        budget.spend_slow()?;
        let Some(undo) = draft.vary(random.below(draft.bridges.len()), random) else {
            continue;
        };
        let mut position = draft.start();
        follower.settle(&mut position, Rule::EscapeRoute);
        if position.total_need() >= undone {
            let game = Hashi::new(draft.map.clone(), draft.numbers.clone());
            let is_stopped = game.count(2, None, budget)? == 1
                && !finishes(goal.below, &mut position, budget)?
                && position.total_need() >= undone;
            let is_true = |span, more| (draft.bridges[span] > position.drawn(span)) == more;
            // Without a short contradiction the limits fail too, but only after a long search.
            if is_stopped
                && !supposing::short(&position, &is_true, budget)?.is_empty()
                && limits
                    .breach(&game, goal.within, &draft.bridges, budget)?
                    .is_none()
            {
                return Ok(true);
            }
        }
        if !(position.solved() && draft.keeps_style(undo)) {
            draft.undo(undo);
        }
    }
    Ok(false)
}
