//! Tidy lines that fit a solution: long and mostly straight, with no sharp turn, shared cell or crossing.

use seedcore::Random;

use super::recipe::Ingredient;
use crate::constraints::{Constraint, whisper};
use crate::sets::{Cells, moved, only};

/// Clockwise from north, so that odd ones are diagonal.
const HEADINGS: [(isize, isize); 8] = [
    (-1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
    (1, 0),
    (1, -1),
    (0, -1),
    (-1, -1),
];
const LONGEST: usize = 7;

/// What a line gains for each cell, what it loses for a bend and a diagonal step, and the luck added.
const CELL: i32 = 12;
const BEND: i32 = 7;
const DIAGONAL: i32 = 7;
const LUCK: usize = 12;

#[derive(Clone, Copy, Default)]
struct Line {
    cells: [u8; LONGEST],
    digits: [u8; LONGEST],
    len: usize,
    mask: Cells,
    /// The corners that its diagonal steps pass through, each by the cell to its upper left.
    corners: Cells,
    bends: usize,
    score: i32,
}

/// Whether some digits can start a line, and whether they are a whole one.
fn judge(ingredient: Ingredient, digits: &[u8], size: usize) -> (bool, bool) {
    let (count, [.., before, last]) = (digits.len(), digits) else {
        return (true, false);
    };
    let longest = |nine, six| count <= if size == 9 { nine } else { six };
    match ingredient {
        Ingredient::Thermo => (before < last && longest(7, 4), true),
        Ingredient::Arrow => {
            let sum: u8 = digits[1..].iter().sum();
            (sum <= digits[0] && longest(5, 4), sum == digits[0])
        }
        Ingredient::Whisper => {
            let is_far = usize::from(before.abs_diff(*last)) >= whisper::gap(size);
            (is_far && longest(7, 5), true)
        }
        _ => {
            let set = digits.iter().fold(0u16, |set, value| set | 1 << value);
            let span = (16 - set.leading_zeros() - set.trailing_zeros()) as usize;
            let differ = set.count_ones() as usize == count;
            (differ && span <= size.div_ceil(2).max(4), span == count)
        }
    }
}

struct Tracer<'a> {
    ingredient: Ingredient,
    size: usize,
    solution: &'a [u8],
    /// For each cell, its neighbour at each heading.
    steps: &'a [[Option<usize>; 8]],
    found: Vec<Line>,
}

impl Tracer<'_> {
    fn extend(&mut self, mut line: Line, cell: usize, heading: Option<usize>) {
        (line.cells[line.len], line.digits[line.len]) = (cell as u8, self.solution[cell]);
        (line.len, line.mask, line.score) =
            (line.len + 1, line.mask | only(cell), line.score + CELL);
        let (goes_on, is_whole) = judge(self.ingredient, &line.digits[..line.len], self.size);
        if goes_on && is_whole && line.len >= 3 {
            self.found.push(line);
        }
        if !goes_on || line.len == LONGEST {
            return;
        }
        for (next, (down, right)) in HEADINGS.into_iter().enumerate() {
            let turn = heading.map_or(0, |heading| (next + 8 - heading) % 8);
            let bends = line.bends + usize::from(turn != 0);
            // A right angle between two diagonals makes a zigzag.
            let is_sharp = (3..=5).contains(&turn) || (turn % 4 == 2 && next % 2 == 1);
            let free = self.steps[cell][next].filter(|&other| line.mask & only(other) == 0);
            let Some(other) = free.filter(|_| !is_sharp && bends <= 2.max(line.len - 1).min(3))
            else {
                continue;
            };
            let mut longer = Line { bends, ..line };
            longer.score -= if turn == 0 { 0 } else { BEND };
            if next % 2 == 1 {
                let corner = only(cell.min(other) - usize::from(down != right));
                if line.corners & corner != 0 {
                    continue;
                }
                (longer.corners, longer.score) = (line.corners | corner, longer.score - DIAGONAL);
            }
            self.extend(longer, other, Some(next));
        }
    }
}

/// Takes the best line that is left of each ingredient in turn, until they cover enough cells.
pub fn draw(
    ingredients: &[Ingredient],
    solution: &[u8],
    size: usize,
    cover: usize,
    random: &mut Random,
) -> Vec<Constraint> {
    let around = |cell| HEADINGS.map(|heading| moved(cell, heading, size));
    let steps: Vec<_> = (0..solution.len()).map(around).collect();
    let mut offers = Vec::new();
    for &ingredient in ingredients {
        let mut tracer = Tracer {
            ingredient,
            size,
            solution,
            steps: &steps,
            found: Vec::new(),
        };
        (0..solution.len()).for_each(|cell| tracer.extend(Line::default(), cell, None));
        for line in &mut tracer.found {
            // A longer renban line says less about each of its cells.
            let is_long = ingredient == Ingredient::Renban && line.len > 4;
            line.score += random.below(LUCK) as i32 - if is_long { CELL + 4 } else { 0 };
        }
        offers.push((ingredient.kinds()[0], tracer.found));
    }
    let (mut lines, mut used, mut crossed) = (Vec::new(), 0 as Cells, 0);
    while (used.count_ones() as usize) < cover && offers.iter().any(|(_, left)| !left.is_empty()) {
        for (kind, left) in &mut offers {
            left.retain(|line| line.mask & used == 0 && line.corners & crossed == 0);
            if let Some(best) = left.iter().max_by_key(|line| line.score) {
                (used, crossed) = (used | best.mask, crossed | best.corners);
                let cells = best.cells[..best.len].iter().map(|&cell| cell.into());
                lines.push(Constraint::new(kind, cells.collect()));
            }
        }
    }
    lines
}
