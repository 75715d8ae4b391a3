//! Procedural cards, wishes and characters.

use serde_json::{Value, json};

use super::{Smith, points};
use crate::content::{Buff, Debuff, Effect, Int, Rarity};

/// An effect before it has an amount.
#[derive(Clone, Copy, PartialEq)]
enum Idea {
    Hit,
    Flurry,
    Block,
    Draw,
    Energy,
    Heal,
    Bleed,
    Curse(Debuff),
    Boon(Buff),
}

use Idea::{Bleed, Block, Boon, Curse, Draw, Energy, Flurry, Heal, Hit};

/// The beginnings of words by which a wish asks for each idea.
const WISHES: [(&[&str], Idea); 17] = [
    (&["damag", "attack", "hit", "kill", "strike", "smash", "fire", "sword", "destroy"], Hit),
    (&["many", "multi", "flurry", "twice", "times", "rapid"], Flurry),
    (&["block", "shield", "defen", "protect", "armo", "wall", "safe"], Block),
    (&["draw", "know", "wis"], Draw),
    (&["energ", "mana", "fast", "speed"], Energy),
    (&["heal", "life", "cure", "vampir"], Heal),
    (&["blood", "sacrific"], Bleed),
    (&["weak"], Curse(Debuff::Weak)),
    (&["vulnerab", "expos"], Curse(Debuff::Vulnerable)),
    (&["poison", "venom", "toxi"], Curse(Debuff::Poison)),
    (&["sap", "disarm"], Curse(Debuff::Sapped)),
    (&["strength", "strong", "might"], Boon(Buff::Strength)),
    (&["dext", "agil", "nimble"], Boon(Buff::Dexterity)),
    (&["thorn", "spike", "reflect"], Boon(Buff::Thorns)),
    (&["metal", "plat"], Boon(Buff::Metallicize)),
    (&["regen"], Boon(Buff::Regen)),
    (&["artifact", "immun", "ward"], Boon(Buff::Artifact)),
];

fn wished_for(words: &str) -> Vec<Idea> {
    let words = words.to_lowercase();
    let mut ideas = Vec::new();
    for word in words.split(|c: char| !c.is_alphabetic()).filter(|word| !word.starts_with("wish")) {
        let found =
            WISHES.iter().find(|(stems, _)| stems.iter().any(|stem| word.starts_with(stem)));
        ideas.extend(found.map(|&(_, idea)| idea).filter(|idea| !ideas.contains(idea)));
    }
    if ideas.contains(&Flurry) {
        ideas.retain(|&idea| idea != Hit);
    }
    ideas.truncate(3);
    ideas
}

