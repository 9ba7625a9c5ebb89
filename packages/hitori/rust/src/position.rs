//! A position as the ladder sees it: shaded, white and open cells.

use std::rc::Rc;

use seedcore::coach::Told;
use seedcore::grid::EMPTY;
use seedcore::{Cell, Deduce, Mark, Step};

use crate::grid::{Grid, in_row, touch};
use crate::{flaws, lessons};

/// What a player marks with a circle.
pub const WHITE: u8 = 0;
pub const SHADED: u8 = 1;

/// The edge of the grid, among the walls. A cell's place there is its index plus one.
const EDGE: u16 = 0;

/// Bit masks of one row's cells.
#[derive(Clone, Copy, Default)]
struct Row {
    shaded: u64,
    open: u64,
    /// The twins of white cells.
    doomed: u64,
    /// The cells that are not shaded, and have a twin that is not.
    repeated: u64,
}

#[derive(Clone)]
pub struct Position {
    pub(crate) grid: Rc<Grid>,
    /// With an empty row above the grid and another below it.
    rows: Vec<Row>,
    /// A union-find forest. Shaded cells that meet at corners form a wall, and the edge is one too. The
    /// other cells fall apart exactly when a wall closes on itself.
    walls: Vec<u16>,
    is_broken: bool,
}

impl Position {
    /// `entries` may stop short, and the rest is open.
    pub(crate) fn new(grid: &Rc<Grid>, entries: &[u8]) -> Self {
        let mut rows = vec![Row::default(); grid.size.rows + 2];
        for (index, row) in rows[1..=grid.size.rows].iter_mut().enumerate() {
            row.open = (1 << grid.size.columns) - 1;
            for col in 0..grid.size.columns {
                let [in_row, in_column] = grid.twin_masks(Cell::new(index, col));
                row.repeated |= u64::from(in_row | in_column != 0) << col;
            }
        }
        let mut position = Self {
            grid: Rc::clone(grid),
            rows,
            walls: vec![EDGE; grid.numbers().len() + 1],
            is_broken: false,
        };
        for (cell, &value) in grid.cells().zip(entries) {
            if value != EMPTY {
                position.place(cell.with(value));
            }
        }
        position
    }

    #[inline]
    fn row(&self, cell: Cell) -> &Row {
        &self.rows[usize::from(cell.row) + 1]
    }

