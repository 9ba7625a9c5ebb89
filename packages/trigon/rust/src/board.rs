//! A puzzle as seedcore sees it.

use std::cell::OnceCell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use seedcore::edges::Edges;
use seedcore::form::{Field, Form, Frame, Kind, damaged, pack_records};
use seedcore::grid::{EMPTY, GridGame, Places};
use seedcore::{Budget, Cell, Error, Mark, Result, Step};

use crate::figure::Figure;
use crate::position::{Position, TRIPLE};
use crate::series::{Digits, SERIES, Series, sorted};
use crate::shape::{SIDES, Shape, Side, TRIANGLES};
use crate::{MOST, count, lessons, rules};

/// The 6-series fits even as a single strip.
const ROW: Field = Field::new("row", Kind::Number).values(0, MOST as u8);
const COLUMN: Field = Field::new("column", Kind::Number).values(0, MOST as u8);
const HIGHEST: u8 = *SERIES.end();

pub struct Trigon {
    pub figure: Rc<Figure>,
    /// The given digit or [`EMPTY`] on each side of each triangle.
    pub givens: Vec<Digits>,
    edges: OnceCell<Edges>,
}

fn require(holds: bool, problem: impl FnOnce() -> String) -> Result<()> {
    holds
        .then_some(())
        .ok_or_else(|| Error::InvalidPuzzle(problem()))
}

fn check_sums(series: &Series, sums: &[u8]) -> Result<()> {
    let mismatches = (0..=u8::MAX).filter_map(|sum| {
        let table = series.sums.get(usize::from(sum));
        let wanted = table.map_or(0, |table| table.triples.len());
        let shown = sums.iter().filter(|&&other| other == sum).count();
        (shown != wanted).then(|| format!("sum {sum} is on {shown} triangles, not {wanted}"))
    });
    let mismatches: Vec<_> = mismatches.take(4).collect();
    require(mismatches.is_empty(), || {
        let (name, list) = (series.highest, mismatches.join("; "));
        format!("the sums cannot match the triples of the {name}-series: {list}")
    })
}

/// Refuses `[row, column, sum]` records, in reading order, that are not one for each triple.
fn check_triangles(series: &Series, triangles: &[[u8; 3]]) -> Result<()> {
    let (highest, wanted, found) = (series.highest, series.triples.len(), triangles.len());
    let mut places = triangles
        .windows(2)
        .filter(|pair| pair[0][..2] == pair[1][..2]);
    if let Some(&[[row, col, _], _]) = places.next() {
        let at = Cell::new(row.into(), col.into());
        return Err(Error::InvalidPuzzle(format!(
            "the triangle {at} is listed twice"
        )));
    }
    require(found == wanted, || {
        format!("a {highest}-series has {wanted} triangles, one for each triple, not {found}")
    })?;
    for &[row, col, sum] in triangles {
        require(sum <= 3 * highest, || {
            let (at, most) = (Cell::new(row.into(), col.into()), 3 * highest);
            format!("the sum at {at} must be a whole number from 0 to {most}, not {sum}")
        })?;
    }
    Ok(())
}

/// The digits on each triangle, from `[row, column, side, digit]` records.
fn lay_givens(figure: &Figure, records: &[[u8; 4]]) -> Result<Vec<Digits>> {
    let (shape, highest) = (&figure.shape, figure.series.highest);
    let mut givens = vec![[EMPTY; 3]; shape.places.len()];
    for &[row, col, side, digit] in records {
        let side = usize::from(side);
        let name = || format!("{}.{}", Cell::new(row.into(), col.into()), SIDES[side]);
        let triangle = shape.places.binary_search(&(row, col)).map_err(|_| {
            Error::InvalidPuzzle(format!(
                "{} is given, but the figure has no triangle there",
                name()
            ))
        })?;
        require(digit <= highest, || {
            format!(
                "the digit given at {} is from 0 to {highest}, not {digit}",
                name()
            )
        })?;
        for at in shape.both(Side { triangle, side }) {
            let before = std::mem::replace(&mut givens[at.triangle][at.side], digit);
            require([EMPTY, digit].contains(&before), || {
                format!("the edge {} is given two different digits", name())
            })?;
        }
    }
    Ok(givens)
}

impl Trigon {
    pub fn new(figure: Rc<Figure>, givens: Vec<Digits>) -> Self {
        let edges = OnceCell::new();
        Self {
            figure,
            givens,
            edges,
        }
    }

    /// The triangles are in reading order, and a given stands under the first that has its edge.
    pub fn pack(&self) -> Vec<u8> {
        let (figure, shape) = (&self.figure, &self.figure.shape);
        let sums = shape.places.iter().zip(figure.sums);
        let triangles: Vec<_> = sums.map(|(&(row, col), sum)| [row, col, sum]).collect();
        let digits = shape.edges().map(|Side { triangle, side }| {
            let (row, col) = shape.places[triangle];
            [row, col, side as u8, self.givens[triangle][side]]
        });
        let givens: Vec<_> = digits.filter(|record| record[3] != EMPTY).collect();
        [
            vec![figure.series.highest],
            pack_records(&triangles),
            pack_records(&givens),
        ]
        .concat()
    }

