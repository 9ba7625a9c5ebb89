//! The ladder. Each of its first rules looks at one island, and finds a [`Deduction`] that
//! grading, generating and supposing all share.

mod counting;
mod follow;
mod glancing;
mod joining;
pub(crate) mod supposing;

use std::ops::Range;

use seedcore::{Rung, Work};

use crate::lessons;
use crate::map::{BOTTOM, RIGHT};
use crate::position::Position;
pub(crate) use follow::Follower;

pub const LADDER: &[Rung<Position>] = &[
    Rung::new("just enough room", 1, 1, rung::<0>),
    Rung::new("full island", 1, 2, rung::<1>),
    Rung::new("at least one", 2, 5, rung::<2>),
    Rung::new("cut-off pair", 3, 12, rung::<3>),
    Rung::new("only way out", 3, 20, rung::<4>),
    Rung::new("cut-off group", 3, 25, rung::<5>),
    Rung::new("escape route", 3, 35, rung::<6>),
    Rung::new("starved island", 3, 45, glancing::starved_island),
    Rung::new("fenced-in group", 3, 55, glancing::fenced_in_group),
    Rung::new("contradiction", 4, 120, supposing::contradiction),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rule {
    JustEnough,
    FullIsland,
    AtLeastOne,
    CutOffPair,
    OnlyWayOut,
    CutOffGroup,
    EscapeRoute,
}

/// Rung by rung.
pub(crate) const RULES: [Rule; 7] = [
    Rule::JustEnough,
    Rule::FullIsland,
    Rule::AtLeastOne,
    Rule::CutOffPair,
    Rule::OnlyWayOut,
    Rule::CutOffGroup,
    Rule::EscapeRoute,
];

/// What becomes of an island's spans.
#[derive(Clone, Copy)]
pub(crate) enum Change {
    /// So many more bridges on each side.
    Add([i8; 4]),
    /// The most bridges on one side.
    Limit(usize, u8),
}

impl Change {
    pub fn one_more(side: usize) -> Self {
        Self::Add(std::array::from_fn(|other| (other == side).into()))
    }

    #[inline]
    pub fn make(self, position: &mut Position, island: usize) {
        let ways = position.ways(island);
        match self {
            Self::Add(more) => {
                for (way, more) in ways.into_iter().zip(more).filter(|&(_, more)| more > 0) {
                    position.draw(way.span(), position.drawn(way.span()) + more as u8);
                }
            }
            Self::Limit(side, most) => position.limit(ways[side].span(), most),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Deduction {
    pub rule: Rule,
    pub island: usize,
    /// The side that it is about, if it is about one.
    pub side: usize,
    pub change: Change,
}

impl Rule {
    /// The sides of an island at which to look. A rule about a whole island or group looks once.
    #[inline]
    fn sides(self, position: &Position, island: usize) -> Range<usize> {
        match self {
            Self::OnlyWayOut => 0..usize::from(position.leader(island) == island),
            _ if position.need(island) <= 0 => 0..0,
            Self::CutOffPair | Self::CutOffGroup => RIGHT..BOTTOM + 1,
            Self::EscapeRoute => 0..4,
            _ => 0..1,
        }
    }

    /// What this rule finds there, or one that differs from it only in name.
    #[inline]
    fn look(self, position: &Position, island: usize, side: usize) -> Option<Deduction> {
        match self {
            Self::CutOffPair | Self::CutOffGroup => joining::cut_off(position, island, side),
            Self::OnlyWayOut => joining::only_way_out(position, island),
            Self::EscapeRoute => joining::escape_route(position, island, side),
            _ => counting::count(position, island, position.rooms(island)),
        }
    }
}

fn rung<const INDEX: usize>(position: &mut Position, work: &mut Work) -> bool {
    let rule = RULES[INDEX];
    for island in position.islands() {
        for side in rule.sides(position, island) {
            if let Some(found) = rule.look(position, island, side)
                && found.rule == rule
                && work.found(|| lessons::step(position, found))
            {
                found.change.make(position, found.island);
                return true;
            }
        }
    }
    false
}
