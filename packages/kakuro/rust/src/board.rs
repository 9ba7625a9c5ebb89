//! A puzzle and its rules.

use std::ops::RangeInclusive;
use std::rc::Rc;

use seedcore::form::Form;
use seedcore::grid::{BLOCKED, EMPTY, GridGame, Places};
use seedcore::{Budget, Cell, Result, Step};

use crate::layout::{self, Layout, Run};
use crate::remainder::completions;
use crate::techniques::Candidates;
use crate::{bit, count};

#[derive(Clone)]
pub struct Kakuro(pub Rc<Layout>);

impl Kakuro {
    /// A step for each digit that a run repeats, and one if its sum is not or cannot be met.
    fn run_faults(&self, run: Run, grid: &[u8]) -> Vec<Step> {
        let layout = &self.0;
        let entries = run.squares().map(|s| grid[s]).filter(|&v| v != EMPTY);
        let mut faults = Vec::new();
        for digit in 1..=9 {
            let holders = run.squares().filter(|&square| grid[square] == digit);
            if holders.clone().count() > 1 {
                let cells: Vec<Cell> = holders.map(|square| layout.cell(square)).collect();
                let step = Step::new("repeated digit").cells(cells);
                faults.push(step.arg("digit", usize::from(digit)).arg("house", run));
            }
        }
        let total: usize = entries.clone().map(usize::from).sum();
        let rule = if entries.clone().count() == usize::from(run.len) {
            (total != usize::from(run.sum)).then_some("wrong sum")
        } else {
            let used = entries.fold(0, |used, digit| used | bit(digit));
            (faults.is_empty() && completions(run, used) == 0).then_some("sum out of reach")
        };
        faults.extend(rule.map(|rule| {
            Step::new(rule)
                .cells(layout.cells(run))
                .arg("run", run)
                .arg("start", layout.cell(run.first.into()))
                .arg("total", total)
        }));
        faults
    }
}

impl GridGame<'_> for Kakuro {
    type Position = Candidates;
    const FORM: Form = layout::FORM;

    fn unpack(packed: &[u8]) -> Result<Self> {
        Ok(Self(Rc::new(Layout::unpack(packed)?)))
    }

    fn places(&self) -> Places<'_> {
        Places::Cells(self.0.width)
    }

    fn start(&self) -> Vec<u8> {
        let mut grid = vec![BLOCKED; self.0.area()];
        for &square in &self.0.whites {
            grid[square] = EMPTY;
        }
        grid
    }

    fn values(&self) -> RangeInclusive<u8> {
        1..=9
    }

    fn count(&self, limit: u64, first: Option<&mut Vec<u8>>, budget: &mut Budget) -> Result<u64> {
        count::count(&self.0, limit, first, budget)
    }

    fn position(&self, grid: &[u8]) -> Candidates {
        Candidates::new(self.0.clone(), grid)
    }

    fn faults(&self, grid: &[u8]) -> Vec<Step> {
        let runs = self.0.runs.iter();
        let mut faults: Vec<Step> = runs.flat_map(|&run| self.run_faults(run, grid)).collect();
        faults.sort_by_key(|fault| fault.cells[0]);
        faults
    }
}
