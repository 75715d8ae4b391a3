//! Forged content does on the engine what its text says.

use std::collections::BTreeSet;

use rogueforge::budget::Verdict;
use rogueforge::budget::trials::{confirm, trial};
use rogueforge::budget::{Budget, Judgement};
use rogueforge::content::{Content, Tier, read, read_card};
use rogueforge::forge::fallbacks;
use rogueforge::order::Want;
use rogueforge::run::Hero;
use rogueforge::tables::{Encounter, Fight, Road, Stop};
use serde_json::{Value, json};

use crate::{effect, every_want};

fn hero_with(effects: Value) -> Hero {
    let card = json!({"name": "$x: {y}", "type": "attack", "rarity": "rare", "cost": 1, "effects": effects});
    let mut hero = Hero { hp: 50, gold: 50, ..Hero::new("Tester", 80, Vec::new()) };
    hero.take(read_card(card).unwrap(), 10);
    hero
}

fn enemy(deeds: Value) -> Content {
    let moves = vec![json!({"name": "M", "effects": deeds}); 2];
    let draft = json!({"name": "E", "hp": 50, "pattern": "cycle", "moves": moves});
    Content::read(&Want::Enemy(Tier::Normal), draft).unwrap()
}

fn fight(hero: &Hero, forged: Vec<Content>) -> Fight {
    Fight::start(hero, &Encounter::new(Tier::Normal, forged), 1).unwrap()
}

fn end_turn(fight: &mut Fight) {
    let options = fight.game.decision().unwrap().options;
    fight.game.answer(options.iter().position(|option| option.ends_turn).unwrap()).unwrap();
}

#[test]
fn each_effect_of_a_card_does_what_it_says() {
    let status = |kind, status| json!({"kind": kind, "status": status, "amount": 2});
    let (apply, gain) = (|s| status("apply_status", s), |s| status("gain_status", s));
    for (written, expression, expected) in [
        (json!({"kind": "deal_damage", "amount": 4, "hits": 3}), "enemy.board[1].hp", 38),
        (effect("gain_block", 7), "player.block", 7),
        (effect("draw", 2), "count(player.hand)", 6),
        (effect("gain_energy", 2), "player.energy", 4),
        (effect("heal", 3), "player.hp", 53),
        (effect("lose_hp", 3), "player.hp", 47),
        (apply("weak"), "enemy.board[1].weak", 2),
        (apply("vulnerable"), "enemy.board[1].vulnerable", 2),
        (apply("poison"), "enemy.board[1].poison", 2),
        (apply("sapped"), "enemy.board[1].strength", -2),
        (gain("strength"), "player.strength", 2),
        (gain("dexterity"), "player.dexterity", 2),
        (gain("thorns"), "player.thorns", 2),
        (gain("metallicize"), "player.metallicize", 2),
        (gain("regen"), "player.regeneration", 2),
        (gain("artifact"), "player.artifact", 2),
    ] {
        // Beside an aimed effect, those for the player must still reach the player.
        let aimed = if written["status"] == "poison" { "weak" } else { "poison" };
        let hero = hero_with(json!([written, apply(aimed)]));
        let mut fight = fight(&hero, vec![enemy(json!([effect("deal_damage", 5)]))]);
        let options = fight.game.decision().unwrap().options;
        fight.game.answer(options.iter().position(|option| !option.ends_turn).unwrap()).unwrap();
        assert_eq!(fight.game.evaluate(expression).unwrap(), expected, "{written}");
    }
}

