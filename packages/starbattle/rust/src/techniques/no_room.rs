//! A star in a cell, or a cross there, would leave some house no room for its stars.

use std::ops::ControlFlow::{self, Continue};

use super::{Notes, cross, star};
use crate::layout::{Cells, only};
use crate::position::{CROSS, Position};

pub fn no_room<const W: usize>(at: &Position<W>, notes: &mut Notes<W>) -> ControlFlow<()> {
    let layout = &at.layout;
    // A new star lengthens the shadows in each house that it leaves one star short.
    let homes = (notes.changed & at.stars)
        .iter()
        .flat_map(|star| layout.homes(star));
    let changed =
        notes.changed | layout.union(homes.filter(|&house| at.need(house) == 1)) & at.open;
    for house in at.unfinished(changed) {
        let (cells, need) = (at.open_in(house), at.need(house));
        let Some(forwards) = layout.seat(cells, need) else {
            continue;
        };
        let backwards = layout.seat_backwards(cells, need).unwrap_or(forwards);
        let spoilers = spoilers_of(at, house, [forwards, backwards]);
        notes.found(at, cross(spoilers), || {
            let crossing = layout.union(spoilers.iter().flat_map(|cell| layout.homes(cell)));
            at.house_step("no room", house)
                .needs(at.marks(crossing & at.stars, CROSS))
        })?;
        let in_both = (forwards & backwards).iter();
        let vital = in_both.filter(|&cell| layout.is_vital(cell, cells, need));
        notes.found(at, star(vital.collect()), || {
            at.house_step("no room without", house)
        })?;
    }
    Continue(())
}

#[inline]
fn shadows<const W: usize>(at: &Position<W>, seats: Cells<W>) -> Cells<W> {
    let shadows = seats.iter().map(|cell| at.shadow(cell));
    shadows.fold(Cells::EMPTY, |all, shadow| all | shadow)
}

/// The cells in which a star would leave the house no room. Such a cell lies in the shadow of every
/// seating, so two are given, and each one that turns up clears more suspects.
#[inline]
pub fn spoilers_of<const W: usize>(
    at: &Position<W>,
    house: usize,
    seatings: [Cells<W>; 2],
) -> Cells<W> {
    spoilers_among(at, at.open_in(house), at.need(house), seatings)
}

/// [`spoilers_of`] for any open cells that hold `need` stars or more.
#[inline]
pub fn spoilers_among<const W: usize>(
    at: &Position<W>,
    cells: Cells<W>,
    need: usize,
    [one, other]: [Cells<W>; 2],
) -> Cells<W> {
    let suspects = shadows(at, one) & shadows(at, other);
    let mut suspects = suspects & if need == 1 { at.open - cells } else { at.open };
    let mut spoilers = Cells::EMPTY;
    while let Some(cell) = suspects.first() {
        suspects = suspects - only(cell);
        let others = need - usize::from(cells.contains(cell));
        match at.layout.seat(cells - at.shadow(cell), others) {
            Some(seats) => suspects = suspects & shadows(at, seats | only(cell) & cells),
            None => spoilers = spoilers | only(cell),
        }
    }
    spoilers
}
