//! The keys that only live text reads: an effect's `comes_to`, and a trigger's `card_in`.

use super::Checker;
use crate::ids::{EffectId, EventId, TriggerId};
use crate::kinds::Kinds;
use crate::pack::defs::EffectDef;
use crate::pack::{Name, Node, Pos};
use crate::spelling;
use crate::tree::{ComesTo, FinalAmount, Live, Role};
use crate::types::Ty;

impl<'a> Checker<'a> {
    pub(super) fn live(&mut self) -> Live {
        let catalog = self.catalog;
        let mut live = Live::default();
        for (entry, effect) in catalog.effects.iter() {
            for (key, node) in &effect.def.comes_to {
                let id = EffectId::from_index(entry);
                let check = |c: &mut Self| c.comes_to(id, &effect.def, key, node);
                live.comes_to.extend(self.unless_outdated(node, effect.name.pos, check));
            }
        }
        for (entry, trigger) in catalog.triggers.iter() {
            let Some(node) = &trigger.def.card_in else { continue };
            let zone = self.unless_outdated(node, trigger.name.pos, |c| {
                Some(c.body(|c| {
                    let scope = c.owned_scope(Kinds::CARD).looking();
                    c.typed(node, Ty::Zone, &scope)
                }))
            });
            live.card_zones.extend(zone.map(|zone| (TriggerId::of_entry(entry), zone)));
        }
        live
    }

    /// A key that comes from a parent pack may not fit what a child has made of its definition.
    /// That is no mistake of the child's, and the key is dropped.
    fn unless_outdated<T>(
        &mut self,
        key: &Node,
        definition: Pos,
        check: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let level = self.level(key.pos);
        if level < self.level(definition) || !self.catalog.is_own(level) {
            self.attempt(check).flatten()
        } else {
            check(self)
        }
    }

    fn comes_to(
        &mut self,
        effect: EffectId,
        def: &'a EffectDef,
        key: &Name,
        node: &'a Node,
    ) -> Option<ComesTo> {
        let Some((parameter, _, param)) = def.params.get_full(key.as_str()) else {
            let known = def.params.keys().map(|name| name.as_str());
            let unknown = spelling::unknown("parameter", key, known);
            return self.fail(key.pos, format!("in `comes_to`, {unknown}"));
        };
        if self.param(param).0 != Ty::Int {
            return self
                .fail(key.pos, format!("`comes_to` is for whole numbers, and `{key}` is not one"));
        }
        let amount = match self.as_event_field(node) {
            Some((event, name)) => {
                let field = self.event_field(event, &name, node.pos)?;
                if self.schema.events[event].fields[field].1 != Ty::Int {
                    return self
                        .fail(node.pos, format!("the field `{name}` is not a whole number"));
                }
                FinalAmount::Field(event, field)
            }
            None => self.final_expression(def, node)?,
        };
        Some(ComesTo { effect, parameter, amount })
    }

    /// For `Damage.amount`.
    fn as_event_field(&self, node: &Node) -> Option<(EventId, String)> {
        let written = node.scalar()?;
        let (event, field) = written.trim().split_once('.')?;
        let entry = self.catalog.events.find(event, self.level(node.pos))?;
        Some((EventId::from_index(entry), field.to_owned()))
    }

    /// None if a child pack has given the effect other steps than those that it speaks of.
    fn final_expression(&mut self, def: &'a EffectDef, node: &'a Node) -> Option<FinalAmount> {
        let steps = def.r#do.iter().flatten().map(|step| step.pos);
        let mut places = steps.chain(def.lua.iter().chain(&def.host).map(|name| name.pos));
        if places.any(|pos| self.level(pos) > self.level(node.pos)) {
            return None;
        }
        Some(FinalAmount::Expression(self.body(|c| {
            let scope = c.holder_scope(Kinds::IN_GAME).looking();
            let mut scope = scope.with_candidate(c.input(Role::It, Ty::ENTITY));
            for (place, (name, param)) in def.params.iter().enumerate() {
                let (ty, _) = c.param(param);
                scope.bind(name.as_str(), c.input(Role::Parameter(place), ty));
            }
            c.typed(node, Ty::Int, &scope)
        })))
    }
}
