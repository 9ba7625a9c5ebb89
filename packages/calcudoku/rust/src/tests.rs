use seedcore::grid::fairness::Limits;
use seedcore::grid::{GridGame, grade, hint, solve};
use seedcore::ladder::Mode;
use seedcore::{Budget, Random, form};

use crate::{Calcudoku, EDITIONS};

/// The generator follows the coach by a short cut, which must agree with seedcore's own check.
#[test]
fn generated_puzzles_have_their_level_and_keep_the_limits() {
    let (edition, budget) = (&EDITIONS.0[0], &mut Budget::unlimited());
    for variant in ["5x5", "6x6", "6x6-plus", "6x6-hidden"] {
        for level in edition.offered(variant).0 {
            for seed in ["a", "b", "c"] {
                let packed = edition.make(variant, level, seed, budget).unwrap();
                let game = Calcudoku::unpack(&packed).unwrap();
                let solution = solve(&game, budget).unwrap();
                assert_eq!(
                    grade(&game, &edition.ladder, Mode::Quiet, budget)
                        .unwrap()
                        .level,
                    level
                );
                let breach =
                    Limits::of(level).breach(&game, edition.ladder.rungs, &solution, budget);
                assert!(breach.unwrap().is_none(), "{variant} {level} {seed}");
            }
        }
    }
}

#[test]
fn no_bytes_reach_a_panic() {
    let (mut random, mut accepted) = (Random::new("unpack"), 0);
    for _ in 0..1500 {
        let (size, mut cages) = ([2, 3, 3, 4, 9][random.below(5)], Vec::new());
        for _ in 0..random.below(4) {
            let (digits, cells) = (
                [0, 1, 1, 1, 2, 2, 30][random.below(7)],
                [0, 1, 2, 2, 2, 3, 8][random.below(7)],
            );
            cages.extend([random.below(7) as u8, digits]);
            cages.extend((0..digits).map(|_| b'0' + random.below(10) as u8));
            let start = random.below(size * size) as u8;
            cages.extend([cells].into_iter().chain(start..start + cells));
        }
        let packed = [vec![size as u8, 0, 0], form::pack_own(&cages)].concat();
        if let Ok(game) = Calcudoku::unpack(&packed) {
            accepted += 1;
            assert!(game.faults(&game.start()).is_empty());
            // Three cages cannot settle the largest grid.
            let hinted = hint(
                &game,
                &EDITIONS.0[0].ladder,
                &game.start(),
                &mut Budget::new(100),
            );
            assert!(size < 9 || hinted.is_err());
        }
    }
    assert!(accepted > 300, "{accepted}");
}
