//! One seat, slot or card: all that anyone may be shown of it, and what one seat is.

use std::collections::BTreeMap;

use onplay_engine::compiled::{Flags, RecordId};
use onplay_engine::ids::{AbilityId, Cell, Thing};
use onplay_engine::kinds::{Kinds, Traits};
use onplay_engine::pack::defs::SeenBy;
use onplay_engine::run::{self, Rules};
use onplay_engine::schema::{Attr, AttrKind};
use onplay_engine::state::{Seats, State};
use onplay_engine::types::Ty;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::extras::Extras;
use super::{Datum, Intent, Naming, Who, Words};
use crate::events::copy_map;
use crate::rules::seat_id;
use crate::view;

/// What can be read off a thing without running code.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Face {
    pub who: Who,
    pub owner: Thing,
    slot: RecordId,
    is_silenced: bool,
    has_lost: bool,
    /// The stats that are not as printed, and the statuses and vars that are listed.
    pub cells: Vec<(Cell, Datum)>,
    granted: Vec<AbilityId>,
    extras: Option<Box<Extras>>,
}

/// What is worked out for a thing at each decision.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Derived {
    /// Those that are listed, by their places among [`Words::fields`].
    pub fields: Vec<(usize, Datum)>,
    pub intent: AbilityId,
}

/// A seat's counters, such as what it can spend, are worth showing at 0.
pub(crate) fn is_counter(attr: &Attr, is_of_seat: bool) -> bool {
    is_of_seat && attr.ty == Ty::Int && attr.holders.contains(Kinds::SEAT)
}

/// A cell's content, or null for a var that views leave out.
pub(crate) fn listed(rules: &Rules, state: &State, thing: Thing, cell: Cell, value: i64) -> Datum {
    let attr = &rules.schema.attrs[cell];
    match attr.kind {
        AttrKind::Var(_)
            if value == 0 && !is_counter(attr, state.records[thing].is(Traits::SEAT)) =>
        {
            Datum::Null
        }
        _ => Datum::of(rules, state, attr.ty, value),
    }
}

impl Face {
    pub fn of(rules: &Rules, words: &Words, state: &State, thing: Thing) -> Self {
        let record = &state.records[thing];
        let row = state.row_of(rules, record);
        let printed = state.row_of(rules, &rules.records[record.definition]);
        let mut cells = Vec::new();
        let has_any = record.has_own_row()
            || record.is(Traits::SEAT)
            || words.printed(rules, record.definition).has_more;
        for &cell in if has_any { &words.cells[..] } else { &[] } {
            let value = row[cell.index()];
            if value | printed[cell.index()] == 0 && !record.is(Traits::SEAT) {
                continue;
            }
            let is_usual = match rules.schema.attrs[cell].kind {
                AttrKind::Status => value == 0,
                AttrKind::Var(_) => value == 0 && !record.is(Traits::SEAT),
                _ => value == printed[cell.index()],
            };
            if !is_usual {
                cells.push((cell, listed(rules, state, thing, cell, value)));
            }
        }
        let has_more = record.flags.contains(Flags::GRANTED);
        Self {
            who: Who::of(state, thing),
            owner: record.owner(),
            slot: if record.is(Traits::CARD) { record.link } else { RecordId::NONE },
            is_silenced: record.flags.contains(Flags::SILENCED),
            has_lost: record.is(Traits::SEAT) && state.has_lost(thing),
            cells,
            granted: if has_more { state.added_abilities(thing).collect() } else { Vec::new() },
            extras: Extras::of(rules, words, state, thing),
        }
    }
}

impl Derived {
    pub fn of(words: &Words, game: &mut run::Game, thing: Thing) -> Self {
        let rules = &**game.rules();
        let plan = game.state().get(rules, thing, rules.schema.plan.ability);
        let mut fields = Vec::new();
        for &place in &words.printed(rules, game.state().records[thing].definition).fields {
            let Ok(value) = game.probe().field(words.fields[place].entry, thing) else { continue };
            match Datum::of_result(game.state(), value) {
                Datum::Null | Datum::Bool(false) => {}
                datum => fields.push((place, datum)),
            }
        }
        Self { fields, intent: AbilityId::from_value(plan) }
    }
}

