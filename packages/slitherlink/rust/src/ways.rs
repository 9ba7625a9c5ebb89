//! The ways in which lines can lie on the four edges of a dot or a cell.
//!
//! A way is a number with a bit for each side that has a line, and a set of ways has a bit for each
//! of the 16. So to narrow a node down by an edge or a corner is one `&`.

pub type Ways = u16;
/// The numbers of lines that a corner can have, with a bit for each of 0, 1 and 2.
pub type Counts = u8;

/// What an edge holds. The first two are the values of moves.
pub const CROSS: u8 = 0;
pub const LINE: u8 = 1;
pub const OPEN: u8 = 2;
/// What a node is, if it is no clue from 0 to 4.
pub const DOT: u8 = 5;
pub const BLANK: u8 = 6;

/// For each side, the ways that have a line there.
pub const WITH_LINE: [Ways; 4] = [0xaaaa, 0xcccc, 0xf0f0, 0xff00];

/// For each kind of node, the ways that the rules allow.
pub const ALLOWED: [Ways; 8] = {
    let (mut table, mut way) = ([0; 8], 0u32);
    while way < 16 {
        table[way.count_ones() as usize] |= 1 << way;
        way += 1;
    }
    table[DOT as usize] = table[0] | table[2];
    table[BLANK as usize] = Ways::MAX;
    table
};

/// For each corner and each set of counts, the ways that have one of those counts there.
const WITH_COUNTS: [[Ways; 8]; 4] = {
    let (mut table, mut index) = ([[0; 8]; 4], 0);
    while index < 32 {
        let (corner, counts) = (index / 8, index % 8);
        let (one, other) = (WITH_LINE[corner], WITH_LINE[(corner + 1) % 4]);
        let (by_count, mut count) = ([!(one | other), one ^ other, one & other], 0);
        while count < 3 {
            if counts >> count & 1 == 1 {
                table[corner][counts] |= by_count[count];
            }
            count += 1;
        }
        index += 1;
    }
    table
};

/// The ways that fit what a side holds.
#[inline]
pub fn fitting(side: usize, mark: u8) -> Ways {
    [!WITH_LINE[side], WITH_LINE[side], Ways::MAX, 0][usize::from(mark % 4)]
}

/// The mark that all of some ways give a side, or [`OPEN`].
#[inline]
pub fn agreed(ways: Ways, side: usize) -> u8 {
    match (ways & WITH_LINE[side] != 0, ways & !WITH_LINE[side] != 0) {
        (true, true) => OPEN,
        (has_line, _) => u8::from(has_line),
    }
}

#[inline]
pub fn counts_at(ways: Ways, corner: usize) -> Counts {
    let has = |counts: Counts| Counts::from(ways & with_counts(corner, counts) != 0) * counts;
    has(1) | has(2) | has(4)
}

#[inline]
pub fn with_counts(corner: usize, counts: Counts) -> Ways {
    WITH_COUNTS[corner % 4][usize::from(counts % 8)]
}
