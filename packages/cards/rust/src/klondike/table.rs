//! The rules, on the cards as they lie.

use std::fmt;

use seedcore::{Error, Result};

use super::sets;
use crate::Card;
use crate::card::{ACE, DECK};

pub const PILES: usize = 7;
pub const STOCK: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Pile(usize),
    Waste,
    Foundation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Turns cards from the stock, or turns the waste over if the stock is empty.
    Draw,
    /// Moves a card with all that lies on it.
    Card { card: Card, from: Place, to: Place },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub(super) draw: usize,
    /// The rank that fills a space and ends a foundation: a king, except in a reduced deck.
    pub(super) top_rank: u8,
    pub(super) piles: Vec<Vec<Card>>,
    pub(super) face_down: [usize; PILES],
    /// The rank that each suit's foundation has reached.
    pub(super) foundations: [u8; 4],
    /// The waste, buried card first, and then the stock in drawing order.
    pub(super) talon: Vec<Card>,
    /// How much of the talon is waste.
    pub(super) turned: usize,
    /// How many cards at the end of the talon have never been turned.
    pub(super) unseen: usize,
}

fn illegal<T>(rule: String) -> Result<T> {
    Err(Error::IllegalMove(rule))
}

impl Table {
    /// Deals piles of 1, 2, 3, ... cards, buried card first, and leaves the rest as the stock.
    /// A reduced deck lacks the highest ranks.
    pub fn deal(cards: &[Card], piles: usize, draw: usize) -> Result<Self> {
        let dealt = (1..=piles.min(PILES)).sum::<usize>();
        let set = cards.iter().fold(0, |set, card| set | card.bit());
        let fits =
            piles <= PILES && (dealt.max(1)..=DECK.min(dealt + STOCK)).contains(&cards.len());
        if !fits || !cards.len().is_multiple_of(4) || set != (1 << cards.len()) - 1 {
            let fault = "a deal has each card once, in up to 7 piles and a stock of up to 24";
            return Err(Error::InvalidPuzzle(fault.into()));
        }
        if draw != 1 && draw != 3 {
            return Err(Error::InvalidPuzzle(format!("draw is 1 or 3, not {draw}")));
        }
        let pile = |index: usize| cards[index * (index + 1) / 2..][..=index].to_vec();
        Ok(Self {
            draw,
            top_rank: (cards.len() / 4) as u8,
            piles: (0..piles).map(pile).collect(),
            face_down: std::array::from_fn(|index| if index < piles { index } else { 0 }),
            foundations: [0; 4],
            talon: cards[dealt..].to_vec(),
            turned: 0,
            unseen: cards.len() - dealt,
        })
    }

    pub fn won(&self) -> bool {
        self.foundations == [self.top_rank; 4]
    }

    pub fn waste_top(&self) -> Option<Card> {
        self.talon[..self.turned].last().copied()
    }

    /// Each pile's number of face-down cards, and its face-up cards.
    pub fn sight(&self) -> impl Iterator<Item = (usize, &[Card])> {
        (0..self.piles.len()).map(|pile| (self.face_down[pile], self.face_up(pile)))
    }

    pub fn foundations(&self) -> [u8; 4] {
        self.foundations
    }

    /// The waste, buried card first, and the size of the stock.
    pub fn talon(&self) -> (&[Card], usize) {
        (&self.talon[..self.turned], self.talon.len() - self.turned)
    }

    /// How many cards the player has yet to see.
    pub fn hidden(&self) -> usize {
        self.face_down.iter().sum::<usize>() + self.unseen
    }

    /// The cards that the player has yet to see.
    pub(super) fn hidden_cards(&mut self) -> impl Iterator<Item = &mut Card> {
        let piles = self.piles.iter_mut().zip(self.face_down);
        let seen = self.talon.len() - self.unseen;
        (piles.flat_map(|(pile, down)| &mut pile[..down])).chain(&mut self.talon[seen..])
    }

    /// Puts the hidden cards in another order.
    pub(super) fn hide(&mut self, cards: &[Card]) {
        for (place, &card) in self.hidden_cards().zip(cards) {
            *place = card;
        }
    }

    /// The table with its hidden cards in sorted order. It is equal for all tables that look alike.
    pub fn blinded(&self) -> Self {
        let mut table = self.clone();
        let hidden = table.hidden_cards().fold(0, |set, card| set | card.bit());
        table.hide(&sets::cards(hidden).collect::<Vec<_>>());
        table
    }

    /// Whether no card has been drawn or moved.
    pub(super) fn is_as_dealt(&self) -> bool {
        let mut piles = self.piles.iter().enumerate();
        self.unseen == self.talon.len() && piles.all(|(index, pile)| pile.len() == index + 1)
    }

    /// The move of a card to the place of a sign. Where it is may be left out.
    pub fn card_move(&self, card: Card, from: Option<char>, to: char) -> Result<Move> {
        let from = from.map_or_else(|| self.source(card), Place::of_sign)?;
        let to = Place::of_sign(to)?;
        Ok(Move::Card { card, from, to })
    }

    fn face_up(&self, pile: usize) -> &[Card] {
        &self.piles[pile][self.face_down[pile]..]
    }

    /// Where a card can be taken from. The refusal does not tell where an unseen card is.
    pub fn source(&self, card: Card) -> Result<Place> {
        let reached = self.foundations[usize::from(card.suit())];
        if let Some(pile) = (0..self.piles.len()).find(|&pile| self.face_up(pile).contains(&card)) {
            Ok(Place::Pile(pile))
        } else if self.waste_top() == Some(card) {
            Ok(Place::Waste)
        } else if card.rank() == reached {
            Ok(Place::Foundation)
        } else if card.rank() < reached {
            illegal(format!(
                "only a foundation's top card can come back, and {card} is covered"
            ))
        } else {
            illegal(format!(
                "{card} is neither face up in a pile nor on top of the waste"
            ))
        }
    }

