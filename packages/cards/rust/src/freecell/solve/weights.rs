//! How the solver judges a position. Lower is better.

use crate::Card;
use crate::freecell::position::{CELL, FLOOR, HOME, Lift, Position, Shift};
use crate::freecell::sets::{self, cards};

#[derive(Clone)]
pub struct Weights {
    /// A move that is not a safe one to a foundation.
    pub step: i32,
    /// A card that is not home.
    pub card: i32,
    /// A card on one that it does not fit.
    pub misfit: i32,
    /// Each four ranks by which a card is higher than the lowest under it.
    pub rank_gap: i32,
    /// Each four ranks of a card in a cell.
    pub cell_rank: i32,
    /// Each four ranks by which a column's first card is short of a king.
    pub floor_rank: i32,
    /// A card above one that a foundation wants.
    pub burial: i32,
    /// Each 16 earlier positions in which the same cards are home or have left their misfits. It
    /// drives the search out of a promising corner in which it can only shuffle.
    pub same_progress: i32,
    /// By the number of free cells.
    pub free_cells: [i32; 5],
    /// By the number of empty columns, up to three.
    pub spaces: [i32; 4],
    /// The rest order the moves of one position. A move to a foundation:
    pub goes_home: i32,
    /// A move that uncovers a card that a foundation wants.
    pub shows_wanted: i32,
    /// A move that uncovers a card with a place in another column.
    pub shows_movable: i32,
    /// A move that uncovers a place for an exposed card.
    pub shows_parent: i32,
    /// A move that uncovers a card that lies on a wanted one.
    pub nears_wanted: i32,
    /// A move that covers a wanted card.
    pub hides_wanted: i32,
    /// A move of the card that has just moved.
    pub again: i32,
    /// Each card that leaves a column with a wanted card, less each that joins one.
    pub digs: i32,
}

impl Weights {
    /// The cost of a run, from its first card, that has these others under it in a column.
    #[inline(always)]
    fn disorder(&self, first: Card, length: u32, under: u64) -> i32 {
        // The gaps fall by one along the run, so their sum is a difference of triangular numbers.
        let triangle = |gap: i32| gap.max(0) * (gap + 1);
        let gap = i32::from(first.index() / 4) - (under.trailing_zeros() / 4) as i32;
        ((triangle(gap) - triangle(gap - length as i32)) * self.rank_gap) >> 3
    }

    #[inline(always)]
    fn resting(&self, card: Card, base: u8) -> i32 {
        let rank = i32::from(card.rank());
        let by_base = [
            i32::from(sets::parents(card) >> base & 1 == 0) * self.misfit,
            ((13 - rank) * self.floor_rank) >> 2,
            (rank * self.cell_rank) >> 2,
            -self.card,
        ];
        by_base[usize::from(base.saturating_sub(FLOOR - 1)) % 4]
    }

    /// How a shift changes the costs that each card bears by itself. `joined` holds the cards of
    /// the column that it goes to.
    #[inline(always)]
    fn change(&self, at: &Position, Shift { card, to }: Shift, lift: Lift, joined: u64) -> i32 {
        let cost = |under, base| self.disorder(card, lift.length, under) + self.resting(card, base);
        cost(joined, to) - cost(lift.left, at.base(card))
    }

    /// The change for a safe shift.
    #[inline]
    pub fn settling(&self, at: &Position, shift: Shift) -> i32 {
        let cards = shift.card.bit();
        let column = at.columns[at.column_of(shift.card)];
        let left = if column & cards == 0 {
            0
        } else {
            column ^ cards
        };
        self.change(
            at,
            shift,
            Lift {
                cards,
                length: 1,
                left,
            },
            0,
        )
    }

    #[inline]
    fn room(&self, free_cells: u8, spaces: u8) -> i32 {
        self.free_cells[usize::from(free_cells)] + self.spaces[usize::from(spaces.min(3))]
    }

    /// The cost of the cards that lie above wanted ones.
    #[inline]
    pub fn buried(&self, at: &Position) -> i32 {
        let depth = |card: Card| {
            let (mut above, mut depth) = (at.tops[at.column_of(card)], 0);
            while above != card.index() {
                above = at.bases[usize::from(above)];
                depth += 1;
            }
            depth
        };
        let covered = sets::wanted(at.home) & !at.exposed;
        cards(covered).map(depth).sum::<i32>() * self.burial
    }

    /// A shift's lasting change of cost, and a guess at the rest, made without playing it.
    #[inline(always)]
    pub fn judge(&self, at: &Position, shift: Shift, lift: Lift) -> (i32, i32) {
        let (from, to) = (at.base(shift.card), shift.to);
        let joined = at.columns[at.column_under(to)] * u64::from(to < FLOOR);
        let wanted = sets::wanted(at.home);
        let is_wanted = |base: u8| (wanted >> base & 1) as i32;
        let free_cells = at.free_cells + u8::from(from == CELL) - u8::from(to == CELL);
        let spaces = at.spaces + u8::from(from == FLOOR) - u8::from(to == FLOOR);
        let digging = i32::from(lift.left & wanted != 0) - i32::from(joined & wanted != 0);
        let mut guess = self.room(free_cells, spaces)
            + digging * self.digs * lift.length as i32
            + is_wanted(to) * self.hides_wanted
            + i32::from(to == HOME) * self.goes_home;
        if from < FLOOR {
            let (shown, others) = (Card::at(from), at.exposed & !lift.cards);
            guess += is_wanted(from) * self.shows_wanted
                + is_wanted(at.base(shown)) * self.nears_wanted
                + i32::from(sets::parents(shown) & others & !at.in_cells != 0) * self.shows_movable
                + i32::from(sets::children(shown) & others != 0) * self.shows_parent;
        }
        (self.step + self.change(at, shift, lift, joined), guess)
    }
}
