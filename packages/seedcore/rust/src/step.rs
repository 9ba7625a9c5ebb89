//! A deduction as data. Its sentence comes from `hints.json`, filled in with the step's fields.

use crate::Deduce;
use crate::coach::Told;

/// A place on a board, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: u16,
    pub col: u16,
}

impl Cell {
    #[inline]
    pub fn new(row: usize, col: usize) -> Self {
        Self {
            row: row as u16,
            col: col as u16,
        }
    }

    /// The cell at `index` in reading order.
    #[inline]
    pub fn at(index: usize, width: usize) -> Self {
        Self::new(index / width, index % width)
    }

    #[inline]
    pub fn index(self, width: usize) -> usize {
        usize::from(self.row) * width + usize::from(self.col)
    }

    #[inline]
    pub fn with(self, value: u8) -> Mark {
        Mark { cell: self, value }
    }
}

/// As moves and messages spell it.
impl std::fmt::Display for Cell {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.col + 1)
    }
}

/// A value in a cell: an entry or a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mark {
    pub cell: Cell,
    pub value: u8,
}

/// What fills a `{placeholder}` in a sentence. Lists read as "a, b and c".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arg {
    Numbers(Vec<i64>),
    Cells(Vec<Cell>),
    /// Runs or rectangles of cells, each by its first and its last.
    Ranges(Vec<[Cell; 2]>),
    /// Keys of the phrase book's `terms`, each with its number: `("row", 3)` reads "row 3".
    Terms(Vec<(&'static str, i64)>),
    /// A term that is filled with a name instead of a number, as in "cell a".
    Named(&'static str, String),
    /// A list of such terms.
    Names(Vec<(&'static str, String)>),
    /// Text that needs no translation, such as a clue.
    Text(String),
}

impl Arg {
    pub fn numbers(numbers: impl IntoIterator<Item = usize>) -> Self {
        Self::Numbers(numbers.into_iter().map(|number| number as i64).collect())
    }

    pub fn term(key: &'static str, number: usize) -> Self {
        Self::Terms(vec![(key, number as i64)])
    }
}

impl From<usize> for Arg {
    fn from(number: usize) -> Self {
        Self::numbers([number])
    }
}

impl From<Cell> for Arg {
    fn from(cell: Cell) -> Self {
        Self::Cells(vec![cell])
    }
}

/// How the coach tells a step of a Latin square. As the step carries it, an engine links it only if
/// it has the technique.
#[derive(Clone, Copy, Debug)]
pub struct Teller(pub fn(Step) -> Told);

// A teller is no part of what a step says, and functions cannot be compared reliably.
impl PartialEq for Teller {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Teller {}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// The key of the sentence.
    pub phrase: &'static str,
    /// The rung that made the step. The ladder fills this in, and the tier.
    pub technique: &'static str,
    pub tier: u8,
    /// The cells that are the reason.
    pub cells: Vec<Cell>,
    /// The candidates that form the pattern, for drawing.
    pub pattern: Vec<Mark>,
    pub places: Vec<Mark>,
    pub removes: Vec<Mark>,
    pub args: Vec<(&'static str, Arg)>,
    /// The links of a chain, or the way to a dead end.
    pub reasons: Vec<Step>,
    /// The candidates whose absence the step rests on, which lets an explanation drop earlier
    /// steps that play no part. `None` means that it may rest on any of them.
    pub needs: Option<Vec<Mark>>,
    pub teller: Option<Teller>,
}

impl Step {
    pub fn new(phrase: &'static str) -> Self {
        Self {
            phrase,
            technique: phrase,
            ..Self::default()
        }
    }

    /// Makes the step's entries and removals.
    pub fn apply(&self, position: &mut impl Deduce) {
        self.places.iter().for_each(|&mark| position.place(mark));
        for &mark in &self.removes {
            if position.allows(mark) {
                position.remove(mark);
            }
        }
    }

    pub fn cells(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        for cell in cells {
            if !self.cells.contains(&cell) {
                self.cells.push(cell);
            }
        }
        self
    }

    /// Sets the pattern, and adds its cells to the reason.
    pub fn pattern(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        let marks: Vec<Mark> = marks.into_iter().collect();
        self = self.cells(marks.iter().map(|mark| mark.cell));
        self.pattern = marks;
        self
    }

    /// Sets the pattern alone, for marks that stand on edges and not in cells.
    pub fn marking(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.pattern = marks.into_iter().collect();
        self
    }

    pub fn places(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.places.extend(marks);
        self
    }

    pub fn removes(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.removes.extend(marks);
        self
    }

    pub fn needs(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.needs.get_or_insert_default().extend(marks);
        self
    }

    pub fn arg(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }

    pub fn told_by(mut self, teller: fn(Step) -> Told) -> Self {
        self.teller = Some(Teller(teller));
        self
    }

    pub fn reasons(mut self, steps: impl IntoIterator<Item = Step>) -> Self {
        self.reasons.extend(steps);
        self
    }
}
