//! Events and gambles, as cards of the `road` pack: one card for each thing that can be chosen.

use serde_json::{Value, json};

use crate::content::{Choice, Gamble, Outcome, Table};

fn card(name: &str, text: String, price: i32, steps: Vec<Value>) -> Value {
    json!({
        "name": name,
        "type": "choice",
        "text": text,
        "stats": {"price": price},
        "abilities": [{"trigger": "OnChosen", "target": "PlayerSelf", "effects": steps}],
    })
}

pub fn choice(choice: &Choice) -> Value {
    let (mut price, mut steps) = (0, Vec::new());
    for outcome in choice.outcomes.iter() {
        match *outcome {
            Outcome::LoseGold { amount } => price += amount.get(),
            Outcome::GainGold { amount } => steps.push(json!({"gain_gold": amount})),
            Outcome::Heal { amount } => steps.push(json!({"heal": amount})),
            Outcome::LoseHp { amount } => steps.push(json!({"lose_hp": amount})),
            Outcome::GainMaxHp { amount } => steps.push(json!({"gain_max_hp": amount})),
            Outcome::RemoveCard {} => steps.push(json!("remove_card")),
            Outcome::UpgradeCard {} => steps.push(json!("upgrade_card")),
        }
    }
    card(&choice.label, choice.text(), price, steps)
}

/// The ways to play a gamble.
pub fn wagers(gamble: &Gamble) -> Vec<Value> {
    let wager = |name: &str, step: Value| card(name, gamble.text(), gamble.stake.get(), vec![step]);
    match &gamble.table {
        Table::Wheel { prizes } => {
            let slices =
                prizes.iter().map(|prize| json!({"weight": 1, "effects": [{"stop_wheel": prize}]}));
            vec![wager("Spin the wheel", json!({"one_of": slices.collect::<Value>()}))]
        }
        Table::Shells { cups, prize } => {
            let lift = |cup| json!({"lift_cup": {"cup": cup, "cups": cups, "prize": prize}});
            (1..=cups.get()).map(|cup| wager(&format!("Lift cup {cup}"), lift(cup))).collect()
        }
        Table::Dice { at_least, prize } => {
            vec![wager(
                "Roll the dice",
                json!({"roll_dice": {"at_least": at_least, "prize": prize}}),
            )]
        }
    }
}
