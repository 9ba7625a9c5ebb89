//! A puzzle and its rules.

use std::cell::OnceCell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use seedcore::edges::Edges;
use seedcore::form::{Field, Form, Frame, Kind};
use seedcore::grid::{EMPTY, GridGame, Places};
use seedcore::{Arg, Budget, Error, Result, Step};

use crate::count;
use crate::map::Map;
use crate::position::Position;

pub struct Hashi {
    map: Rc<Map>,
    /// Island by island.
    numbers: Vec<u8>,
    /// Counting never asks for them.
    edges: OnceCell<Edges>,
}

impl Hashi {
    pub(crate) fn new(map: Rc<Map>, numbers: Vec<u8>) -> Self {
        let edges = OnceCell::new();
        Self {
            map,
            numbers,
            edges,
        }
    }

    fn crossings(&self, position: &Position) -> Vec<Step> {
        let (map, mut faults) = (&self.map, Vec::new());
        for span in (0..map.spans.len()).filter(|&span| position.drawn(span) > 0) {
            let later = map.crossers(span).filter(|&other| other > span);
            for other in later.filter(|&other| position.drawn(other) > 0) {
                let step = map.name(Step::new("crossing"), span).cells(map.ends(other));
                faults.push(step.arg("crossed", Arg::Cells(map.ends(other).into())));
            }
        }
        faults
    }

    /// An island with too many bridges, or with so many crosses that its number cannot be met.
    fn miscount(&self, position: &Position, entries: &[u8], island: usize) -> Option<Step> {
        let (number, ways) = (usize::from(self.numbers[island]), self.map.ways(island));
        let uncrossed = ways.clone().filter(|way| entries[way.span()] != 0).count();
        let (phrase, count) = match position.need(island) {
            need @ ..0 => ("too many", number + usize::from(need.unsigned_abs())),
            _ if 2 * uncrossed < number && uncrossed < ways.count() => ("too few", 2 * uncrossed),
            _ => return None,
        };
        let cell = self.map.cell(island);
        let step = Step::new(phrase).cells([cell]).arg("island", cell);
        Some(step.arg("number", number).arg("count", count))
    }

    /// The groups of full islands that lack others. Once all is full, the largest is not to blame.
    fn cut_off(&self, position: &Position) -> Vec<Step> {
        let is_full = |island| position.members(island).all(|one| position.need(one) == 0);
        let leaders = position
            .islands()
            .filter(|&one| position.leader(one) == one);
        let mut full: Vec<usize> = leaders.filter(|&leader| is_full(leader)).collect();
        full.sort_by_key(|&leader| position.group(leader).0);
        if position.islands().all(|island| position.need(island) == 0) {
            full.pop();
        }
        let fault = |leader| {
            let mut cells: Vec<_> = position
                .members(leader)
                .map(|one| self.map.cell(one))
                .collect();
            cells.sort_unstable();
            let step = Step::new("cut off")
                .arg("island", cells[0])
                .arg("count", cells.len());
            Step { cells, ..step }
        };
        full.into_iter().map(fault).collect()
    }
}

