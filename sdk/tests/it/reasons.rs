//! Every way in which the standard rule sets refuse an action, and how a pack words its own.

use onplay::{Game, Handle, Loader, Reason, Rules, Setup};
use serde_json::{Value, json};

use crate::support::{Dice, shipped, take};

const TCG: &str = "
game: {format: 1, name: Duel, extends: tcg}
setup: []
vars:
  charge: {min: 0}
cards:
  pup: {type: character, stats: {cost: 1, attack: 1, hp: 2}}
  ogre: {type: character, stats: {cost: 9, attack: 4, hp: 5}}
  sheep: {type: character, stats: {hp: 1}}
  guard: {type: character, stats: {attack: 1, hp: 5}, statuses: [taunt]}
  ghost: {type: character, stats: {attack: 1, hp: 1}, statuses: [stealth]}
  statue: {type: character, stats: {attack: 1, hp: 1}, statuses: [paralyzed], abilities: [sip]}
  sword: {type: equipment}
  zap: {type: spell, abilities: [{trigger: OnPlay, target: PlayTarget, effects: [damage: 1]}]}
  finish:
    type: spell
    abilities:
      - {trigger: OnPlay, target: PlayTarget, target_conditions: [is_enemy, is_damaged], effects: [destroy]}
  plea: {type: spell, numbers: {low: 8}, requires: [owner.hp <= low]}
  rally: {type: spell, requires: [count(owner.board) >= 2]}
  dud: {type: spell, requires: [false]}
  well: {type: artifact, stats: {hp: 1}, abilities: [sip]}
  forge:
    type: artifact
    stats: {hp: 1}
    abilities: [{id: smelt, trigger: Activate, cost: {mana: 5}, effects: [draw: 1]}]
  battery:
    type: artifact
    stats: {hp: 1}
    abilities: [{trigger: Activate, cost: {self.charge: 1}, effects: [draw: 1]}]
  purse:
    type: artifact
    stats: {hp: 1}
    abilities: [{trigger: Activate, cost: {mana: 1, owner.mana: 1}, effects: [draw: 1]}]
  bell:
    type: artifact
    stats: {hp: 1}
    abilities: [{trigger: Activate, limit: {per_turn: 1}, effects: [heal: 1]}]
  shrine:
    type: artifact
    stats: {hp: 1}
    abilities: [{trigger: Activate, trigger_conditions: [owner.hp < 10], cost: {mana: 0}, effects: [heal: 1]}]
  sling:
    type: artifact
    stats: {hp: 1}
    abilities:
      - {trigger: Activate, target: PlayTarget, among: opponent.board, limit: {per_turn: 1}, effects: [damage: 1]}
  lab:
    type: artifact
    stats: {hp: 1}
    abilities:
      - {id: brew, trigger: Activate, cost: {mana: 5}, effects: [draw: 1]}
      - {id: spark, trigger: Activate, cost: {self.charge: 1}, effects: [draw: 1]}
  seer: {type: spell, abilities: [{trigger: OnPlay, target: SelectTarget, effects: [damage: 1]}]}
  riddle:
    type: spell
    abilities: [{trigger: OnPlay, effects: [{ask: {among: seats, seat: opponent}}]}]
abilities:
  sip: {trigger: Activate, cost: {exhaust: true}, effects: [heal: 1]}
";

const DECKBUILDER: &str = "
game: {format: 1, name: Climb, extends: deckbuilder}
cards:
  strike: {type: attack, abilities: [{trigger: OnPlay, target: PlayTarget, effects: [damage: 6]}]}
  feed:
    type: attack
    abilities: [{trigger: OnPlay, target: PlayTarget, target_conditions: [it.hp < 5], effects: [kill]}]
  defend: {type: skill}
  meteor: {type: skill, stats: {cost: 5}}
  finale: {type: skill, requires: [not any(owner.discard)]}
  wound: {type: status}
  regret: {type: curse}
  louse: {type: enemy, stats: {hp: 10}}
";

fn load(pack: &str, patch: &str) -> Rules {
    let rules = Loader::new().patch(patch).load_text(pack).unwrap();
    assert!(rules.warnings().is_empty(), "{:?}", rules.warnings());
    rules
}

