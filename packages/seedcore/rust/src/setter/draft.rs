//! One attempt at a puzzle.

use std::cmp::Reverse;

use super::{Clues, MAX_SIZE, Plan, Sketch, hidden_pairs, naked_pairs};
use crate::bits::{at_most_one, size};
use crate::dig::{Verdict, dig};
use crate::editions::Request;
use crate::grid::fairness::Limits;
use crate::grid::{EMPTY, Goal, GridGame, truths};
use crate::ladder::{Mode, advance, finishes, up_to, whole_tiers};
use crate::latin::{Digit, Latin, Square};
use crate::{Budget, Random, Result, Rung, Work};

/// The highest tier that a sketch takes part in.
const DIRECT: u8 = 3;
/// The most steps above that tier, of which one may be a contradiction.
const EXPERT_STEPS: usize = 2;

type Rungs<C> = &'static [Rung<<C as Clues>::Position>];

pub struct Draft<C: Clues> {
    pub clues: C,
    pub givens: Vec<u8>,
    /// The clues that are there.
    written: Vec<C::Clue>,
    solution: Vec<u8>,
    plan: Plan,
    goal: Goal<'static, C::Position>,
    limits: Limits,
    tier: u8,
    is_taught: bool,
}

impl<C: Clues> Draft<C> {
    pub fn new(request: Request, plan: Plan, solution: Vec<u8>) -> Result<Self> {
        let (tier, (clues, written)) = (request.tier()?, C::of(plan.size, &solution));
        Ok(Self {
            clues,
            givens: vec![EMPTY; solution.len()],
            written,
            solution,
            plan,
            goal: Goal::new(C::LADDER, tier..=tier, request),
            limits: Limits {
                // A chain is no supposition, but is as long to read.
                trials: &["contradiction", "alternating chain"],
                entering: C::ENTERING,
                ..Limits::of(request.level)
            },
            tier,
            is_taught: request.technique.is_some(),
        })
    }

    /// Gives digits until the goal's direct techniques finish the puzzle, and takes back those that
    /// they can spare. Returns whether few enough are left.
    pub fn give_digits(&mut self, random: &mut Random, budget: &mut Budget) -> Result<bool> {
        let Plan {
            fewest_givens,
            most_givens,
            ..
        } = self.plan;
        let mut order: Vec<Square> = Vec::new();
        let mut spread = Sketch::new(self.plan.size, &self.givens, |_| {});
        // A square with many candidates shares few lines with the givens so far.
        while order.len() < fewest_givens {
            order.extend(self.give_vaguest(&mut spread, random));
            spread.go_round(|_, _| {});
        }
        let mut sketch = self.standstill(budget)?;
        while let Some(square) = self.give_vaguest(&mut sketch, random) {
            order.push(square);
            if order.len() > most_givens + most_givens / 2 {
                return Ok(false);
            }
            match self.is_taught {
                true => sketch = self.standstill(budget)?,
                false => self.settle(&mut sketch, self.tier.min(DIRECT)),
            }
        }
        let mut left = order.len();
        if left > fewest_givens {
            // The last was given because nothing else would do.
            order.pop();
            dig(self, order, Self::toggle_given, |draft, _| {
                if !draft.standstill(budget)?.solved() {
                    return Ok(Verdict::Needed);
                }
                left -= 1;
                Ok(if left == fewest_givens {
                    Verdict::Done
                } else {
                    Verdict::Spare
                })
            })?;
        }
        Ok(left <= most_givens)
    }

