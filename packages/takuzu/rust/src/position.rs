//! A grid kept both by rows and by columns.

use std::rc::Rc;

use seedcore::bits::ones;
use seedcore::coach::Told;
use seedcore::grid::EMPTY;
use seedcore::{Arg, Cell, Deduce, Mark, Step};

use crate::line::{Line, MAX_SIZE, Places};
use crate::signs::Signs;
use crate::{coach, rules};

/// Rows are lines 0 to 31 and columns 32 to 63, whatever the size, so a set of lines is a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineId(pub usize);

impl LineId {
    #[inline]
    pub fn each(set: u64) -> impl Iterator<Item = Self> + Clone {
        ones(set).map(Self)
    }

    /// A cell's row and column.
    #[inline]
    pub fn through(cell: Cell) -> [Self; 2] {
        [
            Self(cell.row.into()),
            Self(MAX_SIZE + usize::from(cell.col)),
        ]
    }

    /// The line of two neighbours, and the earlier one's place in it.
    pub fn between(one: Cell, other: Cell) -> (Self, usize) {
        let (first, [row, column]) = (one.min(other), Self::through(one));
        match one.row == other.row {
            true => (row, first.col.into()),
            false => (column, first.row.into()),
        }
    }

    #[inline]
    pub fn bit(self) -> u64 {
        1 << self.0
    }

    #[inline]
    pub fn is_row(self) -> bool {
        self.0 < MAX_SIZE
    }

    /// The line's place among its parallels, which is also its place in each line that it crosses.
    #[inline]
    pub fn number(self) -> usize {
        self.0 % MAX_SIZE
    }

    #[inline]
    pub fn crossing(self, at: usize) -> Self {
        Self(if self.is_row() { MAX_SIZE + at } else { at })
    }

    pub fn cell(self, at: usize) -> Cell {
        match self.is_row() {
            true => Cell::new(self.number(), at),
            false => Cell::new(at, self.number()),
        }
    }

    pub fn cells(self, places: u32) -> impl Iterator<Item = Cell> {
        ones(places).map(move |at| self.cell(at))
    }

    pub fn marks(self, places: Places) -> impl Iterator<Item = Mark> {
        let of = move |value: u8| {
            self.cells(places[usize::from(value)])
                .map(move |cell| cell.with(value))
        };
        of(0).chain(of(1))
    }

    /// A step whose reason is some entries of this line.
    pub fn step(self, phrase: &'static str, entries: Places) -> Step {
        Step::new(phrase)
            .cells(self.cells(entries[0] | entries[1]))
            .needs(self.marks([entries[1], entries[0]]))
            .arg("line", Self::list(self.bit()))
    }

    /// Stretches of this line, each by its first and its last place.
    pub fn ranges(self, ends: impl Iterator<Item = (usize, usize)>) -> Arg {
        let cells = |(first, last)| [self.cell(first), self.cell(last)];
        Arg::Ranges(ends.map(cells).collect())
    }

    pub fn list(set: u64) -> Arg {
        let term = |id: Self| {
            (
                if id.is_row() { "row" } else { "column" },
                id.number() as i64 + 1,
            )
        };
        Arg::Terms(Self::each(set).map(term).collect())
    }
}

/// Some places, all for one value.
#[inline]
pub fn only(value: usize, places: u32) -> Places {
    if value == 0 { [places, 0] } else { [0, places] }
}

#[derive(Clone)]
pub struct Position {
    pub width: usize,
    pub height: usize,
    pub distinct_lines: bool,
    holds: [Places; 2 * MAX_SIZE],
    /// Each line's signs. Copies of a position share them, so that a copy stays cheap.
    signs: Option<Rc<[Signs; 2 * MAX_SIZE]>>,
    /// The lines that have changed since `settle` last applied the simple rules to them.
    pub(crate) unchecked: u64,
    /// The lines that have changed since line analysis last found nothing in them.
    pub(crate) unanalysed: u64,
    /// A line that a technique has found no way to finish.
    pub(crate) stuck: Option<LineId>,
}

impl Position {
    pub fn new(width: usize, distinct_lines: bool, grid: &[u8]) -> Self {
        let mut position = Self {
            width,
            height: grid.len() / width,
            distinct_lines,
            holds: [[0; 2]; 2 * MAX_SIZE],
            signs: None,
            unchecked: 0,
            unanalysed: 0,
            stuck: None,
        };
        for (row, values) in grid.chunks(width).enumerate() {
            for (col, &value) in values.iter().enumerate() {
                for held in 0..2 {
                    let here = u32::from(usize::from(value) == held);
                    position.holds[row][held] |= here << col;
                    position.holds[MAX_SIZE + col][held] |= here << row;
                }
            }
        }
        position.touch(position.lines());
        position
    }

    /// The set of all lines.
    #[inline]
    pub fn lines(&self) -> u64 {
        ((1 << self.height) - 1) | ((1 << self.width) - 1) << MAX_SIZE
    }

