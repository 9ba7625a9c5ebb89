//! Deduction games played by writing values into places, which are cells or edges. A game implements
//! [`GridGame`] and lists its [`Editions`], and gets solving, grading and hints from here.
//!
//! Entries are one byte a place: a value, [`EMPTY`] or [`BLOCKED`].

pub mod fairness;
mod grade;
mod hint;
mod making;

pub use grade::{BEYOND, Grade, Ladder, grade, search_time};
pub use hint::{coach, hint, survey, truths};
pub use making::{Generator, Goal, Offered, Taught};

use crate::edges::Edges;
use crate::editions;
use crate::form::Form;
use crate::{Budget, Cell, Deduce, Error, Mark, Result, Step};

pub const EMPTY: u8 = 255;
/// A cell that takes no value, such as a black square.
pub const BLOCKED: u8 = 254;

pub type Edition<Position> = editions::Edition<Ladder<Position>, Generator>;
pub type Editions<Position> = editions::Editions<Ladder<Position>, Generator>;

/// What a game's entries are written into.
#[derive(Clone, Copy)]
pub enum Places<'a> {
    /// The cells of a grid of this width, in reading order.
    Cells(usize),
    Edges(&'a Edges),
}

impl Places<'_> {
    /// The row and column that a place has in marks.
    #[inline]
    pub fn spot(self, place: usize) -> Cell {
        match self {
            Self::Cells(width) => Cell::at(place, width),
            Self::Edges(edges) => (edges.tiling.spot)(edges.first(place)),
        }
    }

    /// The inverse of [`Self::spot`].
    #[inline]
    pub fn at_spot(self, spot: Cell) -> Option<usize> {
        match self {
            Self::Cells(width) => Some(spot.index(width)),
            Self::Edges(edges) => edges.at_spot(spot),
        }
    }

    /// Whether a place is one of some cells, or a side of one.
    #[inline]
    pub fn touches(self, place: usize, cells: &[Cell]) -> bool {
        match self {
            Self::Cells(_) => cells.contains(&self.spot(place)),
            Self::Edges(edges) => edges.sides(place).any(|at| cells.contains(&at.cell)),
        }
    }
}

/// One puzzle of a game. What differs between editions is not here.
pub trait GridGame<'a>: Sized {
    type Position: Deduce + 'static;
    /// The board's fields, by which hosts pack it.
    const FORM: Form;

    /// Accepts any bytes, and refuses those on which another method could panic.
    fn unpack(packed: &'a [u8]) -> Result<Self>;

    /// Runs once, when a host makes a puzzle, and so can afford checks that [`Self::unpack`] cannot.
    /// Where one puzzle can be packed in several ways, it gives the standard one.
    fn admit(&self) -> Result<Option<Vec<u8>>> {
        Ok(None)
    }

    fn places(&self) -> Places<'_>;
    /// The entries before the first move.
    fn start(&self) -> Vec<u8>;
    /// The values that a player may write.
    fn values(&self) -> std::ops::RangeInclusive<u8>;
    /// Counts solutions up to `limit`, and writes the first one to `first` if that is given.
    fn count(&self, limit: u64, first: Option<&mut Vec<u8>>, budget: &mut Budget) -> Result<u64>;
    /// The solver's view of entries that pass [`check_entries`].
    fn position(&self, entries: &[u8]) -> Self::Position;
    /// The rules that entries break, each as a step whose phrase names the rule.
    fn faults(&self, entries: &[u8]) -> Vec<Step>;

    /// Whether nothing is left to write. Games whose empty marks are optional override this.
    fn complete(&self, entries: &[u8]) -> bool {
        !entries.contains(&EMPTY)
    }

    /// Whether an entry is a first part of a greater value, as one bridge is of two. It is then no
    /// mistake where that value belongs, and the value is still a candidate.
    fn grows(_entry: u8, _value: u8) -> bool {
        false
    }

    /// Takes a ruled-out candidate that is no value of a place, such as a triple in Trigon. If the
    /// solution has it, this gives the mistake instead.
    fn rule_out(&self, _: &mut Self::Position, _: Mark, _solution: &[u8]) -> Option<Step> {
        None
    }

    /// The part of a hint's last step that is shown. Games whose steps settle many cells at once
    /// can keep one of them.
    fn focus(step: Step) -> Step {
        step
    }
}

/// A puzzle's standard bytes if it has come in others, and a rule that its givens break, if any.
pub fn admit<'a>(game: &impl GridGame<'a>) -> Result<(Option<Vec<u8>>, Option<Step>)> {
    Ok((game.admit()?, game.faults(&game.start()).into_iter().next()))
}

/// Refuses entries that do not continue this puzzle.
pub fn check_entries<'a>(game: &impl GridGame<'a>, entries: &[u8]) -> Result<()> {
    let start = game.start();
    let fits = |(&given, &entry): (&u8, &u8)| {
        entry == given || given == EMPTY && game.values().contains(&entry)
    };
    if start.len() == entries.len() && start.iter().zip(entries).all(fits) {
        return Ok(());
    }
    Err(Error::InvalidPuzzle(
        "the entries do not fit the puzzle".into(),
    ))
}

/// The only solution.
pub fn solve<'a>(game: &impl GridGame<'a>, budget: &mut Budget) -> Result<Vec<u8>> {
    let mut solution = Vec::new();
    match game.count(2, Some(&mut solution), budget)? {
        0 => Err(Error::NoSolution),
        1 => Ok(solution),
        _ => Err(Error::MultipleSolutions),
    }
}

/// A puzzle as hosts lay it out: its entries before the first move, its least and greatest value,
/// and either the width of its grid or its edges.
pub type Layout = (Vec<u8>, (u8, u8), usize, Option<crate::edges::Described>);

pub fn layout<'a>(game: &impl GridGame<'a>) -> Layout {
    let (start, values) = (game.start(), game.values().into_inner());
    match game.places() {
        Places::Cells(width) => (start, values, width, None),
        Places::Edges(edges) => (start, values, 0, Some(edges.describe())),
    }
}
