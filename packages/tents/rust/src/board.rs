//! A puzzle and its rules.

use std::ops::RangeInclusive;

use seedcore::form::{Field, Form, Frame, Kind};
use seedcore::grid::{BLOCKED, EMPTY, GridGame, Places};
use seedcore::{Budget, Result, Step};

use crate::position::Position;
use crate::{count, faults};

pub const GRASS: u8 = 0;
pub const TENT: u8 = 1;
/// A tree's cell takes no entry.
pub const TREE: u8 = BLOCKED;

/// A line and its border must fit in a bit mask.
const LARGEST: u8 = 60;
const MOST_IN_A_LINE: u8 = LARGEST / 2;

#[derive(Clone)]
pub struct Tents {
    /// [`TREE`] or [`EMPTY`], in reading order.
    pub cells: Vec<u8>,
    /// How many tents each row takes, or [`EMPTY`] if that is not said.
    pub rows: Vec<u8>,
    pub columns: Vec<u8>,
}

impl Tents {
    pub fn pack(&self) -> Vec<u8> {
        let mut packed = vec![self.rows.len() as u8, self.columns.len() as u8];
        packed.extend((self.cells.iter()).map(|&cell| if cell == TREE { 0 } else { EMPTY }));
        [&packed[..], &self.rows, &self.columns].concat()
    }
}

impl GridGame<'_> for Tents {
    type Position = Position;
    const FORM: Form = Form {
        frame: Frame::Rectangle(3, LARGEST),
        fields: &[
            Field::new("trees", Kind::Symbols).words(&["T"]),
            Field::new("rows", Kind::RowClues).values(0, MOST_IN_A_LINE),
            Field::new("columns", Kind::ColumnClues).values(0, MOST_IN_A_LINE),
        ],
    };

    fn unpack(packed: &[u8]) -> Result<Self> {
        let (_, [trees, rows, columns]) = Self::FORM.read(packed)?;
        let cell = |&symbol: &u8| if symbol == EMPTY { EMPTY } else { TREE };
        Ok(Self {
            cells: trees.iter().map(cell).collect(),
            rows: rows.to_vec(),
            columns: columns.to_vec(),
        })
    }

    fn places(&self) -> Places<'_> {
        Places::Cells(self.columns.len())
    }

    fn start(&self) -> Vec<u8> {
        self.cells.clone()
    }

    fn values(&self) -> RangeInclusive<u8> {
        GRASS..=TENT
    }

    fn count(&self, limit: u64, first: Option<&mut Vec<u8>>, budget: &mut Budget) -> Result<u64> {
        let (found, solution) = count::count(self.position(&self.cells), limit, budget)?;
        if let (Some(first), Some(solution)) = (first, solution) {
            *first = solution;
        }
        Ok(found)
    }

    fn position(&self, entries: &[u8]) -> Position {
        Position::new(&self.rows, &self.columns, entries)
    }

    /// A board that cannot be solved is not at fault before its first move: it has no solution.
    fn faults(&self, entries: &[u8]) -> Vec<Step> {
        let is_complete = self.complete(entries);
        if entries == self.cells && !is_complete {
            return Vec::new();
        }
        let found = faults::all(&self.position(entries));
        if !(found.is_empty() && is_complete) {
            return found;
        }
        // All the tents stand, so what is left is grass, marked or not.
        let grassed = |&entry: &u8| if entry == EMPTY { GRASS } else { entry };
        faults::all(&self.position(&entries.iter().map(grassed).collect::<Vec<_>>()))
    }

    /// Grass is the player's note: a grid with a tent for each tree is complete without it.
    fn complete(&self, entries: &[u8]) -> bool {
        let count = |value| entries.iter().filter(|&&entry| entry == value).count();
        let mut counts = self.rows.iter().chain(&self.columns);
        let asks_for_any = counts.any(|count| ![0, EMPTY].contains(count));
        count(TENT) >= count(TREE).max(asks_for_any.into()) || count(EMPTY) == 0
    }
}
