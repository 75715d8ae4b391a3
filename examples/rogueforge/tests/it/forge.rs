use rogueforge::budget::{Budget, Verdict};
use rogueforge::content::Content;
use rogueforge::forge::{Forge, fallbacks};
use rogueforge::generator::Procedural;
use rogueforge::log::{Entry, History, Log};
use rogueforge::order::{Order, Want};
use rogueforge::run::Hero;
use rogueforge::tables::Encounter;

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
        let forged: Vec<_> = (0..10).map(fill).collect();
        assert_eq!(forged[7], fill(7));
        assert!(forged.iter().filter(|f| f.fallback.is_some()).count() <= 1, "{want:?}");
        let texts: std::collections::HashSet<_> = forged.iter().map(|f| f.content.text()).collect();
        assert!(texts.len() >= 4, "{want:?}");
    }
}

#[test]
fn a_wish_is_heard() {
    let order = Order { want: Want::Wish("I wish for a VENOMOUS shield".into()), seed: 3 };
    let text = forge().fill(&order).content.text();
    assert!(text.contains("Poison") && text.contains("Block") && !text.contains("Draw"), "{text}");
}

#[test]
fn what_passes_of_a_real_models_replies_can_be_played() {
    let log = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/smollm2.jsonl");
    let history = History::read(log.as_ref()).unwrap();
    let (forge, mut hero) = (forge(), Hero::new("Tester", 80, vec!["strike".into(); 5]));
    let mut verdicts = [0; 3];
    for line in history.lines {
        let Entry::Candidate(candidate) = line.entry else { continue };
        let judged = forge.judge(&candidate.want, &candidate.reply);
        assert!(!judged.reason.contains("fight failed"), "{}", judged.reason);
        verdicts[judged.verdict as usize] += 1;
        if let Some(Content::Card(card)) = judged.served {
            hero.take(card, 1);
        }
    }
    println!("Accepted, repaired, rejected: {verdicts:?}");
    assert_eq!(verdicts.iter().sum::<i32>(), 114);
    assert!(hero.forged.len() >= 5);
    Encounter::default().trial(Some(&hero)).unwrap();
}