    /// Digs out clues down to the plan's number, and then on until the puzzle is hard enough. Returns
    /// whether it is.
    pub fn dig_clues(&mut self, random: &mut Random, budget: &mut Budget) -> Result<bool> {
        let mut order = std::mem::take(&mut self.written);
        random.shuffle(&mut order);
        // Most of the first clues are spare, so they are tried several at a time. A batch that cannot
        // all go is halved, which leaves the same clues as trying one by one.
        let (mut rest, mut needed, mut batch) = (&order[..], Vec::new(), order.len() / 4);
        while let spare @ 1.. = (rest.len() + needed.len())
            .saturating_sub(self.plan.fewest_clues)
            .min(rest.len())
        {
            let (tried, later) = rest.split_at(batch.clamp(1, spare));
            tried.iter().for_each(|&clue| self.clues.toggle(clue));
            if self.standstill(budget)?.solved() {
                (rest, batch) = (
                    later,
                    tried.len() + usize::from(rest.len() > 4 * needed.len()),
                );
                continue;
            }
            tried.iter().for_each(|&clue| self.clues.toggle(clue));
            if let &[clue] = tried {
                needed.push(clue);
                rest = later;
            }
            batch = tried.len() / 2;
        }
        if self.judge(budget)? == Verdict::Done {
            return Ok(true);
        }
        // The whole goal may do without a clue that the quick test needed.
        let order = rest.iter().copied().chain(needed);
        dig(self, order, Self::toggle_clue, |draft, _| {
            draft.judge(budget)
        })
    }

    /// Gives a digit wherever the coach passes a limit, while the plan has room for one. Returns
    /// whether the puzzle is then fair, and still hard enough.
    pub fn make_fair(&mut self, random: &mut Random, budget: &mut Budget) -> Result<bool> {
        loop {
            let breach = {
                let game = self.clues.game(&self.givens)?;
                self.limits
                    .breach(&game, C::LADDER, &self.solution, budget)?
            };
            let Some(mut position) = breach else {
                return Ok(true);
            };
            let given = self.givens.iter().filter(|&&digit| digit != EMPTY).count();
            self.give_vaguest(&mut sketch_of(&mut position), random);
            if given == self.plan.most_givens || self.judge(budget)? != Verdict::Done {
                return Ok(false);
            }
        }
    }

    fn toggle_clue(&mut self, clue: C::Clue) {
        self.clues.toggle(clue);
    }

    fn toggle_given(&mut self, square: Square) {
        self.givens[square.index()] ^= EMPTY ^ self.solution[square.index()];
    }

    /// Gives one of the squares that have the most digits left, unless the sketch is solved. Among those it
    /// prefers a digit that has been given least.
    fn give_vaguest(&mut self, sketch: &mut Sketch, random: &mut Random) -> Option<Square> {
        let mut times = [0; MAX_SIZE + 1];
        for &digit in self.givens.iter().filter(|&&digit| digit != EMPTY) {
            times[usize::from(digit)] += 1;
        }
        let choices = |square: Square| {
            let digit = usize::from(self.solution[square.index()]);
            (size(sketch.get(square)), Reverse(times[digit]))
        };
        let most = sketch.open().map(choices).max()?;
        let mut vaguest = sketch.open().filter(|&square| choices(square) == most);
        let square = vaguest.nth(random.below(vaguest.clone().count()))?;
        drop(vaguest);
        self.toggle_given(square);
        sketch.keep(square, Digit::of(self.solution[square.index()]).bit());
        Some(square)
    }

    fn settle(&self, sketch: &mut Sketch, tier: u8) {
        let narrow = |line, sets: &mut [u16]| {
            let is_spent = self.clues.narrow(line, sets, tier);
            if !is_spent && tier >= 2 {
                naked_pairs(sets);
                hidden_pairs(sets);
            }
            is_spent
        };
        if tier < DIRECT {
            return sketch.go_round(|line, sets| _ = narrow(line, sets));
        }
        // The clues are those of a solution, so no line fails.
        let _ = sketch.settle(|sketch, line| {
            let mut is_spent = false;
            sketch.revise(line, |sets| {
                is_spent = sets.iter().all(|&set| at_most_one(set)) || narrow(line, sets);
                true
            })?;
            if is_spent {
                sketch.rest(line);
            }
            Ok(())
        });
    }

    /// How far the whole tiers among some rungs get in bulk.
    fn sketch(&self, rungs: Rungs<C>, budget: &mut Budget) -> Result<Sketch> {
        budget.spend_slow()?;
        let mut sketch = Sketch::new(self.plan.size, &self.givens, |_| {});
        self.deepen(&mut sketch, &[], rungs);
        Ok(sketch)
    }

