//! A puzzle and its rules.

use std::ops::RangeInclusive;

use seedcore::form::{self, Field, Form, Frame, Kind, SIZE, Size, damaged};
use seedcore::grid::{GridGame, Places};
use seedcore::latin::{Shape, Square};
use seedcore::{Budget, Result, Step};

use crate::count;
use crate::position::{Position, Sign};

#[derive(Clone)]
pub struct Futoshiki {
    pub shape: &'static Shape,
    pub givens: Vec<u8>,
    /// In the order of the packed board.
    pub signs: Vec<Sign>,
}

impl Futoshiki {
    pub fn pack(&self) -> Vec<u8> {
        let (rows, columns) = (self.shape.size, self.shape.size);
        let pairs = self.signs.iter().map(|sign| sign.ends().map(Square::index));
        let signs = form::pack_pairs(pairs, Size { rows, columns });
        [&[rows as u8], &self.givens[..], &signs].concat()
    }
}

impl GridGame<'_> for Futoshiki {
    type Position = Position;
    const FORM: Form = Form {
        frame: Frame::Square(4, 9),
        fields: &[
            Field::new("givens", Kind::Grid).values(1, SIZE),
            Field::new("less", Kind::Pairs),
        ],
    };

    fn unpack(packed: &[u8]) -> Result<Self> {
        let (size, [givens, less]) = Self::FORM.read(packed)?;
        let signs = form::pairs(less, size.columns).map(|[low, high]| Sign::new(low, high));
        Ok(Self {
            shape: Shape::get(1, size.rows).ok_or_else(damaged)?,
            givens: givens.to_vec(),
            signs: signs.collect(),
        })
    }

    fn places(&self) -> Places<'_> {
        Places::Cells(self.shape.size)
    }

    fn start(&self) -> Vec<u8> {
        self.givens.clone()
    }

    fn values(&self) -> RangeInclusive<u8> {
        1..=self.shape.size as u8
    }

    fn count(&self, limit: u64, first: Option<&mut Vec<u8>>, budget: &mut Budget) -> Result<u64> {
        let (found, solution) = count::count(self.position(&self.givens), limit, budget)?;
        if let (Some(first), Some(solution)) = (first, solution) {
            *first = solution.candidates.grid().to_vec();
        }
        Ok(found)
    }

    fn position(&self, entries: &[u8]) -> Position {
        Position::new(self.shape, &self.signs, entries)
    }

    fn faults(&self, entries: &[u8]) -> Vec<Step> {
        let mut faults = self.shape.repeats(entries);
        let broken = self.signs.iter().filter(|sign| sign.is_broken(entries));
        faults.extend(broken.map(|sign| sign.fault(self.shape, entries)));
        faults
    }
}
