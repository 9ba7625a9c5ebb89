//! The fields of a game's board, declared once.
//!
//! Python (`seedcore.grid.form`) and the browser (`core/grid/form.ts`) get this declaration from the
//! engine, check JSON boards against it and pack them into bytes. [`Form::read`] takes those apart.
//! Packed, a board is its frame and then each field in turn.

use crate::grid::EMPTY;
use crate::{Error, Result};

/// As the end of a range of values: the number of rows.
pub const SIZE: u8 = 255;

pub struct Form {
    pub frame: Frame,
    pub fields: &'static [Field],
}

/// The rows and columns of a board. A host works them out from the fields.
pub enum Frame {
    /// The least and the greatest side. Packed, it is the side.
    Square(u8, u8),
    /// The least and the greatest side. Packed, it is the rows and then the columns.
    Rectangle(u8, u8),
    /// A square of one of these sizes, with the key `box`. Packed, it is a box's rows and columns.
    Boxes(&'static [u8]),
    /// No grid: the fields say where things lie. It takes no bytes.
    Figure,
}

/// What a field is in JSON, and packed.
#[derive(Clone, Copy)]
pub enum Kind {
    /// True or false; a byte. Left out, it is true if `least` is 1.
    Flag,
    /// A number; a byte. Left out, it is 0.
    Number,
    /// One of `words`; a byte for its index.
    Word,
    /// Rows of characters; a byte a cell, with [`EMPTY`] for a blank.
    Grid,
    /// A number for each row; a byte each, with 0 for none. If `least` is 0, none is `null` and [`EMPTY`].
    RowClues,
    ColumnClues,
    /// A list of lengths for each row; each list and then a 0.
    RowRuns,
    ColumnRuns,
    /// Rows of labels; a byte a cell for its region, numbered from 0 in reading order.
    Regions,
    /// `[sum, [cell, ...]]` for each cage; for each cell its cage's first cell or [`EMPTY`], and
    /// then for each cell its cage's sum.
    Cages,
    /// Rows of 0 for a white cell and `[down, across]` for a black one; two bytes a cell, which are
    /// both [`EMPTY`] if it is white.
    Sums,
    /// `[first, second]` for some neighbours; two bytes a cell, for its right and its lower
    /// neighbour: 0 for no pair, 1 if the cell comes first and 2 if it comes second.
    Pairs,
    /// `[cell, cell, word]` for some neighbours, in either order; laid out as [`Kind::Pairs`], with 1
    /// for the first of `words`. It must be the last field: with no signs it takes no bytes, and a
    /// board is written without it.
    Signs,
    /// Lists that have a value for each of `parts`; their number as two bytes, the low one first,
    /// and then a byte for each value.
    Records,
    /// A key that a board must not have, with the advice in `words`. It takes no bytes.
    Refused,
    /// Rows of characters; a byte a cell for its index in `words`, with [`EMPTY`] for a blank.
    Symbols,
    /// A kind that one game defines in its hosts, by the name in `words`; the number of its bytes as two
    /// bytes, the low one first, and then those. The game's `unpack` must check them.
    Own,
}

pub struct Field {
    pub key: &'static str,
    pub kind: Kind,
    pub least: u8,
    /// A number, or [`SIZE`].
    pub most: u8,
    pub words: &'static [&'static str],
    pub parts: &'static [Field],
    /// Whether a board may leave it out.
    pub optional: bool,
    /// Whether a board is written without it when it holds nothing.
    pub unless_blank: bool,
    /// Whether a board lists it after the other fields.
    pub last: bool,
}

impl Field {
    pub const fn new(key: &'static str, kind: Kind) -> Self {
        Self {
            key,
            kind,
            least: 0,
            most: 0,
            words: &[],
            parts: &[],
            optional: false,
            unless_blank: false,
            last: false,
        }
    }

