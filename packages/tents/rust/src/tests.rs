use seedcore::grid::{EMPTY, GridGame, solve};
use seedcore::ladder::{finishes, up_to};
use seedcore::{Budget, Deduce};

use crate::line::{room, vital};
use crate::techniques::{LADDER, settle};
use crate::{EDITIONS, Tents};

fn generated(level: &str, seed: usize) -> Tents {
    let packed = EDITIONS.0[0].make("9x7", level, &seed.to_string(), &mut Budget::unlimited());
    Tents::unpack(&packed.unwrap()).unwrap()
}

#[test]
fn room_and_vital_cells_agree_with_trying_every_filling() {
    for mask in 0..1u64 << 9 {
        let fillings = || (0..=mask).filter(|&tents| tents & !mask == 0 && tents & tents << 1 == 0);
        let most = fillings().map(u64::count_ones).max().unwrap();
        let fullest = fillings().filter(|tents| tents.count_ones() == most);
        let in_all = fullest.fold(mask, |all, tents| all & tents);
        for shift in [1, 2, 52] {
            assert_eq!(room(mask << shift), most as i32);
            assert_eq!(vital(mask << shift), in_all << shift);
        }
    }
}

/// The generator rests on this: it deduces in bulk, and a grade one step at a time.
#[test]
fn a_tier_reaches_the_same_position_in_bulk_as_step_by_step() {
    let budget = &mut Budget::unlimited();
    for seed in 0..60 {
        let mut puzzle = generated("hard", seed);
        let solution = solve(&puzzle, budget).unwrap();
        puzzle.rows[seed % 7] = EMPTY;
        for tier in 1..=3 {
            let mut bulk = puzzle.position(&puzzle.cells);
            let mut stepped = bulk.clone();
            settle(up_to(LADDER, tier), &mut bulk, budget).unwrap();
            if finishes(up_to(LADDER, tier), &mut stepped, budget).unwrap() {
                assert_eq!(bulk.answer(), solution);
            } else {
                assert_eq!(bulk.open_marks(), stepped.open_marks());
            }
        }
    }
}

#[test]
fn damaged_bytes_are_refused_or_counted() {
    let packed = generated("easy", 1).pack();
    assert!((0..packed.len()).all(|end| Tents::unpack(&packed[..end]).is_err()));
    let mut accepted = 0;
    for index in 0..packed.len() {
        for value in [0, 1, 30, 31, 254, 255] {
            let mut damaged = packed.clone();
            damaged[index] = value;
            if let Ok(puzzle) = Tents::unpack(&damaged) {
                assert!(puzzle.count(2, None, &mut Budget::new(100_000)).is_ok());
                accepted += 1;
            }
        }
    }
    // A cell is a tree or not, and a count is up to 30 or missing.
    assert_eq!(accepted, 63 * 2 + 16 * 4);
}
