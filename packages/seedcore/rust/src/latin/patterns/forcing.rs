//! Forcing chains. A square holds one of its candidates, and a house has a digit in one of its places.
//! If a chain from each of these cases rules out the same candidate, that candidate must go.

use super::tellers::{along_a_path, case, in_frames};
use crate::bits::size;
use crate::ladder::Mode;
use crate::latin::chains::{Candidate, describe_link};
use crate::latin::{Candidates, Digit, House, Houses, Latin, MAX_SIZE, Square};
use crate::{Step, Work};

/// The most links in all the cases together. Beyond that, a contradiction is easier to follow.
const MOST_LINKS: u8 = 9;
const UNREACHED: u8 = u8::MAX;

/// The candidates by number, and what each forces.
struct Graph {
    candidates: Vec<Candidate>,
    numbers: Vec<usize>,
    clashes: Vec<Vec<usize>>,
    /// Those that are true if this one is false, each with the house that says so, unless its square does.
    partners: Vec<Vec<(usize, Option<House>)>>,
}

/// What follows from one candidate being true.
struct Reach {
    /// For each candidate, the links that it takes to rule it out.
    links: Vec<u8>,
    /// For each false candidate, the true one that clashes with it.
    ruled_out_by: Vec<usize>,
    /// For each true candidate, the false one that forces it.
    forced_by: Vec<Option<(usize, Option<House>)>>,
}

/// Three or more candidates, of which one is true. With two, it would be an alternating chain.
struct Cases {
    house: Option<House>,
    starts: Vec<usize>,
}

/// Takes the chain with the fewest links. A survey has one for each candidate that can be ruled out.
pub fn forcing_chain(board: &mut impl Latin, work: &mut Work) -> bool {
    let board = board.candidates();
    let graph = Graph::of(board);
    let count = graph.candidates.len();
    let mut links = Vec::with_capacity(count);
    for start in 0..count {
        if work.budget.spend(1).is_err() {
            return false;
        }
        links.push(graph.reach(start).links);
    }
    let all_cases = graph.cases(board);
    let (mut best, mut totals) = (vec![(usize::MAX, 0); count], vec![0u8; count]);
    for (index, cases) in all_cases.iter().enumerate() {
        totals.fill(0);
        for &start in &cases.starts {
            for (total, &links) in totals.iter_mut().zip(&links[start]) {
                *total = total.saturating_add(links);
            }
        }
        for (best, &total) in best.iter_mut().zip(&totals) {
            if total <= MOST_LINKS {
                *best = (*best).min((usize::from(total) + cases.starts.len(), index));
            }
        }
    }
    let mut targets: Vec<usize> = (0..count).filter(|&at| best[at].0 != usize::MAX).collect();
    if work.mode != Mode::Survey {
        targets = Vec::from_iter(targets.into_iter().min_by_key(|&at| best[at].0));
    }
    targets.into_iter().any(|target| {
        let ((square, digit), cases) = (graph.candidates[target], &all_cases[best[target].1]);
        let describe = |board: &Candidates<_>| graph.describe(board, cases, target);
        board.eliminate([square].into_iter(), digit.bit(), work, describe)
    })
}

impl Graph {
    fn of(board: &Candidates<impl Houses>) -> Self {
        let (shape, holders) = (&board.shape, board.holders());
        let of_square =
            |square| Digit::each(board.options(square)).map(move |digit| (square, digit));
        let mut graph = Self {
            candidates: shape.squares().flat_map(of_square).collect(),
            numbers: vec![0; shape.size * shape.size * MAX_SIZE],
            clashes: Vec::new(),
            partners: Vec::new(),
        };
        for (number, &(square, digit)) in graph.candidates.iter().enumerate() {
            graph.numbers[square.index() * MAX_SIZE + digit.index()] = number;
        }
        for index in 0..graph.candidates.len() {
            let (square, digit) = graph.candidates[index];
            let rest = board.options(square) ^ digit.bit();
            let rivals = Digit::each(rest).map(|other| graph.number(square, other));
            let peers = Square::each(shape.peers(square) & holders[digit.index()]);
            let clashes = rivals
                .clone()
                .chain(peers.map(|peer| graph.number(peer, digit)))
                .collect();
            let mut partners: Vec<_> = rivals
                .filter(|_| size(rest) == 1)
                .map(|rival| (rival, None))
                .collect();
            for &(house, _) in shape.every_home(square) {
                let ends = board.two_spots(house, digit).into_iter().flatten();
                let others = ends.filter(|&end| end != square);
                partners.extend(others.map(|end| (graph.number(end, digit), Some(house))));
            }
            graph.clashes.push(clashes);
            graph.partners.push(partners);
        }
        graph
    }

