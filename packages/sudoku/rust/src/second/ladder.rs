//! The ladder of edition 2. Its first four tiers are those of edition 1.

use seedcore::Rung;
use seedcore::latin::Candidates;

pub const LADDER: &[Rung<Candidates>] = crate::techniques::LADDER;
