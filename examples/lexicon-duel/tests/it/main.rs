mod commands;
mod runs;
mod search;
mod support;
mod typing;
