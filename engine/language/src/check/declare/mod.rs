//! Gives every name of a pack its id, and works out the printed values.

mod abilities;
mod attrs;
mod printed;
mod zones;

use super::types::param_type;
use crate::ids::*;
use crate::kinds::Traits;
use crate::pack::defs::{BestScore, LayerOrder, Params, PlayFor, Takes};
use crate::pack::{Catalog, Files, Name, Table};
use crate::problem::Problems;
use crate::schema::*;
use crate::types::Ty;
use crate::{limits, spelling};

struct Declarer<'a> {
    catalog: &'a Catalog,
    files: &'a Files,
    problems: &'a mut Problems,
    schema: Schema,
    texts: Texts,
}

/// None if the pack is past a limit, or has no seats.
pub fn declare(
    catalog: &Catalog,
    files: &Files,
    problems: &mut Problems,
) -> Option<(Schema, Texts)> {
    let mut declarer =
        Declarer { catalog, files, problems, schema: Schema::default(), texts: Texts::default() };
    declarer.check_sizes()?;
    declarer.seats_and_zones()?;
    declarer.word_sets();
    declarer.events_and_triggers();
    declarer.attrs();
    declarer.script_words();
    declarer.definitions();
    declarer.stack();
    declarer.abilities();
    declarer.print();
    Some((declarer.schema, declarer.texts))
}

/// The id of a set of words, which is added if it is new.
fn word_set(sets: &mut ById<WordSetId, Vec<String>>, words: Vec<String>) -> WordSetId {
    sets.find(|set| *set == words).unwrap_or_else(|| sets.push(words))
}

