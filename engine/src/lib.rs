pub mod expr;
pub mod limits;
pub mod number;
pub mod pack;
pub mod problem;
pub mod script;
pub mod spelling;
