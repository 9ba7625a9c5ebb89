//! Pencil marks, kept both by square and by house so that every technique reads them directly.

use std::ops::Deref;
use std::rc::Rc;

use super::{Digit, House, MAX_SIZE, Shape, Square};
use crate::bits::{BitSet, at_most_one};
use crate::coach::Told;
use crate::grid::EMPTY;
use crate::{Deduce, Mark, Step, Work};

/// How a position holds its shape. A shape from [`Shape::get`] has three houses a square, and the
/// games that use one pay nothing for what other shapes add.
pub trait Houses: Deref<Target = Shape> + Clone {
    /// Whether there may be extra houses, or peers that share no house.
    const GENERAL: bool;

    /// Every house of a square, each with the bit of the square's position there.
    #[inline]
    fn every_home(&self, square: Square) -> impl Iterator<Item = &(House, u16)> {
        let extra = if Self::GENERAL {
            self.extra_homes(square)
        } else {
            &[]
        };
        self.homes(square).iter().chain(extra)
    }

    /// The peers of a square that share no house with it.
    #[inline]
    fn other_peers(&self, square: Square) -> impl Iterator<Item = Square> + use<Self> {
        let peers = Self::GENERAL.then(|| Square::each(self.loose_peers(square)));
        peers.into_iter().flatten()
    }
}

impl Houses for &'static Shape {
    const GENERAL: bool = false;
}

impl Houses for Rc<Shape> {
    const GENERAL: bool = true;
}

/// A position that the techniques for Latin squares can work on.
pub trait Latin {
    type Houses: Houses;

    fn candidates(&mut self) -> &mut Candidates<Self::Houses>;
}

#[derive(Clone)]
pub struct Candidates<H = &'static Shape> {
    pub shape: H,
    values: [u8; 256],
    /// The digits that an empty square may take. None for a filled square.
    options: [u16; 256],
    /// The positions in a house where a digit may go. None once it is placed.
    spots: [[u16; MAX_SIZE]; 64],
    /// The digits that a house still lacks.
    missing: [u16; 64],
    /// The empty squares with one option or none.
    pub(super) narrow_squares: BitSet<4>,
    /// For each house, the missing digits with one spot or none.
    pub(super) narrow_digits: [u16; 64],
    empty: u16,
    dead: bool,
}

impl<H: Houses> Candidates<H> {
    /// The candidates that the entries of a grid leave.
    pub fn new(shape: H, grid: &[u8]) -> Self {
        let (held, mut clash) = shape.digits_in_houses(grid);
        clash |= H::GENERAL && !shape.equal_peers(grid).is_empty();
        Self::with_options(&shape, grid, |square| {
            let homes = shape.every_home(square);
            let free = homes.fold(shape.all, |free, (house, _)| free & !held[house.index()]);
            let seen = shape.other_peers(square).map(|peer| grid[peer.index()]);
            let seen = seen.filter(|&value| value != EMPTY);
            seen.fold(free, |free, value| free & !Digit::of(value).bit())
        })
        .count_spots(&held, clash)
    }

    fn with_options(shape: &H, grid: &[u8], options: impl Fn(Square) -> u16) -> Self {
        let mut board = Self {
            shape: shape.clone(),
            values: [EMPTY; 256],
            options: [0; 256],
            spots: [[0; MAX_SIZE]; 64],
            missing: [0; 64],
            narrow_squares: BitSet::EMPTY,
            narrow_digits: [0; 64],
            empty: 0,
            dead: false,
        };
        board.values[..grid.len()].copy_from_slice(grid);
        for square in shape.squares().filter(|s| grid[s.index()] == EMPTY) {
            let options = options(square);
            board.options[square.index()] = options;
            board.empty += 1;
            board.dead |= options == 0;
            let narrow = at_most_one(options);
            board.narrow_squares.insert_if(square.index(), narrow);
            // A whole row of spots at once, which compiles to a few vector instructions.
            let open: [u16; MAX_SIZE] =
                std::array::from_fn(|digit| if options & 1 << digit != 0 { !0 } else { 0 });
            for &(house, position) in shape.every_home(square) {
                for (spots, open) in board.spots[house.index()].iter_mut().zip(open) {
                    *spots |= open & position;
                }
            }
        }
        board
    }

