//! Texts with their numbers as they are now, and texts in parts.

use std::sync::LazyLock;

use onplay::{Change, ErrorKind, Game, Loader, Rules, SPECTATOR, Setup, Text, TextPart};
use serde_json::{Value, json};

use crate::support::{Dice, handle, repository, shipped, take};

fn example(name: &str) -> Rules {
    Loader::new().load(repository().join("examples").join(name).join("pack")).unwrap()
}

fn start(rules: &Rules, seats: Value) -> Game {
    rules.start_with_events(&Setup::from_json(&seats.to_string()).unwrap(), 1).unwrap()
}

fn fight(player: Value, enemy: Value) -> Game {
    static RULES: LazyLock<Rules> = LazyLock::new(|| example("rogueforge"));
    start(&RULES, json!({"player": player, "enemy": {"board": enemy}}))
}

fn live() -> &'static Rules {
    static RULES: LazyLock<Rules> =
        LazyLock::new(|| Loader::new().load("tests/fixtures/live").unwrap());
    &RULES
}

fn duel(p1: Value, p2: Value) -> Game {
    start(live(), json!({"p1": p1, "p2": p2}))
}

/// Cards are named by their ids.
#[track_caller]
fn read(game: &Game, seat: &str, card: &str, target: Option<&str>) -> String {
    let target = target.map(|id| handle(game, seat, id));
    game.text(seat, &handle(game, seat, card), target.as_ref()).unwrap().card.text
}

#[track_caller]
fn load_error(pack: &str) -> String {
    Loader::new().load_text(&format!("game: {{extends: tcg}}\n{pack}")).unwrap_err().to_string()
}

#[test]
fn a_hit_counts_strength_weak_and_the_targets_vulnerable() {
    let enemies = json!([{"card": "jaw_worm", "vulnerable": 1}, "cultist"]);
    let game = fight(json!({"deck": ["strike", "cleave"], "strength": 3}), enemies.clone());
    assert_eq!(read(&game, "player", "strike", None), "Hit for 9.");
    assert_eq!(read(&game, "player", "strike", Some("jaw_worm")), "Hit for 13.");
    assert_eq!(read(&game, "player", "strike", Some("cultist")), "Hit for 9.");
    assert_eq!(read(&game, "player", "cleave", None), "Hit all enemies for 11.");
    assert_eq!(read(&game, "player", "cleave", Some("jaw_worm")), "Hit all enemies for 16.");
    let text = game.text("player", &handle(&game, "player", "strike"), None).unwrap().card;
    assert_eq!(
        json!(text.parts),
        json!([
            {"kind": "words", "text": "Hit for "},
            {"kind": "number", "text": "9", "printed": 6, "now": 9},
            {"kind": "words", "text": "."},
        ])
    );

    // The player is no target of a Strike.
    let game = fight(json!({"deck": ["strike"], "weak": 1, "vulnerable": 1}), enemies);
    assert_eq!(read(&game, "player", "strike", Some("player")), "Hit for 4.");
}

#[test]
fn block_and_amounts_that_are_worked_out() {
    let deck = ["defend", "body_slam", "limit_break", "heavy_blade", "rampage"];
    let mut game = fight(json!({"deck": deck, "dexterity": 2, "strength": 1}), json!(["cultist"]));
    assert_eq!(read(&game, "player", "defend", None), "Gain 7 Block.");
    take(&mut game, "Play Defend");
    take(&mut game, "Play Rampage → Cultist");
    let texts = deck.map(|card| read(&game, "player", card, None));
    assert_eq!(
        texts,
        [
            "Gain 7 Block.",
            "Hit for X, where X is your Block (8 in all).",
            "Gain Strength equal to your Strength (now 1).\nExhaust.",
            "Hit for 17, with your Strength counted 3 times.",
            "Hit for 14. This card hits for 5 more for the rest of the fight.",
        ]
    );
}

#[test]
fn an_intent_and_a_status() {
    let enemy = json!([{"card": "jaw_worm", "strength": 2, "poison": 4}]);
    let game = fight(json!({"deck": ["strike"], "vulnerable": 1}), enemy);
    let text = game.text(SPECTATOR, &handle(&game, SPECTATOR, "jaw_worm"), None).unwrap();
    assert_eq!(text.intent.unwrap().text, "Hit the player for 19.");
    let poison = &text.statuses[0];
    assert_eq!((&*poison.id, &*poison.name, poison.stacks), ("poison", "Poison", 4));
    assert_eq!(poison.text.text, "It loses 4 HP as its turn starts. Then this drops by 1.");
}

