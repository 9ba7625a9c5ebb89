//! Cage combinations: a candidate stays only if some way to fill its cage uses it.

use seedcore::bits::ones;
use seedcore::{Arg, Step, Work};

use super::remainder::{Remainder, give_up, rules_out};
use crate::cages::{Cage, Cells};
use crate::position::{Broken, Position, Watcher};
use crate::support::{Options, arrange, distinct, sets};

/// The cages with the fewest empty cells come first.
pub fn combinations(position: &mut Position, work: &mut Work) -> bool {
    let layout = position.layout.clone();
    let area = |cage: &Cage| -> Cells { cage.cells };
    let rank =
        |position: &Position, cage: &Cage| (cage.cells & position.empty).len().checked_sub(1);
    position.scan(
        Watcher::Cages,
        &layout.cages,
        area,
        rank,
        |position, cage| {
            let rest = Remainder::new(position, cage.cells, cage.sum as isize);
            match distinct(rest.options(), rest.left, 0) {
                None => give_up(position, work, Broken::Cage(*cage)),
                Some(fit) => rest.narrow(position, work, fit.support, |position, gone| {
                    describe(position, cage, &rest, gone)
                }),
            }
        },
    )
}

/// The sets of digits, with `including` among them, that cells can be filled with.
pub fn ways(options: &[u16], sum: isize, including: u16) -> Vec<u16> {
    let all = sets(options.len(), sum, including);
    all.filter(|&digits| arrange(options, digits).is_some())
        .collect()
}

/// Sets of digits as players write them: `1+9, 2+8`.
pub fn spell(ways: &[u16]) -> Arg {
    let way = |&digits: &u16| {
        let terms: Vec<String> = ones(digits).map(|index| (index + 1).to_string()).collect();
        terms.join("+")
    };
    let mut spelled: Vec<String> = ways.iter().map(way).collect();
    spelled.sort();
    Arg::Text(spelled.join(", "))
}

fn describe(position: &Position, cage: &Cage, rest: &Remainder, gone: &Options) -> Step {
    let fitting = ways(rest.options(), rest.left, 0);
    let in_some_way = gone
        .iter()
        .any(|gone| fitting.iter().any(|way| way & gone != 0));
    let phrase = match (rest.options().len(), rest.has_entries(), in_some_way) {
        (1, false, _) => "cage: one cell",
        (1, true, _) => "cage: last cell",
        (_, false, false) => "cage: digits",
        (_, true, false) => "cage: digits left",
        (_, false, true) => "cage: orders",
        (_, true, true) => "cage: orders left",
    };
    let holds = |options: &[u16]| {
        let support = distinct(options, rest.left, 0).map(|fit| fit.support);
        rules_out(support, gone) && ways(options, rest.left, 0) == fitting
    };
    rest.name_in(cage.step(position.layout.shape, phrase))
        .arg("ways", spell(&fitting))
        .needs(rest.needs(position, holds))
}

pub fn is_possible(position: &Position, cage: &Cage) -> bool {
    let rest = Remainder::new(position, cage.cells, cage.sum as isize);
    sets(rest.options().len(), rest.left, 0).any(|digits| arrange(rest.options(), digits).is_some())
}

pub fn dead_end(position: &Position, cage: &Cage) -> Step {
    let rest = Remainder::new(position, cage.cells, cage.sum as isize);
    let holds = |options: &[u16]| distinct(options, rest.left, 0).is_none();
    let phrase = if rest.cells.is_empty() {
        "dead end: wrong sum"
    } else {
        "dead end: cage"
    };
    cage.step(position.layout.shape, phrase)
        .arg("total", position.entered(cage.cells))
        .needs(rest.needs(position, holds))
}
