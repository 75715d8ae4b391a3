//! Procedural cards and wishes.

use serde_json::{Value, json};

use super::Smith;
use super::reading::Reading;
use super::words::{Idea, WORDS};
use crate::content::{Buff, CardType, Effect, Int, Keyword, Rarity};

/// "Ashfang" reads well as one word, and "Thistlerampart" and "Galeaegis" do not.
const LONGEST_COMPOUND: usize = 9;

/// A card before it has amounts.
#[derive(Clone)]
pub struct Sketch {
    pub rarity: Rarity,
    /// Each with its share of the card's worth. The largest share names the card.
    pub ideas: Vec<(&'static Idea, f64)>,
    /// The first that the ideas fit in is taken.
    pub costs: Vec<i32>,
    pub keywords: Vec<Keyword>,
}

impl Sketch {
    /// With the costs and the keywords that were asked for.
    pub fn in_manner(mut self, reading: &Reading) -> Self {
        let costs = reading.manners.iter().flat_map(|manner| manner.costs.iter().copied());
        self.costs = costs.chain(self.costs).collect();
        self.keywords = reading.manners.iter().filter_map(|manner| manner.keyword).collect();
        self
    }
}

impl Smith<'_> {
    pub fn card(&mut self, rarity: Rarity) -> Value {
        let mut sketch = self.any_sketch(rarity, &Reading::default());
        if self.dice.percent(15) && sketch.ideas.iter().any(|(idea, _)| idea.is_filler()) {
            sketch.keywords.push(self.dice.pick(&[
                Keyword::Ethereal,
                Keyword::Innate,
                Keyword::Retain,
            ]));
        }
        self.finish(&sketch, &Reading::default())
    }

    pub fn wish(&mut self, reading: &Reading) -> Value {
        let mut sketch = self.any_sketch(Rarity::Ancient, reading);
        if !reading.wanted.is_empty() {
            sketch.ideas = reading.wanted.iter().map(|&idea| (idea, 1.0)).collect();
            // With one coarse idea, a dear card would be mostly the filler that pads it.
            let dearest =
                if matches!(reading.wanted[..], [only] if !only.is_filler()) { 1 } else { 2 };
            sketch.costs = vec![self.dice.between(1, dearest), 2, 3];
        }
        self.finish(&sketch.in_manner(reading), reading)
    }

    fn any_sketch(&mut self, rarity: Rarity, reading: &Reading) -> Sketch {
        let shapes = WORDS.shapes.iter().filter(|shape| shape.from <= rarity.max(Rarity::Common));
        let mut shapes: Vec<Vec<&Idea>> =
            shapes.map(|shape| shape.ideas.iter().map(|id| Idea::named(id)).collect()).collect();
        let is_allowed = |ideas: &Vec<&Idea>| ideas.iter().all(|idea| reading.allows(idea));
        if shapes.iter().any(is_allowed) {
            shapes.retain(is_allowed);
        }
        let ideas = self.dice.pick(&shapes);
        let gives_energy = ideas.contains(&Idea::named("energy"));
        let cost =
            self.dice.pick(if gives_energy { &[0, 0, 1] } else { &[0, 1, 1, 1, 1, 2, 2, 3] });
        let ideas = ideas.into_iter().map(|idea| (idea, self.dice.within(0.6, 1.4))).collect();
        Sketch { rarity, ideas, costs: vec![cost, 1, 2], keywords: Vec::new() }
    }

    /// Ideas that cannot fill a band alone get damage or Block beside them.
    pub fn finish(&mut self, sketch: &Sketch, reading: &Reading) -> Value {
        let leans_on_attack = sketch.ideas.iter().any(|(idea, _)| idea.id == "bleed");
        let mut fillers = ["block", "hit"].map(Idea::named);
        fillers.sort_by_key(|idea| (!reading.allows(idea), idea.is_damage() != leans_on_attack));
        let mut padded = sketch.clone();
        if !sketch.ideas.iter().any(|(idea, _)| idea.is_filler()) {
            padded.ideas.push((fillers[0], 0.4));
        }
        let costs = sketch.costs.iter().copied().chain(0..=3);
        let mut tries = costs.flat_map(|cost| [(sketch, cost), (&padded, cost)]);
        let fitted = tries.find_map(|(sketch, cost)| Some((cost, self.fit(sketch, cost)?)));
        // The budget will reject this, and say why.
        let unfitted = || (3, sketch.ideas.iter().map(|(idea, _)| idea.effect).collect());
        let (cost, effects) = fitted.unwrap_or_else(unfitted);
        let largest = sketch.ideas.iter().rev().max_by(|a, b| a.1.total_cmp(&b.1));
        self.dress(sketch, largest.map_or(fillers[0], |&(idea, _)| idea), cost, effects)
    }

