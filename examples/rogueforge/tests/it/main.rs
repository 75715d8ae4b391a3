mod acts;
mod budget;
mod built_in;
mod calibration;
mod card_rules;
mod command;
mod dialects;
mod endpoint;
mod forge;
mod forge_command;
mod log;
mod names;
mod old_runs;
mod retries;
mod run;
mod schema;
mod screens;
mod stand_in;
mod tables;

use rogueforge::content::{Rarity, Tier};
use rogueforge::order::Want;

fn every_want() -> Vec<Want> {
    let cards = [Rarity::Common, Rarity::Uncommon, Rarity::Rare].map(Want::Card);
    let enemies = [Tier::Normal, Tier::Elite, Tier::Boss].map(Want::Enemy);
    let rest = [
        Want::Wish("poison that heals me".into()),
        Want::Event,
        Want::Gamble,
        Want::Modifier,
        Want::Character(String::new()),
    ];
    cards.into_iter().chain(enemies).chain(rest).collect()
}

fn effect(kind: &str, amount: i32) -> serde_json::Value {
    serde_json::json!({"kind": kind, "amount": amount})
}
