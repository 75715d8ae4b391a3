//! What games take in memory, as the allocator counts it. It fails if they pass their budgets.

use std::alloc::System;

use onplay::Game;
use onplay_benches::{example, random_answer, random_game};
use onplay_engine::state::Rng;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// What `make` gives, with the bytes that it holds, its own included.
fn weighed<T>(make: impl FnOnce() -> T) -> (T, usize) {
    let region = Region::new(ALLOCATOR);
    let made = make();
    let change = region.change();
    (made, size_of::<T>() + change.bytes_allocated.saturating_sub(change.bytes_deallocated))
}

fn spire() {
    let rules = example("rogueforge");
    for id in ["bench_a", "bench_d"] {
        let games = (0..100).flat_map(|seed| random_game(&rules, id, seed));
        // Clones of an `onplay::Game` share their state, so it is the engine's that is copied.
        let sizes = games.map(|game| (weighed(|| game.engine().clone()).1, game.save().len()));
        let (state, save) =
            sizes.fold((0, 0), |most, size| (most.0.max(size.0), most.1.max(size.1)));
        println!("{id}, the largest in 100 games: its state has {state} bytes, and a save {save}");
        assert!(state < 8_000 && save < 8_000);
    }
}

fn skirmish() {
    const GAMES: u64 = 10_000;
    let (rules, mut rng) = (example("skirmish"), Rng::new(0));
    let setup = rules.setup("wolves_mages").expect("a match");
    let mut answers = 0;
    // Each has been played for up to 100 answers, and keeps them for undo.
    let live = |seed| {
        let mut game = rules.start(&setup, seed).expect("a game");
        for _ in 0..seed % 101 {
            let Some(answer) = random_answer(&game, &mut rng) else { break };
            game.answer(answer).expect("a listed answer");
            answers += 1;
        }
        game
    };
    let (games, bytes): (Vec<Game>, _) = weighed(|| (0..GAMES).map(live).collect());
    let (megabytes, mean) = (bytes as f64 / 1e6, answers / GAMES);
    println!("{} Skirmish games, {mean} answers in on average: {megabytes:.0} MB", games.len());
    assert!(megabytes < 220.0);
}

fn main() {
    spire();
    skirmish();
}
