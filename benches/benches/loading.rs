//! Loading a pack, which is what `onplay check` does, by its number of cards.

use std::fmt::Write;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use onplay::Loader;

fn pack(cards: usize) -> String {
    let mut text = "game: {format: 1, name: Many, extends: tcg}\ncards:\n".to_owned();
    for card in 0..cards {
        let (cost, hp, blow) = (card % 9, card % 7 + 1, card % 4 + 1);
        let written = writeln!(
            text,
            "  card_{card}:
    type: character
    stats: {{cost: {cost}, attack: 2, hp: {hp}}}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        target_conditions: [is_enemy]
        effects:
          - damage: {blow}
          - draw: 1"
        );
        written.expect("a string takes any text");
    }
    text
}

fn loading(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("check");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for cards in [10_000, 100_000] {
        let text = pack(cards);
        group.bench_function(cards.to_string(), |bencher| {
            bencher.iter(|| Loader::new().load_text(&text).expect("a good pack"));
        });
    }
    let hearthstone = onplay_benches::path("examples/gallery/hearthstone");
    group.bench_function("hearthstone", |bencher| {
        bencher.iter(|| Loader::new().load(&hearthstone).expect("a good pack"));
    });
}

criterion_group!(benches, loading);
criterion_main!(benches);
