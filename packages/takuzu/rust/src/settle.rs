//! Tiers 1 to 4 in bulk, for the counter and the generator. It applies the same rules of a `Line` as
//! edition 2's ladder and reaches the same position. But it revisits only the lines that changed
//! and takes all of a line's moves at once, which is several times as fast.

use seedcore::Cell;

use crate::line::{MAX_SIZE, Places};
use crate::position::{LineId, Position};
use crate::rules;

impl Position {
    /// Deduces with the techniques up to `tier`. An error is a line that cannot be finished.
    pub fn settle(&mut self, tier: u8) -> Result<(), LineId> {
        self.settle_until(tier, |_| false)
    }

    #[inline]
    pub fn settle_until(&mut self, tier: u8, done: impl Fn(&Self) -> bool) -> Result<(), LineId> {
        while !done(self) {
            if let Some(id) = LineId::each(self.unchecked).next() {
                self.unchecked ^= id.bit();
                let forced = self.simple_moves(id, tier).ok_or(id)?;
                self.write(id, forced);
            } else if let Some(id) = LineId::each(self.unanalysed).next().filter(|_| tier >= 3) {
                let line = self.line(id);
                if line.open() != 0 && (self.has_signs() || !line.is_loose()) {
                    let forced = match self.has_signs() {
                        true => line.forced(line.possible_with(self.signs(id))),
                        false => line.analyse(),
                    };
                    self.write(id, forced.ok_or(id)?);
                }
                self.unanalysed ^= id.bit();
            } else if tier < 4 || !self.avoid_twins()? {
                break;
            }
        }
        Ok(())
    }

    /// Whether a cell is filled, or one simple step in its row or its column fills it.
    #[inline]
    pub fn is_evident(&self, cell: Cell, tier: u8) -> bool {
        let mut lines = LineId::through(cell).into_iter().zip([cell.col, cell.row]);
        lines.any(|(id, at)| {
            let [zeros, ones] = self.simple_moves(id, tier).unwrap_or_default();
            (zeros | ones | !self.line(id).open()) >> at & 1 == 1
        })
    }

    /// The techniques of tier 1 and, if `tier` is higher, of tier 2.
    #[inline]
    fn simple_moves(&self, id: LineId, tier: u8) -> Option<Places> {
        let line = self.line(id);
        let mut forced = [1, 0].map(|barred| {
            line.third_places(barred) | if tier >= 2 { line.full_for(barred) } else { 0 }
        });
        if self.has_signs() {
            let by_signs = self.signs(id).simple_moves(line, tier);
            forced = [forced[0] | by_signs[0], forced[1] | by_signs[1]];
        }
        (forced[0] & forced[1] == 0 && !rules::broken(self, id)).then_some(forced)
    }

    fn avoid_twins(&mut self) -> Result<bool, LineId> {
        for id in LineId::each(self.lines()) {
            let forced = self.twin_moves(id).ok_or(id)?;
            if forced != [0; 2] {
                self.write(id, forced);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// What a line must hold so as not to copy a finished one, or `None` if it has to copy one.
    pub(crate) fn twin_moves(&self, id: LineId) -> Option<Places> {
        let line = self.line(id);
        let twins = if line.open() == 0 { 0 } else { self.twins(id) };
        if twins == 0 {
            return Some([0; 2]);
        }
        let mut finished = [0; MAX_SIZE];
        for (slot, twin) in finished.iter_mut().zip(LineId::each(twins)) {
            *slot = self.line(twin).holds[1];
        }
        line.forced(line.possible_apart_from(&finished[..twins.count_ones() as usize]))
    }
}

#[cfg(test)]
mod tests {
    use seedcore::grid::EMPTY;
    use seedcore::ladder::{finishes, up_to};
    use seedcore::{Budget, Deduce, Random};

    use super::*;
    use crate::{generate::fill, second::LADDER};

    #[test]
    fn it_ends_where_the_ladder_ends() {
        let (mut random, mut budget) = (Random::new("settle"), Budget::unlimited());
        let mut dead_ends = 0;
        for round in 0..600 {
            let size = [6, 8, 10][round % 3];
            let solution = fill(size, size, true, &mut random, &mut budget)
                .unwrap()
                .grid();
            let mut grid = solution.clone();
            grid[0] ^= u8::from(round % 2 == 0);
            for value in grid[1..].iter_mut().filter(|_| random.below(3) != 0) {
                *value = EMPTY;
            }
            let mut start = Position::new(size, true, &grid);
            for _ in 0..round % 5 * size / 2 {
                let one = random.below(size - 1) * size + random.below(size - 1);
                let other = one + [1, size][random.below(2)];
                let are_equal = Some(solution[one] == solution[other]);
                start.set_sign(Cell::at(one, size), Cell::at(other, size), are_equal);
            }
            for tier in 1..=4 {
                let mut quick = start.clone();
                let mut slow = quick.clone();
                finishes(up_to(LADDER, tier), &mut slow, &mut budget).unwrap();
                assert_eq!(quick.settle(tier).is_err(), slow.dead());
                assert!(slow.dead() || quick.grid() == slow.grid());
                dead_ends += usize::from(slow.dead());
            }
        }
        assert!(dead_ends > 100);
    }
}
