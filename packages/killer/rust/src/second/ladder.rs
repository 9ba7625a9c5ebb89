//! Edition 2's ladder. It has every rung of edition 1, in the same tier.

use seedcore::ladder::{Mode, advance};
use seedcore::latin::{box_line, fish, hidden_subset, pointing, y_wing};
use seedcore::{Budget, Deduce, Result, Rung, Work};

use super::techniques::{difference, hidden_sums, pairs, peers};
use crate::position::Position;
use crate::techniques::{self, combinations, forty_five, inside, rung};

/// For the techniques that pass over what they have seen. A survey leaves no such memory, so that
/// the model of effort is offered a deduction until it takes it.
macro_rules! watching {
    ($name:expr, $tier:literal, $weight:literal, $technique:expr) => {
        rung!($name, $tier, $weight, |position, work| {
            surveying_afresh(position, work, $technique)
        })
    };
}

pub const COMBINATIONS: &str = "cage combinations";
pub const ONE_HOUSE: &str = "rule of 45";
pub const INSIDE: &str = "cage inside a house";
pub const SEVERAL_HOUSES: &str = "rule of 45 on several houses";
pub const LARGE: &str = "large innies and outies";
pub const SPLITTING: &str = "cage splitting";

const FIRST: &[Rung<Position>] = techniques::LADDER;

pub const LADDER: &[Rung<Position>] = &[
    FIRST[0],
    FIRST[1],
    watching!(COMBINATIONS, 1, 9, combinations::combinations),
    watching!(ONE_HOUSE, 2, 16, forty_five::one_house),
    FIRST[4],
    watching!(INSIDE, 2, 36, inside::inside),
    rung!("pointing pair", 2, 36, pointing),
    watching!(SEVERAL_HOUSES, 3, 49, forty_five::several_houses),
    rung!("box-line reduction", 3, 49, box_line),
    FIRST[7],
    FIRST[8],
    rung!("required digit", 4, 90, peers::required_digit),
    rung!("common peer", 4, 90, peers::common_peer),
    rung!("blocked combination", 4, 100, pairs::blocked_combination),
    rung!("killer pair", 4, 100, pairs::killer_pair),
    rung!(SPLITTING, 4, 110, hidden_sums::splitting),
    watching!(LARGE, 4, 110, hidden_sums::large),
    rung!("innie-outie difference", 4, 120, difference::difference),
    rung!("hidden triple", 4, 120, hidden_subset::<3>),
    rung!("x-wing", 4, 130, fish::<2>),
    rung!("y-wing", 4, 140, y_wing),
    Rung {
        weight: 250,
        ..FIRST[9]
    },
];

/// The rungs that suppose nothing.
pub const PATTERNS: &[Rung<Position>] = LADDER.split_at(LADDER.len() - 1).0;

fn surveying_afresh(
    position: &mut Position,
    work: &mut Work,
    technique: fn(&mut Position, &mut Work) -> bool,
) -> bool {
    match work.mode {
        Mode::Survey => technique(&mut position.clone(), work),
        _ => technique(position, work),
    }
}

/// Whether some rungs are this edition's ladder.
pub fn is_ours(rungs: &[Rung<Position>]) -> bool {
    rungs.iter().any(|rung| rung.name == SPLITTING)
}

/// Climbs to the end or to a standstill, and gives how many of the rungs that took.
pub fn climb(
    rungs: &[Rung<Position>],
    position: &mut Position,
    budget: &mut Budget,
) -> Result<usize> {
    let (mut work, mut needed) = (Work::new(Mode::Quiet, budget), 0);
    while !position.solved() {
        let Some(rung) = advance(rungs, position, &mut work)? else {
            return Ok(rungs.len());
        };
        needed = needed.max(rung + 1);
    }
    Ok(needed)
}

#[cfg(test)]
mod tests {
    use seedcore::editions::Request;
    use seedcore::grid::{GridGame, solve, truths};
    use seedcore::ladder::{finishes, up_to};
    use seedcore::{Random, Step};

    use super::*;
    use crate::generate::generate;

    fn survey(rung: &Rung<Position>, position: &mut Position) -> Vec<Step> {
        let mut budget = Budget::unlimited();
        let mut work = Work::new(Mode::Survey, &mut budget);
        work.attempt(rung, position);
        work.steps
    }

    #[test]
    fn edition_1s_rungs_keep_their_tiers() {
        let same = |old: &Rung<_>| {
            LADDER
                .iter()
                .any(|new| (new.name, new.tier) == (old.name, old.tier))
        };
        assert!(FIRST.iter().all(same) && !is_ours(FIRST) && is_ours(LADDER));
    }

    /// Edition 1's expert puzzles stand still often, so every pattern has its turn.
    #[test]
    fn every_survey_is_true_to_the_solution_and_can_be_repeated() {
        let (mut random, mut budget) = (Random::new("surveys"), Budget::unlimited());
        let mut met = vec![0; PATTERNS.len()];
        for variant in ["9x9", "6x6"].repeat(10) {
            let request = Request::new(variant, "expert", "");
            let puzzle = generate(request, &mut random, &mut budget).unwrap();
            let mut truths = truths(&puzzle, &solve(&puzzle, &mut budget).unwrap());
            let mut position = puzzle.position(&puzzle.start());
            random.shuffle(&mut truths);
            for &hint in &truths {
                for (rung, met) in PATTERNS.iter().zip(&mut met) {
                    let steps = survey(rung, &mut position);
                    assert_eq!(survey(rung, &mut position), steps);
                    for step in &steps {
                        assert!(step.places.iter().all(|mark| truths.contains(mark)));
                        assert!(!step.removes.iter().any(|mark| truths.contains(mark)));
                        let needs = step.needs.as_ref().unwrap();
                        assert!(!needs.iter().any(|&mark| position.allows(mark)));
                    }
                    *met += steps.len();
                }
                if position.open_marks().contains(&hint) {
                    position.place(hint);
                }
                let before = position.clone();
                if finishes(up_to(LADDER, 1), &mut position, &mut budget).unwrap() {
                    position = before;
                }
            }
        }
        assert!(!met.contains(&0), "{met:?}");
    }
}
