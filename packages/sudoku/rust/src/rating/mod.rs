//! A 9x9 puzzle's rating on Sudoku Explainer's scale: always take the easiest kind of step, and report
//! the hardest that was needed. Ratings are in tenths here.

mod chains;
mod cover;
mod deadly;
mod direct;
mod exclusion;
mod forcing;
mod scale;
mod trial;

use seedcore::grid::solve;
use seedcore::ladder::Mode;
use seedcore::latin::{self, Candidates, patterns};
use seedcore::{Budget, Deduce, Error, Result, Work};

use crate::Sudoku;
use cover::Cover;
use scale::Verdicts;
use trial::Rules;

/// The rating of a puzzle that even nested chains do not finish.
const BEYOND: u8 = 120;

enum Stage {
    /// A technique with one rating.
    Fixed(u8, fn(&mut Candidates, &mut Work) -> bool),
    /// A family whose members differ. It rates each candidate that it can rule out.
    Patterns(fn(&Candidates, &mut Verdicts)),
    Chains(fn(&Cover, &mut Verdicts, &mut Budget) -> Result<()>),
}

use Stage::{Chains, Fixed, Patterns};

const STAGES: &[Stage] = &[
    Fixed(10, direct::last_in_a_house),
    Fixed(12, direct::single_in_a_box),
    Fixed(15, latin::hidden_single),
    Fixed(17, direct::pointing),
    Fixed(20, direct::hidden_subset::<2>),
    Fixed(23, latin::naked_single),
    Fixed(25, direct::hidden_subset::<3>),
    Fixed(26, latin::pointing),
    Fixed(28, latin::box_line),
    Fixed(30, latin::naked_subset::<2>),
    Fixed(32, latin::fish::<2>),
    Fixed(34, latin::hidden_subset::<2>),
    Fixed(36, latin::naked_subset::<3>),
    Fixed(38, latin::fish::<3>),
    Fixed(40, latin::hidden_subset::<3>),
    Fixed(42, latin::y_wing),
    Fixed(44, patterns::xyz_wing),
    Patterns(deadly::loops),
    Fixed(50, latin::naked_subset::<4>),
    Fixed(52, latin::fish::<4>),
    Fixed(54, latin::hidden_subset::<4>),
    Patterns(deadly::grave),
    Patterns(exclusion::pairs),
    Chains(chains::alternating),
    Patterns(exclusion::triples),
    Chains(|cover, verdicts, budget| forcing::refute(cover, Rules::OneDigit, verdicts, budget)),
    Chains(chains::by_cases),
    Chains(|cover, verdicts, budget| forcing::by_cases(cover, Rules::Singles, verdicts, budget)),
    Chains(|cover, verdicts, budget| forcing::by_cases(cover, Rules::Pairs, verdicts, budget)),
    Chains(|cover, verdicts, budget| forcing::refute(cover, Rules::Chains, verdicts, budget)),
    Chains(|cover, verdicts, budget| forcing::refute(cover, Rules::Trials, verdicts, budget)),
];

/// The rating in tenths, which is 0 for a full grid.
pub fn rating(puzzle: Sudoku, budget: &mut Budget) -> Result<u8> {
    let size = puzzle.shape.size;
    if size != 9 {
        let cause = format!("only 9x9 puzzles have a rating, and this one is {size}x{size}");
        return Err(Error::Unsupported(cause));
    }
    let solution = solve(&puzzle, budget)?;
    let (mut board, mut hardest) = (Candidates::new(puzzle.shape, puzzle.givens), 0);
    while !board.solved() {
        budget.spend(1)?;
        match step(&mut board, &solution, hardest, budget)? {
            Some(rating) => hardest = hardest.max(rating),
            None => return Ok(BEYOND),
        }
    }
    Ok(hardest)
}

/// Makes the easiest step, with all others of its family that cannot raise the rating further.
fn step(
    board: &mut Candidates,
    solution: &[u8],
    hardest: u8,
    budget: &mut Budget,
) -> Result<Option<u8>> {
    let mut cover = None;
    for stage in STAGES {
        let mut verdicts;
        match stage {
            Fixed(rating, apply) if apply(board, &mut Work::new(Mode::Quiet, budget)) => {
                return Ok(Some(*rating));
            }
            Fixed(..) => continue,
            Patterns(search) => {
                verdicts = Verdicts::new(hardest);
                search(board, &mut verdicts);
            }
            Chains(search) => {
                verdicts = Verdicts::new(hardest);
                search(
                    cover.get_or_insert_with(|| Cover::of(board, solution)),
                    &mut verdicts,
                    budget,
                )?;
            }
        }
        if let Some(rating) = verdicts.apply(board) {
            return Ok(Some(rating));
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use seedcore::grid::EMPTY;
    use seedcore::latin::Shape;

    use super::*;
    use crate::editions::FIRST;

    /// The ratings of a puzzle's steps, none of which may rule out its solution.
    fn checked_steps(givens: &[u8]) -> BTreeSet<u8> {
        let (shape, mut budget) = (Shape::get(3, 3).unwrap(), Budget::unlimited());
        let solution = solve(&Sudoku { shape, givens }, &mut budget).unwrap();
        let (mut board, mut met) = (Candidates::new(shape, givens), BTreeSet::new());
        while !board.solved() {
            let hardest = met.last().copied().unwrap_or(0);
            met.insert(
                step(&mut board, &solution, hardest, &mut budget)
                    .unwrap()
                    .unwrap(),
            );
            assert!(!board.dead(), "{givens:?}");
        }
        assert_eq!(board.grid(), solution);
        met
    }

    #[test]
    fn the_steps_of_our_own_puzzles_are_sound() {
        let make =
            |seed: u32| FIRST.make("9x9", "evil", &seed.to_string(), &mut Budget::unlimited());
        let met: BTreeSet<u8> = (0..400)
            .flat_map(|seed| checked_steps(&make(seed).unwrap()[2..]))
            .collect();
        let kinds = [17, 20, 25, 45, 46, 56, 57, 62, 66, 71, 83];
        assert!(met.is_superset(&kinds.into()), "{met:?}");
    }

    #[test]
    fn nested_steps_are_sound() {
        let inkala =
            b"800000000003600000070090200050007000000045700000100030001000068008500010090000400";
        let met =
            checked_steps(&inkala.map(|digit| if digit == b'0' { EMPTY } else { digit - b'0' }));
        assert!(met.last() > Some(&105), "{met:?}");
    }
}