    /// Whether the top of a pile, or its space, takes a card.
    pub(super) fn takes(&self, pile: usize, card: Card) -> bool {
        let space = card.rank() == self.top_rank;
        self.piles[pile]
            .last()
            .map_or(space, |&top| card.fits_on(top))
    }

    fn check(&self, card: Card, from: Place, to: Place) -> Result<()> {
        let source = self.source(card)?;
        if source != from {
            return illegal(format!("{card} is on {source}, not on {from}"));
        }
        let reached = self.foundations[usize::from(card.suit())];
        match (from, to) {
            _ if from == to => illegal(format!("{card} is already on {to}")),
            (_, Place::Waste) => illegal("cards reach the waste only by drawing".into()),
            (Place::Pile(pile), Place::Foundation) if self.piles[pile].last() != Some(&card) => {
                illegal(format!(
                    "cards go to a foundation one at a time, and {card} is covered"
                ))
            }
            (_, Place::Foundation) if card.rank() != reached + 1 => {
                let next = Card::new(reached + ACE, card.suit());
                illegal(format!(
                    "a foundation builds up by suit, so {next} goes before {card}"
                ))
            }
            (_, Place::Pile(pile)) if pile >= self.piles.len() => {
                illegal(format!("the piles are numbered 1 to {}", self.piles.len()))
            }
            (_, Place::Pile(pile)) if !self.takes(pile, card) => match self.piles[pile].last() {
                None => illegal(format!(
                    "only a king may fill a space, and {card} is not one"
                )),
                Some(top) => illegal(format!(
                    "a pile builds down in alternating colours, so {card} cannot go on {top}"
                )),
            },
            _ => Ok(()),
        }
    }

    /// Makes a move, or names the rule against it and changes nothing.
    pub fn play(&mut self, chosen: Move) -> Result<()> {
        match chosen {
            _ if self.won() => return illegal("the game is already won".into()),
            Move::Draw if self.talon.is_empty() => {
                return illegal("the stock and the waste are both empty".into());
            }
            Move::Draw => {}
            Move::Card { card, from, to } => self.check(card, from, to)?,
        }
        self.make(chosen);
        Ok(())
    }

    /// Makes a move that is known to be legal.
    pub(super) fn make(&mut self, chosen: Move) {
        let Move::Card { card, from, to } = chosen else {
            let length = self.talon.len();
            self.turned = if self.turned == length {
                0
            } else {
                length.min(self.turned + self.draw)
            };
            self.unseen = self.unseen.min(length - self.turned);
            return;
        };
        let suit = usize::from(card.suit());
        match to {
            Place::Pile(target) => self.piles[target].push(card),
            _ => self.foundations[suit] += 1,
        }
        match from {
            Place::Foundation => self.foundations[suit] -= 1,
            Place::Waste => {
                self.turned -= 1;
                self.talon.remove(self.turned);
            }
            Place::Pile(pile) => {
                let rest = self.piles[pile]
                    .iter()
                    .take_while(|&&other| other != card)
                    .count();
                if let Place::Pile(target) = to {
                    for index in rest + 1..self.piles[pile].len() {
                        let follower = self.piles[pile][index];
                        self.piles[target].push(follower);
                    }
                }
                self.piles[pile].truncate(rest);
                self.face_down[pile] = self.face_down[pile].min(rest.saturating_sub(1));
            }
        }
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        if self.won() {
            return Vec::new();
        }
        let piles = 0..self.piles.len();
        let in_pile = |pile| {
            self.face_up(pile)
                .iter()
                .map(move |&card| (card, Place::Pile(pile)))
        };
        let on_foundations = (0..4).zip(self.foundations).filter(|&(_, rank)| rank > 0);
        let sources = (piles.clone().flat_map(in_pile))
            .chain(self.waste_top().map(|card| (card, Place::Waste)))
            .chain(on_foundations.map(|(suit, rank)| (Card::new(rank, suit), Place::Foundation)));
        let mut moves = Vec::new();
        for (card, from) in sources {
            let next = card.rank() == self.foundations[usize::from(card.suit())] + 1;
            let takers = piles.clone().filter(|&pile| self.takes(pile, card));
            for to in takers
                .map(Place::Pile)
                .chain(next.then_some(Place::Foundation))
            {
                if self.check(card, from, to).is_ok() {
                    moves.push(Move::Card { card, from, to });
                }
            }
        }
        moves.extend((!self.talon.is_empty()).then_some(Move::Draw));
        moves
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pile(pile) => write!(f, "pile {}", pile + 1),
            Self::Waste => f.write_str("the waste"),
            Self::Foundation => f.write_str("its foundation"),
        }
    }
}

impl Place {
    /// The place's character in a move.
    pub fn sign(self) -> char {
        match self {
            Self::Pile(pile) => char::from(b'1' + pile as u8),
            Self::Waste => 'W',
            Self::Foundation => 'F',
        }
    }

    pub fn of_sign(sign: char) -> Result<Self> {
        match sign {
            '1'..='9' => Ok(Self::Pile(sign as usize - '1' as usize)),
            'W' => Ok(Self::Waste),
            'F' => Ok(Self::Foundation),
            _ => illegal(format!("a place is 1 to 7, W or F, not {sign}")),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Draw => f.write_str("draw"),
            Self::Card { card, from, to } => write!(f, "{card}:{}{}", from.sign(), to.sign()),
        }
    }
}