    fn count_spots(mut self, held: &[u16; 64], clash: bool) -> Self {
        self.dead |= clash;
        let (size, shape) = (self.shape.size, self.shape.clone());
        let usual = [House::ROW, House::COLUMN, House::BOX].into_iter();
        let usual = usual.flat_map(|kind| (0..size).map(move |number| House::new(kind, number)));
        let is_extra = |house: &House| H::GENERAL && house.kind() == House::EXTRA;
        let houses = usual.chain(shape.houses.iter().copied().filter(is_extra));
        houses.map(House::index).for_each(|house| {
            let (mut narrow, mut nowhere) = (0, 0);
            for (digit, &spots) in self.spots[house].iter().enumerate() {
                narrow |= u16::from(at_most_one(spots)) << digit;
                nowhere |= u16::from(spots == 0) << digit;
            }
            self.missing[house] = shape.all & !held[house];
            self.narrow_digits[house] = narrow & self.missing[house];
            self.dead |= nowhere & self.missing[house] != 0;
        });
        self
    }

    /// The entries, in reading order.
    #[inline]
    pub fn grid(&self) -> &[u8] {
        &self.values[..self.shape.size * self.shape.size]
    }

    #[inline]
    pub fn is_filled(&self, square: Square) -> bool {
        self.values[square.index()] != EMPTY
    }

    #[inline]
    pub fn options(&self, square: Square) -> u16 {
        self.options[square.index()]
    }

    /// For each digit, the positions in the house where it may go.
    #[inline]
    pub fn spots(&self, house: House) -> &[u16; MAX_SIZE] {
        &self.spots[house.index()]
    }

    #[inline]
    pub fn missing(&self, house: House) -> u16 {
        self.missing[house.index()]
    }

    /// The candidates among some squares and digits.
    pub fn marks(&self, squares: impl IntoIterator<Item = Square>, digits: u16) -> Vec<Mark> {
        let of = |square| self.shape.marks([square], self.options(square) & digits);
        squares.into_iter().flat_map(of).collect()
    }

    /// Removes digits from a square's options.
    #[inline]
    pub fn strike(&mut self, square: Square, digits: u16) {
        let gone = self.options(square) & digits;
        if gone == 0 {
            return;
        }
        let left = self.options(square) ^ gone;
        self.options[square.index()] = left;
        self.dead |= left == 0;
        let narrow = at_most_one(left);
        self.narrow_squares.insert_if(square.index(), narrow);
        for digit in Digit::each(gone) {
            self.drop_spot(square, digit);
        }
    }

    #[inline]
    fn drop_spot(&mut self, square: Square, digit: Digit) {
        for &(house, position) in self.shape.every_home(square) {
            let spots = &mut self.spots[house.index()][digit.index()];
            *spots &= !position;
            let lacking = self.missing[house.index()] & digit.bit();
            self.narrow_digits[house.index()] |= if at_most_one(*spots) { lacking } else { 0 };
            self.dead |= (*spots == 0) & (lacking != 0);
        }
    }

    /// Writes a digit into an empty square, and strikes it from the square's peers.
    #[inline]
    pub fn fill(&mut self, square: Square, digit: Digit) {
        let shape = self.shape.clone();
        let options = std::mem::take(&mut self.options[square.index()]);
        self.dead |= options & digit.bit() == 0;
        self.values[square.index()] = digit.value();
        self.empty -= 1;
        self.narrow_squares.remove(square.index());
        for (house, _) in shape.every_home(square) {
            self.missing[house.index()] &= !digit.bit();
            self.narrow_digits[house.index()] &= !digit.bit();
        }
        for option in Digit::each(options) {
            self.drop_spot(square, option);
        }
        for &(house, _) in shape.every_home(square) {
            for peer in shape.at(house, self.spots(house)[digit.index()]) {
                self.strike(peer, digit.bit());
            }
        }
        for peer in shape.other_peers(square) {
            self.strike(peer, digit.bit());
        }
    }

