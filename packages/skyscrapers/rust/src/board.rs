//! A puzzle as the shared verbs see it.

use std::ops::RangeInclusive;

use seedcore::form::{Field, Form, Frame, Kind, SIZE, damaged};
use seedcore::grid::{GridGame, Places};
use seedcore::latin::Shape;
use seedcore::{Budget, Result, Step};

use crate::clues::{Clues, MAX_SIZE, View};
use crate::position::Position;
use crate::{count, rules};

#[derive(Clone, Copy)]
pub struct Skyscrapers<'a> {
    pub shape: &'static Shape,
    pub clues: Clues,
    pub givens: &'a [u8],
}

pub fn pack(clues: &Clues, givens: &[u8]) -> Vec<u8> {
    let mut packed = vec![clues.size as u8];
    packed.extend(View::each(clues.size).map(|view| clues.get(view)));
    packed.extend(givens);
    packed
}

impl<'a> GridGame<'a> for Skyscrapers<'a> {
    type Position = Position;
    const FORM: Form = Form {
        frame: Frame::Square(2, MAX_SIZE as u8),
        fields: &[
            Field::new("top", Kind::ColumnClues).values(1, SIZE),
            Field::new("bottom", Kind::ColumnClues).values(1, SIZE),
            Field::new("left", Kind::RowClues).values(1, SIZE),
            Field::new("right", Kind::RowClues).values(1, SIZE),
            Field::new("givens", Kind::Grid).values(1, SIZE).optional(),
        ],
    };

    fn unpack(packed: &'a [u8]) -> Result<Self> {
        let (size, [sides @ .., givens]) = Self::FORM.read::<5>(packed)?;
        Ok(Self {
            shape: Shape::get(1, size.rows).ok_or_else(damaged)?,
            clues: Clues::new(size.rows, sides.into_iter().flatten().copied()),
            givens,
        })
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
        let (found, solution) = count::count(&self.clues, self.givens, limit, budget)?;
        if let (Some(first), Some(solution)) = (first, solution) {
            *first = solution.grid();
        }
        Ok(found)
    }

    fn position(&self, grid: &[u8]) -> Position {
        Position::new(self.shape, self.clues, grid)
    }

    fn faults(&self, grid: &[u8]) -> Vec<Step> {
        let mut faults = self.shape.repeats(grid);
        faults.extend(rules::clue_faults(self.shape, &self.clues, grid));
        faults
    }
}
