use rogueforge::budget::{Budget, Verdict};
use rogueforge::forge::{Forge, fallbacks};
use rogueforge::generator::Procedural;
use rogueforge::log::Log;
use rogueforge::order::{Order, Want};

use crate::every_want;

fn forge() -> Forge {
    Forge::new(Box::new(Procedural), Log::default())
}

#[test]
fn every_fallback_passes_the_budget_as_written() {
    for want in every_want() {
        assert!(!fallbacks(&want).is_empty(), "{want:?}");
        for content in fallbacks(&want) {
            let judged = Budget::shipped().judge(content.clone());
            assert_eq!(judged.verdict, Verdict::Accept, "{}: {}", content.name(), judged.reason);
        }
    }
}

#[test]
fn the_built_in_generator_is_seeded_varied_and_seldom_falls_back() {
    let forge = forge();
    assert!(forge.generator.label().contains("not a model"));
    for want in every_want() {
        let fill = |seed| forge.fill(&Order { want: want.clone(), seed });
        let forged: Vec<_> = (0..20).map(fill).collect();
        assert_eq!(forged[7], fill(7));
        assert!(forged.iter().filter(|f| f.fallback.is_some()).count() <= 1, "{want:?}");
        let texts: std::collections::HashSet<_> = forged.iter().map(|f| f.content.text()).collect();
        assert!(texts.len() >= 6, "{want:?}");
    }
}

#[test]
fn a_wish_is_heard() {
    let order = Order { want: Want::Wish("I wish for a VENOMOUS shield".into()), seed: 3 };
    let text = forge().fill(&order).content.text();
    assert!(text.contains("Poison") && text.contains("Block") && !text.contains("Draw"), "{text}");
}
