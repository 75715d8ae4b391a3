//! The pack `hearthstone` against the table of cards that it was written from.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use serde_json::{Value, json};

use crate::hearthstone_games::recorded_games;
use crate::numbers::pack;
use crate::recordings::unpacked;

type Row = BTreeMap<String, String>;

/// The collectible Basic and Classic cards.
fn collectible() -> Vec<Row> {
    let text = unpacked(include_bytes!("../data/hearthstone-cards.csv.gz"));
    let mut table = csv::Reader::from_reader(text.as_bytes());
    let rows = table.deserialize::<Row>().map(Result::unwrap);
    rows.filter(|row| row["collectible"] == "1" && row["set"] != "hall_of_fame").collect()
}

#[test]
fn each_card_is_printed_as_in_the_table() {
    let (rules, rows) = (pack("hearthstone"), collectible());
    let is_in_decks = |card: &onplay::CardInfo| {
        !["hero", "power"].contains(&&*card.card_type) && !card.tags.contains(&"token".into())
    };
    assert_eq!((rows.len(), rules.cards().filter(is_in_decks).count()), (383, 383));
    for row in rows {
        let mut card = rules.card(&row["id"]).unwrap();
        card.stats.retain(|stat, _| !stat.starts_with("max_"));
        let health = if row["type"] == "weapon" { "durability" } else { "hp" };
        let numbers = [("cost", "cost"), ("attack", "attack"), (health, "health")].into_iter();
        let stats =
            numbers.filter_map(|(stat, column)| Some((stat.into(), row[column].parse().ok()?)));
        let keywords = row["keywords"].split_whitespace().map(|word| {
            let (status, stacks) = word.split_once('=').unwrap_or((word, "1"));
            (status.to_owned(), stacks.parse().unwrap())
        });
        let mut tags = Vec::from_iter(Some(&*row["race"]).filter(|race| !race.is_empty()));
        tags.extend((row["rarity"] == "legendary").then_some("legendary"));
        tags.extend((row["type"] == "secret").then_some("spell"));
        let class = card.vars.get("class").cloned().unwrap_or(json!("neutral"));
        assert_eq!((&card.card_type, class), (&row["type"], json!(row["class"])), "{}", card.id);
        assert_eq!(
            (&card.stats, &card.statuses),
            (&stats.collect(), &keywords.collect()),
            "{}",
            card.id
        );
        assert_eq!(card.tags, tags, "{}", card.id);
    }
}

/// The id of each card that some recording plays.
fn recorded_plays() -> BTreeSet<String> {
    let mut played = BTreeSet::new();
    for line in recorded_games().lines() {
        let game: Value = serde_json::from_str(line).unwrap();
        let mut hands =
            json!({"p1.hand": game["start"][0]["hand"], "p2.hand": game["start"][1]["hand"]});
        for step in game["steps"].as_array().unwrap() {
            if step["do"] == "play" {
                let (hand, place) = step["card"].as_str().unwrap().rsplit_once('.').unwrap();
                let card = hands[hand][place.parse::<usize>().unwrap() - 1].as_str().unwrap();
                played.insert(card.split(' ').next().unwrap().to_owned());
            }
            for (field, value) in step["then"].as_object().into_iter().flatten() {
                hands[field] = value.clone();
            }
        }
    }
    played
}

#[test]
fn each_card_that_no_recording_plays_has_a_scenario() {
    let files = fs::read_dir("../../examples/gallery/hearthstone/tests").unwrap();
    let tests: String =
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let words =
        BTreeSet::from_iter(tests.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
    let played = recorded_plays();
    let mut left = Vec::from_iter(collectible().into_iter().map(|row| row["id"].clone()));
    left.retain(|id| !played.contains(id));
    assert_eq!(left.len(), 50);
    left.retain(|id| !words.contains(id.as_str()));
    assert!(left.is_empty(), "{left:?}");
}

#[test]
fn decks_are_held_to_their_heros_class() {
    let rules = pack("hearthstone");
    let decks = rules.catalog().decks;
    assert_eq!(decks.len(), 6);
    let list =
        |at: usize| Vec::from_iter(decks[at].cards.iter().map(|it| (it.card.as_str(), it.count)));
    let broken = (0..6).flat_map(|at| rules.check_deck(list(at)).unwrap());
    // The paladin's deck is as it was measured.
    assert_eq!(Vec::from_iter(broken.flat_map(|rule| rule.cards)), ["cairne_bloodhoof"]);
    // The mage's hero is first, and two Arcane Missiles second.
    let with = |place: usize, entry| {
        let mut mage = list(0);
        mage[place] = entry;
        Vec::from_iter(rules.check_deck(mage).unwrap().into_iter().map(|broken| broken.message))
    };
    assert_eq!(with(1, ("execute", 2)), ["Execute is a warrior card"]);
    assert_eq!(with(1, ("sheep", 2)), ["Sheep cannot be in a deck"]);
    assert_eq!(with(1, ("wisp", 1)), ["A deck has 30 cards besides its hero, and this one has 29"]);
    assert_eq!(with(1, ("ysera", 2)), ["A deck may have only 1 copy of Ysera, and this one has 2"]);
    assert_eq!(with(0, ("jaina_proudmoore", 2)), ["A deck needs exactly one hero"]);
}
