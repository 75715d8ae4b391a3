use rogueforge::budget::{Band, Budget, Judgement, Prices, Verdict};
use rogueforge::content::{CardType, Content, Effect, Rarity, Tier, read_card};
use rogueforge::forge::fallbacks;
use rogueforge::order::Want;
use serde_json::{Value, json};

use crate::effect;

fn weak() -> Value {
    json!({"kind": "apply_status", "status": "weak", "amount": 1})
}

fn card(rarity: &str, effects: &[Value]) -> Value {
    let read: Result<Vec<Effect>, _> = serde_json::from_value(json!(effects));
    let card_type = CardType::fitting(&read.unwrap_or_default());
    json!({"name": "Test", "type": card_type, "rarity": rarity, "cost": 1, "effects": effects})
}

fn verdict(card: Value) -> Value {
    Budget::shipped().judge_json(card)["verdict"].clone()
}

fn at_original_prices(effects: &[Value], low: f64, high: f64) -> (Verdict, Vec<String>) {
    let card = read_card(card("common", effects)).unwrap();
    let judged = Prices::ORIGINAL.judge(card, Band { low, high });
    (judged.verdict, judged.changes)
}

fn judge(want: Want, draft: Value) -> Judgement<Content> {
    Budget::shipped().judge(Content::read(&want, draft).unwrap())
}

#[test]
fn the_known_repair_holds_at_the_original_prices_and_ceiling() {
    for ceiling in [8.6, 8.9, 9.19] {
        let (verdict, changes) =
            at_original_prices(&[effect("deal_damage", 12), weak()], 1.0, ceiling);
        assert_eq!((verdict, changes), (Verdict::Repair, vec!["deal_damage 12→11".into()]));
    }
}

#[test]
fn the_other_known_answers_hold_in_the_shipped_calibration() {
    assert_eq!(verdict(card("common", &[effect("deal_damage", 8), weak()])), "accept");
    assert_eq!(verdict(card("common", &[effect("deal_damage", 40)])), "reject");
    assert_eq!(verdict(card("rare", &[effect("gain_block", 2)])), "reject");
}

#[test]
fn repair_reaches_half_the_nearest_edge_and_no_further() {
    let block = |amount| at_original_prices(&[effect("gain_block", amount)], 4.0, 8.0).0;
    let verdicts = [3, 4, 8, 16, 24, 25].map(block);
    use Verdict::{Accept, Reject, Repair};
    assert_eq!(verdicts, [Reject, Repair, Accept, Accept, Repair, Reject]);
}

#[test]
fn a_weak_card_gains_its_finest_effect_and_never_healing() {
    let effects = [effect("draw", 1), effect("gain_block", 2), effect("heal", 1)];
    assert_eq!(at_original_prices(&effects, 5.0, 9.0).1, ["gain_block 2→5"]);
    assert_eq!(at_original_prices(&[effect("heal", 3)], 5.0, 9.0).0, Verdict::Reject);
}

#[test]
fn a_repair_never_leaps_the_band() {
    let flurry = json!({"kind": "deal_damage", "amount": 2, "hits": 8});
    assert_eq!(at_original_prices(&[flurry], 6.0, 8.0).0, Verdict::Reject);
}

#[test]
fn whatever_is_served_is_accepted_when_judged_again() {
    let mut repaired = 0;
    for rarity in Rarity::ALL.map(rogueforge::content::word) {
        for (damage, draw) in (1..30).flat_map(|damage| (1..4).map(move |draw| (damage, draw))) {
            let written = card(&rarity, &[effect("deal_damage", damage), effect("draw", draw)]);
            let judged = Budget::shipped().judge_json(written);
            repaired += usize::from(judged["verdict"] == "repair");
            if judged["verdict"] != "reject" {
                assert_eq!(verdict(judged["card"].clone()), "accept", "{judged}");
            }
        }
    }
    assert!(repaired > 50);
}

