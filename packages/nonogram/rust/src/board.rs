//! A puzzle and its rules.

use std::ops::RangeInclusive;
use std::rc::Rc;

use seedcore::form::{Field, Form, Frame, Kind};
use seedcore::grid::{EMPTY, GridGame, Places};
use seedcore::{Budget, Result, Step};

use crate::clues::{Clues, LARGEST};
use crate::count;
use crate::second::suppose;
use crate::sheet::Sheet;
use crate::techniques::{self, Position};
use crate::word::{Wide, Word};

pub struct Nonogram<'a> {
    clues: Rc<Clues>,
    givens: &'a [u8],
}

impl Nonogram<'_> {
    fn sheet<W: Word>(&self, grid: &[u8]) -> Sheet<W> {
        Sheet::new(self.clues.clone(), grid)
    }
}

impl<'a> GridGame<'a> for Nonogram<'a> {
    type Position = Position<Wide>;
    const FORM: Form = Form {
        frame: Frame::Rectangle(1, LARGEST as u8),
        fields: &[
            Field::new("givens", Kind::Grid).values(0, 1).unless_blank(),
            Field::new("rows", Kind::RowRuns).values(1, LARGEST as u8),
            Field::new("columns", Kind::ColumnRuns).values(1, LARGEST as u8),
        ],
    };

    fn unpack(packed: &'a [u8]) -> Result<Self> {
        let (size, [givens, rows, columns]) = Self::FORM.read(packed)?;
        let clues = Rc::new(Clues::read(
            size.rows,
            size.columns,
            [rows, columns].concat(),
        )?);
        Ok(Self { clues, givens })
    }

    fn places(&self) -> Places<'_> {
        Places::Cells(self.clues.width)
    }

    fn start(&self) -> Vec<u8> {
        self.givens.to_vec()
    }

    fn values(&self) -> RangeInclusive<u8> {
        0..=1
    }

    fn count(&self, limit: u64, first: Option<&mut Vec<u8>>, budget: &mut Budget) -> Result<u64> {
        let (found, solution) = match self.clues.narrow() {
            true => count::count(self.sheet::<u64>(self.givens), limit, budget)?,
            false => count::count(self.sheet::<Wide>(self.givens), limit, budget)?,
        };
        if let Some(first) = first {
            *first = solution;
        }
        Ok(found)
    }

    fn position(&self, grid: &[u8]) -> Self::Position {
        Position::new(self.sheet(grid))
    }

    fn faults(&self, grid: &[u8]) -> Vec<Step> {
        match self.clues.narrow() {
            true => techniques::broken_lines(&self.sheet::<u64>(grid)).collect(),
            false => techniques::broken_lines(&self.sheet::<Wide>(grid)).collect(),
        }
    }

    /// Crosses are optional. With enough cells filled and no line broken, each line has just its
    /// own blocks.
    fn complete(&self, grid: &[u8]) -> bool {
        let filled = grid.iter().filter(|&&value| value == 1).count();
        filled >= self.clues.total() || !grid.contains(&EMPTY)
    }

    /// A hint settles one cell. A step's first reason is that of its first cell, unless it supposes.
    fn focus(mut step: Step) -> Step {
        step.places.truncate(1);
        if !suppose::is_supposition(&step) {
            step.reasons.truncate(1);
        }
        step
    }
}
