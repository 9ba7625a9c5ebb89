//! A table without the arrangement of its face-up cards, which makes no difference to who wins.
//!
//! Twins, the two cards of one rank and colour, take the same cards. If both are face up and one
//! is covered, its cover can move to the other and back at will. So it is enough to know which
//! cards are face up, and which of them are *bases*: still where they were dealt.

use super::sets::{ACES, RANK, both, cards, either, recoloured, twins};
use super::table::{STOCK, Table};
use crate::Card;
use crate::card::DECK;

// A key holds the cards gone from the talon in 24 bits, the number gone from each pile in a mixed
// radix (8! < 2^16), four foundations of 4 bits, and the size of the waste.
const PILES_AT: usize = 24;
const FOUNDATIONS_AT: u8 = 40;
const WASTE_AT: usize = 56;

/// A card goes to its foundation or into the tableau, from wherever it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub card: Card,
    pub home: bool,
}

impl Step {
    pub fn home(card: Card) -> Self {
        Self { card, home: true }
    }

    pub fn build(card: Card) -> Self {
        Self { card, home: false }
    }
}

/// What stays the same throughout a search.
pub struct Layout {
    pub(super) draw: u8,
    pub(super) kings: u64,
    piles: u32,
    deck: u64,
    /// How many cards a card was dealt on, and the uppermost of them.
    depth: [u8; DECK],
    beneath: [Card; DECK],
    /// What a card adds to the key by leaving the place where it was dealt.
    weight: [u64; DECK],
}

impl Layout {
    /// The same deal in draw 1, where every card of the talon is in reach.
    pub(super) fn drawing_one(&self) -> Self {
        Self { draw: 1, ..*self }
    }

    /// How many face-down cards lie under a base.
    pub(super) fn depth(&self, base: Card) -> u8 {
        self.depth[usize::from(base.index())]
    }
}

#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub(super) layout: &'a Layout,
    pub(super) face_up: u64,
    /// A king at the bottom of a pile is no base, as it has nowhere better to go.
    pub(super) bases: u64,
    pub(super) home: u64,
    pub(super) in_talon: u64,
    key: u64,
    talon: [Card; STOCK],
    length: u8,
    turned: u8,
}

impl Layout {
    pub fn of(table: &Table) -> Self {
        let mut layout = Self {
            draw: table.draw as u8,
            kings: ACES << (4 * (table.top_rank - 1)),
            piles: table.piles.len() as u32,
            deck: (1 << (4 * table.top_rank)) - 1,
            depth: [0; DECK],
            beneath: [Card::default(); DECK],
            weight: [0; DECK],
        };
        let mut radix = 1 << PILES_AT;
        for (pile, face_down) in table.piles.iter().zip(table.face_down) {
            for (depth, card) in pile.iter().enumerate().take(face_down + 1) {
                let index = usize::from(card.index());
                layout.depth[index] = depth as u8;
                layout.beneath[index] = pile[depth.saturating_sub(1)];
                layout.weight[index] = radix;
            }
            radix *= face_down as u64 + 2;
        }
        for (place, card) in table.talon.iter().enumerate() {
            layout.weight[usize::from(card.index())] = 1 << place;
        }
        layout
    }

    /// The position of the table that this layout was made of.
    pub fn position(&self, table: &Table) -> Position<'_> {
        let set = |cards: &[Card]| cards.iter().fold(0, |set, card| set | card.bit());
        let mut position = Position {
            layout: self,
            face_up: 0,
            bases: 0,
            home: self.deck & !set(&table.talon),
            in_talon: set(&table.talon),
            key: 0,
            talon: [Card::default(); STOCK],
            length: table.talon.len() as u8,
            turned: table.turned as u8,
        };
        position.talon[..table.talon.len()].copy_from_slice(&table.talon);
        for (pile, face_down) in table.piles.iter().zip(table.face_down) {
            position.home &= !set(pile);
            position.face_up |= set(&pile[face_down..]);
            if let Some(&base) = pile.get(face_down) {
                position.turn_up(base);
            }
        }
        position.key = cards(position.home).map(foundation_weight).sum();
        position
    }
}

fn foundation_weight(card: Card) -> u64 {
    1 << (FOUNDATIONS_AT + 4 * card.suit())
}

