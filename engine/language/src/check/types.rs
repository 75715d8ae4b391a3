//! Types and kinds as a pack names them.

use crate::ids::{CardTypeId, WordSetId};
use crate::kinds::Kinds;
use crate::pack::defs::ParamDef;
use crate::pack::{At, Catalog, Name, Node, Pos, Short, known_key};
use crate::problem::Problems;
use crate::schema::Names;
use crate::spelling;
use crate::types::{Item, Ty};

/// Gives the id of a set of words.
pub type WordSets<'s> = dyn FnMut(Vec<String>) -> WordSetId + 's;

const TYPES: &[(&str, Ty)] = &[
    ("int", Ty::Int),
    ("decimal", Ty::Decimal),
    ("bool", Ty::Bool),
    ("text", Ty::Text(None)),
    ("entity", Ty::ENTITY),
    ("card", Ty::DEFINITION),
    ("stat", Ty::Stat),
    ("status", Ty::Status),
    ("zone", Ty::Zone),
    ("ability", Ty::Ability),
    ("trigger", Ty::Trigger),
    ("tag", Ty::Tag),
    ("list", Ty::list_of(Kinds::SOMETHING)),
    ("numbers", Ty::List(Item::Number)),
];

pub fn named_type(name: &str, pos: Pos, problems: &mut Problems) -> Ty {
    let find = |name: &str| TYPES.iter().find(|(known, _)| *known == name).map(|(_, ty)| *ty);
    let known = || TYPES.iter().map(|(name, _)| *name).collect::<Vec<_>>();
    find(name)
        .or_else(|| find(known_key("type", &Name::new(name.to_owned(), pos), &known(), problems)?))
        .unwrap_or(Ty::Error)
}

/// From the keys `type` and `one_of`. The default is `int`.
pub fn declared_type(
    ty: Option<&Node>,
    one_of: &[Name],
    sets: &mut WordSets,
    problems: &mut Problems,
) -> Ty {
    let nested = ty.and_then(|ty| ty.get("one_of")).map_or(&[][..], Node::items);
    let words: Vec<String> = nested
        .iter()
        .filter_map(Node::name)
        .chain(one_of.iter().cloned())
        .map(|word| word.value)
        .collect();
    match ty {
        _ if !words.is_empty() => Ty::Text(Some(sets(words))),
        Some(node) => named_type(&node.scalar().unwrap_or_default(), node.pos, problems),
        None => Ty::Int,
    }
}

pub fn param_type(param: &At<Short<ParamDef>>, sets: &mut WordSets, problems: &mut Problems) -> Ty {
    match &param.value {
        Short::Name(name) => named_type(name, param.pos, problems),
        Short::Full(def) => declared_type(def.r#type.as_ref(), &def.one_of, sets, problems),
    }
}

/// The kinds of a sort of thing, or of a card type.
pub fn named_kinds(name: &Name, catalog: &Catalog) -> Option<Kinds> {
    let sort = Kinds::of_sort(name);
    sort.or_else(|| catalog.card_types.top(name).map(CardTypeId::of_entry).map(Kinds::of_type))
}

/// The kinds that an `applies_to` lists, or none if it is empty. `other` may know more names.
pub fn listed_kinds(
    names: &[Name],
    catalog: &Catalog,
    other: &dyn Fn(&Name) -> Option<Kinds>,
    problems: &mut Problems,
) -> Option<Kinds> {
    let kinds = names.iter().map(|name| {
        let found = named_kinds(name, catalog).or_else(|| other(name));
        found.unwrap_or_else(|| {
            let known = Kinds::SORTS
                .iter()
                .map(|(sort, _)| *sort)
                .chain(catalog.card_types.names(Names::TOP));
            problems.error(name.pos, spelling::unknown("kind or card type", name, known));
            Kinds::IN_GAME
        })
    });
    kinds.reduce(|all, more| all | more)
}