impl GridGame<'_> for Hashi {
    type Position = Position;
    const FORM: Form = Form {
        frame: Frame::Rectangle(2, 64),
        fields: &[Field::new("islands", Kind::Grid).values(1, 8)],
    };

    fn unpack(packed: &[u8]) -> Result<Self> {
        let (size, [cells]) = Self::FORM.read(packed)?;
        let map = Map::new(cells, size.columns);
        if map.spans.is_empty() {
            let cause = "no two islands share a row or a column, so no bridge can be drawn";
            return Err(Error::InvalidPuzzle(cause.into()));
        }
        let numbers = cells.iter().copied().filter(|&cell| cell != EMPTY);
        Ok(Self::new(Rc::new(map), numbers.collect()))
    }

    fn places(&self) -> Places<'_> {
        Places::Edges(self.edges.get_or_init(|| self.map.edges()))
    }

    fn start(&self) -> Vec<u8> {
        vec![EMPTY; self.map.spans.len()]
    }

    fn values(&self) -> RangeInclusive<u8> {
        0..=2
    }

    fn count(&self, limit: u64, first: Option<&mut Vec<u8>>, budget: &mut Budget) -> Result<u64> {
        let (found, solution) = count::count(self.position(&[]), limit, budget)?;
        if let (Some(first), Some(solution)) = (first, solution) {
            *first = solution;
        }
        Ok(found)
    }

    fn position(&self, entries: &[u8]) -> Position {
        let mut position = Position::new(&self.map, &self.numbers);
        for (span, &entry) in entries.iter().enumerate() {
            match entry {
                EMPTY => {}
                0 => position.limit(span, 0),
                count => position.draw(span, count),
            }
        }
        position
    }

    fn faults(&self, entries: &[u8]) -> Vec<Step> {
        if entries.iter().all(|&entry| entry == EMPTY) {
            return Vec::new();
        }
        let position = self.position(entries);
        let mut faults = self.crossings(&position);
        let islands = position.islands();
        faults.extend(islands.filter_map(|island| self.miscount(&position, entries, island)));
        faults.extend(self.cut_off(&position));
        faults
    }

    /// No island lacks a bridge. Crosses are only notes.
    fn complete(&self, entries: &[u8]) -> bool {
        self.position(entries).total_need() == 0
    }

    fn grows(entry: u8, value: u8) -> bool {
        (entry, value) == (1, 2)
    }
}

#[cfg(test)]
mod tests {
    use seedcore::Random;
    use seedcore::effort::Rates;
    use seedcore::grid::{Ladder, coach, grade, search_time, solve};
    use seedcore::ladder::Mode;

    use super::*;
    use crate::EDITIONS;

    #[test]
    fn guesses_alone_finish_a_puzzle_and_each_changes_the_board() {
        let (edition, budget) = (&EDITIONS.0[0], &mut Budget::new(100_000));
        let ladder = Ladder {
            rungs: &[],
            ..edition.ladder
        };
        let packed = edition.make("9x9", "hard", "guesses", budget).unwrap();
        let game = Hashi::unpack(&packed).unwrap();
        let single = |&count: &u8| if count == 0 { EMPTY } else { 1 };
        let mut entries: Vec<u8> = solve(&game, budget).unwrap().iter().map(single).collect();
        while !game.complete(&entries) {
            let mark = coach(&game, &ladder, &entries, &[], budget)
                .unwrap()
                .0
                .places[0];
            let span = game.map.at_spot(mark.cell).unwrap();
            assert_ne!(
                std::mem::replace(&mut entries[span], mark.value),
                mark.value
            );
        }
        assert!(game.faults(&entries).is_empty());
        assert_eq!(grade(&game, &ladder, Mode::Quiet, budget).unwrap().tier, 5);
        let rates = Rates {
            techniques: vec![2],
            in_box: 1,
        };
        assert!(search_time(&game, &ladder, &rates, budget).unwrap() > 0);
    }

    #[test]
    fn no_board_and_no_entries_cause_a_panic() {
        let (mut random, ladder) = (Random::new("any board"), &EDITIONS.0[0].ladder);
        let mut graded = 0;
        for _ in 0..3000 {
            let (rows, columns) = (random.between(2, 4), random.between(2, 4));
            let mut packed = vec![rows as u8, columns as u8];
            let cells = [EMPTY, EMPTY, EMPTY, EMPTY, 1, 2, 2, 3, 4];
            packed.extend((0..rows * columns).map(|_| cells[random.below(cells.len())]));
            let Ok(game) = Hashi::unpack(&packed) else {
                continue;
            };
            let entry = |_| [EMPTY, 0, 1, 2][random.below(4)];
            let entries: Vec<u8> = game.start().iter().map(entry).collect();
            let budget = &mut Budget::new(10_000);
            if game.complete(&entries) && game.faults(&entries).is_empty() {
                assert_ne!(game.count(1, None, budget), Ok(0));
            }
            let is_graded = grade(&game, ladder, Mode::Explain, budget).is_ok();
            assert!(is_graded || coach(&game, ladder, &entries, &[], budget).is_err());
            graded += usize::from(is_graded);
        }
        assert!(graded > 20);
    }
}
