//! Chains. If one candidate is false, the links force another to be true; so one of the two ends
//! holds, and a candidate that clashes with both is ruled out.
//!
//! A false candidate forces the other one of a two-candidate square, or the digit's other spot in
//! a house that has two. A true candidate makes all that clash with it false.

use super::{Candidates, Digit, House, Houses, Latin, MAX_SIZE, Shape, Square};
use crate::bits::{BitSet, size};
use crate::ladder::Mode;
use crate::{Step, Work};

/// One digit throughout.
pub fn x_chain(board: &mut impl Latin, work: &mut Work) -> bool {
    let board = board.candidates();
    shortest(board, work, Links::OneDigit)
}

/// Two-candidate squares throughout.
pub fn xy_chain(board: &mut impl Latin, work: &mut Work) -> bool {
    let board = board.candidates();
    shortest(board, work, Links::PairSquares)
}

/// Any mixture of links.
pub fn alternating_chain(board: &mut impl Latin, work: &mut Work) -> bool {
    let board = board.candidates();
    shortest(board, work, Links::Any)
}

#[derive(Clone, Copy, PartialEq)]
enum Links {
    OneDigit,
    PairSquares,
    Any,
}

pub(super) type Candidate = (Square, Digit);

/// "`off` is false, so `on` is true", within a house or else within a square.
#[derive(Clone, Copy)]
struct Link {
    off: Candidate,
    on: Candidate,
    house: Option<House>,
    /// The link before, as an index into the search's queue.
    parent: usize,
    length: usize,
}

fn shortest(board: &mut Candidates<impl Houses>, work: &mut Work, links: Links) -> bool {
    let mut best: Option<Vec<Link>> = None;
    let mut queue = Vec::new();
    for square in board.shape.squares() {
        for digit in Digit::each(board.options(square)) {
            if work.budget.spend(1).is_err() {
                return false;
            }
            let longest = best.as_ref().map_or(usize::MAX, |chain| chain.len() - 1);
            match search(board, (square, digit), links, longest, &mut queue) {
                Some(chain) if work.mode == Mode::Survey => {
                    work.steps.push(describe(board, &chain))
                }
                Some(chain) => best = Some(chain),
                None => {}
            }
        }
    }
    let Some(chain) = best else { return false };
    let apply = work.found(|| describe(board, &chain));
    let doomed: Vec<_> = victims(board, chain[0].off, chain[chain.len() - 1].on).collect();
    for (square, digit) in doomed {
        board.strike(square, digit.bit());
    }
    apply
}

/// Breadth first from "`start` is false" to the nearest end that rules something out.
fn search(
    board: &Candidates<impl Houses>,
    start: Candidate,
    links: Links,
    longest: usize,
    queue: &mut Vec<Link>,
) -> Option<Vec<Link>> {
    let mut walk = Walk {
        board,
        links,
        queue,
        known_false: [0; MAX_SIZE * MAX_SIZE],
        known_true: [0; MAX_SIZE * MAX_SIZE],
    };
    walk.queue.clear();
    walk.known_true[start.0.index()] = start.1.bit();
    walk.falsify(start, 0, 1);
    let mut next = 0;
    while let Some(&link) = walk.queue.get(next).filter(|link| link.length <= longest) {
        if victims(board, start, link.on).next().is_some() {
            let parent = |link: &Link| (link.length > 1).then(|| walk.queue[link.parent]);
            let mut chain: Vec<Link> = std::iter::successors(Some(link), parent).collect();
            chain.reverse();
            return Some(chain);
        }
        if link.length < longest {
            let (square, digit) = link.on;
            for &(house, position) in board.shape.every_home(square) {
                let others = board.spots(house)[digit.index()] & !position;
                for peer in board.shape.at(house, others) {
                    walk.falsify((peer, digit), next, link.length + 1);
                }
            }
            for peer in board.shape.other_peers(square) {
                if board.options(peer) & digit.bit() != 0 {
                    walk.falsify((peer, digit), next, link.length + 1);
                }
            }
            if links == Links::Any {
                for other in Digit::each(board.options(square) ^ digit.bit()) {
                    walk.falsify((square, other), next, link.length + 1);
                }
            }
        }
        next += 1;
    }
    None
}

