//! A search's allowance. It is counted in nodes, never in time, so it runs out at the same place
//! on every machine.

use crate::{Error, Result};

/// Nodes between two questions to the host. A node should cost well under a millisecond.
const POLL_EVERY: u64 = 1024;
/// The same for nodes that may cost a millisecond or two.
const POLL_EVERY_SLOW: u64 = 64;
/// The same under a deadline, where each slow node is followed by a question.
const POLL_EVERY_HURRIED: u64 = POLL_EVERY / POLL_EVERY_SLOW;
/// A browser stops a search by ending its worker, so its engines leave the questions out.
const HAS_HOST: bool = !cfg!(target_family = "wasm");

pub struct Budget<'host> {
    limit: u64,
    spent: u64,
    next_poll: u64,
    poll_every: u64,
    interrupted: bool,
    keep_going: Option<&'host mut dyn FnMut() -> bool>,
}

impl<'host> Budget<'host> {
    pub fn new(limit: u64) -> Self {
        Self {
            limit,
            spent: 0,
            next_poll: POLL_EVERY,
            poll_every: POLL_EVERY,
            interrupted: false,
            keep_going: None,
        }
    }

    pub fn unlimited() -> Self {
        Self::new(u64::MAX)
    }

    /// A budget that asks `keep_going` now and then, which is how Ctrl-C reaches a search.
    pub fn watched(limit: u64, keep_going: &'host mut dyn FnMut() -> bool) -> Self {
        Self {
            keep_going: Some(keep_going),
            ..Self::new(limit)
        }
    }

    /// Asks far more often, for a host that has a deadline. It counts the same nodes.
    pub fn hurry(&mut self) {
        (self.next_poll, self.poll_every) = (POLL_EVERY_HURRIED, POLL_EVERY_HURRIED);
    }

    /// Counts `nodes`. Once this has failed it keeps failing, so a caller that cannot pass the
    /// error up may just give up: the next `spend` reports it.
    #[inline]
    pub fn spend(&mut self, nodes: u64) -> Result<()> {
        self.spent = self.spent.saturating_add(nodes);
        if self.spent > self.limit || (HAS_HOST && self.spent >= self.next_poll) {
            return self.poll();
        }
        Ok(())
    }

    /// Counts one node that may look at a whole board, after which the host is asked sooner.
    #[inline]
    pub fn spend_slow(&mut self) -> Result<()> {
        if HAS_HOST {
            let extra = POLL_EVERY / POLL_EVERY_SLOW - 1;
            self.next_poll = self.next_poll.saturating_sub(extra);
        }
        self.spend(1)
    }

    /// Asks the host now, for long work that counts as no node. Only its answer can fail this.
    #[inline]
    pub fn listen(&mut self) -> Result<()> {
        if HAS_HOST { self.ask() } else { Ok(()) }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Restores the whole allowance, for the next item of a batch.
    pub fn renew(&mut self) {
        self.next_poll = self.next_poll.saturating_sub(self.spent);
        self.spent = 0;
    }

    #[cold]
    fn poll(&mut self) -> Result<()> {
        if HAS_HOST && self.spent >= self.next_poll {
            self.ask()?;
        }
        if self.spent > self.limit {
            return Err(Error::BudgetExceeded(self.limit));
        }
        Ok(())
    }

    fn ask(&mut self) -> Result<()> {
        self.interrupted = self.interrupted || self.keep_going.as_mut().is_some_and(|ask| !ask());
        if self.interrupted {
            self.next_poll = 0;
            return Err(Error::Interrupted);
        }
        self.next_poll = self.spent.saturating_add(self.poll_every);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_out_after_the_limit_and_renews() {
        let mut budget = Budget::new(3);
        assert_eq!(budget.spend(3), Ok(()));
        assert_eq!(budget.spend(1), Err(Error::BudgetExceeded(3)));
        assert_eq!(budget.spend(0), Err(Error::BudgetExceeded(3)));
        budget.renew();
        assert_eq!(budget.spend(3), Ok(()));
    }

    #[test]
    fn a_slow_node_counts_as_one_but_brings_the_question_nearer() {
        let mut refuse = || false;
        let mut budget = Budget::watched(POLL_EVERY, &mut refuse);
        while budget.spend_slow().is_ok() {}
        assert_eq!(budget.spent(), POLL_EVERY_SLOW);
    }

    #[test]
    fn a_hurried_budget_asks_after_each_slow_node_and_runs_out_at_the_same_one() {
        let mut questions = 0;
        let mut count = || {
            questions += 1;
            true
        };
        let mut budget = Budget::watched(100, &mut count);
        budget.hurry();
        while budget.spend_slow().is_ok() {}
        assert_eq!(budget.spent(), 101);
        assert_eq!(questions, 101);
    }

    #[test]
    fn the_host_is_asked_across_many_small_items_and_its_answer_sticks() {
        let mut refuse = || false;
        let mut budget = Budget::watched(10, &mut refuse);
        let stopped = (0..2 * POLL_EVERY).any(|_| {
            budget.renew();
            budget.spend(1).is_err()
        });
        assert!(stopped);
        budget.renew();
        assert_eq!(budget.spend(0), Err(Error::Interrupted));
    }
}
