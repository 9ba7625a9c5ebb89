//! The generator. It grows a solution, and then changes single spans until the level's techniques
//! finish the puzzle and simpler ones leave much of it undone.

mod aim;
mod chart;
mod draft;
mod harden;

use std::ops::RangeInclusive;

use seedcore::editions::{LEVELS, Request, size_in};
use seedcore::grid::{Goal, Taught};
use seedcore::ladder::finishes;
use seedcore::{Budget, Random, Result, Rung};

use crate::techniques::{LADDER, RULES};
use aim::Aim;
use draft::Draft;

const SIDES: RangeInclusive<usize> = 7..=30;
/// By level, how many joined spans in a hundred start with two bridges. Doubles make counting easy.
const DOUBLES: [usize; 4] = [60, 40, 30, 28];
/// How many drafts in turn may be passed over because they start far from the aim.
const CHOOSY: usize = 6;

pub fn levels(variant: &str) -> Vec<&'static str> {
    let fits =
        |&(width, height): &(usize, usize)| SIDES.contains(&width) && SIDES.contains(&height);
    size_in(variant)
        .filter(fits)
        .map_or(Vec::new(), |_| LEVELS.to_vec())
}

/// Hardly any puzzle has either of two techniques as its hardest step.
pub fn teaches(_variant: &str) -> Vec<Taught> {
    let is_common = |rung: &&Rung<_>| !["just enough room", "only way out"].contains(&rung.name);
    LADDER.iter().filter(is_common).map(Rung::taught).collect()
}

/// A puzzle that [`RULES`] finish cannot pass a limit on fairness: nothing is supposed, and an entry
/// rests on at most one lesson for each side of its island.
pub fn generate(request: Request, random: &mut Random, budget: &mut Budget) -> Result<Vec<u8>> {
    let ((width, height), tier) = (request.size()?, request.tier()?);
    let goal = Goal::new(LADDER, tier..=tier, request);
    let (is_past_rules, is_taught) = (goal.below.len() >= RULES.len(), request.technique.is_some());
    let mut drafts = 0;
    loop {
        drafts += 1;
        budget.spend_slow()?;
        let mut draft = Draft::new(width, height, DOUBLES[usize::from(tier) - 1], random);
        let (islands, total) = (draft.numbers.len(), draft.start().total_need());
        let aim = Aim {
            within: RULES[goal.within.len().min(RULES.len()) - 1],
            below: (tier > 1 && !is_past_rules).then(|| RULES[goal.below.len() - 1]),
            undone: if is_taught { 1 } else { total * 35 / 100 },
            rescues: if tier == 3 && !is_taught {
                2 + islands / 120
            } else {
                0
            },
            farthest: if drafts % CHOOSY == 0 {
                usize::MAX
            } else {
                islands
            },
        };
        if aim.reach(&mut draft, random, budget)?
            && (!is_past_rules || harden::harden(&mut draft, goal, request.level, random, budget)?)
            && !(is_taught && finishes(goal.below, &mut draft.start(), budget)?)
        {
            return Ok(draft.pack(width, height));
        }
    }
}
