//! What runs games for a designer: scenario tests, bots, simulation, balancing and reports.
//! Internal to `onplay`.

pub mod whole_file;
