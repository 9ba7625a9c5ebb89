//! The techniques that rest on the puzzle having one solution.
//!
//! They use empty squares only, which cannot be givens. So they hold whatever a player has rightly
//! entered or ruled out.

use seedcore::bits::{at_most_one, ones, size};
use seedcore::latin::patterns::Squares;
use seedcore::latin::patterns::tellers::in_frames;
use seedcore::latin::{Candidates, Digit, House, MAX_SIZE, Square};
use seedcore::{Step, Work};

/// Four empty squares in two rows, two columns and two boxes. If they held only the `pair`, its digits
/// could swap there and give a second solution.
#[derive(Clone, Copy)]
struct Rectangle {
    /// In reading order, so that corner `i` is opposite corner `i ^ 3`.
    corners: [Square; 4],
    pair: u16,
    /// A bit for each corner that has other candidates too.
    roof: u8,
}

/// Types 1 to 6, and the hidden rectangle. The simplest kind on the board is taken.
pub fn unique_rectangle(board: &mut Candidates, work: &mut Work) -> bool {
    let rectangles = rectangles(board);
    let kinds = [
        Rectangle::one_way_out,
        Rectangle::one_extra_digit,
        Rectangle::locked_in_the_roof,
        Rectangle::subset_with_the_roof,
        Rectangle::locked_in_both_lines,
        Rectangle::hidden,
    ];
    kinds.iter().any(|kind| {
        rectangles
            .iter()
            .any(|rectangle| kind(rectangle, board, work))
    })
}

/// Those that have a corner with the pair alone, and in which the pair could still fill all four.
fn rectangles(board: &Candidates) -> Vec<Rectangle> {
    let (shape, mut found) = (board.shape, Vec::new());
    for first in Square::each(board.squares_with(2)) {
        let pair = board.options(first);
        let [(row, _), (column, _), (block, _)] = *shape.homes(first);
        let mates = |line: House, kind: usize| {
            let spots =
                Digit::each(pair).fold(0, |all, digit| all | board.spots(line)[digit.index()]);
            shape.at(line, spots ^ shape.homes(first)[kind].1)
        };
        let in_box = |square: Square| shape.homes(square)[House::BOX].0 == block;
        for beside in mates(row, House::ROW) {
            for below in mates(column, House::COLUMN).filter(|&s| in_box(s) != in_box(beside)) {
                let opposite = Square((below.index() + beside.index() - first.index()) as u8);
                let mut corners = [first, beside, below, opposite];
                corners.sort_unstable_by_key(|corner| corner.0);
                let [a, b, c, d] = corners.map(|corner| board.options(corner) & pair);
                let can_fill = a & d != 0 && b & c != 0 && a & d | b & c == pair;
                let has_more =
                    |i: usize| board.options(corners[i]) != board.options(corners[i]) & pair;
                let roof = (0..4).fold(0, |roof, i| roof | u8::from(has_more(i)) << i);
                let is_first = corners.iter().find(|&&s| board.options(s) == pair) == Some(&first);
                if can_fill && is_first && roof != 0 {
                    found.push(Rectangle {
                        corners,
                        pair,
                        roof,
                    });
                }
            }
        }
    }
    found
}

impl Rectangle {
    fn roof(&self) -> impl Iterator<Item = Square> + Clone {
        ones(self.roof).map(|corner| self.corners[corner])
    }

    fn extras(&self, board: &Candidates) -> u16 {
        self.roof()
            .fold(0, |all, corner| all | board.options(corner))
            & !self.pair
    }

    /// The houses that hold a roof of two corners, each with the roof's positions there.
    fn roof_houses(&self, board: &Candidates) -> impl Iterator<Item = (House, u16)> + use<> {
        let mut roof = self.roof().map(|corner| board.shape.homes(corner));
        let two = roof
            .next()
            .zip(roof.next())
            .filter(|_| roof.next().is_none());
        let homes = two
            .into_iter()
            .flat_map(|(one, other)| one.iter().zip(other));
        homes
            .filter(|(a, b)| a.0 == b.0)
            .map(|(a, b)| (a.0, a.1 | b.1))
    }

    /// A corner's row or column, if a digit's only places there are in the rectangle.
    fn confines(
        &self,
        board: &Candidates,
        corner: usize,
        kind: usize,
        digit: Digit,
    ) -> Option<House> {
        let line = board.shape.homes(self.corners[corner])[kind].0;
        let mut places = board.shape.at(line, board.spots(line)[digit.index()]);
        places
            .all(|place| self.corners.contains(&place))
            .then_some(line)
    }

