//! Why a line cannot meet a clue: the towers that are sure to be seen are too many, or those that
//! could be seen are too few. Both are read off the candidates, with no search.
//!
//! A line is a set of heights for each cell, nearest to the clue first. No set is empty.

use seedcore::bits::{ones, size};

use crate::clues::{MAX_SIZE, up_to_height};

/// Towers that are counted one each: some by their distance from the clue, and some by their height.
#[derive(Clone, Copy)]
pub struct Sight {
    pub cells: u16,
    /// Cells that count as one tower between them.
    pub among: u16,
    pub heights: u16,
    /// Cells in front of the tallest tower that are sure to be hidden.
    hidden: u16,
}

impl Sight {
    fn count(self) -> usize {
        size(self.cells) + usize::from(self.among != 0) + size(self.heights)
    }

    /// The hidden cells, if a sentence has room for them beside the towers that it counts.
    pub fn hidden_to_name(self) -> u16 {
        let has_room = self.cells != 0 && size(self.hidden) <= 2 && self.count() <= 4;
        if has_room { self.hidden } else { 0 }
    }
}

fn lowest(set: u16) -> u16 {
    set & set.wrapping_neg()
}

/// The heights that are lower than the tallest of a set.
fn under(set: u16) -> u16 {
    (1 << (set | 1).ilog2()) - 1
}

/// For each cell, the heights that may stand in front of it, and those that may stand behind it.
fn around(line: &[u16]) -> [[u16; MAX_SIZE]; 2] {
    let [mut front, mut behind] = [[0; MAX_SIZE]; 2];
    for at in 1..line.len() {
        let back = line.len() - at;
        front[at] = front[at - 1] | line[at - 1];
        behind[back - 1] = behind[back] | line[back];
    }
    [front, behind]
}

fn cells_where(line: &[u16], holds: impl Fn(usize) -> bool) -> u16 {
    (0..line.len()).fold(0, |cells, at| cells | u16::from(holds(at)) << at)
}

/// More towers than the clue, each of which is seen whichever candidates are true.
pub fn too_many(line: &[u16], clue: usize) -> Option<Sight> {
    let [front, behind] = around(line);
    let hidable = |at: usize| line[at] & under(front[at]);
    let sure = (0..line.len()).fold(up_to_height(line.len()), |sure, at| sure & !hidable(at));
    // Low towers go by cell and tall ones by height, so that none is counted twice.
    let split = |low: u16| Sight {
        cells: cells_where(line, |at| hidable(at) == 0 && line[at] & !low == 0),
        among: 0,
        heights: sure & !low,
        hidden: 0,
    };
    let sights = (1..line.len()).rev().map(|low| split(up_to_height(low)));
    let mut sights = sights.take_while(|sight| sight.cells & 1 != 0);
    let one_more = |sight: Sight| {
        let next = sight.cells.ilog2() as usize + 1;
        let low = under(*front.get(next)?) << 1 | 1;
        let mut free = (next..line.len()).take_while(|&at| line[at] & sight.heights == 0);
        let last = free.find(|&at| {
            let so_far = front[at] | line[at];
            line[at] & low >> 1 == 0 || size(so_far & low) <= at || so_far & !low & !behind[at] != 0
        })?;
        let among = up_to_height(last + 1) & !up_to_height(next);
        let (cells, among) = if last == next { (among, 0) } else { (0, among) };
        Some(Sight {
            cells: sight.cells | cells,
            among,
            ..sight
        })
    };
    let plain = sights.clone().find(|sight| sight.count() > clue);
    plain.or_else(|| sights.find_map(|sight| one_more(sight).filter(|s| s.count() > clue)))
}

/// Fewer towers than the clue, beside which none is seen whichever candidates are true.
pub fn too_few(line: &[u16], clue: usize) -> Option<Sight> {
    let [front, behind] = around(line);
    let (mut visible, mut hidden) = ([0; MAX_SIZE], 0);
    for (at, &set) in line.iter().enumerate() {
        // A tower is hidden by a taller height that cannot stand behind it. To be seen, it also
        // needs a lower height for each cell in front.
        hidden |= under((front[at] | set) & !behind[at]);
        let needed = at.checked_sub(1).and_then(|nth| ones(front[at]).nth(nth));
        hidden |= needed.map_or(0, |index| up_to_height(index + 1));
        visible[at] = set & !hidden;
        hidden |= lowest(set) | (lowest(set) - 1);
    }
    let heights = visible.iter().fold(0, |all, set| all | set);
    let tallest = 1 << (line.len() - 1);
    let split = |low: u16| Sight {
        cells: cells_where(line, |at| visible[at] & low != 0),
        among: 0,
        heights: heights & !low,
        hidden: cells_where(line, |at| visible[at] == 0 && behind[at] & tallest != 0),
    };
    let mut sights = (0..line.len()).rev().map(|low| split(up_to_height(low)));
    sights.find(|sight| sight.heights != 0 && sight.count() < clue)
}
