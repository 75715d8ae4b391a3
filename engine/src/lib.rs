pub mod pack;
pub mod script;
