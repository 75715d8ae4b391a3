//! Cards, enemies and room modifiers, in the words of the `deckbuilder` rule set.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::to;
use crate::content::{
    Buff, Card, Debuff, Deed, Effect, Enemy, Hazard, Modifier, Name, Pattern, Rule, When, word,
};

fn stacks(effect: &str, status: &str, amount: impl Serialize) -> Value {
    json!({effect: {"status": status, "value": amount}})
}

fn repeated(mut step: Value, times: i32) -> Value {
    if times > 1 {
        step["times"] = times.into();
    }
    step
}

fn step(effect: &Effect) -> Value {
    match *effect {
        Effect::DealDamage { amount, hits } => repeated(json!({"hit": amount}), hits.get()),
        Effect::GainBlock { amount } => json!({"gain_block": amount}),
        Effect::Draw { amount } => json!({"draw": amount}),
        Effect::GainEnergy { amount } => json!({"gain_energy": amount}),
        Effect::ApplyStatus { status: Debuff::Sapped, amount } => {
            stacks("apply_status", "strength", -amount.get())
        }
        Effect::ApplyStatus { status, amount } => stacks("apply_status", &word(status), amount),
        Effect::GainStatus { status: Buff::Regen, amount } => {
            stacks("gain_status", "regeneration", amount)
        }
        Effect::GainStatus { status, amount } => stacks("gain_status", &word(status), amount),
        Effect::LoseHp { amount } => to("owner", json!({"lose_hp": amount})),
        Effect::Heal { amount } => to("owner", json!({"heal": amount})),
    }
}

pub fn card(card: &Card) -> Value {
    let aims = |e: &Effect| matches!(e, Effect::DealDamage { .. } | Effect::ApplyStatus { .. });
    let target = if card.effects.iter().any(aims) { "PlayTarget" } else { "PlayerSelf" };
    let steps: Vec<Value> = card.effects.iter().map(step).collect();
    let tags: Vec<String> =
        [word(card.rarity)].into_iter().chain(card.keywords().map(word)).collect();
    json!({
        "name": card.name,
        "type": card.card_type,
        "tags": tags,
        "stats": {"cost": card.cost},
        "abilities": [{"trigger": "OnPlay", "target": target, "effects": steps}],
        "meta": card.flavour.as_ref().map_or(json!({}), |flavour| json!({"flavour": flavour})),
    })
}

/// The card's `_plus`: its first helpful effect grows by a third, and by at least a point.
pub fn upgraded(card: &Card) -> Card {
    let mut plus = Card { name: Name::new(&format!("{}+", card.name)), ..card.clone() };
    if let Some(effect) = plus.effects.iter_mut().find(|e| !matches!(e, Effect::LoseHp { .. })) {
        effect.raise(1.max(effect.amount() / 3));
    }
    plus
}

/// What an act makes of its enemies, in percent of what was forged.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Might {
    pub hp: u16,
    pub damage: u16,
}

impl Default for Might {
    fn default() -> Self {
        Self { hp: 100, damage: 100 }
    }
}

fn scaled(amount: i32, percent: u16) -> i32 {
    (amount * i32::from(percent) + 50) / 100
}

fn deed(deed: &Deed, might: Might) -> Value {
    match *deed {
        Deed::DealDamage { amount, hits } => {
            repeated(json!({"hit": scaled(amount.get(), might.damage)}), hits.get())
        }
        Deed::GainBlock { amount } => json!({"gain_block": amount}),
        Deed::GainStrength { amount } => stacks("gain_status", "strength", amount),
        Deed::ApplyWeak { amount } => stacks("apply_status", "weak", amount),
        Deed::ApplyVulnerable { amount } => stacks("apply_status", "vulnerable", amount),
        Deed::AddWounds { amount } => {
            repeated(json!({"create": {"card": "wound", "zone": "discard"}}), amount.get())
        }
    }
}

pub fn enemy(enemy: &Enemy, might: Might) -> Value {
    let ids: Vec<String> = (1..=enemy.moves.len()).map(|number| format!("move_{number}")).collect();
    let abilities = ids.iter().zip(enemy.moves.iter()).map(|(id, next)| {
        // An intent shows one hit, so two in a move are joined and nothing comes as a surprise.
        let deeds = match next.effects[..] {
            [Deed::DealDamage { amount: a, hits: m }, Deed::DealDamage { amount: b, hits: n }] => {
                vec![json!({"hit": scaled(a.get() * m.get() + b.get() * n.get(), might.damage)})]
            }
            _ => next.effects.iter().map(|each| deed(each, might)).collect(),
        };
        json!({"id": id, "name": next.name, "target": "PlayerOpponent", "effects": deeds})
    });
    let pattern = match enemy.pattern {
        Pattern::Cycle => json!({"cycle": ids}),
        Pattern::Random => {
            let rows = ids.iter().map(|id| json!({"ability": id, "max_in_a_row": 1}));
            json!({"table": rows.collect::<Value>()})
        }
    };
    json!({
        "name": enemy.name,
        "type": "enemy",
        "stats": {"hp": scaled(enemy.hp.get(), might.hp)},
        "pattern": pattern,
        "abilities": abilities.collect::<Value>(),
    })
}

fn rule(&Rule { when, kind, amount }: &Rule) -> Value {
    let (target, step) = match kind {
        Hazard::PlayerLosesHp => ("PlayerSelf", json!({"lose_hp": amount})),
        Hazard::PlayerWeak => ("PlayerSelf", stacks("apply_status", "weak", amount)),
        Hazard::PlayerVulnerable => ("PlayerSelf", stacks("apply_status", "vulnerable", amount)),
        Hazard::PlayerGainsBlock => ("PlayerSelf", json!({"add_block": amount})),
        Hazard::PlayerGainsStrength => ("PlayerSelf", stacks("add_status", "strength", amount)),
        Hazard::EnemiesGainBlock => ("AllEnemies", json!({"add_block": amount})),
        Hazard::EnemiesGainStrength => ("AllEnemies", stacks("add_status", "strength", amount)),
        Hazard::EnemiesGainThorns => ("AllEnemies", stacks("add_status", "thorns", amount)),
    };
    // Not `StartOfFight`: Block from before the first turn would be dropped as that turn starts.
    let mut ability = json!({"trigger": "StartOfTurn", "target": target, "effects": [step]});
    if when == When::FightStart {
        ability["limit"] = json!({"per_game": 1});
    }
    ability
}

/// A Power that the player starts the fight with.
pub fn modifier(modifier: &Modifier) -> Value {
    let abilities: Value = modifier.rules.iter().map(rule).collect();
    json!({"name": modifier.name, "type": "power", "text": modifier.text(), "abilities": abilities})
}
