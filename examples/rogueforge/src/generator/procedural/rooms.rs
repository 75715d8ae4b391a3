//! Procedural enemies, events, gambles and room modifiers.

use serde_json::{Value, json};

use super::{Smith, points};
use crate::budget::{EVENT_BAND, GAMBLE_BAND, MODIFIER_BAND, TierBudget, hazard_price};
use crate::content::{Hazard, Tier, When};

fn effect(kind: &str, amount: i32) -> Value {
    json!({"kind": kind, "amount": amount})
}

impl Smith<'_> {
    pub fn enemy(&mut self, tier: Tier) -> Value {
        let budget = TierBudget::of(tier);
        let (low, high) = (*budget.hp.start(), *budget.hp.end());
        let hp = self.dice.between(low + (high - low) / 4, high);
        let turns = f64::from(hp) / budget.damage_taken + 0.5;
        let each_turn = budget.threat.at(self.dice.within(0.1, 0.7)) / turns;

        let hits = self.dice.between(2, 3);
        let heavy = effect("deal_damage", points(1.3 * each_turn, 1.0));
        let light = effect("deal_damage", points(0.7 * each_turn, 1.0));
        let many =
            json!({"kind": "deal_damage", "amount": points(each_turn, hits.into()), "hits": hits});
        let trick = self.dice.pick(&["apply_weak", "apply_vulnerable", "add_wounds"]);
        let guard = effect("gain_block", self.dice.between(4, 9));
        let growth = effect("gain_strength", self.dice.between(1, 2));
        let mut moves = vec![
            json!({"name": "Maul", "effects": [heavy]}),
            self.dice.pick(&[
                json!({"name": "Brace", "effects": [light, guard]}),
                json!({"name": "Hex", "effects": [light, effect(trick, 1)]}),
            ]),
            json!({"name": "Flurry", "effects": [many]}),
        ];
        if self.dice.percent(50) {
            moves.push(json!({"name": "Swell", "effects": [growth, guard]}));
        }
        let opening = self.dice.below(moves.len());
        moves.rotate_left(opening);
        let name = self.name(match tier {
            Tier::Normal => &["Rat", "Imp", "Crawler", "Bandit", "Wisp", "Toad"],
            Tier::Elite => &["Ogre", "Champion", "Golem", "Stalker"],
            Tier::Boss => &["Tyrant", "Leviathan", "Colossus"],
        });
        json!({"name": name, "hp": hp, "pattern": self.dice.pick(&["cycle", "random"]), "moves": moves})
    }

    pub fn event(&mut self) -> Value {
        let worth = EVENT_BAND.at(self.dice.within(0.1, 1.0));
        let (blood, coin) = (self.dice.between(3, 8), self.dice.between(10, 25));
        let gold = effect("gain_gold", points(worth, 1.0) + 3 * blood);
        let vigour = effect("gain_max_hp", points(worth + f64::from(coin), 8.0).min(10));
        let mut offers = vec![
            ("Reach in", vec![effect("lose_hp", blood), gold]),
            ("Rest beside it", vec![effect("heal", points(0.7 * worth, 3.0))]),
            ("Leave an offering", vec![effect("lose_gold", coin), vigour]),
            ("Give up a memory", vec![effect("lose_gold", coin), json!({"kind": "remove_card"})]),
            ("Temper your blade", vec![effect("lose_hp", blood), json!({"kind": "upgrade_card"})]),
        ];
        let choices: Vec<Value> = (0..self.dice.between(2, 3))
            .map(|_| offers.swap_remove(self.dice.below(offers.len())))
            .map(|(label, outcomes)| json!({"label": label, "outcomes": outcomes}))
            .collect();
        let name = self.name(&["Shrine", "Well", "Altar", "Idol", "Cairn"]);
        let sign = self.dice.pick(&["It hums.", "It is still warm.", "Someone left in a hurry."]);
        json!({"name": name, "story": format!("The path ends at the {name}. {sign}"), "choices": choices})
    }

    pub fn gamble(&mut self) -> Value {
        let stake = 5 * self.dice.between(2, 8);
        let back = f64::from(stake) * GAMBLE_BAND.at(self.dice.within(0.0, 1.05)) / 100.0;
        let (noun, table) = match self.dice.below(3) {
            0 => {
                let prizes = [0.0, 1.0, 0.5, 0.0, 3.0, 1.5].map(|share| (share * back).round());
                ("Wheel", json!({"kind": "wheel", "prizes": prizes}))
            }
            1 => {
                let cups = self.dice.between(2, 4);
                let prize = points(back * f64::from(cups), 1.0);
                ("Cups", json!({"kind": "shells", "cups": cups, "prize": prize}))
            }
            _ => {
                let (at_least, ways) =
                    self.dice.pick(&[(7, 21.0), (8, 15.0), (9, 10.0), (10, 6.0)]);
                let prize = points(back * 36.0, ways);
                ("Dice", json!({"kind": "dice", "at_least": at_least, "prize": prize}))
            }
        };
        let host = self.dice.pick(&["A grinning goblin", "A masked stranger", "A very old crow"]);
        let story = format!("{host} has set up a table in the passage, and waves you over.");
        json!({"name": self.name(&[noun]), "story": story, "stake": stake, "table": table})
    }

    pub fn modifier(&mut self) -> Value {
        let mut cost = MODIFIER_BAND.at(self.dice.within(0.1, 0.9));
        let (harms, boons) = Hazard::ALL.split_at(6);
        let mut rules = Vec::new();
        if self.dice.percent(30) {
            let boon = self.dice.pick(boons);
            let price = hazard_price(boon, When::FightStart);
            let amount = points(-2.5, price);
            cost -= price * f64::from(amount);
            rules.push(json!({"when": When::FightStart, "kind": boon, "amount": amount}));
        }
        let harm = self.dice.pick(harms);
        let affordable = hazard_price(harm, When::EachTurn) < 1.3 * cost;
        let when =
            if affordable && self.dice.percent(70) { When::EachTurn } else { When::FightStart };
        let amount = points(cost, hazard_price(harm, when)).min(12);
        rules.push(json!({"when": when, "kind": harm, "amount": amount}));
        json!({"name": self.name(&["Fog", "Pit", "Draught", "Gloom", "Vault"]), "rules": rules})
    }
}