    /// Amounts that put the card in its band, if there are any. Each point goes to the effect that
    /// is furthest below its share.
    pub fn fit(&mut self, sketch: &Sketch, cost: i32) -> Option<Vec<Effect>> {
        let (band, prices) = (self.budget.bands.of(sketch.rarity, cost), self.budget.prices);
        // A starter deck is played all run long, so it gets all that its band allows.
        let least = if sketch.rarity == Rarity::Basic { 1.0 } else { 0.3 };
        let aim = band.at(self.dice.within(least, 1.0));
        let mut effects: Vec<Effect> =
            sketch.ideas.iter().map(|(idea, _)| self.first_point(idea, sketch.rarity)).collect();
        let keywords = keywords(sketch, &effects);
        let score = |effects: &[Effect]| prices.score_parts(effects, keywords.iter().copied());
        let licence = if sketch.rarity == Rarity::Ancient { 2 } else { 1 };
        let most = |at: usize| licence * sketch.ideas[at].0.most;
        loop {
            let now = score(&effects);
            let can_grow = |at: &usize, limit: f64| {
                let (mut grown, price) = (effects[*at], prices.per_point(&effects[*at]));
                grown.raise(1);
                let has_room = grown != effects[*at] && grown.amount() <= most(*at);
                has_room && price > 0.0 && now + price <= limit
            };
            let fullness = |at: &usize| score(&effects[*at..=*at]) / sketch.ideas[*at].1;
            let neediest = |limit| {
                let growing = (0..effects.len()).filter(|at| can_grow(at, limit));
                growing.min_by(|a, b| fullness(a).total_cmp(&fullness(b)))
            };
            match neediest(aim).or_else(|| neediest(band.high).filter(|_| now < band.low)) {
                Some(at) => effects[at].raise(1),
                None => return band.holds(now).then_some(effects),
            }
        }
    }

    fn first_point(&mut self, idea: &Idea, rarity: Rarity) -> Effect {
        let mut effect = idea.effect;
        let most_extra = if rarity == Rarity::Basic { 0 } else { 2 };
        match &mut effect {
            Effect::DealDamage { hits, .. } if hits.get() > 1 => {
                *hits = Int::clamped(hits.get() + self.dice.between(0, most_extra));
            }
            Effect::LoseHp { amount } => {
                *amount = Int::clamped(idea.most.min(1 + self.dice.between(0, most_extra)));
            }
            _ => {}
        }
        effect
    }

    /// Gives it a name and flavour that suit its `lead` idea.
    pub fn dress(
        &mut self,
        sketch: &Sketch,
        lead: &Idea,
        cost: i32,
        mut effects: Vec<Effect>,
    ) -> Value {
        let other = sketch.ideas.iter().map(|&(idea, _)| idea).find(|&idea| idea != lead);
        // An attack is named for its blow, and its other idea gives the adjective.
        let (noun, adjective) = match other {
            Some(other) if other.is_filler() && !lead.is_damage() => (other, lead),
            _ => (lead, other.unwrap_or(lead)),
        };
        let mut names = Vec::from_iter((0..4).map(|_| self.card_name(noun, adjective)));
        // Starter cards fill the hand, where a small screen has little room for a name.
        names.sort_by_key(|name| if sketch.rarity == Rarity::Basic { name.len() } else { 0 });
        let flavour = match self.dice.percent(75) {
            true => self.dice.pick(&lead.flavour),
            false => "{flavour}".to_owned(),
        };
        effects.sort_by_key(|effect| match effect {
            Effect::LoseHp { .. } => 0,
            Effect::DealDamage { .. } | Effect::GainBlock { .. } => 1,
            _ => 2,
        });
        json!({
            "name": names[0],
            "type": CardType::fitting(&effects),
            "cost": cost,
            "keywords": keywords(sketch, &effects),
            "effects": effects,
            "flavour": self.sentence(&flavour),
        })
    }

    fn card_name(&mut self, noun: &Idea, adjective: &Idea) -> String {
        let (noun, theme) = (self.dice.pick(&noun.nouns), crate::order::theme(self.dice.seed()));
        let joined = format!("{theme}{}", noun.to_lowercase());
        let can_join = joined.len() <= LONGEST_COMPOUND && !noun.starts_with(['A', 'E', 'I', 'O']);
        match self.dice.below(4) {
            0 => format!("{}'s {noun}", self.sentence("{given}")),
            1 if can_join => joined,
            2 if can_join => format!("{} {joined}", self.dice.pick(&adjective.adjectives)),
            _ => format!("{theme} {noun}"),
        }
    }
}

/// Healing outlasts the fight, so only a starter card's small dose can be played again.
fn keywords(sketch: &Sketch, effects: &[Effect]) -> Vec<Keyword> {
    let heals = |effect: &Effect| {
        matches!(effect, Effect::Heal { .. } | Effect::GainStatus { status: Buff::Regen, .. })
    };
    let asked = sketch.keywords.iter().copied();
    let exhausts = sketch.keywords.contains(&Keyword::Exhaust)
        || sketch.rarity > Rarity::Basic && effects.iter().any(heals);
    let is_power = CardType::fitting(effects) == CardType::Power;
    let exhaust = (exhausts && !is_power).then_some(Keyword::Exhaust);
    exhaust.into_iter().chain(asked.filter(|&other| other != Keyword::Exhaust)).take(2).collect()
}
