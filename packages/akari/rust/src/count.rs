//! The counter: the first two tiers, and then seedcore's learning search on the cells that are left.

use seedcore::flags::{Claim, Flags};
use seedcore::ladder::up_to;
use seedcore::{Budget, Deduce, Result};

use crate::position::Position;
use crate::techniques::{LADDER, exhaust};

/// The number of solutions up to `limit`. The first is written to `first`.
pub fn count(
    mut position: Position,
    limit: u64,
    first: Option<&mut Vec<u8>>,
    budget: &mut Budget,
) -> Result<u64> {
    exhaust(up_to(LADDER, 2), &mut position, budget)?;
    let found = if position.free == 0 || position.dead() {
        u64::from(position.solved()).min(limit)
    } else {
        let cells = 0..position.cells.len();
        let free: Vec<usize> = cells.filter(|&cell| position.is_free(cell)).collect();
        let (found, empty) = rules(&position, &free).count(limit, budget, |_, _| false)?;
        for (&cell, is_empty) in free.iter().zip(empty.unwrap_or_default()) {
            position.cells[cell] = u8::from(!is_empty);
        }
        found
    };
    if let Some(first) = first.filter(|_| found > 0) {
        *first = position.cells;
    }
    Ok(found)
}

/// A flag for each free cell and for each run, which says that it gets no bulb. So the search tries a
/// bulb first. If it left a row empty first, an open grid would become a pigeonhole problem.
fn rules(position: &Position, free: &[usize]) -> Flags {
    let (layout, mut flags) = (&position.layout, Flags::new(free.len()));
    let mut claims = vec![None; position.cells.len()];
    for (flag, &cell) in free.iter().enumerate() {
        claims[cell] = Some(Claim::no(flag));
    }
    let bulb = |cell: usize| claims[cell];
    let mut shines = Vec::with_capacity(layout.runs.len());
    for (run, tally) in layout.runs.iter().zip(&position.runs) {
        let mut bulbs = run.cells().filter_map(bulb);
        shines.push(if tally.free > 1 {
            let lit = Claim::no(flags.helper());
            flags.exactly(1, bulbs.chain([!lit]));
            Some(lit)
        } else {
            bulbs.next()
        });
    }
    for cell in layout.whites().filter(|&cell| position.is_dark(cell)) {
        flags.at_least(
            1,
            layout.homes(cell).into_iter().filter_map(|run| shines[run]),
        );
    }
    for (index, number) in layout.numbers.iter().enumerate() {
        flags.exactly(
            position.need(index).into(),
            number.beside.each().filter_map(bulb),
        );
    }
    flags
}
