//! Two parallel runs both need a digit, and can hold it only where the same two runs cross them.

use seedcore::bits::{ones, size};
use seedcore::{Arg, Step, Work};

use super::Candidates;
use crate::{bit, digits};

/// A run that needs a digit, and has two squares for it.
struct Wing {
    run: usize,
    digit: u8,
    squares: [usize; 2],
    /// The other runs through those squares.
    crossing: [usize; 2],
}

fn wings(board: &Candidates) -> Vec<Wing> {
    let mut wings = Vec::new();
    for run in board.open_runs() {
        let rest = board.remainder(run);
        for digit in digits(rest.needed()) {
            let homes = rest.homes(bit(digit));
            let mut squares = ones(homes).map(|place| rest.square(place));
            if let (2, Some(first), Some(second)) = (size(homes), squares.next(), squares.next()) {
                let squares = [first, second];
                let crossing = squares.map(|square| board.layout.crossing(run, square));
                if !crossing.contains(&run) {
                    wings.push(Wing {
                        run,
                        digit,
                        squares,
                        crossing,
                    });
                }
            }
        }
    }
    wings
}

pub fn x_wing(board: &mut Candidates, work: &mut Work) -> bool {
    let wings = wings(board);
    for (index, second) in wings.iter().enumerate() {
        let matches = |one: &&Wing| (one.digit, one.crossing) == (second.digit, second.crossing);
        for first in wings[..index].iter().filter(matches) {
            let (layout, set) = (&board.layout, bit(first.digit));
            let corners = [first.squares, second.squares].concat();
            let covered = first.crossing.map(|run| layout.runs[run].squares());
            let mut losers: Vec<usize> = covered.into_iter().flatten().collect();
            losers.retain(|&s| board.is_empty(s) && board.options(s) & set != 0);
            losers.retain(|square| !corners.contains(square));
            let describe = || {
                let rests = [first, second].map(|wing| board.remainder(wing.run));
                let starts = rests.iter().map(|rest| layout.cell(rest.run.first.into()));
                Step::new("x-wing")
                    .pattern(corners.iter().flat_map(|&s| layout.marks(s, set)))
                    .removes(losers.iter().flat_map(|&s| layout.marks(s, set)))
                    .needs(rests.iter().flat_map(|rest| board.entries(rest)))
                    .needs(rests.iter().flat_map(|rest| board.struck(rest)))
                    .arg(rests[0].run.direction.list(), Arg::Cells(starts.collect()))
                    .arg("one", rests[0].run)
                    .arg("other", rests[1].run)
                    .arg("digit", usize::from(first.digit))
            };
            if !losers.is_empty() && work.found(describe) {
                losers
                    .into_iter()
                    .for_each(|square| board.keep(square, !set));
                return true;
            }
        }
    }
    false
}
