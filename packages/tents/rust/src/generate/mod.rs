//! The generator. It pitches a random camp, and changes it where the level's techniques get stuck until
//! they finish it. Each of their steps is forced, so the puzzle then has one solution.

mod camp;

use std::ops::RangeInclusive;

use seedcore::editions::{LEVELS, Request, size_in};
use seedcore::grid::fairness::Limits;
use seedcore::grid::{Goal, GridGame, Taught, truths};
use seedcore::ladder::{Mode, up_to};
use seedcore::{Budget, Deduce, Mark, Random, Result, Rung, Step, Work};

use crate::position::Position;
use crate::techniques::{LADDER, round, settle, shortest};
use camp::Camp;

const SIDES: RangeInclusive<usize> = 5..=30;
/// With fewer cells and all its counts, a puzzle very seldom needs the last three rungs.
const SMALL: usize = 36;
/// A medium or hard puzzle needs its level's techniques once for so many tents, up to 4 or 2 times.
const TENTS_A_STOP: usize = 6;
/// With more tents than this still to find, and more than half, a few contradictions seldom finish a puzzle.
const WORTH_SUPPOSING: usize = 30;

pub fn levels(variant: &str) -> Vec<&'static str> {
    let fits = |(width, height)| SIDES.contains(&width) && SIDES.contains(&height);
    if size_in(variant).is_some_and(fits) {
        LEVELS.to_vec()
    } else {
        Vec::new()
    }
}

/// The first four rungs only mark grass, so they finish no puzzle. On the smallest grids the last two of
/// tier 3 are seldom needed, and on the largest, puzzles for one technique take too long to find.
pub fn teaches(variant: &str) -> Vec<Taught> {
    let area = size_in(variant).map_or(0, |(width, height)| width * height);
    let is_found = |rung: &&Rung<Position>| match rung.name {
        _ if area > 400 => false,
        "trees for a line" | "pair of lines" => area >= SMALL,
        _ => true,
    };
    LADDER[4..]
        .iter()
        .filter(is_found)
        .map(Rung::taught)
        .collect()
}

pub fn generate(request: Request, random: &mut Random, budget: &mut Budget) -> Result<Vec<u8>> {
    let ((width, height), tier) = (request.size()?, request.tier()?);
    loop {
        let mut camp = Camp::new(width, height, random);
        if tier == 4 && width * height < SMALL {
            camp.hide_counts(random);
        }
        let plan = Plan {
            goal: Goal::new(LADDER, tier..=tier, request),
            stops: match (tier, request.technique) {
                (2, None) => (camp.tents() / TENTS_A_STOP).min(4),
                (3, None) => (camp.tents() / TENTS_A_STOP).min(2),
                _ => 0,
            },
            limits: Limits::of(request.level),
        };
        let Some(camp) = plan.mend(camp, random, budget)? else {
            continue;
        };
        // Every lesson makes an entry, so only contradictions can pass a limit.
        let (puzzle, solution) = (camp.puzzle(), camp.solution());
        if tier < 4
            || plan
                .limits
                .breach(&puzzle, LADDER, &solution, budget)?
                .is_none()
        {
            return Ok(puzzle.pack());
        }
    }
}

struct Plan {
    goal: Goal<'static, Position>,
    /// How often the simpler techniques must come to a stop, if that is more than once.
    stops: usize,
    limits: Limits,
}

impl Plan {
    /// Changes a camp until it meets the goal. A change is kept if it leaves no more tents to find. It
    /// gives up when as many changes as there are tents have gained nothing.
    fn mend(
        &self,
        mut camp: Camp,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Camp>> {
        let Some(mut stuck) = self.solve(&camp, budget)? else {
            return Ok(None);
        };
        let mut waited = 0;
        while !stuck.solved() {
            waited += 1;
            if waited > camp.tents() {
                return Ok(None);
            }
            if let Some(changed) = camp.changed(&stuck, random)
                && let Some(reached) = self.solve(&changed, budget)?
                && reached.missing <= stuck.missing
            {
                waited = if reached.missing < stuck.missing {
                    0
                } else {
                    waited
                };
                (camp, stuck) = (changed, reached);
            }
        }
        Ok(Some(camp))
    }

    /// How far the goal's techniques get, or `None` if the camp is too easy. It is if the simpler ones
    /// find over two thirds of the tents before they first stop, or stop too seldom.
    fn solve(&self, camp: &Camp, budget: &mut Budget) -> Result<Option<Position>> {
        budget.spend_slow()?;
        let (puzzle, Goal { within, below }) = (camp.puzzle(), self.goal);
        let mut at = puzzle.position(&puzzle.cells);
        settle(below, &mut at, budget)?;
        if 3 * (at.missing as usize) < camp.tents() {
            return Ok(None);
        }
        let (plain, mut stops) = (up_to(within, 3), 0);
        while plain.len() > below.len() && round(plain, &mut at, budget)? {
            settle(below, &mut at, budget)?;
            stops += 1;
        }
        if plain.len() < within.len()
            && at.missing as usize <= WORTH_SUPPOSING.max(camp.tents() / 2)
        {
            self.suppose(&mut at, &truths(&puzzle, &camp.solution()), budget)?;
        }
        Ok((!at.solved() || stops >= self.stops).then_some(at))
    }

    /// Goes on by as many contradictions as the limits allow, while they are short enough.
    fn suppose(&self, at: &mut Position, truths: &[Mark], budget: &mut Budget) -> Result<()> {
        for _ in 0..self.limits.contradictions {
            let mut work = Work {
                truths,
                ..Work::new(Mode::Quiet, budget)
            };
            // The first and the last frame have the supposition.
            let is_short = |step: &Step| step.reasons.len() + 2 <= self.limits.frames;
            let Some(step) = shortest(at, &mut work)?.filter(is_short) else {
                break;
            };
            step.apply(at);
            settle(up_to(LADDER, 3), at, budget)?;
        }
        Ok(())
    }
}
