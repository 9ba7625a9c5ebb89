//! The engine against the rules themselves, on grids small enough to try every shading.

use seedcore::form::pack_own;
use seedcore::graph::{beside, parts, stray};
use seedcore::grid::{EMPTY, GridGame, survey};
use seedcore::{Budget, Deduce, Random};

use crate::{EDITIONS, Hitori};

fn game(rows: usize, columns: usize, numbers: &[u8]) -> Hitori {
    Hitori::unpack(&[&[rows as u8, columns as u8], &pack_own(numbers)[..]].concat()).unwrap()
}

/// Every shading with no shaded neighbours and with the rest joined.
fn shadings(rows: usize, columns: usize) -> Vec<Vec<u8>> {
    let area = rows * columns;
    let all = (0..1 << area).map(|bits| (0..area).map(|at| (bits >> at & 1) as u8).collect());
    let is_sound = |marks: &Vec<u8>| {
        let alike = |cell| beside(cell, columns, area).filter(move |&to| marks[to] == marks[cell]);
        let white = (0..area).filter(|&cell| marks[cell] == 0);
        (0..area).all(|cell| marks[cell] == 0 || alike(cell).next().is_none())
            && stray(&parts(area, alike), white).is_none()
    };
    all.filter(is_sound).collect()
}

fn has_no_repeat(marks: &[u8], numbers: &[u8], columns: usize) -> bool {
    let white = (0..marks.len()).filter(|&cell| marks[cell] == 0 && numbers[cell] != 0);
    white.clone().all(|one| {
        let in_line = |other| one / columns == other / columns || one % columns == other % columns;
        let is_twin = |other| other != one && in_line(other) && numbers[other] == numbers[one];
        !white.clone().any(is_twin)
    })
}

#[test]
fn counts_and_every_technique_agree_with_all_the_solutions() {
    let (mut random, budget) = (Random::new("rules"), &mut Budget::unlimited());
    let ladder = &EDITIONS.0[0].ladder;
    let mut uses = vec![0; ladder.rungs.len()];
    for (rows, columns) in [(2, 2), (2, 5), (4, 3), (4, 4)] {
        let shadings = shadings(rows, columns);
        for trial in 0..200 {
            let numbers: Vec<u8> = (0..rows * columns).map(|_| random.below(6) as u8).collect();
            let game = game(rows, columns, &numbers);
            let mut solutions = shadings.clone();
            solutions.retain(|marks| has_no_repeat(marks, &numbers, columns));
            let count = game.count(u64::MAX, None, budget);
            assert_eq!(count, Ok(solutions.len() as u64), "{numbers:?}");
            let Some(one) = solutions.first() else {
                continue;
            };
            let mut keep = |&mark| {
                if random.below(8) < trial % 6 {
                    mark
                } else {
                    EMPTY
                }
            };
            let entries: Vec<u8> = one.iter().map(&mut keep).collect();
            let fits = |marks: &[u8], at: usize| [EMPTY, marks[at]].contains(&entries[at]);
            solutions.retain(|marks| (0..marks.len()).all(|at| fits(marks, at)));
            for (rung, uses) in ladder.rungs.iter().zip(&mut uses) {
                let steps = survey(&game, ladder, &entries, rung.name, &[], budget).unwrap();
                for mark in steps.iter().flat_map(|step| &step.places) {
                    let holds = |marks: &Vec<u8>| marks[mark.cell.index(columns)] == mark.value;
                    assert!(solutions.iter().all(holds), "{}: {numbers:?}", rung.name);
                    *uses += 1;
                }
            }
        }
    }
    assert!(uses.iter().all(|&uses| uses > 10), "{uses:?}");
}

#[test]
fn a_position_is_dead_just_when_it_has_a_fault() {
    let (sound, blank) = (shadings(3, 4), game(3, 4, &[0; 12]));
    for bits in 0..1 << 12 {
        let marks: Vec<u8> = (0..12).map(|at| (bits >> at & 1) as u8).collect();
        let is_sound = sound.contains(&marks);
        assert_eq!(blank.position(&marks).dead(), !is_sound);
        assert_eq!(blank.faults(&marks).is_empty(), is_sound);
    }
}

#[test]
fn numbers_of_the_wrong_length_or_range_are_refused() {
    for numbers in [&[1, 2, 3][..], &[1, 2, 3, 4, 5], &[1, 2, 3, 100]] {
        assert!(Hitori::unpack(&[&[2, 2], &pack_own(numbers)[..]].concat()).is_err());
    }
}
