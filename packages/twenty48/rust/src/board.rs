//! Tiles, and how they slide and merge.

use seedcore::{Cell, Error, Result};

pub const SIDE: usize = 4;
pub const CELLS: usize = SIDE * SIDE;
pub const MAX_TILE: u32 = 1 << 17;
/// One tile of each value from 4 up. Sixteen cells cannot hold 2 more, so no game passes this sum,
/// and none makes a tile above `MAX_TILE`.
pub const MAX_SUM: u32 = 2 * MAX_TILE - 4;

/// The numbers on the tiles, row by row, with 0 for an empty cell.
pub type Tiles = [[u32; SIDE]; SIDE];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Left,
    Right,
    Up,
    Down,
}

impl Move {
    /// In the order that breaks a tie between hints.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub fn name(self) -> &'static str {
        ["left", "right", "up", "down"][self as usize]
    }

    /// A move by its name, its first letter or an arrow, in any case.
    pub fn read(text: &str) -> Option<Self> {
        let exactly = |text: &str| match text {
            "left" | "l" | "<" | "←" => Some(Self::Left),
            "right" | "r" | ">" | "→" => Some(Self::Right),
            "up" | "u" | "^" | "↑" => Some(Self::Up),
            "down" | "d" | "v" | "↓" => Some(Self::Down),
            _ => None,
        };
        exactly(text).or_else(|| exactly(&text.trim().to_ascii_lowercase()))
    }

    /// The cells of one row or column, starting at the wall that the tiles move towards.
    fn line(self, line: usize) -> [usize; SIDE] {
        std::array::from_fn(|step| match self {
            Self::Left => line * SIDE + step,
            Self::Right => line * SIDE + SIDE - 1 - step,
            Self::Up => step * SIDE + line,
            Self::Down => (SIDE - 1 - step) * SIDE + line,
        })
    }
}

/// Slides a line of ranks towards its start. `merge` hears of each pair: where its two tiles were,
/// and the rank that they make.
pub fn slide_line(line: [u8; SIDE], mut merge: impl FnMut([usize; 2], u8)) -> [u8; SIDE] {
    let mut after = [0; SIDE];
    let mut filled = 0;
    // Where the last tile came from, while it can still merge.
    let mut single = None;
    for (place, rank) in line.into_iter().enumerate().filter(|&(_, rank)| rank > 0) {
        match single.take() {
            Some(first) if after[filled - 1] == rank => {
                after[filled - 1] += 1;
                merge([first, place], rank + 1);
            }
            _ => {
                after[filled] = rank;
                filled += 1;
                single = Some(place);
            }
        }
    }
    after
}

/// Two tiles that become one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Merge {
    pub from: [Cell; 2],
    pub value: u32,
}

/// Each cell's rank in reading order: its tile is 2 to that power, and 0 is an empty cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board([u8; CELLS]);

fn value(rank: u8) -> u32 {
    (1 << rank) & !1
}

impl Board {
    pub fn new(tiles: Tiles) -> Result<Self> {
        let mut board = Self::default();
        for (index, &tile) in tiles.as_flattened().iter().enumerate() {
            if tile == 0 {
                continue;
            }
            if !tile.is_power_of_two() || !(2..=MAX_TILE).contains(&tile) {
                let (row, col) = (index / SIDE + 1, index % SIDE + 1);
                return Err(Error::InvalidPuzzle(format!(
                    "r{row}c{col} is {tile}, but a tile is a power of two from 2 to {MAX_TILE}"
                )));
            }
            board.0[index] = tile.ilog2() as u8;
        }
        match board.sum() {
            0..=MAX_SUM => Ok(board),
            sum => Err(Error::InvalidPuzzle(format!(
                "the tiles add up to {sum}, and no game gets past {MAX_SUM}"
            ))),
        }
    }

    pub fn tiles(self) -> Tiles {
        std::array::from_fn(|row| std::array::from_fn(|col| value(self.0[row * SIDE + col])))
    }

    pub fn ranks(self) -> [u8; CELLS] {
        self.0
    }

    pub fn sum(self) -> u32 {
        self.0.into_iter().map(value).sum()
    }

    pub fn largest(self) -> u32 {
        value(self.0.into_iter().fold(0, u8::max))
    }

    pub fn empty_cells(self) -> usize {
        self.0.iter().filter(|&&rank| rank == 0).count()
    }

    /// Puts a tile in the first of the cells that is empty, and gives that cell.
    pub(crate) fn place(&mut self, rank: u8, cells: [usize; CELLS]) -> Option<Cell> {
        let index = cells.into_iter().find(|&index| self.0[index] == 0)?;
        self.0[index] = rank;
        Some(Cell::at(index, SIDE))
    }

    /// The board after a slide and before its spawn. `merge` hears of each pair.
    pub fn slide_with(self, direction: Move, mut merge: impl FnMut(Merge)) -> Self {
        let mut after = self;
        for cells in (0..SIDE).map(|line| direction.line(line)) {
            let ranks = slide_line(cells.map(|index| self.0[index]), |places, rank| {
                merge(Merge {
                    from: places.map(|place| Cell::at(cells[place], SIDE)),
                    value: value(rank),
                });
            });
            for (index, rank) in cells.into_iter().zip(ranks) {
                after.0[index] = rank;
            }
        }
        after
    }

    /// The board after a slide and before its spawn, and the points for its merges.
    pub fn slide(self, direction: Move) -> (Self, u32) {
        let mut points = 0;
        let after = self.slide_with(direction, |merge| points += merge.value);
        (after, points)
    }

    /// The moves that shift or merge a tile, each with the board that it leaves.
    pub fn options(self) -> impl Iterator<Item = (Move, Self)> {
        let slid = Move::ALL.map(|direction| (direction, self.slide(direction).0));
        slid.into_iter().filter(move |&(_, after)| after != self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_merge_from_the_wall_and_once() {
        let board = Board::new([[2, 2, 4, 0], [2, 2, 2, 0], [4; 4], [8, 0, 0, 8]]).unwrap();
        let (left, points) = board.slide(Move::Left);
        let expected = [[4, 4, 0, 0], [4, 2, 0, 0], [8, 8, 0, 0], [16, 0, 0, 0]];
        assert_eq!((left.tiles(), points), (expected, 40));
        assert_eq!(board.slide(Move::Right).0.tiles()[1], [0, 0, 2, 4]);
    }

    #[test]
    fn a_move_is_read_from_its_name() {
        for direction in Move::ALL {
            assert_eq!(Move::read(direction.name()), Some(direction));
        }
        assert_eq!(Move::read("w"), None);
    }
}
