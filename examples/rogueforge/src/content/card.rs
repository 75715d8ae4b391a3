//! Cards, and characters, which are made of them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Dial, Flavour, Int, List, Name, Story, join, title};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Card {
    pub name: Name,
    #[serde(rename = "type")]
    pub card_type: CardType,
    /// The order sets this, so a generator is not asked for it.
    #[serde(default)]
    #[schemars(skip)]
    pub rarity: Rarity,
    pub cost: Int<0, 3>,
    pub effects: List<Effect, 1, 6>,
    #[serde(default, skip_serializing_if = "<[Keyword]>::is_empty")]
    pub keywords: List<Keyword, 0, 2>,
    /// A model is always asked for it, but a card without it is still a card.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(required)]
    pub flavour: Option<Flavour>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CardType {
    Attack,
    Skill,
    Power,
}

impl CardType {
    /// What deals damage is an attack, what only gives lasting statuses (perhaps for HP) is a
    /// power, and the rest are skills.
    pub fn fitting(effects: &[Effect]) -> Self {
        let lasts = |effect: &Effect| matches!(effect, Effect::GainStatus { .. });
        let is_price = |effect: &Effect| matches!(effect, Effect::LoseHp { .. });
        if effects.iter().any(|effect| matches!(effect, Effect::DealDamage { .. })) {
            Self::Attack
        } else if effects.iter().any(lasts) && effects.iter().all(|e| lasts(e) || is_price(e)) {
            Self::Power
        } else {
            Self::Skill
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rarity {
    #[default]
    Basic,
    Common,
    Uncommon,
    Rare,
    Ancient,
}

impl Rarity {
    pub const ALL: [Self; 5] =
        [Self::Basic, Self::Common, Self::Uncommon, Self::Rare, Self::Ancient];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Keyword {
    Exhaust,
    Ethereal,
    Innate,
    Retain,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Debuff {
    Weak,
    Vulnerable,
    Poison,
    Sapped,
}

impl Debuff {
    pub const ALL: [Self; 4] = [Self::Weak, Self::Vulnerable, Self::Poison, Self::Sapped];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Buff {
    Strength,
    Dexterity,
    Thorns,
    Metallicize,
    Regen,
    Artifact,
}

impl Buff {
    pub const ALL: [Self; 6] = [
        Self::Strength,
        Self::Dexterity,
        Self::Thorns,
        Self::Metallicize,
        Self::Regen,
        Self::Artifact,
    ];
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    DealDamage {
        amount: Int<1, 99>,
        #[serde(default)]
        hits: Int<1, 8>,
    },
    GainBlock {
        amount: Int<1, 99>,
    },
    Draw {
        amount: Int<1, 9>,
    },
    GainEnergy {
        amount: Int<1, 9>,
    },
    ApplyStatus {
        status: Debuff,
        amount: Int<1, 20>,
    },
    GainStatus {
        status: Buff,
        amount: Int<1, 20>,
    },
    LoseHp {
        amount: Int<1, 20>,
    },
    Heal {
        amount: Int<1, 20>,
    },
}

impl Effect {
    pub fn dial(&mut self) -> Dial<'_> {
        match self {
            Self::DealDamage { amount, .. } => amount.dial("deal_damage"),
            Self::GainBlock { amount } => amount.dial("gain_block"),
            Self::Draw { amount } => amount.dial("draw"),
            Self::GainEnergy { amount } => amount.dial("gain_energy"),
            Self::ApplyStatus { amount, .. } => amount.dial("apply_status"),
            Self::GainStatus { amount, .. } => amount.dial("gain_status"),
            Self::LoseHp { amount } => amount.dial("lose_hp"),
            // Healing outlasts the fight, so a weak card is never mended with more of it.
            Self::Heal { amount } => amount.dial("heal").never_raised(),
        }
    }

    /// For upgrades, which no rule of repair binds.
    pub fn raise(&mut self, by: i32) {
        if let Self::Heal { amount } = self {
            *amount = Int::clamped(amount.get() + by);
        } else {
            let Dial { value, max, .. } = self.dial();
            *value = max.min(*value + by);
        }
    }

    pub fn amount(mut self) -> i32 {
        *self.dial().value
    }

    pub fn text(&self) -> String {
        match self {
            Self::DealDamage { amount, hits } if hits.get() == 1 => {
                format!("Deal {amount} damage.")
            }
            Self::DealDamage { amount, hits } => format!("Deal {amount} damage {hits} times."),
            Self::GainBlock { amount } => format!("Gain {amount} Block."),
            Self::Draw { amount } if amount.get() == 1 => "Draw 1 card.".into(),
            Self::Draw { amount } => format!("Draw {amount} cards."),
            Self::GainEnergy { amount } => format!("Gain {amount} energy."),
            Self::ApplyStatus { status, amount } => format!("Apply {amount} {}.", title(status)),
            Self::GainStatus { status, amount } => format!("Gain {amount} {}.", title(status)),
            Self::LoseHp { amount } => format!("Lose {amount} HP."),
            Self::Heal { amount } => format!("Heal {amount} HP."),
        }
    }
}

impl Card {
    /// Each keyword once, however often it was written.
    pub fn keywords(&self) -> impl Iterator<Item = Keyword> {
        use Keyword::{Ethereal, Exhaust, Innate, Retain};
        [Innate, Retain, Ethereal, Exhaust].into_iter().filter(|k| self.keywords.contains(k))
    }

    pub fn text(&self) -> String {
        let keywords = self.keywords().map(|keyword| format!("{}.", title(keyword)));
        self.effects.iter().map(Effect::text).chain(keywords).collect::<Vec<_>>().join(" ")
    }
}

/// The deck has ten cards by its shape, since a schema cannot say that counts must add up.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Character {
    pub name: Name,
    pub story: Story,
    pub hp: Int<60, 90>,
    pub attack: Card,
    pub guard: Card,
    pub signatures: List<Card, 2, 2>,
}

impl Character {
    /// Each card of the starter deck, with its number of copies.
    pub fn deck(&self) -> Vec<(&Card, usize)> {
        let signatures = self.signatures.iter().map(|card| (card, 1));
        [(&self.attack, 4), (&self.guard, 4)].into_iter().chain(signatures).collect()
    }

    pub fn cards_mut(&mut self) -> impl Iterator<Item = &mut Card> {
        [&mut self.attack, &mut self.guard].into_iter().chain(self.signatures.iter_mut())
    }

    pub(super) fn with_rarities(mut self) -> Self {
        let rarities = [Rarity::Basic, Rarity::Basic, Rarity::Common, Rarity::Common];
        self.cards_mut().zip(rarities).for_each(|(card, rarity)| card.rarity = rarity);
        self
    }

    pub fn text(&self) -> String {
        let deck = join(&self.deck(), " ", |(card, copies)| {
            format!("{copies} × {} ({}): {}", card.name, card.cost, card.text())
        });
        format!("{} HP. {deck}", self.hp)
    }
}
