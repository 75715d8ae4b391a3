//! Procedural characters. What was asked for goes on the eight plain cards too, not only on the two
//! signature cards.

use serde_json::{Value, json};

use super::Smith;
use super::cards::Sketch;
use super::reading::Reading;
use super::words::{Idea, Starter, WORDS};
use crate::content::Rarity;

/// An attack must still hit and a guard must still guard, with this share of its worth.
const LEAST_PLAIN_SHARE: f64 = 0.3;

impl Smith<'_> {
    /// A deck that fails its trial has nearly always too little damage, so each of the earlier
    /// `tries` gives damage more room.
    pub fn character(&mut self, reading: &Reading, tries: usize) -> Value {
        let mut style = reading.wanted.clone();
        if style.is_empty() {
            let suits = |idea: &&Idea| reading.allows(idea) && !idea.hero_only_if_asked;
            let allowed = Vec::from_iter(WORDS.ideas.iter().filter(suits));
            style.push(if allowed.is_empty() {
                Idea::named("hit")
            } else {
                self.dice.pick(&allowed)
            });
        }
        // Every deck has damage and Block, so the other ideas say more about a hero.
        style.sort_by_key(|idea| ["hit", "block"].contains(&idea.id.as_str()));
        let blow =
            style.iter().copied().find(|idea| idea.is_damage()).unwrap_or(Idea::named("hit"));
        let block = Some(Idea::named("block")).filter(|block| reading.allows(block));
        let plain = [blow, block.unwrap_or(Idea::named("hit"))];
        let attack_style = if tries < 2 { &style[..] } else { &[] };
        let strikes = [tries > 0, tries > 0 || reading.allows(blow)].map(|it| it.then_some(blow));
        let signatures = [0, 1].map(|at| self.signature(at, &style, strikes[at], reading));
        let title = self.dice.pick(&style[0].titles);
        json!({
            "name": self.sentence(&format!("{{given}} the {title}")),
            "story": self.sentence(&format!("{{origin}} {}", style[0].story)),
            "hp": self.dice.between(72, 84),
            "attack": self.starter(Starter::Attack, plain[0], attack_style),
            "guard": self.starter(Starter::Guard, plain[1], &style),
            "signatures": signatures,
        })
    }

    /// The plain effect, and one idea of the style if any fits beside it. An idea may raise the
    /// cost only of the starter that suits it best, so that the other stays cheap.
    fn starter(
        &mut self,
        starter: Starter,
        plain: &'static Idea,
        style: &[&'static Idea],
    ) -> Value {
        let rides = |idea: &&Idea| *idea != plain && idea.rides.contains(&starter);
        let mut riders: Vec<&Idea> = style.iter().copied().filter(rides).collect();
        riders.sort_by_key(|idea| idea.rides[0] != starter);
        let sketch =
            |ideas| Sketch { rarity: Rarity::Basic, ideas, costs: vec![1], keywords: Vec::new() };
        for rider in riders {
            // One point of a status counts, but one point of damage or Block does not.
            let share = if rider.is_filler() { 0.7 } else { 0.1 };
            let sketch = sketch(vec![(plain, 1.0), (rider, share)]);
            for cost in 1..=if rider.rides[0] == starter { 2 } else { 1 } {
                let Some(effects) = self.fit(&sketch, cost) else { continue };
                let score = |effects| self.budget.prices.score_parts(effects, [].into_iter());
                if score(&effects[..1]) >= LEAST_PLAIN_SHARE * score(&effects) {
                    return self.dress(&sketch, rider, cost, effects);
                }
            }
        }
        self.finish(&sketch(vec![(plain, 1.0)]), &Reading::default())
    }

    /// The two share out the style's ideas, or both have its only one.
    fn signature(
        &mut self,
        number: usize,
        style: &[&'static Idea],
        blow: Option<&'static Idea>,
        reading: &Reading,
    ) -> Value {
        let own = style.iter().skip(number % style.len()).step_by(2);
        let mut ideas = Vec::from_iter(own.map(|&idea| (idea, 1.0)));
        if !style[0].is_filler() && ideas.iter().all(|(idea, _)| idea.is_filler()) {
            ideas.insert(0, (style[0], 1.0));
        }
        if ideas.iter().all(|(idea, _)| !idea.is_damage()) {
            ideas.extend(blow.map(|blow| (blow, 0.99)));
        }
        let costs = vec![1 + number as i32, 2];
        let sketch = Sketch { rarity: Rarity::Common, ideas, costs, keywords: Vec::new() };
        self.finish(&sketch.in_manner(reading), reading)
    }
}