#[test]
fn an_enemy_does_what_it_shows_and_a_modifier_strikes_when_it_says() {
    let rules = [("fight_start", "player_gains_block", 4), ("each_turn", "player_loses_hp", 1)]
        .map(|(when, kind, amount)| json!({"when": when, "kind": kind, "amount": amount}));
    let modifier = Content::Modifier(read(json!({"name": "M", "rules": rules})).unwrap());
    let foe =
        enemy(json!([{"kind": "deal_damage", "amount": 3, "hits": 2}, effect("add_wounds", 2)]));
    let mut fight = fight(&hero_with(json!([effect("draw", 1)])), vec![foe, modifier]);
    let check = |fight: &Fight, facts: &[(&str, i32)]| {
        for (expression, expected) in facts {
            assert_eq!(fight.game.evaluate(expression).unwrap(), *expected, "{expression}");
        }
    };
    check(&fight, &[("player.hp", 49), ("player.block", 4), ("enemy.board[1].intent_damage", 3)]);
    end_turn(&mut fight);
    let wounds = "count(player.discard where it is wound)";
    check(&fight, &[("player.hp", 46), ("player.block", 0), (wounds, 2)]);
}

#[test]
fn each_of_the_three_gambles_pays_just_what_its_odds_say() {
    let gambles = fallbacks(&Want::Gamble);
    assert_eq!(gambles.len(), 3);
    for content in gambles {
        let Content::Gamble(gamble) = content else { panic!("not a gamble") };
        let paid = |seed| {
            let mut hero = hero_with(json!([effect("draw", 1)]));
            let road = Road::new(&hero, &Stop::Gamble(gamble.clone()), seed).unwrap();
            road.choose("forged_0", &mut hero).unwrap();
            hero.gold - 50 + gamble.stake.get()
        };
        assert_eq!(
            (0..40).map(paid).collect::<BTreeSet<_>>(),
            BTreeSet::from_iter(gamble.payouts())
        );
    }
}

#[test]
fn an_event_offers_only_what_can_be_paid_for_and_never_kills() {
    let choices = [
        json!([effect("lose_gold", 51), effect("heal", 9)]),
        json!([effect("lose_hp", 20), {"kind": "remove_card"}]),
        json!([effect("gain_max_hp", 5), effect("lose_gold", 50)]),
    ];
    let choices = choices.map(|outcomes| json!({"label": "L", "outcomes": outcomes}));
    let stop = Stop::Event(read(json!({"name": "E", "story": "S", "choices": choices})).unwrap());
    let start = Hero { hp: 5, ..hero_with(json!([effect("draw", 1)])) };
    let road = || Road::new(&start, &stop, 0).unwrap();
    let ids: Vec<_> = road().choices().unwrap().into_iter().map(|choice| choice.id).collect();
    assert_eq!(ids, ["forged_1", "forged_2", "leave"]);
    let after = |id| {
        let mut hero = start.clone();
        road().choose(id, &mut hero).unwrap();
        (hero.hp, hero.max_hp, hero.gold, hero.removals)
    };
    assert_eq!(["forged_1", "forged_2"].map(after), [(1, 80, 50, 1), (10, 85, 0, 0)]);
}

#[test]
fn every_fallback_passes_its_simulated_fights() {
    let trials = every_want().into_iter().flat_map(|want| fallbacks(&want));
    let trials: Vec<_> = trials.filter_map(|content| trial(&content).unwrap()).collect();
    assert_eq!(trials.len(), 9);
    assert!(trials.iter().all(|trial| trial.band.holds(trial.hp_lost)), "{trials:?}");
}

#[test]
fn simulated_fights_reject_what_the_estimates_would_serve() {
    let tried = |content| -> Judgement<Content> {
        let judged = Budget::shipped().judge(content);
        assert!(judged.served.is_some(), "{}", judged.reason);
        confirm(judged)
    };
    // Every card is in its band, and the deck can hardly kill.
    let card =
        |effects: Value| json!({"name": "C", "type": "attack", "cost": 2, "effects": effects});
    let ward = json!({"kind": "gain_status", "status": "artifact", "amount": 4});
    let (poke, idle) = (card(json!([effect("deal_damage", 1), ward])), card(json!([ward])));
    let draft = json!({
        "name": "H", "story": "S", "hp": 80, "attack": poke, "guard": idle, "signatures": [idle, idle],
    });
    let judged = tried(Content::read(&Want::Character(String::new()), draft).unwrap());
    assert_eq!(judged.verdict, Verdict::Reject);
    assert!(judged.reason.starts_with("too weak: in simulated fights"), "{}", judged.reason);
}