    /// Strikes `digits` from `squares` as one deduction, if any of them is a candidate there.
    /// `describe` gives the step without its removals. Returns whether the board changed.
    #[inline]
    pub fn eliminate(
        &mut self,
        squares: impl Iterator<Item = Square> + Clone,
        digits: u16,
        work: &mut Work,
        describe: impl FnOnce(&Self) -> Step,
    ) -> bool {
        let useful = squares.clone().any(|s| self.options(s) & digits != 0);
        if !useful || !work.found(|| describe(self).removes(self.marks(squares.clone(), digits))) {
            return false;
        }
        squares.for_each(|square| self.strike(square, digits));
        true
    }
}

impl<H: Houses> Latin for Candidates<H> {
    type Houses = H;

    #[inline]
    fn candidates(&mut self) -> &mut Self {
        self
    }
}

impl<H: Houses> Deduce for Candidates<H> {
    #[inline]
    fn solved(&self) -> bool {
        self.empty == 0
    }

    #[inline]
    fn dead(&self) -> bool {
        self.dead
    }

    fn dead_end(&self) -> Step {
        let shape = &self.shape;
        let mut empty = shape.squares().filter(|&square| !self.is_filled(square));
        if let Some(square) = empty.find(|&square| self.options(square) == 0) {
            return Step::new("dead end: no candidate")
                .cells([shape.cell(square)])
                .needs(shape.marks([square], shape.all));
        }
        for &house in &shape.houses {
            let mut missing = Digit::each(self.missing(house));
            if let Some(digit) = missing.find(|digit| self.spots(house)[digit.index()] == 0) {
                return Step::new("dead end: no place")
                    .needs(shape.marks(shape.at(house, shape.all), digit.bit()))
                    .arg("digit", digit)
                    .arg("house", shape.name(house));
            }
        }
        let fault = shape.repeats(self.grid()).pop();
        let fault = fault.or_else(|| H::GENERAL.then(|| shape.equal_peers(self.grid()).pop())?);
        fault.unwrap_or_else(|| Step::new("dead end"))
    }

    fn open_marks(&self) -> Vec<Mark> {
        self.marks(self.shape.squares(), self.shape.all)
    }

    fn allows(&self, mark: Mark) -> bool {
        let (square, digit) = self.shape.locate(mark);
        self.values[square.index()] == mark.value || self.options(square) & digit.bit() != 0
    }

    fn place(&mut self, mark: Mark) {
        let (square, digit) = self.shape.locate(mark);
        self.fill(square, digit);
    }

    fn remove(&mut self, mark: Mark) {
        let (square, digit) = self.shape.locate(mark);
        self.strike(square, digit.bit());
    }

    fn tell(&self, step: Step, _wanted: &[Mark]) -> Vec<Told> {
        vec![super::told::tell(self, step)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Random, latin::fill};

    #[test]
    fn filling_one_by_one_equals_loading_at_once() {
        let mut random = Random::new("candidates");
        for (rows, cols) in [(1, 5), (2, 3), (3, 3), (4, 4)] {
            let shape = Shape::get(rows, cols).unwrap();
            let solution = fill(shape, &mut random);
            let mut squares: Vec<Square> = shape.squares().collect();
            random.shuffle(&mut squares);
            let mut board = Candidates::new(shape, &vec![EMPTY; solution.len()]);
            for square in squares {
                board.fill(square, Digit::of(solution[square.index()]));
                let loaded = Candidates::new(shape, board.grid());
                assert_eq!(board.options, loaded.options);
                assert_eq!(board.spots, loaded.spots);
                assert_eq!(board.narrow_squares, loaded.narrow_squares);
                assert_eq!(board.narrow_digits, loaded.narrow_digits);
                assert!(!board.dead() && !loaded.dead());
            }
            assert!(board.solved());
        }
    }
}
