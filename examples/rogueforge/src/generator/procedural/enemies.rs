//! Procedural enemies: a breed's moves, with the damage that brings it to its tier's threat.

use serde_json::{Value, json};

use super::words::{Habit, WORDS};
use super::{Smith, points};
use crate::budget::{TierBudget, threat};
use crate::content::{Enemy, Tier, read};

/// The most damage that one hit can have.
const HARDEST_HIT: i32 = 40;

impl Smith<'_> {
    /// A breed may not suit the tier, so a later try takes any.
    pub fn enemy(&mut self, tier: Tier, is_first_try: bool) -> Value {
        let any = &WORDS.breeds[self.dice.below(WORDS.breeds.len())];
        let breed = if is_first_try { self.in_turn(&WORDS.breeds) } else { any };
        let budget = TierBudget::of(tier);
        let (low, high) = (*budget.hp.start(), *budget.hp.end());
        let bulk = self.dice.within(breed.bulk.0, breed.bulk.1);
        let mut habits = breed.moves.clone();
        habits.iter_mut().for_each(|habit| self.vary(habit));
        let moves = Vec::from_iter(habits.iter().map(|habit| self.harmless(habit)));
        let harmless = json!({
            "name": self.themed(&breed.names[&tier]),
            "tier": tier,
            "hp": low + (bulk * f64::from(high - low)) as i32,
            "pattern": self.dice.pick(&breed.patterns),
            "moves": moves,
        });
        let aim = budget.threat.at(self.dice.within(0.1, 0.6));
        let is_enough =
            |draft: &Value| read::<Enemy>(draft.clone()).is_ok_and(|e| threat(&e) >= aim);
        let mut drafts =
            (2..2 * HARDEST_HIT).map(|halves| armed(&harmless, &habits, f64::from(halves) / 2.0));
        drafts.find(is_enough).unwrap_or(harmless)
    }

    /// So that two of one breed do not fight alike.
    fn vary(&mut self, habit: &mut Habit) {
        habit.force = habit.force.map(|force| force * self.dice.within(0.8, 1.25));
        if habit.deeds.is_empty() && self.dice.percent(20) {
            let tricks =
                WORDS.breeds.iter().flat_map(|breed| &breed.moves).flat_map(|it| &it.deeds);
            habit.deeds.push(self.dice.pick(&Vec::from_iter(tricks)).clone());
        }
    }

    fn harmless(&mut self, habit: &Habit) -> Value {
        let name = self.dice.pick(&habit.names);
        let deeds = habit.deeds.iter().map(|trick| {
            json!({"kind": trick.kind, "amount": self.dice.between(trick.amounts.0, trick.amounts.1)})
        });
        json!({"name": name, "effects": deeds.collect::<Value>()})
    }
}

/// `damage` is that of a move whose force is 1.
fn armed(harmless: &Value, habits: &[Habit], damage: f64) -> Value {
    let mut enemy = harmless.clone();
    for (at, habit) in habits.iter().enumerate() {
        let deeds = enemy["moves"][at]["effects"].as_array_mut();
        let (Some(force), Some(deeds)) = (habit.force, deeds) else { continue };
        let hits = habit.hits.unwrap_or(1);
        let amount = points(force * damage, hits.into()).min(HARDEST_HIT);
        deeds.insert(0, json!({"kind": "deal_damage", "amount": amount, "hits": hits}));
    }
    enemy
}
