//! Scripts against a stand-in for the game. `sdk/tests` runs them in real games.

mod budgets;
mod context;
mod data;
mod isolation;
mod loading;
mod mock;
mod order;
