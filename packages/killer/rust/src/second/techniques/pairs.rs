//! Cages and cells that must hold one of two digits. Two of them in a house use both digits up, and
//! one is enough to keep another cage there from holding both.

use seedcore::bits::{ones, size};
use seedcore::coach::Sentence;
use seedcore::latin::{Digit, House, Square};
use seedcore::sums::with_ways;
use seedcore::{Cell, Mark, Step, Work};

use crate::cages::{Cage, Cells, house_cells, squares};
use crate::position::Position;
use crate::second::lessons::{argued, say};
use crate::techniques::combinations::ways;
use crate::techniques::remainder::Remainder;

/// The most empty cells and combinations of a cage that a reader is asked to check.
const MOST_CELLS: usize = 4;
const MOST_WAYS: usize = 5;

/// The empty cells of a cage, or one cell, with the sets of digits that they can hold.
struct Holder {
    cage: Option<Cage>,
    cells: Cells,
    ways: Vec<u16>,
    /// The pairs of which every way has a digit, though neither digit is in them all.
    pairs: Vec<u16>,
}

impl Holder {
    fn new(cage: Option<Cage>, cells: Cells, ways: Vec<u16>) -> Self {
        let always = ways.iter().fold(!0, |all, way| all & way);
        let mut pairs = Vec::new();
        for first in ones(ways[0] & !always).map(|index| 1 << index) {
            let lacking = ways.iter().filter(|&way| way & first == 0);
            let listed = ways[0] & (first - 1);
            let seconds = lacking.fold(!always & !listed, |all, way| all & way);
            pairs.extend(ones(seconds).map(|index| first | 1 << index));
        }
        Self {
            cage,
            cells,
            ways,
            pairs,
        }
    }

    /// Every holder, under each house that contains it.
    fn by_house(position: &Position) -> (Vec<Self>, Vec<(House, Vec<usize>)>) {
        let (shape, mut holders) = (position.layout.shape, Vec::new());
        for cell in position.empty.iter() {
            let options = position.candidates.options(Square(cell as u8));
            if size(options) == 2 {
                let ways = Digit::each(options).map(Digit::bit).collect();
                holders.push(Self::new(None, [cell].into_iter().collect(), ways));
            }
        }
        for cage in &position.layout.cages {
            let rest = Remainder::new(position, cage.cells, cage.sum as isize);
            if (2..=MOST_CELLS).contains(&rest.options().len()) {
                let ways = ways(rest.options(), rest.left, 0);
                if (2..=MOST_WAYS).contains(&ways.len()) {
                    holders.push(Self::new(Some(*cage), rest.cells, ways));
                }
            }
        }
        let within = |&house: &House| {
            let cells = house_cells(shape, house);
            let is_within = |&index: &usize| (holders[index].cells - cells).is_empty();
            (house, (0..holders.len()).filter(is_within).collect())
        };
        let houses = shape.houses.iter().map(within).collect();
        (holders, houses)
    }

    /// The sentence that lists a cage's ways.
    fn listing(&self, position: &Position, cage: &Cage) -> Sentence {
        let shape = position.layout.shape;
        let phrase = match cage.cells == self.cells {
            true => "holder: cage",
            false => "holder: rest of cage",
        };
        with_ways(say(phrase), &self.ways)
            .arg("sum", cage.sum)
            .arg("head", Cell::at(cage.head(), shape.size))
            .cells(squares(self.cells).map(|square| shape.cell(square)))
    }

    /// The sentences that say why it has one of a pair.
    fn holding(&self, position: &Position, pair: u16) -> Vec<Sentence> {
        let marks = position.candidates.marks(squares(self.cells), pair);
        let either = |sentence: Sentence| {
            let digits = ones(pair).map(|index| index + 1);
            sentence.any_digit(digits).pattern(marks.clone())
        };
        match &self.cage {
            Some(cage) => vec![self.listing(position, cage), either(say("holder: one of"))],
            None => vec![either(say("holder: cell").arg("cell", marks[0].cell))],
        }
    }

    fn needs(&self, position: &Position) -> Vec<Mark> {
        let Some(cage) = self.cage else {
            let shape = position.layout.shape;
            return shape.marks(squares(self.cells), shape.all ^ self.pairs[0]);
        };
        let rest = Remainder::new(position, cage.cells, cage.sum as isize);
        rest.needs(position, |options| ways(options, rest.left, 0) == self.ways)
    }
}

/// Calls `look` on each holder with a pair of its own and another holder in the same house.
fn each_meeting(
    position: &mut Position,
    mut look: impl FnMut(&mut Position, House, [&Holder; 2], u16) -> bool,
) -> bool {
    let (holders, houses) = Holder::by_house(position);
    houses.iter().any(|(house, members)| {
        let members = || members.iter().map(|&index| &holders[index]);
        members().any(|one| {
            let mut others = members().filter(|other| (one.cells & other.cells).is_empty());
            others.any(|other| {
                let mut pairs = one.pairs.iter();
                pairs.any(|&pair| look(position, *house, [one, other], pair))
            })
        })
    })
}

pub fn blocked_combination(position: &mut Position, work: &mut Work) -> bool {
    each_meeting(position, |position, house, [blocker, blocked], pair| {
        let Some(cage) = &blocked.cage else {
            return false;
        };
        let kept = || {
            blocked
                .ways
                .iter()
                .copied()
                .filter(|way| way & pair != pair)
        };
        let used = kept().fold(0, |all, way| all | way);
        let gone = blocked.ways.iter().fold(0, |all, way| all | way) & !used;
        let describe = || {
            let mut sentences = blocker.holding(position, pair);
            sentences.push(blocked.listing(position, cage).opening());
            let leaving = say("blocked: both").arg("house", house);
            let leaving = leaving.arg("digits", Digit::list(pair));
            sentences.push(with_ways(leaving, &kept().collect::<Vec<_>>()));
            argued(Step::new("blocked combination"), sentences)
                .arg("house", house)
                .removes(position.candidates.marks(squares(blocked.cells), !used))
                .needs([blocker, blocked].map(|one| one.needs(position)).concat())
        };
        let acts = gone != 0 && used != 0 && work.found(describe);
        acts && position.strike(blocked.cells, !used)
    })
}

pub fn killer_pair(position: &mut Position, work: &mut Work) -> bool {
    each_meeting(position, |position, house, [one, other], pair| {
        // Two cells are a naked pair, and each meeting comes up in both orders.
        let is_second = other
            .cage
            .is_some_and(|_| other.cells.first() < one.cells.first());
        if one.cage.is_none() || is_second || !other.pairs.contains(&pair) {
            return false;
        }
        let rest = house_cells(position.layout.shape, house) - one.cells - other.cells;
        let victims = position.holders(rest, pair);
        let describe = || {
            let mut sentences = [one, other].map(|it| it.holding(position, pair)).concat();
            let using = say("killer pair: both").arg("house", house);
            sentences.push(using.arg("digits", Digit::list(pair)));
            argued(Step::new("killer pair"), sentences)
                .arg("house", house)
                .removes(position.candidates.marks(squares(victims), pair))
                .needs([one, other].map(|it| it.needs(position)).concat())
        };
        !victims.is_empty() && work.found(describe) && position.strike(victims, pair)
    })
}
