//! A symmetric pattern of walls, spread as setters spread them.

use seedcore::Random;
use seedcore::symmetry::Symmetry;

use crate::layout::{BARE, WHITE, neighbours};

/// The share of cells that start as walls, in hundredths. Mending adds a few.
const DENSITY: [usize; 2] = [20, 25];
/// How many cells compete for each new wall. The one that sees furthest wins.
const RIVALS: usize = 3;

pub struct Walls {
    pub width: usize,
    pub cells: Vec<u8>,
    orbits: Vec<Vec<usize>>,
    orbit_of: Vec<usize>,
}

impl Walls {
    pub fn random(width: usize, height: usize, random: &mut Random) -> Self {
        let area = width * height;
        let symmetry = match random.below(8) {
            0 => Symmetry::Mirrors,
            1..=3 if width == height => Symmetry::QuarterTurn,
            _ => Symmetry::HalfTurn,
        };
        let (orbits, mut orbit_of) = (symmetry.orbits(width, height), vec![0; area]);
        for (index, orbit) in orbits.iter().enumerate() {
            orbit.iter().for_each(|&cell| orbit_of[cell] = index);
        }
        let mut walls = Self {
            width,
            cells: vec![WHITE; area],
            orbits,
            orbit_of,
        };
        let wanted = area * random.between(DENSITY[0], DENSITY[1]) / 100;
        let (mut built, mut last) = (0, None);
        for _ in 0..area {
            // Some walls grow from the one before, into the short bars and diagonals of printed grids.
            let cell = match last.filter(|_| random.below(5) < 2) {
                Some(last) => walls.step_from(last, random),
                None => {
                    let rivals = [(); RIVALS].map(|()| random.below(area));
                    rivals.into_iter().max_by_key(|&cell| walls.reach(cell))
                }
            };
            last = cell.filter(|&cell| walls.build(cell));
            built += last.map_or(0, |cell| walls.orbit(cell).len());
            if built >= wanted {
                break;
            }
        }
        walls
    }

    pub fn orbit(&self, cell: usize) -> &[usize] {
        &self.orbits[self.orbit_of[cell]]
    }

    fn shifted(&self, cell: usize, down: isize, right: isize) -> Option<usize> {
        let row = (cell / self.width).checked_add_signed(down)?;
        let col = (cell % self.width).checked_add_signed(right)?;
        Some(row * self.width + col).filter(|&next| col < self.width && next < self.cells.len())
    }

    fn step_from(&self, cell: usize, random: &mut Random) -> Option<usize> {
        let [down, right] = [(); 2].map(|()| random.below(3) as isize - 1);
        self.shifted(cell, down, right)
    }

    /// How many cells a bulb here would light.
    fn reach(&self, cell: usize) -> usize {
        let ray = |(down, right)| {
            let cells = std::iter::successors(Some(cell), |&at| self.shifted(at, down, right));
            cells.take_while(|&at| self.cells[at] == WHITE).count()
        };
        [(0, 1), (1, 0), (0, -1), (-1, 0)]
            .into_iter()
            .map(ray)
            .sum()
    }

    /// Makes a white cell and its images walls, unless that would spoil the look. Says whether it did.
    pub fn build(&mut self, cell: usize) -> bool {
        if self.cells[cell] != WHITE {
            return false;
        }
        self.paint(cell, BARE);
        let is_sound = !self.is_in_block(cell) && self.whites_are_joined();
        if !is_sound {
            self.paint(cell, WHITE);
        }
        is_sound
    }

    fn paint(&mut self, cell: usize, value: u8) {
        for &image in &self.orbits[self.orbit_of[cell]] {
            self.cells[image] = value;
        }
    }

    /// Whether a wall is part of a square of four.
    fn is_in_block(&self, cell: usize) -> bool {
        let is_wall = |(down, right)| {
            self.shifted(cell, down, right)
                .is_some_and(|at| self.cells[at] != WHITE)
        };
        let corners = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
        corners.into_iter().any(|(down, right)| {
            [(down, 0), (0, right), (down, right)]
                .into_iter()
                .all(is_wall)
        })
    }

    fn whites_are_joined(&self) -> bool {
        let mut unseen: Vec<bool> = self.cells.iter().map(|&cell| cell == WHITE).collect();
        let mut stack: Vec<usize> = unseen.iter().position(|&white| white).into_iter().collect();
        while let Some(cell) = stack.pop() {
            unseen[cell] = false;
            for next in neighbours(cell, self.width, self.cells.len()) {
                if std::mem::take(&mut unseen[next]) {
                    stack.push(next);
                }
            }
        }
        !unseen.contains(&true)
    }
}
