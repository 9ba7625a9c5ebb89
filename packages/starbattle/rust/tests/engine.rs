use std::rc::Rc;

use seedcore::editions::{LEVELS, Request};
use seedcore::grid::{self, EMPTY, GridGame};
use seedcore::ladder::{Mode, finishes, up_to};
use seedcore::{Budget, Random};
use seedpuzzles_starbattle::EDITIONS;
use seedpuzzles_starbattle::StarBattle;
use seedpuzzles_starbattle::generate::stall;
use seedpuzzles_starbattle::ladder::{AnyPosition, LADDER};
use seedpuzzles_starbattle::layout::Layout;
use seedpuzzles_starbattle::second;

fn generate(variant: &str, level: &str, random: &mut Random) -> Vec<u8> {
    let request = Request::new(variant, level, "");
    (EDITIONS.0[0].generate.make)(request, random, &mut Budget::unlimited()).unwrap()
}

#[test]
fn settling_ends_where_the_ladder_does() {
    let mut random = Random::new("settle");
    for level in LEVELS.iter().cycle().take(24) {
        let packed = generate("10x10-2", level, &mut random);
        let puzzle = StarBattle::unpack(&packed).unwrap();
        let layout = Rc::new(Layout::<2>::new(10, 2, puzzle.regions));
        for tier in 1..=3 {
            let mut board = puzzle.position(&puzzle.start());
            finishes(up_to(LADDER, tier), &mut board, &mut Budget::unlimited()).unwrap();
            let AnyPosition::UpTo10(stepped) = board else {
                panic!("10 rows fit two words")
            };
            let settled = stall(&layout, tier);
            assert_eq!(settled.stars, stepped.stars);
            assert!(stepped.has_all_stars() || settled.open == stepped.open);
        }
    }
}

#[test]
fn climbing_in_bulk_ends_where_each_rung_of_tiers_1_to_3_does() {
    let (mut random, budget) = (Random::new("climb"), &mut Budget::unlimited());
    for level in LEVELS.iter().cycle().take(40) {
        let request = Request::new("9x9-2", level, "");
        let packed = (EDITIONS.0[1].generate.make)(request, &mut random, budget).unwrap();
        let puzzle = StarBattle::unpack(&packed).unwrap();
        for rungs in 3..=up_to(second::ladder::LADDER, 3).len() {
            let mut board = puzzle.position(&[]);
            let AnyPosition::UpTo10(mut climbed) = board.clone() else {
                panic!("9 rows fit two words")
            };
            second::ladder::climb(&mut climbed, rungs);
            let finished = finishes(&second::ladder::LADDER[..rungs], &mut board, budget).unwrap();
            let AnyPosition::UpTo10(stepped) = board else {
                panic!("9 rows fit two words")
            };
            assert_eq!(climbed.stars, stepped.stars);
            assert!(finished || climbed.open == stepped.open);
        }
    }
}

#[test]
fn correct_marks_never_make_a_puzzle_harder() {
    let (mut random, budget) = (Random::new("monotone"), &mut Budget::unlimited());
    for (level, tier) in LEVELS.iter().zip(1..).cycle().take(24) {
        let packed = generate("10x10-2", level, &mut random);
        let puzzle = StarBattle::unpack(&packed).unwrap();
        let solution = grid::solve(&puzzle, budget).unwrap();
        for odds in [40, 20, 10, 5, 3] {
            let mark = |&value: &u8| {
                if random.below(odds) == 0 {
                    value
                } else {
                    EMPTY
                }
            };
            let mut board = puzzle.position(&solution.iter().map(mark).collect::<Vec<_>>());
            assert!(finishes(up_to(LADDER, tier), &mut board, budget).unwrap());
        }
    }
}

#[test]
fn scattered_regions_are_counted_as_by_trying_every_permutation() {
    let mut random = Random::new("scatter");
    let columns = |n: usize| {
        (0..6)
            .map(|row| n / 6usize.pow(row) % 6)
            .collect::<Vec<_>>()
    };
    let apart = |a: &Vec<usize>| a.windows(2).all(|pair| pair[0].abs_diff(pair[1]) > 1);
    let answers = (0..6usize.pow(6)).map(columns).filter(apart);
    let answers: Vec<_> = answers
        .filter(|a| (0..6).all(|col| a.contains(&col)))
        .collect();
    let mut unique = 0;
    for _ in 0..300 {
        let mut packed: Vec<u8> = [6, 1].into_iter().chain((0..36).map(|i| i % 6)).collect();
        random.shuffle(&mut packed[2..]);
        let puzzle = StarBattle::unpack(&packed).unwrap();
        let met = |a: &Vec<usize>| (0..6).fold(0, |met, r| met | 1 << puzzle.regions[6 * r + a[r]]);
        let expected = answers.iter().filter(|a| met(a) == 63).count() as u64;
        assert_eq!(
            puzzle.count(999, None, &mut Budget::unlimited()),
            Ok(expected)
        );
        let grade = grid::grade(
            &puzzle,
            &EDITIONS.0[0].ladder,
            Mode::Explain,
            &mut Budget::unlimited(),
        );
        assert_eq!(grade.is_ok(), expected == 1);
        unique += usize::from(expected == 1);
    }
    assert!(unique > 30);
}

#[test]
fn bytes_that_are_no_puzzle_are_refused() {
    let bad: [&[u8]; 8] = [
        &[],
        &[0, 1],
        &[1, 1, 1],
        &[1, 7, 0],
        &[255, 1],
        &[2, 1, 0, 1, 1],
        &[2, 1, 0, 0, 0, 0],
        &[2, 1, 0, 1, 1, 200],
    ];
    assert!(bad.iter().all(|packed| StarBattle::unpack(packed).is_err()));
    assert!(StarBattle::unpack(&[2, 1, 0, 1, 1, 1]).is_ok());
}
