//! An edition's ladder, and the grade that it gives a puzzle.

use super::{GridGame, solve};
use crate::editions::{LEVELS, Technique, Techniques};
use crate::effort::{self, Rates};
use crate::ladder::{Mode, advance};
use crate::{Budget, Deduce, Error, Mark, Result, Rung, Step, Work};

/// The level of a puzzle that the ladder cannot finish.
pub const BEYOND: &str = "beyond";

pub struct Ladder<Position: 'static> {
    /// Simplest first.
    pub rungs: &'static [Rung<Position>],
    /// The tier of a declared guess, which is made when the rungs stand still.
    pub guess_tier: u8,
    pub guess_weight: u16,
    pub level: fn(&Grade) -> &'static str,
}

impl<Position> Copy for Ladder<Position> {}

impl<Position> Clone for Ladder<Position> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Position> Techniques for Ladder<Position> {
    fn techniques(&self) -> Vec<Technique> {
        let rungs = self.rungs.iter().map(|rung| (rung.name, rung.tier));
        rungs.chain([("guess", self.guess_tier)]).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grade {
    pub level: &'static str,
    /// The highest tier needed; 1 for a grid that is already full.
    pub tier: u8,
    /// The techniques used and how often, in the ladder's order, with guesses last.
    pub uses: Vec<(&'static str, u32)>,
    /// The sum of the steps' weights.
    pub score: u64,
    /// Empty unless the mode was [`Mode::Explain`].
    pub steps: Vec<Step>,
}

impl Grade {
    /// The usual level: that of the tier, and [`BEYOND`] above the fourth.
    pub fn level_of_tier(&self) -> &'static str {
        LEVELS.get(usize::from(self.tier) - 1).unwrap_or(&BEYOND)
    }
}

#[inline]
pub fn grade<'a, G: GridGame<'a>>(
    game: &G,
    ladder: &Ladder<G::Position>,
    mode: Mode,
    budget: &mut Budget,
) -> Result<Grade> {
    let solution = solve(game, budget)?;
    let mut position = game.position(&game.start());
    let mut work = Work::new(mode, budget);
    let guesses = ladder.rungs.len();
    let mut uses = vec![0u32; guesses + 1];
    while !position.solved() {
        let rung = advance(ladder.rungs, &mut position, &mut work)?;
        if rung.is_none() {
            let step = guess(game, ladder, &position, &solution)?;
            position.place(step.places[0]);
            work.steps.extend((mode != Mode::Quiet).then_some(step));
        }
        uses[rung.unwrap_or(guesses)] += 1;
    }
    let mut grade = Grade {
        tier: 1,
        steps: work.steps,
        ..Grade::default()
    };
    for (index, &count) in uses.iter().enumerate().filter(|(_, count)| **count > 0) {
        let (name, tier, weight) = match ladder.rungs.get(index) {
            Some(rung) => (rung.name, rung.tier, rung.weight),
            None => ("guess", ladder.guess_tier, ladder.guess_weight),
        };
        grade.tier = tier;
        grade.uses.push((name, count));
        grade.score += u64::from(count) * u64::from(weight);
    }
    grade.level = (ladder.level)(&grade);
    Ok(grade)
}

/// The puzzle's [`effort::search_time`].
pub fn search_time<'a, G: GridGame<'a>>(
    game: &G,
    ladder: &Ladder<G::Position>,
    rates: &Rates,
    budget: &mut Budget,
) -> Result<u64> {
    if rates.techniques.len() != ladder.rungs.len() + 1 || rates.techniques.contains(&0) {
        return Err(Error::Unsupported("each technique needs a rate".into()));
    }
    let solution = solve(game, budget)?;
    let position = game.position(&game.start());
    effort::search_time(
        ladder.rungs,
        position,
        rates,
        (game.places(), &solution),
        budget,
    )
}

/// Reveals the place that has the fewest candidates.
pub(super) fn guess<'a, G: GridGame<'a>>(
    game: &G,
    ladder: &Ladder<G::Position>,
    position: &G::Position,
    solution: &[u8],
) -> Result<Step> {
    let marks = position.open_marks();
    // An entry that could grow but does not is on the board already.
    let is_news = |marks: &&[Mark]| {
        let (least, most) = (marks[0], marks[marks.len() - 1]);
        let truth = || game.places().at_spot(least.cell).map(|at| solution[at]);
        !G::grows(least.value, most.value) || truth() != Some(least.value)
    };
    let places = marks.chunk_by(|a, b| a.cell == b.cell).filter(is_news);
    let options = places.min_by_key(|marks| marks.len());
    let options = options.ok_or(Error::NoSolution)?;
    let spot = options[0].cell;
    let place = game.places().at_spot(spot).ok_or(Error::NoSolution)?;
    let mark = spot.with(solution[place]);
    let mut step = position
        .name(Step::new("guess"), spot)
        .marking(options.iter().copied())
        .places([mark])
        .needs([])
        .arg("value", usize::from(mark.value));
    step.tier = ladder.guess_tier;
    Ok(step)
}
