//! Almost locked sets: squares of one house that have one more candidate between them than there are
//! squares. A set that loses one digit holds all the others.
//!
//! Two sets are linked by a digit if each place for it in one sees each place in the other. In a chain
//! of two sets (ALS-XZ) or three (ALS-XY-wing), the first or the last holds a digit that they share. The
//! last may be the first again, which covers two sets that are linked twice.

use super::Squares;
use super::tellers::in_frames;
use crate::bits::{BitSet, ones, size};
use crate::ladder::Mode;
use crate::latin::{Candidates, Digit, House, Houses, Latin, MAX_SIZE, Square};
use crate::{Result, Step, Work};

/// The most squares in a set on a board above 9x9, where there would be too many to search.
const LARGEST_ON_BIG_BOARDS: usize = 4;

struct Set {
    house: House,
    positions: u16,
    digits: u16,
    /// For each digit, its places in the set.
    spots: [Squares; MAX_SIZE],
    /// For each digit, its candidates that see all of those.
    seen: [Squares; MAX_SIZE],
}

#[derive(Clone, Copy, PartialEq)]
struct Chain {
    squares: usize,
    /// Each set, with the digit that it holds if the first set lacks `digit`.
    sets: [Option<(usize, Digit)>; 3],
    digit: Digit,
    victims: Squares,
}

/// Takes the chain with the fewest squares, and one of three sets only if there is none of two. A
/// survey has such a chain for each candidate that can be ruled out.
pub fn almost_locked_sets(board: &mut impl Latin, work: &mut Work) -> bool {
    let board = board.candidates();
    let sets = all_sets(board);
    // A spent budget stays spent, so the ladder reports it.
    let mut chains = search(&sets, work).unwrap_or_default();
    chains.sort_by_key(|chain| chain.squares);
    chains.iter().enumerate().any(|(index, chain)| {
        let describe = |board: &Candidates<_>| describe(board, &sets, chain);
        !chains[..index].contains(chain)
            && board.eliminate(
                Square::each(chain.victims),
                chain.digit.bit(),
                work,
                describe,
            )
    })
}

fn all_sets(board: &Candidates<impl Houses>) -> Vec<Set> {
    let (shape, holders) = (&board.shape, board.holders());
    let largest = if shape.size > 9 {
        LARGEST_ON_BIG_BOARDS
    } else {
        shape.size
    };
    let (mut sets, mut choices) = (Vec::new(), Vec::new());
    for (index, &house) in shape.houses.iter().enumerate() {
        choices.clear();
        choices.push((0u16, 0u16));
        for (at, &square) in shape.members(house).iter().enumerate() {
            let options = board.options(square);
            for known in 0..if options == 0 { 0 } else { choices.len() } {
                let (positions, digits) = choices[known];
                if size(digits | options) <= largest + 1 {
                    choices.push((positions | 1 << at, digits | options));
                }
            }
        }
        for &(positions, digits) in &choices {
            let holds_it = |&other: &House| positions & !shape.overlap(house, other) == 0;
            if size(digits) != size(positions) + 1 || shape.houses[..index].iter().any(holds_it) {
                continue;
            }
            let empty = [BitSet::EMPTY; MAX_SIZE];
            let mut set = Set {
                house,
                positions,
                digits,
                spots: empty,
                seen: empty,
            };
            for digit in ones(digits) {
                let squares = shape.at(house, positions & board.spots(house)[digit]);
                set.spots[digit] = squares.clone().map(Square::index).collect();
                set.seen[digit] = shape.seen_by_all(squares) & holders[digit];
            }
            sets.push(set);
        }
    }
    sets
}

