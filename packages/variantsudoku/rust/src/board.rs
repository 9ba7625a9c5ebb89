//! A puzzle, packed and unpacked.

use std::ops::RangeInclusive;
use std::rc::Rc;

use seedcore::form::{self, Field, Form, Frame, Kind, SIZE, damaged};
use seedcore::graph::beside;
use seedcore::grid::{GridGame, Places};
use seedcore::{Budget, Cell, Error, Result, Step};

use crate::constraints::cage::CAGE;
use crate::constraints::whisper::WHISPER;
use crate::constraints::{Constraint, KINDS};
use crate::count;
use crate::position::Position;
use crate::rules::Rules;

/// The most cells in all constraints together, which keeps each node of a search short.
const MOST_CELLS: usize = 2000;

#[derive(Clone)]
pub struct VariantSudoku {
    pub(crate) rules: Rc<Rules>,
    pub(crate) givens: Vec<u8>,
}

impl VariantSudoku {
    /// Each constraint is its kind's number, its sum or 0, its number of cells, and those.
    pub fn pack(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for one in &self.rules.constraints {
            bytes.extend([one.number() as u8, one.sum, one.cells.len() as u8]);
            bytes.extend(one.cells.iter().map(|&cell| cell as u8));
        }
        let (size, constraints) = (self.rules.size() as u8, form::pack_own(&bytes));
        [&[size], &self.givens[..], &self.rules.regions, &constraints].concat()
    }
}

/// Takes a constraint off the front of the bytes.
fn take_constraint(rest: &mut &[u8], size: usize) -> Option<Constraint> {
    let &[number, sum, count] = rest.split_off(..3)? else {
        return None;
    };
    let cells = rest.split_off(..usize::from(count))?.iter();
    let kind = KINDS.get(usize::from(number))?;
    let mut one = Constraint::new(kind, cells.map(|&cell| cell.into()).collect());
    one.sum = sum;
    let fits = one.cells.iter().all(|&cell| cell < size * size);
    (fits && (sum == 0 || one.is(&CAGE))).then_some(one)
}

/// What is wrong with a constraint, if anything, as the end of a sentence.
fn flaw(one: &Constraint, size: usize) -> Option<String> {
    let (cells, (fewest, most)) = (&one.cells, (one.kind.lengths)(size));
    let count = cells.len();
    if !(fewest..=most).contains(&count) {
        return Some(match (fewest == most, count < fewest) {
            (true, _) => format!("needs {most} cells, not {count}"),
            (_, true) => format!("needs {fewest} or more cells, not {count}"),
            _ => format!("has {count} cells, and only {most} can fit a {size}x{size} board"),
        });
    }
    // A whisper line may come back to a cell, as a closed loop does.
    let back = if one.is(&WHISPER) { 1 } else { count };
    let repeats = |&at: &usize| cells[at.saturating_sub(back)..at].contains(&cells[at]);
    if let Some(at) = (1..count).find(repeats) {
        return Some(format!("has {} twice", Cell::at(cells[at], size)));
    }
    if (fewest, most) == (2, 2) && beside(cells[0], size, size * size).all(|c| c != cells[1]) {
        let [one, other] = [cells[0], cells[1]].map(|cell| Cell::at(cell, size));
        return Some(format!("joins {one} and {other}, which share no side"));
    }
    (one.is(&CAGE) && one.sum == 0).then(|| "needs a sum".into())
}

impl GridGame<'_> for VariantSudoku {
    type Position = Position;
    const FORM: Form = Form {
        frame: Frame::Square(4, 9),
        fields: &[
            Field::new("givens", Kind::Grid).values(1, SIZE),
            Field::new("regions", Kind::Regions),
            Field::own("constraints", &["sudoku constraints"]),
        ],
    };

    fn unpack(packed: &[u8]) -> Result<Self> {
        let (size, [givens, regions, mut rest]) = Self::FORM.read(packed)?;
        let (size, mut constraints) = (size.rows, Vec::new());
        let cells_in = |number| regions.iter().filter(|&&one| one == number).count();
        if let Some(count) = (0..size as u8).map(cells_in).find(|&count| count != size) {
            let cause = format!("each region must have {size} cells, and one has {count}");
            return Err(Error::InvalidPuzzle(cause));
        }
        while !rest.is_empty() {
            let one = take_constraint(&mut rest, size).ok_or_else(damaged)?;
            if let Some(flaw) = flaw(&one, size) {
                let (number, name) = (constraints.len() + 1, one.kind.name);
                return Err(Error::InvalidPuzzle(format!(
                    "constraint {number} ({name}) {flaw}"
                )));
            }
            constraints.push(one);
        }
        let lengths = constraints.iter().map(|one| one.cells.len().max(1));
        if lengths.sum::<usize>() > MOST_CELLS {
            let cause = format!("the constraints have more than {MOST_CELLS} cells in all");
            return Err(Error::InvalidPuzzle(cause));
        }
        Ok(Self {
            rules: Rc::new(Rules::new(size, regions, constraints)),
            givens: givens.to_vec(),
        })
    }

    fn places(&self) -> Places<'_> {
        Places::Cells(self.rules.size())
    }

    fn start(&self) -> Vec<u8> {
        self.givens.clone()
    }

    fn values(&self) -> RangeInclusive<u8> {
        1..=self.rules.size() as u8
    }

    fn count(&self, limit: u64, first: Option<&mut Vec<u8>>, budget: &mut Budget) -> Result<u64> {
        let (found, solution) = count::count(&self.rules, &self.givens, limit, budget)?;
        if let (Some(first), Some(solution)) = (first, solution) {
            *first = solution;
        }
        Ok(found)
    }

    fn position(&self, entries: &[u8]) -> Position {
        Position::new(&self.rules, entries)
    }

    fn faults(&self, entries: &[u8]) -> Vec<Step> {
        let rules = &self.rules;
        let mut faults = rules.shape().repeats(entries);
        faults.extend(rules.equal_peers(entries));
        faults.extend(rules.broken(entries).map(|broken| rules.fault(broken)));
        faults
    }
}