    #[inline]
    pub fn line(&self, id: LineId) -> Line {
        Line {
            holds: self.holds[id.0 % (2 * MAX_SIZE)],
            len: if id.is_row() { self.width } else { self.height },
        }
    }

    #[inline]
    pub fn has_signs(&self) -> bool {
        self.signs.is_some()
    }

    #[inline]
    pub fn signs(&self, id: LineId) -> Signs {
        self.signs
            .as_ref()
            .map_or(Signs::NONE, |signs| signs[id.0 % (2 * MAX_SIZE)])
    }

    /// A line's signs that have a gap on either side.
    pub fn open_signs(&self, id: LineId) -> u32 {
        let open = self.line(id).open();
        self.signs(id).all() & (open | open >> 1)
    }

    /// The lines in which a sign can still tell something.
    #[inline]
    pub fn signed_lines(&self) -> u64 {
        let lines = LineId::each(if self.has_signs() { self.lines() } else { 0 });
        lines.fold(0, |set, id| {
            set | u64::from(self.open_signs(id) != 0) << id.0
        })
    }

    /// Says whether two neighbours are equal, or with `None` takes their sign away.
    pub fn set_sign(&mut self, one: Cell, other: Cell, are_equal: Option<bool>) {
        let (id, at) = LineId::between(one, other);
        let all = self
            .signs
            .get_or_insert_with(|| Rc::new([Signs::NONE; 2 * MAX_SIZE]));
        let Signs { equal, differ } = &mut Rc::make_mut(all)[id.0];
        *equal = *equal & !(1 << at) | u32::from(are_equal == Some(true)) << at;
        *differ = *differ & !(1 << at) | u32::from(are_equal == Some(false)) << at;
        self.touch(id.bit());
    }

    #[inline]
    pub fn value(&self, cell: Cell) -> u8 {
        match self.holds[usize::from(cell.row)].map(|held| held >> cell.col & 1) {
            [1, _] => 0,
            [_, 1] => 1,
            _ => EMPTY,
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |col| Cell::new(row, col)))
    }

    pub fn grid(&self) -> Vec<u8> {
        self.cells().map(|cell| self.value(cell)).collect()
    }

    /// The finished parallel lines that a line must not copy, and still could.
    #[inline]
    pub fn twins(&self, id: LineId) -> u64 {
        if !self.distinct_lines {
            return 0;
        }
        let line = self.line(id);
        let (first, count) = if id.is_row() {
            (0, self.height)
        } else {
            (MAX_SIZE, self.width)
        };
        let twins = (first..first + count).fold(0, |set, other| {
            let [zeros, ones] = self.holds[other];
            set | u64::from((zeros | ones == line.all()) & line.could_copy(ones)) << other
        });
        twins & !id.bit()
    }

    /// Writes values into open places of a line.
    #[inline]
    pub fn write(&mut self, id: LineId, places: Places) {
        for (value, places) in places.into_iter().enumerate() {
            self.holds[id.0][value] |= places;
            for at in ones(places) {
                self.holds[id.crossing(at).0][value] |= 1 << id.number();
            }
        }
        let written = u64::from(places[0] | places[1]);
        self.touch(written << id.crossing(0).0 | u64::from(written != 0) << id.0);
    }

    pub fn erase(&mut self, cell: Cell) {
        for value in 0..2 {
            self.holds[usize::from(cell.row)][value] &= !(1 << cell.col);
            self.holds[MAX_SIZE + usize::from(cell.col)][value] &= !(1 << cell.row);
        }
        self.touch(self.lines());
    }

    #[inline]
    fn touch(&mut self, lines: u64) {
        self.unchecked |= lines;
        self.unanalysed |= lines;
    }
}

impl Deduce for Position {
    fn solved(&self) -> bool {
        (0..self.height).all(|row| self.line(LineId(row)).open() == 0)
    }

    fn dead(&self) -> bool {
        self.stuck.is_some() || LineId::each(self.lines()).any(|id| rules::broken(self, id))
    }

    fn dead_end(&self) -> Step {
        match self.stuck {
            Some(id) => rules::no_way(self, id),
            None => rules::faults(self).swap_remove(0),
        }
    }

    fn open_marks(&self) -> Vec<Mark> {
        let open = self.cells().filter(|&cell| self.value(cell) == EMPTY);
        open.flat_map(|cell| [cell.with(0), cell.with(1)]).collect()
    }

    fn allows(&self, mark: Mark) -> bool {
        self.value(mark.cell) != 1 - mark.value
    }

    fn place(&mut self, mark: Mark) {
        let places = only(mark.value.into(), 1 << mark.cell.col);
        self.write(LineId(mark.cell.row.into()), places);
    }

    fn remove(&mut self, mark: Mark) {
        if self.value(mark.cell) == EMPTY {
            self.place(mark.cell.with(1 - mark.value));
        }
    }

    fn opposite(mark: Mark) -> Option<Mark> {
        Some(mark.cell.with(1 - mark.value))
    }

    fn tell(&self, step: Step, _: &[Mark]) -> Vec<Told> {
        vec![coach::lesson(self, step)]
    }
}