impl view::Thing {
    /// For [`Naming::show`] to fill in.
    pub(crate) fn blank() -> Self {
        Self {
            handle: "".into(),
            id: String::new(),
            name: String::new(),
            kind: String::new(),
            owner: String::new(),
            original_owner: None,
            slot: None,
            at: None,
            face_down: false,
            face: None,
            shown_to: Vec::new(),
            changed_tags: BTreeMap::new(),
            switched_off: Vec::new(),
            stats: BTreeMap::new(),
            printed: BTreeMap::new(),
            vars: BTreeMap::new(),
            statuses: BTreeMap::new(),
            fields: BTreeMap::new(),
            granted: Vec::new(),
            intent: None,
            silenced: false,
            lost: false,
        }
    }
}

impl Naming<'_> {
    pub fn is_among(&self, seen_by: SeenBy, owner: Thing) -> bool {
        Seats::seeing(seen_by, || owner).has(self.seat)
    }

    /// Makes `shown` the thing, without its computed fields and its intent. None if the seat does
    /// not see it.
    pub fn show(&self, face: &Face, shown: &mut view::Thing) -> Option<()> {
        let Self { rules, words, .. } = *self;
        let printed = words.printed(rules, face.who.definition);
        let granted = face.granted.iter().map(|&ability| &words.ability(rules, ability).text);
        shown.clear_extras();
        face.extras.iter().for_each(|extras| extras.show(self, shown));
        // Naming each field makes sure that none is left as it was.
        let view::Thing {
            handle,
            id,
            name,
            kind,
            owner,
            slot,
            at,
            stats,
            printed: as_printed,
            vars,
            statuses,
            fields,
            granted: added,
            intent,
            silenced,
            lost,
            original_owner: _,
            face_down: _,
            face: _,
            shown_to: _,
            changed_tags: _,
            switched_off: _,
        } = shown;
        *handle = self.handle(face.who)?;
        id.clone_from(&printed.id);
        self.name(face.who).clone_into(name);
        kind.clone_from(&printed.kind);
        seat_id(rules, face.owner).clone_into(owner);
        let held_in = words.fixture(face.slot);
        *slot = held_in.map(|slot| slot.handle.clone());
        *at = held_in.or(words.fixture(face.who.identity)).and_then(|slot| slot.at);
        copy_map(stats, &printed.stats);
        copy_map(as_printed, &printed.stats);
        vars.clear();
        statuses.clear();
        fields.clear();
        *added = granted.filter(|text| !text.is_empty()).cloned().collect();
        *intent = None;
        *silenced = face.is_silenced;
        *lost = face.has_lost;
        for (cell, datum) in &face.cells {
            let attr = &rules.schema.attrs[*cell];
            let id = || attr.id.clone();
            match attr.kind {
                _ if attr.is_of_game || !self.is_among(attr.seen_by, face.owner) => {}
                AttrKind::Status => drop(statuses.insert(id(), datum.whole())),
                AttrKind::Var(_) => match self.json(datum) {
                    Value::Null => {}
                    value => drop(vars.insert(id(), value)),
                },
                _ => drop(stats.insert(id(), datum.whole())),
            }
        }
        Some(())
    }

    /// The fields that the seat is shown, by their places among [`Words::fields`].
    pub fn fields(self, derived: &Derived, owner: Thing) -> impl Iterator<Item = (usize, Value)> {
        let fields = derived.fields.iter();
        fields
            .filter(move |(place, _)| self.is_among(self.words.fields[*place].seen_by, owner))
            .map(move |(place, datum)| (*place, self.json(datum)))
            .filter(|(_, value)| !value.is_null())
    }

    pub fn intent(&self, ability: AbilityId) -> Option<Intent> {
        (!ability.is_none()).then(|| {
            let words = self.words.ability(self.rules, ability);
            let name = self.words.wording(self.rules).ability_name(ability).unwrap_or_default();
            Intent { id: words.id.clone(), name, text: words.text.clone() }
        })
    }

    pub fn thing(&self, face: &Face, derived: &Derived) -> Option<view::Thing> {
        let mut shown = view::Thing::blank();
        self.show(face, &mut shown)?;
        for (place, value) in self.fields(derived, face.owner) {
            shown.fields.insert(self.words.fields[place].id.clone(), value);
        }
        shown.intent = self.intent(derived.intent);
        Some(shown)
    }
}
