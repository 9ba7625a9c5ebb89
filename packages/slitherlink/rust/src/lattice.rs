//! Dots, edges and cells, numbered together as in a drawing in text, with a margin all round.
//!
//! Dots and cells are both *nodes*: each has four edges, and meets the other kind at four corners.
//! Sides go clockwise from the top, and corner `k` lies between side `k` and the next.

use seedcore::Cell;

/// Room for the cells just outside the grid, and for their edges.
const MARGIN: usize = 2;

#[derive(Clone, Copy)]
pub struct Lattice {
    pub rows: usize,
    pub columns: usize,
    /// It is even, so cells and level edges have odd numbers, and dots and upright edges even ones.
    stride: usize,
}

impl Lattice {
    pub fn new(rows: usize, columns: usize) -> Self {
        let stride = 2 * columns + 2 * MARGIN;
        Self {
            rows,
            columns,
            stride,
        }
    }

    /// How many numbers it takes.
    pub fn extent(self) -> usize {
        (2 * self.rows + 2 * MARGIN + 2) * self.stride
    }

    pub fn edge_count(self) -> usize {
        2 * self.rows * self.columns + self.rows + self.columns
    }

    /// The number of a mark's row and column.
    #[inline]
    pub fn at(self, spot: Cell) -> usize {
        spot.index(self.stride) + MARGIN * (self.stride + 1)
    }

    /// The inverse of [`Self::at`].
    pub fn spot(self, at: usize) -> Cell {
        Cell::at(at - MARGIN * (self.stride + 1), self.stride)
    }

    /// The number of a cell, from its index in reading order.
    pub fn cell_at(self, index: usize) -> usize {
        self.at(Cell::new(
            2 * (index / self.columns) + 1,
            2 * (index % self.columns) + 1,
        ))
    }

    /// A cell as sentences name it.
    pub fn cell(self, at: usize) -> Cell {
        let Cell { row, col } = self.spot(at);
        Cell {
            row: row / 2,
            col: col / 2,
        }
    }

    /// Whether a number lies on the grid, and not in the margin.
    pub fn holds(self, at: usize) -> bool {
        let within = |line: usize, count: usize| (MARGIN..=MARGIN + 2 * count).contains(&line);
        within(at / self.stride, self.rows) && within(at % self.stride, self.columns)
    }

    /// Every second number of every second row, from a row and a column that are each 0 or 1.
    #[inline]
    fn every(self, row: usize, col: usize) -> impl Iterator<Item = usize> + Clone {
        (0..self.rows + 1 - row).flat_map(move |down| {
            let first = self.at(Cell::new(2 * down + row, col));
            (0..self.columns + 1 - col).map(move |along| first + 2 * along)
        })
    }

    #[inline]
    pub fn cells(self) -> impl Iterator<Item = usize> + Clone {
        self.every(1, 1)
    }

    #[inline]
    pub fn dots(self) -> impl Iterator<Item = usize> + Clone {
        self.every(0, 0)
    }

    /// In the order of entries: cell by cell, those of its top, left, right and bottom that are new.
    pub fn edges(self) -> impl Iterator<Item = usize> + Clone {
        self.cells().enumerate().flat_map(move |(index, cell)| {
            let [top, right, bottom, left] = self.sides(cell);
            let rim = [
                (index < self.columns).then_some(top),
                (index % self.columns == 0).then_some(left),
            ];
            rim.into_iter().flatten().chain([right, bottom])
        })
    }

    /// A node's edges.
    #[inline]
    pub fn sides(self, node: usize) -> [usize; 4] {
        [node - self.stride, node + 1, node + self.stride, node - 1]
    }

    /// The nodes of the same kind, across each side.
    #[inline]
    pub fn neighbours(self, node: usize) -> [usize; 4] {
        self.sides(node).map(|side| 2 * side - node)
    }

    /// The nodes of the other kind, at each corner.
    #[inline]
    pub fn corners(self, node: usize) -> [usize; 4] {
        let (above, below) = (node - self.stride, node + self.stride);
        [above + 1, below + 1, below - 1, above - 1]
    }

    /// The two edges of a node that meet at one of its corners.
    #[inline]
    pub fn pair(self, node: usize, corner: usize) -> [usize; 2] {
        let sides = self.sides(node);
        [sides[corner % 4], sides[(corner + 1) % 4]]
    }

    /// The dots that an edge joins.
    #[inline]
    pub fn ends(self, edge: usize) -> [usize; 2] {
        let step = if edge % 2 == 1 { 1 } else { self.stride };
        [edge - step, edge + step]
    }

    /// The cells that an edge parts. One may lie outside the grid.
    #[inline]
    pub fn flanks(self, edge: usize) -> [usize; 2] {
        let step = if edge % 2 == 1 { self.stride } else { 1 };
        [edge - step, edge + step]
    }

    /// Its ends and its flanks.
    #[inline]
    pub fn nodes(self, edge: usize) -> [usize; 4] {
        self.sides(edge)
    }

    /// The four cells that touch an edge only at one of its ends.
    #[inline]
    pub fn cells_past(self, edge: usize) -> [usize; 4] {
        let ([one, other], step) = (self.flanks(edge), 2 * (edge - self.ends(edge)[0]));
        [one - step, one + step, other - step, other + step]
    }

    /// The cell by which moves name an edge.
    pub fn owner(self, edge: usize) -> usize {
        let [first, second] = self.flanks(edge);
        if self.holds(first) { first } else { second }
    }
}

#[inline]
pub fn is_cell(node: usize) -> bool {
    node % 2 == 1
}

/// The side or corner that faces one.
#[inline]
pub fn facing(turn: usize) -> usize {
    turn ^ 2
}
