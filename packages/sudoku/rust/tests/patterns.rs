//! Edition 2's techniques, on positions that a player might reach.

use std::collections::BTreeSet;

use seedcore::grid::{EMPTY, GridGame};
use seedcore::ladder::{Mode, advance, finishes};
use seedcore::latin::{Candidates, Shape, fill};
use seedcore::{Budget, Deduce, Mark, Random, Rung, Step, Work};
use seedpuzzles_sudoku::Sudoku;
use seedpuzzles_sudoku::second::ladder::LADDER;

/// Clues with one solution, and that solution. At most `tries` clues are tried for removal.
fn puzzle(shape: &'static Shape, tries: usize, random: &mut Random) -> [Vec<u8>; 2] {
    let solution = fill(shape, random);
    let (mut givens, mut order) = (solution.clone(), Vec::from_iter(0..solution.len()));
    random.shuffle(&mut order);
    for at in order.into_iter().take(tries) {
        givens[at] = EMPTY;
        let puzzle = Sudoku {
            shape,
            givens: &givens,
        };
        if puzzle.count(2, None, &mut Budget::unlimited()) != Ok(1) {
            givens[at] = solution[at];
        }
    }
    [givens, solution]
}

fn survey(rung: &Rung<Candidates>, board: &Candidates) -> Vec<Step> {
    let mut budget = Budget::unlimited();
    let mut work = Work::new(Mode::Survey, &mut budget);
    let mut surveyed = board.clone();
    assert!(!work.attempt(rung, &mut surveyed));
    assert_eq!(surveyed.open_marks(), board.open_marks());
    work.steps
}

/// Checks a technique in one position, and returns whether it applies there.
fn check(rung: &Rung<Candidates>, board: &Candidates, solved: &Candidates) -> bool {
    let steps = survey(rung, board);
    for step in &steps {
        assert!(
            step.places.iter().all(|&mark| solved.allows(mark)),
            "{step:?}"
        );
        assert!(
            step.removes
                .iter()
                .all(|&mark| board.allows(mark) && !solved.allows(mark)),
            "{step:?}"
        );
    }
    let outcomes = [Mode::Quiet, Mode::Explain].map(|mode| {
        let (mut board, mut budget) = (board.clone(), Budget::unlimited());
        (
            Work::new(mode, &mut budget).attempt(rung, &mut board),
            board.open_marks(),
        )
    });
    assert_eq!(outcomes[0], outcomes[1]);
    assert_eq!(outcomes[0].0, !steps.is_empty());
    // With only the eliminations that it says it needs, a step is still found.
    if let Some(step) = steps
        .first()
        .filter(|_| !rung.name.contains("contradiction"))
    {
        let mut bare = Candidates::new(board.shape, board.grid());
        for &mark in step.needs.as_ref().unwrap() {
            assert!(!board.allows(mark), "{step:?}");
            bare.remove(mark);
        }
        let again = survey(rung, &bare)
            .into_iter()
            .flat_map(|step| [step.places, step.removes]);
        let again: Vec<Mark> = again.flatten().collect();
        assert!(
            step.places
                .iter()
                .chain(&step.removes)
                .all(|mark| again.contains(mark)),
            "{step:?}"
        );
    }
    !steps.is_empty()
}

#[test]
fn every_new_technique_is_sound_at_every_size_whatever_a_player_has_ruled_out() {
    let (mut random, mut budget) = (Random::new("patterns"), Budget::unlimited());
    let is_new = |rung: &&Rung<_>| {
        seedpuzzles_sudoku::techniques::LADDER
            .iter()
            .all(|old| old.name != rung.name)
    };
    let rungs: Vec<_> = LADDER.iter().filter(is_new).collect();
    let mut everywhere = BTreeSet::new();
    for (rows, cols, puzzles, tries) in [
        (2, 2, 30, 16),
        (2, 3, 60, 36),
        (2, 4, 30, 64),
        (3, 3, 40, 81),
        (3, 4, 4, 144),
        (4, 4, 2, 175),
    ] {
        let (shape, mut fired) = (Shape::get(rows, cols).unwrap(), BTreeSet::new());
        for _ in 0..puzzles {
            let [givens, solution] = puzzle(shape, tries, &mut random);
            let (mut board, solved) = (
                Candidates::new(shape, &givens),
                Candidates::new(shape, &solution),
            );
            for round in 0..8 {
                let open = board.open_marks();
                if open.is_empty() {
                    break;
                }
                let quick = rungs
                    .iter()
                    .filter(|rung| round == 1 || !rung.name.starts_with("nested"));
                fired.extend(
                    quick
                        .filter(|rung| check(rung, &board, &solved))
                        .map(|rung| rung.name),
                );
                for _ in 0..shape.size / 2 * usize::from(round % 2 == 1) {
                    let mark = open[random.below(open.len())];
                    if !solved.allows(mark) {
                        board.remove(mark);
                    }
                }
                advance(LADDER, &mut board, &mut Work::new(Mode::Quiet, &mut budget)).unwrap();
                finishes(&LADDER[..2], &mut board, &mut budget).unwrap();
            }
        }
        assert!(
            fired.len() >= if shape.size == 4 { 3 } else { 8 },
            "{}: {fired:?}",
            shape.size
        );
        everywhere.extend(fired);
    }
    assert_eq!(everywhere, rungs.iter().map(|rung| rung.name).collect());
}