fn start(rules: &Rules, seats: Value) -> Game {
    rules.start(&Setup::from_json(&seats.to_string()).unwrap(), 1).unwrap()
}

/// It is the first turn, so `p1` has 1 mana.
fn duel(patch: &str, p1: Value, p2: Value) -> Game {
    start(&load(TCG, patch), json!({"p1": p1, "p2": p2}))
}

/// `attempt` is as `play card=pup target=p2`. A card is named by its id, and anything else by its handle.
#[track_caller]
fn reason(game: &Game, seat: &str, attempt: &str) -> Option<Reason> {
    let view = game.view(seat).unwrap();
    let handle = |name: &str| {
        let thing = view.things().find(|thing| thing.id == name);
        thing.map_or(Handle::from(name), |thing| thing.handle.clone())
    };
    let mut words = attempt.split(' ');
    let action = words.next().unwrap();
    let pairs = words.map(|pair| pair.split_once('=').unwrap());
    let params = Vec::from_iter(pairs.map(|(param, name)| (param, handle(name))));
    let params = Vec::from_iter(params.iter().map(|(param, handle)| (*param, handle)));
    game.why_not(seat, action, &params).unwrap()
}

/// For the first seat. An empty message stands for none.
#[track_caller]
fn assert_told(game: &Game, expected: &[(&str, &str)]) {
    let seat = game.rules().seats().next().unwrap();
    let told = |&(attempt, _): &(&str, &str)| {
        reason(game, seat, attempt).map(|reason| reason.message).unwrap_or_default()
    };
    let told = Vec::from_iter(expected.iter().map(told));
    let wrong = expected.iter().zip(&told).filter(|((_, message), told)| message != told);
    assert_eq!(Vec::from_iter(wrong), []);
}

fn slot(game: &Game, seat: &str, place: usize) -> Handle {
    game.view("p1").unwrap().zone(seat, "board").unwrap().slots[place].handle.clone()
}

#[test]
fn playing_in_tcg() {
    let hand = ["pup", "ogre", "zap", "finish", "sword", "plea", "rally", "dud"];
    let game =
        duel("", json!({"hand": hand, "board": ["well"]}), json!({"board": ["ghost", "guard"]}));
    let [taken, free, theirs] =
        [("p1", 0), ("p1", 1), ("p2", 5)].map(|(seat, at)| slot(&game, seat, at));
    assert_told(
        &game,
        &[
            ("play", ""),
            ("play card=pup", ""),
            ("play card=ogre", "Not enough mana"),
            ("play card=well", "Well is not in your hand"),
            ("play card=plea", "You have more than 8 health"),
            ("play card=rally", "You have fewer than 2 units"),
            ("play card=dud", "Dud cannot be played"),
            ("play card=pup target=p2", "Pup takes no target"),
            ("play card=zap target=ghost", "Ghost has Stealth, and cannot be targeted"),
            ("play card=zap target=pup", "The target must be a unit or a player"),
            ("play card=finish", "Finish has no legal target"),
            ("play card=finish target=guard", "Guard is not damaged"),
            ("play card=finish target=well", "Well is not an enemy"),
            ("play card=sword", "Sword has no legal target"),
            ("play card=sword target=guard", "Equipment goes on one of your own characters"),
            ("play card=sword target=well", "Only a character can bear equipment"),
            ("play target=ghost", "There is no card with which that can be done"),
            (&format!("play card=pup slot={free}"), ""),
            (&format!("play card=pup slot={taken}"), "That slot is taken"),
            (&format!("play card=pup slot={theirs}"), "That is not one of your slots"),
            (&format!("play card=zap slot={free}"), "Zap does not go on the board"),
        ],
    );
    let game =
        duel("", json!({"hand": ["pup"], "board": [{"card": "sheep", "count": 7}]}), json!({}));
    assert_told(
        &game,
        &[("play card=pup", "Your board is full"), ("play", "You have no card that you can play")],
    );
}

