use seedcore::editions::Request;
use seedcore::grid::{self, GridGame};
use seedcore::ladder::{Mode, finishes, up_to};
use seedcore::{Arg, Budget, Cell, Random};
use seedpuzzles_trigon::EDITIONS;
use seedpuzzles_trigon::Trigon;
use seedpuzzles_trigon::series::{SERIES, Series};
use seedpuzzles_trigon::settle::{opening, settle};

fn made(variant: &str, level: &str, seed: u32) -> Vec<u8> {
    let request = Request::new(variant, level, "");
    let mut random = Random::for_id(&seed.to_string());
    (EDITIONS.0[0].generate.make)(request, &mut random, &mut Budget::unlimited()).unwrap()
}

#[test]
fn the_series_have_their_triples() {
    let sizes: Vec<_> = SERIES.map(|n| Series::get(n).triples.len()).collect();
    assert_eq!(sizes, [20, 35, 56, 84]);
    let nine = &Series::get(6).sums[9];
    assert_eq!((nine.ways.len(), nine.triples.len()), (37, 8));
}

#[test]
fn settling_ends_where_the_ladder_does() {
    for variant in ["3-series", "4-series", "5-series", "6-series"] {
        for seed in 0..6 {
            let puzzle = Trigon::unpack(&made(variant, "expert", seed)).unwrap();
            let figure = &puzzle.figure;
            for tier in 1..=3 {
                let mut position = puzzle.position(&puzzle.start());
                let rungs = up_to(EDITIONS.0[0].ladder.rungs, tier);
                assert!(!finishes(rungs, &mut position, &mut Budget::unlimited()).unwrap());
                let mut ways = opening(figure);
                assert!(
                    settle(figure, &mut ways, figure.shape.triangles().collect(), tier).is_ok()
                );
                assert_eq!(ways, position.ways, "{variant} {seed} tier {tier}");
            }
        }
    }
}

#[test]
fn damaged_bytes_never_panic() {
    let (packed, mut random) = (made("3-series", "hard", 0), Random::new("damage"));
    let mut accepted = 0;
    for _ in 0..3000 {
        let mut bytes = packed.clone();
        let index = random.below(bytes.len());
        match random.below(8) {
            0 => bytes.truncate(index),
            1 => bytes[index] = random.below(256) as u8,
            _ => bytes[index] = random.below(5) as u8,
        }
        if let Ok(puzzle) = Trigon::unpack(&bytes) {
            accepted += 1;
            puzzle.faults(&puzzle.start());
            let graded = grid::grade(
                &puzzle,
                &EDITIONS.0[0].ladder,
                Mode::Explain,
                &mut Budget::new(100_000),
            );
            let hinted = grid::hint(
                &puzzle,
                &EDITIONS.0[0].ladder,
                &puzzle.start(),
                &mut Budget::new(100_000),
            );
            assert_eq!(graded.is_ok(), hinted.is_ok());
        }
    }
    assert!(accepted > 500);
}

#[test]
fn a_guess_is_about_a_triangle_and_names_its_side() {
    let puzzle = Trigon::unpack(&made("3-series", "hard", 0)).unwrap();
    let no_rungs = grid::Ladder {
        rungs: &[],
        ..EDITIONS.0[0].ladder
    };
    let grade = grid::grade(&puzzle, &no_rungs, Mode::Explain, &mut Budget::unlimited()).unwrap();
    assert_eq!(grade.steps.len(), puzzle.figure.shape.edges().count());
    for step in grade.steps {
        let Cell { row, col } = step.places[0].cell;
        let triangle = Cell { row, col: col / 3 };
        let side = Arg::term(["left", "right", "flat"][usize::from(col % 3)], 0);
        assert_eq!(step.cells, [triangle]);
        assert_eq!(
            step.args[..2],
            [("triangle", triangle.into()), ("side", side)]
        );
    }
}
