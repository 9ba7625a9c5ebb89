//! A puzzle as the shared verbs see it.

use std::ops::RangeInclusive;

use seedcore::form::{Field, Form, Frame, Kind, Size, pairs};
use seedcore::grid::{GridGame, Places};
use seedcore::{Budget, Cell, Error, Result, Step};

use crate::line::MAX_SIZE;
use crate::position::{LineId, Position};
use crate::{count, rules};

#[derive(Clone, Copy)]
pub struct Takuzu<'a> {
    pub width: usize,
    pub distinct_lines: bool,
    pub givens: &'a [u8],
    /// As [`Kind::Signs`] packs them.
    pub signs: &'a [u8],
}

/// The bytes of the two signs.
const EQUAL: u8 = 1;
const DIFFER: u8 = 2;

pub fn pack(givens: &Position) -> Vec<u8> {
    let head = [
        givens.height as u8,
        givens.width as u8,
        givens.distinct_lines.into(),
    ];
    let mut packed = [&head[..], &givens.grid()].concat();
    for cell in givens.cells().take_while(|_| givens.has_signs()) {
        let places = [cell.col, cell.row];
        for (id, at) in LineId::through(cell).into_iter().zip(places) {
            let is_here = |signs: u32| (signs >> at & 1) as u8;
            let signs = givens.signs(id);
            packed.push(is_here(signs.equal) * EQUAL + is_here(signs.differ) * DIFFER);
        }
    }
    packed
}

impl<'a> GridGame<'a> for Takuzu<'a> {
    type Position = Position;
    const FORM: Form = Form {
        frame: Frame::Rectangle(2, MAX_SIZE as u8),
        fields: &[
            Field::new("distinct_lines", Kind::Flag)
                .values(1, 1)
                .optional()
                .last(),
            Field::new("givens", Kind::Grid).values(0, 1),
            Field::new("signs", Kind::Signs)
                .words(&["=", "x"])
                .unless_blank(),
        ],
    };

    fn unpack(packed: &'a [u8]) -> Result<Self> {
        let (Size { rows, columns }, [distinct_lines, givens, signs]) = Self::FORM.read(packed)?;
        for (count, lines, across) in [(rows, "rows", "column"), (columns, "columns", "row")] {
            if count % 2 == 1 {
                return Err(Error::InvalidPuzzle(format!(
                    "the grid has {count} {lines}, an odd number, \
                     so no {across} can hold as many 0s as 1s"
                )));
            }
        }
        Ok(Self {
            width: columns,
            distinct_lines: distinct_lines == [1],
            givens,
            signs,
        })
    }

    fn places(&self) -> Places<'_> {
        Places::Cells(self.width)
    }

    fn start(&self) -> Vec<u8> {
        self.givens.to_vec()
    }

    fn values(&self) -> RangeInclusive<u8> {
        0..=1
    }

    fn count(&self, limit: u64, first: Option<&mut Vec<u8>>, budget: &mut Budget) -> Result<u64> {
        let (found, solution) = count::count(self.position(self.givens), limit, budget)?;
        if let (Some(first), Some(solution)) = (first, solution) {
            *first = solution.grid();
        }
        Ok(found)
    }

    fn position(&self, grid: &[u8]) -> Position {
        let mut position = Position::new(self.width, self.distinct_lines, grid);
        let bytes = self.signs.iter().filter(|&&byte| byte != 0);
        for (cells, &byte) in pairs(self.signs, self.width).zip(bytes) {
            let [one, other] = cells.map(|cell| Cell::at(cell, self.width));
            position.set_sign(one, other, Some(byte == EQUAL));
        }
        position
    }

    fn faults(&self, grid: &[u8]) -> Vec<Step> {
        rules::faults(&self.position(grid))
    }
}