#[test]
fn attacking_in_tcg() {
    let p1 = json!({"hand": ["pup"], "board": ["ogre", "sheep", "well", "statue"]});
    let mut game = duel("", p1, json!({"board": ["ghost", "guard", "forge"]}));
    assert_told(
        &game,
        &[
            ("attack card=ogre target=guard", ""),
            ("attack card=pup", "Pup is not on your board"),
            ("attack card=guard", "Guard is not on your board"),
            ("attack card=sheep", "Sheep has no attack"),
            ("attack card=well", "Only characters can attack"),
            ("attack card=statue", "Statue is paralyzed"),
            ("attack card=ogre target=p2", "A unit with Taunt is in the way"),
            ("attack card=ogre target=forge", "A unit with Taunt is in the way"),
            ("attack target=p2", "A unit with Taunt is in the way"),
            ("attack card=ogre target=ghost", "Ghost has Stealth, and cannot be attacked"),
            ("attack card=ogre target=sheep", "Only Player 2 and their units can be attacked"),
        ],
    );
    take(&mut game, "Play Pup");
    take(&mut game, "Attack with Ogre → Guard");
    assert_told(
        &game,
        &[
            ("attack card=pup", "Pup has only just arrived"),
            ("attack card=ogre", "Ogre is exhausted"),
            ("attack", "You have no character that can attack"),
        ],
    );
    let game = duel("", json!({"board": ["ogre"]}), json!({"board": ["ghost"]}));
    assert_told(
        &game,
        &[
            ("attack card=ogre target=ghost", "Ghost has Stealth, and cannot be attacked"),
            ("attack card=ogre target=p1", "Only Player 2 and their units can be attacked"),
        ],
    );
}

#[test]
fn activating_in_tcg() {
    let board = ["pup", "statue", "well", "forge", "battery", "bell", "shrine"];
    let mut game = duel("", json!({"board": board}), json!({"board": ["sling"]}));
    assert_told(
        &game,
        &[
            ("activate card=well ability=sip", ""),
            ("activate card=pup", "Pup has nothing to activate"),
            ("activate card=sling", "Sling is not yours"),
            ("activate card=statue", "Statue is paralyzed"),
            ("activate card=forge", "Not enough mana"),
            ("activate card=battery", "Not enough charge"),
            ("activate card=shrine", "You have 10 or more health"),
            ("activate card=well target=p2", "That ability takes no target"),
            ("activate card=well ability=smelt", "Well has no such ability"),
        ],
    );
    for card in ["Well", "Bell"] {
        let options = game.decision().unwrap().options;
        game.answer(
            options
                .iter()
                .position(|at| at.label.starts_with(&format!("Activate {card}")))
                .unwrap(),
        )
        .unwrap();
    }
    assert_told(
        &game,
        &[
            ("activate card=well", "Well is exhausted"),
            ("activate card=bell", "Bell can do that only once a turn"),
        ],
    );
    let game = duel("", json!({"board": ["sling", "lab", "purse"]}), json!({"board": ["ghost"]}));
    assert_told(
        &game,
        &[
            ("activate card=sling", "Sling has no legal target"),
            ("activate card=sling target=ghost", "Ghost has Stealth, and cannot be targeted"),
            ("activate card=sling target=lab", "Lab is not an enemy unit"),
            ("activate card=lab", "Lab cannot use any of its abilities now"),
            ("activate card=lab ability=brew", "Not enough mana"),
            ("activate card=lab ability=spark", "Not enough charge"),
            ("activate card=purse", "Purse cannot pay all its costs together"),
        ],
    );
    assert_told(&duel("", json!({}), json!({})), &[("activate", "You have nothing to activate")]);
}

#[test]
fn playing_in_deckbuilder() {
    let hand = ["strike", "feed", "defend", "meteor", "finale", "wound", "regret"];
    let seats = json!({"player": {"hand": hand, "discard": ["strike"], "draws": 0}, "enemy": {"board": ["louse"]}});
    let game = start(&load(DECKBUILDER, ""), seats);
    assert_told(
        &game,
        &[
            ("play card=strike target=louse", ""),
            ("play card=meteor", "Not enough energy"),
            ("play card=louse", "Louse is not in your hand"),
            ("play card=wound", "Wound is a Status card, and cannot be played"),
            ("play card=regret", "Regret is a Curse, and cannot be played"),
            ("play card=finale", "You have a card in your discard pile"),
            ("play card=strike target=player", "The target must be an enemy"),
            ("play card=defend target=louse", "Defend takes no target"),
            ("play card=feed", "Feed has no legal target"),
            ("play card=feed target=louse", "Louse has 5 or more health"),
        ],
    );
    let game = start(&load(DECKBUILDER, ""), json!({"enemy": {"board": ["louse"]}}));
    assert_told(&game, &[("play", "You have no card that you can play")]);
}

