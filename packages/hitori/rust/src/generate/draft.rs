//! A solution with numbers that fit it. Only the numbers in its shaded cells change.

use std::rc::Rc;

use seedcore::bits::ones;
use seedcore::form::Size;
use seedcore::{Cell, Deduce, Random};

use crate::grid::{BLANK, Grid};
use crate::position::{Position, SHADED};

pub struct Draft {
    pub grid: Rc<Grid>,
    pub solution: Vec<u8>,
    pub shaded: Vec<Cell>,
}

impl Draft {
    /// Shades cells at random until no other can be, as a spare one would give a second solution. Each
    /// shaded cell has a white twin, for the same reason.
    pub fn new(size: Size, random: &mut Random) -> Self {
        let blank = Rc::new(Grid::new(size, vec![BLANK; size.rows * size.columns]));
        let (mut position, mut solution) = (Position::new(&blank, &[]), blank.numbers().to_vec());
        let mut shaded: Vec<Cell> = blank.cells().collect();
        random.shuffle(&mut shaded);
        shaded.retain(|&cell| {
            let fits = !position.touches_shaded(cell) && !position.would_cut(cell);
            if fits {
                position.place(cell.with(SHADED));
                solution[blank.index(cell)] = SHADED;
            }
            fits
        });
        let white = blank.cells().filter(|&cell| !position.is_shaded(cell));
        let grid = Rc::new(Grid::new(size, number_apart(size, white, random)));
        let mut draft = Self {
            grid,
            solution,
            shaded,
        };
        for at in 0..draft.shaded.len() {
            draft.reroll(draft.shaded[at], random);
        }
        draft
    }

    pub fn is_white(&self, cell: Cell) -> bool {
        self.solution[self.grid.index(cell)] != SHADED
    }

    pub fn renumber(&mut self, cell: Cell, number: u8) {
        Rc::make_mut(&mut self.grid).renumber(cell, number);
    }

    /// Makes a shaded cell the twin of any white cell in its lines.
    pub fn reroll(&mut self, cell: Cell, random: &mut Random) {
        self.copy_one(cell, random, |_| true);
    }

    /// Makes it the twin of a white cell that passes a test, and returns whether there is one.
    pub fn copy_one(
        &mut self,
        cell: Cell,
        random: &mut Random,
        test: impl Fn(Cell) -> bool,
    ) -> bool {
        let in_line = self.grid.in_line(cell);
        let choices = in_line.filter(|&other| self.is_white(other) && test(other));
        let number = pick(choices, random).map(|other| self.grid.number(other));
        number
            .inspect(|&number| self.renumber(cell, number))
            .is_some()
    }
}

/// One of the choices, if there are any.
#[inline]
pub fn pick<T>(mut choices: impl Iterator<Item = T> + Clone, random: &mut Random) -> Option<T> {
    match choices.clone().count() {
        0 => None,
        count => choices.nth(random.below(count)),
    }
}

/// Numbers from 1 to the longer side for some cells, with none twice in a line.
///
/// Where a cell's row and column have no free number in common, two numbers change places along a path
/// from its column. As in the proof of König's theorem on edge colourings, that always frees one.
fn number_apart(size: Size, cells: impl Iterator<Item = Cell>, random: &mut Random) -> Vec<u8> {
    let mut cells: Vec<Cell> = cells.collect();
    random.shuffle(&mut cells);
    let all = ((1u64 << size.rows.max(size.columns)) - 1) << 1;
    let (mut in_rows, mut in_columns) = (vec![all; size.rows], vec![all; size.columns]);
    let mut numbers = vec![BLANK; size.rows * size.columns];
    let mut one_of = |free: u64| pick(ones(free), random).unwrap_or_default() as u8;
    for cell in cells {
        let (row, col) = (usize::from(cell.row), usize::from(cell.col));
        let common = in_rows[row] & in_columns[col];
        let number = one_of(if common == 0 { in_rows[row] } else { common });
        if common == 0 {
            let pair = [number, one_of(in_columns[col])];
            let both = 1 << pair[0] | 1 << pair[1];
            in_columns[col] ^= both;
            match swap_along(size, &mut numbers, col, pair) {
                (last, true) => in_rows[usize::from(last.row)] ^= both,
                (last, false) => in_columns[usize::from(last.col)] ^= both,
            }
        }
        numbers[cell.index(size.columns)] = number;
        in_rows[row] ^= 1 << number;
        in_columns[col] ^= 1 << number;
    }
    numbers
}

/// Swaps two numbers on the path that starts at the first of them in a column, and goes along rows and
/// columns in turn. Gives its last cell, and whether it ends in that cell's row.
fn swap_along(size: Size, numbers: &mut [u8], col: usize, pair: [u8; 2]) -> (Cell, bool) {
    // The start lies outside the grid, as the search in a line passes over the cell that it came from.
    let (mut last, mut in_row) = (Cell::new(size.rows, col), false);
    loop {
        let (length, wanted) = match in_row {
            true => (size.columns, pair[1]),
            false => (size.rows, pair[0]),
        };
        let mut line = (0..length).map(|at| match in_row {
            true => Cell::new(last.row.into(), at),
            false => Cell::new(at, last.col.into()),
        });
        let is_next = |&cell: &Cell| cell != last && numbers[cell.index(size.columns)] == wanted;
        let Some(next) = line.find(is_next) else {
            return (last, in_row);
        };
        numbers[next.index(size.columns)] ^= pair[0] ^ pair[1];
        (last, in_row) = (next, !in_row);
    }
}