impl Declarer<'_> {
    fn check_sizes(&mut self) -> Option<()> {
        fn past<T>(table: &Table<T>, most: usize) -> Option<&Name> {
            table.iter().nth(most).map(|(_, entry)| &entry.name)
        }
        let (catalog, most) = (self.catalog, limits::ATTRIBUTES);
        let for_vars = most.saturating_sub(catalog.stats.len());
        let attr = past(&catalog.stats, most)
            .or(past(&catalog.vars, for_vars))
            .or(past(&catalog.statuses, for_vars.saturating_sub(catalog.vars.len())));
        let excesses = [
            (past(&catalog.seats, limits::SEATS), limits::SEATS, "seats"),
            (past(&catalog.zones, limits::ZONES), limits::ZONES, "zones"),
            (past(&catalog.card_types, limits::CARD_TYPES), limits::CARD_TYPES, "card types"),
            (past(&catalog.events, most), most, "events"),
            (past(&catalog.triggers, most), most, "triggers"),
            (past(&catalog.actions, most), most, "actions"),
            (attr, most, "stats, vars and statuses"),
        ];
        let Some((name, most, what)) =
            excesses.into_iter().find_map(|(name, most, what)| Some((name?, most, what)))
        else {
            return Some(());
        };
        self.problems.stop(name.pos, format!("a game has at most {most} {what}"));
        None
    }

    fn seats_and_zones(&mut self) -> Option<()> {
        let (catalog, schema) = (self.catalog, &mut self.schema);
        for (_, seat) in catalog.seats.iter() {
            if seat.name.as_str() == SPECTATOR {
                let problem = format!("`{SPECTATOR}` names whoever only watches; rename this seat");
                self.problems.stop(seat.name.pos, problem);
            }
            let name = seat.def.name.clone().unwrap_or_else(|| spelling::title(&seat.name));
            let team_id = seat.def.team.as_ref().map(|team| team.value.clone());
            let first =
                schema.seats.iter().position(|at| team_id.is_some() && at.team_id == team_id);
            schema.has_teams |= first.is_some();
            schema.seats.push(Seat {
                team: Thing::seat(first.unwrap_or(schema.seats.len())),
                team_id,
                id: seat.name.value.clone(),
                name,
                is_passive: seat.def.passive,
                is_optional: seat.def.optional,
            });
            // The first seat holds what is the whole game's, and someone must take the first turn.
            let mut sure = schema.seats.iter().filter(|seat| !seat.is_optional);
            if seat.def.optional && sure.all(|seat| seat.is_passive) {
                let problem = "an `optional` seat must come after one that always plays";
                self.problems.stop(seat.name.pos, problem);
            }
        }
        if schema.seats.iter().all(|seat| seat.is_passive) {
            self.problems.error(catalog.game.pos, "this game has no seat that takes turns; write `seats`, or take a rule set with `extends: tcg`");
            return None;
        }
        schema.types = [""]
            .into_iter()
            .chain(catalog.card_types.names(Names::TOP))
            .map(String::from)
            .collect();
        let game = &catalog.game;
        schema.scoring = game.score.as_ref().map(|_| crate::schema::Scoring {
            is_lowest_best: game
                .best_score
                .as_ref()
                .is_some_and(|at| at.value == BestScore::Lowest),
            plays_for_score: game.play_for.as_ref().is_some_and(|at| at.value == PlayFor::Score),
        });
        schema.extras.listener_order = catalog.game.listener_order.unwrap_or_default();
        schema.extras.sets_first = catalog.game.layer_order == Some(LayerOrder::SetsFirst);
        self.zones()
    }

    /// Finds every `one_of` among the parameters. What is wrong there is reported where they are used.
    fn word_sets(&mut self) {
        let (catalog, sets, ignored) =
            (self.catalog, &mut self.schema.word_sets, &mut Problems::default());
        let mut add = |params: &Params| {
            for param in params.values() {
                param_type(param, &mut |words| word_set(sets, words), ignored);
            }
        };
        catalog.effects.iter().for_each(|(_, entry)| add(&entry.def.params));
        catalog.conditions.iter().for_each(|(_, entry)| add(&entry.def.params));
        catalog.values.iter().for_each(|(_, entry)| add(&entry.def.params));
        catalog.filters.iter().for_each(|(_, entry)| add(&entry.def.params));
        catalog.features.asked_words.iter().for_each(|words| _ = word_set(sets, words.clone()));
        let results = catalog
            .values
            .iter()
            .map(|(_, entry)| &entry.def.r#type)
            .chain(catalog.effects.iter().map(|(_, entry)| &entry.def.r#type));
        for ty in results.chain(catalog.costs.iter().map(|(_, entry)| &entry.def.r#type)) {
            super::types::declared_type(
                ty.as_ref(),
                &[],
                &mut |words| word_set(sets, words),
                ignored,
            );
        }
    }

    /// A question's options are texts of the program, so that saves and sealed answers can name them.
    fn script_words(&mut self) {
        let Some(mut words) = self.catalog.features.script_words.clone() else { return };
        words.extend(self.schema.word_sets.iter().flatten().cloned());
        words.retain(|word| !word.is_empty());
        words.iter().for_each(|word| _ = self.texts.intern(word));
        let set = word_set(&mut self.schema.word_sets, words.into_iter().collect());
        self.schema.extras.script_words = Some(set);
    }

    fn events_and_triggers(&mut self) {
        let catalog = self.catalog;
        for (_, entry) in catalog.events.iter() {
            let mut event = Event { id: entry.name.value.clone(), ..Event::default() };
            for (at, (name, param)) in entry.def.fields.iter().enumerate() {
                let mut ty = param_type(
                    param,
                    &mut |words| word_set(&mut self.schema.word_sets, words),
                    self.problems,
                );
                if at == limits::EVENT_FIELDS {
                    self.problems.error(name.pos, format!("an event has at most {at} fields"));
                    break;
                } else if ty.is_list() || name.value == "event" {
                    self.problems.error(
                        name.pos,
                        "an event's field holds one value, and is not called `event`",
                    );
                    ty = Ty::Error;
                }
                event.named.extend(ty.is_entity().then_some(at as u8));
                event.fields.push((name.value.clone(), ty));
            }
            event.is_proposed =
                catalog.proposed.contains(&event.id) && entry.def.takes != Takes::After;
            self.schema.events.push(event);
        }
        self.schema.triggers.push(Trigger::default());
        for (at, entry) in catalog.triggers.iter() {
            let def = &entry.def;
            let event = def
                .after
                .as_ref()
                .or(def.before.as_ref())
                .and_then(|name| catalog.events.find(name, self.files.level(name.pos)));
            let channel = event
                .map(|event| Channel::of_event(EventId::from_index(event), def.after.is_none()));
            let channel = def.manual.then(|| Channel::manual(TriggerId::of_entry(at))).or(channel);
            self.schema.triggers.push(Trigger { id: entry.name.value.clone(), channel });
        }
    }

    fn definitions(&mut self) {
        let (catalog, schema) = (self.catalog, &mut self.schema);
        let ids = ["", "slot"].into_iter().chain(catalog.seats.names(Names::TOP));
        schema.definitions =
            ids.map(|id| Definition { id: id.to_owned(), ..Definition::default() }).collect();
        schema.first_card = schema.definitions.next_id();
        let mut tag = |name: &Name| {
            let (next, level) = (TagId::from_index(schema.tags.len()), self.files.level(name.pos));
            let (index, lowest) = schema.tags.entry(name.value.clone()).or_insert((next, level));
            *lowest = level.min(*lowest);
            *index
        };
        for (_, entry) in catalog.tags.iter() {
            tag(&entry.name);
        }
        for name in catalog.card_types.iter().flat_map(|(_, entry)| &entry.def.tags) {
            tag(name);
        }
        let mut cards = Vec::with_capacity(catalog.cards.len());
        for (_, entry) in catalog.cards.iter() {
            let types = || catalog.card_types.names(Names::TOP).collect::<Vec<_>>();
            let card_type = match &entry.def.r#type {
                Some(name) => catalog.card_types.top(name).or_else(|| {
                    catalog.card_types.top(crate::pack::known_key(
                        "card type",
                        name,
                        &types(),
                        self.problems,
                    )?)
                }),
                None if self
                    .problems
                    .has_error_in(super::lint::extent(self.files, entry.name.pos)) =>
                {
                    None
                }
                None => {
                    let hint = match &types()[..] {
                        [] => ", and the pack has no `card_types`".to_owned(),
                        known => format!(": `{}`", known.join("`, `")),
                    };
                    let message = format!("the card `{}` needs a `type`{hint}", entry.name);
                    self.problems.error(entry.name.pos, message);
                    None
                }
            };
            let tags = catalog.tags_of(&entry.def).map(&mut tag).collect();
            cards.push(Definition {
                id: entry.name.value.clone(),
                card_type: card_type.map_or(CardTypeId::NONE, CardTypeId::of_entry),
                tags,
                ..Definition::default()
            });
        }
        for name in &catalog.parents_tags {
            tag(name);
        }
        schema.definitions.extend(cards);
        for id in schema.definitions.ids().skip(1) {
            let definition = &mut schema.definitions[id];
            let tags: Traits = definition.tags.iter().copied().filter_map(Traits::of_tag).collect();
            definition.traits = Traits::DEFINITION | Traits::of_type(definition.card_type) | tags;
            if id >= schema.first_card {
                schema.cards_by_id.insert(definition.id.clone(), id);
            }
        }
    }
}
