//! A puzzle and its rules.
//!
//! A packed cage is its sign's index, then its number in decimal and then its cells, each of those two
//! after its length.

use std::cell::OnceCell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use seedcore::form::{self, Field, Form, Frame, damaged};
use seedcore::grid::{EMPTY, GridGame, Places};
use seedcore::latin::Shape;
use seedcore::{Arg, Budget, Cell, Error, Result, Step};

use crate::cages::Cages;
use crate::cells::{self, SIDE, each, first, on_board, spot};
use crate::clue::{Clue, Number, Sign};
use crate::notes::Notes;
use crate::position::Position;
use crate::{count, lessons};

pub struct Calcudoku {
    shape: &'static Shape,
    /// In reading order.
    clues: Vec<Clue>,
    /// Listing the ways can take milliseconds, which reading and checking do not need.
    cages: OnceCell<Rc<Cages>>,
}

impl Calcudoku {
    pub(crate) fn new(size: usize, mut clues: Vec<Clue>) -> Result<Self> {
        clues.sort_unstable_by_key(|clue| first(clue.cells));
        let shape = Shape::get(1, size).ok_or_else(damaged)?;
        Ok(Self {
            shape,
            clues,
            cages: OnceCell::new(),
        })
    }

    pub fn pack(&self) -> Vec<u8> {
        let (size, mut bytes) = (self.shape.size, Vec::new());
        for clue in &self.clues {
            let number = clue.number.to_string();
            bytes.extend([clue.sign as u8, number.len() as u8]);
            bytes.extend(number.bytes().chain([clue.len() as u8]));
            bytes.extend(each(clue.cells).map(|cell| on_board(cell, size) as u8));
        }
        [
            vec![size as u8],
            form::pack_own(&[]),
            form::pack_own(&bytes),
        ]
        .concat()
    }

    fn cages(&self) -> &Rc<Cages> {
        self.cages
            .get_or_init(|| Rc::new(Cages::of_clues(self.shape.size, &self.clues)))
    }

    fn fault(&self, clue: &Clue, entries: &[u8]) -> Option<Step> {
        let held = each(clue.cells).map(|cell| entries[on_board(cell, self.shape.size)]);
        let digits: Vec<u8> = held
            .map(|value| (value != EMPTY).then_some(value))
            .collect::<Option<_>>()?;
        (!clue.is_made_by(&digits)).then(|| {
            let step = lessons::naming(Step::new("cage"), Some(clue), clue.cells);
            let digits = Arg::numbers(digits.into_iter().map(usize::from));
            step.cells(each(clue.cells).map(spot)).arg("digits", digits)
        })
    }
}

/// Takes bytes that follow their length off the front.
fn counted<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = *rest.split_off_first()?;
    rest.split_off(..usize::from(length))
}

/// Takes a cage off the front, if it has none of the cells of the `earlier` ones.
fn take_clue(rest: &mut &[u8], size: usize, earlier: &[Clue]) -> Result<Clue> {
    let mut parts = || {
        let sign = *Sign::ALL.get(usize::from(*rest.split_off_first()?))?;
        Some((sign, Number::read(counted(rest)?)?, counted(rest)?))
    };
    let (sign, number, listed) = parts().ok_or_else(damaged)?;
    let places = listed.iter().map(|&index| Cell::at(index.into(), size));
    let head = places.clone().min().ok_or_else(damaged)?;
    let mut clue = Clue {
        sign,
        number,
        cells: 0,
    };
    let refusal = |clue: &Clue, cause: String| {
        Err(Error::InvalidPuzzle(format!(
            "the {clue} cage at {head} {cause}"
        )))
    };
    for place in places {
        let cell = Some(place)
            .filter(|place| usize::from(place.row) < size)
            .ok_or_else(damaged)?;
        let cell = 1 << cell.index(SIDE);
        if clue.cells & cell != 0 {
            return refusal(&clue, format!("lists {place} twice"));
        }
        if let Some(other) = earlier.iter().find(|other| other.cells & cell != 0) {
            let at = spot(first(other.cells));
            return refusal(
                &clue,
                format!("shares {place} with the {other} cage at {at}"),
            );
        }
        clue.cells |= cell;
    }
    match (sign, listed.len()) {
        (Sign::Subtract | Sign::Divide, 2) => {}
        (Sign::Subtract | Sign::Divide, count) => {
            return refusal(&clue, format!("must have 2 cells, not {count}"));
        }
        (_, 1) => clue.sign = Sign::Equals,
        (Sign::Equals, count) => {
            return refusal(&clue, format!("has {count} cells, and = is for one"));
        }
        _ => {}
    }
    Ok(clue)
}

impl GridGame<'_> for Calcudoku {
    type Position = Position;
    const FORM: Form = Form {
        frame: Frame::Square(3, SIDE as u8),
        fields: &[
            Field::own("size", &["side"]),
            Field::own("cages", &["signed cages"]),
        ],
    };

    fn unpack(packed: &[u8]) -> Result<Self> {
        let (size, [_, mut rest]) = Self::FORM.read(packed)?;
        let mut clues = Vec::new();
        while !rest.is_empty() {
            clues.push(take_clue(&mut rest, size.rows, &clues)?);
        }
        Self::new(size.rows, clues)
    }

    fn admit(&self) -> Result<Option<Vec<u8>>> {
        Ok(Some(self.pack()))
    }

    fn places(&self) -> Places<'_> {
        Places::Cells(self.shape.size)
    }

    fn start(&self) -> Vec<u8> {
        vec![EMPTY; self.shape.size.pow(2)]
    }

    fn values(&self) -> RangeInclusive<u8> {
        1..=self.shape.size as u8
    }

    fn count(&self, limit: u64, first: Option<&mut Vec<u8>>, budget: &mut Budget) -> Result<u64> {
        let size = self.shape.size;
        if count::misses_the_total(size, &self.clues) {
            return Ok(0);
        }
        let (found, solution) =
            count::count(self.cages(), Notes::new(self.cages()), limit, budget)?;
        if let (Some(first), Some(solution)) = (first, solution) {
            *first = each(cells::grid(size))
                .map(|cell| cells::value(solution.sets[cell]))
                .collect();
        }
        Ok(found)
    }

    fn position(&self, entries: &[u8]) -> Position {
        Position::new(self.cages().clone(), entries)
    }

    fn faults(&self, entries: &[u8]) -> Vec<Step> {
        let mut faults = self.shape.repeats(entries);
        faults.extend(
            self.clues
                .iter()
                .filter_map(|clue| self.fault(clue, entries)),
        );
        faults
    }
}