    fn number(&self, square: Square, digit: Digit) -> usize {
        self.numbers[square.index() * MAX_SIZE + digit.index()]
    }

    fn cases(&self, board: &Candidates<impl Houses>) -> Vec<Cases> {
        let (shape, mut all) = (&board.shape, Vec::new());
        for square in shape.squares().filter(|&s| size(board.options(s)) > 2) {
            let starts = Digit::each(board.options(square)).map(|digit| self.number(square, digit));
            all.push(Cases {
                house: None,
                starts: starts.collect(),
            });
        }
        for &house in &shape.houses {
            for digit in Digit::each(board.missing(house)) {
                let spots = board.spots(house)[digit.index()];
                if size(spots) > 2 {
                    let starts = shape
                        .at(house, spots)
                        .map(|square| self.number(square, digit));
                    all.push(Cases {
                        house: Some(house),
                        starts: starts.collect(),
                    });
                }
            }
        }
        all
    }

    /// Breadth first, so that each chain is a shortest one.
    fn reach(&self, start: usize) -> Reach {
        let count = self.candidates.len();
        let mut reach = Reach {
            links: vec![UNREACHED; count],
            ruled_out_by: vec![0; count],
            forced_by: vec![None; count],
        };
        let (mut queue, mut next) = (vec![(start, 0)], 0);
        while let Some(&(on, links)) = queue.get(next) {
            next += 1;
            for &off in &self.clashes[on] {
                if off == start || reach.links[off] != UNREACHED {
                    continue;
                }
                (reach.links[off], reach.ruled_out_by[off]) = (links, on);
                for &(forced, house) in &self.partners[off] {
                    if links < MOST_LINKS && forced != start && reach.forced_by[forced].is_none() {
                        reach.forced_by[forced] = Some((off, house));
                        queue.push((forced, links + 1));
                    }
                }
            }
        }
        reach
    }

    fn describe(&self, board: &Candidates<impl Houses>, cases: &Cases, target: usize) -> Step {
        let shape = &board.shape;
        let mark = |number: usize| shape.mark(self.candidates[number].0, self.candidates[number].1);
        let (square, digit) = self.candidates[cases.starts[0]];
        let starts = cases.starts.iter().map(|&start| mark(start));
        let (phrase, opening, mut needs) = match cases.house {
            Some(house) => (
                "forcing chain: house",
                Step::new("cases: house")
                    .arg("house", shape.name(house))
                    .arg("value", digit),
                board.absent_from(house, digit),
            ),
            None => (
                "forcing chain: cell",
                Step::new("cases: cell")
                    .arg("cell", shape.cell(square))
                    .arg("digits", Digit::list(board.options(square))),
                board.absent_in([square]),
            ),
        };
        let about = |step: Step| {
            step.arg("target", mark(target).cell)
                .arg("digit", self.candidates[target].1)
        };
        let after = |step: Step, last: usize| {
            step.arg("last_cell", mark(last).cell)
                .arg("last_digit", self.candidates[last].1)
        };
        let whole = about(Step {
            args: opening.args.clone(),
            ..Step::new(phrase)
        });
        let (mut reasons, mut pattern) = (vec![opening.pattern(starts.clone())], Vec::new());
        for &start in &cases.starts {
            let (reach, mut links) = (self.reach(start), Vec::new());
            let last = reach.ruled_out_by[target];
            let mut on = last;
            while let Some((off, house)) = reach.forced_by[on] {
                let link = describe_link(
                    shape,
                    self.candidates[off],
                    self.candidates[on],
                    house,
                    false,
                );
                on = reach.ruled_out_by[off];
                links.insert(0, after(link, on));
            }
            needs.extend(links.iter().flat_map(|link| link.needs.iter().flatten()));
            let trues = [mark(start)]
                .into_iter()
                .chain(links.iter().map(|link| link.pattern[1]));
            pattern.extend(trues.clone());
            let step = match links.is_empty() {
                true => Step::new("case: direct").told_by(along_a_path),
                false => Step::new("case").told_by(case),
            };
            let step = about(step.pattern(trues.chain([mark(target)])))
                .arg("cell", mark(start).cell)
                .arg("value", self.candidates[start].1);
            reasons.push(after(step, last).reasons(links));
        }
        reasons.push(
            about(Step::new("cases: all"))
                .pattern(starts)
                .removes([mark(target)]),
        );
        whole
            .pattern(pattern)
            .needs(needs)
            .reasons(reasons)
            .told_by(in_frames)
    }
}
