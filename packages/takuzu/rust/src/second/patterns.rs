//! Where the clues of a puzzle with signs may stand: in a symmetric pattern.

use seedcore::{Cell, Random};

use super::draft::Clue;
use super::offer::Shape;

/// A clue's images. Some may be the same.
pub type Orbit = [Clue; 4];

/// The most signs round one cell.
const SIGNS_AT_A_CELL: u8 = 2;

/// Each includes the half turn, so that no side of a grid is left bare.
#[derive(Clone, Copy)]
enum Symmetry {
    HalfTurn,
    Mirrors,
    QuarterTurn,
}

impl Symmetry {
    fn images(self, shape: Shape, cell: Cell) -> [Cell; 4] {
        let (row, col) = (usize::from(cell.row), usize::from(cell.col));
        let (up, back) = (shape.height - 1 - row, shape.width - 1 - col);
        let [one, other] = match self {
            Self::HalfTurn => [(row, col), (up, back)],
            Self::Mirrors => [(row, back), (up, col)],
            Self::QuarterTurn => [(col, up), (back, row)],
        };
        [(row, col), (up, back), one, other].map(|(row, col)| Cell::new(row, col))
    }
}

/// A given in every cell that no sign touches, and then about `count` signs, each in a random
/// order. A sign beside a given would only be a second given.
pub fn givens_and_signs(shape: Shape, count: usize, random: &mut Random) -> Vec<Orbit> {
    let Shape { width, height, .. } = shape;
    let symmetries = [Symmetry::HalfTurn, Symmetry::Mirrors, Symmetry::QuarterTurn];
    let symmetry = symmetries[random.below(2 + usize::from(width == height))];
    let images = |cell| symmetry.images(shape, cell);
    let cells = (0..width * height).map(|index| Cell::at(index, width));
    let is_first = |orbit: &Orbit| orbit.iter().min() == orbit.first();

    let mut sides: Vec<Orbit> = Vec::new();
    for cell in cells.clone() {
        let (row, col) = (usize::from(cell.row), usize::from(cell.col));
        let right = (col + 1 < width).then(|| Cell::new(row, col + 1));
        let below = (row + 1 < height).then(|| Cell::new(row + 1, col));
        for next in right.into_iter().chain(below) {
            let (ones, others) = (images(cell), images(next));
            let sign = |at: usize| Clue::Sign(ones[at].min(others[at]), ones[at].max(others[at]));
            sides.extend(Some(std::array::from_fn(sign)).filter(is_first));
        }
    }
    random.shuffle(&mut sides);
    let (mut signs, mut touched) = (0, vec![0; width * height]);
    sides.retain(|orbit| {
        let has_room = |cell: Cell| touched[cell.index(width)] < SIGNS_AT_A_CELL;
        let is_kept = signs < count && orbit[0].cells().into_iter().all(has_room);
        for (at, sign) in orbit.iter().enumerate() {
            if is_kept && !orbit[..at].contains(sign) {
                signs += 1;
                sign.cells()
                    .iter()
                    .for_each(|cell| touched[cell.index(width)] += 1);
            }
        }
        is_kept
    });
    let free = cells.filter(|cell| touched[cell.index(width)] == 0);
    let givens = free.map(|cell| images(cell).map(Clue::Given));
    let mut order: Vec<Orbit> = givens.filter(is_first).collect();
    random.shuffle(&mut order);
    order.extend(sides);
    order
}
