//! What holds of every card that the budget lets through.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use rogueforge::budget::{Budget, real_cards};
use rogueforge::content::{Buff, Card, CardType, Debuff, Effect, Keyword, Kind, Rarity, read_card};
use rogueforge::dice::Dice;
use rogueforge::forge::Forge;
use rogueforge::generator::Procedural;
use rogueforge::log::Log;
use rogueforge::run::Run;
use serde_json::{Value, json};

use crate::effect;

fn card(rarity: Rarity, card_type: &str, cost: i32, effects: &[Value]) -> Value {
    json!({"name": "Test", "type": card_type, "rarity": rarity, "cost": cost, "effects": effects})
}

fn status(kind: &str, status: impl serde::Serialize, amount: i32) -> Value {
    json!({"kind": kind, "status": status, "amount": amount})
}

fn random_card(dice: &mut Dice) -> Card {
    let random_effect = |dice: &mut Dice| match dice.between(0, 9) {
        0..=2 => {
            json!({"kind": "deal_damage", "amount": dice.between(1, 40), "hits": dice.pick(&[1, 1, 2, 3])})
        }
        3 | 4 => effect("gain_block", dice.between(1, 40)),
        5 => status("apply_status", dice.pick(&Debuff::ALL), dice.between(1, 5)),
        6 => status("gain_status", dice.pick(&Buff::ALL), dice.between(1, 5)),
        _ => effect(dice.pick(&["draw", "gain_energy", "heal", "lose_hp"]), dice.between(1, 4)),
    };
    let effects = Vec::from_iter((0..dice.between(1, 3)).map(|_| random_effect(dice)));
    let card_type = dice.pick(&["attack", "skill", "power"]);
    let mut written = card(dice.pick(&Rarity::ALL), card_type, dice.between(0, 3), &effects);
    let count = dice.between(0, 2);
    let keywords = (0..count).map(|_| dice.pick(&["exhaust", "ethereal", "innate", "retain"]));
    written["keywords"] = keywords.collect();
    read_card(written).unwrap()
}

/// What is served of many random cards, accepted or repaired.
fn served() -> Vec<Card> {
    let mut dice = Dice::new(1, &[]);
    let judged = (0..12_000).map(|_| Budget::shipped().judge_card(random_card(&mut dice)));
    judged.filter_map(|judged| judged.served).collect()
}

/// How much of each good thing a card has. It knows no prices, only what is good and what is bad.
fn merits(card: &Card) -> [i32; 20] {
    let mut merits = [0; 20];
    for effect in card.effects.iter() {
        let (place, times) = match *effect {
            Effect::DealDamage { hits, .. } => (0, hits.get()),
            Effect::GainBlock { .. } => (1, 1),
            Effect::Draw { .. } => (2, 1),
            Effect::GainEnergy { .. } => (3, 1),
            Effect::Heal { .. } => (4, 1),
            Effect::LoseHp { .. } => (5, -1),
            Effect::ApplyStatus { status, .. } => (6 + status as usize, 1),
            Effect::GainStatus { status, .. } => (10 + status as usize, 1),
        };
        merits[place] += times * effect.amount();
    }
    for keyword in card.keywords() {
        let is_drawback = matches!(keyword, Keyword::Exhaust | Keyword::Ethereal);
        merits[16 + keyword as usize] = if is_drawback { -1 } else { 1 };
    }
    merits
}

#[test]
fn no_card_is_as_weak_as_a_less_rare_one_of_its_cost() {
    let mut buckets = BTreeMap::<_, Vec<_>>::new();
    for card in served() {
        let measures = (Budget::shipped().prices.score(&card), merits(&card), card.text());
        buckets.entry((card.cost.get(), card.rarity)).or_default().push(measures);
    }
    let sizes = Vec::from_iter(buckets.values().map(Vec::len));
    assert!(sizes.len() == 20 && sizes.iter().all(|&size| size >= 25), "{sizes:?}");
    for (&(cost, rarity), rarer) in &buckets {
        let below = buckets.range((cost, Rarity::Basic)..(cost, rarity));
        for (low_score, low_merits, low_text) in below.flat_map(|(_, cards)| cards) {
            for (score, merits, text) in rarer {
                let is_better_somehow = merits.iter().zip(low_merits).any(|(own, low)| own > low);
                assert!(score > low_score && is_better_somehow, "{rarity:?} {text} < {low_text}");
            }
        }
    }
}

#[test]
fn a_drawback_lowers_a_score_and_a_perk_raises_it() {
    let score = |keyword| Budget::shipped().prices.score_parts(&[], [keyword].into_iter());
    assert!(score(Keyword::Exhaust) < 0.0 && score(Keyword::Ethereal) < 0.0);
    assert!(score(Keyword::Innate) > 0.0 && score(Keyword::Retain) > 0.0);
}

#[test]
fn a_rarer_strike_always_deals_more() {
    for cost in 0..=3 {
        let mut most_below = 0;
        let mut rows = ["| score |".to_owned(), "| as plain damage |".to_owned()];
        for rarity in Rarity::ALL {
            let damage = |amount| {
                let written = card(rarity, "attack", cost, &[effect("deal_damage", amount)]);
                let judged = Budget::shipped().judge_card(read_card(written).unwrap());
                judged.served.map(|card| card.effects[0].amount())
            };
            let amounts: Vec<i32> = (1..=99).filter_map(damage).collect();
            assert!(amounts.iter().all(|&amount| amount > most_below), "{rarity:?} at {cost}");
            most_below = *amounts.iter().max().unwrap();
            rows[0] += &format!(" {} |", Budget::shipped().bands.of(rarity, cost));
            rows[1] += &format!(" {} to {most_below} |", amounts.iter().min().unwrap());
        }
        let manual = include_str!("../../../../docs/rogueforge-forge.md");
        assert!(cost != 1 || rows.iter().all(|row| manual.contains(row)), "{rows:?}");
    }
    let changes = |rarity, amount| {
        let written = card(rarity, "attack", 1, &[effect("deal_damage", amount)]);
        Budget::shipped().judge_json(written)["changes"][0].clone()
    };
    assert_eq!(changes(Rarity::Common, 14), "deal_damage 14→12");
    assert_eq!(changes(Rarity::Rare, 12), "deal_damage 12→15");
}

