//! The generator of a game that is played on a plain Latin square, with clues that each speak of one
//! row or column. It prefers those clues to given digits.
//!
//! It writes every clue of a square, and gives digits only until the goal's techniques finish the
//! puzzle. Then it digs out clues, and holds what is left to the limits on fairness.

mod draft;
mod line;
mod sketch;

pub use line::{LINES, Line, MAX_SIZE};
pub use sketch::{Sketch, hidden_pairs, naked_pairs};

use std::ops::Range;

use crate::editions::{Request, size_in};
use crate::grid::{GridGame, Taught};
use crate::latin::Latin;
use crate::{Budget, Deduce, Random, Result, Rung, Work};
use draft::Draft;

/// The clues of a puzzle in the making.
pub trait Clues: Sized {
    type Clue: Copy;
    type Position: Deduce + Latin + 'static;
    type Game<'a>: GridGame<'a, Position = Self::Position>;

    /// It has singles in tier 1, naked and hidden pairs in tier 2, and ends in `contradiction`.
    const LADDER: &'static [Rung<Self::Position>];
    /// How many of its first rungs only make entries, for [`Limits`](crate::grid::fairness::Limits).
    const ENTERING: usize = 2;
    /// The nodes that the counter gets to find a second solution, before expert techniques are tried. It
    /// changes no puzzle, and pays only if the counter is much quicker than they are.
    const GLANCE: u64 = 0;

    /// Every clue of a full grid, and a list of them.
    fn of(size: usize, solution: &[u8]) -> (Self, Vec<Self::Clue>);
    /// Removes a clue that is there, and puts back one that is not.
    fn toggle(&mut self, clue: Self::Clue);
    /// Narrows a line's sets by its clues. This may find less than the ladder up to `tier` does, but
    /// never more. Returns true only if nothing is left to find in the line.
    fn narrow(&self, line: Line, sets: &mut [u16], tier: u8) -> bool;
    /// The ladder's last rung, kept to the contradictions that a generated puzzle may need.
    fn short_contradiction(position: &mut Self::Position, work: &mut Work) -> bool;
    fn game<'a>(&self, givens: &'a [u8]) -> Result<Self::Game<'a>>;
}

/// How full a puzzle is to be.
#[derive(Clone, Copy)]
pub struct Plan {
    pub size: usize,
    /// These stay even if they could go.
    pub fewest_givens: usize,
    pub most_givens: usize,
    /// These stay, unless the puzzle would be too easy.
    pub fewest_clues: usize,
}

/// The clues and the givens of a fair puzzle, whose solution is one of those that `square` makes.
pub fn set<C: Clues>(
    request: Request,
    plan: Plan,
    mut square: impl FnMut(&mut Random) -> Vec<u8>,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(C, Vec<u8>)> {
    loop {
        let mut draft = Draft::<C>::new(request, plan, square(random))?;
        if draft.give_digits(random, budget)?
            && draft.dig_clues(random, budget)?
            && draft.make_fair(random, budget)?
        {
            return Ok((draft.clues, draft.givens));
        }
    }
}

/// Gives [`Generator::teaches`](crate::grid::Generator::teaches), from the sizes at which a puzzle that
/// needs each technique is soon found.
pub fn teaches<P>(
    ladder: &[Rung<P>],
    variant: &str,
    sizes: fn(&str) -> Range<usize>,
) -> Vec<Taught> {
    let (size, _) = size_in(variant).unwrap_or_default();
    let rungs = ladder
        .iter()
        .filter(|rung| sizes(rung.name).contains(&size));
    rungs.map(Rung::taught).collect()
}
