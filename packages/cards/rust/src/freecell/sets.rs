//! Sets of cards as bits. Each rank is a nibble: clubs, diamonds, hearts, spades.

use crate::Card;

pub const ALL: u64 = (1 << 52) - 1;
const CLUBS: u64 = ALL / 0xf;
const BLACK: u64 = 0b1001;
const RED: u64 = 0b0110;

/// The cards of a set, lowest first.
#[inline]
pub fn cards(mut set: u64) -> impl Iterator<Item = Card> {
    std::iter::from_fn(move || {
        let card = (set != 0).then(|| Card::at(set.trailing_zeros() as u8));
        set &= set.wrapping_sub(1);
        card
    })
}

/// The bits of the other colour, one rank up.
#[inline]
const fn other_colour(card: Card) -> u64 {
    (if card.is_red() { BLACK } else { RED }) << (4 * card.rank())
}

/// The two cards on which a card may lie. A king has none.
#[inline]
pub fn parents(card: Card) -> u64 {
    const PARENTS: [u64; 64] = {
        let (mut table, mut index) = ([0; 64], 0);
        while index < 48 {
            table[index as usize] = other_colour(Card::at(index));
            index += 1;
        }
        table
    };
    PARENTS[usize::from(card.index() % 64)]
}

/// The two cards that may lie on a card. An ace has none.
#[inline]
pub fn children(card: Card) -> u64 {
    other_colour(card) >> 8
}

/// The lower cards of a card's suit.
#[inline]
pub fn predecessors(card: Card) -> u64 {
    (CLUBS << card.suit()) & (card.bit() - 1)
}

/// The cards that the foundations take next.
#[inline]
pub fn wanted(home: u64) -> u64 {
    (home << 4 | 0xf) & !home & ALL
}

/// Swaps clubs with diamonds, and hearts with spades.
#[inline]
fn swap_colours(set: u64) -> u64 {
    const EVEN: u64 = CLUBS * 0b0101;
    (set & EVEN) << 1 | (set >> 1) & EVEN
}

/// Swaps clubs with spades, and diamonds with hearts.
#[inline]
pub fn twins(set: u64) -> u64 {
    const LOW: u64 = CLUBS * 0b0011;
    swap_colours((set & LOW) << 2 | (set >> 2) & LOW)
}

/// The wanted cards that no win needs in the columns.
///
/// A card there serves only to hold one of the other colour a rank below. Either both of those are
/// home, or they could go home instead, as could the cards that they would hold in turn.
#[inline]
pub fn safe(home: u64) -> u64 {
    let twin_is_home = twins(home);
    let other_colour_is_home = swap_colours(home & twin_is_home);
    let holds_nothing = other_colour_is_home << 4;
    let need_hold_nothing = (other_colour_is_home << 8 | 0xff) & (twin_is_home << 12 | 0xfff);
    wanted(home) & (holds_nothing | need_hold_nothing)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn safe_cards_follow_the_rule_in_ranks() {
        for code in 0..14u32.pow(4) {
            let ranks = [0, 1, 2, 3].map(|suit| (code / 14u32.pow(suit) % 14) as u8);
            let height = |suit: u8| ranks[usize::from(suit)];
            let home = cards(ALL).filter(|card| card.rank() <= height(card.suit()));
            let expected = cards(ALL).filter(|card| {
                let (rank, suit) = (card.rank(), card.suit());
                let other = height(suit ^ 1).min(height(suit ^ 2));
                rank == height(suit) + 1
                    && (rank <= other + 1 || rank <= other + 2 && rank <= height(suit ^ 3) + 3)
            });
            let home = home.map(Card::bit).sum();
            assert_eq!(safe(home), expected.map(Card::bit).sum::<u64>());
        }
    }
}