#[test]
fn every_served_card_keeps_the_rules_of_form_and_is_accepted_as_it_stands() {
    let mut free_heals = 0;
    for card in served() {
        let text = card.text();
        let lasts = |e: &Effect| matches!(e, Effect::GainStatus { .. } | Effect::LoseHp { .. });
        assert_eq!(card.card_type == CardType::Attack, text.contains("Deal"), "{text}");
        assert_eq!(card.card_type == CardType::Power, card.effects.iter().all(lasts), "{text}");
        let heals = text.contains("Heal") || text.contains("Regen");
        if heals && merits(&card)[3] >= card.cost.get() && card.card_type != CardType::Power {
            assert!(text.contains("Exhaust"), "{text}");
            free_heals += 1;
        }
        assert_eq!(Budget::shipped().judge_card(card).changes, [""; 0], "{text}");
    }
    assert!(free_heals >= 20, "{free_heals}");
}

#[test]
fn a_repair_of_form_says_what_it_changed() {
    let judge = |card_type, cost, effects: &[Value], keywords: &[&str]| {
        let mut written = card(Rarity::Common, card_type, cost, effects);
        written["keywords"] = json!(keywords);
        let judged = Budget::shipped().judge_json(written);
        assert_eq!(judged["verdict"] == "repair", judged["changes"] != json!([]), "{judged}");
        judged["changes"].clone()
    };
    let (heal, strength) = (effect("heal", 3), status("gain_status", "strength", 2));
    assert_eq!(judge("power", 1, &[effect("deal_damage", 9)], &[]), json!(["type power→attack"]));
    assert_eq!(judge("attack", 1, &[effect("gain_block", 10)], &[]), json!(["type attack→skill"]));
    let made_power = json!(["type skill→power", "exhaust removed"]);
    assert_eq!(judge("skill", 1, &[strength], &["exhaust"]), made_power);
    let alone = std::slice::from_ref(&heal);
    assert_eq!(judge("skill", 0, alone, &[]), json!(["exhaust added"]));
    let crowded = json!(["exhaust added", "retain removed"]);
    assert_eq!(judge("skill", 0, alone, &["innate", "retain"]), crowded);
    assert_eq!(judge("skill", 1, &[heal, effect("gain_energy", 1)], &[]), json!(["exhaust added"]));
    assert_eq!(judge("skill", 1, &[effect("heal", 4)], &[]), json!([]));
}

#[test]
fn real_cards_have_the_type_that_their_effects_call_for_and_the_commons_pass() {
    let Budget { prices, bands } = Budget::shipped();
    for real in real_cards().iter().filter(|card| !card.has_mechanics) {
        assert_eq!(CardType::fitting(&real.effects), real.card_type, "{}", real.name);
        let passes = bands.of(real.rarity, real.cost).holds(real.plain_score(prices));
        assert!(passes || real.rarity != Rarity::Common, "{}", real.name);
    }
}

#[test]
fn a_saved_run_keeps_a_card_that_the_budget_would_not_accept_today() {
    let fixture = include_str!("../fixtures/run-v1.json");
    let saved: Value = serde_json::from_str(fixture).unwrap();
    let trick = &saved["hero"]["forged"][2];
    assert_ne!(Budget::shipped().judge_json(trick.clone())["verdict"], "accept");
    let forge = Forge::new(Box::new(Procedural), Log::default());
    let run = Run::resume(Arc::new(forge), fixture, Duration::ZERO).unwrap();
    assert_eq!(&json!(run.hero.forged[2]), trick);
}

#[test]
fn flavour_is_asked_for_and_kept_under_any_of_its_names() {
    assert!(Kind::Card.schema()["required"].as_array().unwrap().contains(&json!("flavour")));
    let kept = |key: &str, value: Value| {
        let mut written = card(Rarity::Common, "attack", 1, &[effect("deal_damage", 9)]);
        written[key] = value;
        let judged = Budget::shipped().judge_json(written);
        assert_eq!(judged["verdict"], "accept", "{judged}");
        judged["card"]["flavour"].as_str().map(str::to_owned)
    };
    for key in ["flavour", "flavor", "flavor_text", "flavourText", "Flavor Text", "description"] {
        assert_eq!(kept(key, json!(" It Bites.\n\u{1b}")).unwrap(), "It Bites.", "{key}");
    }
    for useless in [json!(""), json!(7), json!(null), json!(["a"])] {
        assert_eq!(kept("flavour", useless), None);
    }
    let stopped = "word ".repeat(23) + "unfin";
    assert_eq!(kept("flavour", json!(stopped)).unwrap(), "word ".repeat(22) + "word…");
    assert_eq!(kept("description", json!("Deal 99 damage.")), None);
    assert_eq!(kept("flavor", json!("épée, ".repeat(99))).unwrap(), "épée, ".repeat(18) + "épée…");
}
