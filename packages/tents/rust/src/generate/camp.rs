//! A solution in the making: tents that do not touch, each with a tree of its own.

use seedcore::grid::EMPTY;
use seedcore::{Cell, Random};

use crate::board::{GRASS, TENT, TREE, Tents};
use crate::line::{STRIDE, Spot, around, beside, cell, spot};
use crate::position::Position;

/// Published puzzles have a tree in about one cell of five.
const CELLS_A_TREE: usize = 5;

#[derive(Clone)]
pub struct Camp {
    width: usize,
    height: usize,
    /// By spot: [`GRASS`], [`TENT`] or [`TREE`], and [`EMPTY`] on the border.
    cells: Vec<u8>,
    /// Each tent, and its tree.
    pairs: Vec<[Spot; 2]>,
    /// Rows and columns, in pairs, whose counts are not given.
    hidden: Vec<(usize, usize)>,
}

impl Camp {
    /// Pitches tents in random cells until there are enough or no more fit, and then plants their trees.
    pub fn new(width: usize, height: usize, random: &mut Random) -> Self {
        let mut camp = Self {
            width,
            height,
            cells: vec![EMPTY; (height + 2) * STRIDE],
            pairs: Vec::new(),
            hidden: Vec::new(),
        };
        let mut spots: Vec<Spot> = camp.spots().collect();
        spots.iter().for_each(|&spot| camp.cells[spot] = GRASS);
        random.shuffle(&mut spots);
        for tent in spots {
            if camp.pairs.len() == width * height / CELLS_A_TREE {
                break;
            }
            if camp.takes_tent(tent, tent)
                && let Some(tree) = camp.grass_beside(tent, random)
            {
                camp.pairs.push([tent, tree]);
                (camp.cells[tent], camp.cells[tree]) = (TENT, TREE);
            }
        }
        camp
    }

    /// Hides the counts of two rows and two columns. One of each would follow from the number of trees.
    pub fn hide_counts(&mut self, random: &mut Random) {
        let [rows, columns] = [self.height, self.width].map(|lines| {
            let first = random.below(lines);
            [first, (first + 1 + random.below(lines - 1)) % lines]
        });
        self.hidden = rows.into_iter().zip(columns).collect();
    }

    fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |col| spot(Cell::new(row, col))))
    }

    /// Whether a cell is grass that touches no tent but the one that is `moving`.
    fn takes_tent(&self, spot: Spot, moving: Spot) -> bool {
        let is_clear = |next| next == moving || self.cells[next] != TENT;
        self.cells[spot] == GRASS && around(spot).into_iter().all(is_clear)
    }

    fn grass_beside(&self, spot: Spot, random: &mut Random) -> Option<Spot> {
        let mut sides = beside(spot)
            .into_iter()
            .filter(|&next| self.cells[next] == GRASS);
        let count = sides.clone().count();
        sides.nth(if count > 1 { random.below(count) } else { 0 })
    }

    pub fn tents(&self) -> usize {
        self.pairs.len()
    }

    pub fn solution(&self) -> Vec<u8> {
        self.spots().map(|spot| self.cells[spot]).collect()
    }

    pub fn puzzle(&self) -> Tents {
        let mut puzzle = Tents {
            cells: vec![EMPTY; self.width * self.height],
            rows: vec![0; self.height],
            columns: vec![0; self.width],
        };
        for pair in &self.pairs {
            let [tent, tree] = pair.map(cell);
            puzzle.cells[tree.index(self.width)] = TREE;
            puzzle.rows[usize::from(tent.row)] += 1;
            puzzle.columns[usize::from(tent.col)] += 1;
        }
        for &(row, column) in &self.hidden {
            (puzzle.rows[row], puzzle.columns[column]) = (EMPTY, EMPTY);
        }
        puzzle
    }

    /// The camp with one change where a solver got `stuck`: a tree goes to another side of a tent that was
    /// not found, or that tent to another side of its tree.
    pub fn changed(&self, stuck: &Position, random: &mut Random) -> Option<Self> {
        let unsolved = (0..self.pairs.len()).filter(|&index| stuck.is_open(self.pairs[index][0]));
        let unsolved: Vec<usize> = unsolved.collect();
        let index = unsolved[random.below(unsolved.len())];
        let [tent, tree] = self.pairs[index];
        let pair = if random.below(2) == 0 {
            let moved = self.grass_beside(tree, random)?;
            self.takes_tent(moved, tent).then_some([moved, tree])?
        } else {
            [tent, self.grass_beside(tent, random)?]
        };
        let mut camp = self.clone();
        camp.pairs[index]
            .iter()
            .for_each(|&old| camp.cells[old] = GRASS);
        (camp.cells[pair[0]], camp.cells[pair[1]]) = (TENT, TREE);
        camp.pairs[index] = pair;
        Some(camp)
    }
}
