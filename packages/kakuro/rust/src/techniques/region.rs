//! The difference between the sums across and the sums down of a few runs.
//!
//! An empty cell in two of the runs counts once each way, and so cancels. If only one or two cells
//! are in just one of the runs, the difference gives their digit, their sum or their difference.

use seedcore::sums::spell;
use seedcore::{Arg, Step, Work};

use super::Candidates;
use crate::layout::Direction;
use crate::{ALL, bit, digits};

/// The most runs that a player is asked to add up.
const MOST_RUNS: usize = 8;

#[derive(Clone, Default)]
struct Region {
    runs: Vec<usize>,
    /// The empty squares that are in only one of the runs, each with the direction of that run.
    loose: Vec<(usize, Direction)>,
}

/// Finds each region with just `loose` loose squares once, from its first run.
struct Search<'a> {
    board: &'a Candidates,
    loose: usize,
    region: Region,
    found: Vec<Region>,
}

impl Search<'_> {
    /// Settles the squares of the region's runs in turn, from the one at `place` in run `member`.
    /// Either a square is loose, or its other run joins the region.
    fn grow(&mut self, member: usize, place: usize) {
        let layout = &self.board.layout;
        let Some(&run) = self.region.runs.get(member) else {
            // With fewer than two runs each way, looking at one run at a time does as much.
            let has_two = |way| self.region.going(self.board, way).count() > 1;
            if self.region.loose.len() == self.loose && Direction::BOTH.into_iter().all(has_two) {
                self.found.push(self.region.clone());
            }
            return;
        };
        let leaves = |&(_, square): &(usize, usize)| {
            let other = layout.crossing(run, square);
            self.board.is_empty(square) && (other == run || !self.region.runs.contains(&other))
        };
        let mut squares = layout.runs[run].squares().enumerate().skip(place);
        let Some((place, square)) = squares.find(leaves) else {
            return self.grow(member + 1, 0);
        };
        if self.region.loose.len() < self.loose {
            self.region.loose.push((square, layout.runs[run].direction));
            self.grow(member, place + 1);
            self.region.loose.pop();
        }
        let other = layout.crossing(run, square);
        let is_in_other = |&(square, _): &(usize, _)| layout.homes(square).contains(&other);
        if other != run
            && other > self.region.runs[0]
            && self.region.runs.len() < MOST_RUNS
            && !self.region.loose.iter().any(is_in_other)
        {
            self.region.runs.push(other);
            self.grow(member, place + 1);
            self.region.runs.pop();
        }
    }
}

/// Smallest first.
fn regions(board: &Candidates, loose: usize) -> Vec<Region> {
    let mut search = Search {
        board,
        loose,
        region: Region::default(),
        found: Vec::new(),
    };
    for run in board.open_runs() {
        search.region.runs.push(run);
        search.grow(0, 0);
        search.region.runs.pop();
    }
    search.found.sort_by_key(|region| region.runs.len());
    search.found
}

impl Region {
    fn going(&self, board: &Candidates, way: Direction) -> impl Iterator<Item = usize> {
        let runs = self.runs.iter().copied();
        runs.filter(move |&run| board.layout.runs[run].direction == way)
    }

    /// What the runs of one direction still need, less what the others do.
    fn excess(&self, board: &Candidates, way: Direction) -> isize {
        let signed = |&run: &usize| match board.remainder(run) {
            rest if rest.run.direction == way => rest.sum as isize,
            rest => -(rest.sum as isize),
        };
        self.runs.iter().map(signed).sum()
    }

    fn step(&self, phrase: &'static str, board: &Candidates, difference: isize) -> Step {
        let (layout, (first, _)) = (&board.layout, self.loose[0]);
        let mut step = Step::new(phrase)
            .cells(self.loose.iter().map(|&(square, _)| layout.cell(square)))
            .arg("cell", layout.cell(first))
            .arg("difference", difference.unsigned_abs());
        for way in Direction::BOTH {
            let mut rests: Vec<_> = self.going(board, way).map(|r| board.remainder(r)).collect();
            rests.sort_by_key(|rest| rest.run.first);
            let terms = rests.iter().map(|rest| rest.sum);
            let sum = format!("{} = {}", spell(terms.clone()), terms.sum::<usize>());
            let starts = rests.iter().map(|rest| layout.cell(rest.run.first.into()));
            step = step
                .needs(rests.iter().flat_map(|rest| board.entries(rest)))
                .arg(way.name(), Arg::Text(sum))
                .arg(way.list(), Arg::Cells(starts.collect()));
        }
        step
    }
}

/// The set of one digit, or of none if the number is no digit.
fn set_of(number: isize) -> u16 {
    if (1..=9).contains(&number) {
        bit(number as u8)
    } else {
        0
    }
}

/// With one loose cell, the difference is its digit.
pub fn sum_difference(board: &mut Candidates, work: &mut Work) -> bool {
    for region in regions(board, 1) {
        let (square, way) = region.loose[0];
        let digit = region.excess(board, way);
        let describe = || {
            let step = region.step("sum difference", board, digit);
            step.places([board.layout.cell(square).with(digit as u8)])
        };
        if board.options(square) & set_of(digit) != 0 && work.found(describe) {
            board.fill(square, digit as u8);
            return true;
        }
    }
    false
}

/// With two loose cells, each candidate of one needs a certain candidate of the other.
pub fn linked_cells(board: &mut Candidates, work: &mut Work) -> bool {
    for mut region in regions(board, 2) {
        if region.excess(board, region.loose[0].1) < 0 {
            region.loose.reverse();
        }
        let [(first, way), (second, other_way)] = [region.loose[0], region.loose[1]];
        let excess = region.excess(board, way);
        // The digits of the other cell that go with some of one cell's.
        let partners = |square: usize, set: u16| {
            let partner = |digit: u8| match (way == other_way, square == first) {
                (true, _) => excess - isize::from(digit),
                (false, true) => isize::from(digit) - excess,
                (false, false) => isize::from(digit) + excess,
            };
            digits(set).fold(0, |all, digit| all | set_of(partner(digit)))
        };
        let pairs = [(first, second), (second, first)];
        let lost = pairs.map(|(own, other)| {
            (
                own,
                board.options(own) & !partners(other, board.options(other)),
            )
        });
        let describe = || {
            let layout = &board.layout;
            let phrase = match (way == other_way, excess) {
                (true, _) => "linked cells: sum",
                (false, 0) => "linked cells: same",
                (false, _) => "linked cells: more",
            };
            let missed = pairs.iter().zip(lost);
            let missed = missed
                .flat_map(|(&(_, other), (own, set))| layout.marks(other, partners(own, set)));
            let left = lost.map(|(square, set)| layout.marks(square, board.options(square) & !set));
            region
                .step(phrase, board, excess)
                .arg("other", layout.cell(second))
                .pattern(left.into_iter().flatten())
                .removes(
                    lost.iter()
                        .flat_map(|&(square, set)| layout.marks(square, set)),
                )
                .needs(missed)
        };
        if lost.iter().any(|&(_, set)| set != 0) && work.found(describe) {
            lost.into_iter()
                .for_each(|(square, set)| board.keep(square, ALL ^ set));
            return true;
        }
    }
    false
}
