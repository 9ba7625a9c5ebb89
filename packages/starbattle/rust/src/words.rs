//! Houses, stars and sets of cells as the parts of a step.

use seedcore::{Arg, Cell, Mark, Step};

use crate::layout::{Cells, MAX_SIZE};
use crate::position::{CROSS, Position, STAR};

/// A term takes a number but no letter, so each region has a term of its own.
const REGIONS: [&str; MAX_SIZE] = [
    "region A", "region B", "region C", "region D", "region E", "region F", "region G", "region H",
    "region I", "region J", "region K", "region L", "region M", "region N", "region O", "region P",
    "region Q", "region R", "region S", "region T", "region U", "region V", "region W", "region X",
    "region Y",
];

/// "1 star" or "2 stars".
pub fn stars(count: usize) -> Arg {
    Arg::term(if count == 1 { "star" } else { "stars" }, count)
}

impl<const W: usize> Position<W> {
    pub(crate) fn names(&self, houses: impl IntoIterator<Item = usize>) -> Arg {
        let size = self.layout.size;
        let term = |house: usize| {
            let key = ["row", "column", REGIONS[house % size]][house / size];
            (key, (house % size + 1) as i64)
        };
        Arg::Terms(houses.into_iter().map(term).collect())
    }

    pub(crate) fn list(&self, cells: Cells<W>) -> Vec<Cell> {
        cells.iter().map(|bit| self.layout.cell(bit)).collect()
    }

    pub(crate) fn marks(&self, cells: Cells<W>, value: u8) -> impl Iterator<Item = Mark> {
        cells
            .iter()
            .map(move |bit| self.layout.cell(bit).with(value))
    }

    /// Each set of cells as the smallest rectangle that holds it.
    pub(crate) fn rectangles(&self, sets: &[Cells<W>]) -> Arg {
        let corners = |&set: &Cells<W>| {
            let cells = self.list(set);
            let (mut first, mut last) = (cells[0], cells[cells.len() - 1]);
            for cell in cells {
                (first.col, last.col) = (first.col.min(cell.col), last.col.max(cell.col));
            }
            [first, last]
        };
        Arg::Ranges(sets.iter().map(corners).collect())
    }

    /// A step that points at `shown`, and rests on what is known of the cells in `basis`.
    pub(crate) fn step(&self, phrase: &'static str, shown: Cells<W>, basis: Cells<W>) -> Step {
        Step::new(phrase)
            .cells(self.list(shown))
            .needs(self.marks(basis & self.stars, CROSS))
            .needs(self.marks(basis - self.stars - self.open, STAR))
    }

    /// A step about one house and the stars that it still needs.
    pub(crate) fn house_step(&self, phrase: &'static str, house: usize) -> Step {
        let cells = self.layout.houses[house];
        self.step(phrase, cells, cells)
            .arg("house", self.names([house]))
            .arg("stars", stars(self.need(house)))
    }

    /// Why a house that is broken cannot be finished.
    pub(crate) fn dead_house(&self, house: usize) -> Step {
        if !self.is_overfull(house) {
            return self.house_step("dead end: no room", house);
        }
        let cells = self.layout.houses[house];
        self.step("dead end: too many", cells, cells & self.stars)
            .arg("house", self.names([house]))
    }
}
