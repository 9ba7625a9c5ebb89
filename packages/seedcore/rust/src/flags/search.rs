//! The search, with conflict-driven clause learning.
//!
//! After a solution, the last guess is reversed and the search never goes back past it but to reverse an
//! earlier one. So no solution is met twice, and none has to be stored.

use super::order::Order;
use super::{Claim, Flags, Known};
use crate::{Budget, Result};

/// Dead ends between two restarts.
const RESTART: u64 = 128;
/// With more clauses than this, the longer half is dropped. It grows by a sixteenth each time.
const CLAUSES: usize = 2000;

pub type Rule<'a> = dyn FnMut(&Known, &mut Vec<Claim>) -> bool + 'a;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Reason {
    #[default]
    Guess,
    Limit(u32),
    Clause(u32),
}

/// How a flag was last settled.
#[derive(Clone, Copy, Default)]
struct Note {
    /// The number of guesses that stood then.
    depth: u32,
    /// Its place on the trail.
    place: u32,
    reason: Reason,
    was_true: bool,
    is_blamed: bool,
}

struct Search<'a> {
    flags: &'a Flags,
    /// The limits that count a claim are `counted[starts[claim]..starts[claim + 1]]`.
    starts: Vec<u32>,
    counted: Vec<u32>,
    /// How many more of each limit's claims may hold, after the first `followed` of the trail.
    room: Vec<i32>,
    known: Known,
    followed: usize,
    notes: Vec<Note>,
    /// The place of each guess on the trail.
    guesses: Vec<u32>,
    /// The depth of the last reversed guess.
    floor: usize,
    /// Sets of claims that never all hold. Each is looked at when one of its first two comes to hold.
    clauses: Vec<Vec<Claim>>,
    watches: Vec<Vec<u32>>,
    order: Order,
    /// The claims that make the latest dead end.
    cause: Vec<Claim>,
}

pub fn count(
    flags: &Flags,
    limit: u64,
    budget: &mut Budget,
    is_broken: &mut Rule,
) -> Result<(u64, Option<Vec<bool>>)> {
    budget.spend(1)?;
    let (mut found, mut first) = (0, None);
    let (mut dead_ends, mut most_clauses) = (0, CLAUSES);
    let mut search = Search::new(flags);
    let mut goes_on = search.begin();
    while goes_on && found < limit {
        search.cause.clear();
        if !search.follow() || is_broken(&search.known, &mut search.cause) {
            budget.spend_slow()?;
            goes_on = search.recover();
            dead_ends += 1;
            if goes_on && dead_ends % RESTART == 0 {
                search.back_to(search.floor);
                if search.clauses.len() > most_clauses {
                    search.forget();
                    most_clauses += most_clauses / 16;
                }
            }
        } else if search.guess() {
            budget.spend(1)?;
        } else {
            budget.spend(1)?;
            found += 1;
            let is_true = |flag| search.known.holds(Claim::yes(flag));
            first.get_or_insert_with(|| (0..flags.answer).map(is_true).collect());
            goes_on = search.reverse(search.answer_depth());
        }
    }
    Ok((found, first))
}

impl<'a> Search<'a> {
    fn new(flags: &'a Flags) -> Self {
        let mut starts = vec![0u32; 2 * flags.flags + 2];
        for claim in &flags.claims {
            starts[claim.index() + 2] += 1;
        }
        for index in 2..starts.len() {
            starts[index] += starts[index - 1];
        }
        // Filling each claim's list moves its start to its end, which is the next claim's start.
        let mut counted = vec![0; flags.claims.len()];
        for limit in 0..flags.limits.len() {
            for claim in flags.claims_of(limit) {
                let next = &mut starts[claim.index() + 1];
                counted[*next as usize] = limit as u32;
                *next += 1;
            }
        }
        Self {
            flags,
            starts,
            counted,
            room: flags.limits.iter().map(|limit| limit.most).collect(),
            known: Known {
                holds: vec![false; 2 * flags.flags],
                trail: Vec::with_capacity(flags.flags),
            },
            followed: 0,
            notes: vec![Note::default(); flags.flags],
            guesses: Vec::new(),
            floor: 0,
            clauses: Vec::new(),
            watches: Vec::new(),
            order: Order::new(flags.answer),
            cause: Vec::new(),
        }
    }

