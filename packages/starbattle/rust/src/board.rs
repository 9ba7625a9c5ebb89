//! A puzzle and its rules.

use std::ops::RangeInclusive;

use seedcore::form::{Field, Form, Frame, Kind, damaged};
use seedcore::grid::{EMPTY, GridGame, Places};
use seedcore::{Budget, Error, Result, Step};

use crate::count;
use crate::ladder::{AnyPosition, with_position};
use crate::layout::{Layout, MAX_SIZE, MAX_STARS, only};
use crate::position::{CROSS, Position, STAR};
use crate::words::stars;

/// A smaller grid can take only one star, so its board need not say so.
const SMALLEST_WITH_TWO_STARS: usize = 8;

#[derive(Clone, Copy)]
pub struct StarBattle<'a> {
    pub size: usize,
    pub quota: usize,
    pub regions: &'a [u8],
}

impl StarBattle<'_> {
    fn sized<const W: usize>(&self, grid: &[u8]) -> Position<W> {
        Position::with_marks(Layout::new(self.size, self.quota, self.regions), grid)
    }
}

impl<'a> GridGame<'a> for StarBattle<'a> {
    type Position = AnyPosition;
    const FORM: Form = Form {
        frame: Frame::Square(1, MAX_SIZE as u8),
        fields: &[
            Field::new("stars", Kind::Number)
                .values(1, MAX_STARS as u8)
                .optional(),
            Field::new("regions", Kind::Regions),
        ],
    };

    fn unpack(packed: &'a [u8]) -> Result<Self> {
        let (size, [stars, regions]) = Self::FORM.read(packed)?;
        let size = size.rows;
        let used = regions.iter().fold(0u32, |used, region| used | 1 << region);
        if used != (1 << size) - 1 {
            return Err(damaged());
        }
        if stars == [0] && size >= SMALLEST_WITH_TWO_STARS {
            return Err(Error::InvalidPuzzle(format!(
                "a grid of {size} rows can take 1 star or more: \
                 put a line such as '2 stars' above it, or give 'stars' in its board"
            )));
        }
        let quota = usize::from(stars[0].max(1));
        Ok(Self {
            size,
            quota,
            regions,
        })
    }

    /// The standard bytes state the stars.
    fn admit(&self) -> Result<Option<Vec<u8>>> {
        Ok(Some(
            [&[self.size as u8, self.quota as u8], self.regions].concat(),
        ))
    }

    fn places(&self) -> Places<'_> {
        Places::Cells(self.size)
    }

    fn start(&self) -> Vec<u8> {
        vec![EMPTY; self.regions.len()]
    }

    fn values(&self) -> RangeInclusive<u8> {
        CROSS..=STAR
    }

    fn count(&self, limit: u64, first: Option<&mut Vec<u8>>, budget: &mut Budget) -> Result<u64> {
        with_position!(self.position(&[]), start => count::count(start, limit, first, budget))
    }

    fn position(&self, grid: &[u8]) -> AnyPosition {
        match self.size {
            ..=10 => AnyPosition::UpTo10(self.sized(grid)),
            11..=15 => AnyPosition::UpTo15(self.sized(grid)),
            _ => AnyPosition::UpTo25(self.sized(grid)),
        }
    }

    fn faults(&self, grid: &[u8]) -> Vec<Step> {
        with_position!(&self.position(grid), position => faults(position))
    }

    /// Crosses are the player's notes: a grid with enough stars is complete without them.
    fn complete(&self, grid: &[u8]) -> bool {
        let placed = grid.iter().filter(|&&value| value == STAR).count();
        placed >= self.size * self.quota || !grid.contains(&EMPTY)
    }
}

fn faults<const W: usize>(at: &Position<W>) -> Vec<Step> {
    let mut faults = Vec::new();
    for star in at.stars.iter() {
        let touched = (at.stars & at.layout.around[star]).iter();
        for other in touched.filter(|&other| other > star) {
            faults.push(Step::new("touching stars").cells(at.list(only(star) | only(other))));
        }
    }
    for (house, &cells) in at.layout.houses.iter().enumerate() {
        let crossed = cells - at.stars - at.open;
        let (rule, culprits) = if at.is_overfull(house) {
            ("too many stars", cells & at.stars)
        } else if at.open_in(house).len() < at.need(house) && !crossed.is_empty() {
            ("too few stars", crossed)
        } else {
            continue;
        };
        let step = Step::new(rule).cells(at.list(culprits));
        let step = step.arg("house", at.names([house]));
        faults.push(step.arg("stars", stars(at.layout.quota)));
    }
    faults
}
