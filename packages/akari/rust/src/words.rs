//! The parts of a step that many techniques share: what it is about, and what it writes.

use seedcore::{Arg, Mark, Step};

use crate::position::{BULB, CROSS, Position};

impl Position {
    pub(crate) fn marks(&self, cells: impl IntoIterator<Item = usize>, value: u8) -> Vec<Mark> {
        let mark = |cell| self.layout.spot(cell).with(value);
        cells.into_iter().map(mark).collect()
    }

    /// The marks that some cells can no longer take.
    fn lost(&self, cells: impl Iterator<Item = usize>) -> impl Iterator<Item = Mark> {
        let settled = cells.filter(|&cell| !self.is_free(cell));
        settled.map(|cell| self.layout.spot(cell).with(self.cells[cell] ^ 1))
    }

    /// Fills `{number}`, `{wall}` and `{need}`. The step rests on the cells beside the number.
    pub(crate) fn about_number(&self, step: Step, index: usize) -> Step {
        let (number, need) = (self.layout.numbers[index], self.need(index));
        let term = match (self.numbers[index].bulbs, need) {
            (0, 1) => "bulb",
            (0, _) => "bulbs",
            (_, 1) => "more bulb",
            _ => "more bulbs",
        };
        let wall = self.layout.spot(number.wall);
        step.cells([wall])
            .needs(self.lost(number.beside.each()))
            .arg("number", usize::from(number.value))
            .arg("wall", wall)
            .arg("need", Arg::term(term, need.into()))
    }

    /// Fills `{dark}`. The step rests on the cells that can no longer light it.
    pub(crate) fn about_dark(&self, step: Step, cell: usize) -> Step {
        let dark = self.layout.spot(cell);
        step.cells([dark])
            .needs(self.lost(self.layout.sight(cell)))
            .arg("dark", dark)
    }

    /// Writes crosses and bulbs, and fills `{crosses}` and `{bulbs}`.
    pub(crate) fn writing(&self, mut step: Step, crosses: &[u16], bulbs: &[u16]) -> Step {
        for (name, cells, value) in [("crosses", crosses, CROSS), ("bulbs", bulbs, BULB)] {
            let cells = cells.iter().map(|&cell| usize::from(cell));
            if cells.len() > 0 {
                step = step
                    .places(self.marks(cells.clone(), value))
                    .arg(name, Arg::Cells(self.layout.spots(cells)));
            }
        }
        step
    }

    /// Gives a picture the lines along which cells see each other, each by its two ends.
    pub(crate) fn showing_sight(
        &self,
        step: Step,
        ends: impl IntoIterator<Item = [usize; 2]>,
    ) -> Step {
        step.arg(
            "sight",
            Arg::Cells(self.layout.spots(ends.into_iter().flatten())),
        )
    }
}
