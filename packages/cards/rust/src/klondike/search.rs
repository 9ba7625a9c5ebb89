//! The solver, which knows every card. A node is one line played.
//!
//! One depth-first search can spend its whole budget under an early mistake. So several take
//! turns, and after a turn each hands its shallowest untried lines to a new one. They share the
//! visited positions, which makes them one exhaustive search in another order.

use std::collections::VecDeque;

use seedcore::{Budget, Result};

use super::lines::{self, Line};
use super::position::{Layout, Position, Step};
use super::route;
use super::table::{Move, Table};
use super::visited::Visited;

/// How many nodes a dive gets before the next has its turn.
const TURN: u64 = 100;
const MOST_DIVES: usize = 256;
/// How many turns pass before a draw-3 search also tries the deal in draw 1.
const TURNS_ALONE: u32 = 10;

/// The moves that win, or `None` if it is proved that none do.
pub fn solve(table: &Table, budget: &mut Budget) -> Result<Option<Vec<Move>>> {
    let layout = Layout::of(table);
    let start = layout.position(table);
    Ok(search(start, budget)?.map(|steps| route::moves(table, &route::tidy(start, steps))))
}

#[derive(Clone, Copy)]
struct Frame<'a> {
    position: Position<'a>,
    /// Where the position's lines begin in `Dive::untried`.
    first_line: usize,
    /// How many steps lead here.
    steps: usize,
}

/// A depth-first search that can be paused.
#[derive(Default)]
struct Dive<'a> {
    frames: Vec<Frame<'a>>,
    untried: Vec<Line>,
    steps: Vec<Step>,
}

impl<'a> Dive<'a> {
    /// Makes the forced moves, and adds the position's lines if it is new. True if it is won.
    #[inline]
    fn enter(
        &mut self,
        mut position: Position<'a>,
        visited: &mut Visited,
        budget: &mut Budget,
    ) -> Result<bool> {
        while let Some(step) = lines::forced(&position) {
            position.take(step);
            self.steps.push(step);
        }
        if visited.insert(position.key(), budget)? {
            let (first_line, steps) = (self.untried.len(), self.steps.len());
            lines::find(&position, &mut self.untried);
            self.untried[first_line..].sort_by_key(|line| line.promise);
            self.frames.push(Frame {
                position,
                first_line,
                steps,
            });
        }
        while self
            .frames
            .pop_if(|frame| frame.first_line == self.untried.len())
            .is_some()
        {}
        Ok(position.won())
    }

    /// Plays lines for one turn. True if `steps` now win.
    fn run(&mut self, visited: &mut Visited, budget: &mut Budget) -> Result<bool> {
        for _ in 0..TURN {
            let (Some(frame), Some(line)) = (self.frames.last(), self.untried.pop()) else {
                break;
            };
            budget.spend(1)?;
            let mut position = frame.position;
            self.steps.truncate(frame.steps);
            line.play(&mut position, |step| self.steps.push(step));
            if self.enter(position, visited, budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Takes out the first frame, with its untried lines, as a dive of its own.
    fn split(&mut self) -> Option<Self> {
        let at = self.frames.iter().position(|frame| frame.first_line > 0)?;
        let lines = self.frames[at].first_line;
        let frames: Vec<_> = self.frames.drain(..at).collect();
        self.frames
            .iter_mut()
            .for_each(|frame| frame.first_line -= lines);
        let steps = self.steps[..frames[at - 1].steps].to_vec();
        Some(Self {
            frames,
            untried: self.untried.drain(..lines).collect(),
            steps,
        })
    }
}

enum Progress {
    Won(Vec<Step>),
    Lost,
    Going,
}

struct Search<'a> {
    visited: Visited,
    dives: VecDeque<Dive<'a>>,
    /// The first position, until the first turn.
    start: Option<Position<'a>>,
}

impl<'a> Search<'a> {
    fn new(start: Position<'a>) -> Self {
        Self {
            visited: Visited::new(),
            dives: VecDeque::new(),
            start: Some(start),
        }
    }

    fn turn(&mut self, budget: &mut Budget) -> Result<Progress> {
        let mut dive = self.dives.pop_front().unwrap_or_default();
        let mut won = false;
        if let Some(start) = self.start.take() {
            budget.spend(1)?;
            won = dive.enter(start, &mut self.visited, budget)?;
        }
        if won || dive.run(&mut self.visited, budget)? {
            return Ok(Progress::Won(dive.steps));
        }
        if self.dives.len() < MOST_DIVES {
            self.dives.extend(dive.split());
        }
        if !dive.untried.is_empty() {
            self.dives.push_back(dive);
        }
        Ok(if self.dives.is_empty() {
            Progress::Lost
        } else {
            Progress::Going
        })
    }
}

/// The steps that win, with their detours. Draw 1 allows every step that draw 3 does and is far
/// quicker to exhaust, so it runs beside a long draw-3 search, and only its loss is believed.
pub(super) fn search(start: Position, budget: &mut Budget) -> Result<Option<Vec<Step>>> {
    let mut search = Search::new(start);
    let easier = start.layout.drawing_one();
    let mut relaxed = None;
    let mut turns = 0u32;
    loop {
        match search.turn(budget)? {
            Progress::Won(steps) => return Ok(Some(steps)),
            Progress::Lost => return Ok(None),
            Progress::Going => turns = turns.saturating_add(1),
        }
        if turns == TURNS_ALONE && start.layout.draw > 1 {
            relaxed = Some(Search::new(start.under(&easier)));
        }
        match relaxed
            .as_mut()
            .map(|search| search.turn(budget))
            .transpose()?
        {
            Some(Progress::Lost) => return Ok(None),
            Some(Progress::Won(_)) => relaxed = None,
            _ => {}
        }
    }
}