#[test]
fn before_abilities_count_unless_they_roll_or_are_hidden() {
    let theirs = json!({"board": [{"card": "pup", "armor": 2}, {"card": "elder", "shield": 1}]});
    let mut game = duel(json!({"hand": ["bolt", "double"], "board": ["lens"]}), theirs);
    assert_eq!(read(&game, "p1", "bolt", None), "Deal 4 damage to any target.");
    assert_eq!(read(&game, "p1", "bolt", Some("pup")), "Deal 2 damage to any target.");
    // The first blow takes the Shield, so the second is as printed.
    let double = |game: &Game, target| read(game, "p1", "double", Some(target));
    assert_eq!(double(&game, "elder"), "Deal 0 damage to any target. Deal 4 damage to it.");
    assert_eq!(double(&game, "p2"), "Deal 4 damage to any target. Deal 5 damage to it.");
    assert_eq!(
        game.view("p1").unwrap().get(handle(&game, "p1", "elder")).unwrap().number("shield"),
        1
    );
    take(&mut game, "End Turn");
    assert_eq!(read(&game, "p1", "bolt", None), "Deal 4 damage to any target.");

    let game = duel(json!({"hand": ["bolt"], "board": ["lens", "wild_lens"]}), json!({}));
    assert_eq!(read(&game, "p1", "bolt", None), "Deal 3 damage to any target.");
    let game = duel(json!({"discard": ["bolt"], "board": ["lens"]}), json!({"secrets": ["trap"]}));
    assert_eq!(read(&game, "p1", "bolt", None), "Deal 4 damage to any target.");
    assert_eq!(read(&game, "p2", "bolt", None), "Deal 0 damage to any target.");
}

#[test]
fn recipients_that_agree_give_their_number() {
    let armored = json!({"card": "pup", "armor": 1});
    let game = duel(json!({"hand": ["volley"]}), json!({"board": [armored, armored]}));
    assert_eq!(read(&game, "p1", "volley", None), "Deal 2 damage to all enemy units.");
    let game = duel(json!({"hand": ["volley", "mirror"]}), json!({"board": [armored, "elder"]}));
    assert_eq!(read(&game, "p1", "volley", None), "Deal 3 damage to all enemy units.");
    let printed = live().card("mirror").unwrap().text;
    assert_eq!(read(&game, "p1", "mirror", None), printed);
    assert_eq!(
        read(&game, "p1", "mirror", Some("pup")),
        printed.replace("attack.", "attack (0 in all).")
    );
}

#[test]
fn a_card_is_counted_where_it_will_be() {
    let hand = ["hoard", "elder", "swarm", "flurry"];
    let game = duel(json!({"hand": hand, "board": ["pup", "lens"], "power": 2}), json!({}));
    assert_eq!(
        hand.map(|card| read(&game, "p1", card, None)),
        [
            "Gain 1 mana for each card in your hand (3 in all).",
            "When you play this character, gain 1 mana for each friendly wolf (2 in all).",
            "Deal 2 damage to your opponent for each friendly unit (5 in all).",
            "Smite your opponent for 4, X times, where X is your power (now 2).",
        ]
    );
}

#[test]
fn what_cannot_be_known_is_as_printed() {
    let unknown = ["gamble", "charge", "drain", "guess", "sort"];
    let own = ["scheme", "pack"];
    let discard = [&unknown[..], &own, &["leech"]].concat();
    let p1 = json!({"discard": discard, "hand": ["pup"], "plan": 4, "power": 5, "mana": 3});
    let game = duel(p1, json!({"hand": ["pup", "bolt"], "code": 7}));
    for card in unknown {
        assert_eq!(read(&game, "p1", card, None), live().card(card).unwrap().text);
    }
    let printed = live().card("leech").unwrap().text;
    assert_eq!(read(&game, "p1", "leech", None), printed.replace("for 1.", "for 7."));
    for (card, number) in own.into_iter().zip([4, 1]) {
        assert!(read(&game, "p1", card, None).ends_with(&format!(" ({number} in all).")), "{card}");
        for other in ["p2", SPECTATOR] {
            assert_eq!(read(&game, other, card, None), live().card(card).unwrap().text);
        }
    }
}

#[test]
fn written_blanks_follow_their_steps() {
    let game = duel(json!({"hand": ["jab", "ram", "cull"], "power": 3}), json!({}));
    assert_eq!(read(&game, "p1", "jab", None), "Jab for 5, and sip 2 times. Beware of Taunt.");
    assert_eq!(read(&game, "p1", "ram", None), "Ram for 11.");
    assert_eq!(read(&game, "p1", "cull", None), "Smite those with 1 attack.");
}

