//! An argument about a line, as steps and frames.

use seedcore::bits::{ones, size};
use seedcore::coach::Told;
use seedcore::latin::{Digit, link_singles};
use seedcore::{Arg, Cell, Mark, Step};

use super::proof::Reason;
use super::strip::{DeadEnd, Miss, Strip};
use crate::clues::{Line, View};
use crate::orders::{self, Marks, Orders, at_places, each, everywhere, spread};
use crate::position::Position;

pub struct Teller<'a> {
    pub position: &'a Position,
    pub line: Line,
}

impl Teller<'_> {
    fn cell(&self, at: usize) -> Cell {
        let shape = self.position.candidates.shape;
        shape.cell(self.line.square(at, shape.size))
    }

    fn cells(&self, places: u16) -> Vec<Cell> {
        ones(places).map(|at| self.cell(at)).collect()
    }

    fn step(&self, phrase: &'static str) -> Step {
        Step::new(phrase).arg("house", self.line.house())
    }

    /// A step that rests on all the clues of the line.
    fn clued(&self, phrase: &'static str) -> Step {
        let clues = self.position.clues.describe_line(self.line);
        self.step(phrase).arg("clues", clues)
    }

    fn removing(&self, step: Step, marks: Marks) -> Step {
        step.removes(self.position.spell(self.line, marks))
    }

    fn placing(&self, step: Step, marks: Marks) -> Step {
        step.places(self.position.spell(self.line, marks))
    }

    /// Each reason in turn, and the line as they leave it. Only the last may be a list of orders,
    /// which settles `wanted`.
    pub fn reasons(&self, mut strip: Strip, all: &[Reason], wanted: Marks) -> (Vec<Told>, Strip) {
        let mut parts = Vec::new();
        for why in all {
            let Some(next) = why.apply(strip) else { break };
            parts.push(self.reason(strip, why, strip.marks & !next.marks, wanted));
            strip = next;
        }
        (parts, strip)
    }

    fn reason(&self, strip: Strip, why: &Reason, gone: Marks, wanted: Marks) -> Told {
        let single = |phrase, mark: Marks, places| {
            let step = Step::new(phrase).arg("digit", Digit::list(spread(mark).1));
            self.placing(step.cells(self.cells(places)), mark)
        };
        let subset = |phrase, places, heights| {
            let marks = strip.marks & at_places(places) & everywhere(heights);
            let step = self.step(phrase).arg("digits", Digit::list(heights));
            self.removing(step.pattern(self.position.spell(self.line, marks)), gone)
        };
        Told::from(match *why {
            Reason::NakedSingle(mark) => single("naked single", mark, spread(mark).0),
            Reason::HiddenSingle(mark) => single("hidden single", mark, spread(strip.marks).0)
                .arg("house", self.line.house())
                .arg("cell", Arg::Cells(self.cells(spread(mark).0))),
            Reason::NakedSubset(places, heights) => subset("naked subset", places, heights),
            Reason::HiddenSubset(places, heights) => subset("hidden subset", places, heights),
            Reason::WhatIf(tried, miss) => {
                self.what_if(strip, tried, self.count(strip.supposing(tried), miss))
            }
            Reason::Supposition(tried, ref reasons) if reasons.is_empty() => {
                self.what_if(strip, tried, self.dead_end(strip.supposing(tried)))
            }
            Reason::Orders => self.orders(strip, gone, wanted),
            Reason::Supposition(tried, ref reasons) => {
                return self.supposition(strip, tried, reasons);
            }
        })
    }

    /// Candidates that lead to a dead end at once.
    fn what_if(&self, strip: Strip, tried: Marks, dead_end: Step) -> Step {
        let step = self.step("what if").cells(dead_end.cells.clone());
        let step = self.removing(step, tried);
        let is_kept = |mark: &Mark| !step.removes.contains(mark);
        let pattern: Vec<Mark> = dead_end.pattern.iter().copied().filter(is_kept).collect();
        step.marking(pattern)
            .reasons([self.question(strip, tried), dead_end])
    }

    /// "What if" one of some candidates were true.
    fn question(&self, strip: Strip, tried: Marks) -> Step {
        let (places, heights) = spread(tried);
        let others = spread(strip.marks & at_places(places)).1 & !heights;
        let (lowest, tallest) = (heights & heights.wrapping_neg(), 1 << heights.ilog2());
        let bound = match size(heights) {
            0..=2 => None,
            _ if size(others) == 1 => Some(("suppose: not", others)),
            _ if others & (tallest - 1) == 0 => Some(("suppose: at most", tallest)),
            _ if others < lowest => Some(("suppose: at least", lowest)),
            _ => None,
        };
        let elsewhere = strip.places(heights) & !places;
        if size(places) > 1 && size(elsewhere) == 1 {
            let step = self.step("suppose: elsewhere").cells(self.cells(elsewhere));
            return step.arg("one", Digit::list(heights));
        }
        if let Some((phrase, height)) = bound {
            let step = self.step(phrase).cells(self.cells(places));
            return step.arg("one", Digit::list(height));
        }
        let step = self.step(match (size(places), size(heights)) {
            (1, 1) => "suppose: one",
            (1, 2) => "suppose: two heights",
            (1, _) => "suppose: heights",
            (2, _) => "suppose: two cells",
            _ => "suppose: cells",
        });
        let mut step = step.cells(self.cells(places));
        for (name, mark) in ["one", "other"].into_iter().zip(each(tried)) {
            step = match size(places) {
                1 => step.arg(name, Digit::list(spread(mark).1)),
                _ => step.arg(name, Arg::Cells(self.cells(spread(mark).0))),
            };
        }
        step.arg("heights", Digit::list(heights))
    }

    /// The towers that make a line miss a clue. It marks the cells that count, the candidates of the
    /// heights that do, and the last candidate of a cell that it names.
    fn count(&self, strip: Strip, miss: Miss) -> Step {
        let (view, size) = (
            View {
                line: self.line,
                end: miss.end,
            },
            strip.size,
        );
        let Some(sight) = strip.sight(miss) else {
            return Step::new("dead end");
        };
        let place = |distance| [distance, size - 1 - distance][miss.end];
        let cells = |distances: u16| -> Vec<Cell> {
            ones(distances).map(|far| self.cell(place(far))).collect()
        };
        let hidden = sight.hidden_to_name();
        let phrase = match (miss.is_over, sight.cells, sight.among) {
            (true, _, 0) => "dead end: too many",
            (true, ..) => "dead end: too many, one among",
            (false, 0, _) => "dead end: too few heights",
            (false, ..) if hidden != 0 => "dead end: too few, hidden",
            (false, ..) => "dead end: too few",
        };
        let counted = strip.marks & everywhere(sight.heights);
        let named = ones(sight.cells | hidden).map(|far| strip.marks & at_places(1 << place(far)));
        let forced: Marks = named.filter(|marks| marks.count_ones() == 1).sum();
        let (open, entered) = ((counted | forced) & strip.open(), counted & !strip.open());
        self.step(phrase)
            .cells(cells(sight.cells | sight.among | hidden))
            .cells(self.cells(spread(entered).0))
            .marking(self.position.spell(self.line, open))
            .arg("clues", self.position.clues.describe([view]))
            .arg("seen", Arg::Cells(cells(sight.cells)))
            .arg("among", Arg::Cells(cells(sight.among)))
            .arg("hidden", Arg::Cells(cells(hidden)))
            .arg("towers", Digit::list(sight.heights))
    }

    /// Lists the orders, and enters what they agree on if that settles all that is wanted.
    fn orders(&self, strip: Strip, gone: Marks, wanted: Marks) -> Step {
        let left = Orders::get(strip.size, strip.ends).fitting(strip.marks);
        let agreed = left.iter().fold(strip.open(), |all, order| all & order);
        let settled = |mark| strip.marks & !strip.supposing(mark).marks;
        let wanted = wanted & gone;
        let is_enough = each(agreed).fold(wanted, |rest, mark| rest & !settled(mark)) == 0;
        let listing = |phrase| self.listing(phrase, strip, &left);
        if !is_enough || agreed == 0 {
            let marks = if self.position.supposing {
                wanted
            } else {
                gone
            };
            return self.removing(listing("orders: few"), marks);
        }
        let mut entries = agreed;
        for mark in each(agreed).filter(|_| self.position.supposing) {
            let rest = each(entries ^ mark).fold(wanted, |rest, mark| rest & !settled(mark));
            entries ^= if rest == 0 && entries != mark {
                mark
            } else {
                0
            };
        }
        let phrase = ["orders: agreed", "orders: one"][usize::from(left.len() == 1)];
        self.placing(listing(phrase), entries)
    }

    fn listing(&self, phrase: &'static str, strip: Strip, orders: &[Marks]) -> Step {
        let spell = |&order: &Marks| {
            let heights = (0..strip.size).map(|at| orders::heights_at(order, at).ilog2() + 1);
            let number = heights.fold(0, |number, height| number * 10 + i64::from(height));
            ("order", number)
        };
        let step = self.clued(phrase).cells(self.cells(spread(strip.open()).0));
        step.arg("start", self.cell(0))
            .arg("orders", Arg::Terms(orders.iter().map(spell).collect()))
    }

    fn supposition(&self, strip: Strip, tried: Marks, reasons: &[Reason]) -> Told {
        let (question, trial) = (self.question(strip, tried), strip.supposing(tried));
        let opening = question.clone();
        let opening = match tried.count_ones() {
            1 => self.placing(opening, tried),
            _ => self
                .removing(opening, strip.marks & !trial.marks)
                .marking(self.position.spell(self.line, tried)),
        };
        let (within, end) = self.reasons(trial, reasons, 0);
        let mut parts = vec![opening.into()];
        parts.extend(within);
        parts.push(self.dead_end(end).into());
        let conclude = |step: Step| {
            let step = step.cells(question.cells.clone());
            self.removing(step.reasons([question.clone()]), tried)
        };
        let mut told = Told {
            step: conclude(self.clued("line: in brief")),
            closing: Some(conclude(self.step("line: so"))),
            parts,
            arrows: Vec::new(),
        };
        link_singles(&self.position.candidates, &mut told);
        told
    }

    pub fn dead_end(&self, strip: Strip) -> Step {
        match strip.dead_end() {
            Some(DeadEnd::NoCandidate(at)) => {
                Step::new("dead end: no candidate").cells([self.cell(at)])
            }
            Some(DeadEnd::NoPlace(height)) => self
                .step("dead end: no place")
                .arg("digit", Digit::list(height)),
            Some(DeadEnd::Clue(miss)) => self.count(strip, miss),
            Some(DeadEnd::Orders(all)) if all.len() == 1 => {
                self.listing("dead end: one order", strip, &all)
            }
            Some(DeadEnd::Orders(all)) => self.listing("dead end: orders", strip, &all),
            None => self.clued("dead end: no order"),
        }
    }
}
