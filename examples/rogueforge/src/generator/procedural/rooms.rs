//! Procedural events, gambles and room modifiers.

use serde_json::{Value, json};

use super::words::{Bargain, Gain, Payment, WORDS};
use super::{Smith, points};
use crate::budget::{EVENT_BAND, GAMBLE_BAND, MODIFIER_BAND, hazard_price};
use crate::content::{Hazard, When};

const MOST_CHOICES: usize = 3;

fn effect(kind: &str, amount: i32) -> Value {
    json!({"kind": kind, "amount": amount})
}

impl Smith<'_> {
    pub fn event(&mut self) -> Value {
        let scene = self.in_turn(&WORDS.scenes);
        let mut bargains = Vec::from_iter(&scene.choices);
        while bargains.len() > MOST_CHOICES {
            bargains.remove(self.dice.below(bargains.len()));
        }
        let choices: Value = bargains.into_iter().map(|bargain| self.choice(bargain)).collect();
        let (name, story) = (self.themed(&scene.names), self.sentence(&scene.story));
        json!({"name": name, "story": story, "choices": choices})
    }

    /// What is paid comes back on top of the choice's worth, unless what it gives has no amount.
    fn choice(&mut self, bargain: &Bargain) -> Value {
        let (blood, coin) = (self.dice.between(3, 8), 5 * self.dice.between(2, 5));
        let (payment, paid) = match bargain.pay {
            Some(Payment::Hp) => (Some(effect("lose_hp", blood)), 3 * blood),
            Some(Payment::Gold) => (Some(effect("lose_gold", coin)), coin),
            None => (None, 0),
        };
        let most = if payment.is_some() { 0.8 } else { 0.4 };
        let worth = EVENT_BAND.at(self.dice.within(0.1, most)) + f64::from(paid);
        let gain = match bargain.get {
            Gain::Gold => effect("gain_gold", points(worth, 1.0)),
            Gain::Heal => effect("heal", points(worth, 3.0).min(30)),
            Gain::MaxHp => effect("gain_max_hp", points(worth, 8.0).min(10)),
            Gain::Remove => json!({"kind": "remove_card"}),
            Gain::Upgrade => json!({"kind": "upgrade_card"}),
        };
        let outcomes: Value = payment.into_iter().chain([gain]).collect();
        json!({"label": bargain.label, "outcomes": outcomes})
    }

    pub fn gamble(&mut self) -> Value {
        let stake = 5 * self.dice.between(2, 8);
        let back = f64::from(stake) * GAMBLE_BAND.at(self.dice.within(0.1, 0.9)) / 100.0;
        let tables = [Self::wheel, Self::shells, Self::two_dice];
        let (nouns, table) = self.in_turn(&tables)(self, back);
        let story = self.sentence("{host} keeps this table, and {patter}.");
        json!({"name": self.themed(nouns), "story": story, "stake": stake, "table": table})
    }

    /// `back` is what a game pays on average.
    fn wheel(&mut self, back: f64) -> (&'static [String], Value) {
        let shares: &[f64] = self.dice.pick(&[
            &[0.0, 1.0, 0.5, 0.0, 3.0, 1.5][..],
            &[0.0, 0.5, 0.0, 0.5, 4.0],
            &[0.5, 1.5, 0.0, 2.0],
        ]);
        let prizes: Value = shares.iter().map(|share| (share * back).round()).collect();
        (&WORDS.rooms.wheel, json!({"kind": "wheel", "prizes": prizes}))
    }

    fn shells(&mut self, back: f64) -> (&'static [String], Value) {
        let cups = self.dice.between(2, 4);
        let prize = points(back * f64::from(cups), 1.0);
        (&WORDS.rooms.shells, json!({"kind": "shells", "cups": cups, "prize": prize}))
    }

    fn two_dice(&mut self, back: f64) -> (&'static [String], Value) {
        let (at_least, ways) = self.dice.pick(&[(7, 21.0), (8, 15.0), (9, 10.0), (10, 6.0)]);
        let prize = points(back * 36.0, ways);
        (&WORDS.rooms.dice, json!({"kind": "dice", "at_least": at_least, "prize": prize}))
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
        json!({"name": self.themed(&WORDS.rooms.hazards[harm.id()]), "rules": rules})
    }
}
