//! The techniques below contradiction. Each reads a position and reports to [`Notes`], which takes
//! one finding for the ladder, or all of them for [`crate::settle`].
//!
//! Tiers 1 to 3 are monotone: knowing more never hides what they prove. So the order of their
//! deductions does not change where they end, and a hint is never above the puzzle's tier.

mod area;
mod bands;
mod blocks;
mod chain;
mod crossing;
mod fins;
mod inside;
mod last_cells;
mod leftovers;
mod lines;
mod no_room;
mod pairs;
mod scattered;
mod squeeze;
mod tiling;

use std::ops::ControlFlow::{self, Break, Continue};

use seedcore::ladder::Mode;
use seedcore::{Arg, Step};

pub use blocks::blocks;
pub use chain::short_chain;
pub use crossing::{full_house, never_touch};
pub use fins::finned_count;
pub use inside::{enclosing, inside_line};
pub use last_cells::last_cells;
pub use leftovers::{overcounting, undercounting};
pub use lines::regions_in_lines;
pub use no_room::{no_room, spoilers_of};
pub use pairs::{line_pairs, region_pairs};
pub use scattered::{fish, scattered_lines};
pub use squeeze::squeeze;
pub use tiling::tiling;

use crate::layout::Cells;
use crate::position::{CROSS, Position, STAR};

pub type Technique<const W: usize> = fn(&Position<W>, &mut Notes<W>) -> ControlFlow<()>;

pub struct Notes<const W: usize> {
    /// The ladder's mode, or `None` to gather every finding without words.
    mode: Option<Mode>,
    /// The cells that have changed since the technique last looked. It may skip the rest.
    changed: Cells<W>,
    pub crosses: Cells<W>,
    pub stars: Cells<W>,
    pub steps: Vec<Step>,
    pub broken: Option<usize>,
}

impl<const W: usize> Notes<W> {
    #[inline]
    pub fn new(mode: Option<Mode>, changed: Cells<W>) -> Self {
        Self {
            mode,
            changed,
            crosses: Cells::EMPTY,
            stars: Cells::EMPTY,
            steps: Vec::new(),
            broken: None,
        }
    }

    /// Reports that `cells`, if there are any, take the mark `value`.
    #[inline]
    fn found(
        &mut self,
        position: &Position<W>,
        (cells, value): (Cells<W>, u8),
        describe: impl FnOnce() -> Step,
    ) -> ControlFlow<()> {
        if cells.is_empty() {
            return Continue(());
        }
        if matches!(self.mode, Some(Mode::Explain | Mode::Survey)) {
            let step = describe().places(position.marks(cells, value));
            let marked = Arg::Cells(position.list(cells));
            self.steps.push(step.arg("marked", marked));
        }
        if self.mode == Some(Mode::Survey) {
            return Continue(());
        }
        match value {
            CROSS => self.crosses = self.crosses | cells,
            _ => self.stars = self.stars | cells,
        }
        self.mode.map_or(Continue(()), |_| Break(()))
    }

    /// Reports that a house cannot get its stars. The ladder finds its dead ends by itself.
    #[inline]
    fn impossible(&mut self, house: usize) -> ControlFlow<()> {
        self.broken = Some(house);
        self.mode.map_or(Break(()), |_| Continue(()))
    }
}

/// A finding that crosses cells out.
#[inline]
fn cross<const W: usize>(cells: Cells<W>) -> (Cells<W>, u8) {
    (cells, CROSS)
}

/// A finding that places stars.
#[inline]
fn star<const W: usize>(cells: Cells<W>) -> (Cells<W>, u8) {
    (cells, STAR)
}