impl Smith<'_> {
    pub fn card(&mut self, rarity: Rarity) -> Value {
        let (curse, boon) = (Curse(self.dice.pick(&Debuff::ALL)), Boon(self.dice.pick(&Buff::ALL)));
        let mut shapes: Vec<&[Idea]> =
            vec![&[Hit], &[Flurry], &[Block], &[Block, Hit], &[Hit, Draw], &[Block, Draw]];
        let (common, rarer) = ([[Hit, curse], [Block, curse]], [[Hit, boon], [Block, boon]]);
        let alone = [boon];
        shapes.extend(common.iter().map(|shape| &shape[..]));
        if rarity > Rarity::Common {
            shapes.extend(rarer.iter().map(|shape| &shape[..]));
            shapes.extend([&alone[..], &[Bleed, Hit], &[Bleed, Energy, Draw], &[Hit, Heal]]);
        }
        let ideas = self.dice.pick(&shapes);
        let cost = if ideas.contains(&Energy) { 0 } else { self.dice.pick(&[0, 1, 1, 1, 2, 2, 3]) };
        self.build(rarity, cost, ideas)
    }

    /// It knows some sixty words, and makes any card for a wish that has none of them.
    pub fn wish(&mut self, rarity: Rarity, words: &str) -> Value {
        let mut ideas = wished_for(words);
        if ideas.is_empty() {
            return self.card(rarity);
        }
        // Draw, energy and healing are capped, so alone they cannot fill a high band.
        if !ideas.iter().any(|idea| matches!(idea, Hit | Flurry | Block)) {
            ideas.push(if ideas.contains(&Bleed) { Hit } else { Block });
        }
        let cost = self.dice.between(1, 2);
        self.build(rarity, cost, &ideas)
    }

    pub fn character(&mut self, words: &str) -> Value {
        let attack = self.dice.pick(&[Hit, Flurry]);
        json!({
            "name": self.name(&["Knight", "Pilgrim", "Warden", "Duelist", "Hermit"]),
            "story": format!("Came down from the {} country with ten cards and a grudge.", self.theme),
            "hp": self.dice.between(68, 84),
            "attack": self.build(Rarity::Basic, 1, &[attack]),
            "guard": self.build(Rarity::Basic, 1, &[Block]),
            "signatures": [self.wish(Rarity::Common, words), self.card(Rarity::Common)],
        })
    }

    fn build(&mut self, rarity: Rarity, cost: i32, ideas: &[Idea]) -> Value {
        let mut left = self.budget.bands.of(rarity, cost).at(self.dice.within(0.15, 1.0));
        // Coarse effects are settled first, and damage or block takes up what is left.
        let mut order: Vec<usize> = (0..ideas.len()).collect();
        order.sort_by_key(|&i| (ideas[i] != Bleed, matches!(ideas[i], Hit | Flurry | Block)));
        let mut effects = vec![Value::Null; ideas.len()];
        for (settled, &index) in order.iter().enumerate() {
            let (effect, most) = self.effect(ideas[index]);
            let price = self.budget.prices.per_point(&effect);
            let share = left / (ideas.len() - settled) as f64;
            let amount = if price < 0.0 { most } else { points(share, price).min(most) };
            left -= price * f64::from(amount);
            effects[index] = json!(effect);
            effects[index]["amount"] = amount.into();
        }
        let (card_type, nouns): (_, &[&str]) = if ideas.iter().any(|i| matches!(i, Hit | Flurry)) {
            ("attack", &["Cut", "Lash", "Fang", "Hammer", "Lunge", "Volley", "Spear"])
        } else if ideas.iter().all(|idea| matches!(idea, Boon(_))) {
            ("power", &["Oath", "Form", "Crown", "Heart"])
        } else {
            ("skill", &["Guard", "Veil", "Stance", "Trick", "Bulwark", "Rite"])
        };
        let lasts = ideas.iter().any(|idea| matches!(idea, Heal | Energy | Boon(Buff::Regen)));
        let keywords = match card_type {
            "power" => vec![],
            _ if lasts => vec!["exhaust"],
            _ if rarity > Rarity::Basic && self.dice.percent(15) => {
                vec![self.dice.pick(&["ethereal", "innate", "retain"])]
            }
            _ => vec![],
        };
        let name = self.name(nouns);
        json!({"name": name, "type": card_type, "cost": cost, "effects": effects, "keywords": keywords})
    }

    /// One point of the effect, and the most that a sensible card has.
    fn effect(&mut self, idea: Idea) -> (Effect, i32) {
        let hit = |hits| Effect::DealDamage { amount: Int::default(), hits: Int::clamped(hits) };
        match idea {
            Hit => (hit(1), 99),
            Flurry => (hit(self.dice.between(2, 3)), 99),
            Block => (Effect::GainBlock { amount: Int::default() }, 99),
            Draw => (Effect::Draw { amount: Int::default() }, 3),
            Energy => (Effect::GainEnergy { amount: Int::default() }, 2),
            Heal => (Effect::Heal { amount: Int::default() }, 6),
            Bleed => (Effect::LoseHp { amount: Int::default() }, self.dice.between(2, 4)),
            Curse(status) => (Effect::ApplyStatus { status, amount: Int::default() }, 5),
            Boon(status) => (Effect::GainStatus { status, amount: Int::default() }, 9),
        }
    }
}
