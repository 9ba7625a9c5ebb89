//! A puzzle and its rules.

use std::ops::RangeInclusive;
use std::rc::Rc;

use seedcore::form::{Field, Form, Frame, Kind, damaged};
use seedcore::grid::{EMPTY, GridGame, Places};
use seedcore::latin::{Digit, Shape};
use seedcore::sums::total;
use seedcore::{Budget, Cell, Error, Result, Step, graph};

use crate::cages::{Cage, Cells, Layout, MAX_CELLS, house_total, places};
use crate::count;
use crate::position::Position;
use crate::support::sets;

#[derive(Clone)]
pub struct Killer(pub Rc<Layout>);

impl Killer {
    pub fn new(shape: &'static Shape, cages: Vec<Cage>) -> Self {
        Self(Rc::new(Layout::new(shape, cages)))
    }

    pub fn pack(&self) -> Vec<u8> {
        let (rows, cols) = self.0.shape.box_size;
        let cages = (0..self.0.cell_count()).map(|cell| self.0.cage_of(cell));
        let heads = cages
            .clone()
            .map(|cage| cage.map_or(EMPTY, |cage| cage.head() as u8));
        let sums = cages.map(|cage| cage.map_or(0, |cage| cage.sum as u8));
        [rows as u8, cols as u8]
            .into_iter()
            .chain(heads)
            .chain(sums)
            .collect()
    }
}

impl<'a> GridGame<'a> for Killer {
    type Position = Position;
    const FORM: Form = Form {
        frame: Frame::Boxes(&[4, 6, 8, 9]),
        fields: &[
            Field::new("cages", Kind::Cages),
            Field::refused("givens", &["write each as a cage of one cell"]),
        ],
    };

    fn unpack(packed: &'a [u8]) -> Result<Self> {
        let (_, [body, _]) = Self::FORM.read(packed)?;
        let shape = Shape::get(packed[0].into(), packed[1].into()).ok_or_else(damaged)?;
        let (heads, sums) = body.split_at(body.len() / 2);
        let mut members = [Cells::EMPTY; MAX_CELLS];
        for (cell, &head) in heads.iter().enumerate().filter(|(_, head)| **head != EMPTY) {
            let first = usize::from(head);
            if first > cell || heads[first] != head || sums[first] != sums[cell] {
                return Err(damaged());
            }
            members[first].insert(cell);
        }
        let cages = members
            .into_iter()
            .zip(sums)
            .filter(|(cells, _)| !cells.is_empty());
        let cages = cages.map(|(cells, &sum)| Cage {
            cells,
            sum: sum.into(),
        });
        let cages: Vec<Cage> = cages.collect();
        check_cages(shape, &cages).map_err(Error::InvalidPuzzle)?;
        Ok(Self::new(shape, cages))
    }

    /// A cage's cells are joined through sides or corners.
    fn admit(&self) -> Result<Option<Vec<u8>>> {
        let size = self.0.shape.size;
        let parts = graph::parts(size * size, |cell| {
            let mates = self.0.cage_of(cell).map_or(Cells::EMPTY, |cage| cage.cells);
            mates.iter().filter(move |mate| {
                (mate / size).abs_diff(cell / size) < 2 && (mate % size).abs_diff(cell % size) < 2
            })
        });
        for cage in &self.0.cages {
            if let Some(stray) = graph::stray(&parts, cage.cells.iter()) {
                let [head, stray] = [cage.head(), stray].map(|cell| Cell::at(cell, size));
                let cause = format!("the cage at {head} is split: {stray} is not joined to it");
                return Err(Error::InvalidPuzzle(cause));
            }
        }
        Ok(None)
    }

    fn places(&self) -> Places<'_> {
        Places::Cells(self.0.shape.size)
    }

    fn start(&self) -> Vec<u8> {
        vec![EMPTY; self.0.cell_count()]
    }

    fn values(&self) -> RangeInclusive<u8> {
        1..=self.0.shape.size as u8
    }

    fn count(&self, limit: u64, first: Option<&mut Vec<u8>>, budget: &mut Budget) -> Result<u64> {
        count::count(&self.0, limit, first, budget)
    }

    fn position(&self, grid: &[u8]) -> Position {
        Position::new(self.0.clone(), grid)
    }

    fn faults(&self, grid: &[u8]) -> Vec<Step> {
        let shape = self.0.shape;
        let mut faults = shape.repeats(grid);
        faults.extend(
            self.0
                .cages
                .iter()
                .flat_map(|cage| cage_faults(shape, cage, grid)),
        );
        faults
    }
}

/// Refuses cages that no grid could satisfy for a reason that can be named.
fn check_cages(shape: &Shape, cages: &[Cage]) -> std::result::Result<(), String> {
    let size = shape.size;
    for cage in cages {
        let (count, sum) = (cage.cells.len(), cage.sum);
        let fail = |cause: String| {
            Err(format!(
                "the cage at {} {cause}",
                Cell::at(cage.head(), size)
            ))
        };
        if count > size {
            return fail(format!(
                "has {count} cells, and there are only {size} digits"
            ));
        }
        let least = count * (count + 1) / 2;
        let most = least + count * (size - count);
        if !(least..=most).contains(&sum) {
            let cells = if count == 1 {
                "1 cell makes".into()
            } else {
                format!("{count} cells make")
            };
            return fail(format!(
                "has the impossible sum {sum}: {cells} from {least} to {most}"
            ));
        }
    }
    let covered: usize = cages.iter().map(|cage| cage.cells.len()).sum();
    let (sum, expected) = (
        cages.iter().map(|cage| cage.sum).sum::<usize>(),
        size * house_total(shape),
    );
    if covered == size * size && sum != expected {
        return Err(format!(
            "the cages add up to {sum}, and a full grid adds up to {expected}"
        ));
    }
    Ok(())
}

/// A fault for each repeated digit, or else one if the entries cannot lead to the sum.
fn cage_faults(shape: &Shape, cage: &Cage, grid: &[u8]) -> Vec<Step> {
    let entries = cage.cells.iter().filter(|&cell| grid[cell] != EMPTY);
    let bits = entries.clone().map(|cell| Digit::of(grid[cell]).bit());
    let (held, twice) = bits.fold((0, 0), |(held, twice), bit| {
        (held | bit, twice | held & bit)
    });
    let repeat = |digit: Digit| {
        let holders = entries.clone().filter(|&cell| grid[cell] == digit.value());
        Step {
            technique: "cage",
            cells: places(shape, holders.collect()),
            ..cage.step(shape, "repeated in cage").arg("digit", digit)
        }
    };
    let mut faults: Vec<Step> = Digit::each(twice).map(repeat).collect();
    let mut completions = sets(cage.cells.len(), cage.sum as isize, held);
    if faults.is_empty() && !completions.any(|digits| digits <= shape.all) {
        let full = entries.count() == cage.cells.len();
        let step = cage.step(
            shape,
            if full {
                "wrong sum"
            } else {
                "sum out of reach"
            },
        );
        faults.push(Step {
            technique: "sum",
            ..step
                .arg("total", total(held))
                .arg("digits", Digit::list(held))
        });
    }
    faults
}
