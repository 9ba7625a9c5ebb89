//! A random loop, as the cells within it.

use seedcore::Random;

/// Out of 256, how often a flip is made, by the pairs of lines and of turns that the loop loses.
const CHANCES: [u32; 4] = [256, 160, 100, 62];
/// In a loop that winds, the least share of the dots that it visits, in hundredths.
const VISITED: usize = 70;

#[derive(Clone)]
pub struct Outline {
    rows: usize,
    columns: usize,
    /// Whether each cell is inside, with a rim of cells that never are.
    inside: Vec<bool>,
    /// The number of lines, and of dots on them.
    length: usize,
}

impl Outline {
    /// It grows from one cell, and wriggles until it winds through the whole grid.
    pub fn new(rows: usize, columns: usize, random: &mut Random) -> Self {
        let inside = vec![false; (rows + 2) * (columns + 2)];
        let mut outline = Self {
            rows,
            columns,
            inside,
            length: 4,
        };
        let first = outline.padded(random.below(rows * columns));
        outline.inside[first] = true;
        let mut sweeps = 2 * (rows + columns);
        while sweeps > 0 || !outline.winds() {
            for _ in 0..rows * columns {
                // One draw serves for the cell and for the chance.
                let draw = random.int32() as u32;
                outline.try_flip((draw >> 8) as usize % (rows * columns), draw % 256);
            }
            sweeps = sweeps.saturating_sub(1);
        }
        outline
    }

    #[inline]
    fn padded(&self, cell: usize) -> usize {
        cell + 2 * (cell / self.columns) + self.columns + 3
    }

    /// A bit for each of the eight cells round one, clockwise from the top, if it is on the other side.
    #[inline]
    fn ring(&self, at: usize) -> u8 {
        let (above, below) = (at - self.columns - 2, at + self.columns + 2);
        let ring = [
            above,
            above + 1,
            at + 1,
            below + 1,
            below,
            below - 1,
            at - 1,
            above - 1,
        ];
        let differs = |turn: usize| u8::from(self.inside[ring[turn]] != self.inside[at]) << turn;
        (0..8).map(differs).sum()
    }

    /// How many sides of a cell the loop runs along.
    #[inline]
    pub fn clue(&self, cell: usize) -> u8 {
        (self.ring(self.padded(cell)) & 0b0101_0101).count_ones() as u8
    }

    /// Whether the loop runs along a side of a cell.
    pub fn has_line(&self, cell: usize, side: usize) -> bool {
        self.ring(self.padded(cell)) >> (2 * side) & 1 == 1
    }

    /// Moves a cell to the other side, if one loop is left and `luck`, which is below 256, allows it.
    #[inline]
    pub fn try_flip(&mut self, cell: usize, luck: u32) -> bool {
        let at = self.padded(cell);
        let (ring, lines) = (self.ring(at), usize::from(self.clue(cell)));
        // The loop must touch the cell in one stretch, which then goes round its other sides.
        let is_one_stretch =
            (ring ^ ring.rotate_left(1)).count_ones() == 2 && (1..=3).contains(&lines);
        // Each of the cell's dots is a turn if an odd number of the cells there differ from it, and a flip changes that.
        let turns = ((ring ^ ring.rotate_right(1) ^ ring.rotate_right(2)) & 0b0101_0101)
            .count_ones() as usize;
        let flips = is_one_stretch && luck < CHANCES[(lines + turns).saturating_sub(4)];
        if flips {
            self.inside[at] ^= true;
            self.length = self.length + 4 - 2 * lines;
        }
        flips
    }

    /// Whether it visits most dots, reaches all four borders, and leaves no 2 by 2 cells without a line.
    pub fn winds(&self) -> bool {
        let (rows, columns, area) = (self.rows, self.columns, self.rows * self.columns);
        let borders = [
            (0, 1, columns),
            (area - columns, 1, columns),
            (0, columns, rows),
            (columns - 1, columns, rows),
        ];
        let is_reached = |(first, step, count)| {
            (0..count).any(|at: usize| self.inside[self.padded(first + at * step)])
        };
        let is_bare = |cell: usize| {
            cell % columns + 1 < columns
                && [0, 1, columns, columns + 1]
                    .iter()
                    .all(|step| self.clue(cell + step) == 0)
        };
        100 * self.length >= VISITED * (rows + 1) * (columns + 1)
            && borders.into_iter().all(is_reached)
            && !(0..area - columns).any(is_bare)
    }
}