    /// An entry for each edge, from the digits on each triangle.
    fn entries(&self, digits: impl Fn(usize) -> Digits) -> Vec<u8> {
        let edges = self.figure.shape.edges();
        edges.map(|at| digits(at.triangle)[at.side]).collect()
    }

    /// The inverse of [`Self::entries`].
    fn digits(&self, entries: &[u8]) -> Vec<Digits> {
        let (shape, mut digits) = (&self.figure.shape, self.givens.clone());
        for (edge, &entry) in shape.edges().zip(entries) {
            shape
                .both(edge)
                .for_each(|at| digits[at.triangle][at.side] = entry);
        }
        digits
    }

    /// Whether an answer that has three bytes for each triangle is complete, and the rules that it
    /// breaks. It may give one edge two digits, which entries cannot.
    pub fn check_sides(&self, sides: &[u8]) -> Result<(bool, Vec<Step>)> {
        let is_digit = |digit: &u8| *digit == EMPTY || self.values().contains(digit);
        if sides.len() != 3 * self.givens.len() || !sides.iter().all(is_digit) {
            return Err(damaged());
        }
        Ok((
            self.complete(sides),
            rules::faults(&self.figure, sides.as_chunks().0),
        ))
    }
}

impl GridGame<'_> for Trigon {
    type Position = Position;
    const FORM: Form = Form {
        frame: Frame::Figure,
        fields: &[
            Field::new("series", Kind::Number).values(*SERIES.start(), HIGHEST),
            Field::new("triangles", Kind::Records).parts(&[
                ROW,
                COLUMN,
                Field::new("sum", Kind::Number).values(0, 3 * HIGHEST),
            ]),
            Field::new("givens", Kind::Records).unless_blank().parts(&[
                ROW,
                COLUMN,
                Field::new("side", Kind::Word).words(&SIDES),
                Field::new("digit", Kind::Number).values(0, HIGHEST),
            ]),
        ],
    };

    fn unpack(packed: &[u8]) -> Result<Self> {
        let (_, [highest, triangles, givens]) = Self::FORM.read(packed)?;
        let (series, mut triangles) = (Series::get(highest[0]), triangles.as_chunks().0.to_vec());
        triangles.sort_unstable();
        check_triangles(series, &triangles)?;
        let shape = Shape::new(triangles.iter().map(|&[row, col, _]| (row, col)).collect());
        let sums: Vec<u8> = triangles.iter().map(|&[.., sum]| sum).collect();
        check_sums(series, &sums)?;
        if let Some(stray) = shape.stray() {
            let (stray, first) = (shape.place(stray), shape.place(0));
            return Err(Error::InvalidPuzzle(format!(
                "{stray} is not joined edge to edge with {first}; \
                 a triangle points up when its row plus its column is even"
            )));
        }
        let figure = Figure::new(series, shape, sums.into_iter());
        let givens = lay_givens(&figure, givens.as_chunks().0)?;
        Ok(Self::new(Rc::new(figure), givens))
    }

    fn admit(&self) -> Result<Option<Vec<u8>>> {
        Ok(Some(self.pack()))
    }

    fn places(&self) -> Places<'_> {
        Places::Edges(self.edges.get_or_init(|| {
            let shape = &self.figure.shape;
            let cells: Vec<Cell> = shape.triangles().map(|t| shape.place(t)).collect();
            Edges::new(&TRIANGLES, &cells)
        }))
    }

    fn start(&self) -> Vec<u8> {
        self.entries(|triangle| self.givens[triangle])
    }

    fn values(&self) -> RangeInclusive<u8> {
        0..=self.figure.series.highest
    }

    fn count(&self, limit: u64, first: Option<&mut Vec<u8>>, budget: &mut Budget) -> Result<u64> {
        let ways = Position::new(&self.figure, &self.givens).ways;
        let (found, solution) = count::count(&self.figure, ways, limit, budget)?;
        if let (Some(first), Some(ways)) = (first, solution) {
            *first = self.entries(|t| self.figure.sum(t).ways[ways[t].trailing_zeros() as usize]);
        }
        Ok(found)
    }

    fn position(&self, entries: &[u8]) -> Position {
        Position::new(&self.figure, &self.digits(entries))
    }

    fn faults(&self, entries: &[u8]) -> Vec<Step> {
        rules::faults(&self.figure, &self.digits(entries))
    }

    fn rule_out(&self, position: &mut Position, mark: Mark, solution: &[u8]) -> Option<Step> {
        let (triangle, triple) = position.triple_of(mark)?;
        let digits = self.digits(solution)[triangle];
        if self.figure.series.triples[usize::from(mark.value - TRIPLE)] == sorted(digits) {
            return lessons::wrongly_crossed_off(position, triangle, digits);
        }
        position.strike_triples(triangle, triple);
        None
    }
}
