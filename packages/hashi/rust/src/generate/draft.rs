//! A solution that is changed one span at a time, and always keeps the rules.

use std::rc::Rc;

use seedcore::Random;
use seedcore::grid::EMPTY;

use super::chart;
use crate::map::Map;
use crate::position::Position;

/// How many bridges a draft may gain or lose by changes that bring it no nearer to its aim.
const LEEWAY: isize = 2;

/// A span, and what it carried before a change.
pub type Undo = (usize, u8);

pub struct Draft {
    pub map: Rc<Map>,
    pub bridges: Vec<u8>,
    pub numbers: Vec<u8>,
    /// How many bridges it has gained since it was grown.
    drift: isize,
}

impl Draft {
    /// Of a hundred joined spans, about `doubles` have two bridges.
    pub fn new(width: usize, height: usize, doubles: usize, random: &mut Random) -> Self {
        let (map, is_built) = chart::grow(width, height, random);
        let count =
            |is_built| u8::from(is_built) << u8::from(is_built && random.below(100) < doubles);
        let bridges: Vec<u8> = is_built.into_iter().map(count).collect();
        let mut draft = Self {
            numbers: map.numbers(&bridges),
            map,
            bridges,
            drift: 0,
        };
        // Growing leaves more 1s than setters do, so some get a second way.
        for span in 0..draft.bridges.len() {
            let has_one = draft.map.spans[span]
                .ends
                .iter()
                .any(|&end| draft.numbers[end] == 1);
            if has_one
                && draft.bridges[span] == 0
                && !draft.is_blocked(span)
                && random.below(2) == 0
            {
                draft.set(span, 1);
            }
        }
        Self { drift: 0, ..draft }
    }

    fn is_blocked(&self, span: usize) -> bool {
        self.map.crossers(span).any(|other| self.bridges[other] > 0)
    }

    pub fn start(&self) -> Position {
        Position::new(&self.map, &self.numbers)
    }

    /// Whether a change leaves about as many bridges as were grown, or brings their number nearer.
    pub fn keeps_style(&self, (span, before): Undo) -> bool {
        let gained = isize::from(self.bridges[span]) - isize::from(before);
        self.drift.abs() <= (self.drift - gained).abs().max(LEEWAY)
    }

    pub fn undo(&mut self, (span, before): Undo) {
        self.set(span, before);
    }

    fn set(&mut self, span: usize, count: u8) {
        let before = std::mem::replace(&mut self.bridges[span], count);
        self.drift += isize::from(count) - isize::from(before);
        for end in self.map.spans[span].ends {
            self.numbers[end] = self.numbers[end] + count - before;
        }
    }

    /// Gives a span another number of bridges, if the rules allow one.
    pub fn vary(&mut self, span: usize, random: &mut Random) -> Option<Undo> {
        let before = self.bridges[span];
        let count = match before {
            0 if self.is_blocked(span) => return None,
            0 => 1 + u8::from(random.below(3) == 0),
            _ if random.below(2) == 0 && self.has_detour(span) => 0,
            _ => 3 - before,
        };
        self.set(span, count);
        Some((span, before))
    }

    /// Whether other bridges join a span's two islands.
    fn has_detour(&self, span: usize) -> bool {
        let [from, to] = self.map.spans[span].ends;
        let (mut seen, mut waiting) = (vec![false; self.numbers.len()], vec![from]);
        seen[from] = true;
        while let Some(island) = waiting.pop().filter(|_| !seen[to]) {
            for way in self.map.ways(island) {
                let is_open = way.span() != span && self.bridges[way.span()] > 0;
                if is_open && !std::mem::replace(&mut seen[way.other()], true) {
                    waiting.push(way.other());
                }
            }
        }
        seen[to]
    }

    pub fn pack(&self, width: usize, height: usize) -> Vec<u8> {
        let mut cells = vec![EMPTY; width * height];
        for (island, &number) in self.map.islands.iter().zip(&self.numbers) {
            cells[island.cell.index(width)] = number;
        }
        [&[height as u8, width as u8], &cells[..]].concat()
    }
}
