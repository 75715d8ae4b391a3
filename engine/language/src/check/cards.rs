//! What belongs to a card or its type: `requires`, `on_trigger`, its pattern, and previews of its moves.

use super::Checker;
use super::scope::Scope;
use crate::ids::{AbilityId, ById, CardTypeId, EffectId};
use crate::kinds::Kinds;
use crate::pack::defs::{self, CardTypeDef, PatternDef};
use crate::pack::{self, At, Node};
use crate::problem::Problems;
use crate::tree::*;
use crate::types::Ty;

impl<'a> Checker<'a> {
    pub(super) fn card_types(&mut self) -> ById<CardTypeId, CardType> {
        let schema = self.schema;
        let card_type = |id: CardTypeId| {
            let Some(def) = self.type_def(id) else { return CardType::default() };
            let requires = (!def.requires.is_empty()).then(|| self.requirements(id, None));
            let on_trigger = (!def.on_trigger.is_empty()).then(|| {
                self.body(|c| {
                    let mut scope = c.holder_scope(Kinds::of_type(id));
                    scope.aim_at(scope.source.clone());
                    scope.bind("trigger", c.input(Role::Parameter(0), Ty::Trigger));
                    c.block(&def.on_trigger, &scope)
                })
            });
            CardType { requires, on_trigger }
        };
        schema.types.ids().map(card_type).collect()
    }

    fn type_def(&self, card_type: CardTypeId) -> Option<&'a CardTypeDef> {
        Some(&self.catalog.card_types[card_type.entry()?].def)
    }

    pub(super) fn cards(&mut self) -> Vec<Card> {
        let catalog = self.catalog;
        let card = |entry: usize| {
            let def = &self.catalog.cards[entry].def;
            let card_type = self.schema.definitions[self.schema.card_definition(entry)].card_type;
            let names = def.numbers.keys();
            let numbers =
                self.body(|c| names.filter_map(|name| c.card_number(name, entry)).collect());
            Card {
                numbers: numbers.content,
                requires: (!def.requires.is_empty())
                    .then(|| self.requirements(card_type, Some(entry)).into()),
                pattern: def
                    .pattern
                    .as_ref()
                    .map(|pattern| self.body(|c| c.pattern(entry, pattern)).into()),
            }
        };
        (0..catalog.cards.len()).map(card).collect()
    }

    fn requirements(&mut self, card_type: CardTypeId, card: Option<usize>) -> Body<Expr> {
        let shared = self.type_def(card_type).map_or(&[][..], |def| &def.requires);
        let own = card.map_or(&[][..], |card| &self.catalog.cards[card].def.requires);
        self.body(|c| {
            // A definition may be asked too, and has no owner.
            let mut scope = c.owned_scope(Kinds::of_type(card_type) | Kinds::DEFINITION);
            scope.owner.ty = Ty::SEAT_OR_NONE;
            scope.it = Some(scope.source.clone());
            let usual = (!shared.is_empty()).then(|| c.conditions(shared, &scope).into_usual());
            Expr::all(usual.into_iter().chain([c.conditions(own, &Scope { card, ..scope })]))
        })
    }

    fn pattern(&mut self, card: usize, def: &'a At<PatternDef>) -> Pattern {
        if !def.cycle.is_empty() && !def.table.is_empty() {
            self.problems.error(def.pos, "a pattern has a `cycle` or a `table`, not both");
        }
        let mut scope = self.owned_scope(Kinds::CARD);
        scope.card = Some(card);
        scope.it = Some(scope.source.clone());
        let [opening, cycle] = [&def.opening, &def.cycle]
            .map(|nodes| nodes.iter().map(|node| self.typed(node, Ty::Ability, &scope)).collect());
        let table = def.table.iter().filter_map(|row| self.pattern_row(row, &scope)).collect();
        Pattern { pos: def.pos, opening, cycle, table }
    }

    fn pattern_row(&mut self, row: &At<defs::PatternRow>, scope: &Scope<'a>) -> Option<PatternRow> {
        let Some(ability) = &row.ability else {
            return self.fail(row.pos, "this row needs an `ability`");
        };
        let after = row.after.iter().filter_map(Node::name);
        Some(PatternRow {
            ability: self.typed(ability, Ty::Ability, scope),
            weight: self.weight(row.weight.as_ref(), scope),
            test: self.optional_condition(&row.r#if, scope),
            after: after.filter_map(|name| self.named_ability(&name, scope.card)).collect(),
            max_in_a_row: row.max_in_a_row,
        })
    }

    /// For `uses`, `amount` and `repeats`: what the abilities that have an id do with those effects.
    pub(super) fn previews(&mut self, tree: &mut Tree) {
        let catalog = self.catalog;
        // A test names such an effect as the last argument of a call.
        let calls = catalog.expectations().flat_map(|text| text.split(',').skip(1));
        let asked = calls.filter_map(|rest| catalog.effects.top(rest.split_once(')')?.0.trim()));
        self.wanted.previews.extend(asked.map(EffectId::from_index));
        tree.previewed = self.wanted.previews.iter().copied().collect();
        if self.wanted.previews.is_empty() {
            return;
        }
        for (id, _) in self.schema.abilities.with_ids().filter(|(_, ability)| ability.id.is_some())
        {
            let steps = self.def_of(id).into_iter().flat_map(|def| &def.effects);
            tree.abilities[id].previews = steps.filter_map(|step| self.preview(id, step)).collect();
        }
    }

    fn preview(&mut self, ability: AbilityId, node: &'a Node) -> Option<Preview> {
        let effects = &self.catalog.effects;
        let find = |name: &pack::Name| effects.find(name, self.level(node.pos));
        let step = pack::Step::parse(node, |name| find(name).is_some(), &mut Problems::default())?;
        let effect = find(&step.name)
            .map(EffectId::from_index)
            .filter(|effect| self.wanted.previews.contains(effect))?;
        let first = effects[effect.index()].def.params.first();
        let given = step.argument.and_then(|node| {
            if node.entries().is_empty() { Some(node) } else { node.get(first?.0) }
        });
        let amount = given.or_else(|| self.param(first?.1).1);
        // What cannot be known ahead counts as 0, done once.
        let [amount, repeats] = [(amount, 0), (step.times, 1)].map(|(node, otherwise)| {
            self.body(|c| {
                let scope = c.ability_scope(ability).looking();
                let value = node.and_then(|node| c.attempt(|c| c.typed(node, Ty::Int, &scope)));
                value.unwrap_or(Expr::int(otherwise))
            })
        });
        Some(Preview { effect, amount, repeats })
    }
}
