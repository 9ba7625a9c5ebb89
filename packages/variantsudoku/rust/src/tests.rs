//! The engine's several statements of the rules agree with each other.

use std::rc::Rc;

use seedcore::editions::Request;
use seedcore::grid::{EMPTY, GridGame};
use seedcore::ladder::{finishes, up_to};
use seedcore::{Budget, Random};

use crate::VariantSudoku;
use crate::constraints::cage::CAGE;
use crate::constraints::{Constraint, KINDS};
use crate::count::{Statement, count};
use crate::generate::{generate, recipe};
use crate::marks::{Marks, Strength};
use crate::position::Position;
use crate::rules::{Rules, boxes};
use crate::techniques::LADDER;

/// A blank 4x4 with a few constraints on random cells.
fn scribbled(random: &mut Random) -> Rules {
    let constraints = (0..random.between(1, 3)).map(|_| {
        let (kind, mut cells) = (KINDS[random.below(KINDS.len())], Vec::from_iter(0..16));
        let (fewest, most) = (kind.lengths)(4);
        random.shuffle(&mut cells);
        cells.truncate(random.between(fewest, most.min(4)));
        let mut one = Constraint::new(kind, cells);
        one.sum = u8::from(one.is(&CAGE))
            * random.between(one.cells.len(), 3 * one.cells.len() + 1) as u8;
        one
    });
    Rules::new(4, &Vec::from_iter(boxes(4, 2)), constraints.collect())
}

/// Every solution, by the rules alone.
fn solutions(game: &VariantSudoku, grid: &mut Vec<u8>, found: &mut Vec<Vec<u8>>) {
    let Some(cell) = grid.iter().position(|&value| value == EMPTY) else {
        return found.push(grid.clone());
    };
    for value in 1..=4 {
        grid[cell] = value;
        if !game.rules.shape().digits_in_houses(grid).1 {
            solutions(game, grid, found);
        }
    }
    grid[cell] = EMPTY;
}

fn blank(rules: Rules) -> VariantSudoku {
    let givens = vec![EMPTY; 16];
    VariantSudoku {
        rules: Rc::new(rules),
        givens,
    }
}

#[test]
fn both_searches_count_the_grids_that_break_no_rule() {
    let (mut random, mut grids, budget) =
        (Random::new("count"), Vec::new(), &mut Budget::unlimited());
    let plain = blank(Rules::new(4, &Vec::from_iter(boxes(4, 2)), Vec::new()));
    solutions(&plain, &mut plain.start(), &mut grids);
    assert_eq!(grids.len(), 288);
    let mut learnt = 0;
    for _ in 0..400 {
        let game = blank(scribbled(&mut random));
        let expected = grids
            .iter()
            .filter(|grid| game.faults(grid).is_empty())
            .count() as u64;
        assert_eq!(
            count(&game.rules, &game.givens, u64::MAX, budget)
                .unwrap()
                .0,
            expected
        );
        let mut start = Marks::new(&game.rules, &game.givens);
        if start.settle(&game.rules, Strength::Counting).is_ok() {
            let statement = Statement::of(&game.rules, &start);
            let (found, first) = statement
                .flags()
                .count(u64::MAX, budget, |_, _| false)
                .unwrap();
            assert_eq!(found, expected);
            assert!(first.is_none_or(|flags| game.faults(&statement.grid(&flags)).is_empty()));
            learnt += 1;
        }
    }
    assert!(learnt > 200);
}

#[test]
fn deducing_in_bulk_leaves_what_the_ladder_does() {
    let budget = &mut Budget::unlimited();
    let mixes = [
        "9x9-jigsaw-thermo",
        "9x9-anti-knight-xv",
        "9x9-arrow-whisper",
        "9x9-renban-kropki",
    ];
    for variant in mixes.into_iter().chain(["6x6-diagonal-odd-even"]) {
        let request = Request::new(variant, "hard", variant);
        let packed = generate(request, &mut request.random(), budget).unwrap();
        let game = VariantSudoku::unpack(&packed).unwrap();
        for tier in 1..=2 {
            let (mut position, mut marks) = (
                game.position(&game.givens),
                Marks::new(&game.rules, &game.givens),
            );
            assert_eq!(
                finishes(up_to(LADDER, tier), &mut position, budget),
                Ok(false)
            );
            assert_eq!(
                marks.settle(&game.rules, Strength::ALL[usize::from(tier)]),
                Ok(())
            );
            let bulk = Position::of_marks(&game.rules, &marks);
            assert!(
                (0..game.givens.len()).all(|cell| bulk.digits(cell) == position.digits(cell)),
                "{variant}"
            );
        }
    }
}

#[test]
fn a_recipe_has_one_name() {
    assert!(
        ["9x9-thermo-arrow", "6x6-jigsaw-xv"]
            .map(recipe::levels)
            .iter()
            .all(|all| all.len() == 4)
    );
    let refused = [
        "9x9",
        "9x9-",
        "9x9-arrow-thermo",
        "9x9-xv-xv",
        "6x6-windoku",
        "9x9-jigsaw-diagonal",
        "8x8-xv",
    ];
    assert!(refused.iter().all(|name| recipe::levels(name).is_empty()));
}

#[test]
fn damaged_bytes_never_panic() {
    let (mut random, mut accepted) = (Random::new("unpack"), 0);
    for _ in 0..3000 {
        let mut packed = blank(scribbled(&mut random)).pack();
        let at = packed.len() - 1 - random.below(packed.len() / 2);
        packed[at] = [random.below(6), random.below(17), random.below(256)][random.below(3)] as u8;
        if let Ok(game) = VariantSudoku::unpack(&packed) {
            let found = game.count(2, None, &mut Budget::unlimited()).unwrap();
            let mut position = game.position(&game.givens);
            let is_finished = finishes(up_to(LADDER, 3), &mut position, &mut Budget::unlimited());
            assert!(!is_finished.unwrap() || found == 1);
            accepted += 1;
        }
    }
    assert!(accepted > 100);
}
