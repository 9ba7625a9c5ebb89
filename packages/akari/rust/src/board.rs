//! A puzzle and its rules.

use std::ops::RangeInclusive;
use std::rc::Rc;

use seedcore::form::{Field, Form, Frame, Kind};
use seedcore::grid::{BLOCKED, EMPTY, GridGame, Places};
use seedcore::{Budget, Result, Step};

use crate::count;
use crate::layout::{Layout, WHITE};
use crate::position::{BULB, CROSS, Position};

#[derive(Clone, Copy)]
pub struct Akari<'a> {
    pub width: usize,
    pub walls: &'a [u8],
}

impl Akari<'_> {
    pub fn pack(&self) -> Vec<u8> {
        let height = self.walls.len() / self.width;
        [&[height as u8, self.width as u8], self.walls].concat()
    }

    pub(crate) fn blank(&self) -> Position {
        Position::new(Rc::new(Layout::new(self.width, self.walls)))
    }
}

impl<'a> GridGame<'a> for Akari<'a> {
    type Position = Position;
    const FORM: Form = Form {
        frame: Frame::Rectangle(2, 64),
        fields: &[Field::new("walls", Kind::Symbols).words(&["0", "1", "2", "3", "4", "#"])],
    };

    fn unpack(packed: &'a [u8]) -> Result<Self> {
        let (size, [walls]) = Self::FORM.read(packed)?;
        let width = size.columns;
        Ok(Self { width, walls })
    }

    fn places(&self) -> Places<'_> {
        Places::Cells(self.width)
    }

    fn start(&self) -> Vec<u8> {
        let start = |&wall| if wall == WHITE { EMPTY } else { BLOCKED };
        self.walls.iter().map(start).collect()
    }

    fn values(&self) -> RangeInclusive<u8> {
        CROSS..=BULB
    }

    fn count(&self, limit: u64, first: Option<&mut Vec<u8>>, budget: &mut Budget) -> Result<u64> {
        count::count(self.blank(), limit, first, budget)
    }

    fn position(&self, entries: &[u8]) -> Position {
        let mut position = self.blank();
        for (cell, &entry) in entries.iter().enumerate() {
            match entry {
                BULB => position.light(cell),
                CROSS => position.cross(cell),
                _ => {}
            }
        }
        position
    }

    fn faults(&self, entries: &[u8]) -> Vec<Step> {
        let layout = Layout::new(self.width, self.walls);
        let lit = lit_cells(&layout, entries);
        let is_bulb = |&cell: &usize| entries[cell] == BULB;
        let is_free = |&cell: &usize| entries[cell] == EMPTY && !lit[cell];
        let mut faults = Vec::new();
        for run in &layout.runs {
            if run.cells().filter(is_bulb).count() > 1 {
                faults.push(Step::new("lit bulb").cells(layout.spots(run.cells().filter(is_bulb))));
            }
        }
        for number in &layout.numbers {
            let (value, beside) = (usize::from(number.value), number.beside.each());
            let bulbs = layout.spots(beside.clone().filter(is_bulb));
            let (rule, culprits) = if bulbs.len() > value {
                ("too many bulbs", bulbs)
            } else if bulbs.len() + beside.clone().filter(is_free).count() < value {
                let closed = beside.filter(|cell| !is_bulb(cell) && !is_free(cell));
                ("too few bulbs", layout.spots(closed))
            } else {
                continue;
            };
            let wall = layout.spot(number.wall);
            let step = Step::new(rule).cells([wall]).cells(culprits);
            faults.push(step.arg("number", value).arg("wall", wall));
        }
        let has_room = layout
            .runs
            .iter()
            .map(|run| run.cells().any(|cell| is_free(&cell)));
        let has_room: Vec<bool> = has_room.collect();
        for cell in layout.whites().filter(|&cell| !lit[cell]) {
            if !layout.homes(cell).iter().any(|&run| has_room[run]) {
                let dark = layout.spot(cell);
                faults.push(Step::new("dark cell").cells([dark]).arg("dark", dark));
            }
        }
        faults
    }

    /// Crosses are the player's notes: a grid is complete once each white cell is lit or crossed out.
    fn complete(&self, entries: &[u8]) -> bool {
        let lit = lit_cells(&Layout::new(self.width, self.walls), entries);
        entries
            .iter()
            .zip(lit)
            .all(|(&entry, lit)| lit || entry != EMPTY)
    }
}

/// Unlike a position, this takes every bulb as it stands, even one that another lights.
fn lit_cells(layout: &Layout, entries: &[u8]) -> Vec<bool> {
    let mut lit = vec![false; entries.len()];
    for run in &layout.runs {
        if run.cells().any(|cell| entries[cell] == BULB) {
            run.cells().for_each(|cell| lit[cell] = true);
        }
    }
    lit
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_that_no_host_packs_are_refused() {
        let sound = [2, 2, WHITE, 2, WHITE, WHITE];
        assert_eq!(Akari::unpack(&sound).unwrap().pack(), sound);
        assert!((0..sound.len()).all(|end| Akari::unpack(&sound[..end]).is_err()));
        assert!(Akari::unpack(&[2, 2, WHITE, 6, WHITE, WHITE]).is_err());
        assert!(Akari::unpack(&[1, 2, WHITE, WHITE]).is_err());
    }
}