#[test]
fn statuses_grants_and_silence() {
    let knight = json!({"card": "knight", "armor": 3, "stealth": 0, "wrath": 2, "grudge": 1});
    let mut game =
        duel(json!({"hand": ["bless", "hush"], "board": [knight], "power": 1}), json!({}));
    let knight = handle(&game, "p1", "knight");
    take(&mut game, "Play Bless → Knight");
    let text = game.text("p1", &knight, None).unwrap();
    assert_eq!(text.card.text, "Armor 3.\nWhen this character dies, smite your opponent for 3.");
    assert_eq!(text.granted[0].text, "When this card dies, smite your opponent for 3.");
    assert_eq!(
        Vec::from_iter(text.statuses.iter().map(|status| status.text.text.as_str())),
        [
            "Takes 3 less damage from each hit.",
            "Holds a grudge.",
            "At the end of your turn, smite your opponent for 5."
        ]
    );
    assert_eq!(game.texts("p1").unwrap()[&knight], text);
    let theirs = game.text("p2", &handle(&game, "p2", "knight"), None).unwrap();
    assert_eq!(Vec::from_iter(theirs.statuses.iter().map(|at| &*at.id)), ["armor", "wrath"]);

    take(&mut game, "Play Hush → Knight");
    assert_eq!(game.text("p1", &knight, None).unwrap(), Default::default());
}

#[test]
fn a_card_that_a_question_shows() {
    let p1 = json!({"hand": ["seek"], "deck": ["bolt", "pup"], "board": ["lens"]});
    let mut game = duel(p1, json!({}));
    take(&mut game, "Play Seek");
    assert_eq!(read(&game, "p1", "bolt", None), "Deal 4 damage to any target.");
    let bolt = handle(&game, "p1", "bolt");
    assert!(game.texts("p1").unwrap().contains_key(&bolt));
    assert_eq!(game.text("p2", &bolt, None).unwrap_err().kind(), ErrorKind::Unknown);
    assert_eq!(game.text("p3", &bolt, None).unwrap_err().kind(), ErrorKind::Unknown);
}

#[test]
fn printed_text_has_its_keywords_and_cards() {
    assert_eq!(
        json!(live().card_text("litter").unwrap().parts),
        json!([
            {"kind": "words", "text": "Summon 2 "},
            {"kind": "card", "text": "Pups", "id": "pup"},
            {"kind": "words", "text": ". Gain "},
            {
                "kind": "keyword", "text": "Armor", "id": "armor", "name": "Armor",
                "explanation": "Takes 2 less damage from each hit.",
            },
            {"kind": "words", "text": " "},
            {"kind": "number", "text": "2", "printed": 2, "now": 2},
            {"kind": "words", "text": "."},
        ])
    );
    let dazed = json!(example("rogueforge").card_text("dazed").unwrap().parts);
    assert_eq!((&dazed[0]["kind"], &dazed[0]["id"]), (&json!("keyword"), &json!("ethereal")));
    assert_eq!(live().card_text("nothing"), None);
}

#[test]
fn parts_add_up_to_the_printed_text() {
    for pack in shipped() {
        let catalog = pack.rules.catalog();
        let cards = catalog.cards.iter().map(|at| (pack.rules.card_text(&at.id), &at.text));
        let statuses =
            catalog.statuses.iter().map(|at| (pack.rules.status_text(&at.id, None), &at.text));
        for (text, printed) in cards.chain(statuses) {
            let text = text.unwrap();
            assert_eq!(&text.text, printed);
            assert_eq!(&String::from_iter(text.parts.iter().map(TextPart::text)), printed);
        }
    }
}

#[test]
fn no_character_of_a_pack_is_a_boundary() {
    let odd = "\u{1}\u{E000}\u{FDD0}\u{F0000}\u{F0001}\u{F0002}{0}<b>";
    let pack = json!({
        "game": {"extends": "tcg"},
        "statuses": {"odd": {"name": format!("Odd{odd}"), "keyword": true}},
        "cards": {
            "imp": {"type": "character", "name": format!("{odd}Imp"), "stats": {"hp": 1}},
            "call": {"type": "spell", "abilities": [
                {"trigger": "OnPlay", "effects": [{"summon": "imp"}, {"add_status": "odd", "to": "owner"}]},
                {"trigger": "OnPlay", "text": format!("Say {odd}."), "effects": ["draw"]},
            ]},
        },
    });
    let rules = Loader::new().load_text(&pack.to_string()).unwrap();
    let text = rules.card_text("call").unwrap();
    assert_eq!(
        Vec::from_iter(text.parts.iter().map(TextPart::text)),
        [
            "Summon a ",
            &format!("{odd}Imp"),
            ". Gain ",
            &format!("Odd{odd}"),
            &format!(".\nSay {odd}.")
        ]
    );
}

