//! A Latin square whose clues say much.
//!
//! In a large random square most clues are 2 or 3, and say so little that many towers must be given.
//! Setters choose squares with long views, and so does this.

use seedcore::Random;
use seedcore::latin::{Shape, fill};

use crate::clues::MAX_SIZE;

/// A row is padded with zeros to the width of a vector register.
const LANES: usize = 16;
type Rows = [[u8; LANES]; MAX_SIZE];

/// For each size from 4, the most changes that are tried on one square.
const TRIES: [usize; 6] = [0, 100, 300, 1000, 3000, 6000];
/// At one try in so many, a change may lower the sum a little, which leads out of a dead end.
const LENIENT: usize = 16;

/// Changes a random square until its clues add up to `total`, or the tries run out. It keeps
/// each change that does not lower their sum.
pub fn skyline(shape: &'static Shape, total: usize, random: &mut Random) -> Vec<u8> {
    let (size, mut rows) = (shape.size, Rows::default());
    for (row, heights) in rows.iter_mut().zip(fill(shape, random).chunks(size)) {
        row[..size].copy_from_slice(heights);
    }
    let mut best = seen(&rows, size);
    let tries = TRIES[size - 4];
    for tried in 0..tries {
        if best >= total {
            break;
        }
        let changed = changed(&rows, size, random);
        let sum = seen(&changed, size);
        let slack = usize::from(tried % LENIENT == 0 && 4 * tried < 3 * tries);
        if sum + slack >= best {
            (rows, best) = (changed, sum);
        }
    }
    rows[..size]
        .iter()
        .flat_map(|row| &row[..size])
        .copied()
        .collect()
}

/// The sum of all clues.
fn seen(rows: &Rows, size: usize) -> usize {
    // Every column is followed at once, from both ends.
    let along = |rows: &Rows| {
        let ([mut down, mut up], mut seen) = ([[0; LANES]; 2], [0u8; LANES]);
        for (near, far) in rows[..size].iter().zip(rows[..size].iter().rev()) {
            for at in 0..LANES {
                seen[at] += u8::from(near[at] > down[at]) + u8::from(far[at] > up[at]);
                (down[at], up[at]) = (down[at].max(near[at]), up[at].max(far[at]));
            }
        }
        seen.into_iter().map(usize::from).sum::<usize>()
    };
    along(rows) + along(&transposed(rows, size))
}

fn transposed(rows: &Rows, size: usize) -> Rows {
    let mut columns = Rows::default();
    for (number, row) in rows[..size].iter().enumerate() {
        for (column, &height) in columns.iter_mut().zip(row) {
            column[number] = height;
        }
    }
    columns
}

/// Another Latin square: two rows, two columns or two heights change places, or parts of two lines do.
fn changed(rows: &Rows, size: usize, random: &mut Random) -> Rows {
    let (one, step) = (random.below(size), random.between(1, size - 1));
    let (other, kind) = ((one + step) % size, random.below(5));
    // The transposed square has the same clues, so a change of rows serves for columns too.
    let mut rows = if kind % 2 == 1 {
        transposed(rows, size)
    } else {
        *rows
    };
    match kind {
        0 | 1 => rows.swap(one, other),
        2 | 3 => {
            let (first, mut at) = (rows[one], random.below(size));
            // Each swap leaves a height twice in the first row, so its old place is swapped next.
            while rows[one][at] == first[at] {
                (rows[one][at], rows[other][at]) = (rows[other][at], first[at]);
                at = first
                    .iter()
                    .position(|&height| height == rows[one][at])
                    .unwrap_or(at);
            }
        }
        _ => {
            let [one, other] = [one, other].map(|index| index as u8 + 1);
            for height in rows.as_flattened_mut() {
                *height ^= if *height == one || *height == other {
                    one ^ other
                } else {
                    0
                };
            }
        }
    }
    rows
}