    /// Takes a sketch on from the standstill of some rungs to that of more.
    fn deepen(&self, sketch: &mut Sketch, from: Rungs<C>, to: Rungs<C>) {
        let whole = |rungs: Rungs<C>| whole_tiers(C::LADDER, rungs.len(), DIRECT);
        let last = whole(to);
        // Tier 2 goes before the costly tier 3, which then meets fewer candidates.
        for tier in (whole(from) + 1).max(last.min(2))..=last {
            if !sketch.solved() {
                sketch.wake();
                self.settle(sketch, tier);
            }
        }
    }

    fn position(&self, sketch: &Sketch) -> Result<C::Position> {
        let mut position = self.clues.game(&self.givens)?.position(&sketch.grid());
        for square in sketch.open() {
            position.candidates().strike(square, !sketch.get(square));
        }
        Ok(position)
    }

    /// How far the goal's direct techniques get. For a level a sketch will do, but a technique may
    /// be one that no sketch knows.
    fn standstill(&self, budget: &mut Budget) -> Result<Sketch> {
        let rungs = up_to(self.goal.within, DIRECT);
        let sketch = self.sketch(rungs, budget)?;
        if !self.is_taught || sketch.solved() {
            return Ok(sketch);
        }
        let mut position = self.position(&sketch)?;
        finishes(rungs, &mut position, budget)?;
        Ok(sketch_of(&mut position))
    }

    /// `Spare` if the puzzle is too easy, `Needed` if it is too hard, and `Done` if it meets the goal.
    fn judge(&self, budget: &mut Budget) -> Result<Verdict> {
        let Goal { below, within } = self.goal;
        let low = self.sketch(below, budget)?;
        if low.solved() {
            return Ok(Verdict::Spare);
        }
        let mut high = low;
        self.deepen(&mut high, below, within);
        Ok(if !self.finishes(&high, within, budget)? {
            Verdict::Needed
        } else if finishes(below, &mut self.position(&low)?, budget)? {
            Verdict::Spare
        } else {
            Verdict::Done
        })
    }

    /// Whether some rungs finish a sketch with few expert steps.
    fn finishes(&self, sketch: &Sketch, rungs: Rungs<C>, budget: &mut Budget) -> Result<bool> {
        if sketch.solved() {
            return Ok(true);
        }
        let (mut position, direct) = (self.position(sketch)?, up_to(rungs, DIRECT));
        if direct.len() == rungs.len() {
            return finishes(direct, &mut position, budget);
        }
        // No technique gets past a second solution, and a quick counter finds most of them sooner.
        let game = self.clues.game(&self.givens)?;
        if C::GLANCE > 0 && game.count(2, None, &mut Budget::new(C::GLANCE)) == Ok(2) {
            return Ok(false);
        }
        let patterns = &rungs[direct.len()..rungs.len().min(C::LADDER.len() - 1)];
        let mut may_suppose = rungs.len() == C::LADDER.len();
        let truths = truths(&game, &self.solution);
        for _ in 0..EXPERT_STEPS {
            if finishes(direct, &mut position, budget)? {
                return Ok(true);
            }
            let work = &mut Work {
                truths: &truths,
                ..Work::new(Mode::Quiet, budget)
            };
            let goes_on = advance(patterns, &mut position, work)?.is_some()
                || std::mem::take(&mut may_suppose) && C::short_contradiction(&mut position, work);
            if !goes_on {
                return Ok(false);
            }
        }
        finishes(direct, &mut position, budget)
    }
}

fn sketch_of(position: &mut impl Latin) -> Sketch {
    let candidates = position.candidates();
    Sketch::new(candidates.shape.size, candidates.grid(), |sets| {
        for square in candidates
            .shape
            .squares()
            .filter(|&square| !candidates.is_filled(square))
        {
            sets[square.index()] = candidates.options(square);
        }
    })
}