struct Walk<'a, H> {
    board: &'a Candidates<H>,
    links: Links,
    queue: &'a mut Vec<Link>,
    known_false: [u16; MAX_SIZE * MAX_SIZE],
    known_true: [u16; MAX_SIZE * MAX_SIZE],
}

impl<H: Houses> Walk<'_, H> {
    /// Queues what follows from `off` being false.
    fn falsify(&mut self, off: Candidate, parent: usize, length: usize) {
        let (square, digit) = off;
        if self.known_false[square.index()] & digit.bit() != 0 {
            return;
        }
        self.known_false[square.index()] |= digit.bit();
        let board = self.board;
        let mut force = |on: Candidate, house| {
            if self.known_true[on.0.index()] & on.1.bit() == 0 {
                self.known_true[on.0.index()] |= on.1.bit();
                self.queue.push(Link {
                    off,
                    on,
                    house,
                    parent,
                    length,
                });
            }
        };
        let rest = board.options(square) ^ digit.bit();
        if self.links != Links::OneDigit && size(rest) == 1 {
            Digit::each(rest).for_each(|other| force((square, other), None));
        }
        if self.links != Links::PairSquares {
            for &(house, position) in board.shape.every_home(square) {
                let rest = board.spots(house)[digit.index()] & !position;
                if size(rest) == 1 {
                    let others = board.shape.at(house, rest);
                    others.for_each(|other| force((other, digit), Some(house)));
                }
            }
        }
    }
}

/// The candidates that clash with both ends.
fn victims(
    board: &Candidates<impl Houses>,
    a: Candidate,
    b: Candidate,
) -> impl Iterator<Item = Candidate> {
    let shape = &board.shape;
    let mut both = shape.peers(a.0) & shape.peers(b.0);
    let mut in_ends = [(a.0, 0), (b.0, 0)];
    if a.1 != b.1 {
        both = BitSet::EMPTY;
        if a.0 == b.0 {
            in_ends[0].1 = !(a.1.bit() | b.1.bit());
        } else if shape.peers(a.0).contains(b.0.index()) {
            in_ends = [(a.0, b.1.bit()), (b.0, a.1.bit())];
        }
    }
    let seen = Square::each(both).map(move |square| (square, a.1.bit()));
    seen.chain(in_ends).flat_map(|(square, digits)| {
        Digit::each(board.options(square) & digits).map(move |digit| (square, digit))
    })
}

fn describe(board: &Candidates<impl Houses>, chain: &[Link]) -> Step {
    let shape = &board.shape;
    let mark = |(square, digit): Candidate| shape.mark(square, digit);
    let (first, last) = (chain[0].off, chain[chain.len() - 1].on);
    let links = chain
        .iter()
        .map(|link| describe_link(shape, link.off, link.on, link.house, link.length == 1));
    let links: Vec<Step> = links.collect();
    Step::new("chain")
        .pattern(links.iter().flat_map(|link| link.pattern.clone()))
        .needs(links.iter().flat_map(|link| link.needs.clone()).flatten())
        .removes(victims(board, first, last).map(mark))
        .arg("first_cell", shape.cell(first.0))
        .arg("first_digit", first.1)
        .arg("last_cell", shape.cell(last.0))
        .arg("last_digit", last.1)
        .reasons(links)
}

/// "`off` is false, so `on` is true", within a house or else within a square.
#[inline]
pub(super) fn describe_link(
    shape: &Shape,
    off: Candidate,
    on: Candidate,
    house: Option<House>,
    is_first: bool,
) -> Step {
    let mark = |(square, digit): Candidate| shape.mark(square, digit);
    let (in_house, in_cell) = match is_first {
        true => ("first link: house", "first link: cell"),
        false => ("link: house", "link: cell"),
    };
    let (step, rivals) = match house {
        Some(house) => (
            Step::new(in_house).arg("house", shape.name(house)),
            shape.marks(shape.at(house, shape.all), on.1.bit()),
        ),
        None => (Step::new(in_cell), shape.marks([on.0], shape.all)),
    };
    step.pattern([mark(off), mark(on)])
        .needs(
            rivals
                .into_iter()
                .filter(|&m| m != mark(off) && m != mark(on)),
        )
        .arg("from", shape.cell(off.0))
        .arg("false", off.1)
        .arg("to", shape.cell(on.0))
        .arg("true", on.1)
}