    /// Type 1: only one corner has other candidates, so it takes one of them.
    fn one_way_out(&self, board: &mut Candidates, work: &mut Work) -> bool {
        let reason = |_: &Candidates| Step::new("rectangle: type 1");
        self.roof.count_ones() == 1 && self.strike(board, work, self.roof(), self.pair, reason)
    }

    /// Types 2 and 5: the corners have one other digit between them, so one of them takes it.
    fn one_extra_digit(&self, board: &mut Candidates, work: &mut Work) -> bool {
        let extra = self.extras(board);
        let victims = Square::each(board.shape.seen_by_all(self.roof()));
        let reason = |board: &Candidates| {
            let step = Step::new("rectangle: type 2").arg("digit", Digit::list(extra));
            step.marking(board.marks(self.roof(), extra))
                .needs(board.absent_in(self.roof()))
        };
        self.roof.count_ones() > 1
            && at_most_one(extra)
            && self.strike(board, work, victims, extra, reason)
    }

    /// Type 3: the roof takes one of its other digits, and so counts as one square of a naked subset.
    fn subset_with_the_roof(&self, board: &mut Candidates, work: &mut Work) -> bool {
        const MOST_PARTNERS: usize = 3;
        let (shape, extras) = (board.shape, self.extras(board));
        self.roof_houses(board).any(|(house, roof)| {
            let mut choices = vec![(0u16, extras)];
            for at in ones(shape.all ^ roof) {
                let options = board.options(shape.members(house)[at]);
                for known in 0..if options == 0 { 0 } else { choices.len() } {
                    let (positions, digits) = choices[known];
                    if size(digits | options) <= MOST_PARTNERS + 1 {
                        choices.push((positions | 1 << at, digits | options));
                    }
                }
            }
            choices.into_iter().skip(1).any(|(positions, digits)| {
                let partners = shape.at(house, positions);
                let victims = || Square::each(shape.seen_by_all(shape.at(house, positions | roof)));
                let reason = |board: &Candidates| {
                    let squares = || shape.at(house, positions | roof);
                    Step::new("rectangle: type 3")
                        .pattern(
                            [
                                board.marks(self.roof(), extras),
                                board.marks(partners.clone(), digits),
                            ]
                            .concat(),
                        )
                        .needs(board.absent_in(squares()))
                        .arg("extras", Digit::list(extras))
                        .arg("partners", shape.list(partners.clone()))
                        .arg("digits", Digit::list(digits))
                        .arg("house", shape.name(house))
                };
                size(digits) == size(positions) + 1
                    && self.strike(board, work, victims(), digits, reason)
            })
        })
    }

    /// Type 4: the roof must hold one digit of the pair, so it cannot hold the other.
    fn locked_in_the_roof(&self, board: &mut Candidates, work: &mut Work) -> bool {
        self.roof_houses(board).any(|(house, roof)| {
            Digit::each(self.pair).any(|digit| {
                let reason = |board: &Candidates| {
                    let step = self.locked("rectangle: type 4", board, &[house], digit);
                    step.marking(board.marks(self.roof(), digit.bit()))
                };
                board.spots(house)[digit.index()] & !roof == 0
                    && self.strike(board, work, self.roof(), self.pair ^ digit.bit(), reason)
            })
        })
    }

    /// Type 6: the roof is a diagonal, and two parallel lines confine a digit to the rectangle. In one
    /// corner of the roof, it would be in the other too.
    fn locked_in_both_lines(&self, board: &mut Candidates, work: &mut Work) -> bool {
        matches!(self.roof, 0b1001 | 0b0110)
            && Digit::each(self.pair).any(|digit| {
                let in_both = |kind| {
                    Some([
                        self.confines(board, 0, kind, digit)?,
                        self.confines(board, 3, kind, digit)?,
                    ])
                };
                in_both(House::ROW)
                    .or_else(|| in_both(House::COLUMN))
                    .is_some_and(|lines| {
                        let reason = |board: &Candidates| {
                            self.locked("rectangle: type 6", board, &lines, digit)
                        };
                        self.strike(board, work, self.roof(), digit.bit(), reason)
                    })
            })
    }