/// The best chain against each candidate that some chain rules out.
fn search(sets: &[Set], work: &mut Work) -> Result<Vec<Chain>> {
    let mut best: Vec<Option<Chain>> = vec![None; 256 * MAX_SIZE];
    let mut offer = |path: &[(usize, Digit)], last: usize| {
        let (first, link) = (path[0], path[path.len() - 1].1);
        let shared = sets[first.0].digits & sets[last].digits & !(first.1.bit() | link.bit());
        let mut found = false;
        for digit in Digit::each(shared) {
            let victims = sets[first.0].seen[digit.index()] & sets[last].seen[digit.index()];
            if victims.is_empty() {
                continue;
            }
            let mut members = path.iter().copied().chain([(last, digit)]);
            let squares = members
                .clone()
                .map(|(set, _)| size(sets[set].positions))
                .sum();
            let sets = std::array::from_fn(|_| members.next());
            for victim in victims.iter() {
                let slot = &mut best[victim * MAX_SIZE + digit.index()];
                if slot.is_none_or(|known| known.squares > squares) {
                    *slot = Some(Chain {
                        squares,
                        sets,
                        digit,
                        victims,
                    });
                }
            }
            found = true;
        }
        found
    };
    let (mut links, mut found) = (vec![Vec::new(); sets.len()], false);
    for (index, set) in sets.iter().enumerate() {
        work.budget.spend(1)?;
        let reach = Digit::each(set.digits).filter(|digit| !set.seen[digit.index()].is_empty());
        let reach = reach.fold(0, |all, digit| all | digit.bit());
        for (earlier, other) in sets[..index].iter().enumerate() {
            for link in Digit::each(reach & other.digits) {
                if (other.spots[link.index()] - set.seen[link.index()]).is_empty() {
                    links[index].push((earlier, link));
                    links[earlier].push((index, link));
                    found |= offer(&[(earlier, link)], index);
                }
            }
        }
    }
    if !found || work.mode == Mode::Survey {
        for (middle, links) in links.iter().enumerate() {
            work.budget.spend_slow()?;
            for (index, &first) in links.iter().enumerate() {
                for &(last, link) in links[..index].iter().filter(|other| other.1 != first.1) {
                    offer(&[first, (middle, link)], last);
                }
            }
        }
    }
    Ok(best.into_iter().flatten().collect())
}

fn describe(board: &Candidates<impl Houses>, sets: &[Set], chain: &Chain) -> Step {
    let (shape, digit) = (&board.shape, chain.digit);
    let squares = |set: &Set| shape.at(set.house, set.positions);
    let members: Vec<_> = chain
        .sets
        .iter()
        .flatten()
        .map(|&(set, held)| (&sets[set], held))
        .collect();
    let (mut reasons, mut lost) = (Vec::<Step>::new(), digit);
    for &(set, held) in &members {
        let phrase = match (reasons.is_empty(), size(set.positions)) {
            (true, 1) => "set: first cell",
            (true, _) => "set: first",
            (false, 1) => "set: next cell",
            (false, _) => "set: next",
        };
        let earlier = reasons
            .last()
            .into_iter()
            .flat_map(|reason| &reason.pattern);
        let causes = earlier.copied().filter(|mark| mark.value == lost.value());
        let reason = Step::new(phrase)
            .cells(squares(set).map(|square| shape.cell(square)))
            .marking(causes.chain(board.marks(squares(set), held.bit())))
            .arg("house", shape.name(set.house))
            .arg("digits", Digit::list(set.digits))
            .arg("false", lost)
            .arg("true", held);
        reasons.push(reason);
        lost = held;
    }
    let (first, last) = (members[0].0, members[members.len() - 1].0);
    let ends = Square::each(first.spots[digit.index()] | last.spots[digit.index()]);
    let say = |phrase| {
        Step::new(phrase)
            .arg("digit", digit)
            .arg("ends", shape.list(ends.clone()))
    };
    let ending = say("sets: either").pattern(shape.marks(ends.clone(), digit.bit()));
    reasons.push(ending.removes(shape.marks(Square::each(chain.victims), digit.bit())));
    let all: Squares = members
        .iter()
        .flat_map(|(set, _)| squares(set))
        .map(Square::index)
        .collect();
    say("almost locked sets")
        .pattern(board.marks(Square::each(all), shape.all))
        .needs(board.absent_in(Square::each(all)))
        .arg("start", shape.list(squares(first)))
        .reasons(reasons)
        .told_by(in_frames)
}
