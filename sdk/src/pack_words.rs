//! Filling in what a pack words for players: reasons, endings and deck rules.

use onplay_engine::builtins::BuiltinField;
use onplay_engine::ids::Thing;
use onplay_engine::knowledge::Viewer;
use onplay_engine::number;
use onplay_engine::pack::defs::SeenBy;
use onplay_engine::run::Probe;
use onplay_engine::schema::{Field, Names};
use onplay_engine::script::Value;
use onplay_engine::text::Filling;
use onplay_engine::text::translation::{Context, Language};

pub(crate) fn capitalized(words: &str) -> String {
    let mut letters = words.trim().chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `${thing.member}`, if the viewer is shown it. `probe` is of a copy of the viewer's state.
pub(crate) fn shown_member(
    viewer: Viewer,
    probe: &mut Probe,
    thing: Thing,
    member: &str,
) -> Option<Value> {
    let Viewer { rules, state, .. } = viewer;
    if thing.as_definition().is_none() && !viewer.sees(thing) {
        return None;
    }
    match rules.names().field(member, Names::TOP)? {
        Field::Cell(cell) if viewer.shows_cell(thing, cell) => {
            Some(probe.value(rules.schema.attrs[cell].ty, state.get(rules, thing, cell)))
        }
        Field::Computed(entry) if viewer.shows_field(thing, entry) => {
            probe.field(entry, thing).ok()
        }
        Field::Builtin(field) => coordinate(viewer, thing, field).map(Value::Int),
        _ => None,
    }
}

/// A thing's lane, column or row, if the field is one of those.
pub(crate) fn coordinate(viewer: Viewer, thing: Thing, field: BuiltinField) -> Option<i64> {
    let spot = viewer.state.spot(viewer.rules, thing);
    // Both are 0 off any board.
    let (column, row) = spot.map_or((-1, -1), |spot| spot.board.coordinates(spot.index));
    match field {
        BuiltinField::Column | BuiltinField::Lane => Some(i64::from(column) + 1),
        BuiltinField::Row => Some(i64::from(row) + 1),
        _ => None,
    }
}

/// `${game.member}`, if that is a var of the game's which the viewer is shown.
pub(crate) fn shown_game_var(viewer: Viewer, probe: &mut Probe, member: &str) -> Option<Value> {
    let schema = &viewer.rules.schema;
    let var = *schema.extras.game_vars.iter().find(|var| schema.attrs[**var].id == member)?;
    let attr = &schema.attrs[var];
    // They lie in the first seat's row.
    let value = viewer.state.get(viewer.rules, Thing::seat(0), var);
    (attr.seen_by == SeenBy::All && !attr.is_private).then(|| probe.value(attr.ty, value))
}

/// The seat, slot, card or definition that a value is.
pub(crate) fn thing_of(value: &Value) -> Option<Thing> {
    match value {
        Value::Entity(entity) => Some(entity.thing()),
        Value::Definition(definition) => Some(Thing::of_definition(definition.id())),
        _ => None,
    }
}

pub(crate) fn yes_or_no(holds: bool, language: Language<'_>) -> &str {
    if holds { language.phrase("yes") } else { language.phrase("no") }
}

/// What is not known reads as `?`.
pub(crate) fn filling(
    value: Option<Value>,
    language: Language,
    name: impl Fn(Thing) -> String,
) -> Filling {
    let word = |value: &Value| match value {
        Value::Int(whole) => whole.to_string(),
        Value::Decimal(millionths) => (*millionths as f64 / number::SCALE as f64).to_string(),
        Value::Bool(holds) => yes_or_no(*holds, language).to_owned(),
        Value::Text(text) => {
            language.of_definition(Context::Word, None, text).unwrap_or(text).to_owned()
        }
        other => thing_of(other).map_or_else(|| "?".to_owned(), &name),
    };
    match value {
        None => Filling::Names(vec!["?".to_owned()]),
        Some(Value::Int(whole)) => Filling::Number(whole),
        Some(Value::None) => Filling::Names(Vec::new()),
        Some(Value::List(items)) => Filling::Names(items.iter().map(word).collect()),
        Some(other) => Filling::Names(vec![word(&other)]),
    }
}

/// For words that every seat gets alike, and so can name no card in the game.
pub(crate) fn public_name(
    rules: &onplay_engine::run::Rules,
    thing: Thing,
    language: Language,
) -> String {
    let card = thing.as_definition().and_then(|definition| rules.schema.card_entry(definition));
    let seat = || {
        rules
            .schema
            .seats
            .get(thing.seat_entry())
            .map(|seat| language.name(Context::Seat, &seat.name).to_owned())
    };
    card.map(|entry| rules.wording().in_language(language).card_name(entry))
        .or_else(seat)
        .unwrap_or_else(|| language.phrase("a card").to_owned())
}
