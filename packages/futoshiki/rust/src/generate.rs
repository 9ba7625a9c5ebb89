//! What seedcore's setter needs to make a puzzle: how full it is, and the rules of the signs in bulk.

use seedcore::bits::{at_most_one, ones};
use seedcore::editions::Request;
use seedcore::form::damaged;
use seedcore::grid::Taught;
use seedcore::latin::{Shape, fill};
use seedcore::setter::{self, Clues, LINES, Line, Plan};
use seedcore::{Budget, Random, Result, Rung, Work};

use crate::Futoshiki;
use crate::position::{Position, Sign};
use crate::techniques::{self, Towards};

/// For each size from 4 and each level, the givens that stay even if they could go.
const GIVENS: [[usize; 4]; 6] = [
    [1, 0, 0, 0],
    [2, 1, 0, 0],
    [3, 2, 1, 1],
    [6, 4, 2, 2],
    [10, 7, 4, 4],
    [15, 11, 7, 7],
];

pub fn generate(request: Request, random: &mut Random, budget: &mut Budget) -> Result<Vec<u8>> {
    let (tier, (size, _)) = (request.tier()?, request.size()?);
    let row = Shape::get(1, size).zip(GIVENS.get(size.wrapping_sub(4)));
    let (shape, givens) = row.ok_or_else(|| request.unsupported())?;
    let fewest_givens = givens[usize::from(tier) - 1];
    // Singles alone make nothing of a sign.
    let is_plain = request
        .technique
        .is_some_and(|name| name.ends_with("single"));
    let plan = Plan {
        size,
        fewest_givens,
        most_givens: fewest_givens + if is_plain { size * size } else { size - 4 },
        fewest_clues: if is_plain { size } else { 0 },
    };
    let square = |random: &mut Random| fill(shape, random);
    let (signs, givens) = setter::set::<Signs>(request, plan, square, random, budget)?;
    Ok(signs.game(&givens)?.pack())
}

pub fn teaches(variant: &str) -> Vec<Taught> {
    setter::teaches(techniques::LADDER, variant, |technique| match technique {
        "hidden single" | "hidden pair" => 5..10,
        "naked triple" => 6..10,
        "hidden triple" => 8..10,
        _ => 4..10,
    })
}

/// For each line, a bit at the first cell of each sign: where the digits rise, and where they fall.
struct Signs {
    size: usize,
    lines: [[u16; 2]; LINES],
}

impl Clues for Signs {
    /// A line, the place of the sign's first cell in it, and whether the digits fall.
    type Clue = (Line, usize, bool);
    type Position = Position;
    type Game<'a> = Futoshiki;

    const LADDER: &'static [Rung<Position>] = techniques::LADDER;

    fn of(size: usize, solution: &[u8]) -> (Self, Vec<Self::Clue>) {
        let digit = |line: Line, at| solution[line.square(at, size).index()];
        let sign = |line, at| (line, at, digit(line, at) > digit(line, at + 1));
        let along = |line| (0..size - 1).map(move |at| sign(line, at));
        let all: Vec<_> = Line::each(size).flat_map(along).collect();
        let lines = [[0; 2]; LINES];
        let mut signs = Self { size, lines };
        all.iter().for_each(|&sign| signs.toggle(sign));
        (signs, all)
    }

    fn toggle(&mut self, (line, at, falls): Self::Clue) {
        self.lines[line.0][usize::from(falls)] ^= 1 << at;
    }

    #[inline]
    fn narrow(&self, line: Line, sets: &mut [u16], tier: u8) -> bool {
        let ([rises, falls], all) = (self.lines[line.0], (1 << self.size) - 1);
        // Tier 1 has no pencil marks, so there an empty cell may hold anything.
        let known = |set| {
            if tier > 1 || at_most_one(set) {
                set
            } else {
                all
            }
        };
        let rising = ones(rises).map(|at| (at, at + 1));
        for (low, high) in rising.chain(ones(falls).map(|at| (at + 1, at))) {
            sets[low] &= Towards::Less.beyond(known(sets[high]));
            sets[high] &= Towards::Greater.beyond(known(sets[low]));
        }
        if tier >= 3 {
            let forks = [falls & rises >> 1, rises & falls >> 1];
            for (towards, forks) in Towards::BOTH.into_iter().zip(forks) {
                for at in ones(forks) {
                    let both = sets[at] | sets[at + 2];
                    sets[at + 1] &= towards.beyond(both & !towards.limit(both).bit());
                }
            }
        }
        false
    }

    fn short_contradiction(position: &mut Position, work: &mut Work) -> bool {
        techniques::short_contradiction(position, work)
    }

    fn game<'a>(&self, givens: &'a [u8]) -> Result<Self::Game<'a>> {
        let (size, mut signs) = (self.size, Vec::new());
        // The ladder takes the signs in the order in which they are packed.
        for cell in 0..size * size {
            let (row, column) = (cell / size, cell % size);
            let across = (Line(column).crossing(row), column, cell + 1);
            for (line, at, next) in [across, (Line(column), row, cell + size)] {
                match self.lines[line.0].map(|signs| signs >> at & 1) {
                    [1, _] => signs.push(Sign::new(cell, next)),
                    [_, 1] => signs.push(Sign::new(next, cell)),
                    _ => {}
                }
            }
        }
        Ok(Futoshiki {
            shape: Shape::get(1, size).ok_or_else(damaged)?,
            givens: givens.to_vec(),
            signs,
        })
    }
}