#[test]
fn mistakes_in_the_keys_are_load_errors() {
    let effect = |comes_to| {
        let params = "params: {value: int, who: entity}, do: [damage: value]";
        load_error(&format!("effects:\n  zap: {{{params}, comes_to: {comes_to}}}"))
    };
    assert!(effect("{valeu: 1}").contains("did you mean `value`"));
    assert!(effect("{who: 1}").contains("whole numbers"));
    assert!(effect("{value: Damage.size}").contains("unknown field `size`"));
    assert!(effect("{value: Damage.target}").contains("not a whole number"));
    assert!(effect("{value: \"random(1, value)\"}").contains(":3:"));
    let trigger = "triggers:\n  OnCast: {after: Play, card_in: limbo}";
    assert!(load_error(trigger).contains("limbo"));
}

#[test]
fn an_effect_with_other_steps_loses_its_parents_expression() {
    let patch = "effects:\n  smite: {extends: smite, do: [damage: value]}";
    let rules = Loader::new().patch(patch).load("tests/fixtures/live").unwrap();
    let game = start(&rules, json!({"p1": {"hand": ["jab"], "power": 3}}));
    assert!(read(&game, "p1", "jab", None).starts_with("Jab for 1,"));
}

/// The number that follows these words, if it is the first time that they occur.
fn number_after(text: &Text, words: &str) -> Option<i64> {
    let place = text.parts.iter().position(|part| part.text().contains(words))?;
    let is_adjacent = text.parts[place].text().ends_with(words);
    let total = text.parts.iter().find(|at| matches!(at, TextPart::Number { printed: None, .. }));
    match total.or(text.parts.get(place + 1).filter(|_| is_adjacent))? {
        TextPart::Number { printed, now, .. } if *printed != Some(*now) => Some(*now),
        _ => None,
    }
}

/// Plays random games, and compares each changed number with the event that it foretold.
fn foretold(rules: &Rules, words: &str, event: &str) -> usize {
    let mut compared = 0;
    for (seed, id) in rules.matches().into_iter().cycle().take(30).enumerate() {
        let mut game = rules.start_with_events(&rules.setup(id).unwrap(), seed as u64).unwrap();
        let mut dice = Dice::new(seed as u64);
        while let Some(decision) = game.decision() {
            let seat = &decision.seat;
            let pick = dice.below(decision.options.len());
            let option = &decision.options[pick];
            let is_open =
                game.view(seat).unwrap().zones.iter().all(|at| at.id != "secrets" || at.count == 0);
            let (Some("play"), Some(card), true) =
                (option.action.as_deref(), &option.card, is_open)
            else {
                game.answer(dice.answer(&decision)).unwrap();
                continue;
            };
            let text = game.text(seat, card, option.target.as_ref()).unwrap().card;
            let since = game.event_count(seat).unwrap();
            game.answer(pick).unwrap();
            let events = game.read_events(seat, since).unwrap();
            let amount = events.iter().find_map(|found| match (&found.change, &found.cause) {
                (Change::Happened { event: id, fields, .. }, Some(cause)) => {
                    let is_it = option.target.is_some() && id == event && cause.source == *card;
                    fields.get("amount").filter(|_| is_it)?.as_i64()
                }
                _ => None,
            });
            if let Some((said, amount)) = number_after(&text, words).zip(amount) {
                assert_eq!(said, amount, "{text}");
                compared += 1;
            }
        }
    }
    compared
}

#[test]
fn a_live_number_is_what_then_happens() {
    assert!(foretold(&example("rogueforge"), "Hit for ", "Hit") > 30);
    assert!(foretold(&example("skirmish"), "Deal ", "Damage") > 5);
}

#[test]
fn a_spectator_reads_texts_while_seats_answer_a_sealed_question() {
    let pack = "
game: {extends: heroes}
cards:
  imp:
    type: minion
    stats: {hp: 1}
    abilities: [{trigger: OnDeath, effects: [draw: count(this_turn(Death))]}]";
    let rules = Loader::new().load_text(pack).unwrap();
    let seat = json!({"deck": [{"card": "imp", "count": 6}], "board": ["imp"]});
    let game = start(&rules, json!({"p1": seat, "p2": seat}));
    assert!(game.is_sealed());
    assert_eq!(game.texts(SPECTATOR).unwrap().len(), 2);
}
