//! The patterns of tier 4.

pub mod difference;
pub mod hidden_sums;
pub mod pairs;
pub mod peers;
