//! A puzzle and its rules.

use std::ops::RangeInclusive;
use std::rc::Rc;

use seedcore::form::{self, Field, Form, Frame, damaged};
use seedcore::grid::{EMPTY, GridGame, Places};
use seedcore::{Budget, Deduce, Result, Step};

use crate::grid::{Grid, HIGHEST, LONGEST_SIDE};
use crate::position::{Position, SHADED, WHITE};
use crate::{count, flaws};

pub struct Hitori {
    pub(crate) grid: Rc<Grid>,
}

impl Hitori {
    pub fn pack(&self) -> Vec<u8> {
        let size = [self.grid.size.rows as u8, self.grid.size.columns as u8];
        [&size[..], &form::pack_own(self.grid.numbers())].concat()
    }
}

impl GridGame<'_> for Hitori {
    type Position = Position;
    const FORM: Form = Form {
        frame: Frame::Rectangle(2, LONGEST_SIDE),
        fields: &[Field::own("numbers", &["hitori numbers"]).values(1, HIGHEST)],
    };

    fn unpack(packed: &[u8]) -> Result<Self> {
        let (size, [numbers]) = Self::FORM.read(packed)?;
        if numbers.len() != size.rows * size.columns || numbers.iter().any(|&n| n > HIGHEST) {
            return Err(damaged());
        }
        let grid = Rc::new(Grid::new(size, numbers.to_vec()));
        Ok(Self { grid })
    }

    fn places(&self) -> Places<'_> {
        Places::Cells(self.grid.size.columns)
    }

    fn start(&self) -> Vec<u8> {
        vec![EMPTY; self.grid.numbers().len()]
    }

    fn values(&self) -> RangeInclusive<u8> {
        WHITE..=SHADED
    }

    fn count(&self, limit: u64, first: Option<&mut Vec<u8>>, budget: &mut Budget) -> Result<u64> {
        let (found, solution) = count::count(self.position(&[]), limit, budget)?;
        if let (Some(first), Some(solution)) = (first, solution) {
            *first = solution;
        }
        Ok(found)
    }

    fn position(&self, entries: &[u8]) -> Position {
        Position::new(&self.grid, entries)
    }

    fn faults(&self, entries: &[u8]) -> Vec<Step> {
        let position = self.position(entries);
        match position.dead() {
            true => flaws::faults(&position),
            false => Vec::new(),
        }
    }

    /// Circles are the player's notes: a grid with no repeat left is complete without them.
    fn complete(&self, entries: &[u8]) -> bool {
        !entries.contains(&EMPTY) || !self.position(entries).has_repeats()
    }
}
