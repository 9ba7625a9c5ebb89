//! Crosses that take no thought about which block a filled cell belongs to: in gaps that no block
//! can use, and at both ends of a run as long as the longest block.

use seedcore::Step;

use super::{Place, Technique};
use crate::line::{Known, Line};
use crate::word::Word;

pub struct SimpleSpaces;

pub fn longest<W>(line: Line<W>) -> usize {
    line.clue.iter().max().map_or(1, |&length| length.into())
}

/// The cells just before and after the runs that cannot grow.
#[inline]
pub fn caps<W: Word>(line: Line<W>) -> W {
    let starts = line.known.filled.run_starts(longest(line));
    (starts >> 1 | starts << longest(line)) & line.open()
}

impl Technique for SimpleSpaces {
    #[inline]
    fn deduce<W: Word>(line: Line<W>) -> Known<W> {
        let caps = caps(line);
        if caps.any() {
            return Known::all(caps, false);
        }
        Known::all(line.crosses_only().solve().unwrap_or_default().empty, false)
    }

    fn describe<W: Word>(line: Line<W>, _: Known<W>, _: Place) -> Step {
        match caps(line).any() {
            true => Step::new("simple spaces: full run").arg("length", longest(line)),
            false => Step::new("simple spaces: gap"),
        }
    }
}
