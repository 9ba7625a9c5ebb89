//! Finned fish, sashimi included. `N` lines hold a digit only in `N` crossing lines and in a few more
//! squares, the fin. Either the fin has the digit or the fish is a plain one, so a candidate that both
//! would rule out must go.

use super::Squares;
use super::tellers::in_frames;
use crate::bits::{ones, size};
use crate::latin::{Candidates, Digit, House, Houses, Latin, MAX_SIZE, Shape, Square};
use crate::{Step, Work};

#[derive(Clone, Copy, PartialEq)]
struct Fish {
    /// Whether the base lines are rows or columns.
    kind: usize,
    bases: u16,
    covers: u16,
}

/// Looks from each candidate in turn: were it true, `N` lines would have `N - 1` crossing lines left.
pub fn finned_fish<const N: usize>(board: &mut impl Latin, work: &mut Work) -> bool {
    let board = board.candidates();
    let (shape, holders) = (&board.shape.clone(), board.holders());
    for digit in Digit::each(shape.all) {
        let holders = holders[digit.index()];
        let mut met = Vec::new();
        for kind in [House::ROW, House::COLUMN] {
            let spots: [u16; MAX_SIZE] =
                std::array::from_fn(|number| board.spots(House::new(kind, number))[digit.index()]);
            if spots.iter().filter(|&&spots| spots != 0).count() <= N {
                continue;
            }
            for victim in Square::each(holders) {
                let (own, cover) = locate(shape, kind, victim);
                let (mut left, mut finned, mut covered) = (spots, 0, 0);
                for peer in Square::each(holders & shape.peers(victim)) {
                    let (line, position) = locate(shape, kind, peer);
                    left[line] &= !position;
                    *if position == cover {
                        &mut covered
                    } else {
                        &mut finned
                    } |= 1u16 << line;
                }
                left[own] = 0;
                let is_thin = |&line: &usize| (1..N).contains(&size(left[line]));
                let eligible = (0..shape.size)
                    .filter(is_thin)
                    .fold(0, |set, line| set | 1 << line);
                if eligible & finned == 0 || eligible & covered == 0 {
                    continue;
                }
                let mut visit = |bases: u16, others: u16| {
                    let fish = Fish {
                        kind,
                        bases,
                        covers: others | cover,
                    };
                    if bases & finned == 0
                        || bases & covered == 0
                        || size(others) + 1 != N
                        || met.contains(&fish)
                    {
                        return false;
                    }
                    met.push(fish);
                    strike(board, work, digit, holders, fish)
                };
                if crowded(&left, N - 1, N, eligible, (0, 0), &mut visit) {
                    return true;
                }
            }
        }
    }
    false
}

/// The number of a square's base line, and the bit of its position there.
#[inline]
fn locate(shape: &Shape, kind: usize, square: Square) -> (usize, u16) {
    let (line, position) = shape.homes(square)[kind];
    (line.index() % MAX_SIZE, position)
}

/// Visits each choice of `missing` more lines that keeps the union of their spots within `room`.
fn crowded(
    spots: &[u16; MAX_SIZE],
    room: usize,
    missing: usize,
    mut eligible: u16,
    (lines, union): (u16, u16),
    visit: &mut impl FnMut(u16, u16) -> bool,
) -> bool {
    if missing == 0 {
        return visit(lines, union);
    }
    size(eligible) >= missing
        && ones(eligible).any(|line| {
            eligible &= eligible - 1;
            let grown = (lines | 1 << line, union | spots[line]);
            size(grown.1) <= room && crowded(spots, room, missing - 1, eligible, grown, visit)
        })
}

fn strike(
    board: &mut Candidates<impl Houses>,
    work: &mut Work,
    digit: Digit,
    holders: Squares,
    Fish {
        kind,
        bases,
        covers,
    }: Fish,
) -> bool {
    let shape = &board.shape.clone();
    let lines = |kind, set: u16| ones(set).map(move |number| House::new(kind, number));
    let among = |set: u16, positions: u16| {
        let squares = lines(kind, set).flat_map(move |line| shape.at(line, positions));
        squares.filter(move |square| holders.contains(square.index()))
    };
    let (body, fin) = (among(bases, covers), among(bases, shape.all ^ covers));
    let seen = shape.seen_by_all(fin.clone());
    let victims = among(shape.all ^ bases, covers).filter(|square| seen.contains(square.index()));
    board.eliminate(victims.clone(), digit.bit(), work, |board| {
        let say = |phrase| {
            Step::new(phrase)
                .arg("digit", digit)
                .arg("bases", House::list(lines(kind, bases)))
                .arg("covers", House::list(lines(1 - kind, covers)))
                .arg("fin", shape.list(fin.clone()))
        };
        let (body, fin) = (
            shape.marks(body, digit.bit()),
            shape.marks(fin.clone(), digit.bit()),
        );
        let all = [&body[..], &fin].concat();
        let reasons = [
            say("fin: places").pattern(all.clone()),
            say("fin: false").pattern(body),
            say("fin: true")
                .pattern(fin)
                .removes(shape.marks(victims, digit.bit())),
        ];
        say("finned fish")
            .pattern(all)
            .needs(lines(kind, bases).flat_map(|line| board.absent_from(line, digit)))
            .reasons(reasons)
            .told_by(in_frames)
    })
}
