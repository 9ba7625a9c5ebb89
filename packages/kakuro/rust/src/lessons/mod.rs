//! How the coach tells a step. The reasons about one run are in `seedcore::sums`.
//!
//! They are worked out afresh, since a lesson may have done more than the step that it told.

mod crossing;
mod patterns;

use seedcore::bits::size;
use seedcore::coach::{Sentence, Told, refute};
use seedcore::ladder::up_to;
use seedcore::sums::{OpenSum, conclude, tell_until_gone, total};
use seedcore::{Arg, Cell, Deduce, Mark, Step};

use crate::bit;
use crate::remainder::Remainder;
use crate::techniques::{Candidates, LADDER};
use crossing::crossing;

/// The step in one lesson or several, or in none if earlier ones have left it nothing to do.
pub fn tell(board: &Candidates, step: Step, wanted: &[Mark]) -> Vec<Told> {
    let layout = &board.layout;
    if board.dead() {
        let empty = layout.whites.iter().find(|&&s| board.options(s) == 0);
        return vec![empty.map_or_else(|| board.dead_end().into(), |&s| crossing(board, s))];
    }
    if step.phrase == "contradiction" {
        let (mut trial, mark) = (board.clone(), step.removes[0]);
        trial.supposing = true;
        return vec![refute::tell(&trial, step, mark, up_to(LADDER, 3))];
    }
    let run = run_of(board, &step);
    if let Some(told) = patterns::tell(board, &step, run) {
        return vec![told];
    }
    if let Some(&mark) = step.places.first() {
        let square = mark.cell.index(layout.width);
        let is_open = board.is_empty(square);
        let told = match run {
            _ if !is_open => None,
            Some(run) if size(board.options(square)) > 1 => one_place(board, run, mark),
            _ => Some(crossing(board, square)),
        };
        return Vec::from_iter(told);
    }
    tell_until_gone(board, wanted, board.supposing, |board, wanted| {
        let rest = board.remainder(run?);
        let pair = (step.phrase == "naked pair").then(|| naked_pair(board, &rest, &step, wanted));
        let (about, opening) = (about(board, &rest), vec![opening(board, &rest)]);
        let whole = || {
            board
                .open_sum(&rest)
                .lesson(about, opening, Vec::new(), wanted)
        };
        pair.flatten().or_else(whole)
    })
}

/// The run that a step is about, if it is about just one.
fn run_of(board: &Candidates, step: &Step) -> Option<usize> {
    let layout = &board.layout;
    let mut runs = layout
        .homes(step.cells.first()?.index(layout.width))
        .into_iter();
    runs.find(|&run| {
        layout
            .cells(layout.runs[run])
            .eq(step.cells.iter().copied())
    })
}

fn start(board: &Candidates, rest: &Remainder) -> Cell {
    board.layout.cell(rest.run.first.into())
}

/// A lesson about one run.
fn about(board: &Candidates, rest: &Remainder) -> Step {
    Step::new("run")
        .cells(board.layout.cells(rest.run))
        .arg("run", rest.run)
        .arg("start", start(board, rest))
}

/// The sentence that says what a run's empty cells add up to.
fn opening(board: &Candidates, rest: &Remainder) -> Sentence {
    let (phrase, words) = match (rest.options().len(), rest.used) {
        (1, 0) => ("run: alone", 4),
        (1, _) => ("run: needs one", 10),
        (_, 0) => ("run: empty", 4),
        _ => ("run: needs", 8),
    };
    Sentence::new(phrase, words + 1)
        .arg("run", rest.run)
        .arg("start", start(board, rest))
        .unspoken("count", rest.options().len())
        .unspoken("total", total(rest.used))
        .unspoken("left", rest.sum)
        .opening()
}

fn one_place(board: &Candidates, run: usize, mark: Mark) -> Option<Told> {
    let rest = board.remainder(run);
    let (sum, about) = (board.open_sum(&rest), about(board, &rest));
    let mut sentences = vec![opening(board, &rest)];
    if sum.impossible().is_some() {
        return sum.lesson(about, sentences, Vec::new(), &[]);
    }
    let mut reasons = sum.cornering(bit(mark.value))?;
    // The last sentence refers to the digit that the one before it names, so they share a frame.
    let (homed, needed) = (reasons.pop()?, reasons.pop()?);
    sentences.extend(reasons.into_iter().chain([needed.opening(), homed]));
    Some(conclude(about, sentences, vec![mark], Vec::new()))
}

/// Two cells use up two digits, and the others must make the rest of the sum.
fn naked_pair(board: &Candidates, rest: &Remainder, step: &Step, wanted: &[Mark]) -> Option<Told> {
    let whole = board.open_sum(rest);
    let pair = step
        .pattern
        .iter()
        .fold(0, |pair, mark| pair | bit(mark.value));
    let twins = (0..whole.cells.len()).filter(|&place| whole.options[place] == pair);
    let twins = twins.fold(0, |all, place| all | 1 << place);
    if size(twins) != 2 || whole.cells.len() == 2 {
        return None;
    }
    let others = rest.cells().filter(|&(_, options)| options != pair);
    let barred = others
        .clone()
        .flat_map(|(s, options)| board.layout.marks(s, options & pair));
    let barred: Vec<Mark> = barred.collect();
    let others = others.map(|(s, options)| (board.layout.cell(s), options & !pair));
    let mut others = OpenSum::new(others, whole.left - total(pair) as isize);
    others.supposing = board.supposing;
    let mut sentences = vec![opening(board, rest), whole.using_up(twins)];
    if wanted.iter().all(|mark| barred.contains(mark)) {
        return Some(conclude(about(board, rest), sentences, Vec::new(), barred));
    }
    let difference = format!("{}−{} = {}", whole.left, total(pair), others.left);
    let leaves = Sentence::new("pair leaves", 3)
        .arg("left", Arg::Text(difference))
        .arg("open", Arg::Cells(others.cells.clone()));
    sentences.push(leaves);
    others.lesson(about(board, rest), sentences, barred, wanted)
}