#[test]
fn a_seat_that_may_not_act_at_all() {
    let told = |game: &Game, seat| reason(game, seat, "end_turn").unwrap().message;
    let start = |patch| duel(patch, json!({"hand": ["seer", "riddle"]}), json!({}));
    let mut game = start("");
    assert_eq!(told(&game, "p2"), "It is not your turn");
    take(&mut game, "Play Seer");
    assert_eq!(told(&game, "p1"), "You have a choice to make first");
    game.answer(0).unwrap();
    take(&mut game, "Play Riddle");
    assert_eq!(told(&game, "p1"), "Another player has a choice to make first");
    game.concede("p1").unwrap();
    assert_eq!(told(&game, "p1"), "The game is over");

    let game = start("turn: [{actions: [play]}, {actions: [attack, activate, end_turn]}]");
    assert_eq!(told(&game, "p1"), "That cannot be done at this point of the turn");
    let pack =
        TCG.replace("extends: tcg", "extends: tcg, reasons: {not_your_turn: Wait for $active}");
    assert_eq!(told(&self::start(&load(&pack, ""), json!({})), "p2"), "Wait for Player 1");
}

#[test]
fn a_pack_words_its_own() {
    let patch = "
actions:
  play:
    extends: play
    reasons:
      it.cost<=(owner.mana): $it costs ${it.cost}, and you have ${owner.mana}
  pray: {if: is_faithful and turn > 3, reasons: {turn > 3: It is too early}}
  fast: {if: owner.hp > 30}
conditions:
  is_faithful: {test: not any(it.discard), reasons: {is_faithful: Your faith is gone}}
cards:
  plea: {extends: plea, reasons: {owner.hp <= low: Only at $low health or less}}
  dud: {extends: dud, reasons: {false: $self is broken}}
  finish:
    extends: finish
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        target_conditions: [is_damaged]
        effects: [destroy]
        reasons: {is_damaged: $self only takes the wounded}
  bell:
    extends: bell
    abilities:
      - {trigger: Activate, limit: {per_game: 0}, effects: [heal: 1], reasons: {limit: It is cracked}}
  forge:
    extends: forge
    abilities:
      - {trigger: Activate, cost: {mana: 5}, effects: [draw: 1], reasons: {mana: The fire needs $amount}}
";
    let p1 = json!({"hand": ["ogre", "plea", "dud", "finish"], "board": ["bell", "forge"]});
    assert_told(
        &duel(patch, p1, json!({})),
        &[
            ("play card=ogre", "Ogre costs 9, and you have 1"),
            ("play card=plea", "Only at 8 health or less"),
            ("play card=dud", "Dud is broken"),
            ("play card=finish target=p2", "Finish only takes the wounded"),
            ("activate card=bell", "It is cracked"),
            ("activate card=forge", "The fire needs 5"),
            ("pray", "It is too early"),
            ("fast", "You have 30 or less health"),
        ],
    );
    assert_told(
        &duel(patch, json!({"discard": ["pup"]}), json!({})),
        &[("pray", "Your faith is gone")],
    );
}

#[test]
fn words_for_what_a_child_pack_has_changed_are_dropped() {
    let told = |patch, attempt| {
        let p1 = json!({"hand": ["pup"], "board": ["ogre", "sheep"]});
        reason(&duel(patch, p1, json!({"board": ["guard"]})), "p1", attempt).unwrap().message
    };
    let guards = "conditions: {guards: {extends: guards, test: it.hp >= 5}}";
    assert_eq!(
        told(guards, "attack card=ogre target=p2"),
        "There is an enemy unit with 5 or more health"
    );
    let reworded = format!(
        "{guards}\nvalues: {{attackable: {{extends: attackable, reasons: {{not any(opponent.board where guards): A big unit is in the way}}}}}}"
    );
    assert_eq!(told(&reworded, "attack card=ogre target=p2"), "A big unit is in the way");

    let by_health =
        "actions: {play: {extends: play, params: {card: owner.hand where owner.hp < 5}}}";
    assert_eq!(told(by_health, "play card=pup"), "You have 5 or more health");
    assert_eq!(told(by_health, "play"), "There is no card to pick");
    assert_eq!(told(by_health, "play card=ogre"), "Ogre is not in your hand");

    let stricter = "conditions: {can_attack: {override: true, test: can_attack and it.cost < 5}}";
    assert_eq!(told(stricter, "attack card=ogre"), "Ogre costs 5 or more");
    assert_eq!(told(stricter, "attack card=sheep"), "Sheep has no attack");
}

