//! An index for every ability, and the lists of those who have them.

use smallvec::SmallVec;

use super::Declarer;
use crate::pack::defs::{AbilityDef, AbilityRef};
use crate::pack::{Pos, Short};
use crate::rules::{Ability, Holder, Names, Ty};

impl Declarer<'_> {
    pub(super) fn abilities(&mut self) {
        let catalog = self.catalog;
        self.program.abilities.push(Ability::default());
        for (entry, named) in catalog.abilities.iter() {
            let id = Some(named.name.value.clone());
            self.program.abilities.push(Ability {
                holder: Holder::Section(entry),
                id,
                pos: named.name.pos,
                ..Ability::default()
            });
        }
        for (entry, named) in catalog.abilities.iter() {
            self.program.abilities[entry + 1].chain =
                self.inline(&Holder::Section(entry), &[], &named.def.chain_abilities);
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
            .map(|(holder, written)| (self.inline(&holder, &[], written), holder, written))
            .collect();
        let mut by_type = vec![SmallVec::new()];
        for (indexes, holder, written) in lists {
            let list: SmallVec<[u32; 4]> = indexes
                .into_iter()
                .zip(written)
                .filter_map(|(index, written)| self.resolve(index, written))
                .collect();
            match holder {
                Holder::CardType(_) => by_type.push(list),
                Holder::Seat(at) => self.schema.definitions[2 + at].abilities = list,
                Holder::Status(at) => {
                    self.schema.attrs[self.schema.statuses[at] as usize].abilities = list.to_vec()
                }
                Holder::Card(at) => {
                    let definition = &mut self.schema.definitions[self.schema.first_card + at];
                    definition.abilities = by_type[definition.card_type as usize]
                        .iter()
                        .copied()
                        .chain(list)
                        .collect();
                }
                _ => {}
            }
        }
    }

    /// Adds the abilities of a list that are written in place. Those that are only named get 0.
    fn inline(&mut self, holder: &Holder, path: &[u32], list: &[AbilityRef]) -> SmallVec<[u32; 2]> {
        let add = |(place, written): (u32, &AbilityRef)| match &written.value {
            Short::Name(_) => 0,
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
        holder: &Holder,
        path: SmallVec<[u32; 2]>,
        def: &AbilityDef,
        pos: Pos,
    ) -> u32 {
        let index = self.program.abilities.len() as u32;
        if let Some(id) = &def.id {
            let known = self.schema.inline_abilities.entry(id.value.clone()).or_default();
            if let Some(first) = known
                .last()
                .map(|&at| &self.program.abilities[at as usize])
                .filter(|first| first.holder == *holder)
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
        self.program.abilities.push(Ability {
            holder: holder.clone(),
            path: path.clone(),
            id,
            pos,
            ..Ability::default()
        });
        self.program.abilities[index as usize].chain =
            self.inline(holder, &path, &def.chain_abilities);
        index
    }

    fn resolve(&mut self, index: u32, written: &AbilityRef) -> Option<u32> {
        let Short::Name(name) = &written.value else { return Some(index) };
        let (names, layer) =
            (Names { schema: &self.schema, catalog: self.catalog }, self.files.layer(written.pos));
        let found = names.ability(name, None, layer, &[]);
        if found.is_none() && !self.problems.is_full() {
            let is_status = names.status(name, layer).is_some();
            let message = if is_status {
                format!("`{name}` is a status; list it under `statuses`")
            } else {
                names.unknown_symbol(Ty::Ability, name, layer)
            };
            self.problems.error(written.pos, message);
        }
        found
    }
}
