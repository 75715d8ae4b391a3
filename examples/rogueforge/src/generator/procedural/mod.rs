//! The built-in generator: word lists and dice, not a model. Its drafts are judged like any other.

mod cards;
mod characters;
mod enemies;
mod reading;
mod rooms;
mod words;

use super::{Failure, Generator, Remark};
use crate::budget::Budget;
use crate::dice::Dice;
use crate::forge::TRIES;
use crate::order::{Order, Want};
use reading::Reading;
use words::WORDS;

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
        let mut smith = Smith { dice, budget, theme: order.theme(), serial: order.seed };
        let draft = match &order.want {
            Want::Card(rarity) => smith.card(*rarity),
            Want::Wish(words) => smith.wish(&Reading::of(words)),
            Want::Character(words) => {
                smith.character(&Reading::of(words), rejections.len() % TRIES)
            }
            Want::Enemy(tier) => smith.enemy(*tier, rejections.is_empty()),
            Want::Event => smith.event(),
            Want::Gamble => smith.gamble(),
            Want::Modifier => smith.modifier(),
        };
        Ok(draft.to_string())
    }

    fn remark(&self, want: &Want) -> Option<Remark> {
        let (Want::Wish(words) | Want::Character(words)) = want else { return None };
        let mut remark = Reading::of(words).remark()?;
        if !remark.is_understood && matches!(want, Want::Character(_)) {
            remark.text += " This hero is made at random.";
        }
        Some(remark)
    }
}

struct Smith<'a> {
    dice: Dice,
    budget: &'a Budget,
    theme: &'static str,
    serial: u64,
}

impl Smith<'_> {
    /// A run numbers its orders of one kind in sequence, so this goes through the whole list
    /// before it gives anything twice.
    fn in_turn<'a, T>(&self, items: &'a [T]) -> &'a T {
        &items[(self.serial % items.len() as u64) as usize]
    }

    fn themed(&mut self, nouns: &[String]) -> String {
        format!("{} {}", self.theme, self.dice.pick(nouns))
    }

    /// Fills each `{list}` from `phrases.json`, and `{theme}` with any theme.
    fn sentence(&mut self, template: &str) -> String {
        let mut text = template.to_owned();
        while let Some((before, rest)) = text.split_once('{')
            && let Some((list, after)) = rest.split_once('}')
        {
            let filling = match list {
                "theme" => crate::order::theme(self.dice.seed()).to_owned(),
                _ => self.dice.pick(&WORDS.phrases[list]),
            };
            text = format!("{before}{filling}{after}");
        }
        crate::content::title(text)
    }
}

/// The whole number of points, at least one, that comes nearest to being worth `worth`.
fn points(worth: f64, price: f64) -> i32 {
    ((worth / price).round() as i32).max(1)
}
