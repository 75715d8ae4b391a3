mod commands;
mod runs;
mod screen;
mod search;
mod support;
mod typing;
