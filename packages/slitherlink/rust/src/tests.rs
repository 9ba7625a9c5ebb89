use seedcore::grid::fairness::Limits;
use seedcore::grid::{self, EMPTY, GridGame};
use seedcore::ladder::{Mode, finishes};
use seedcore::{Budget, Deduce, Random};

use crate::solver::Solver;
use crate::techniques::{LADDER, PATTERNS, QUICK};
use crate::{EDITIONS, Slitherlink};

fn make(variant: &str, level: &str, seed: usize) -> Vec<u8> {
    let made = EDITIONS.0[0].make(variant, level, &seed.to_string(), &mut Budget::unlimited());
    made.unwrap()
}

#[test]
fn the_lattice_has_the_edges_in_the_order_of_entries() {
    let game = Slitherlink::unpack(&[2, 3, 0, 1, 2, 3, 4, EMPTY]).unwrap();
    let lattice = game.position(&game.start()).lattice;
    let spots = (0..game.start().len()).map(|place| game.places().spot(place));
    assert!(lattice.edges().map(|edge| lattice.spot(edge)).eq(spots));
}

#[test]
fn the_solver_stands_still_where_the_ladder_does() {
    let mut random = Random::new("solver");
    for seed in 0..60 {
        let mut packed = make("8x6", ["medium", "hard"][seed % 2], seed);
        (0..2).for_each(|_| packed[2 + random.below(48)] = EMPTY);
        let game = Slitherlink::unpack(&packed).unwrap();
        for rungs in PATTERNS..=QUICK {
            let mut position = game.position(&game.start());
            let mut solver = Solver::new(position.clone(), rungs);
            solver.settle();
            let solved = finishes(&LADDER[..rungs], &mut position, &mut Budget::unlimited());
            assert_eq!(solved, Ok(solver.is_solved()), "{seed} {rungs}");
            assert!(
                position.solved() || position.marks == solver.position.marks,
                "{seed} {rungs}"
            );
        }
    }
}

#[test]
fn expert_puzzles_keep_the_limits() {
    let budget = &mut Budget::unlimited();
    for seed in 0..20 {
        let packed = make("7x7", "expert", seed);
        let game = Slitherlink::unpack(&packed).unwrap();
        let solution = grid::solve(&game, budget).unwrap();
        let breach = Limits::of("expert").breach(&game, LADDER, &solution, budget);
        assert!(breach.unwrap().is_none(), "{seed}");
        assert_eq!(
            grid::grade(&game, &EDITIONS.0[0].ladder, Mode::Quiet, budget)
                .unwrap()
                .tier,
            4
        );
    }
}

#[test]
fn no_clues_or_entries_reach_a_panic() {
    let (mut random, mut surveyed) = (Random::new("unpack"), 0);
    for _ in 0..1500 {
        let (rows, columns) = (random.between(1, 5), random.between(2, 5));
        let mut sparse = |count: usize, values: usize| -> Vec<u8> {
            let rarity = random.between(1, 9);
            let pick = |_| {
                if random.below(rarity) == 0 {
                    random.below(values) as u8
                } else {
                    EMPTY
                }
            };
            (0..count).map(pick).collect()
        };
        let packed = [vec![rows as u8, columns as u8], sparse(rows * columns, 5)].concat();
        let Ok(game) = Slitherlink::unpack(&packed) else {
            continue;
        };
        let (ladder, entries) = (&EDITIONS.0[0].ladder, sparse(game.start().len(), 2));
        let (budget, is_broken) = (&mut Budget::new(20_000), !game.faults(&entries).is_empty());
        if let Ok((step, _)) = grid::coach(&game, ladder, &entries, &[], budget) {
            assert!(!is_broken || step.technique == "mistake");
        }
        for rung in LADDER {
            surveyed += grid::survey(&game, ladder, &entries, rung.name, &[], budget)
                .map_or(0, |steps| steps.len());
        }
    }
    assert!(surveyed > 1000);
}
