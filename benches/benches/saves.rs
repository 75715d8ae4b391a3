//! Saving and loading, at each decision of one game in turn.

use criterion::{Criterion, criterion_group, criterion_main};
use onplay_benches::{example, random_game};

const GAMES: [(&str, &str); 3] =
    [("rogueforge", "bench_a"), ("rogueforge", "bench_d"), ("skirmish", "wolves_mages")];

fn saves(criterion: &mut Criterion) {
    for (pack, id) in GAMES {
        let rules = example(pack);
        let positions = Vec::from_iter(random_game(&rules, id, 1));
        let mut games = positions.iter().cycle();
        criterion.bench_function(&format!("save and load/{id}"), |bencher| {
            bencher.iter(|| games.next().map(|game| rules.restore(&game.save()).expect("a save")));
        });
    }
}

criterion_group!(benches, saves);
criterion_main!(benches);
