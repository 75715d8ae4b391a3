//! An id for every ability, and the lists of those who have them.

use smallvec::SmallVec;

use super::Declarer;
use crate::ids::{AbilityId, ById, CardTypeId, DefinitionId, EffectId};
use crate::pack::defs::{AbilityDef, AbilityRef};
use crate::pack::{Pos, Short};
use crate::schema::{Ability, Holder, Names, Rule};
use crate::types::Ty;

impl Declarer<'_> {
    pub(super) fn abilities(&mut self) {
        let catalog = self.catalog;
        self.schema.abilities.push(Ability::default());
        for (entry, named) in catalog.abilities.iter() {
            let id = Some(named.name.value.clone());
            self.schema.abilities.push(Ability {
                holder: Holder::Section(entry),
                id,
                pos: named.name.pos,
                ..Ability::default()
            });
        }
        for (entry, named) in catalog.abilities.iter() {
            self.schema.abilities[AbilityId::of_entry(entry)].chain =
                self.inline(Holder::Section(entry), &[], &named.def.chain_abilities);
        }
        let holders = (catalog
            .card_types
            .iter()
            .map(|(at, entry)| (Holder::CardType(at), &entry.def.abilities)))
        .chain(catalog.seats.iter().map(|(at, entry)| (Holder::Seat(at), &entry.def.abilities)))
        .chain(
            catalog.statuses.iter().map(|(at, entry)| (Holder::Status(at), &entry.def.abilities)),
        )
        .chain(catalog.cards.iter().map(|(at, entry)| (Holder::Card(at), &entry.def.abilities)));
        let lists: Vec<_> = holders
            .map(|(holder, written)| (self.inline(holder, &[], written), holder, written))
            .collect();
        let mut by_type = ById::<CardTypeId, _>::from(vec![SmallVec::new()]);
        for (indexes, holder, written) in lists {
            let list: SmallVec<[AbilityId; 4]> = indexes
                .into_iter()
                .zip(written)
                .filter_map(|(index, written)| self.resolve(index, written))
                .collect();
            match holder {
                Holder::CardType(_) => drop(by_type.push(list)),
                Holder::Seat(at) => {
                    self.schema.definitions[DefinitionId::of_seat(at)].abilities = list
                }
                Holder::Status(at) => {
                    self.schema.attrs[self.schema.statuses[at]].abilities = list.to_vec()
                }
                Holder::Card(at) => {
                    let card = self.schema.card_definition(at);
                    let definition = &mut self.schema.definitions[card];
                    definition.abilities =
                        by_type[definition.card_type].iter().copied().chain(list).collect();
                }
                Holder::Nobody | Holder::Section(_) | Holder::Rule(_) => {}
            }
        }
        self.rules();
    }

    fn rules(&mut self) {
        let catalog = self.catalog;
        let mut add = |rule, pos| {
            let ability = Ability { holder: Holder::Rule(rule), pos, ..Ability::default() };
            self.schema.rules.insert(rule, self.schema.abilities.push(ability));
        };
        for (at, entry) in catalog.card_types.iter() {
            add(Rule::OnTrigger(at), entry.name.pos);
        }
        for (at, entry) in catalog.actions.visible() {
            add(Rule::Action(at), entry.name.pos);
        }
        add(Rule::Setup, catalog.game.pos);
        add(Rule::Turn, catalog.game.pos);
        for (at, entry) in catalog.checks.visible() {
            add(Rule::Check(at), entry.name.pos);
        }
        for (at, entry) in catalog.effects.iter() {
            add(Rule::Effect(EffectId::from_index(at)), entry.name.pos);
        }
    }

    /// Adds the abilities of a list that are written in place. Those that are only named get none.
    fn inline(
        &mut self,
        holder: Holder,
        path: &[u32],
        list: &[AbilityRef],
    ) -> SmallVec<[AbilityId; 2]> {
        let add = |(place, written): (u32, &AbilityRef)| match &written.value {
            Short::Name(_) => AbilityId::NONE,
            Short::Full(def) => self.add_ability(
                holder,
                path.iter().copied().chain([place]).collect(),
                def,
                written.pos,
            ),
        };
        (0..).zip(list).map(add).collect()
    }

    fn add_ability(
        &mut self,
        holder: Holder,
        path: SmallVec<[u32; 2]>,
        def: &AbilityDef,
        pos: Pos,
    ) -> AbilityId {
        let index = self.schema.abilities.next_id();
        if let Some(id) = &def.id {
            let known = self.schema.inline_abilities.entry(id.value.clone()).or_default();
            if let Some(first) = known
                .last()
                .map(|&at| &self.schema.abilities[at])
                .filter(|first| first.holder == holder)
            {
                self.problems.error_with(
                    id.pos,
                    format!("two abilities here have the id `{id}`"),
                    first.pos,
                    "first here",
                );
            }
            known.push(index);
        }
        let id = def.id.as_ref().map(|id| id.value.clone());
        self.schema.abilities.push(Ability {
            holder,
            path: path.clone(),
            id,
            pos,
            ..Ability::default()
        });
        self.schema.abilities[index].chain = self.inline(holder, &path, &def.chain_abilities);
        index
    }

    fn resolve(&mut self, index: AbilityId, written: &AbilityRef) -> Option<AbilityId> {
        let Short::Name(name) = &written.value else { return Some(index) };
        let (names, level) =
            (Names { schema: &self.schema, catalog: self.catalog }, self.files.level(written.pos));
        let found = names.ability(name, None, level);
        if found.is_none() && !self.problems.is_full() {
            let is_status = names.status(name, level).is_some();
            let message = if is_status {
                format!("`{name}` is a status; list it under `statuses`")
            } else {
                names.unknown_symbol(Ty::Ability, name, level)
            };
            self.problems.error(written.pos, message);
        }
        found
    }
}
