//! The names that could stand at the cursor.

use onplay_editor_schemas::vocabulary::Term;
use onplay_engine::builtins::{BuiltinField, BuiltinList, Control, Function};
use onplay_engine::pack::Pos;
use serde_json::{Value, json};

use crate::uri::range;
use crate::workspace::Asked;

/// Those that every expression knows, as far as they mean anything where it stands.
const CORE: [(&str, &str); 15] = [
    ("self", "The card or seat that has the ability."),
    ("owner", "The seat that holds `self` now."),
    ("opponent", "The next seat that is no teammate."),
    ("opponents", "All seats that are no teammates."),
    ("it", "What is being tested or affected."),
    ("target", "The current target."),
    ("targets", "All of the targets."),
    ("triggerer", "What set the ability off."),
    ("event", "The event's details, as in `event.amount`."),
    ("active", "The seat whose turn it is."),
    ("acting", "The seat that may act."),
    ("turn", "The turn's number."),
    ("game", "Holds the game's own vars."),
    ("stacks", "In a status: how many."),
    ("giver", "In an ability that was given: who gave it."),
];

/// Keys whose values are prose.
const PROSE: [&str; 8] =
    ["name", "plural", "text", "doc", "prompt", "explanation", "meta", "flavour"];

/// The protocol's numbers for the sorts of completion.
#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    Function = 3,
    Field = 5,
    Variable = 6,
    Id = 20,
}

pub enum Place {
    InPack(Pos),
    /// A location of the protocol's.
    Here(Value),
}

pub struct Known {
    pub name: String,
    pub doc: String,
    pub sort: Sort,
    pub place: Place,
}

fn built_in((name, doc): (&str, &str), sort: Sort) -> Known {
    Known { name: name.into(), doc: doc.into(), sort, place: Place::InPack(Pos::NOWHERE) }
}

fn terms(lists: &[&Vec<Term>], sort: Sort) -> Vec<Known> {
    let known = |term: &Term| Known {
        name: term.name.clone(),
        doc: term.hover(),
        sort,
        place: Place::InPack(term.pos),
    };
    lists.iter().copied().flatten().map(known).collect()
}

