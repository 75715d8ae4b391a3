//! The built-in generator: tables and dice, not a model.
//!
//! It aims at the band and misses now and then, and its drafts are judged like any other.

mod cards;
mod rooms;

use super::{Failure, Generator};
use crate::budget::Budget;
use crate::content::Rarity;
use crate::dice::Dice;
use crate::order::{Order, Want};

pub struct Procedural;

impl Generator for Procedural {
    fn label(&self) -> String {
        "built-in procedural generator (not a model)".into()
    }

    fn is_instant(&self) -> bool {
        true
    }

    fn draft(
        &self,
        order: &Order,
        budget: &Budget,
        rejections: &[String],
    ) -> Result<String, Failure> {
        let dice = Dice::new(order.seed, &[1, rejections.len() as u64]);
        let mut smith = Smith { dice, budget, theme: order.theme() };
        let draft = match &order.want {
            Want::Card(rarity) => smith.card(*rarity),
            Want::Wish(words) => smith.wish(Rarity::Ancient, words),
            Want::Character(words) => smith.character(words),
            Want::Enemy(tier) => smith.enemy(*tier),
            Want::Event => smith.event(),
            Want::Gamble => smith.gamble(),
            Want::Modifier => smith.modifier(),
        };
        Ok(draft.to_string())
    }
}

struct Smith<'a> {
    dice: Dice,
    budget: &'a Budget,
    theme: &'static str,
}

impl Smith<'_> {
    fn name(&mut self, nouns: &[&str]) -> String {
        format!("{} {}", self.theme, self.dice.pick(nouns))
    }
}

/// The whole number of points, at least one, that comes nearest to being worth `worth`.
fn points(worth: f64, price: f64) -> i32 {
    ((worth / price).round() as i32).max(1)
}
