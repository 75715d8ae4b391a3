//! Curated content, for when the generator fails. The tests hold it to the same budget.

use std::sync::LazyLock;

use serde_json::Value;

use crate::content::{Content, Rarity, word};
use crate::dice::Dice;
use crate::order::{Order, Want};

pub fn fallbacks(want: &Want) -> Vec<Content> {
    static SHELVES: LazyLock<Value> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../data/fallbacks.json")).expect("the tests read it")
    });
    let shelf = match want {
        Want::Card(rarity) => word(rarity.max(&Rarity::Common)),
        Want::Wish(_) => word(Rarity::Ancient),
        Want::Enemy(tier) => word(tier),
        _ => word(want.kind()),
    };
    let items = SHELVES[shelf].as_array().into_iter().flatten();
    items.map(|item| Content::read(want, item.clone()).expect("the tests read it")).collect()
}

pub fn fallback(order: &Order) -> Content {
    Dice::new(order.seed, &[2]).pick(&fallbacks(&order.want))
}
