//! The built-in generator makes what it is asked for, and says what it did not understand.

use std::collections::BTreeSet;

use rogueforge::budget::{Budget, Verdict};
use rogueforge::content::{Content, Rarity, Tier};
use rogueforge::generator::{Generator, Procedural};
use rogueforge::order::{Order, Want};
use rogueforge::run::{Floor, Room, floors};
use serde_json::Value;

use crate::run::built_in;

/// Its first try, without the simulated fights.
fn draft(order: &Order) -> Content {
    let draft = Procedural.draft(order, Budget::shipped(), &[]).unwrap();
    Content::read(&order.want, serde_json::from_str(&draft).unwrap()).unwrap()
}

#[test]
fn at_least_half_the_deck_does_what_a_character_was_asked_to() {
    for (seed, (words, effect)) in (0..).zip([
        ("a poisoner", "Poison"),
        ("An old PLAGUE doctor", "Poison"),
        ("a snake charmer who wins by damage over time", "Poison"),
        ("a knight covered in spikes", "Thorns"),
        ("vampire", "Heal"),
        ("a tank", "Block"),
        ("a knife thrower", "times"),
        ("a barbarian", "Strength"),
        ("someone who hurts herself to win", "Lose"),
        ("a frost witch", "Weak"),
        ("a scholar", "Draw"),
        ("a robot", "Metallicize"),
        ("an acrobat", "Dexterity"),
        ("an assassin with daggers and poison", "Poison"),
    ]) {
        let forged = built_in().fill(&Order { want: Want::Character(words.into()), seed });
        let Content::Character(hero) = &forged.content else { panic!("not a character") };
        let fitting = hero.deck().into_iter().filter(|(card, _)| card.text().contains(effect));
        let fitting: usize = fitting.map(|(_, copies)| copies).sum();
        assert!(forged.fallback.is_none() && fitting >= 5, "{words}: {}", hero.text());
        assert!(words != "a poisoner" || fitting == 10, "{}", hero.text());
    }
}

#[test]
fn a_wish_gives_what_it_names_and_not_what_it_denies() {
    for (words, has, lacks) in [
        ("I wish for a VENOMOUS shield", &["Poison", "Block"][..], "Draw"),
        ("draw cards, but no block", &["Draw"], "Block"),
        ("make me immune to poison", &["Artifact"], "Poison"),
        ("a sword that doesn't poison or weaken, and heals", &["damage", "Heal"], "Weak"),
        ("energy that hurts me", &["energy", "Lose"], "Block"),
        ("thorns that I can keep", &["Thorns", "Retain"], "damage"),
    ] {
        for seed in 0..8 {
            let text = draft(&Order { want: Want::Wish(words.into()), seed }).text();
            assert!(
                has.iter().all(|it| text.contains(it)) && !text.contains(lacks),
                "{words}: {text}"
            );
        }
    }
}

#[test]
fn it_says_which_words_it_did_not_understand() {
    let remark = |words: &str| {
        Procedural.remark(&Want::Character(words.into())).map(|it| (it.is_understood, it.text))
    };
    assert_eq!(remark(" "), None);
    for words in ["a banana", "毒", "???", "the best"] {
        assert!(
            matches!(remark(words), Some((false, text)) if text.contains("did not understand"))
        );
    }
    let (_, text) = remark("a poisoner who summons bananas and never blocks").unwrap();
    assert!(text.ends_with(": Poison, without Block. It did not understand: summons, bananas."));
    let (_, text) = remark("poison, thorns, draw, heal and strength").unwrap();
    assert!(text.ends_with("It had no room for: Strength."), "{text}");
}

#[test]
fn every_card_is_in_its_band_as_written_and_has_flavour() {
    let ideas: Vec<Value> =
        serde_json::from_str(include_str!("../../data/words/ideas.json")).unwrap();
    let words = Vec::from_iter(ideas.iter().map(|idea| idea["words"][0].as_str().unwrap()));
    let pairs = words.iter().flat_map(|a| words.iter().map(move |b| format!("{a} {b}")));
    let asked = pairs.flat_map(|pair| [Want::Wish(pair.clone()), Want::Character(pair)]);
    let rewards = [Rarity::Common, Rarity::Uncommon, Rarity::Rare].map(Want::Card);
    for (seed, want) in (0..).zip(asked.chain(rewards.into_iter().cycle().take(600))) {
        let content = draft(&Order { want: want.clone(), seed });
        let judged = Budget::shipped().judge(content.clone());
        assert_eq!(judged.verdict, Verdict::Accept, "{want:?}: {}", judged.reason);
        assert!(
            content
                .cards()
                .iter()
                .all(|card| card.flavour.as_ref().is_some_and(|it| !it.contains('{')))
        );
    }
}

#[test]
fn a_run_meets_no_scene_twice_and_its_enemies_differ_in_their_moves() {
    let orders = |room| {
        let floors = (0..floors()).map(|number| Floor { seed: 3, number });
        let there = floors.filter(move |floor| floor.doors().contains(&room));
        Vec::from_iter(there.map(|floor| draft(&floor.furnishings(room)[0])))
    };
    let mut labels = BTreeSet::new();
    for content in orders(Room::Event) {
        let Content::Event(event) = content else { panic!("not an event") };
        assert!(event.choices.iter().all(|choice| labels.insert(choice.label.to_string())));
    }
    let enemies = orders(Room::Fight { tier: Tier::Normal, hazard: true });
    let without_numbers = |enemy: &Content| enemy.text().replace(|c: char| c.is_ascii_digit(), "");
    let manners = BTreeSet::from_iter(enemies.iter().map(without_numbers));
    assert!(labels.len() >= 15 && manners.len() >= 8, "{labels:?} {manners:?}");
}