    /// Applies the limits that have no room from the start. Returns false if one cannot be met.
    fn begin(&mut self) -> bool {
        for limit in 0..self.room.len() {
            match self.room[limit] {
                ..0 => return false,
                0 => self.close(limit),
                _ => {}
            }
        }
        true
    }

    #[inline]
    fn settle(&mut self, claim: Claim, reason: Reason) {
        self.known.holds[claim.index()] = true;
        self.notes[claim.flag()] = Note {
            depth: self.guesses.len() as u32,
            place: self.known.trail.len() as u32,
            reason,
            was_true: claim == Claim::yes(claim.flag()),
            is_blamed: false,
        };
        self.known.trail.push(claim);
    }

    /// Denies the open claims of a full limit.
    #[inline]
    fn close(&mut self, limit: usize) {
        for &claim in self.flags.claims_of(limit) {
            if self.known.is_open(claim.flag()) {
                self.settle(!claim, Reason::Limit(limit as u32));
            }
        }
    }

    #[inline]
    fn counting(&self, claim: Claim) -> std::ops::Range<usize> {
        self.starts[claim.index()] as usize..self.starts[claim.index() + 1] as usize
    }

    /// Settles all that follows. At a dead end it sets the cause, and returns false.
    fn follow(&mut self) -> bool {
        while let Some(&claim) = self.known.trail.get(self.followed) {
            self.followed += 1;
            let mut passed = None;
            for index in self.counting(claim) {
                let limit = self.counted[index] as usize;
                self.room[limit] -= 1;
                match self.room[limit] {
                    ..0 => passed = Some(limit as u32),
                    0 => self.close(limit),
                    _ => {}
                }
            }
            if let Some(reason) = passed.map(Reason::Limit).or_else(|| self.visit(claim)) {
                let mut cause = std::mem::take(&mut self.cause);
                self.explain(reason, self.followed as u32, &mut cause);
                self.cause = cause;
                return false;
            }
        }
        true
    }

    /// Looks at the clauses that watch a claim, and gives one that is broken.
    #[inline]
    fn visit(&mut self, claim: Claim) -> Option<Reason> {
        let mut watching = std::mem::take(self.watches.get_mut(claim.index())?);
        let mut broken = None;
        watching.retain(|&index| {
            let clause = &mut self.clauses[index as usize];
            if clause[0] == claim {
                clause.swap(0, 1);
            }
            let other = clause[0];
            if broken.is_some() || self.known.holds(!other) {
                return true;
            }
            if let Some(free) = (2..clause.len()).find(|&at| !self.known.holds(clause[at])) {
                clause.swap(1, free);
                self.watches[clause[1].index()].push(index);
                return false;
            }
            if self.known.holds(other) {
                broken = Some(Reason::Clause(index));
            } else {
                self.settle(!other, Reason::Clause(index));
            }
            true
        });
        self.watches[claim.index()] = watching;
        broken
    }

    /// Adds the claims of a reason that hold. Of a limit's, only those `before` a place on the trail.
    fn explain(&self, reason: Reason, before: u32, cause: &mut Vec<Claim>) {
        let (claims, before): (&[Claim], _) = match reason {
            Reason::Guess => return,
            Reason::Limit(limit) => (self.flags.claims_of(limit as usize), before),
            Reason::Clause(index) => (&self.clauses[index as usize], u32::MAX),
        };
        let counts =
            |claim: &&Claim| self.known.holds(**claim) && self.note(**claim).place < before;
        cause.extend(claims.iter().filter(counts));
    }

    #[inline]
    fn note(&self, claim: Claim) -> Note {
        self.notes[claim.flag()]
    }

    /// Guesses a flag as it last was, those of the answer first. Returns false if none is open.
    fn guess(&mut self) -> bool {
        let is_open = |flag| self.known.is_open(flag);
        let helper = || (self.flags.answer..self.flags.flags).find(|&flag| is_open(flag));
        let Some(flag) = self.order.first_open(is_open).or_else(helper) else {
            return false;
        };
        let claim = Claim::yes(flag);
        let claim = if self.notes[flag].was_true {
            claim
        } else {
            !claim
        };
        self.guesses.push(self.known.trail.len() as u32);
        self.settle(claim, Reason::Guess);
        true
    }

    /// The number of guesses that are about the answer.
    fn answer_depth(&self) -> usize {
        let is_in_answer =
            |&place: &u32| self.known.trail[place as usize].flag() < self.flags.answer;
        self.guesses.partition_point(is_in_answer)
    }

