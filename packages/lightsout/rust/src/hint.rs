//! The next press of a shortest solution, and what a player can learn from it.

use seedcore::bits::ones;
use seedcore::{Arg, Budget, Cell, Error, Result, Step};

use crate::algebra::chase;
use crate::{Board, shortest};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    TakeBack,
    Cross,
    Chase,
    TopRow,
    QuietPattern,
}

/// In the order of `Technique`, which is the order in which they are tried.
pub const TECHNIQUES: [(&str, u8); 5] = [
    ("take back", 1),
    ("cross", 1),
    ("chase", 1),
    ("top row", 1),
    ("quiet pattern", 1),
];

/// Lights, and a shortest solution of them.
pub struct Plan {
    lights: Board,
    presses: Board,
}

impl Plan {
    pub fn new(lights: Board, budget: &mut Budget) -> Result<Self> {
        let presses = shortest::solve(&lights, budget)?;
        Ok(Self { lights, presses })
    }

    /// The press that is easiest to explain. None once the lights are out.
    fn choose(&self, history: &[Cell]) -> Option<(Technique, Cell)> {
        let first = self.presses.cells().next()?;
        let shape = self.lights.shape();
        let mut standing = Board::empty(shape);
        history.iter().for_each(|&cell| standing.toggle(cell));
        let astray = |&&cell: &&Cell| standing.contains(cell) && self.presses.contains(cell);
        let all_lit = |&cell: &Cell| shape.cross(cell).all(|light| self.lights.contains(light));
        Some(if let Some(&cell) = history.iter().rfind(astray) {
            (Technique::TakeBack, cell)
        } else if let Some(cell) = self.presses.cells().find(all_lit) {
            (Technique::Cross, cell)
        } else if first.row > 0 {
            (Technique::Chase, first)
        } else if chase(&self.lights, 0).1 != 0 {
            (Technique::TopRow, first)
        } else {
            (Technique::QuietPattern, first)
        })
    }

    fn step(&self, technique: Technique, cell: Cell) -> Step {
        let (shape, name) = (self.lights.shape(), TECHNIQUES[technique as usize].0);
        let step = Step {
            tier: 1,
            ..Step::new(name)
        };
        let step = step
            .cells([cell])
            .arg("cell", cell)
            .arg("par", self.presses.len());
        let row_of = |row, word: u64| ones(word).map(move |col| Cell::new(row, col));
        match technique {
            Technique::TakeBack => step,
            Technique::Cross if self.presses.len() == 1 => Step {
                phrase: "cross: last",
                ..step.cells(shape.cross(cell))
            },
            Technique::Cross => step.cells(shape.cross(cell)),
            Technique::Chase => {
                let light = Cell {
                    row: cell.row - 1,
                    ..cell
                };
                let row = Arg::term("row", cell.row.into());
                step.cells([light]).arg("light", light).arg("row", row)
            }
            Technique::TopRow | Technique::QuietPattern => {
                let (plain, left) = chase(&self.lights, 0);
                let top = row_of(0, self.presses.rows[0]);
                let left = row_of(shape.height() - 1, left);
                let step = step.pattern(top.clone().map(|cell| cell.with(1)));
                let step = step.arg("top", Arg::Cells(top.collect()));
                if technique == Technique::TopRow {
                    return step
                        .cells(left.clone())
                        .arg("left", Arg::Cells(left.collect()));
                }
                let mut quiet = plain.clone();
                quiet ^= &self.presses;
                let mut step = step.arg("chase", plain.len());
                // `Step::cells` would compare every pair, and a pattern can have thousands.
                step.cells = quiet.cells().collect();
                step
            }
        }
    }

    /// The next press and its reason. `history` holds the presses that led to these lights.
    pub fn hint(&self, history: &[Cell]) -> Result<(Cell, Step)> {
        let solved = || Error::IllegalMove("the puzzle is already solved".into());
        let (technique, cell) = self.choose(history).ok_or_else(solved)?;
        Ok((cell, self.step(technique, cell)))
    }

    fn follow(mut self, mut visit: impl FnMut(&Self, Technique, Cell)) {
        while let Some((technique, cell)) = self.choose(&[]) {
            visit(&self, technique, cell);
            self.lights.press(cell);
            self.presses.toggle(cell);
        }
    }

    /// How often the hints from here to the end use each of `TECHNIQUES`.
    pub fn uses(self) -> [usize; TECHNIQUES.len()] {
        let mut uses = [0; TECHNIQUES.len()];
        self.follow(|_, technique, _| uses[technique as usize] += 1);
        uses
    }

    /// The hints from here to the end.
    pub fn steps(self) -> Vec<Step> {
        let mut steps = Vec::new();
        self.follow(|plan, technique, cell| steps.push(plan.step(technique, cell)));
        steps
    }
}

/// Why lights cannot be put out, given the quiet pattern that they fail.
pub fn refutation(lights: &Board, quiet: &Board) -> Step {
    let rows = quiet.pack();
    // A long pattern would drown the message, and its top row settles the rest.
    let (phrase, shown) = match rows.len() {
        ..=100 => ("no solution", &rows[..]),
        _ => ("no solution: large", &rows[..quiet.shape().width()]),
    };
    let mut step = Step::new(phrase)
        .arg("pattern", Arg::Text(shown.into()))
        .arg("lit", quiet.overlap(lights));
    step.cells = quiet.cells().collect();
    step
}
