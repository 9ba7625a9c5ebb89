//! Simple colouring. Houses with two places for a digit link squares into a web of two colours, and
//! the digit fills all the squares of one colour.

use super::Squares;
use super::tellers::{in_frames, in_pairs};
use crate::bits::BitSet;
use crate::latin::{Candidates, Digit, House, Houses, Latin, Square};
use crate::{Step, Work};

/// With fewer links a web rules out only what locked candidates do.
const FEWEST_LINKS: usize = 3;

#[derive(Default)]
struct Web {
    /// Each leads from a square that was coloured before to a new one.
    links: Vec<(House, [Square; 2])>,
}

pub fn colouring(board: &mut impl Latin, work: &mut Work) -> bool {
    let board = board.candidates();
    let (shape, holders) = (&board.shape.clone(), board.holders());
    let mut web = Web::default();
    for digit in Digit::each(shape.all) {
        let holders = holders[digit.index()];
        let mut uncoloured = holders;
        while let Some(first) = Square::each(uncoloured).next() {
            let colours = web.spin(board, digit, first);
            uncoloured = uncoloured - colours[0] - colours[1];
            if web.links.len() < FEWEST_LINKS {
                continue;
            }
            let seen = colours.map(|colour| {
                Square::each(colour).fold(BitSet::EMPTY, |all, s| all | shape.peers(s))
            });
            let wrong = (0..2).find(|&colour| !(colours[colour] & seen[colour]).is_empty());
            let victims = wrong.map_or(holders & seen[0] & seen[1], |colour| colours[colour]);
            let describe =
                |board: &Candidates<_>| web.describe(board, digit, colours, wrong, victims);
            if board.eliminate(Square::each(victims), digit.bit(), work, describe) {
                return true;
            }
        }
    }
    false
}

impl Web {
    /// Follows the links from one square, and gives the two colours.
    fn spin(
        &mut self,
        board: &Candidates<impl Houses>,
        digit: Digit,
        first: Square,
    ) -> [Squares; 2] {
        let mut colours = [BitSet::EMPTY; 2];
        colours[0].insert(first.index());
        self.links.clear();
        let (mut next, mut done) = (Some(first), 0);
        while let Some(square) = next {
            let opposite = usize::from(colours[0].contains(square.index()));
            for &(house, _) in board.shape.every_home(square) {
                for other in board.two_spots(house, digit).into_iter().flatten() {
                    if !(colours[0] | colours[1]).contains(other.index()) {
                        colours[opposite].insert(other.index());
                        self.links.push((house, [square, other]));
                    }
                }
            }
            next = self.links.get(done).map(|&(_, [_, other])| other);
            done += 1;
        }
        colours
    }

    /// `wrong` is a colour of which two squares see each other.
    fn describe(
        &self,
        board: &Candidates<impl Houses>,
        digit: Digit,
        colours: [Squares; 2],
        wrong: Option<usize>,
        victims: Squares,
    ) -> Step {
        let shape = &board.shape;
        let marks = |squares| shape.marks(Square::each(squares), digit.bit());
        let say = |phrase| Step::new(phrase).arg("digit", digit);
        let (phrase, ending) = match wrong {
            Some(colour) => {
                let twins = Square::each(colours[colour]).find_map(|square| {
                    let twin = Square::each(colours[colour] & shape.peers(square)).next()?;
                    Some([square, twin])
                });
                let twins = shape.marks(twins.into_iter().flatten(), digit.bit());
                ("colouring: wrap", say("colours: clash").pattern(twins))
            }
            None => (
                "colouring: trap",
                say("colours: both seen").pattern(marks(colours[0] | colours[1])),
            ),
        };
        let ends = self.links.iter().flat_map(|&(_, ends)| ends);
        let reasons = [
            say("colours: links")
                .pattern(shape.marks(ends, digit.bit()))
                .told_by(in_pairs),
            say("colours: first").pattern(marks(colours[0])),
            say("colours: second").pattern(marks(colours[1])),
            ending.removes(marks(victims)),
        ];
        say(phrase)
            .pattern(marks(colours[0] | colours[1]))
            .needs(
                self.links
                    .iter()
                    .flat_map(|&(house, _)| board.absent_from(house, digit)),
            )
            .reasons(reasons)
            .told_by(in_frames)
    }
}
