//! RogueForge's budget on one card, from its JSON to the verdict's.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use rogueforge::budget::Budget;
use serde_json::json;

fn judge(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("judge");
    let ceiling = Budget::shipped().bands.of(rogueforge::content::Rarity::Common, 1).high;
    // The repair is about the longest there is: from 40% over the ceiling, a point at a time.
    for (verdict, share) in [("accept", 0.8), ("repair", 1.4), ("reject", 3.0)] {
        let effect = json!({"kind": "deal_damage", "amount": (share * ceiling / 0.6).floor()});
        let card = json!({"name": "Cut", "type": "attack", "rarity": "common", "cost": 1, "effects": [effect]});
        let text = card.to_string();
        let run = || Budget::shipped().judge_json(serde_json::from_str(black_box(&text)).unwrap());
        assert_eq!(run()["verdict"], verdict);
        group.bench_function(verdict, |bencher| bencher.iter(|| run().to_string()));
    }
}

criterion_group!(benches, judge);
criterion_main!(benches);
