//! The editions. A released one never changes.

use seedcore::editions::{Edition, Editions, Grader, Request, each_with, size_in};
use seedcore::{Rating, Result, Step};

use crate::level::{self, LEVELS};
use crate::techniques::TECHNIQUES;
use crate::{Layout, Shape};

/// A board before its mines are laid: its width, height and mines, whether it needs no guess, and
/// any fixed first click. The mines then follow from these and the id, whatever the edition, so an
/// edition that lays them otherwise must add to this.
pub type Recipe = (usize, usize, usize, bool, Option<(usize, usize)>);

type Generator = fn(Request) -> Result<Recipe>;
type Rate = fn(&Layout, &[Step]) -> (Rating, Option<&'static str>);

pub const EDITIONS: Editions<Grader<Rate>, Generator> = Editions(&[Edition {
    number: 1,
    variants: || each_with(["classic", NO_GUESS], &LEVELS.map(|level| level.0)),
    ladder: Grader {
        techniques: &TECHNIQUES,
        rate: level::rate,
    },
    generate: recipe,
}]);

const NO_GUESS: &str = "no-guess";
/// The length of a derived code, such as that of a secret daily.
const DERIVED_CODE: usize = 26;

/// The width, height and mines of a variant such as `classic-20x20-60`.
fn custom(variant: &str) -> Option<(usize, usize, usize)> {
    let mut parts = variant.rsplit('-');
    let (mines, (width, height)) = (parts.next()?.parse().ok()?, size_in(parts.next()?)?);
    Some((width, height, mines))
}

fn recipe(request: Request) -> Result<Recipe> {
    let level = LEVELS.iter().find(|level| level.0 == request.level);
    let size = custom(request.variant).or(level.map(|level| level.1));
    let (width, height, mines) = size.ok_or_else(|| request.unsupported())?;
    // Everybody gets the same daily, so its first click is fixed. A secret one has a derived code.
    let shared = request.day().is_some() || request.seed().len() == DERIVED_CODE;
    let start = shared.then_some(Shape::new(width, height)?.opening());
    Ok((
        width,
        height,
        mines,
        request.variant.starts_with(NO_GUESS),
        start,
    ))
}
