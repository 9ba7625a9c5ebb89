//! The loop of a generator that starts from every clue and takes away those that it can spare.

use crate::Result;

/// What a generator says of a puzzle that has just lost a clue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// The level no longer holds, so the clue goes back.
    Needed,
    Spare,
    /// The clue was spare, and the puzzle is now as it should be.
    Done,
}

/// Takes each clue of `order` out in turn, and returns whether `judge` called the puzzle done.
/// `toggle` removes a clue that is there, and puts back one that is not.
#[inline]
pub fn dig<Puzzle, Clue: Copy>(
    puzzle: &mut Puzzle,
    order: impl IntoIterator<Item = Clue>,
    toggle: impl Fn(&mut Puzzle, Clue),
    mut judge: impl FnMut(&Puzzle, Clue) -> Result<Verdict>,
) -> Result<bool> {
    for clue in order {
        toggle(puzzle, clue);
        match judge(puzzle, clue)? {
            Verdict::Needed => toggle(puzzle, clue),
            Verdict::Spare => {}
            Verdict::Done => return Ok(true),
        }
    }
    Ok(false)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn needed_clues_go_back_and_digging_stops_when_done() {
        let run = |fewest: u32| {
            let mut clues = 0b1111_1111u8;
            let done = dig(
                &mut clues,
                0..8,
                |clues, clue| *clues ^= 1 << clue,
                |clues, clue| {
                    Ok(match clue % 3 {
                        0 => Verdict::Needed,
                        _ if clues.count_ones() == fewest => Verdict::Done,
                        _ => Verdict::Spare,
                    })
                },
            );
            (done, clues)
        };
        assert_eq!(run(5), (Ok(true), 0b1110_1001));
        assert_eq!(run(0), (Ok(false), 0b0100_1001));
    }
}
