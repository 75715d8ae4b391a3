//! Whole games, with the hand-written floor beside the engine.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use onplay_benches::{example, floor};
use onplay_lab::sim::{Arena, Matchup};

const GAMES: [(&str, &str, &str); 6] = [
    ("rogueforge", "bench_a", "random"),
    ("rogueforge", "bench_b", "random"),
    ("rogueforge", "bench_c", "random"),
    ("rogueforge", "bench_d", "eager"),
    ("skirmish", "wolves_mages", "random"),
    ("arden", "guardian_artisan", "tags"),
];

fn games(criterion: &mut Criterion) {
    let mut seeds = 0..;
    criterion.bench_function("floor", |bencher| bencher.iter(|| seeds.next().map(floor::fight)));
    for (pack, id, bot) in GAMES {
        let rules = example(pack);
        let matchup = Matchup::named(rules.engine(), id, &[bot.to_owned()]).expect("a match");
        let (mut arena, mut numbers) = (Arena::new(&matchup), 0..);
        criterion.bench_function(id, |bencher| {
            bencher.iter(|| numbers.next().map(|number| arena.play(1, number).turns));
        });
        let game = rules.start(&rules.setup(id).expect("a match"), 1).expect("a game");
        criterion.bench_function(&format!("clone/{id}"), |bencher| {
            bencher.iter(|| black_box(&game).clone())
        });
    }
}

criterion_group!(benches, games);
criterion_main!(benches);
