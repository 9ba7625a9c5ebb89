//! What the walls fix: the runs of white cells, and the cells beside each number.

use std::ops::Deref;

use seedcore::Cell;
use seedcore::grid::EMPTY;

/// A packed cell is a number from 0 to 4, or one of these.
pub const BARE: u8 = 5;
pub const WHITE: u8 = EMPTY;

/// Up to four cells or numbers.
#[derive(Clone, Copy, Default)]
pub struct Few {
    items: [u16; 4],
    count: u8,
}

impl Few {
    #[inline]
    pub fn push(&mut self, item: usize) {
        self.items[usize::from(self.count)] = item as u16;
        self.count += 1;
    }

    #[inline]
    pub fn each(self) -> impl Iterator<Item = usize> + Clone {
        (0..usize::from(self.count)).map(move |at| usize::from(self.items[at]))
    }
}

impl Deref for Few {
    type Target = [u16];

    fn deref(&self) -> &[u16] {
        &self.items[..usize::from(self.count)]
    }
}

impl FromIterator<usize> for Few {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(items: I) -> Self {
        let mut few = Self::default();
        items.into_iter().for_each(|item| few.push(item));
        few
    }
}

/// The white cells from one wall or edge to the next, across or down.
#[derive(Clone, Copy)]
pub struct Run {
    first: u16,
    step: u8,
    pub length: u8,
}

impl Run {
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = usize> + Clone {
        let (first, step) = (usize::from(self.first), usize::from(self.step));
        (0..usize::from(self.length)).map(move |at| first + at * step)
    }
}

#[derive(Clone, Copy)]
pub struct Number {
    pub wall: usize,
    pub value: u8,
    /// The white cells beside it.
    pub beside: Few,
}

pub struct Layout {
    pub width: usize,
    pub walls: Vec<u8>,
    pub runs: Vec<Run>,
    pub numbers: Vec<Number>,
    /// For each white cell, its run across and its run down.
    homes: Vec<[u16; 2]>,
    /// For each white cell, the numbers beside it.
    pub touched: Vec<Few>,
}

/// The cells that share a side with one, in reading order.
#[inline]
pub fn neighbours(cell: usize, width: usize, area: usize) -> impl Iterator<Item = usize> {
    let col = cell % width;
    let sides = [
        cell.checked_sub(width),
        (col > 0).then(|| cell - 1),
        (col + 1 < width).then_some(cell + 1),
        (cell + width < area).then_some(cell + width),
    ];
    sides.into_iter().flatten()
}

impl Layout {
    pub fn new(width: usize, walls: &[u8]) -> Self {
        let area = walls.len();
        let mut layout = Self {
            width,
            walls: walls.to_vec(),
            runs: Vec::with_capacity(area),
            numbers: Vec::with_capacity(area / 4),
            homes: vec![[0; 2]; area],
            touched: vec![Few::default(); area],
        };
        for start in (0..area).step_by(width) {
            for (cell, &wall) in (start..).zip(&walls[start..start + width]) {
                match wall {
                    WHITE => {
                        layout.extend_run(cell, 0, 1, cell > start);
                        layout.extend_run(cell, 1, width, start > 0);
                    }
                    BARE => {}
                    value => layout.add_number(cell, value),
                }
            }
        }
        layout
    }

    #[inline]
    fn extend_run(&mut self, cell: usize, way: usize, step: usize, has_previous: bool) {
        if has_previous && self.walls[cell - step] == WHITE {
            let run = self.homes[cell - step][way];
            self.homes[cell][way] = run;
            self.runs[usize::from(run)].length += 1;
        } else {
            self.homes[cell][way] = self.runs.len() as u16;
            self.runs.push(Run {
                first: cell as u16,
                step: step as u8,
                length: 1,
            });
        }
    }

    fn add_number(&mut self, wall: usize, value: u8) {
        let around = neighbours(wall, self.width, self.walls.len());
        let beside: Few = around.filter(|&cell| self.walls[cell] == WHITE).collect();
        for cell in beside.each() {
            self.touched[cell].push(self.numbers.len());
        }
        self.numbers.push(Number {
            wall,
            value,
            beside,
        });
    }

    #[inline]
    pub fn homes(&self, cell: usize) -> [usize; 2] {
        let [across, down] = self.homes[cell];
        [across.into(), down.into()]
    }

    /// The run in which two different white cells see each other.
    #[inline]
    pub fn lane(&self, one: usize, other: usize) -> Option<usize> {
        let ([across, down], theirs) = (self.homes(one), self.homes(other));
        match (across == theirs[0], down == theirs[1]) {
            (true, false) => Some(across),
            (false, true) => Some(down),
            _ => None,
        }
    }

    /// The cells that a bulb would light, with its own once.
    #[inline]
    pub fn sight(&self, cell: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let [across, down] = self.homes(cell);
        let down = self.runs[down].cells().filter(move |&other| other != cell);
        self.runs[across].cells().chain(down)
    }

    pub fn whites(&self) -> impl Iterator<Item = usize> {
        (0..self.walls.len()).filter(|&cell| self.walls[cell] == WHITE)
    }

    pub fn spot(&self, cell: usize) -> Cell {
        Cell::at(cell, self.width)
    }

    pub fn spots(&self, cells: impl IntoIterator<Item = usize>) -> Vec<Cell> {
        cells.into_iter().map(|cell| self.spot(cell)).collect()
    }
}
