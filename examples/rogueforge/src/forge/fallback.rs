//! What is served when the generator fails.

use std::sync::LazyLock;

use serde_json::Value;

use super::{TRIES, judge};
use crate::budget::Budget;
use crate::content::{Content, Rarity, word};
use crate::dice::Dice;
use crate::generator::{Generator, Procedural};
use crate::order::{Order, Want};

/// Curated content, the last resort. The tests hold it to the same budget.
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

/// The built-in generator's work if any passes, since a few curated pieces would fill every run with
/// the same things.
pub fn fallback(order: &Order) -> Content {
    let budget = Budget::shipped();
    // It rolls anew for each rejection, and the first rolls may be those that just failed.
    let built_in = (TRIES..2 * TRIES).find_map(|tries| {
        let draft = Procedural.draft(order, budget, &vec![String::new(); tries]).ok()?;
        judge(budget, &order.want, &draft).served
    });
    built_in.unwrap_or_else(|| Dice::new(order.seed, &[2]).pick(&fallbacks(&order.want)))
}