#[test]
fn a_reason_tells_no_secret() {
    let patch = "
vars: {code: {private: true}}
actions:
  guess:
    if: any(opponent.hand where it is pup) and owner.hp < 5
    reasons:
      any(opponent.hand where it is pup): They have no Pup
      owner.hp < 5: The code is ${owner.code}
  crack: {if: owner.code == 3, reasons: {owner.code == 3: Wrong code}}
";
    for (card, code) in [("pup", 1), ("ogre", 2)] {
        let pack = Loader::new().load_text(&format!("{TCG}\n---{}", patch)).unwrap();
        let game = start(&pack, json!({"p1": {"code": code}, "p2": {"hand": [card]}}));
        assert_told(&game, &[("guess", "The code is ?"), ("crack", "That cannot be done now")]);
    }
}

#[test]
fn mistakes_in_reasons_are_placed() {
    let pack = |reason| {
        format!("{TCG}\nactions:\n  pray:\n    if: turn > 3\n    reasons:\n      {reason}\n")
    };
    let line = pack("").lines().count();
    let rules = Loader::new().load_text(&pack("turn > 4: Too early")).unwrap();
    let warning = rules.warnings()[0].to_string();
    assert!(
        warning.contains("did you mean `turn > 3`?") && warning.contains(&format!(":{line}:")),
        "{warning}"
    );
    for (reason, wanted) in [
        ("turn > 3: $ownr waits", "did you mean `owner`?"),
        ("turn > 3: ${owner.mna}", "did you mean `mana`?"),
    ] {
        let error = Loader::new().load_text(&pack(reason)).unwrap_err().to_string();
        assert!(error.contains(wanted) && error.contains(&format!(":{line}:")), "{error}");
    }
}

/// With `ONPLAY_PACK=PATH` and `--nocapture`, it lists some of that pack's.
#[test]
fn reasons_of_the_shipped_packs_quote_no_expression() {
    let mut told = std::collections::BTreeSet::new();
    for pack in shipped() {
        let catalog = pack.rules.catalog();
        let Some(id) = catalog.matches.first() else { continue };
        let mut game = pack.rules.start(&pack.rules.setup(id).unwrap(), 5).unwrap();
        let mut dice = Dice::new(5);
        for _ in 0..40 {
            let Some(decision) = game.decision() else { break };
            let view = game.view(&decision.seat).unwrap();
            let handles = Vec::from_iter(view.things().map(|thing| &thing.handle));
            for action in &catalog.actions {
                let params = action
                    .params
                    .iter()
                    .filter(|param| !["ability", "mode"].contains(&param.as_str()));
                let own = decision.options.iter().find_map(|option| option.card.as_ref());
                let mut params = Vec::from_iter(
                    params.take(dice.below(3)).map(|id| (id.as_str(), *dice.pick(&handles))),
                );
                if let (Some(own), [first, _]) = (own, &mut params[..]) {
                    first.1 = own;
                }
                let digits = Handle::from(dice.below(9).to_string());
                for (id, value) in &mut params {
                    if game.why_not(&decision.seat, &action.id, &[(*id, &digits)]).is_ok() {
                        *value = &digits;
                    }
                }
                told.extend(
                    game.why_not(&decision.seat, &action.id, &params).unwrap().map(|it| it.message),
                );
            }
            if game.answer(dice.answer(&decision)).is_err() {
                break;
            }
        }
    }
    println!("{told:#?}");
    assert!(told.len() > 50);
    let is_prose = |words: &&String| {
        let starts_well =
            words.starts_with(|first: char| first.is_uppercase() || first.is_numeric());
        starts_well && !words.contains(['`', '_', '$', '=', '.'])
    };
    assert_eq!(Vec::from_iter(told.iter().filter(|words| !is_prose(words))), [""; 0]);
}
