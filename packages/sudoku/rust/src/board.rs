//! A puzzle and its rules.

use std::ops::RangeInclusive;

use seedcore::form::{Field, Form, Frame, Kind, SIZE, damaged};
use seedcore::grid::{GridGame, Places};
use seedcore::latin::{Candidates, Shape};
use seedcore::{Budget, Result, Step};

use crate::count;

#[derive(Clone, Copy)]
pub struct Sudoku<'a> {
    pub shape: &'static Shape,
    pub givens: &'a [u8],
}

impl Sudoku<'_> {
    pub fn pack(&self) -> Vec<u8> {
        let (rows, cols) = self.shape.box_size;
        [&[rows as u8, cols as u8], self.givens].concat()
    }
}

impl<'a> GridGame<'a> for Sudoku<'a> {
    type Position = Candidates;
    const FORM: Form = Form {
        frame: Frame::Boxes(&[4, 6, 8, 9, 12, 16]),
        fields: &[Field::new("givens", Kind::Grid).values(1, SIZE)],
    };

    #[inline]
    fn unpack(packed: &'a [u8]) -> Result<Self> {
        let (_, [givens]) = Self::FORM.read(packed)?;
        let shape = Shape::get(packed[0].into(), packed[1].into()).ok_or_else(damaged)?;
        Ok(Self { shape, givens })
    }

    fn places(&self) -> Places<'_> {
        Places::Cells(self.shape.size)
    }

    fn start(&self) -> Vec<u8> {
        self.givens.to_vec()
    }

    fn values(&self) -> RangeInclusive<u8> {
        1..=self.shape.size as u8
    }

    fn count(&self, limit: u64, first: Option<&mut Vec<u8>>, budget: &mut Budget) -> Result<u64> {
        count::count(*self, None, limit, first, budget)
    }

    fn position(&self, grid: &[u8]) -> Candidates {
        Candidates::new(self.shape, grid)
    }

    fn faults(&self, grid: &[u8]) -> Vec<Step> {
        self.shape.repeats(grid)
    }
}
