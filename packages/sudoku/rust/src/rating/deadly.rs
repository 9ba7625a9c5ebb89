//! Patterns that would leave two solutions: unique rectangles and loops, and the bivalue universal
//! grave. Unlike the ladder's, they need both digits in every square, as the scale does.

use seedcore::bits::{at_most_one, ones, size};
use seedcore::latin::{Candidates, Digit, House, Square};

use super::scale::Verdicts;

const LONGEST_LOOP: usize = 14;

/// The squares of a pattern that have candidates beyond it, each with those. One of them is true.
type Exits = [(Square, u16)];

/// Rates what follows from the exits. `ratings` are for one exit, for exits with one digit or with a
/// locked digit, and for a naked pair with them. Each further square of such a subset adds a tenth.
fn escape(board: &Candidates, exits: &Exits, ratings: [u8; 3], verdicts: &mut Verdicts) {
    let (shape, squares) = (board.shape, exits.iter().map(|&(square, _)| square));
    let extras = exits.iter().fold(0, |all, &(_, extras)| all | extras);
    if exits.len() == 1 {
        return verdicts.strike(board, squares, !extras, ratings[0]);
    }
    let seen = shape.seen_by_all(squares.clone());
    if at_most_one(extras) {
        return verdicts.strike(board, Square::each(seen), extras, ratings[1]);
    }
    for &(house, _) in exits
        .iter()
        .take(1)
        .flat_map(|&(first, _)| shape.homes(first))
    {
        let homes = squares
            .clone()
            .map(|square| shape.homes(square)[house.kind()]);
        if homes.clone().any(|(other, _)| other != house) {
            continue;
        }
        let roof = homes.fold(0, |all, (_, position)| all | position);
        // One of two exits takes an extra digit, and the other a digit that has no other place.
        let is_locked =
            |digit: &Digit| exits.len() == 2 && board.spots(house)[digit.index()] == roof;
        if let Some(locked) = Digit::each(board.missing(house) & !extras).find(is_locked) {
            for &(square, own) in exits {
                verdicts.strike(
                    board,
                    [square].into_iter(),
                    !(own | locked.bit()),
                    ratings[1],
                );
            }
        }
        let empty = Digit::each(board.missing(house))
            .fold(0, |all, digit| all | board.spots(house)[digit.index()]);
        let others = empty & !roof;
        let smaller = |&subset: &u16| Some((subset - 1) & others).filter(|&next| next != 0);
        for partners in std::iter::successors(Some(others).filter(|&all| all != 0), smaller) {
            let digits = shape
                .at(house, partners)
                .fold(extras, |all, square| all | board.options(square));
            if size(digits) == size(partners) + 1 {
                let rating = ratings[2] + size(partners) as u8 - 1;
                verdicts.strike(board, shape.at(house, others ^ partners), digits, rating);
            }
        }
    }
}

/// Loops of squares, two in each house that they touch, in which two digits could swap.
pub fn loops(board: &Candidates, verdicts: &mut Verdicts) {
    for first in Square::each(board.squares_with(2)) {
        let mut search = Loop {
            board,
            pair: board.options(first),
            path: vec![first],
            exits: Vec::new(),
            verdicts,
        };
        search.extend(std::array::from_fn(|parity| {
            if parity == 0 { houses(board, first) } else { 0 }
        }));
    }
}

fn houses(board: &Candidates, square: Square) -> u64 {
    board
        .shape
        .homes(square)
        .iter()
        .fold(0, |all, (house, _)| all | 1 << house.index())
}

struct Loop<'a> {
    board: &'a Candidates,
    pair: u16,
    path: Vec<Square>,
    exits: Vec<(Square, u16)>,
    verdicts: &'a mut Verdicts,
}

impl Loop<'_> {
    /// `held` are the houses of the squares that would take the one digit, and the other. Some house that
    /// has only one of them must get the other, so the search branches on the first such house.
    fn extend(&mut self, held: [u64; 2]) {
        let (board, length) = (self.board, self.path.len());
        let Some(index) = ones(held[0] ^ held[1]).next() else {
            let rating = match length {
                4 => 45,
                6 => 46,
                8 => 47,
                _ => 50,
            };
            return escape(
                board,
                &self.exits,
                [rating, rating, rating + 1],
                self.verdicts,
            );
        };
        let (house, parity) = (House(index as u8), (held[0] >> index & 1) as usize);
        let spots =
            Digit::each(self.pair).fold(!0, |all, digit| all & board.spots(house)[digit.index()]);
        for square in board.shape.at(house, spots) {
            let (homes, extras) = (houses(board, square), board.options(square) ^ self.pair);
            let is_alike = at_most_one(extras) && self.exits.iter().all(|exit| exit.1 == extras);
            let fits = match extras {
                // A loop is found from the first of its squares that have the pair alone.
                0 => square.0 > self.path[0].0,
                _ => self.exits.len() < 2 || is_alike,
            };
            if !fits
                || length == LONGEST_LOOP
                || held[parity] & homes != 0
                || self.path.contains(&square)
            {
                continue;
            }
            let (mut grown, known) = (held, self.exits.len());
            grown[parity] |= homes;
            self.path.push(square);
            self.exits.extend((extras != 0).then_some((square, extras)));
            self.extend(grown);
            self.path.pop();
            self.exits.truncate(known);
        }
    }
}

/// But for its exits, each empty square would have two candidates, and each digit two places in a house.
pub fn grave(board: &Candidates, verdicts: &mut Verdicts) {
    let (shape, mut extras) = (board.shape, [0u16; 81]);
    for &house in &shape.houses {
        for digit in Digit::each(board.missing(house)) {
            let spots = board.spots(house)[digit.index()];
            let mut wide = shape
                .at(house, spots)
                .filter(|&square| size(board.options(square)) > 2);
            if let (3.., Some(square), None) = (size(spots), wide.next(), wide.next()) {
                extras[square.index()] |= digit.bit();
            }
        }
    }
    let (mut stripped, mut exits) = (board.clone(), Vec::new());
    for square in shape.squares().filter(|square| extras[square.index()] != 0) {
        stripped.strike(square, extras[square.index()]);
        exits.push((square, extras[square.index()]));
    }
    let has_two = |square| stripped.is_filled(square) || size(stripped.options(square)) == 2;
    let has_two_each = |&house: &House| {
        ones(stripped.missing(house)).all(|digit| size(stripped.spots(house)[digit]) == 2)
    };
    if shape.squares().all(has_two) && shape.houses.iter().all(has_two_each) {
        escape(board, &exits, [56, 57, 58], verdicts);
    }
}
