//! Which abilities are announced as they start. The steps of the rules are not, also where they
//! are written as a named ability.

use onplay_engine::ids::AbilityId;
use onplay_engine::pack::Short;
use onplay_engine::run::{Cause, Rules};
use onplay_engine::schema::Holder;
use onplay_engine::state::State;

#[derive(Default)]
pub(super) struct Announcer {
    /// The abilities that have started, outermost first, and whether each is a rule.
    started: smallvec::SmallVec<[(Cause, bool); 4]>,
}

impl Announcer {
    /// `cause` starts to resolve. Gives whether that is announced.
    pub fn start(&mut self, rules: &Rules, state: &State, cause: Cause) -> bool {
        self.started.retain(|(earlier, _)| earlier.depth < cause.depth);
        let is_rule = self.is_rule(rules, state, cause);
        self.started.push((cause, is_rule));
        !is_rule
    }

    fn is_rule(&self, rules: &Rules, state: &State, cause: Cause) -> bool {
        let abilities = &rules.program.abilities;
        let ability = &abilities[cause.ability];
        let Holder::Section(entry) = ability.holder else {
            return ability.is_of_type() || matches!(ability.holder, Holder::Rule(_));
        };
        let named = &rules.catalog.abilities[entry];
        let source = state.record(rules, cause.source);
        let definition = &rules.schema.definitions[source.definition];
        let is_card = source.definition >= rules.schema.first_card;

        let type_id = &rules.schema.types[definition.card_type];
        let card_type = rules.catalog.card_types.get(type_id).filter(|_| is_card);
        let mut of_type = card_type.into_iter().flat_map(|def| &def.abilities);
        if of_type.any(|listed| matches!(&listed.value, Short::Name(id) if *id == *named.name)) {
            return true;
        }
        let is_this = |&held: &AbilityId| abilities[held].holder == ability.holder;
        if named.def.trigger.is_some() || definition.abilities.iter().any(is_this) {
            return false;
        }
        // Something ran it, and it is part of that. If that was before a question, the source tells.
        let caller = self.started.last().filter(|(caller, _)| caller.source == cause.source);
        caller.map_or(!is_card, |&(_, is_rule)| is_rule)
    }
}
