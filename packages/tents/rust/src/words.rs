//! The arguments of steps, and what each step rests on.

use seedcore::{Arg, Step};

use crate::board::{GRASS, TENT, TREE};
use crate::line::{Spot, beside, cell};
use crate::pairing::Group;
use crate::position::Position;

/// A sentence counts more cells than this, and leaves them to its picture.
pub const MOST_NAMED: usize = 5;

/// Cells by name, or as `term` with their number if they are many.
pub fn named(spots: &[Spot], term: &'static str) -> Arg {
    if spots.len() > MOST_NAMED {
        return Arg::term(term, spots.len());
    }
    Arg::Cells(spots.iter().copied().map(cell).collect())
}

/// Such as "no tent", "1 tent" or "2 tents".
pub fn tents(count: i32) -> Arg {
    let term = match count {
        ..=0 => "no tent",
        1 => "tent",
        _ => "tents",
    };
    Arg::term(term, count.max(0) as usize)
}

/// Names the cells that a step writes in, as `{marked}`. It is called again when they change.
pub fn with_marked(mut step: Step) -> Step {
    step.places.sort_unstable();
    step.places.dedup();
    step.args.retain(|(name, _)| *name != "marked");
    let spots: Vec<Spot> = (step.places.iter().map(|mark| crate::line::spot(mark.cell))).collect();
    step.arg("marked", named(&spots, "marked cells"))
}

impl Position {
    /// Such as "row 3".
    pub(crate) fn line_name(&self, index: usize) -> (&'static str, i64) {
        match index.checked_sub(self.columns().start) {
            Some(column) => ("column", column as i64 + 1),
            None => ("row", index as i64),
        }
    }

    /// Adds the entries in some cells to what a step rests on.
    pub(crate) fn resting_on(&self, step: Step, spots: impl IntoIterator<Item = Spot>) -> Step {
        step.needs(spots.into_iter().filter_map(|at| match self.cells[at] {
            value @ (GRASS | TENT) => Some(cell(at).with(value ^ 1)),
            _ => None,
        }))
    }

    /// A step about the open cells of some lines, which are its `{houses}` and still need `{need}`.
    pub(crate) fn about_lines(&self, phrase: &'static str, indices: &[usize]) -> Step {
        let (mut step, mut need) = (Step::new(phrase), 0);
        for &index in indices {
            let line = self.lines[index];
            let others = if indices[0] < self.columns().start {
                self.columns()
            } else {
                self.rows()
            };
            step = step.cells(line.spots(line.open).map(cell));
            step = self.resting_on(step, (1..=others.len()).map(|bit| line.spot(bit)));
            need += line.need.unwrap_or(0);
        }
        let names = indices.iter().map(|&index| self.line_name(index));
        step.arg("houses", Arg::Terms(names.collect()))
            .arg("need", tents(need))
    }

    /// Shows a group's `{trees}` and `{tents}` in a step, which then rests on those tents.
    pub(crate) fn about_group(&self, step: Step, group: &Group) -> Step {
        let [trees, tents] = [TREE, TENT].map(|kind| self.members(group, kind));
        let step = step
            .cells(trees.iter().chain(&tents).copied().map(cell))
            .arg("trees", named(&trees, "shaded cells"))
            .arg("tents", named(&tents, "shaded cells"));
        self.resting_on(step, tents)
    }

    /// The same for a step that also rests on where the trees have no place.
    pub(crate) fn about_places(&self, step: Step, group: &Group) -> Step {
        let near = self.members(group, TREE).into_iter().flat_map(beside);
        self.resting_on(self.about_group(step, group), near)
    }

    /// One of two phrases about a group: for trees with no tent beside them, and for those with some.
    pub(crate) fn by_tents(&self, group: &Group, phrases: [&'static str; 2]) -> &'static str {
        phrases[usize::from(!self.members(group, TENT).is_empty())]
    }
}