    /// A key that a board must not have, and what to do instead.
    pub const fn refused(key: &'static str, advice: &'static [&'static str; 1]) -> Self {
        Self::new(key, Kind::Refused).words(advice).optional()
    }

    /// A field of [`Kind::Own`].
    pub const fn own(key: &'static str, kind: &'static [&'static str; 1]) -> Self {
        Self::new(key, Kind::Own).words(kind)
    }

    pub const fn values(self, least: u8, most: u8) -> Self {
        Self {
            least,
            most,
            ..self
        }
    }

    pub const fn words(self, words: &'static [&'static str]) -> Self {
        Self { words, ..self }
    }

    pub const fn parts(self, parts: &'static [Field]) -> Self {
        Self { parts, ..self }
    }

    pub const fn optional(mut self) -> Self {
        self.optional = true;
        self
    }

    pub const fn unless_blank(mut self) -> Self {
        self.unless_blank = true;
        self.optional().last()
    }

    pub const fn last(mut self) -> Self {
        self.last = true;
        self
    }

    /// Takes this field's bytes off the front, if they are all in range.
    #[inline(always)]
    fn take<'a>(&self, size: Size, rest: &mut &'a [u8]) -> Option<&'a [u8]> {
        let area = size.rows * size.columns;
        let length = match self.kind {
            Kind::Refused => 0,
            Kind::Flag | Kind::Number | Kind::Word => 1,
            Kind::RowClues => size.rows,
            Kind::ColumnClues => size.columns,
            Kind::RowRuns => through_zeros(rest, size.rows)?,
            Kind::ColumnRuns => through_zeros(rest, size.columns)?,
            Kind::Grid | Kind::Regions | Kind::Symbols => area,
            Kind::Signs if rest.is_empty() => 0,
            Kind::Cages | Kind::Sums | Kind::Pairs | Kind::Signs => 2 * area,
            Kind::Records | Kind::Own => {
                let count = rest.split_off(..2)?;
                usize::from(u16::from_le_bytes([count[0], count[1]])) * self.parts.len().max(1)
            }
        };
        let bytes = rest.split_off(..length)?;
        let sound = match self.kind {
            Kind::Records => {
                let mut values = bytes.iter().zip(self.parts.iter().cycle());
                values.all(|(&value, part)| part.allows(size, value))
            }
            Kind::Pairs => pairs(bytes, size.columns).all(|[a, b]| a.max(b) < area),
            Kind::Signs if !bytes.is_empty() => {
                let cells = pairs(bytes, size.columns).flatten();
                cells.max().is_some_and(|last| last < area)
            }
            _ => true,
        };
        // No early exit, so that the compiler checks many cells at once.
        let in_range = |so_far, &value: &u8| so_far & self.allows(size, value);
        bytes.iter().fold(sound, in_range).then_some(bytes)
    }

    #[inline(always)]
    fn allows(&self, size: Size, value: u8) -> bool {
        let rows = size.rows as u8;
        let most = if self.most == SIZE { rows } else { self.most };
        let in_range = value.wrapping_sub(self.least) <= most - self.least;
        match self.kind {
            Kind::Flag => value <= 1,
            Kind::Number => in_range | (self.optional & (value == 0)),
            Kind::Word => usize::from(value) < self.words.len(),
            Kind::Grid | Kind::Sums => in_range | (value == EMPTY),
            Kind::RowClues | Kind::ColumnClues if self.least == 0 => in_range | (value == EMPTY),
            Kind::RowClues | Kind::ColumnClues => in_range | (value == 0),
            Kind::RowRuns | Kind::ColumnRuns => value <= most,
            Kind::Regions => value < rows,
            Kind::Pairs => value <= 2,
            Kind::Signs => usize::from(value) <= self.words.len(),
            Kind::Symbols => (usize::from(value) < self.words.len()) | (value == EMPTY),
            Kind::Cages | Kind::Records | Kind::Refused | Kind::Own => true,
        }
    }
}

/// The length of the bytes up to and including the `count`th zero.
fn through_zeros(bytes: &[u8], count: usize) -> Option<usize> {
    let mut zeros = bytes.iter().enumerate().filter(|(_, byte)| **byte == 0);
    zeros.nth(count - 1).map(|(index, _)| index + 1)
}