impl Asked<'_> {
    pub fn is_in_prose(&self) -> bool {
        self.cursor.is_in_comment()
            || PROSE.contains(&self.cursor.key())
                && !self.cursor.is_key()
                && !self.cursor.before.ends_with('$')
    }

    /// Those of a key that takes only ids of one section, which the schema completes.
    pub fn ids_of_key(&self) -> Option<Vec<Known>> {
        let words = self.vocabulary;
        let lists: &[_] = match self.cursor.key() {
            "trigger" | "until" => &[&words.triggers],
            "after" | "before" => &[&words.events],
            "type" => &[&words.card_types],
            "tags" | "tag" => &[&words.tags],
            "statuses" | "status" => &[&words.statuses],
            "abilities" | "chain_abilities" => &[&words.abilities],
            "stats" | "stat" => &[&words.stats, &words.vars],
            "deck" => &[&words.decks],
            "active_in" | "zone" => &[&words.zones],
            "id" | "as" | "lua" | "host" | "extends" | "sheets" | "modules" => &[],
            _ => return None,
        };
        Some(terms(lists, Sort::Id))
    }

    /// What an expression may have here. The nearest come first.
    pub fn in_expression(&self) -> Vec<Known> {
        let (words, cursor) = (self.vocabulary, &self.cursor);
        let is_quoted_card = cursor.before.trim_end_matches(['"', '\'']).ends_with("card(");
        match (cursor.holder(), cursor.previous_word()) {
            (Some("event"), _) => self.event_fields(),
            (Some("game"), _) => terms(&[&words.game_vars], Sort::Field),
            (Some(_), _) => {
                let own = terms(
                    &[&words.stats, &words.vars, &words.fields, &words.statuses, &words.zones],
                    Sort::Field,
                );
                let usual = BuiltinField::ALL
                    .iter()
                    .map(|field| built_in((field.name(), field.doc()), Sort::Field));
                own.into_iter().chain(usual).collect()
            }
            _ if is_quoted_card => terms(&[&words.cards], Sort::Id),
            (_, "is") => terms(&[&words.tags, &words.card_types, &words.cards], Sort::Id),
            (_, "has") => terms(&[&words.statuses], Sort::Id),
            _ => {
                let lists = BuiltinList::ALL.iter().map(|list| (list.name(), list.doc()));
                let functions = Function::ALL.iter().map(|function| {
                    built_in(
                        (
                            function.name(),
                            &format!("{}: {}", function.facts().usage, function.doc()),
                        ),
                        Sort::Function,
                    )
                });
                let mut known =
                    if self.takes_card() { terms(&[&words.cards], Sort::Id) } else { Vec::new() };
                known.extend(self.locals());
                known.extend(
                    CORE.into_iter().chain(lists).map(|name| built_in(name, Sort::Variable)),
                );
                known.extend(terms(
                    &[&words.conditions, &words.values, &words.zones, &words.targets],
                    Sort::Variable,
                ));
                known.extend(functions);
                known
            }
        }
    }

    /// Whether the key is `card`, or an effect such as `summon`.
    fn takes_card(&self) -> bool {
        let key = self.cursor.key();
        let effect = self.vocabulary.effects.iter().find(|effect| effect.name == key);
        key == "card"
            || effect
                .and_then(|effect| effect.params.first())
                .is_some_and(|first| first.r#type.to_string() == "card")
    }

    /// Every id of the pack, and the steps that the engine has.
    pub fn all_ids(&self) -> Vec<Known> {
        let words = self.vocabulary;
        let steps = [&words.effects, &words.filters, &words.actions, &words.events, &words.costs];
        let things = [
            &words.cards,
            &words.statuses,
            &words.stats,
            &words.vars,
            &words.abilities,
            &words.decks,
            &words.matches,
            &words.seats,
        ];
        // A key is most likely a step, and a value most likely a card.
        let lists =
            if self.cursor.is_key() { [&steps[..], &things] } else { [&things[..], &steps] };
        let controls =
            Control::ALL.iter().map(|control| built_in((control.name(), control.doc()), Sort::Id));
        terms(&lists.concat(), Sort::Id).into_iter().chain(controls).collect()
    }

    fn locals(&self) -> Vec<Known> {
        let here = self.cursor.locals().into_iter().map(|local| {
            let place = Place::Here(
                json!({"uri": self.uri, "range": range(local.line, local.before, &local.name)}),
            );
            Known { name: local.name, doc: local.doc, sort: Sort::Variable, place }
        });
        // A card may have its numbers from a sheet, or from the card that it extends.
        let card = self.cursor.definition().filter(|(section, _)| *section == "cards");
        let numbers = card
            .and_then(|(_, id)| self.definitions.catalog.cards.get(id))
            .into_iter()
            .flat_map(|card| &card.numbers);
        let elsewhere = numbers.map(|(name, value)| Known {
            name: name.value.clone(),
            doc: format!("One of this card's numbers: {}", value.scalar().unwrap_or_default()),
            sort: Sort::Variable,
            place: Place::InPack(name.pos),
        });
        here.chain(elsewhere).collect()
    }

    /// Those of the ability's own event, if that is plain to see, and otherwise those of all.
    fn event_fields(&self) -> Vec<Known> {
        let written = self.cursor.trigger().unwrap_or_default();
        let trigger = self.definitions.catalog.triggers.get(written);
        let event = trigger
            .and_then(|trigger| trigger.after.as_ref().or(trigger.before.as_ref()))
            .map_or(written, |name| name.as_str());
        let events = &self.vocabulary.events;
        let meant = events
            .iter()
            .find(|known| known.name == event)
            .map_or(&events[..], std::slice::from_ref);
        let fields = meant.iter().flat_map(|event| {
            event.params.iter().map(move |field| Known {
                name: field.name.clone(),
                doc: format!("Of {}: {}. {}", event.name, field.r#type, field.doc).trim().into(),
                sort: Sort::Field,
                place: Place::InPack(event.pos),
            })
        });
        fields.collect()
    }
}
