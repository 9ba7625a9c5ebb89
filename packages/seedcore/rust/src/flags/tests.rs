use std::collections::BTreeSet;

use super::*;
use crate::graph::beside;
use crate::{Error, Random};

fn count(flags: &Flags, limit: u64) -> Result<(u64, Option<Vec<bool>>)> {
    flags.count(limit, &mut Budget::unlimited(), |_, _| false)
}

#[test]
fn counts_are_those_of_trying_every_setting() {
    let (mut random, mut counts) = (Random::new("flags"), BTreeSet::new());
    for _ in 0..600 {
        let (all, answer) = (11, random.below(12));
        let mut flags = Flags::new(answer);
        (answer..all).for_each(|flag| assert_eq!(flags.helper(), flag));
        let mut limits = Vec::new();
        for _ in 0..random.below(24) {
            let length = 2 + random.below(5);
            let claims: Vec<_> = (0..length)
                .map(|_| Claim(random.below(22) as u32))
                .collect();
            let most = length - 1 - random.below(length / 2);
            flags.at_most(most, claims.clone());
            limits.push((most, claims));
        }
        let is_solution = |&setting: &u32| {
            let holds = |claim: &&Claim| setting >> claim.flag() & 1 != claim.0 & 1;
            let is_met =
                |(most, claims): &(_, Vec<_>)| claims.iter().filter(holds).count() <= *most;
            limits.iter().all(is_met)
        };
        let answer_of = |setting: u32| (0..answer).map(|flag| setting >> flag & 1 == 1).collect();
        let answers: BTreeSet<Vec<bool>> =
            (0..1 << all).filter(is_solution).map(answer_of).collect();
        let (found, first) = count(&flags, u64::MAX).unwrap();
        assert_eq!(found, answers.len() as u64);
        assert_eq!(first.is_some_and(|one| answers.contains(&one)), found > 0);
        assert_eq!(count(&flags, 2).unwrap().0, found.min(2));
        counts.insert(found);
    }
    assert!(counts.contains(&0) && counts.len() > 50);
}

fn queens(size: usize) -> Flags {
    let mut flags = Flags::new(size * size);
    let on = |line: fn(usize, usize, usize) -> usize, index| {
        let is_on = move |cell: &usize| line(cell / size, cell % size, size) == index;
        (0..size * size).filter(is_on).map(Claim::yes)
    };
    for index in 0..size {
        flags.exactly(1, on(|row, _, _| row, index));
        flags.exactly(1, on(|_, column, _| column, index));
    }
    for index in 0..2 * size {
        flags.at_most(1, on(|row, column, _| row + column, index));
        flags.at_most(1, on(|row, column, size| row + size - column, index));
    }
    flags
}

#[test]
fn no_solution_is_lost_or_met_twice_over_restarts_and_dropped_clauses() {
    let counts = [3, 8, 10].map(|size| count(&queens(size), u64::MAX).unwrap().0);
    assert_eq!(counts, [0, 92, 724]);
    let spent = queens(8).count(99, &mut Budget::new(50), |_, _| false);
    assert_eq!(spent, Err(Error::BudgetExceeded(50)));
}

#[test]
fn more_than_there_are_cannot_hold() {
    let mut flags = Flags::new(2);
    flags.at_least(3, [0, 1].map(Claim::yes));
    assert_eq!(count(&flags, 2), Ok((0, None)));
}

#[test]
fn a_grid_of_4_by_4_has_11506_joined_sets_of_cells() {
    let nodes = (0..16).map(|cell| Some(Claim::yes(cell))).collect();
    let mut joined = Joined::new(nodes, |cell| beside(cell, 4, 16).map(|other| (other, None)));
    let mut flags = Flags::new(16);
    flags.at_least(1, (0..16).map(Claim::yes));
    let rule = |known: &Known, cause: &mut _| joined.is_broken(known, cause);
    let counted = flags.count(u64::MAX, &mut Budget::unlimited(), rule);
    assert_eq!(counted.unwrap().0, 11_506);
}

#[test]
fn a_grid_of_3_by_3_points_has_192_spanning_trees() {
    let link = |a: usize, b: usize| Claim::yes(2 * a.min(b) + usize::from(a.abs_diff(b) == 3));
    let links = |node| beside(node, 3, 9).map(move |other| (other, Some(link(node, other))));
    let mut joined = Joined::new(vec![None; 9], links);
    let mut flags = Flags::new(18);
    flags.at_most(0, [4, 10, 16, 13, 15, 17].map(Claim::yes));
    flags.exactly(8, (0..18).map(Claim::yes));
    let rule = |known: &Known, cause: &mut _| joined.is_broken(known, cause);
    let counted = flags.count(u64::MAX, &mut Budget::unlimited(), rule);
    assert_eq!(counted.unwrap().0, 192);
}
