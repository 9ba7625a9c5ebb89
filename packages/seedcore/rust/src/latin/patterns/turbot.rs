//! Skyscraper and two-string kite. Two lines each have two places for a digit. A near end of one sees
//! a near end of the other, so the digit is in one of the far ends.

use super::tellers::along_a_path;
use crate::latin::{Candidates, Digit, House, Houses, Latin, MAX_SIZE, Square};
use crate::{Step, Work};

/// The lines are parallel, and the near ends are in one crossing line.
pub fn skyscraper(board: &mut impl Latin, work: &mut Work) -> bool {
    let board = board.candidates();
    search(board, work, [House::ROW; 2]) || search(board, work, [House::COLUMN; 2])
}

/// The lines are a row and a column, and the near ends are in one box or are otherwise peers.
pub fn two_string_kite(board: &mut impl Latin, work: &mut Work) -> bool {
    search(board.candidates(), work, [House::ROW, House::COLUMN])
}

fn search(board: &mut Candidates<impl Houses>, work: &mut Work, kinds: [usize; 2]) -> bool {
    let shape = &board.shape.clone();
    let crossing = |square| shape.homes(square)[1 - kinds[0]].0;
    for digit in Digit::each(shape.all) {
        let mut strings = [(House::default(), [Square::default(); 2]); 2 * MAX_SIZE];
        let mut count = 0;
        for kind in kinds[0]..=kinds[1] {
            for line in (0..shape.size).map(|number| House::new(kind, number)) {
                if let Some(ends) = board.two_spots(line, digit) {
                    strings[count] = (line, ends);
                    count += 1;
                }
            }
        }
        for (index, &(first, one)) in strings[..count].iter().enumerate() {
            for &(second, other) in &strings[index + 1..count] {
                if [first.kind(), second.kind()] != kinds || one.iter().any(|s| other.contains(s)) {
                    continue;
                }
                for (i, j) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                    let path @ [a, b, c, d] = [one[1 - i], one[i], other[j], other[1 - j]];
                    let fits = match kinds[0] == kinds[1] {
                        true => crossing(b) == crossing(c) && crossing(a) != crossing(d),
                        false => shape.sees(b, c),
                    };
                    let describe =
                        |board: &Candidates<_>| describe(board, digit, [first, second], path);
                    let victims = || Square::each(shape.seen_by_all([a, d]));
                    if fits && board.eliminate(victims(), digit.bit(), work, describe) {
                        return true;
                    }
                }
            }
        }
    }
    false
}

fn describe(
    board: &Candidates<impl Houses>,
    digit: Digit,
    lines: [House; 2],
    path: [Square; 4],
) -> Step {
    let shape = &board.shape;
    Step::new("two strings")
        .pattern(shape.marks(path, digit.bit()))
        .needs(
            lines
                .into_iter()
                .flat_map(|line| board.absent_from(line, digit)),
        )
        .arg("digit", digit)
        .arg("first", lines[0])
        .arg("second", lines[1])
        .arg("first_far", shape.cell(path[0]))
        .arg("first_near", shape.cell(path[1]))
        .arg("second_near", shape.cell(path[2]))
        .arg("second_far", shape.cell(path[3]))
        .told_by(along_a_path)
}