#[test]
fn malformed_and_harmful_cards_are_rejected_with_the_cause() {
    let hit = effect("deal_damage", 9);
    let status = |kind, status| json!({"kind": kind, "status": status, "amount": 2});
    for (written, cause) in [
        (card("common", &[]), "has 0 items"),
        (card("common", &[effect("lose_hp", 3)]), "only harms"),
        (card("common", &[hit.clone(), effect("lose_hp", -3)]), "effects[1]: -3 is not"),
        (card("common", &[effect("summon", 3)]), "unknown variant `summon`"),
        (card("common", &[status("gain_status", "weak")]), "unknown variant `weak`"),
        (card("common", &[status("apply_status", "strength")]), "unknown variant `strength`"),
        (card("common", &[effect("apply_status", 2)]), "missing field `status`"),
        (card("common", &[json!({"kind": "gain_block", "amount": 7, "hits": 3})]), "`hits`"),
        (card("common", &[json!({"kind": "deal_damage", "amount": 1e30})]), "whole number"),
        (card("mythic", std::slice::from_ref(&hit)), "`mythic`"),
        (json!({"name": "A", "type": "attack", "cost": 1, "effects": [hit]}), "`rarity`"),
        (json!([1]), "not a JSON object"),
    ] {
        let judged = Budget::shipped().judge_json(written);
        assert_eq!((&judged["verdict"], &judged["card"]), (&json!("reject"), &Value::Null));
        assert!(judged["reason"].as_str().unwrap().contains(cause), "{judged}");
    }
}

#[test]
fn the_effects_win_over_a_description_and_idle_fields_are_forgiven() {
    let block = json!({"kind": "gain_block", "amount": 10.0, "hits": 1, "status": null});
    let mut written = card(" Common ", &[block]);
    written["type"] = "Skill".into();
    written["text"] = "Win the game.".into();
    assert_eq!(Budget::shipped().judge_json(written)["card"]["text"], "Gain 10 Block.");
}

#[test]
fn healing_costs_more_than_block_at_any_prices() {
    assert!(Prices { block: 2.0, heal: 0.1, ..Prices::ORIGINAL }.per_heal() > 2.0);
}

#[test]
fn a_gamble_must_be_able_to_lose_and_pay_fairly() {
    let gamble = |table| {
        judge(Want::Gamble, json!({"name": "G", "story": "S", "stake": 20, "table": table}))
    };
    assert!(
        gamble(json!({"kind": "wheel", "prizes": [20, 20, 21]})).reason.contains("cannot lose")
    );
    assert!(
        gamble(json!({"kind": "dice", "at_least": 2, "prize": 21})).reason.contains("cannot lose")
    );
    assert!(gamble(json!({"kind": "wheel", "prizes": [18, 19, 20]})).reason.contains("cannot win"));
    assert_eq!(gamble(json!({"kind": "dice", "at_least": 8, "prize": 48})).score, Some(100.0));
    assert_eq!(gamble(json!({"kind": "shells", "cups": 3, "prize": 80})).changes, ["prize 80→72"]);
}

#[test]
fn enemies_modifiers_and_events_have_budgets() {
    let enemy = |hp: i32, deed: Value| {
        let moves = vec![json!({"name": "M", "effects": [deed]}); 2];
        let draft = json!({"name": "E", "hp": hp, "pattern": "cycle", "moves": moves});
        judge(Want::Enemy(Tier::Normal), draft).verdict
    };
    let hits = [1, 8, 13, 40].map(|amount| enemy(48, effect("deal_damage", amount)));
    assert_eq!(hits, [Verdict::Reject, Verdict::Accept, Verdict::Repair, Verdict::Reject]);
    assert_eq!(enemy(12, effect("deal_damage", 30)), Verdict::Reject);
    assert_eq!(enemy(48, effect("apply_vulnerable", 3)), Verdict::Reject);

    let rule = json!({"when": "each_turn", "kind": "player_loses_hp", "amount": 3});
    let modifier = judge(Want::Modifier, json!({"name": "M", "rules": [rule]}));
    assert_eq!(modifier.changes, ["player_loses_hp 3→2"]);

    let choices =
        [80, 5].map(|gold| json!({"label": "L", "outcomes": [effect("gain_gold", gold)]}));
    let event = judge(Want::Event, json!({"name": "E", "story": "S", "choices": choices}));
    assert_eq!(event.changes, ["gain_gold 80→70"]);
}

#[test]
fn a_character_is_repaired_or_rejected_if_one_card_is() {
    let want = Want::Character(String::new());
    let Content::Character(hero) = fallbacks(&want).remove(0) else { panic!("not a character") };
    assert_eq!(hero.deck().iter().map(|(_, copies)| copies).sum::<usize>(), 10);
    let ceiling = Budget::shipped().bands.of(Rarity::Basic, 1).high;
    let with_damage = |amount: f64| {
        let mut draft = json!(hero);
        draft["attack"]["effects"][0]["amount"] = amount.ceil().into();
        judge(want.clone(), draft).verdict
    };
    assert_eq!([ceiling / 0.6 + 1.0, 60.0].map(with_damage), [Verdict::Repair, Verdict::Reject]);
}
