//! A puzzle and its rules.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use seedcore::edges::{Edges, SQUARES};
use seedcore::form::{Field, Form, Frame, Kind};
use seedcore::grid::{EMPTY, GridGame, Places};
use seedcore::{Budget, Cell, Result, Step};

use crate::lattice::Lattice;
use crate::position::Position;
use crate::ways::{CROSS, LINE};
use crate::{count, faults};

pub struct Slitherlink {
    start: Position,
    /// Counting never asks for them, so they are made on demand.
    edges: OnceLock<Edges>,
}

impl GridGame<'_> for Slitherlink {
    type Position = Position;
    const FORM: Form = Form {
        frame: Frame::Rectangle(2, 60),
        fields: &[Field::new("clues", Kind::Grid).values(0, 4)],
    };

    fn unpack(packed: &[u8]) -> Result<Self> {
        let (size, [clues]) = Self::FORM.read(packed)?;
        let start = Position::new(Lattice::new(size.rows, size.columns), clues);
        Ok(Self {
            start,
            edges: OnceLock::new(),
        })
    }

    fn places(&self) -> Places<'_> {
        let Lattice { rows, columns, .. } = self.start.lattice;
        Places::Edges(self.edges.get_or_init(|| {
            let cells: Vec<Cell> = (0..rows * columns)
                .map(|at| Cell::at(at, columns))
                .collect();
            Edges::new(&SQUARES, &cells)
        }))
    }

    fn start(&self) -> Vec<u8> {
        vec![EMPTY; self.start.open]
    }

    fn values(&self) -> RangeInclusive<u8> {
        CROSS..=LINE
    }

    fn count(&self, limit: u64, first: Option<&mut Vec<u8>>, budget: &mut Budget) -> Result<u64> {
        let (found, solution) = count::count(&self.start, limit, budget)?;
        if let (Some(first), Some(solution)) = (first, solution) {
            let edges = solution.lattice.edges();
            *first = edges
                .map(|edge| u8::from(solution.marks[edge] == LINE))
                .collect();
        }
        Ok(found)
    }

    fn position(&self, entries: &[u8]) -> Position {
        let mut position = self.start.clone();
        for (edge, &entry) in position.lattice.edges().zip(entries) {
            if entry != EMPTY {
                position.set(edge, entry);
            }
        }
        position
    }

    fn faults(&self, entries: &[u8]) -> Vec<Step> {
        faults::faults(&self.position(entries))
    }

    /// The crosses are only notes.
    fn complete(&self, entries: &[u8]) -> bool {
        !entries.contains(&EMPTY) || faults::is_closed(&self.position(entries))
    }
}