    /// Opposite a corner with the pair alone, the row and the column confine one digit to the rectangle.
    /// The other digit there would force all four corners.
    fn hidden(&self, board: &mut Candidates, work: &mut Work) -> bool {
        let floor = ones(self.roof ^ 0b1111).filter(|_| self.roof.count_ones() > 1);
        floor.map(|corner| corner ^ 3).any(|corner| {
            Digit::each(self.pair).any(|digit| {
                let lines = [House::ROW, House::COLUMN]
                    .map(|kind| self.confines(board, corner, kind, digit));
                let [Some(row), Some(column)] = lines else {
                    return false;
                };
                let reason = |board: &Candidates| {
                    self.locked("rectangle: hidden", board, &[row, column], digit)
                        .arg("cell", board.shape.cell(self.corners[corner]))
                        .arg("opposite", board.shape.cell(self.corners[corner ^ 3]))
                };
                let victim = [self.corners[corner]].into_iter();
                self.strike(board, work, victim, self.pair ^ digit.bit(), reason)
            })
        })
    }

    /// A reason that rests on houses confining one digit of the pair to the rectangle.
    fn locked(
        &self,
        phrase: &'static str,
        board: &Candidates,
        houses: &[House],
        digit: Digit,
    ) -> Step {
        Step::new(phrase)
            .marking(board.marks(self.corners, digit.bit()))
            .needs(
                houses
                    .iter()
                    .flat_map(|&house| board.absent_from(house, digit)),
            )
            .arg("houses", House::list(houses.iter().copied()))
            .arg("digit", digit)
            .arg("other", Digit::list(self.pair ^ digit.bit()))
    }

    /// Makes one deduction. `reason` gives its second frame, with what that needs beyond the rectangle.
    fn strike(
        &self,
        board: &mut Candidates,
        work: &mut Work,
        victims: impl Iterator<Item = Square> + Clone,
        digits: u16,
        reason: impl FnOnce(&Candidates) -> Step,
    ) -> bool {
        board.eliminate(victims.clone(), digits, work, |board| {
            let shape = board.shape;
            let about = |step: Step| {
                step.cells(self.corners.map(|corner| shape.cell(corner)))
                    .arg("corners", shape.list(self.corners))
                    .arg("roof", shape.list(self.roof()))
                    .arg("pair", Digit::list(self.pair))
            };
            let pair = board.marks(self.corners, self.pair);
            let reason = about(reason(board)).removes(board.marks(victims, digits));
            let floor = ones(self.roof ^ 0b1111).map(|corner| self.corners[corner]);
            let extras = reason.pattern.iter().filter(|mark| !pair.contains(mark));
            about(Step::new("unique rectangle"))
                .pattern(pair.iter().chain(extras).copied())
                .needs(shape.marks(floor, shape.all ^ self.pair))
                .needs(reason.needs.clone().unwrap_or_default())
                .reasons([about(Step::new("rectangle")).marking(pair), reason])
                .told_by(in_frames)
        })
    }
}

/// All empty squares but one have two candidates. Without one candidate of that square, each house
/// would have two places for each missing digit, and the choices not taken by a solution would be another.
pub fn bug_plus_one(board: &mut Candidates, work: &mut Work) -> bool {
    let shape = board.shape;
    let mut odd = shape
        .squares()
        .filter(|&square| !matches!(size(board.options(square)), 0 | 2));
    let (Some(square), None) = (odd.next(), odd.next()) else {
        return false;
    };
    let is_extra = |&digit: &Digit| {
        shape.houses.iter().all(|&house| {
            let mut spots: [u16; MAX_SIZE] = *board.spots(house);
            for &(_, position) in shape.homes(square).iter().filter(|home| home.0 == house) {
                spots[digit.index()] &= !position;
            }
            Digit::each(board.missing(house)).all(|digit| size(spots[digit.index()]) == 2)
        })
    };
    let options = board.options(square);
    let Some(digit) = Digit::each(options)
        .find(is_extra)
        .filter(|_| size(options) == 3)
    else {
        return false;
    };
    let describe = || {
        let empty: Squares = board.squares_with(2) | board.squares_with(3);
        Step::new("bug+1")
            .pattern(shape.marks([square], digit.bit()))
            .places([shape.mark(square, digit)])
            .needs(board.absent_in(Square::each(empty)))
            .arg("cell", shape.cell(square))
            .arg("digits", Digit::list(options))
            .arg("digit", digit)
    };
    let apply = work.found(describe);
    if apply {
        board.fill(square, digit);
    }
    apply
}