    #[inline]
    fn row_mut(&mut self, cell: Cell) -> &mut Row {
        &mut self.rows[usize::from(cell.row) + 1]
    }

    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.row(cell).open >> cell.col & 1 == 1
    }

    #[inline]
    pub fn is_shaded(&self, cell: Cell) -> bool {
        self.row(cell).shaded >> cell.col & 1 == 1
    }

    #[inline]
    pub fn is_white(&self, cell: Cell) -> bool {
        !self.is_open(cell) & !self.is_shaded(cell)
    }

    /// Whether a cell is open and has a twin that is not shaded. Nothing follows from circling any other.
    #[inline]
    pub fn is_contested(&self, cell: Cell) -> bool {
        (self.row(cell).open & self.row(cell).repeated) >> cell.col & 1 == 1
    }

    /// The first of the cells that `choose` picks from a row and the two round it, to pass `test`.
    #[inline]
    fn find(
        &self,
        choose: impl Fn(&[Row]) -> u64,
        mut test: impl FnMut(Cell) -> bool,
    ) -> Option<Cell> {
        let mut rows = self.rows.windows(3).enumerate();
        rows.find_map(|(row, near)| in_row(row, choose(near)).find(|&cell| test(cell)))
    }

    /// The first contested cell that passes a test.
    #[inline]
    pub fn find_contested(&self, test: impl FnMut(Cell) -> bool) -> Option<Cell> {
        self.find(|near| near[1].open & near[1].repeated, test)
    }

    /// The same among the open twins of white cells.
    #[inline]
    pub fn find_doomed(&self, test: impl FnMut(Cell) -> bool) -> Option<Cell> {
        self.find(|near| near[1].open & near[1].doomed, test)
    }

    /// The same among the shaded cells that have an open neighbour.
    #[inline]
    pub fn find_uncircled(&self, test: impl FnMut(Cell) -> bool) -> Option<Cell> {
        let open = |near: &[Row]| near[0].open | near[2].open | sideways(near[1].open);
        self.find(|near| near[1].shaded & open(near), test)
    }

    #[inline]
    pub fn touches_shaded(&self, cell: Cell) -> bool {
        let near = &self.rows[usize::from(cell.row)..][..3];
        (near[0].shaded | near[2].shaded | sideways(near[1].shaded)) >> cell.col & 1 == 1
    }

    /// The walls that a cell would join if it were shaded, and how many those are.
    #[inline]
    fn walls_at(&self, cell: Cell) -> ([u16; 5], usize) {
        let (mut found, mut count) = ([EDGE; 5], usize::from(self.grid.is_on_edge(cell)));
        for padded in [usize::from(cell.row), usize::from(cell.row) + 2] {
            let corners = self.rows[padded].shaded & sideways(1 << cell.col);
            for other in in_row(padded.wrapping_sub(1), corners) {
                let mut wall = self.grid.index(other) as u16 + 1;
                while self.walls[usize::from(wall)] != wall {
                    wall = self.walls[usize::from(wall)];
                }
                found[count] = wall;
                count += 1;
            }
        }
        (found, count)
    }

    /// Whether shading a cell would cut the others in two. It must touch no shaded cell.
    #[inline]
    pub fn would_cut(&self, cell: Cell) -> bool {
        let (walls, count) = self.walls_at(cell);
        has_repeat(&walls[..count])
    }

    /// Whether shading two cells would cut the others in two, though each could be shaded alone.
    #[inline]
    pub fn would_cut_together(&self, one: Cell, other: Cell) -> bool {
        let ((first, count), (second, other_count)) = (self.walls_at(one), self.walls_at(other));
        let (first, second) = (&first[..count], &second[..other_count]);
        let shared = first
            .iter()
            .filter(|wall| second.iter().any(|its| its == *wall));
        let meet = (one.row.abs_diff(other.row) == 1) & (one.col.abs_diff(other.col) == 1);
        shared.count() + usize::from(meet) > 1
            && !(has_repeat(first) || has_repeat(second) || touch(one, other))
            && [one, other]
                .into_iter()
                .all(|cell| self.is_open(cell) && !self.touches_shaded(cell))
    }

    fn shade(&mut self, cell: Cell) {
        let (walls, count) = self.walls_at(cell);
        self.is_broken |= self.touches_shaded(cell) | has_repeat(&walls[..count]);
        let own = self.grid.index(cell) as u16 + 1;
        let root = walls[..count].iter().copied().min().unwrap_or(own);
        for &wall in walls[..count].iter().chain([&own]) {
            self.walls[usize::from(wall)] = root;
        }
        let row = self.row_mut(cell);
        row.shaded |= 1 << cell.col;
        row.repeated &= !(1 << cell.col);
        for twin in self.grid.twins(cell) {
            if self.grid.twins(twin).all(|other| self.is_shaded(other)) {
                self.row_mut(twin).repeated &= !(1 << twin.col);
            }
        }
    }

    #[inline]
    fn circle(&mut self, cell: Cell) {
        self.is_broken |= self.row(cell).doomed >> cell.col & 1 == 1;
        let [in_row, in_column] = self.grid.twin_masks(cell);
        self.row_mut(cell).doomed |= in_row;
        for row in seedcore::bits::ones(in_column) {
            self.rows[row + 1].doomed |= 1 << cell.col;
        }
    }

    /// Whether a number still stands twice in a line, outside the shaded cells.
    #[inline]
    pub fn has_repeats(&self) -> bool {
        self.rows.iter().any(|row| row.repeated != 0)
    }

    pub fn entries(&self) -> Vec<u8> {
        let entry = |cell| match self.is_open(cell) {
            true => EMPTY,
            false => u8::from(self.is_shaded(cell)),
        };
        self.grid.cells().map(entry).collect()
    }
}

#[inline]
fn sideways(cells: u64) -> u64 {
    cells << 1 | cells >> 1
}

#[inline]
fn has_repeat(walls: &[u16]) -> bool {
    (1..walls.len()).any(|at| walls[..at].iter().any(|&wall| wall == walls[at]))
}

#[inline]
pub fn opposite(mark: Mark) -> Mark {
    mark.cell.with(mark.value ^ 1)
}

impl Deduce for Position {
    /// As for a player, the work is done when no repeat is left. The cells that are still open then stay
    /// open: whether one of them could be shaded too is the counter's question.
    #[inline]
    fn solved(&self) -> bool {
        !self.is_broken && !self.has_repeats()
    }

    #[inline]
    fn dead(&self) -> bool {
        self.is_broken
    }

    fn dead_end(&self) -> Step {
        flaws::dead_end(self)
    }

    fn open_marks(&self) -> Vec<Mark> {
        let open = self.grid.cells().filter(|&cell| self.is_open(cell));
        open.flat_map(|cell| [cell.with(WHITE), cell.with(SHADED)])
            .collect()
    }

    fn allows(&self, mark: Mark) -> bool {
        self.is_open(mark.cell) || u8::from(self.is_shaded(mark.cell)) == mark.value
    }

    #[inline]
    fn place(&mut self, mark: Mark) {
        if !self.is_open(mark.cell) {
            self.is_broken |= !self.allows(mark);
            return;
        }
        self.row_mut(mark.cell).open &= !(1 << mark.cell.col);
        match mark.value {
            SHADED => self.shade(mark.cell),
            _ => self.circle(mark.cell),
        }
    }

    fn remove(&mut self, mark: Mark) {
        self.place(opposite(mark));
    }

    fn opposite(mark: Mark) -> Option<Mark> {
        Some(opposite(mark))
    }

    fn tell(&self, step: Step, _wanted: &[Mark]) -> Vec<Told> {
        vec![lessons::tell(self, step)]
    }
}