/// The cells of each pair in a field of [`Kind::Pairs`]. One that leaves the grid to the right has
/// a cell that is out of range.
pub fn pairs(bytes: &[u8], width: usize) -> impl Iterator<Item = [usize; 2]> {
    let set = bytes.iter().enumerate().filter(|(_, byte)| **byte != 0);
    set.map(move |(index, &byte)| {
        let cell = index / 2;
        let other = match index % 2 {
            0 if (cell + 1) % width == 0 => usize::MAX,
            0 => cell + 1,
            _ => cell + width,
        };
        if byte == 1 {
            [cell, other]
        } else {
            [other, cell]
        }
    })
}

/// A field of [`Kind::Pairs`], from pairs of neighbours.
pub fn pack_pairs(pairs: impl IntoIterator<Item = [usize; 2]>, size: Size) -> Vec<u8> {
    let mut bytes = vec![0; 2 * size.rows * size.columns];
    for [first, second] in pairs {
        let down = first.abs_diff(second) == size.columns;
        bytes[2 * first.min(second) + usize::from(down)] = 1 + u8::from(first > second);
    }
    bytes
}

/// A field of [`Kind::Records`].
pub fn pack_records<const PARTS: usize>(records: &[[u8; PARTS]]) -> Vec<u8> {
    [
        &(records.len() as u16).to_le_bytes(),
        records.as_flattened(),
    ]
    .concat()
}

/// A field of [`Kind::Own`].
pub fn pack_own(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u16).to_le_bytes(), bytes].concat()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub rows: usize,
    pub columns: usize,
}

impl Form {
    /// The size and each field's bytes. It is inlined so that a constant form compiles to just the
    /// checks that it needs.
    #[inline(always)]
    pub fn read<'a, const N: usize>(&self, packed: &'a [u8]) -> Result<(Size, [&'a [u8]; N])> {
        debug_assert_eq!(N, self.fields.len());
        let mut rest = packed;
        let size = self.frame.take(&mut rest).ok_or_else(damaged)?;
        let mut fields = [rest; N];
        for (index, bytes) in fields.iter_mut().enumerate() {
            *bytes = self.fields[index]
                .take(size, &mut rest)
                .ok_or_else(damaged)?;
        }
        rest.is_empty()
            .then_some((size, fields))
            .ok_or_else(damaged)
    }

    /// The form as hosts get it.
    pub fn describe(&self) -> (&'static str, Vec<u8>, &'static [Field]) {
        match self.frame {
            Frame::Square(least, most) => ("square", vec![least, most], self.fields),
            Frame::Rectangle(least, most) => ("rectangle", vec![least, most], self.fields),
            Frame::Boxes(sizes) => ("boxes", sizes.to_vec(), self.fields),
            Frame::Figure => ("figure", Vec::new(), self.fields),
        }
    }
}

/// A field as hosts get it: key, kind, range, words, parts, and its three switches.
pub type Described = (
    &'static str,
    &'static str,
    (u8, u8),
    &'static [&'static str],
    &'static [Field],
    (bool, bool, bool),
);

impl Field {
    pub fn describe(&self) -> Described {
        const NAMES: [&str; 16] = [
            "flag",
            "number",
            "word",
            "grid",
            "row clues",
            "column clues",
            "row runs",
            "column runs",
            "regions",
            "cages",
            "sums",
            "pairs",
            "signs",
            "records",
            "refused",
            "symbols",
        ];
        let kind = NAMES.get(self.kind as usize).or(self.words.first());
        let (kind, range) = (kind.copied().unwrap_or_default(), (self.least, self.most));
        let switches = (self.optional, self.unless_blank, self.last);
        (self.key, kind, range, self.words, self.parts, switches)
    }
}

