//! Abilities, and the rules that cause events as they do.

use onplay_engine::ids::AbilityId;
use onplay_engine::run::Rules;
use onplay_engine::schema::{Holder, Rule};
use onplay_engine::text::Wording;
use serde_json::Value;

use super::{Catalog, meta};
use crate::view;

data! {
    /// An ability, or a rule such as an action.
    pub struct AbilityInfo {
        /// As an event's `cause.ability` gives it. Abilities of different cards may share one.
        pub id: String,
        /// Where it is written: `card/well/sip`, `card/alpha/1`, `ability/grow`, `rule/action/play`.
        pub key: String,
        /// The id of the card on which it is written, if any.
        pub card: Option<String>,
        /// As shown to players. None if it has neither a `name` nor an `id` in the pack.
        pub name: Option<String>,
        /// Its rules text. A rule has none.
        pub text: String,
        /// The pack's `meta`, untouched. A rule has that of its action, check or effect.
        pub meta: Value,
    }
}

impl Catalog {
    /// The ability behind an event, from its `cause.ability` and the id of the card that is its
    /// source. That card's own comes first, where several have the id.
    pub fn ability(&self, id: &str, card: Option<&str>) -> Option<&AbilityInfo> {
        let found = self.abilities.iter().filter(|ability| ability.id == id);
        found.min_by_key(|ability| match ability.card.as_deref() {
            Some(own) if Some(own) == card => 0,
            None => 1,
            Some(_) => 2,
        })
    }
}

pub(super) fn all(rules: &Rules, wording: Wording) -> Vec<AbilityInfo> {
    let catalog = &rules.catalog;
    let is_hidden =
        |entry: usize| catalog.abilities.top(&catalog.abilities[entry].name) != Some(entry);
    let mut ids = Vec::from_iter(rules.schema.abilities.ids());
    // A child pack's ability is found ahead of the parent's that it hides.
    ids.sort_by_key(
        |&id| matches!(rules.schema.abilities[id].holder, Holder::Section(at) if is_hidden(at)),
    );
    ids.into_iter().filter_map(|id| info(rules, wording, id)).collect()
}

/// None for what can be the cause of nothing.
fn info(rules: &Rules, wording: Wording, ability: AbilityId) -> Option<AbilityInfo> {
    let catalog = &rules.catalog;
    let written = &rules.schema.abilities[ability];
    let own_meta = match written.holder {
        Holder::Nobody => return None,
        Holder::Rule(Rule::Setup | Rule::Turn) => &None,
        Holder::Rule(Rule::Action(entry)) => &catalog.actions[entry].def.meta,
        Holder::Rule(Rule::Check(entry)) => &catalog.checks[entry].def.meta,
        Holder::Rule(Rule::OnTrigger(entry)) => {
            catalog.card_types[entry].def.on_trigger.first().map(|_| &None)?
        }
        Holder::Rule(Rule::Effect(effect)) => rules
            .tree
            .effects
            .get(effect)?
            .as_ref()
            .map(|_| &catalog.effects[effect.index()].def.meta)?,
        _ => &written.def(catalog)?.meta,
    };
    let id = view::ability_id(rules, ability);
    let is_rule = matches!(written.holder, Holder::Rule(_));
    Some(AbilityInfo {
        key: if is_rule { id.clone() } else { written.key(catalog) },
        id,
        card: written.card().map(|entry| catalog.cards[entry].name.to_string()),
        name: wording.ability_name(ability),
        text: wording.ability(ability, written.card()),
        meta: meta(own_meta),
    })
}
