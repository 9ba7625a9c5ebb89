//! Why the two runs of a cell, and earlier lessons, leave it one digit or none.

use seedcore::bits::size;
use seedcore::coach::{Sentence, Told};
use seedcore::sums::{OpenSum, combinations, conclude, total, with_ways};
use seedcore::{Arg, Cell, Step};

use crate::remainder::Remainder;
use crate::techniques::Candidates;
use crate::{ALL, digits};

/// With more combinations than this, a run's limit is given instead, if that is reason enough.
const FEW: usize = 3;

fn numbers(set: u16) -> impl Iterator<Item = usize> {
    digits(set).map(usize::from)
}

/// The combinations that finish a run, whatever its candidates.
fn finishing(rest: &Remainder) -> Vec<u16> {
    let all = combinations(rest.options().len(), rest.sum).iter().copied();
    all.filter(|set| set & rest.used == 0).collect()
}

/// A sentence about one of a cell's runs.
fn naming(
    board: &Candidates,
    cell: Cell,
    rest: &Remainder,
    (phrase, words): (&'static str, usize),
) -> Sentence {
    Sentence::new(phrase, words + 2)
        .cells(board.layout.cells(rest.run))
        .unspoken("cell", cell)
        .arg("run", rest.run)
        .unspoken("left", rest.sum)
        .unspoken("total", total(rest.used))
        .opening()
}

/// What a run's sum allows in a cell, in words and as a set. It must exclude the digits `barred`.
fn by_sum(board: &Candidates, cell: Cell, rest: &Remainder, barred: u16) -> (Sentence, u16) {
    let (ways, others) = (finishing(rest), rest.options().len() - 1);
    let blank = OpenSum::new((0..others).map(|_| (cell, ALL & !rest.used)), 0);
    for is_most in [false, true]
        .into_iter()
        .filter(|_| ways.len() > FEW && others > 1)
    {
        let Some(bound) = blank.bound((1 << others) - 1, is_most) else {
            continue;
        };
        let limit = rest.sum as isize - bound.total;
        let within = |&digit: &isize| digit == limit || (digit > limit) == is_most;
        let allowed: u16 = (1..=9).filter(within).map(|digit| 1 << (digit - 1)).sum();
        if barred & allowed == 0 {
            let phrase = ["at: at most", "at: at least"][usize::from(is_most)];
            let sentence = naming(board, cell, rest, (phrase, 19))
                .arg("bound", Arg::Text(bound.sum))
                .arg("limit", Arg::Numbers(vec![limit as i64]));
            return (sentence, allowed);
        }
    }
    let phrase = match (others, rest.used, ways.is_empty()) {
        (0, 0, _) => ("at: alone", 4),
        (0, ..) => ("at: last", 10),
        (.., true) => ("at: no way", 12),
        (_, 0, _) => ("at: ways", 3),
        _ => ("at: ways left", 8),
    };
    let allowed = ways.iter().fold(0, |all, way| all | way);
    let sentence = naming(board, cell, rest, phrase);
    match others {
        0 => (
            sentence,
            combinations(1, rest.sum).first().copied().unwrap_or(0),
        ),
        _ => (with_ways(sentence, &ways), allowed),
    }
}

pub fn crossing(board: &Candidates, square: usize) -> Told {
    let (layout, kept) = (&board.layout, board.options(square));
    let mut runs = layout.homes(square).map(|run| board.remainder(run));
    let rank = |rest: &Remainder| {
        (
            rest.options().len() > 1,
            finishing(rest).len(),
            size(rest.offered()),
        )
    };
    if rank(&runs[1]) <= rank(&runs[0]) {
        runs.reverse();
    }
    let ([first, second], cell) = (&runs, layout.cell(square));
    // The digits that only a sum can account for, being neither entries nor ruled out by a lesson.
    let mut unexplained = ALL & !(first.offered() & second.offered() | first.used | second.used);
    let is_last = first.options().len() == 1;
    let (mut sentences, mut allowed) = (Vec::new(), ALL);
    for rest in &runs {
        let barred = unexplained & !rest.offered();
        let is_first = sentences.is_empty();
        // With one combination, a run is the plainest start even if the entries would do.
        if barred != 0 || is_first && (is_last || rest.is_unique()) {
            let (sentence, digits) = by_sum(board, cell, rest, barred);
            sentences.push(sentence);
            (allowed, unexplained) = (allowed & digits, unexplained & digits);
        }
    }
    if sentences.len() == 2 {
        let share = match allowed {
            0 => Sentence::new("share none", 4),
            _ => Sentence::new("share", 4).any_digit(numbers(allowed)),
        };
        // The first run may have been told in an earlier frame.
        let share = share.cells(layout.cells(first.run));
        sentences.push(share.unspoken("run", first.run).unspoken("cell", cell));
    }
    for rest in runs.iter().rev() {
        let taken = allowed & rest.used;
        if taken != 0 {
            let has = naming(board, cell, rest, ("at: has", 3));
            sentences.push(has.arg("digits", Arg::numbers(numbers(taken))));
            allowed ^= taken;
        }
    }
    if allowed != kept {
        let struck = Sentence::new("ruled out", 5)
            .arg("cell", cell)
            .cells([cell]);
        sentences.push(struck.any_digit(numbers(allowed & !kept)));
    }
    // The first sentence names the cell, and the others refer to it.
    for (index, sentence) in sentences.iter_mut().enumerate() {
        let at = match index {
            0 => Arg::Named("at", cell.to_string()),
            _ => Arg::term("there", 0),
        };
        sentence.step.args.push(("at", at));
    }
    let about = Step::new(if is_last { "last of a run" } else { "crossing" });
    let places = layout.marks(square, kept).collect();
    conclude(about.arg("cell", cell), sentences, places, Vec::new())
}