impl Frame {
    #[inline(always)]
    fn take(&self, rest: &mut &[u8]) -> Option<Size> {
        let mut next = || rest.split_off_first().map(|&byte| usize::from(byte));
        let within =
            |least: u8, most: u8| move |side: &usize| (least..=most).contains(&(*side as u8));
        let (rows, columns) = match *self {
            Self::Square(least, most) => next().filter(within(least, most)).map(|n| (n, n))?,
            Self::Rectangle(least, most) => {
                let fits = within(least, most);
                (next().filter(fits)?, next().filter(fits)?)
            }
            Self::Boxes(sizes) => {
                let (rows, columns) = (next()?, next()?);
                let size = rows * columns;
                let known = sizes.iter().any(|&known| usize::from(known) == size);
                // Of a size's boxes only the squarest is in use, upright or on its side.
                (known && rows.abs_diff(columns) <= 2).then_some((size, size))?
            }
            Self::Figure => (0, 0),
        };
        Some(Size { rows, columns })
    }
}

/// The error for bytes that no host packs.
#[cold]
pub fn damaged() -> Error {
    Error::InvalidPuzzle("the packed puzzle is damaged".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORM: Form = Form {
        frame: Frame::Rectangle(1, 3),
        fields: &[
            Field::new("givens", Kind::Grid).values(1, SIZE),
            Field::new("rows", Kind::RowRuns).values(1, 3),
            Field::new("less", Kind::Pairs),
            Field::new("marks", Kind::Records)
                .parts(&[Field::new("side", Kind::Word).words(&["a"])]),
        ],
    };
    const SOUND: [u8; 15] = [2, 1, EMPTY, 2, 3, 0, 0, 0, 2, 0, 0, 2, 0, 0, 0];

    #[test]
    fn a_board_comes_apart_into_its_fields() {
        let (size, [givens, rows, less, marks]) = FORM.read(&SOUND).unwrap();
        assert_eq!((size.rows, size.columns), (2, 1));
        assert_eq!([givens, rows], [&[EMPTY, 2][..], &[3, 0, 0]]);
        assert_eq!(pairs(less, 1).collect::<Vec<_>>(), [[1, 0]]);
        assert_eq!(pack_pairs([[1, 0]], size), less);
        assert_eq!(pack_records(&[[0], [0]])[2..], *marks);
    }

    #[test]
    fn signs_have_one_packing_and_stay_on_the_grid() {
        const SIGNED: Form = Form {
            frame: Frame::Rectangle(1, 3),
            fields: &[Field::new("signs", Kind::Signs).words(&["=", "x"])],
        };
        let is_read = |signs: &[u8]| SIGNED.read::<1>(&[&[1, 2], signs].concat()).is_ok();
        assert!(is_read(&[]) && is_read(&[2, 0, 0, 0]));
        for signs in [[0; 4], [3, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0]] {
            assert!(!is_read(&signs), "{signs:?}");
        }
        assert!(!is_read(&[1, 0]));
    }

    #[test]
    fn symbols_are_held_to_their_words_and_an_own_field_to_its_length() {
        const OWNED: Form = Form {
            frame: Frame::Rectangle(1, 3),
            fields: &[
                Field::new("trees", Kind::Symbols).words(&["T"]),
                Field::own("paths", &["winding paths"]),
            ],
        };
        let packed = [&[1, 2, 0, EMPTY], &pack_own(&[7, 8])[..]].concat();
        assert_eq!(OWNED.read(&packed).unwrap().1, [[0, EMPTY], [7, 8]]);
        assert!(OWNED.read::<2>(&packed[..7]).is_err());
        assert!(OWNED.read::<2>(&[1, 2, 1, EMPTY, 0, 0]).is_err());
        let kinds = OWNED.fields.iter().map(|field| field.describe().1);
        assert!(kinds.eq(["symbols", "winding paths"]));
    }

    #[test]
    fn what_is_out_of_range_or_of_the_wrong_length_is_refused() {
        for (index, value) in [
            (0, 4),
            (2, 0),
            (3, 3),
            (4, 4),
            (7, 1),
            (8, 3),
            (10, 1),
            (14, 1),
        ] {
            let mut packed = SOUND;
            packed[index] = value;
            assert!(FORM.read::<4>(&packed).is_err(), "byte {index}");
        }
        assert!((0..SOUND.len()).all(|end| FORM.read::<4>(&SOUND[..end]).is_err()));
        assert!(FORM.read::<4>(&[&SOUND[..], &[0]].concat()).is_err());
    }
}