    fn back_to(&mut self, depth: usize) {
        let Some(&start) = self.guesses.get(depth) else {
            return;
        };
        for place in start as usize..self.known.trail.len() {
            let claim = self.known.trail[place];
            self.known.holds[claim.index()] = false;
            self.order.reopen(claim.flag());
            if place < self.followed {
                for index in self.counting(claim) {
                    self.room[self.counted[index] as usize] += 1;
                }
            }
        }
        self.known.trail.truncate(start as usize);
        self.followed = self.followed.min(start as usize);
        self.guesses.truncate(depth);
    }

    /// Leaves a guess that has no more solutions. Returns false at depth 0, where the search is over.
    fn reverse(&mut self, depth: usize) -> bool {
        let Some(floor) = depth.checked_sub(1) else {
            return false;
        };
        let guess = self.known.trail[self.guesses[floor] as usize];
        self.back_to(floor);
        self.floor = floor;
        self.settle(!guess, Reason::Guess);
        true
    }

    /// Goes back from a dead end. Returns false if there is nowhere to go.
    fn recover(&mut self) -> bool {
        let depths = self.cause.iter().map(|&claim| self.note(claim).depth);
        let depth = depths.max().unwrap_or(0) as usize;
        if depth <= self.floor {
            return self.reverse(depth);
        }
        self.back_to(depth);
        let mut clause = self.blame();
        let deepest = (1..clause.len()).max_by_key(|&at| self.note(clause[at]).depth);
        let (last, mut reason, mut depth) = (clause[0], Reason::Guess, self.floor);
        if let Some(deepest) = deepest {
            clause.swap(1, deepest);
            depth = depth.max(self.note(clause[1]).depth as usize);
            reason = Reason::Clause(self.clauses.len() as u32);
            self.keep(clause);
        }
        self.back_to(depth);
        self.settle(!last, reason);
        true
    }

    /// Replaces the cause's claims by their reasons until only one is of the last guess. That comes first.
    fn blame(&mut self) -> Vec<Claim> {
        let mut cause = std::mem::take(&mut self.cause);
        let (mut clause, mut blamed) = (vec![Claim(0)], Vec::new());
        let (mut place, mut recent) = (self.known.trail.len(), 0);
        loop {
            for claim in cause.drain(..) {
                let note = &mut self.notes[claim.flag()];
                if note.depth > 0 && !std::mem::replace(&mut note.is_blamed, true) {
                    blamed.push(claim.flag());
                    if note.depth as usize == self.guesses.len() {
                        recent += 1;
                    } else {
                        clause.push(claim);
                    }
                }
            }
            place -= 1;
            while !self.note(self.known.trail[place]).is_blamed {
                place -= 1;
            }
            clause[0] = self.known.trail[place];
            recent -= 1;
            if recent == 0 {
                break;
            }
            self.explain(self.note(clause[0]).reason, place as u32, &mut cause);
        }
        let last = clause[0];
        clause.retain(|&claim| claim == last || !self.follows_from_blamed(claim, &mut cause));
        for &flag in &blamed {
            self.notes[flag].is_blamed = false;
        }
        self.order.promote(&mut blamed);
        self.cause = cause;
        clause
    }

    fn follows_from_blamed(&self, claim: Claim, scratch: &mut Vec<Claim>) -> bool {
        let Note { reason, place, .. } = self.note(claim);
        scratch.clear();
        self.explain(reason, place, scratch);
        let is_given = |&claim: &Claim| self.note(claim).is_blamed || self.note(claim).depth == 0;
        reason != Reason::Guess && scratch.iter().all(is_given)
    }

    fn keep(&mut self, clause: Vec<Claim>) {
        self.watches.resize(2 * self.flags.flags, Vec::new());
        for claim in &clause[..2] {
            self.watches[claim.index()].push(self.clauses.len() as u32);
        }
        self.clauses.push(clause);
    }

    /// Keeps the shorter half of the clauses. The search must be at its floor, where it needs no reasons.
    fn forget(&mut self) {
        let mut clauses = std::mem::take(&mut self.clauses);
        clauses.reverse();
        clauses.sort_by_key(Vec::len);
        clauses.truncate(clauses.len() / 2);
        self.watches.iter_mut().for_each(Vec::clear);
        for note in &mut self.notes {
            note.reason = Reason::Guess;
        }
        clauses.into_iter().for_each(|clause| self.keep(clause));
    }
}
