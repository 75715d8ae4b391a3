//! The three gambles, and their exact odds.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Int, List, Name, Story, join};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Gamble {
    pub name: Name,
    pub story: Story,
    pub stake: Int<10, 50>,
    pub table: Table,
}

/// A prize is all the gold that comes back; the stake is gone either way.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Table {
    Wheel { prizes: List<Int<0, 300>, 3, 8> },
    Shells { cups: Int<2, 5>, prize: Int<0, 300> },
    Dice { at_least: Int<2, 12>, prize: Int<0, 300> },
}

impl Gamble {
    /// What comes back in each of the equally likely cases.
    pub fn payouts(&self) -> Vec<i32> {
        let paid = |wins: bool, prize: i32| if wins { prize } else { 0 };
        match &self.table {
            Table::Wheel { prizes } => prizes.iter().map(|prize| prize.get()).collect(),
            Table::Shells { cups, prize } => {
                (0..cups.get()).map(|cup| paid(cup == 0, prize.get())).collect()
            }
            Table::Dice { at_least, prize } => (0..36)
                .map(|roll| paid(roll / 6 + roll % 6 + 2 >= at_least.get(), prize.get()))
                .collect(),
        }
    }

    pub fn text(&self) -> String {
        let rules = match &self.table {
            Table::Wheel { prizes } => {
                format!("The wheel pays one of {} gold.", join(prizes, ", ", Int::to_string))
            }
            Table::Shells { cups, prize } => format!("One of {cups} cups hides {prize} gold."),
            Table::Dice { at_least, prize } => {
                format!("Roll {at_least} or more on two dice for {prize} gold.")
            }
        };
        format!("Stake {} gold. {rules}", self.stake)
    }
}
