//! The quick propagation against the ladder, the counter against the rules, and any bytes.

use seedcore::editions::{LEVELS, Request};
use seedcore::grid::{self, EMPTY, GridGame};
use seedcore::ladder::{Mode, finishes, up_to};
use seedcore::{Budget, Deduce, Mark, Random, Work};
use seedpuzzles_kakuro::EDITIONS;
use seedpuzzles_kakuro::Kakuro;
use seedpuzzles_kakuro::layout::{Direction, Layout};
use seedpuzzles_kakuro::propagate::Propagator;

fn packed(variant: &str, level: &str, random: &mut Random) -> Vec<u8> {
    let request = Request::new(variant, level, "");
    (EDITIONS.0[0].generate.make)(request, random, &mut Budget::unlimited()).unwrap()
}

#[test]
fn propagation_stops_where_the_ladder_does() {
    let mut random = Random::new("standstill");
    let mut unfinished = 0;
    for level in LEVELS.repeat(8) {
        let puzzle = Kakuro::unpack(&packed("8x8", level, &mut random)).unwrap();
        for (tier, edition) in (1..=3).flat_map(|tier| EDITIONS.0.iter().map(move |e| (tier, e))) {
            let mut board = puzzle.position(&puzzle.start());
            let ladder = up_to(edition.ladder.rungs, tier);
            let solved = finishes(ladder, &mut board, &mut Budget::unlimited()).unwrap();
            unfinished += usize::from(!solved);
            let mut position = Propagator::default();
            position.start(&puzzle.0, tier).unwrap();
            let marks: Vec<u16> = (0..64).map(|square| board.options(square)).collect();
            assert_eq!(position.options, marks);
        }
    }
    assert_eq!(unfinished, 2 * 8 * (1 + 2 + 3));
}

/// Drafts have many solutions, and a deduction must hold in the one that they were made from.
#[test]
fn the_named_patterns_hold_in_ragged_drafts_whose_lone_cells_lack_a_clue() {
    let (mut random, mut budget) = (Random::new("patterns"), Budget::unlimited());
    let rungs = EDITIONS.0[1].ladder.rungs;
    let named = &rungs[..rungs.len() - 1];
    let mut uses = vec![0; named.len()];
    for _ in 0..400 {
        let is_white =
            |square: usize| square > 7 && !square.is_multiple_of(7) && random.below(4) > 0;
        let white: Vec<bool> = (0..49).map(is_white).collect();
        let mut layout = Layout::new(7, &white, |_, way| way == Direction::Down);
        // A Latin square of order 7 with its digits mixed repeats none in a run.
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        random.shuffle(&mut digits);
        let stride = random.between(1, 6);
        let truth = |square: usize| digits[(square / 7 * stride + square % 7) % 7];
        for run in &mut layout.runs {
            run.sum = run.squares().map(truth).sum();
        }
        let puzzle = Kakuro::unpack(&layout.pack()).unwrap();
        let mut board = puzzle.position(&puzzle.start());
        let is_true = |mark: &Mark| mark.value == truth(mark.cell.index(7));
        loop {
            for (rung, uses) in named.iter().zip(&mut uses).skip(6) {
                let mut work = Work::new(Mode::Survey, &mut budget);
                assert!(!work.attempt(rung, &mut board));
                *uses += work.steps.len();
                for step in work.steps {
                    assert!(step.places.iter().all(is_true) && !step.removes.iter().any(is_true));
                }
            }
            if !finishes(up_to(rungs, 3), &mut board, &mut budget).unwrap() {
                let open = board.open_marks().into_iter().find(is_true);
                board.place(open.unwrap());
            } else {
                break;
            }
        }
    }
    assert!(uses[6..].iter().all(|&uses| uses > 0), "{uses:?}");
}

fn by_the_rules(puzzle: &Kakuro, grid: &mut [u8]) -> u64 {
    if !puzzle.faults(grid).is_empty() {
        return 0;
    }
    let Some(square) = grid.iter().position(|&value| value == EMPTY) else {
        return 1;
    };
    let mut found = 0;
    for digit in 1..=9 {
        grid[square] = digit;
        found += by_the_rules(puzzle, grid);
    }
    grid[square] = EMPTY;
    found
}

#[test]
fn the_counter_finds_every_grid_that_breaks_no_rule() {
    let mut random = Random::new("count");
    let white: Vec<bool> = "#####..##...##..".chars().map(|c| c == '.').collect();
    let mut counts = Vec::new();
    for round in 0..150 {
        let mut layout = Layout::new(4, &white, |_, _| true);
        let digits: Vec<u8> = (0..16).map(|_| random.between(2, 8) as u8).collect();
        for run in &mut layout.runs {
            run.sum = run.squares().map(|square| digits[square]).sum();
        }
        layout.runs[0].sum += u8::from(round % 5 == 0);
        let puzzle = Kakuro::unpack(&layout.pack()).unwrap();
        let count = puzzle.count(u64::MAX, None, &mut Budget::unlimited());
        assert_eq!(count, Ok(by_the_rules(&puzzle, &mut puzzle.start())));
        counts.push(count.unwrap());
    }
    assert!(counts.contains(&0) && counts.iter().any(|&count| count > 10));
}

#[test]
fn damaged_bytes_are_refused_or_searched() {
    let mut random = Random::new("damage");
    let sound = packed("6x6", "hard", &mut random);
    let (mut refused, mut accepted) = (0, 0);
    for _ in 0..5000 {
        let mut bytes = sound.clone();
        let place = random.below(bytes.len() / 2) * 2;
        match random.below(4) {
            0 => bytes.truncate(place),
            1 => bytes[place..place + 2].fill([0, 255][random.below(2)]),
            2 => bytes[place] = random.below(256) as u8,
            _ => bytes[place + random.below(2)] ^= 1,
        }
        match Kakuro::unpack(&bytes) {
            Err(_) => refused += 1,
            Ok(puzzle) => {
                accepted += 1;
                assert_eq!(puzzle.0.pack(), bytes);
                let grade = grid::grade(
                    &puzzle,
                    &EDITIONS.0[0].ladder,
                    Mode::Explain,
                    &mut Budget::new(10_000),
                );
                assert_eq!(grade.is_ok(), bytes == sound);
            }
        }
    }
    assert!(refused > 1000 && accepted > 500);
}

#[test]
fn a_large_draft_with_random_digits_is_soon_known_to_have_several_solutions() {
    let mut random = Random::new("draft");
    let is_white = |row: usize, col: usize| row * col != 0 && !(row + 2 * col).is_multiple_of(5);
    let white: Vec<bool> = (0..24 * 24).map(|s| is_white(s / 24, s % 24)).collect();
    let mut layout = Layout::new(24, &white, |_, _| true);
    for _ in 0..10 {
        let mut digits = vec![0; white.len()];
        for &square in &layout.whites {
            let runs = layout.homes(square).map(|run| layout.runs[run]);
            let peers = runs.into_iter().flat_map(|run| run.squares());
            let taken: Vec<u8> = peers.map(|peer| digits[peer]).collect();
            let free: Vec<u8> = (1..=9).filter(|digit| !taken.contains(digit)).collect();
            digits[square] = free[random.below(free.len())];
        }
        for run in &mut layout.runs {
            run.sum = run.squares().map(|square| digits[square]).sum();
        }
        let puzzle = Kakuro::unpack(&layout.pack()).unwrap();
        let mut first = Vec::new();
        assert_eq!(
            puzzle.count(2, Some(&mut first), &mut Budget::new(200_000)),
            Ok(2)
        );
        assert!(puzzle.complete(&first) && puzzle.faults(&first).is_empty());
    }
}