impl Position<'_> {
    pub(super) fn under<'b>(&self, layout: &'b Layout) -> Position<'b> {
        Position { layout, ..*self }
    }

    pub fn won(&self) -> bool {
        self.home == self.layout.deck
    }

    /// Equal for positions from which the same cards can be played, in any order of play.
    pub fn key(&self) -> u64 {
        let waste = if self.in_phase() { 0 } else { self.turned };
        self.key | u64::from(waste) << WASTE_AT
    }

    /// Whether drawing on shows only cards that a fresh pass through the stock shows too.
    pub(super) fn in_phase(&self) -> bool {
        self.layout.draw == 1 || self.turned.is_multiple_of(3) || self.turned == self.length
    }

    /// The same position with the waste turned over, if that puts no card out of reach.
    pub(super) fn rewound(self) -> Self {
        let turned = if self.in_phase() { 0 } else { self.turned };
        Self { turned, ..self }
    }

    pub(super) fn talon(&self) -> &[Card] {
        &self.talon[..usize::from(self.length)]
    }

    pub(super) fn place_in_talon(&self, card: Card) -> usize {
        self.talon
            .iter()
            .take_while(|&&other| other != card)
            .count()
    }

    /// The cards that come to the top of the waste, in order: on this pass and then on the next.
    pub(super) fn draws(&self) -> impl Iterator<Item = Card> {
        let (talon, draw) = (self.talon(), usize::from(self.layout.draw));
        let pass = move |turned: usize| {
            let tops = talon.iter().skip(turned - 1).step_by(draw);
            tops.chain(talon.last()).copied()
        };
        let turned = usize::from(self.turned);
        pass(if turned == 0 { draw } else { turned }).chain(pass(draw))
    }

    /// The cards of `draws`, as a set.
    #[inline]
    pub(super) fn reachable(&self) -> u64 {
        if self.layout.draw == 1 {
            return self.in_talon;
        }
        let talon = self.talon();
        let every_third = |mut index: usize| {
            let mut set = 0;
            while let Some(card) = talon.get(index) {
                set |= card.bit();
                index += 3;
            }
            set
        };
        let this_pass = if self.in_phase() {
            0
        } else {
            every_third(usize::from(self.turned) - 1)
        };
        this_pass | every_third(2) | talon.last().map_or(0, |card| card.bit())
    }

    /// The pairs of twins of which more are face up than covered.
    #[inline]
    pub(super) fn open(&self) -> u64 {
        let covers = recoloured(self.face_up & !self.bases) << RANK;
        either(self.face_up) & !either(covers) | both(self.face_up) & !both(covers)
    }

    #[inline]
    pub(super) fn has_space(&self) -> bool {
        (self.bases | self.face_up & self.layout.kings).count_ones() < self.layout.piles
    }

    /// The cards for which the tableau has a place, given the `open` ones.
    #[inline]
    pub(super) fn welcome(&self, open: u64) -> u64 {
        recoloured(open) >> RANK
            | if self.has_space() {
                self.layout.kings
            } else {
                0
            }
    }

    /// The cards that the foundations take next.
    #[inline]
    pub(super) fn next(&self) -> u64 {
        (self.home << RANK | ACES) & !self.home & self.layout.deck
    }

    #[inline]
    pub(super) fn foundation_tops(&self) -> u64 {
        self.home & !(self.home >> RANK)
    }

    /// The cards that rank at most 2 above both foundations of the other colour and 3 above their
    /// twin's. Whatever could be built on one can go to a foundation instead.
    #[inline]
    pub(super) fn safe(&self) -> u64 {
        let three_above = self.home << (3 * RANK) | 0xfff;
        recoloured(both(three_above)) >> RANK & twins(three_above)
    }

    /// The cards that can go to a foundation, and those that can go to a new place in the tableau.
    pub(super) fn movable(&self) -> (u64, u64) {
        let (open, reachable) = (self.open(), self.reachable());
        let loose = self.bases | reachable | self.foundation_tops();
        (
            self.next() & (self.face_up & open | reachable),
            self.welcome(open) & loose,
        )
    }

    /// Every legal step.
    pub fn steps(&self) -> impl Iterator<Item = Step> + use<> {
        let (home, build) = self.movable();
        cards(home)
            .map(Step::home)
            .chain(cards(build).map(Step::build))
    }

    pub(super) fn allows(&self, step: Step) -> bool {
        let bit = step.card.bit();
        if self.in_talon & bit != 0 {
            let place = if step.home {
                self.next()
            } else {
                self.welcome(self.open())
            };
            place & bit != 0 && self.reachable() & bit != 0
        } else if step.home {
            self.next() & self.face_up & self.open() & bit != 0
        } else {
            (self.bases | self.foundation_tops()) & self.welcome(self.open()) & bit != 0
        }
    }

    /// Whether a step takes a card from where it was dealt, which can never be undone.
    pub(super) fn advances(&self, step: Step) -> bool {
        (self.bases | self.in_talon) & step.card.bit() != 0
    }

    fn turn_up(&mut self, card: Card) {
        self.face_up |= card.bit();
        if self.layout.depth(card) > 0 || self.layout.kings & card.bit() == 0 {
            self.bases |= card.bit();
        }
    }

    /// Takes a legal step.
    #[inline]
    pub fn take(&mut self, Step { card, home }: Step) {
        let (bit, index) = (card.bit(), usize::from(card.index()));
        if self.bases & bit != 0 {
            self.bases ^= bit;
            self.key += self.layout.weight[index];
            if self.layout.depth(card) > 0 {
                self.turn_up(self.layout.beneath[index]);
            }
        } else if self.in_talon & bit != 0 {
            let place = self.place_in_talon(card);
            self.talon.copy_within(place + 1.., place);
            (self.length, self.turned) = (self.length - 1, place as u8);
            self.in_talon ^= bit;
            self.key += self.layout.weight[index];
        } else if self.home & bit != 0 {
            self.home ^= bit;
            self.key -= foundation_weight(card);
        }
        if home {
            self.face_up &= !bit;
            self.home |= bit;
            self.key += foundation_weight(card);
        } else {
            self.face_up |= bit;
        }
    }
}
